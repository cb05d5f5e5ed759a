"""The language in which a request is answered."""

from __future__ import annotations

from fastapi import Request

from whistsolver.language import ENGLISH, Reader


def reader_of(request: Request) -> Reader:
    """The page asks for Swedish by a header of its own: a browser sends Accept-Language unasked."""
    return Reader("sv") if request.headers.get("whist-language") == "sv" else ENGLISH
