"""Threads that fill one array between them, for work too short to go through an executor."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf
from threading import Lock
from time import perf_counter
from typing import TypeVar

from whistsolver.search.deadline import Deadline
from whistsolver.search.threads import together

# Short enough for Ctrl-C to feel prompt, and long enough for Python's share not to matter.
LONGEST_CHUNK_SECONDS = 0.03
_FIRST_CHUNK = 8

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class ThreadTeam:
    """The calling thread is one of the `threads`. A failure in any expires their `deadline`."""

    def __init__(self, threads: int, on_check: Callable[[], object] | None = None) -> None:
        self.threads, self.deadline = threads, Deadline(on_check=on_check)

    def run(self, work: Callable[[], None], most_threads: int) -> None:
        together([work] * max(1, min(self.threads, most_threads)), self.deadline.expire)

    def map(self, work: Callable[[_Item], _Result], items: Sequence[_Item]) -> list[_Result]:
        """For a few long pieces of work."""
        chunks, results = Chunks(len(items)), dict[int, _Result]()

        def work_on() -> None:
            while part := chunks.take(1):
                self.deadline.check()
                results[part.start] = work(items[part.start])

        self.run(work_on, len(items))
        return [results[number] for number in range(len(items))]

    def fill(self, work: Callable[[slice], None], total: int, end: float = inf) -> int:
        """Work through `total` items until the clock `end`. Return how many, at least one."""
        chunks = Chunks(total)

        def work_on() -> None:
            size = _FIRST_CHUNK
            while part := chunks.take(size):
                self.deadline.check()
                started = perf_counter()
                work(slice(part.start, part.stop))
                now = perf_counter()
                seconds = min(LONGEST_CHUNK_SECONDS, end - now)
                size = min(int(seconds * size / max(now - started, 1e-6)) + 1, 8 * size)
                if size < _FIRST_CHUNK and end - now < LONGEST_CHUNK_SECONDS:
                    return

        self.run(work_on, total // (8 * _FIRST_CHUNK))
        return chunks.taken


class Chunks:
    """Hands out the numbers from 0 up, so that those taken are always the first ones."""

    def __init__(self, total: int) -> None:
        self.taken = 0
        self._total = total
        self._lock = Lock()

    def take(self, size: int) -> range:
        with self._lock:
            start, self.taken = self.taken, min(self.taken + max(size, 1), self._total)
            return range(start, self.taken)
