"""Where work runs: on threads that can be stopped, or processes that end with their parent."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
    wait,
)
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing import get_context
from threading import Event, Thread, local
from typing import Any, TypeVar

from whistsolver.search.limits import thread_count

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_LOCAL_CHUNK_SECONDS = 0.1
_this_thread = local()


class ElasticExecutor(Executor):
    """An executor whose threads may come and go during a job."""

    @property
    def count(self) -> int:
        raise NotImplementedError


class Workers:
    """An executor with `count` threads, of which at most `sharing` share one memory limit."""

    def __init__(self, executor: Executor, count: int, sharing: int, chunk_seconds: float) -> None:
        self.executor, self.sharing, self.chunk_seconds = executor, sharing, chunk_seconds
        self._count = count

    @property
    def count(self) -> int:
        return _count_now(self.executor, self._count)


def _count_now(executor: Executor, at_first: int) -> int:
    return executor.count if isinstance(executor, ElasticExecutor) else at_first


@contextmanager
def local_threads(threads: int | None) -> Iterator[Workers]:
    count, is_over = thread_count(threads), Event()
    executor = ThreadPoolExecutor(count, initializer=stop_when, initargs=(is_over.is_set,))
    try:
        yield Workers(executor, count, count, _LOCAL_CHUNK_SECONDS)
    finally:
        is_over.set()
        executor.shutdown(cancel_futures=True)


def stop_when(is_unwanted: Callable[[], bool]) -> None:
    _this_thread.is_unwanted = is_unwanted


def check_stop() -> None:
    """Work calls this often, and so ends soon after nobody waits for it any more."""
    if getattr(_this_thread, "is_unwanted", bool)():
        raise CancelledError


def as_finished(
    work: Callable[[_Item], _Result],
    items: Iterable[_Item],
    workers: int,
    executor: Executor | None = None,
) -> Generator[_Result, None, None]:
    """Each item's result, in any order. Close the iterator to stop the work.

    Without an `executor`, one worker is this process, and more are processes of their own: much
    of a short move is Python, which threads would have to take turns at.
    """
    if executor is not None:
        yield from _through(executor, work, iter(items), workers)
    elif workers <= 1:
        yield from map(work, items)
    else:
        with _processes(workers) as pool:
            yield from _through(pool, work, iter(items), workers)


def _through(
    executor: Executor, work: Callable[[_Item], _Result], items: Iterator[_Item], workers: int
) -> Iterator[_Result]:
    pending: set[Future[_Result]] = set()
    while True:
        room = max(2 * _count_now(executor, workers) - len(pending), 0)
        with _ctrl_c_held():
            pending |= {executor.submit(work, item) for item in islice(items, room)}
        if not pending:
            return
        # A wait without a timeout cannot be interrupted on Windows.
        done, pending = wait(pending, 0.2, FIRST_COMPLETED)
        for future in sorted(done, key=lambda future: future.exception() is not None):
            yield future.result()


@contextmanager
def _processes(workers: int) -> Iterator[Executor]:
    # Forking is unsafe once there are threads, such as a progress bar's.
    context = get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    most = min(workers, 61) if sys.platform == "win32" else workers
    pool = ProcessPoolExecutor(most, context, _start_worker, (lifeline,))
    try:
        yield pool
        pool.shutdown()
    finally:
        held_end.close()
        pool.shutdown()
        lifeline.close()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker started in here inherits the block, so Ctrl-C cannot catch it half loaded."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a player prints must not get into the parent's report.
    os.dup2(2, 1)
    sys.stdout = sys.stderr

    def exit_with_parent() -> None:
        """The pipe closes when the parent lets go of it, or dies in any way at all."""
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(1)

    Thread(target=exit_with_parent, daemon=True).start()
