"""`make site` runs this, with the toolchain's Python."""

from __future__ import annotations

import gzip
import json
import shutil
import sys
from pathlib import Path

from .library import library, standard_library
from .licences import licences
from .toolchain import HERE, ROOT, WORK, digest, pyodide, run

STATIC = ROOT / "cli/web/static"
MOST_MB = 18
_LARGE = "python/pyodide.asm.wasm", "python/python_stdlib.zip", "library.bin"
# The server sends this as a header, which a plain host does not.
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; object-src 'none'"
_ALLOWED = "script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:"
_HEAD = f"""\
  <meta http-equiv="Content-Security-Policy" content="{_POLICY}; {_ALLOWED}">
  <meta name="theme-color" content="#10231d">
  <link rel="manifest" href="/manifest.json">
  <link rel="apple-touch-icon" href="/icon.png">
  <link rel="stylesheet" href="/static/device/device.css">
  <script type="module" src="/static/device/start.js"></script>
"""
_STRIPS = '<div id="loading" hidden></div>\n  <div id="unkept" hidden></div>\n  '
_MANIFEST = {
    "name": "Whist",
    "start_url": "../",
    "scope": "../",
    "display": "standalone",
    "background_color": "#10231d",
    "theme_color": "#10231d",
    "icons": [{"src": "icon.png", "sizes": "512x512", "type": "image/png"}],
}
_ASK_FOR_GAMES = """
from whistsolver.cli.web.in_browser import Answerer
status, _, text = Answerer("/games").answer("GET", "games", b"", "en", print, lambda: True)
assert status == 200, text
print(text)
"""


def build(site: Path) -> None:
    draft = WORK / "draft"
    shutil.rmtree(draft, ignore_errors=True)
    folder = draft / "version"
    shutil.copytree(STATIC, folder / "static", ignore=shutil.ignore_patterns("index.html"))
    for name, content in _files().items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    (folder / "games.json").write_text(run("node", HERE / "python.js", folder, _ASK_FOR_GAMES))

    worker, page = (HERE / "service-worker.js").read_text(), _page()
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    names = [path.relative_to(folder).as_posix() for path in paths]
    version = digest(worker, page, *names, *(path.read_bytes() for path in paths))
    for path in (draft / "index.html", folder / "page.html"):
        path.write_text(page.replace('="/', f'="{version}/'), encoding="utf-8")
    listed = f"const VERSION = {version!r};\nconst FILES = {[*names, 'page.html']!r};\n"
    (draft / "service-worker.js").write_text(listed + worker)
    folder.rename(draft / version)

    files = (path for path in draft.rglob("*") if path.is_file())
    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6
    if size > MOST_MB:
        sys.exit(f"The site is {size:.1f} MB compressed, and may be at most {MOST_MB}.")
    shutil.rmtree(site, ignore_errors=True)
    draft.rename(site)
    print(f"{site.name}/ has version {version}: {size:.1f} MB compressed.")


def _files() -> dict[str, bytes]:
    lock = json.loads((pyodide() / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = {
        # Some hosts know no type for .mjs, and a browser then refuses to run it.
        "python/pyodide.js": (pyodide() / "pyodide.mjs").read_bytes(),
        "python/pyodide.asm.js": (pyodide() / "pyodide.asm.mjs").read_bytes(),
        "python/pyodide.asm.wasm": (pyodide() / "pyodide.asm.wasm").read_bytes(),
        "python/python_stdlib.zip": standard_library(),
        "python/lock.js": _module("lockFileContents", lock),
        "library.bin": library(),
        # A host says nothing of the encoding, so the mark does.
        "licences.txt": licences().encode("utf-8-sig"),
        "manifest.json": json.dumps(_MANIFEST).encode(),
        "icon.png": (HERE / "icon.png").read_bytes(),
    }
    return files | {"sizes.js": _module("sizes", {name: len(files[name]) for name in _LARGE})}


def _module(name: str, value: object) -> bytes:
    return f"export const {name} = {json.dumps(value)};\n".encode()


def _page() -> str:
    """The server's page, with the site's beginning in place of its script."""
    page = (STATIC / "index.html").read_text(encoding="utf-8")
    head, body = page.split('  <script type="module" src="/static/main.js"></script>\n')
    return head + _HEAD + body.replace("<main ", f"{_STRIPS}<main ")


if __name__ == "__main__":
    build(ROOT / "site")
