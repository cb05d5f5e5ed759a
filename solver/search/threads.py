"""Calls on other threads. The standard executors are slow to import, and delay Python's exit."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread
from typing import Generic, TypeVar

from whistsolver.errors import WhistError
from whistsolver.language import phrase

Result = TypeVar("Result")

# Far enough ahead that one slow call leaves no thread idle.
_CALLS_AHEAD_PER_THREAD = 32


@contextmanager
def starting_thread() -> Iterator[None]:
    try:
        yield
    except RuntimeError:
        raise WhistError(
            phrase("This machine cannot start so many threads. Use fewer, or less memory.")
        ) from None


class Call(Generic[Result]):
    """Work for one thread, whose outcome another can wait for."""

    def __init__(self, work: Callable[[], Result]) -> None:
        self._work = work
        self._failure: BaseException | None = None
        self.finished = Event()

    def start(self) -> Call[Result]:
        with starting_thread():
            Thread(target=self.run, daemon=True).start()
        return self

    def run(self) -> None:
        try:
            self._result = self._work()
        except BaseException as error:
            self._failure = error
        self.finished.set()

    def result(self, check: Callable[[], object] = bool) -> Result:
        # A wait without a timeout cannot be interrupted on Windows.
        while not self.finished.wait(0.1):
            check()
        if self._failure is not None:
            raise self._failure
        return self._result


def together(works: Sequence[Callable[[], object]], stop: Callable[[], None]) -> None:
    """Do the first on this thread, and each of the rest on its own.

    The first failure is raised, after `stop` has made the others end.
    """
    failures: list[BaseException] = []
    others: list[Call[None]] = []

    def guarded(work: Callable[[], object]) -> None:
        try:
            work()
        except BaseException as error:
            failures.append(error)
            stop()

    def lead() -> None:
        for work in works[1:]:
            others.append(Call(partial(guarded, work)).start())
        works[0]()

    def wait() -> None:
        for other in others:
            other.result()

    guarded(lead)
    guarded(wait)
    if failures:
        raise failures[0]


def in_turn(
    works: Iterable[Callable[[], Result]], threads: int, stop: Callable[[], None]
) -> Generator[Result, None, None]:
    """Yield the result of each, in order. `stop` must make those that are running end soon."""
    if threads == 1:
        # A browser can start none.
        yield from (work() for work in works)
        return
    waiting: SimpleQueue[Call[Result] | None] = SimpleQueue()
    calls: deque[Call[Result]] = deque()
    is_over = False

    def serve() -> None:
        while (call := waiting.get()) and not is_over:
            call.run()

    try:
        for _ in range(threads):
            Call(serve).start()
        for work in works:
            calls.append(Call(work))
            waiting.put(calls[-1])
            if len(calls) >= _CALLS_AHEAD_PER_THREAD * threads or calls[0].finished.is_set():
                yield calls.popleft().result()
        while calls:
            yield calls.popleft().result()
    finally:
        is_over = True
        stop()
        for _ in range(threads):
            waiting.put(None)
