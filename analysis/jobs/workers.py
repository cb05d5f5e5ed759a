"""The loop that shares out long work, be it to threads, processes or a cluster."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator, Sized
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from threading import local
from time import perf_counter
from typing import Any, TypeVar

from whistsolver.search.deadline import Deadline, Timeout
from whistsolver.search.limits import memory_bytes, thread_count
from whistsolver.search.threads import starting_thread

from .ctrl_c import ctrl_c_held
from .processes import processes

_Item = TypeVar("_Item")
_Chunk = TypeVar("_Chunk", bound=Sized)
_Result = TypeVar("_Result")

OnProgress = Callable[[int], object]

_LARGEST_CHUNK = 2000
# One to work on, and one waiting, so that a worker never waits for us.
_IN_FLIGHT_PER_WORKER = 2
# Finished chunks wait behind a slow one. This bounds the memory, and the work that a kill loses.
_HELD_PER_WORKER = 64
_this_thread = local()


class ElasticExecutor(Executor):
    """An executor whose threads may come and go during a job."""

    @property
    def count(self) -> int:
        raise NotImplementedError


@dataclass(frozen=True)
class Workers:
    """An executor that starts with `threads`, of which at most `sharing` share one memory limit."""

    executor: Executor
    threads: int
    sharing: int = 1
    chunk_seconds: float = 0.1
    deadline: Deadline = field(default_factory=Deadline)

    @property
    def count(self) -> int:
        return self.executor.count if isinstance(self.executor, ElasticExecutor) else self.threads

    def memory_share(self, memory_mb: int) -> int:
        """The bytes for one thread."""
        return memory_bytes(memory_mb) // self.sharing

    def share_out(
        self,
        work: Callable[[_Chunk], _Result],
        take: Callable[[int], _Chunk],
        on_progress: OnProgress | None = None,
        *,
        in_order: bool = True,
    ) -> Generator[_Result, None, None]:
        """The result of each chunk. `take(size)` gives the next, and at last an empty one.

        Sizes follow the clock, so `work` must give each item a result that does not depend on
        them. `on_progress` is told how many items the caller has had the results of.
        """
        running: dict[Future[tuple[_Result, float]], tuple[int, int]] = {}
        held: dict[int, tuple[_Result, int]] = {}
        taken = given = done = 0
        items, seconds, is_all_taken = 0.0, 1e-9, False
        while running or not is_all_taken:
            self.deadline.check()
            most_running = _IN_FLIGHT_PER_WORKER * self.count
            most_taken = given + _HELD_PER_WORKER * self.count
            while not is_all_taken and len(running) < most_running and taken < most_taken:
                # A few easy items say little about the rest, so sizes grow slowly.
                fitting = min(self.chunk_seconds * items / seconds, items / 2, _LARGEST_CHUNK)
                chunk = take(max(int(fitting), 1))
                if not (is_all_taken := not len(chunk)):
                    with ctrl_c_held():
                        future = self.executor.submit(partial(_timed, work), chunk)
                    running[future], taken = (taken, len(chunk)), taken + 1
            # A wait without a timeout cannot be interrupted on Windows.
            finished = wait(running, 0.2, FIRST_COMPLETED).done
            for future in sorted(finished, key=lambda future: future.exception() is not None):
                (place, size), (result, spent) = running.pop(future), future.result()
                items, seconds = 0.95 * items + size, 0.95 * seconds + spent
                held[place if in_order else given] = result, size
                while given in held:
                    result, size = held.pop(given)
                    given, done = given + 1, done + size
                    yield result
                    if on_progress:
                        on_progress(done)


class _Threads(ThreadPoolExecutor):
    def submit(self, fn: Callable[..., _Result], /, *args: Any, **kwargs: Any) -> Future[_Result]:
        with starting_thread():
            return super().submit(fn, *args, **kwargs)


@contextmanager
def local_threads(threads: int | None, timeout: Timeout = None) -> Iterator[Workers]:
    count, deadline = thread_count(threads), Deadline(timeout)
    executor = _Threads(count, initializer=work_until, initargs=(deadline,))
    try:
        yield Workers(executor, count, count, deadline=deadline)
    finally:
        deadline.expire()
        executor.shutdown(cancel_futures=True)


def work_until(deadline: Deadline) -> None:
    _this_thread.deadline = deadline


def check_stop() -> None:
    """Check the deadline of the job that this thread works for, if any. Work calls this often."""
    if deadline := getattr(_this_thread, "deadline", None):
        deadline.check()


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
    rest = iter(items)
    if executor is None and workers <= 1:
        yield from map(work, rest)
        return
    with processes(workers) if executor is None else nullcontext(executor) as pool:
        yield from Workers(pool, workers).share_out(
            partial(_on_only_item, work), lambda _: list(islice(rest, 1)), in_order=False
        )


def _on_only_item(work: Callable[[_Item], _Result], chunk: list[_Item]) -> _Result:
    return work(*chunk)


def _timed(work: Callable[[_Chunk], _Result], chunk: _Chunk) -> tuple[_Result, float]:
    started = perf_counter()
    return work(chunk), perf_counter() - started
