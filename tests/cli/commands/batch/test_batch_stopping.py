"""A batch in a process of its own, stopped in every way."""

import signal
import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from tests.cli.running import PROCESS, wait_until, whist
from tests.long_tests import first_in_every_run
from whistsolver.deal import seeded_deals

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and rlimits")


@pytest.fixture(scope="module")
def deals(tmp_path_factory):
    path = tmp_path_factory.mktemp("batch") / "deals.txt"
    path.write_text("".join(f"{deal}\n" for deal in islice(seeded_deals(1, cards=10), 3000)))
    return path


def unbroken(deals, form):
    return whist("batch --threads 1 --format", form, deals).stdout_bytes


def size_of(path):
    return path.stat().st_size if path.exists() else 0


@pytest.mark.parametrize("form", first_in_every_run(["jsonl", "csv"]))
def test_a_batch_killed_at_random_moments_ends_with_the_rows_of_an_unbroken_run(
    deals, tmp_path, form
):
    out, whole, random = tmp_path / f"out.{form}", unbroken(deals, form), Random(form)
    command, sizes = [*PROCESS, "batch", deals, "--out", out], []
    for stop in (signal.SIGKILL, signal.SIGINT, signal.SIGKILL, signal.SIGTERM):
        target = min(size_of(out) + random.randrange(1, len(whole) // 20), len(whole))
        with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
            wait_until(lambda target=target: size_of(out) >= target)
            process.send_signal(stop)
            assert b"Traceback" not in process.communicate(timeout=60)[1]
        sizes.append(size_of(out))
        assert whole.startswith(out.read_bytes())
    assert sizes[0] < len(whole)
    subprocess.run(command, check=True, capture_output=True)
    assert out.read_bytes() == whole


@pytest.mark.long
def test_after_a_full_disk_the_same_command_completes_the_file(deals, tmp_path):
    import resource

    out = tmp_path / "out.jsonl"
    command = [*PROCESS, "batch", deals, "--out", out]
    full = subprocess.run(
        command,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10_007, 10_007)),
    )
    assert (full.returncode, size_of(out)) == (1, 10_007)
    assert "the same command goes on" in full.stderr
    subprocess.run(command, check=True, capture_output=True)
    assert out.read_bytes() == unbroken(deals, "jsonl")


def test_two_batches_cannot_write_one_file(tmp_path):
    out = tmp_path / "out.jsonl"
    words = ["batch", "--random", "100000", "--threads", "1", "--out", out]
    with subprocess.Popen([*PROCESS, *words], stderr=subprocess.DEVNULL) as first:
        try:
            wait_until(lambda: size_of(out))
            assert "Another batch is writing" in whist("", *words).stderr
        finally:
            first.kill()
