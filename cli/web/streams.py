"""A search whose findings are sent as they come, one JSON document a line."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import StreamingResponse

from whistsolver import WhistError

from .language import reader_of
from .searches import Searches, Slot

Tell = Callable[[BaseModel], None]


class EventStream(StreamingResponse):
    media_type = "application/x-ndjson"


class ErrorEvent(BaseModel):
    """The search failed after the status had been sent."""

    event: Literal["error"] = "error"
    error: str


class StoppedEvent(BaseModel):
    """The time ran out."""

    event: Literal["stopped"] = "stopped"


async def stream(
    searches: Searches, request: Request, work: Callable[[Slot, Tell], None], topic: Hashable
) -> EventStream:
    """Send what `work` tells, from any thread. Busy is raised before anything is sent."""
    loop = asyncio.get_running_loop()
    events: asyncio.Queue[BaseModel | None] = asyncio.Queue()

    def tell(event: BaseModel) -> None:
        with suppress(RuntimeError):  # the server has stopped
            loop.call_soon_threadsafe(events.put_nowait, event)

    def perform(slot: Slot) -> None:
        try:
            work(slot, tell)
        except WhistError as error:
            tell(ErrorEvent(error=reader_of(request).write(error)))

    outcome = await searches.start(request, perform, topic)
    outcome.add_done_callback(lambda _: events.put_nowait(None))

    async def lines() -> AsyncIterator[str]:
        while event := await events.get():
            yield event.model_dump_json() + "\n"
        outcome.result()

    return EventStream(lines())
