"""A full disk, a lack of threads or memory, and Ctrl-C at the very start."""

import errno
import os
import shlex
import signal
import subprocess
import sys
from threading import Thread

import pytest

from tests.cli.running import FINESSE, PROCESS, whist

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and rlimits")

HAND = "AK4.Q109.J87.6532"
FULL = "No space left on device"


def process(line, **options):
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE} | options
    return subprocess.run([*PROCESS, *shlex.split(line)], text=True, env=environment, **options)


def failing(error):
    def fail(*_):
        raise error

    return fail


@pytest.mark.parametrize(
    "line",
    [
        "--help",
        "--version",
        "deal --help",
        "deal",
        "deal --json",
        f"show '{FINESSE}' --pbn",
        f"solve '{FINESSE}' --json",
        f"batch '{FINESSE}'",
    ],
)
def test_standard_output_on_a_full_disk(line):
    with open("/dev/full", "w") as full:
        result = process(line, stdout=full)
    assert (result.returncode, result.stderr) == (1, f"Error: {FULL}.\n")


def test_the_status_is_the_same_with_no_room_for_the_message():
    with open("/dev/full", "w") as full:
        assert process("deal", stdout=full, stderr=full).returncode == 1


@pytest.mark.parametrize(
    "line",
    [
        f"show '{FINESSE}' --out",
        f"batch '{FINESSE}' --out",
        "arena random random --deals 1 --threads 1 --out",
        "bench --game swedish --mode spel --deals 1 --save",
        "play --file",
    ],
)
def test_a_full_disk_is_a_failure_and_a_wrong_path_is_bad_input(line, tmp_path, monkeypatch):
    assert whist(line, tmp_path / "no" / "file").exit_code == 2
    monkeypatch.setattr(os, "fsync", failing(OSError(errno.ENOSPC, "full")))
    result = whist(line, tmp_path / "file")
    assert result.exit_code == 1
    assert f"file': {FULL}." in result.stderr
    assert "Done" not in result.stderr


@pytest.mark.parametrize("module", ["click", "whistsolver.errors", "numpy"])
def test_ctrl_c_during_an_import(module):
    script = f"""
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
class Interrupter:
    def find_spec(self, name, *_):
        if name == {module!r}:
            try:
                signal.raise_signal({signal.SIGINT:d})
            except KeyboardInterrupt:
                raise ImportError("as a compiled module would") from None
sys.meta_path.insert(0, Interrupter())
runpy.run_module("whistsolver.cli", run_name="__main__")
"""
    command = [sys.executable, "-c", script, "batch", "--random", "1"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 130
    assert result.stderr in ("", "Interrupted.\n")


def test_ctrl_c_while_the_options_are_read(monkeypatch):
    monkeypatch.setattr("click.Group.parse_args", failing(KeyboardInterrupt))
    assert whist("deal").exit_code == 130


THREADED = [
    "solve --random --seed 3",
    "batch --random 40",
    "simulate --deals 40",
    f"bid --hand {HAND} --seat N",
    f"hint --hand {HAND} --seat N --dealer W --mode nollspel",
]


@pytest.mark.parametrize("line", THREADED)
def test_threads_that_cannot_start(line, monkeypatch):
    monkeypatch.setattr(Thread, "start", failing(RuntimeError("can't start new thread")))
    result = whist(line, "--threads", 16)
    assert result.exit_code == 2
    assert "cannot start so many threads" in result.stderr


@pytest.mark.parametrize("line", THREADED)
def test_many_threads_in_little_memory(line):
    import resource

    result = process(
        f"{line} --threads 16",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (1_000_000 << 10,) * 2),
    )
    assert "Traceback" not in result.stderr
    assert result.returncode == 0 or result.stderr.startswith("Error: ")


def test_memory_that_runs_out(monkeypatch):
    monkeypatch.setattr("whistsolver.cli.commands.deal.seeded_deals", failing(MemoryError))
    result = whist("deal")
    assert result.exit_code == 1
    assert "memory ran out" in result.stderr
