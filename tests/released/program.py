"""Runs `whist` through its entry point alone, so that it does not matter where its code lives."""

import json
import re
import shlex
import subprocess
import sys
from contextlib import contextmanager
from importlib import import_module

import httpx
from click.testing import CliRunner

_LAUNCH = (
    "from importlib.metadata import entry_points;"
    "entry_points(group='console_scripts')['whist'].load()()"
)


def main():
    """The group that the released script ran. Today's wraps it, and starts the server below."""
    return import_module("whistsolver.cli.main").main


def whist(line, *arguments, stdin=None, status=0):
    words = [*shlex.split(line), *map(str, arguments)]
    result = CliRunner().invoke(main(), words, input=stdin, catch_exceptions=False)
    assert result.exit_code == status, f"whist {line}: {result.output}"
    return result.stdout


def whist_json(line, *arguments, **options):
    return json.loads(whist(line, *arguments, "--json", **options))


def process(line, *arguments):
    return [sys.executable, "-c", _LAUNCH, *shlex.split(line), *map(str, arguments)]


@contextmanager
def serving(folder):
    """A client of `whist serve`, which keeps its games in `folder`."""
    command = process("serve --port 0 --no-open --threads 1 --memory 64 --games-folder", folder)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())
            assert url, "whist serve printed no URL."
            with httpx.Client(base_url=url[0], timeout=60, trust_env=False) as client:
                yield client
        finally:
            server.kill()
