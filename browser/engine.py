"""The engine's portable build, compiled to WebAssembly."""

from __future__ import annotations

import json
import re
import shutil
import sys
import sysconfig
from pathlib import Path

from setup import DIRECTIVES, FLAGS

from .toolchain import HERE, PYODIDE, ROOT, digest, made_once, pyodide, run

SOURCE = ROOT / "solver/engine"
MODULE = "whistsolver.engine._portable"
VECTORS = ["-msimd128"]
_ASK_FOR_SETTINGS = """
const python = await (await import(process.argv[1])).loadPyodide();
console.log(python.runPython("import json, sysconfig; json.dumps(sysconfig.get_config_vars())"));
"""


def engine() -> Path:
    sources = sorted(p for p in SOURCE.rglob("*") if p.suffix in (".pyx", ".pxi", ".h"))
    inputs = [*sources, Path(__file__), HERE / "compiler.txt", HERE / "tools.txt"]
    key = digest(PYODIDE, repr((DIRECTIVES, FLAGS)), *(path.read_bytes() for path in inputs))
    return made_once("engine", key, _compile) / "_portable.so"


def _compile(folder: Path) -> None:
    code, compiled = folder / "_portable.c", folder / "_portable.o"
    directives = ",".join(f"{name}={value}" for name, value in DIRECTIVES.items())
    cython = sys.executable, "-m", "cython", "--module-name", MODULE, "--directive", directives
    run(*cython, SOURCE / "_portable.pyx", "-o", code)
    includes = f"-I{SOURCE}", f"-I{_headers(folder / 'include')}"
    run("emcc", "-c", "-fPIC", "-DNDEBUG", *FLAGS, *VECTORS, *includes, code, "-o", compiled)
    # Above -O1 the link runs wasm-opt, and conda-forge's is too old for this compiler.
    exports = "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit__portable"
    run("emcc", "-O1", "-g0", *exports, compiled, "-o", folder / "_portable.so")


def _headers(folder: Path) -> Path:
    """Pyodide ships no headers. These are the same Python's, with Pyodide's own settings."""
    shutil.copytree(sysconfig.get_path("include"), folder)
    loader = (pyodide() / "pyodide.mjs").as_uri()
    settings = json.loads(run("node", "--input-type=module", "-e", _ASK_FOR_SETTINGS, loader))
    config = folder / "pyconfig.h"
    names = dict.fromkeys(re.findall(r"#\s*(?:define|undef) (\w+)", config.read_text()))
    config.write_text("".join(f"#define {n} {settings[n]}\n" for n in names if settings.get(n)))
    return folder
