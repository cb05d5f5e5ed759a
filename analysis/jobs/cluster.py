"""The workers of a Dask cluster. Needs the `cluster` extra."""

from __future__ import annotations

import logging
import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from importlib.metadata import version
from time import monotonic, sleep
from typing import Any, TypeVar

from whistsolver.errors import WhistError, Worded, quoted
from whistsolver.language import phrase
from whistsolver.search.bounds import SearchTimeout
from whistsolver.search.deadline import Deadline, Timeout
from whistsolver.search.threads import Call

from .workers import ElasticExecutor, Workers, work_until

_Result = TypeVar("_Result")

SECONDS_TO_CONNECT = 10
SECONDS_FOR_A_WORKER = 60
# A task costs the scheduler, the worker and us some milliseconds.
_CHUNK_SECONDS = 0.5
_SECONDS_BETWEEN_COUNTS = 5
_SECONDS_BETWEEN_CHECKS = 0.1


class ClusterError(Worded, OSError):
    """The cluster failed while it was at work."""


class _DaskExecutor(ElasticExecutor):
    """Dask cannot stop a running task, so ours look for themselves whether they are wanted."""

    def __init__(self, client: Any) -> None:
        self._client, self._executor = client, client.get_executor(pure=False)
        self._count, self._next_count = 1, 0.0
        self._task = _task_for(version("whistsolver"))

    @property
    def count(self) -> int:
        if self._client.status == "running" and monotonic() > self._next_count:
            self._next_count = monotonic() + _SECONDS_BETWEEN_COUNTS
            self._count = max(sum(self._client.nthreads().values()), 1)
        return self._count

    def submit(self, fn: Callable[..., _Result], /, *args: Any, **kwargs: Any) -> Future[_Result]:
        # As bytes, the work passes through a scheduler that has any whistsolver, or none.
        work = import_module("cloudpickle").dumps(
            partial(_while_wanted, partial(fn, *args, **kwargs))
        )
        future: Future[_Result] = self._executor.submit(self._task, work)
        return future


def _task_for(ours: str) -> Callable[[bytes], object]:
    """A worker may join at any time, so each task checks the version for itself."""

    # An inner function travels whole. It must use nothing of this package.
    def whist_task(work: bytes) -> object:
        try:
            import_module("whistsolver")
            theirs = version("whistsolver")
        except ImportError:
            theirs = None
        if theirs != ours:
            worker = import_module("distributed").get_worker()
            raise ImportError("whistsolver", worker.address, theirs)
        return pickle.loads(work)()

    return whist_task


def _while_wanted(work: Callable[[], _Result]) -> _Result:
    from distributed import get_worker

    worker: Any = get_worker()
    task = worker.state.tasks.get(worker.get_current_task())

    def end_if_cancelled() -> None:
        if task is not None and task.state == "cancelled":
            raise CancelledError

    work_until(Deadline(on_check=end_if_cancelled))
    return work()


@contextmanager
def cluster(
    address: str,
    on_wait: Callable[[], object] = lambda: None,
    timeout: Timeout = None,
) -> Iterator[Workers]:
    """Connect to a scheduler. `on_wait` is called if it has no worker yet."""
    try:
        import distributed
        from distributed.comm.core import CommClosedError
    except ImportError:
        raise WhistError(
            phrase('A cluster needs Dask. Install it with: pip install "whistsolver[cluster]"')
        ) from None
    name, deadline = quoted(address, 200), Deadline(timeout)
    # Dask logs a traceback for every fault that it also raises.
    for logger in ("distributed", "distributed.client", "tornado", "tornado.application"):
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    with _connect(distributed, address, name, deadline) as client:
        try:
            threads = _await_workers(client, name, on_wait, deadline)
            _check_versions(client)
            yield Workers(
                _DaskExecutor(client), sum(threads), max(threads), _CHUNK_SECONDS, deadline
            )
        except distributed.KilledWorker:
            raise ClusterError(
                phrase(
                    "One piece of work killed every worker that tried it. They may need more memory"
                )
            ) from None
        except BaseException as error:
            match error:
                case ImportError(args=("whistsolver", worker, theirs)):
                    raise _other_version(worker, theirs) from None
            is_lost = client.status != "running" or isinstance(
                error, CancelledError | CommClosedError
            )
            if is_lost and not isinstance(error, KeyboardInterrupt | WhistError):
                raise ClusterError(phrase("The scheduler at {name} was lost", name=name)) from None
            raise


def _connect(distributed: Any, address: str, name: str, deadline: Deadline) -> Any:
    # Without an address, Dask would start a cluster of its own.
    if not address.strip():
        raise WhistError(
            phrase("The scheduler's address is empty. Write one such as tcp://HOST:8786.")
        )
    connect = partial(
        distributed.Client, address.strip(), timeout=SECONDS_TO_CONNECT, set_as_default=False
    )
    try:
        # A client that Ctrl-C catches half made takes 20 seconds to close, so it gets a thread.
        return Call(connect).start().result(deadline.check)
    except (SearchTimeout, WhistError):
        raise
    except (ValueError, TypeError):
        raise WhistError(
            phrase("{name} is not an address. Write one such as tcp://HOST:8786.", name=name)
        ) from None
    except (OSError, RuntimeError):
        raise WhistError(
            phrase("No Dask scheduler answers at {name}. Start one with: dask scheduler", name=name)
        ) from None


def _await_workers(
    client: Any, name: str, on_wait: Callable[[], object], deadline: Deadline
) -> list[int]:
    """The threads of each worker."""
    end = monotonic() + SECONDS_FOR_A_WORKER
    if not client.nthreads():
        on_wait()
    while not (threads := client.nthreads()):
        deadline.check()
        if monotonic() > end:
            raise WhistError(
                phrase(
                    "The scheduler at {name} has no workers. Start some with: dask worker ADDRESS",
                    name=name,
                )
            )
        sleep(_SECONDS_BETWEEN_CHECKS)
    return list(threads.values())


def _check_versions(client: Any) -> None:
    ours = version("whistsolver")
    found = client.run(version, "whistsolver", on_error="return")
    for worker, theirs in found.items():
        if theirs != ours:
            raise _other_version(worker, theirs)


def _other_version(worker: str, theirs: object) -> WhistError:
    has = f"whistsolver {quoted(theirs)}" if isinstance(theirs, str) else phrase("no whistsolver")
    return WhistError(
        phrase(
            "The worker {worker} has {has}. Install {ours} there.",
            worker=quoted(worker, 200),
            has=has,
            ours=version("whistsolver"),
        )
    )
