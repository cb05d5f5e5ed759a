"""Threads that share out one piece of work, and that all stop when one of them is stopped."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from threading import Event, Lock, Thread
from time import perf_counter

# Short enough for Ctrl-C to feel prompt, and long enough for Python's share not to matter.
LONGEST_CHUNK_SECONDS = 0.03
_FIRST_CHUNK = 8


class _Dismissed(Exception):
    """Another thread has failed."""


class ThreadTeam:
    """`on_check` is called often, from any thread. What it raises ends the work."""

    def __init__(self, threads: int, on_check: Callable[[], object] | None = None) -> None:
        self.threads = threads
        self._on_check = on_check
        self._failure: BaseException | None = None

    def check(self) -> None:
        if self._failure is not None:
            raise _Dismissed
        if self._on_check:
            self._on_check()

    def run(self, work: Callable[[], None], most_threads: int) -> None:
        """Call `work` on each thread, this one included."""

        def guarded(finished: Event) -> None:
            try:
                work()
            except BaseException as error:
                self._failure = self._failure or error
            finished.set()

        own, *others = (Event() for _ in range(max(1, min(self.threads, most_threads))))
        try:
            for event in others:
                Thread(target=guarded, args=(event,), daemon=True).start()
            guarded(own)
            for event in others:
                # A wait without a timeout cannot be interrupted on Windows.
                while not event.wait(0.1):
                    pass
        except BaseException as error:
            self._failure = self._failure or error
        if self._failure is not None:
            raise self._failure

    def in_chunks(self, work: Callable[[slice], None], total: int, end: float = inf) -> int:
        """Work through `total` items until the clock `end`. Return how many, at least one."""
        queue = Chunks(total)

        def work_on() -> None:
            size = _FIRST_CHUNK
            while (part := queue.take(size)) is not None:
                self.check()
                started = perf_counter()
                work(part)
                now = perf_counter()
                seconds = min(LONGEST_CHUNK_SECONDS, end - now)
                size = min(int(seconds * size / max(now - started, 1e-6)) + 1, 8 * size)
                if size < _FIRST_CHUNK and end - now < LONGEST_CHUNK_SECONDS:
                    return

        self.run(work_on, total // (8 * _FIRST_CHUNK))
        return queue.taken


class Chunks:
    """Hands out the items from 0 up, so that those taken are always the first ones."""

    def __init__(self, total: int) -> None:
        self.taken = 0
        self._total = total
        self._lock = Lock()

    def take(self, size: int) -> slice | None:
        with self._lock:
            start, self.taken = self.taken, min(self.taken + max(size, 1), self._total)
            return slice(start, self.taken) if start < self.taken else None
