"""Pyodide and the wheels that run in it, fetched once."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HERE = ROOT / "browser"
WORK = ROOT / "build/site"
PYODIDE = "pyodide@314.0.8"
PLATFORM = "pyemscripten_2026_0_wasm32"


def run(*command: str | Path) -> str:
    """Run a program of the toolchain, which lies beside this Python, and return what it prints."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return subprocess.run(
        command, env={**os.environ, "PATH": path}, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def digest(*parts: str | bytes) -> str:
    each = (hashlib.sha256(p.encode() if isinstance(p, str) else p).digest() for p in parts)
    return hashlib.sha256(b"".join(each)).hexdigest()[:12]


def made_once(name: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. It is made again only for another `key`."""
    folder = WORK / name
    stamp = folder / ".made"
    if not stamp.exists() or stamp.read_text() != key:
        print(f"Making {folder.relative_to(ROOT)}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        make(folder)
        stamp.write_text(key)
    return folder


def npm_package(name: str, pinned: str) -> Path:
    def fetch(folder: Path) -> None:
        quiet = "--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error"
        run("npm", "install", "--prefix", folder, "--ignore-scripts", *quiet, pinned)

    return made_once(name, pinned, fetch) / "node_modules" / pinned.partition("@")[0]


def pyodide() -> Path:
    return npm_package("npm", PYODIDE)


def wheels() -> Path:
    wanted = HERE / "wheels.txt"

    def fetch(folder: Path) -> None:
        options = "--quiet", "--no-deps", "--no-compile", "--only-binary=:all:"
        where = "--platform", PLATFORM, "--target", folder
        run(sys.executable, "-m", "pip", "install", *options, *where, "--requirement", wanted)

    return made_once("wheels", digest(PLATFORM, wanted.read_bytes()), fetch)
