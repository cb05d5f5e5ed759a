"""Every refusal as JSON of one shape: {"error": message}.

Where that is worded for programmers, `plain` has what to tell a player.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from whistsolver import SearchTimeout, WhistError
from whistsolver.language import Message, phrase

from .language import reader_of
from .searches import Busy

_HTTP_ERRORS = {
    400: phrase("There was an error parsing the body"),
    404: phrase("Not Found"),
    405: phrase("Method Not Allowed"),
}


def refusal(
    request: Request,
    status: int,
    message: object,
    headers: Mapping[str, str] | None = None,
    **more: object,
) -> Response:
    # Escaped to ASCII, since a message may quote input that UTF-8 cannot hold.
    body = json.dumps({"error": reader_of(request).write(message), **more})
    return Response(body, status, headers, media_type="application/json")


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(WhistError)
    async def bad_input(request: Request, error: WhistError) -> Response:
        return refusal(request, 400, error)

    @app.exception_handler(RequestValidationError)
    async def bad_shape(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"][1:]))
        if first["type"] == "json_invalid" or not field:
            message = phrase("The body must be a JSON object, sent as application/json.")
            return refusal(request, 422, message)
        reader = reader_of(request)
        cause = reader.write(_fault(first)) if reader.swedish else first["msg"]
        plain = phrase(
            "Something in the link or the form cannot be used. {cause}.", cause=_fault(first)
        )
        return refusal(request, 422, f"{field}: {cause}.", plain=reader.write(plain))

    @app.exception_handler(HTTPException)
    async def bad_request(request: Request, error: HTTPException) -> Response:
        message = _HTTP_ERRORS.get(error.status_code, error.detail)
        plain = reader_of(request).say(
            "The server does not understand what the page asks. Check the link, or reload the page."
        )
        return refusal(request, error.status_code, message, error.headers, plain=plain)

    @app.exception_handler(Busy)
    async def busy(request: Request, error: Busy) -> Response:
        message = phrase("The server is busy with other searches. Try again in a moment.")
        return refusal(request, 503, message, {"Retry-After": "2"}, busy=True)

    @app.exception_handler(SearchTimeout)
    async def out_of_time(request: Request, error: SearchTimeout) -> Response:
        message = phrase("The search was stopped at the server's time limit.")
        return refusal(request, 503, message, stopped=True)


def _fault(error: Mapping[str, Any]) -> Message:
    """What is wrong with a field, from pydantic's code for it, since its words are English."""
    limit = next(iter(error.get("ctx", {}).values()), None)
    return {
        "missing": phrase("A value is needed"),
        "greater_than": phrase("The value must be above {limit}", limit=limit),
        "greater_than_equal": phrase("The value must be at least {limit}", limit=limit),
        "less_than_equal": phrase("The value must be at most {limit}", limit=limit),
        "string_too_long": phrase("The text may have at most {limit} characters", limit=limit),
        "too_long": phrase("The list is too long"),
    }.get(error["type"], phrase("The value is of the wrong kind"))
