"""A lazy, ordered map over threads."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, wait
from queue import SimpleQueue
from threading import Thread
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# Far enough ahead that one slow item leaves no thread idle.
_ITEMS_AHEAD_PER_THREAD = 32


def map_on_threads(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    threads: int,
    stop: Callable[[], None],
) -> Generator[Result, None, None]:
    """Yield each item's result. `stop` must make the calls that are running end soon.

    The threads are daemons, since an executor would finish its queue before Python could exit.
    """
    waiting: SimpleQueue[tuple[Future[Result], Item] | None] = SimpleQueue()
    results: deque[Future[Result]] = deque()

    def work() -> None:
        for future, item in iter(waiting.get, None):
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(function(item))
                except BaseException as error:
                    future.set_exception(error)

    def oldest_result() -> Result:
        # A wait without a timeout cannot be interrupted on Windows.
        while not wait([results[0]], 0.1).done:
            pass
        return results.popleft().result()

    try:
        for _ in range(threads):
            Thread(target=work, daemon=True).start()
        for item in items:
            results.append(Future())
            waiting.put((results[-1], item))
            if len(results) >= _ITEMS_AHEAD_PER_THREAD * threads or results[0].done():
                yield oldest_result()
        while results:
            yield oldest_result()
    finally:
        stop()
        for future in results:
            future.cancel()
        for _ in range(threads):
            waiting.put(None)
