"""A real Dask scheduler and worker processes, on loopback."""

import json
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress

import pytest

from tests.cli.running import PROCESS, refusal, wait_until, whist, whist_json

distributed = pytest.importorskip("distributed")

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
HARD = "N:AJ962.KT74..Q853 Q853.AJ962.KT74. .Q853.AJ962.KT74 KT74..Q853.AJ962"


class Cluster:
    def __init__(self, folder, stack, *options):
        self._folder, self._stack = folder, stack
        file = folder / "scheduler.json"
        self.scheduler = self.start("scheduler", "--port", "0", "--scheduler-file", file, *options)

        def address():
            with suppress(OSError, ValueError):
                return json.loads(file.read_text())["address"]

        self.address = wait_until(address)
        self.client = stack.enter_context(distributed.Client(self.address, set_as_default=False))

    def start(self, *words):
        command = [sys.executable, "-m", "dask", *words, *LOOPBACK]
        process = subprocess.Popen(command, cwd=self._folder, stderr=subprocess.DEVNULL)
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def add_workers(self, *names, preload=None):
        wanted = len(self.client.nthreads()) + len(names)
        options = ["--nthreads", "1", "--no-nanny", "--local-directory", self._folder]
        options += ["--preload", preload] if preload else []
        workers = [self.start("worker", self.address, "--name", name, *options) for name in names]
        self.client.wait_for_workers(wanted, 60)
        return workers

    def running(self):
        """How many tasks each worker is in the middle of, by its name."""
        found = self.client.run(
            lambda dask_worker: (dask_worker.name, len(dask_worker.active_keys))
        )
        return dict(found.values())


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with ExitStack() as stack:
        cluster = Cluster(tmp_path_factory.mktemp("dask"), stack)
        cluster.add_workers("steady")
        yield cluster


@pytest.mark.long
def test_a_batch_that_loses_a_worker_has_the_rows_of_a_local_run(cluster, tmp_path):
    (doomed,) = cluster.add_workers("doomed")
    out, words = tmp_path / "out.jsonl", ["batch", "--random", "400", "--seed", "3"]
    with subprocess.Popen([*PROCESS, *words, "--out", out, "--scheduler", cluster.address]) as job:
        wait_until(lambda: out.exists() and out.stat().st_size and cluster.running()["doomed"])
        doomed.kill()
        assert out.read_bytes().count(b"\n") < 400
        assert job.wait(120) == 0
    assert out.read_bytes() == whist("", *words).stdout_bytes


@pytest.mark.parametrize(
    "line",
    [
        "simulate --shows 'S: 3 aces' --holds 'E: H2 H9' --mode spel --deals 12 --leads",
        "arena policy rule-of-thumb --deals 6 --samples 2",
    ],
)
def test_simulations_and_matches_give_the_local_results(cluster, line):
    assert (
        whist_json(line, "--scheduler", cluster.address)["results"] == whist_json(line)["results"]
    )


def test_the_workers_drop_a_long_search_when_its_job_is_killed(cluster):
    command = [*PROCESS, "batch", HARD, "--mode", "nollspel", "--scheduler", cluster.address]
    with subprocess.Popen(command) as job:
        try:
            wait_until(lambda: cluster.running()["steady"])
        finally:
            job.kill()
    assert wait_until(lambda: not cluster.running()["steady"], seconds=20)


def test_a_scheduler_that_does_not_answer_is_reported(monkeypatch):
    monkeypatch.setattr("whistsolver.analysis.jobs.cluster.SECONDS_TO_CONNECT", 0.3)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unanswered.getsockname()[1]}"
        assert "No Dask scheduler answers" in refusal("batch --random 1 --scheduler", address)
    assert "address is empty" in refusal("batch --random 1 --scheduler", "")


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_ctrl_c_is_prompt_while_connecting():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(60)
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        with (
            subprocess.Popen(
                [*PROCESS, "batch", "--random", "1", "--scheduler", address],
                stderr=subprocess.PIPE,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            ) as job,
            silent.accept()[0],
        ):
            job.send_signal(signal.SIGINT)
            assert job.communicate(timeout=8)[1] == b"Interrupted. 0 rows.\n"
    assert job.returncode == 130


def test_a_wait_for_workers_ends_with_the_timeout_or_the_scheduler(tmp_path):
    with ExitStack() as stack:
        empty = Cluster(tmp_path, stack)
        assert whist("simulate --timeout 0.5 --scheduler", empty.address).exit_code == 124
        empty.client.close()
        command = [*PROCESS, "batch", "--random", "1", "--scheduler", empty.address]
        job = stack.enter_context(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
        assert "Waiting for a worker" in job.stderr.readline()
        empty.scheduler.kill()
        assert job.stderr.read() == f"Error: The scheduler at '{empty.address}' was lost.\n"
        assert job.wait() == 1


NO_PACKAGE = "import sys; sys.modules['whistsolver'] = None"
OTHER_VERSION = """
import importlib.metadata as metadata
real = metadata.version
metadata.version = lambda name: "0.0.1" if name == "whistsolver" else real(name)
"""


def test_a_scheduler_needs_no_whistsolver(tmp_path):
    with ExitStack() as stack:
        bare = Cluster(tmp_path, stack, "--preload", NO_PACKAGE)
        bare.add_workers("steady")
        line = "batch --random 3"
        assert whist(line, "--scheduler", bare.address).stdout == whist(line).stdout


@pytest.mark.parametrize(
    ("preload", "has"), [(NO_PACKAGE, "no whistsolver"), (OTHER_VERSION, "whistsolver '0.0.1'")]
)
@pytest.mark.long
def test_a_late_worker_without_our_version_ends_the_job(cluster, preload, has):
    command = [*PROCESS, "batch", "--random", "1000000", "--scheduler", cluster.address]
    with ExitStack() as stack:
        pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        job = stack.enter_context(subprocess.Popen(command, text=True, **pipes))
        stack.callback(job.kill)
        wait_until(lambda: cluster.running()["steady"])
        (late,) = cluster.add_workers("late", preload=preload)
        stack.callback(wait_until, lambda: len(cluster.client.nthreads()) == 1)
        stack.callback(late.kill)
        (message,) = job.communicate(timeout=60)[1].splitlines()
    assert job.returncode == 2
    assert f"has {has}. Install" in message


def test_without_dask_the_message_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "whistsolver[cluster]" in refusal("batch --random 1 --scheduler tcp://127.0.0.1:1")
