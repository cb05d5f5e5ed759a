"""Runs `whist` as a user would."""

import json
import shlex
import sys
import time

from click.testing import CliRunner

from whistsolver.cli.main import main

PROCESS = [sys.executable, "-m", "whistsolver.cli"]
PLAIN_ENVIRONMENT = {"NO_COLOR": None, "FORCE_COLOR": None, "TERM": "xterm"}

# Worked by hand. In spel North takes both tricks by playing after West, and only the ace when on
# lead. In nollspel it is the other way round: from North's lead West can duck twice.
FINESSE = "N:AQ... 43... 52... K6..."


def whist(line, *arguments, stdin=None, charset="utf-8", **environment):
    runner = CliRunner(charset=charset, env=PLAIN_ENVIRONMENT | environment)
    runner.mix_stderr = False  # Click 8.1 needs telling.
    words = [*shlex.split(line), *map(str, arguments)]
    return runner.invoke(main, words, input=stdin, catch_exceptions=False)


def whist_json(line, *arguments, status=0, **options):
    result = whist(line, *arguments, "--json", **options)
    assert result.exit_code == status, result.stderr
    return json.loads(result.stdout)


def refusal(line, *arguments, **options):
    """The message for input that must be refused."""
    result = whist(line, *arguments, **options)
    assert (result.exit_code, result.stdout) == (2, "")
    return result.stderr


def rows(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def wait_until(condition, seconds=60):
    """The first true value of `condition`."""
    end = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < end, "It never happened."
        time.sleep(0.005)
    return value
