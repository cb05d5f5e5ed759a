"""The workers of a Dask cluster. Needs the `cluster` extra."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, wait
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from threading import Thread
from time import monotonic, sleep
from typing import Any, TypeVar

from whistsolver.errors import WhistError, quoted

from .workers import ElasticExecutor, Workers, stop_when

_Result = TypeVar("_Result")

SECONDS_TO_CONNECT = 10
SECONDS_FOR_A_WORKER = 60
# A task costs the scheduler, the worker and us some milliseconds.
_CHUNK_SECONDS = 0.5
_SECONDS_BETWEEN_COUNTS = 5
_SECONDS_BETWEEN_CHECKS = 0.1


class ClusterError(OSError):
    """The cluster failed while it was at work."""


class _DaskExecutor(ElasticExecutor):
    """Dask cannot stop a running task, so ours look for themselves whether they are wanted."""

    def __init__(self, client: Any) -> None:
        self._client, self._executor = client, client.get_executor(pure=False)
        self._count, self._next_count = 1, 0.0

    @property
    def count(self) -> int:
        if self._client.status == "running" and monotonic() > self._next_count:
            self._next_count = monotonic() + _SECONDS_BETWEEN_COUNTS
            self._count = max(sum(self._client.nthreads().values()), 1)
        return self._count

    def submit(self, fn: Callable[..., _Result], /, *args: Any, **kwargs: Any) -> Future[_Result]:
        future: Future[_Result] = self._executor.submit(whist_task, partial(fn, *args, **kwargs))
        return future


def whist_task(work: Callable[[], _Result]) -> _Result:
    from distributed import get_worker

    worker: Any = get_worker()
    task = worker.state.tasks.get(worker.get_current_task())
    stop_when(lambda: task is not None and task.state == "cancelled")
    return work()


@contextmanager
def cluster(
    address: str,
    on_wait: Callable[[], object] = lambda: None,
    check: Callable[[], object] = lambda: None,
) -> Iterator[Workers]:
    """Connect to a scheduler. `on_wait` is called if it has no worker yet.

    `check` is called often until there is one, and what it raises ends the wait.
    """
    try:
        import distributed
        from distributed.comm.core import CommClosedError
    except ImportError:
        raise WhistError(
            'A cluster needs Dask. Install it with: pip install "whistsolver[cluster]"'
        ) from None
    name = quoted(address, 200)
    # Dask logs a traceback for every fault that it also raises.
    for logger in ("distributed", "distributed.client", "tornado", "tornado.application"):
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    with _connect(distributed, address, name, check) as client:
        try:
            threads = _await_workers(client, name, on_wait, check)
            _check_versions(client)
            yield Workers(_DaskExecutor(client), sum(threads), max(threads), _CHUNK_SECONDS)
        except distributed.KilledWorker:
            raise ClusterError(
                "One piece of work killed every worker that tried it. They may need more memory"
            ) from None
        except BaseException as error:
            is_lost = client.status != "running" or isinstance(
                error, CancelledError | CommClosedError
            )
            if is_lost and not isinstance(error, KeyboardInterrupt | WhistError):
                raise ClusterError(f"The scheduler at {name} was lost") from None
            raise


def _connect(distributed: Any, address: str, name: str, check: Callable[[], object]) -> Any:
    # Without an address, Dask would start a cluster of its own.
    if not address.strip():
        raise WhistError("The scheduler's address is empty. Write one such as tcp://HOST:8786.")
    client: Future[Any] = Future()

    def connect() -> None:
        try:
            client.set_result(
                distributed.Client(
                    address.strip(), timeout=SECONDS_TO_CONNECT, set_as_default=False
                )
            )
        except Exception as error:
            client.set_exception(error)

    # A client that Ctrl-C catches half made takes 20 seconds to close, so it gets its own thread.
    Thread(target=connect, daemon=True).start()
    while not wait([client], _SECONDS_BETWEEN_CHECKS).done:
        check()
    try:
        return client.result()
    except (ValueError, TypeError):
        raise WhistError(f"{name} is not an address. Write one such as tcp://HOST:8786.") from None
    except (OSError, RuntimeError):
        raise WhistError(
            f"No Dask scheduler answers at {name}. Start one with: dask scheduler"
        ) from None


def _await_workers(
    client: Any, name: str, on_wait: Callable[[], object], check: Callable[[], object]
) -> list[int]:
    """The threads of each worker."""
    end = monotonic() + SECONDS_FOR_A_WORKER
    if not client.nthreads():
        on_wait()
    while not (threads := client.nthreads()):
        check()
        if monotonic() > end:
            raise WhistError(
                f"The scheduler at {name} has no workers. Start some with: dask worker ADDRESS"
            )
        sleep(_SECONDS_BETWEEN_CHECKS)
    return list(threads.values())


def _check_versions(client: Any) -> None:
    ours = version("whistsolver")
    found = client.run(version, "whistsolver", on_error="return")
    for worker, theirs in found.items():
        if theirs != ours:
            has = f"whistsolver {quoted(theirs)}" if isinstance(theirs, str) else "no whistsolver"
            raise WhistError(f"The worker {quoted(worker, 200)} has {has}. Install {ours} there.")
