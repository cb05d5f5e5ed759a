"""The HTTP door: the table's questions and the page's files, behind the guard."""

from __future__ import annotations

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from .asking import Asker, Searched, Streamed
from .openapi import description
from .questions import QUESTIONS, ApiQuestion, load_all
from .replies import FAILURES, JSON, LINES, encoded, not_understood, reply_with
from .safety import Guard, is_from_this_computer, reader_of, refusal, response_of
from .searches import Searches

if TYPE_CHECKING:
    from .lan import Lan

STATIC = Path(__file__).with_name("static")
# Windows takes these from its registry, where .js may be text/plain, which no browser will run.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
}


def create_app(
    searches: Searches, folder: Path, host: str = "127.0.0.1", lan: Lan | None = None
) -> Starlette:
    """`folder` is where games are kept, and `host` the name or address that is listened on.

    With `lan`, other machines need its key.
    """
    # Imports that are first made on several threads at once may lock each other out.
    load_all()
    for ending, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    files, described = StaticFiles(directory=STATIC), cache(description)

    async def answer(question: ApiQuestion, request: Request) -> Response:
        asker = Asker(reader_of(request), folder, lan, is_from_this_computer(request))
        sent = request.path_params, request.url.query, await request.body(), _is_json(request)
        try:
            found = await run_in_threadpool(question.ask, asker, *sent)
            if isinstance(found, Streamed):
                return await _stream(searches, request, found)
            if isinstance(found, Searched):
                found = await searches.run(request, found.work, found.topic)
        except FAILURES as error:
            return refusal(request, error)
        return response_of(reply_with(found))

    async def page(request: Request) -> Response:
        return await files.get_response("index.html", request.scope)

    def openapi(request: Request) -> Response:
        return response_of(reply_with(described(version("whistsolver"))))

    return Starlette(
        routes=[
            *(Route(each.path, partial(answer, each), methods=[each.method]) for each in QUESTIONS),
            Route("/", page),
            Route("/openapi.json", openapi),
            Mount("/static", files),
        ],
        middleware=[Middleware(Guard, host=host, lan=lan)],
        exception_handlers={HTTPException: _no_such_route},
    )


def _is_json(request: Request) -> bool:
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    return media_type == JSON or media_type.endswith("+json")


def _no_such_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    response = refusal(request, not_understood(error.status_code))
    response.headers.update(error.headers or {})
    return response


async def _stream(searches: Searches, request: Request, streamed: Streamed[Any]) -> Response:
    """One JSON document a line. A busy server refuses before anything is sent."""
    loop = asyncio.get_running_loop()
    events: asyncio.Queue[object] = asyncio.Queue()

    def tell(event: object) -> None:
        with suppress(RuntimeError):  # the server has stopped
            loop.call_soon_threadsafe(events.put_nowait, event)

    work = partial(streamed.perform, reader=reader_of(request), tell=tell)
    outcome = await searches.start(request, work, streamed.topic)
    outcome.add_done_callback(lambda _: events.put_nowait(None))

    async def lines() -> AsyncIterator[bytes]:
        while event := await events.get():
            yield encoded(event) + b"\n"
        outcome.result()

    return StreamingResponse(lines(), media_type=LINES)
