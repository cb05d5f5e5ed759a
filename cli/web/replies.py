"""Answers and refusals as bytes. A refusal is JSON of one shape: {"error": message}.

Where that is worded for programmers, `plain` has what to tell a player.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec

from whistsolver import SearchTimeout, WhistError
from whistsolver.errors import Worded
from whistsolver.language import Message, Reader, phrase, phrase_in

JSON, LINES = "application/json", "application/x-ndjson"

_INPUTS = {
    "bids": phrase_in("field", "the bids"),
    "contract": phrase_in("field", "the contract"),
    "declarer": phrase_in("field", "the declarer"),
    "mode": phrase_in("field", "the mode"),
    "trump": phrase_in("field", "trumps"),
}
_STATUSES = {
    400: phrase("There was an error parsing the body"),
    404: phrase("Not Found"),
    405: phrase("Method Not Allowed"),
}


class PageReader(Reader):
    def input_name(self, keyword: str) -> str:
        return self.write(_INPUTS.get(keyword, keyword))


class ApiReply(NamedTuple):
    status: int
    media_type: str
    content: bytes
    headers: Mapping[str, str] = {}


class ErrorModel(msgspec.Struct):
    error: str
    busy: bool = False


class Refusal(Worded, Exception):
    """A failure with its HTTP status. `more` are further keys of its JSON."""

    def __init__(self, status: int, message: object, **more: object) -> None:
        super().__init__(message)
        self.status, self.more = status, more


FAILURES = Refusal, WhistError, SearchTimeout


def reader_for(language: str | None) -> Reader:
    return PageReader("sv" if language == "sv" else "en")


def encoded(answer: object) -> bytes:
    return msgspec.json.encode(answer, enc_hook=_from_numpy)


def _from_numpy(number: Any) -> object:
    return number.item()


def reply_with(answer: object) -> ApiReply:
    return answer if isinstance(answer, ApiReply) else ApiReply(200, JSON, encoded(answer))


def not_json() -> Refusal:
    return Refusal(422, phrase("The body must be a JSON object, sent as application/json."))


def too_large(limit: int) -> Refusal:
    return Refusal(413, phrase("This is too large. The limit is {size:,} kB.", size=limit >> 10))


def not_understood(status: int) -> Refusal:
    plain = phrase(
        "The server does not understand what the page asks. Check the link, or reload the page."
    )
    return Refusal(status, _STATUSES.get(status, _STATUSES[404]), plain=plain)


def refusal_of(error: BaseException, reader: Reader) -> ApiReply:
    """`error` is one of the `FAILURES`."""
    if isinstance(error, SearchTimeout):
        message = phrase("The search was stopped at the server's time limit.")
        error = Refusal(503, message, stopped=True)
    elif not isinstance(error, Refusal):
        error = Refusal(400, error)
    more = {
        key: reader.write(value) if isinstance(value, Message) else msgspec.to_builtins(value)
        for key, value in error.more.items()
    }
    # Escaped to ASCII, since a message may quote input that UTF-8 cannot hold.
    body = json.dumps({"error": reader.write(error), **more}).encode()
    return ApiReply(error.status, JSON, body, {"Retry-After": "2"} if "busy" in more else {})
