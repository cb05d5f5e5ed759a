"""Links to Bridge Base's handviewer, which hold the whole board. Nothing is ever fetched."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote_plus

from whistsolver.analysis.formats.board import Board, FormatError
from whistsolver.analysis.formats.lines import Line
from whistsolver.language import phrase

from .boards import SEATS, lin_board
from .pairs import LinPair, read_pairs, split_into_boards

LINK = re.compile(r"(?:handviewer(?:\.html?)?\?|[?&](?=lin=)|https?://)", re.I)
_PARAMETER = re.compile(r"(?:\?|&(?:amp;)?)(\w+)=")
_COMMENT = re.compile(r"\{[^{}]*\}")
_EXPLANATION = re.compile(r"\(([^()]*)\)")
_LIN_KEYS = {"b": "ah", "v": "sv", "c": "mc"}


def read_links(lines: Iterable[Line]) -> Iterator[Board]:
    """The boards of every line that has a link. Other lines are taken for prose."""
    place = 0
    for number, text in lines:
        if not LINK.search(text):
            continue
        boards = list(split_into_boards(_pairs(number, _parameters(text))))
        for pairs in boards:
            place += 1
            yield lin_board(pairs, place)
        if not boards:
            place += 1
            cause = phrase(
                "this link holds no cards, and links are never fetched. "
                "Open it, and copy the long handviewer link or save the LIN file."
            )
            yield Board(number=str(place), line=number, error=FormatError.at(number, cause))


def _parameters(text: str) -> dict[str, str]:
    _, *fields = _PARAMETER.split(text.strip().rstrip("\"'>"))
    pairs = zip(fields[::2], fields[1::2], strict=True)
    return {name.lower(): unquote_plus(value) for name, value in pairs}


def _pairs(line: int, parameters: dict[str, str]) -> Iterator[LinPair]:
    """The link as LIN."""
    if "lin" in parameters:
        yield from read_pairs([Line(line, parameters["lin"])])
        return
    letters = [str(seat).lower() for seat in SEATS]
    if not parameters.keys() & letters:
        return
    # The handviewer lets North deal unless told otherwise.
    dealer = parameters.get("d", "").lower()[:1] or "n"
    digit = letters.index(dealer) + 1 if dealer in letters else 0
    yield LinPair(
        line, "pn", ",".join(parameters.get(f"{n}n", "").replace(",", " ") for n in letters)
    )
    yield LinPair(line, "md", f"{digit}" + ",".join(parameters.get(n, "") for n in letters))
    for name, key in _LIN_KEYS.items():
        if name in parameters:
            yield LinPair(line, key, parameters[name])
    for place, part in enumerate(_EXPLANATION.split(_COMMENT.sub("", parameters.get("a", "")))):
        yield LinPair(line, "an" if place % 2 else "mb", part.strip())
    yield LinPair(line, "pc", _COMMENT.sub("", parameters.get("p", "")))
