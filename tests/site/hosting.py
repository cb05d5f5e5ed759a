"""A plain host for the built site, on a free port of the loopback address."""

import json
import os
import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Lock, Thread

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


def version_of(site=SITE):
    if not (site / "index.html").exists():
        pytest.skip("site/ is not built, which takes a toolchain of its own: run make test-site")
    return next(site.glob("*/page.html")).parent.name


def in_the_site(call, module="answers"):
    """What a generator in a module of this folder gives, run by node from the site's own files."""
    code = (
        "import json, sys; sys.dont_write_bytecode = True; sys.path.append('/checkout')\n"
        f"from tests.site.{module} import *; print(json.dumps(list({call})))"
    )
    node = ROOT / "build/site/compiler/bin/node"
    command = [node, ROOT / "browser/python.js", SITE / version_of(), code]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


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
    """Games in `folder` go to the browser when a tab is sent there.

    The largest file waits while `gate` is clear, and names that end as in `missing` are not found.
    """

    handler = Files

    def __init__(self, folder):
        self.folder, self.site, self.version = folder, SITE, version_of()
        self.gate, self.missing, self._lock = Event(), (), Lock()
        self.gate.set()
        self._start(0)
        HOSTS[self.url] = self

    def _start(self, port):
        self._server = ThreadingHTTPServer(("127.0.0.1", port), self.handler)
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

    def address(self, on_the_server):
        return self.url + on_the_server.replace("/static/", f"/{self.version}/static/")

    def take_games(self):
        with self._lock:
            games = {path: path.read_text(encoding="utf-8") for path in self.folder.glob("*.pbn")}
            for path in games:
                path.unlink()
        return {path.name: text for path, text in games.items()}

    def prepare(self, window, keeps_workers):
        """A visitor's window needs nothing."""

    def adopt(self, page):
        """Let a test name addresses as it does on the server."""
        goto = page.goto

        def go(address):
            if games := self.take_games():
                if not page.url.startswith(self.url):
                    goto(self.module("icon.svg"))
                page.evaluate(_PUT, [self.module("device/records.js"), games])
            return goto(self.address(address))

        page.goto = go

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
