"""A plain host for the built site, on a free port of the loopback address."""

import json
import os
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from types import SimpleNamespace

import pytest

from tests.paths import ROOT

SITE = ROOT / "site"
ON_THE_SITE = bool(os.environ.get("WHIST_TEST_SITE"))
SUB_PATH = "/our%20club/whist"
HOSTS = {}
_PUT = """async ([module, texts]) => {
  const { commit, records } = await import(module);
  const changes = Object.entries(texts).map(([name, text]) => [name, { text, saved: Date.now() }]);
  await commit(await records(), new Map(changes));
}"""
_ASK = """async ([module, path, method, body]) => {
  const response = await (await import(module)).door.fetch(path, { method, body });
  return [response.status, await response.text()];
}"""


def needs_a_server(*_):
    pytest.skip("it is about the line to the server, and the site has neither")


def version_of(site=SITE):
    if not (site / "index.html").exists():
        pytest.skip("site/ is not built, which takes a toolchain of its own: run make test-site")
    return next(site.glob("*/page.html")).parent.name


class Files(SimpleHTTPRequestHandler):
    """It knows nothing of WebAssembly, and has the site below a path."""

    def guess_type(self, path):
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    def translate_path(self, path):
        # A test changes the site within a second, and also back to an older one.
        del self.headers["If-Modified-Since"]
        host = self.server.host
        if path.endswith(".bin"):
            host.gate.wait()
        self.directory = str(host.site)
        is_ours = path.startswith(f"{SUB_PATH}/") and not path.endswith(host.missing)
        return super().translate_path(path.removeprefix(SUB_PATH) if is_ours else "/nothing")

    def send_error(self, code, *words):
        # A browser asks for this by itself when it shows a picture.
        super().send_error(204 if self.path == "/favicon.ico" else code, *words)

    def log_message(self, *_):
        pass


class Host:
    """Stands in for RunningServer. Games in `folder` go to the browser when a tab is sent there.

    The largest file waits while `gate` is clear, and names that end as in `missing` are not found.
    """

    def __init__(self, folder):
        self.folder, self.site, self.version = folder, SITE, version_of()
        self.gate, self.missing = Event(), ()
        self.gate.set()
        self._start(0)
        HOSTS[self.url] = self

    def _start(self, port):
        self._server = ThreadingHTTPServer(("127.0.0.1", port), Files)
        self._server.host, self._server.handle_error = self, lambda *_: None
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"
        Thread(target=partial(self._server.serve_forever, 0.05), daemon=True).start()

    def stop(self):
        self.gate.set()
        self._server.shutdown()
        self._server.server_close()

    def restart(self):
        self.stop()
        self._start(self.port)

    def module(self, name):
        return f"{self.url}/{self.version}/static/{name}"

    def adopt(self, page):
        """Let a test that was written for the server name addresses as it does there."""
        goto = page.goto

        def go(address):
            if games := list(self.folder.glob("*.pbn")):
                if not page.url.startswith(self.url):
                    goto(self.module("icon.svg"))
                texts = {path.name: path.read_text(encoding="utf-8") for path in games}
                page.evaluate(_PUT, [self.module("device/records.js"), texts])
                for path in games:
                    path.unlink()
            return goto(self.url + address.replace("/static/", f"/{self.version}/static/"))

        def ask(method, path, data=None):
            body = json.dumps(data or {}) if method == "POST" else ""
            asked = [self.module("api.js"), path.removeprefix("/api/"), method, body]
            status, text = page.evaluate(_ASK, asked)
            return SimpleNamespace(status=status, ok=status < 300, json=lambda: json.loads(text))

        request = SimpleNamespace(get=partial(ask, "GET"), post=partial(ask, "POST"))
        page.__class__ = type("SitePage", (type(page),), {"request": request})
        page.goto, page.route, page.expect_request = go, needs_a_server, needs_a_server

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
