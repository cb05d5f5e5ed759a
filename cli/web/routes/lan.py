"""The route that gives the page on the server's own computer the link for a phone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fastapi import APIRouter, Request
from pydantic import BaseModel

from whistsolver.cli.web.safety import is_from_this_computer

if TYPE_CHECKING:
    from whistsolver.cli.web.lan import Lan


class LanAnswer(BaseModel):
    """`qr` is the code of `link`, with its margin: a string for each row, with 1 for dark."""

    on: bool
    link: str | None = None
    other_links: list[str] = []
    qr: list[str] | None = None


def router(lan: Lan | None) -> APIRouter:
    routes = APIRouter(prefix="/api")

    @routes.get("/lan")
    def link_for_a_phone(request: Request) -> LanAnswer:
        """Whether other machines can reach the server. Only 127.0.0.1 is given the link."""
        if not (lan and is_from_this_computer(request) and (links := lan.links())):
            return LanAnswer(on=bool(lan))
        rows = lan.qr_code(links[0]).matrix_iter()
        qr = ["".join(map(str, row)) for row in rows]
        return LanAnswer(on=True, link=links[0], other_links=links[1:], qr=qr)

    return routes
