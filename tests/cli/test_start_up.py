"""A command loads what it uses. Loading is most of the time of a small question."""

import json
import subprocess
import sys

import pytest

from benchmarks.speed.start_up import QUESTIONS

REPORTING = """
import atexit, gc, json, sys
atexit.register(lambda: print(json.dumps([gc.isenabled(), *sys.modules]), file=sys.stderr))
from whistsolver.cli.__main__ import run
run()
"""
NEEDED_BY_NEITHER = {
    *("msgspec", "tqdm", "charset_normalizer", "multiprocessing", "concurrent", "tempfile"),
    *("picture", "notation.cutting", "notation.deals", "cli.web", "analysis.formats.reader"),
    *("analysis.why.explain", "analysis.jobs.workers", "analysis.jobs.saving"),
}


@pytest.mark.parametrize(
    ("command", "idle", "most"),
    [
        ("solve", {"numpy", "hashlib", "analysis.advice", "analysis.knowledge"}, 120),
        ("hint", {"analysis.formats", "analysis.documents", "analysis.advice.bids"}, 160),
    ],
)
def test_a_small_question_loads_only_what_it_needs(command, idle, most):
    ran = subprocess.run(
        [sys.executable, "-c", REPORTING, *QUESTIONS[command]], capture_output=True, check=True
    )
    collects_garbage, *modules = json.loads(ran.stderr)
    loaded = {name.removeprefix("whistsolver.") for name in modules}
    assert collects_garbage
    assert f"cli.commands.{command}" in loaded
    assert loaded & (NEEDED_BY_NEITHER | idle) == set()
    assert sum(name.startswith("whistsolver.") for name in modules) <= most
