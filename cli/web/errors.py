"""Every refusal as JSON of one shape: {"error": message}."""

from __future__ import annotations

import json
from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from whistsolver import SearchTimeout, WhistError

from .searches import Busy


def refusal(
    status: int, message: str, headers: Mapping[str, str] | None = None, **more: object
) -> Response:
    # Escaped to ASCII, since a message may quote input that UTF-8 cannot hold.
    body = json.dumps({"error": message, **more})
    return Response(body, status, headers, media_type="application/json")


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(WhistError)
    async def bad_input(_: Request, error: WhistError) -> Response:
        return refusal(400, str(error))

    @app.exception_handler(RequestValidationError)
    async def bad_shape(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"][1:]))
        if first["type"] == "json_invalid" or not field:
            return refusal(422, "The body must be a JSON object, sent as application/json.")
        return refusal(422, f"{field}: {first['msg']}.")

    @app.exception_handler(HTTPException)
    async def bad_request(_: Request, error: HTTPException) -> Response:
        return refusal(error.status_code, str(error.detail), error.headers)

    @app.exception_handler(Busy)
    async def busy(_: Request, error: Busy) -> Response:
        message = "The server is busy with other searches. Try again in a moment."
        return refusal(503, message, {"Retry-After": "2"}, busy=True)

    @app.exception_handler(SearchTimeout)
    async def out_of_time(_: Request, error: SearchTimeout) -> Response:
        return refusal(503, "The search was stopped at the server's time limit.", stopped=True)
