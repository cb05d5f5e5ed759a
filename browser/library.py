"""The Python that the site runs, compiled beforehand so that a phone need not."""

from __future__ import annotations

import gzip
import importlib.util
import io
import json
import marshal
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from setup import TOP_PACKAGES

from .engine import engine
from .toolchain import PYODIDE, ROOT, digest, made_once, pyodide, wheels

Files = Iterable[tuple[str, bytes]]

_OURS = ".py", ".pyi", ".mo", ".json", ".bin", ".npz"
_THEIRS = ".py", ".so"
_NEVER_RUN = {"tests", "f2py", "testing", "_pyinstaller", "_examples", "bin"}


def standard_library() -> bytes:
    def make(folder: Path) -> None:
        with (
            zipfile.ZipFile(pyodide() / "python_stdlib.zip") as source,
            zipfile.ZipFile(folder / "compiled.zip", "w") as compiled,
        ):
            names = (name for name in source.namelist() if not name.endswith("/"))
            for name, content in _compiled(((name, source.read(name)) for name in names), 2):
                compiled.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)

    key = digest(PYODIDE, Path(__file__).read_bytes())
    return (made_once("standard", key, make) / "compiled.zip").read_bytes()


def library() -> bytes:
    """Our package and the wheels, in the form that device/python.js unpacks."""
    files = dict(_compiled([*_wheel_files(), *_our_files()]))
    archive = io.BytesIO()
    with gzip.GzipFile(fileobj=archive, mode="wb", compresslevel=6, mtime=0) as packed:
        sizes = {name: len(content) for name, content in files.items()}
        packed.write(json.dumps(sizes).encode() + b"\n")
        packed.writelines(files.values())
    return archive.getvalue()


def _wheel_files() -> Iterator[tuple[str, bytes]]:
    folder = wheels()
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if (
            path.suffix in _THEIRS
            and not _NEVER_RUN & set(name.parts)
            and "_tests." not in path.name
        ):
            yield name.as_posix(), path.read_bytes()


def _our_files() -> Iterator[tuple[str, bytes]]:
    yield "whistsolver/engine/_portable.so", engine().read_bytes()
    for folder, package in TOP_PACKAGES.items():
        for path in sorted((ROOT / folder).rglob("*")):
            name = path.relative_to(ROOT / folder)
            is_wanted = folder != "cli" or name.parts[0] in ("__init__.py", "web")
            if is_wanted and path.suffix in _OURS and "static" not in name.parts:
                yield f"{package.replace('.', '/')}/{name.as_posix()}", path.read_bytes()


def _compiled(files: Files, optimize: int = 0) -> Iterator[tuple[str, bytes]]:
    header = importlib.util.MAGIC_NUMBER + bytes(12)
    for name, content in files:
        if name.endswith(".py"):
            with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
                code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
            yield f"{name}c", header + marshal.dumps(code)
        else:
            yield name, content
