"""The site in the place of `whist serve`, for the tests that were written for both."""

import json
import os
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urljoin

from tests.site.hosting import Files, Host

# Outside the service worker's scope, since a test cannot route what that fetches.
TAPPED = "/tapped"
# stand_in.js has the question answered, and then loses the answer.
LOST = 205
IS_COLD = os.environ.get("WHIST_TEST_SITE") == "cold"
_ASK = """async ([path, method, body]) => {
  const response = await window.untapped(path, { method, body });
  return [response.status, await response.text()];
}"""


class FilesAndQuestions(Files):
    """A question is passed on to the site, with the games that a test has put in the folder."""

    def do_GET(self):
        return self.do_POST() if self.path.startswith(TAPPED) else super().do_GET()

    def do_POST(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        games = json.dumps(self.server.host.take_games()).encode()
        self.send_response(200)
        self.send_header("Passed-On", "yes")
        self.send_header("Content-Length", str(len(games)))
        self.end_headers()
        self.wfile.write(games)


class StandIn(Host):
    handler = FilesAndQuestions

    def prepare(self, window, keeps_workers):
        """With `keeps_workers`, one of its tabs has to call `keepWorkers()`."""
        is_warm = keeps_workers and not IS_COLD
        given = json.dumps([urljoin(self.url, f"{TAPPED}/api/"), self.module(""), is_warm])
        script = Path(__file__).with_suffix(".js").read_text()
        window.add_init_script(f"{{ const [API, SCRIPTS, IS_WARM] = {given};\n{script} }}")

    def adopt(self, page):
        def ask(method, path, data=None):
            body = json.dumps(data or {}) if method == "POST" else ""
            status, text = page.evaluate(_ASK, [path.removeprefix("/api/"), method, body])
            return SimpleNamespace(status=status, ok=status < 300, json=lambda: json.loads(text))

        goto, request = (
            page.goto,
            SimpleNamespace(get=partial(ask, "GET"), post=partial(ask, "POST")),
        )
        page.__class__ = type("SitePage", (type(page),), {"request": request})
        page.goto = lambda address: goto(self.address(address))
