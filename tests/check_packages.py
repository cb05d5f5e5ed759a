"""Installs the last commit from an sdist, a wheel and a git URL, and uses each away from here.

Each compiles the engine, so this is `make check-packages` and no part of `make test`.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parents[1]
# With South on lead the finesse wins both tricks. In nollspel North gives one to the king.
FINESSE = "N:AQ... 43... 52... K6..."
NORTH_SOUTH_TAKE = {"spel": 2, "nollspel": 1}
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
INSPECT = """
import importlib.util, pathlib, sys, whistsolver, whistsolver.analysis.formats
package = pathlib.Path(whistsolver.__file__).resolve().parent
assert package.is_relative_to(pathlib.Path(sys.prefix).resolve()), package
assert (package / "py.typed").exists()
for name in ("solver", "analysis", "cli", "tests", "benchmarks"):
    assert importlib.util.find_spec(name) is None, f"{name} is installed at the top level"
"""


def run(*command, cwd, **settings):
    result = subprocess.run(
        command, cwd=cwd, env=ENVIRONMENT | settings, capture_output=True, text=True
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
    east = ("--seat", "E", "--hand", "AK8.643.A9842.65", "--json")
    answer = json.loads(run(whist, "hint", *east, "--bids", "C5 D3", "--samples", "2", cwd=folder))
    assert len(answer["cards"]) == 13, answer
    answer = json.loads(run(whist, "bid", *east, cwd=folder))
    assert answer["call"] in ("red", "black"), answer
    answer = json.loads(run(whist, "bid", *east, "--game", "batak", "--dealer", "S", cwd=folder))
    assert answer["trump"] == "D", answer
    answer = json.loads(run(whist, "batch", FINESSE, "--leader", "S", cwd=folder))
    assert answer["tricks"]["ns"] == 2, answer
    if str(requirement).endswith("[web]"):
        check_server(whist, folder)


def check_server(whist, folder):
    command = (whist, "serve", "--port", "0", "--games-folder", "games")
    with subprocess.Popen(
        command, cwd=folder, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            page = fetch(url, "text/html")
            module = re.search(r'<script[^>]* src="([^"]+)"', page)[1]
            assert fetch(urljoin(url, module), "text/javascript")
            asked = json.dumps({"deal": FINESSE, "leader": "S"}).encode()
            events = fetch(urljoin(url, "api/solve"), "application/x-ndjson", asked)
            assert json.loads(events.splitlines()[-1])["tricks"]["ns"] == 2, events
        finally:
            server.terminate()


def fetch(url, media_type, body=None):
    request = Request(url, body, {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
        assert response.headers.get_content_type() == media_type, response.headers
        return response.read().decode()


def main():
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        run("git", "clone", "--quiet", ROOT, "clone", cwd=work)
        print("Building an sdist, and a wheel from it", flush=True)
        run(sys.executable, "-m", "build", "--outdir", "dist", "clone", cwd=work)
        sources = {
            "wheel": f"{next(work.glob('dist/*.whl'))}[web]",
            "sdist": next(work.glob("dist/*.tar.gz")),
            "git": f"git+{ROOT.as_uri()}",
        }
        for kind, requirement in sources.items():
            check(requirement, work / kind)
            print(f"{kind}: installs and solves", flush=True)


if __name__ == "__main__":
    main()
