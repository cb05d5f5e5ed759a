"""Installs the last commit from an sdist, a wheel and a git URL, and uses each away from here.

Each compiles the engine, so this is `make check-packages` and no part of `make test`.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# With South on lead the finesse wins both tricks. In nollspel North gives one to the king.
FINESSE = "N:AQ... 43... 52... K6..."
NORTH_SOUTH_TAKE = {"spel": 2, "nollspel": 1}
INSPECT = """
import importlib.util, pathlib, sys, whistsolver, whistsolver.analysis.formats
package = pathlib.Path(whistsolver.__file__).resolve().parent
assert package.is_relative_to(pathlib.Path(sys.prefix).resolve()), package
assert (package / "py.typed").exists()
for name in ("solver", "analysis", "cli", "tests", "benchmarks"):
    assert importlib.util.find_spec(name) is None, f"{name} is installed at the top level"
"""


def run(*command, cwd, **settings):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(
        command, cwd=cwd, env=environment | settings, capture_output=True, text=True
    )
    if result.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def check(requirement, folder):
    folder.mkdir()
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    python, whist = (folder / "venv" / "bin" / name for name in ("python", "whist"))
    run(python, "-m", "pip", "install", "--no-cache-dir", requirement, cwd=folder)
    run(python, "-c", INSPECT, cwd=folder)
    for mode, expected in NORTH_SOUTH_TAKE.items():
        solve = (whist, "solve", FINESSE, "--leader", "S", "--mode", mode, "--json")
        for settings in ({}, {"WHISTSOLVER_BUILD": "portable"}):
            answer = json.loads(run(*solve, cwd=folder, **settings))
            assert answer["tricks"]["ns"] == expected, answer
        answer = json.loads(
            run(whist, "solve", "--random", "--seed", "3", "--mode", mode, "--json", cwd=folder)
        )
        assert len(answer["line"]) == 52, answer
    for command in ("table", "hint", "deal", "bench"):
        run(whist, command, "--help", cwd=folder)


def main():
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        run("git", "clone", "--quiet", ROOT, "clone", cwd=work)
        print("Building an sdist, and a wheel from it", flush=True)
        run(sys.executable, "-m", "build", "--outdir", "dist", "clone", cwd=work)
        sources = {
            "wheel": next(work.glob("dist/*.whl")),
            "sdist": next(work.glob("dist/*.tar.gz")),
            "git": f"git+{ROOT.as_uri()}",
        }
        for kind, requirement in sources.items():
            check(requirement, work / kind)
            print(f"{kind}: installs and solves", flush=True)


if __name__ == "__main__":
    main()
