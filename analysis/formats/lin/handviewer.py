"""Links to Bridge Base's handviewer, which hold the whole board. Nothing is ever fetched."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from urllib.parse import unquote, unquote_plus

from whistsolver.analysis.formats.board import Board, FormatError
from whistsolver.analysis.formats.lines import Line
from whistsolver.language import phrase

from .boards import SEATS, lin_board
from .match import with_headings
from .pairs import LinPair, read_pairs

LINK = re.compile(r"(?:handviewer(?:\.html?)?\?|[?&](?=lin=)|https?://)", re.I)
_PARAMETER = re.compile(r"(?:\?|&(?:amp;)?)(\w+)=")
_COMMENT = re.compile(r"\{[^{}]*\}")
_EXPLANATION = re.compile(r"\(([^()]*)\)")
_LIN_KEYS = {"b": "ah", "c": "mc"}
_SPACE_AS_PLUS = re.compile(r"%2B|[A-Z]\+[A-Z]|Board\+", re.I)
_NONE_IS_NORTH = phrase(
    "only the first letter of v=none counts, so North-South are vulnerable. For nobody, write v=o."
)


def read_links(lines: Iterable[Line]) -> Iterator[Board]:
    """The boards of every line that has a link. Other lines are taken for prose."""
    place = 0
    for number, text in lines:
        if not LINK.search(text):
            continue
        parameters = _parameters(text)
        boards = list(with_headings(_pairs(number, parameters)))
        is_misspelt = parameters.get("v", "").lower() == "none" and "lin" not in parameters
        for pairs in boards:
            place += 1
            board = lin_board(pairs, place)
            yield replace(board, notes=(*board.notes, _NONE_IS_NORTH)) if is_misspelt else board
        if not boards:
            place += 1
            cause = phrase(
                "this link holds no cards, and links are never fetched. "
                "Open it, and copy the long handviewer link or save the LIN file."
            )
            yield Board(number=str(place), line=number, error=FormatError.at(number, cause))


def _parameters(text: str) -> dict[str, str]:
    start = found.start() if (found := _PARAMETER.search(text)) else len(text)
    query = text[start:].strip().rstrip("\"'>")
    # A "#" with a bar after it is part of some LIN that nobody encoded.
    if (fragment := query.find("#", query.rfind("|") + 1)) >= 0:
        query = query[:fragment]
    _, *fields = _PARAMETER.split(query)
    pairs = zip(map(str.lower, fields[::2]), fields[1::2], strict=True)
    return {name: _lin_text(v) if name == "lin" else unquote_plus(v) for name, v in pairs}


def _lin_text(value: str) -> str:
    """A plus is a plus, as in 3NN+1, unless the whole text was encoded with pluses for spaces."""
    is_form = not re.search(r"[| ]|%20", value) and _SPACE_AS_PLUS.search(value)
    return unquote_plus(value) if is_form else unquote(value)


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
    yield LinPair(line, "sv", parameters.get("v", "").strip()[:1])
    for name, key in _LIN_KEYS.items():
        if name in parameters:
            yield LinPair(line, key, parameters[name])
    for place, part in enumerate(_EXPLANATION.split(_COMMENT.sub("", parameters.get("a", "")))):
        yield LinPair(line, "an" if place % 2 else "mb", part.strip())
    yield LinPair(line, "pc", _COMMENT.sub("", parameters.get("p", "")))
