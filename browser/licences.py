"""The licences of all that the site bundles, as one text."""

from __future__ import annotations

import json
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

from .toolchain import HERE, PYODIDE, ROOT, digest, made_once, npm_package, pyodide, wheels

# Pyodide's package has no licence files. Its own licence has no copyright line to fill in.
_TEXTS = "spdx-license-list@6.12.0"
# Python links these in Pyodide as in the toolchain, whose packages come with their licences.
_IN_PYTHON = {
    "bzip2": "bzip2",
    "Expat": "libexpat",
    "libffi": "libffi",
    "mpdecimal": "libmpdec",
    "XZ's liblzma": "liblzma",
    "zlib": "libzlib",
    "Zstandard": "zstd",
}
_IN_PYODIDE = "error-stack-parser@2.1.4", "stackframe@1.3.4"
# No package has the notice that is in Python's copy of HACL*.
_HACL = """Copyright (c) 2016-2022 INRIA, CMU and Microsoft Corporation
Copyright (c) 2022-2023 HACL* Contributors"""


def licences() -> str:
    return "".join(f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text}\n\n" for title, text in _each())


def _each() -> Iterator[tuple[str, str]]:
    def read(path: Path) -> str:
        return path.read_text(encoding="utf-8")

    def standard(name: str) -> str:
        path = npm_package("licences", _TEXTS) / f"licenses/{name}.json"
        return str(json.loads(read(path))["licenseText"])

    yield "whistsolver", read(ROOT / "LICENSE")
    home = json.loads(read(pyodide() / "package.json"))["homepage"]
    yield f"{PYODIDE}, whose source is at {home}", standard("MPL-2.0")
    for pinned in _IN_PYODIDE:
        name = pinned.partition("@")[0]
        yield f"{name}, within Pyodide", read(npm_package(name, pinned) / "LICENSE")
    yield "Python", read(Path(sysconfig.get_path("stdlib")) / "LICENSE.txt")
    key = digest((HERE / "compiler.txt").read_bytes(), *_IN_PYTHON.values())
    notices = made_once("notices", key, _copy_notices)
    for name, package in _IN_PYTHON.items():
        for path in sorted((notices / package).iterdir()):
            yield f"{name}, within Python: {path.name}", read(path)
    yield "HACL*, within Python", re.sub("Copyright .*", _HACL, standard("MIT"), count=1)
    (emscripten,) = Path(sys.prefix).glob("lib/emscripten-*")
    yield "Emscripten", read(emscripten / "LICENSE")
    yield "musl", read(emscripten / "system/lib/libc/musl/COPYRIGHT")
    yield "LLVM's run-time libraries", read(emscripten / "system/lib/libcxx/LICENSE.TXT")
    yield "MiniLZ4", read(emscripten / "third_party/mini-lz4.js").split("====")[1].strip()
    for path in sorted(wheels().glob("*.dist-info/licenses/**/*")):
        if path.is_file():
            yield (
                path.relative_to(wheels()).as_posix().replace(".dist-info/licenses/", ": "),
                read(path),
            )


def _copy_notices(folder: Path) -> None:
    """They are not installed, but stay in the installer's cache, which may be emptied later."""
    for record in Path(sys.prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] in _IN_PYTHON.values():
            cached = Path(package["extracted_package_dir"]) / "info/licenses"
            if not cached.is_dir():
                sys.exit(f"{cached} is gone. Delete {sys.prefix}, and build again.")
            shutil.copytree(cached, folder / package["name"])
