"""The searches of a server: how many run at once, for how long, and in how much memory."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable
from contextlib import suppress
from threading import Thread
from typing import Any, TypeVar

from starlette.requests import Request

from whistsolver import WhistError
from whistsolver.language import phrase
from whistsolver.search.deadline import Deadline
from whistsolver.search.limits import DEFAULT_MEMORY_MB, thread_count

from .asking import Slot
from .replies import Refusal

T = TypeVar("T")

# Long enough for a search that was just cancelled to make way.
WAIT_SECONDS = 2.0
_FEWEST_MB_A_SLOT = 4


def _busy() -> Refusal:
    message = phrase("The server is busy with other searches. Try again in a moment.")
    return Refusal(503, message, busy=True)


class Searches:
    """Runs work on threads of its own, so that the routes without a search never wait for it."""

    def __init__(
        self,
        count: int = 2,
        *,
        memory_mb: int = DEFAULT_MEMORY_MB,
        timeout: float = 60,
        threads: int | None = None,
        wait: float = WAIT_SECONDS,
    ) -> None:
        share, threads = memory_mb // count, thread_count(threads)
        if share < _FEWEST_MB_A_SLOT:
            raise WhistError(
                phrase(
                    "Each search needs {size} MB. Give more --memory or fewer --searches.",
                    size=_FEWEST_MB_A_SLOT,
                )
            )
        self._wait = wait
        self._slots = [Slot.within(share, threads, timeout) for _ in range(count)]
        self._idle = list(self._slots)  # the one that has rested longest comes first
        self._vacancies = asyncio.Semaphore(count)
        self._closed = False

    async def run(self, request: Request, work: Callable[[Slot], T], topic: Hashable = None) -> T:
        """Do `work` in a free slot, or refuse as busy. The request's body must have been read.

        Work on the same `topic` goes to the same slot if it can, where the proofs still are.
        """
        return await (await self.start(request, work, topic))

    async def start(
        self, request: Request, work: Callable[[Slot], T], topic: Hashable = None
    ) -> asyncio.Future[T]:
        """As `run`, but return as soon as the work has its slot."""
        loop, slot = asyncio.get_running_loop(), await self._take(topic)
        deadline = slot.deadline = Deadline(0 if self._closed else slot.timeout)
        outcome: asyncio.Future[T] = loop.create_future()
        watcher = loop.create_task(_expire_on_disconnect(request, deadline))
        outcome.add_done_callback(lambda _: deadline.expire())

        def finish(report: Callable[[Any], None], what: object) -> None:
            # Only now, and not when the client leaves, is the slot's memory free for another.
            watcher.cancel()
            self._release(slot)
            if not outcome.done():
                report(what)

        def perform() -> None:
            ending: tuple[Callable[[Any], None], object]
            try:
                ending = (outcome.set_result, work(slot))
            except BaseException as error:
                ending = (outcome.set_exception, error)
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(finish, *ending)

        try:
            Thread(target=perform, daemon=True).start()
        except RuntimeError:
            finish(outcome.set_exception, _busy())
        return outcome

    def close(self) -> None:
        """Stop every search, and any that is waiting."""
        self._closed = True
        for slot in self._slots:
            slot.deadline.expire()

    async def _take(self, topic: Hashable) -> Slot:
        try:
            await asyncio.wait_for(self._vacancies.acquire(), self._wait)
        except asyncio.TimeoutError:
            raise _busy() from None
        slot = min(self._idle, key=lambda slot: slot.topic != topic)
        self._idle.remove(slot)
        if topic is not None:
            slot.topic = topic
        return slot

    def _release(self, slot: Slot) -> None:
        self._idle.append(slot)
        self._vacancies.release()


async def _expire_on_disconnect(request: Request, deadline: Deadline) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    deadline.expire()
