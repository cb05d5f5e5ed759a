"""The route that gives the page on the server's own computer the link for a phone."""

from __future__ import annotations

from msgspec import Struct

from whistsolver.cli.web.asking import Asker


class LanAnswer(Struct):
    """`qr` is the code of `link`, with its margin: a string for each row, with 1 for dark."""

    on: bool
    link: str | None = None
    other_links: list[str] = []
    qr: list[str] | None = None


def link_for_a_phone(asker: Asker) -> LanAnswer:
    """Whether other machines can reach the server. Only 127.0.0.1 is given the link."""
    lan = asker.lan
    if not (lan and asker.is_local and (links := lan.links())):
        return LanAnswer(on=bool(lan))
    rows = lan.qr_code(links[0]).matrix_iter()
    qr = ["".join(map(str, row)) for row in rows]
    return LanAnswer(on=True, link=links[0], other_links=links[1:], qr=qr)
