"""Sharing a stream of work among workers, a chunk at a time, and getting it back in order."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Sized
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial
from time import perf_counter
from typing import TypeVar

from .workers import Workers

_Chunk = TypeVar("_Chunk", bound=Sized)
_Result = TypeVar("_Result")

LARGEST_CHUNK = 2000
# One to work on, and one waiting, so that a worker never waits for us.
_IN_FLIGHT_PER_WORKER = 2
# Finished chunks wait behind a slow one. This bounds the memory, and the work that a kill loses.
_HELD_PER_WORKER = 64


def in_chunks(
    work: Callable[[_Chunk], _Result],
    take: Callable[[int], _Chunk],
    workers: Workers,
    check: Callable[[], object] = lambda: None,
) -> Generator[_Result, None, None]:
    """The result of each chunk, in order. `take(size)` gives the next, and at last an empty one.

    `check` is called several times a second, and what it raises ends the work.
    Sizes follow the clock, so `work` must give each item a result that does not depend on them.
    """
    queue: deque[Future[tuple[_Result, float]]] = deque()
    running: dict[Future[tuple[_Result, float]], int] = {}
    items, seconds, is_all_taken = 0.0, 1e-9, False
    while queue or not is_all_taken:
        check()
        while (
            not is_all_taken
            and len(running) < _IN_FLIGHT_PER_WORKER * workers.count
            and len(queue) < _HELD_PER_WORKER * workers.count
        ):
            # A few easy items say little about the rest, so sizes grow slowly.
            size = min(workers.chunk_seconds * items / seconds, items / 2, LARGEST_CHUNK)
            chunk = take(max(int(size), 1))
            if len(chunk):
                queue.append(workers.executor.submit(partial(_timed, work), chunk))
                running[queue[-1]] = len(chunk)
            is_all_taken = not len(chunk)
        # A wait without a timeout cannot be interrupted on Windows.
        for future in wait(running, 0.2, FIRST_COMPLETED).done:
            items = 0.95 * items + running.pop(future)
            seconds = 0.95 * seconds + future.result()[1]
        while queue and queue[0] not in running:
            yield queue.popleft().result()[0]


def counting_to(total: int) -> Callable[[int], range]:
    """A `take` for the numbers from 0 up."""
    taken = 0

    def take(size: int) -> range:
        nonlocal taken
        start, taken = taken, min(taken + size, total)
        return range(start, taken)

    return take


def _timed(work: Callable[[_Chunk], _Result], chunk: _Chunk) -> tuple[_Result, float]:
    started = perf_counter()
    return work(chunk), perf_counter() - started
