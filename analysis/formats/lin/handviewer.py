"""Links that hold the whole board, as Bridge Base's handviewer's do. Nothing is ever fetched."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from urllib.parse import unquote, unquote_plus

from whistsolver.analysis.formats.board import Board, FormatError
from whistsolver.analysis.formats.lines import Line, OnText
from whistsolver.analysis.formats.statements.words import label_meaning, looks_like_label
from whistsolver.analysis.formats.text.typed import read_typed_boards
from whistsolver.errors import quoted
from whistsolver.language import phrase

from .boards import SEATS, lin_board
from .links import has_cards, is_markup, links_in
from .match import with_headings
from .pairs import LinPair, read_pairs

LINK = re.compile(r"(?:URL=)?https?://\S*", re.I)
_CODE = re.compile(r"(</?)(?:script|style)\b", re.I)
_PARAMETER = re.compile(r"[?&](\w+)=")
_COMMENT = re.compile(r"\{[^{}]*\}")
_EXPLANATION = re.compile(r"\(([^()]*)\)")
_LIN_KEYS = {"b": "ah", "c": "mc"}
_SPACE_AS_PLUS = re.compile(r"%2B|[A-Z]\+[A-Z]|Board\+", re.I)
_SAYS = {
    "number": "Board",
    **{
        name: f"{name}:"
        for name in ("dealer", "vulnerable", "trump", "leader", "mode", "contract", "declarer")
    },
}
_LETTERS = {"b": "number", "d": "dealer", "v": "vulnerable"}
_NOT_READ = ("a", "p", "auction", "bids", "play")
_VULNERABLE = {"n": "NS", "e": "EW", "b": "All", "o": "None", "0": "None", "-": "None"}
_NONE_IS_NORTH = phrase(
    "only the first letter of v=none counts, so North-South are vulnerable. For nobody, write v=o."
)


def read_links(lines: Iterable[Line], on_text: OnText) -> Iterator[Board]:
    """The boards of every link. `on_text` is given the other lines, but for a page's code."""
    in_code = False
    for line in lines:
        if marks := _CODE.findall(line.text):
            in_code = marks[-1] == "<"
        if has_cards(line.text):
            title = line.text.partition("=")[0].rpartition(" ")[0]
            if title and not (in_code or "<" in title):
                on_text(Line(line.number, title))
            # A page may give a link both as its address and as its text.
            for link, _ in groupby(links_in(line.text)):
                yield from _boards(line.number, _parameters(link))
        elif LINK.fullmatch(line.text.strip()):
            yield _without_cards(line.number)
        elif not (in_code or is_markup(line.text)):
            on_text(line)


def _boards(line: int, parameters: dict[str, str]) -> list[Board]:
    if hands := _typed_hands(parameters):
        return _typed_boards(line, hands, parameters)
    boards = list(map(lin_board, with_headings(_pairs(line, parameters))))
    if parameters.get("v", "").lower() == "none" and "lin" not in parameters:
        return [replace(board, notes=(*board.notes, _NONE_IS_NORTH)) for board in boards]
    return boards or [_without_cards(line)]


def _without_cards(line: int) -> Board:
    cause = phrase(
        "this link holds no cards, and links are never fetched. "
        "Open it, and copy the long handviewer link or save the LIN file."
    )
    return Board(number="", line=line, error=FormatError.at(line, cause))


def _typed_hands(parameters: dict[str, str]) -> list[str]:
    """The cards of a link that is not the handviewer's, as lines of a typed deal."""
    if "lin" in parameters:
        return []
    for name in ("deal", "pbn", "hands"):
        if ":" in parameters.get(name, ""):
            return [re.sub("[_,]", " ", parameters[name].strip('"'))]
    names = [seat.full_name.lower() for seat in SEATS]
    if not parameters.keys() & names:
        names = [name[0] for name in names]
        if not any(re.search("[.♠]", parameters.get(name, "")) for name in names):
            return []
    given = zip(SEATS, map(parameters.get, names), strict=True)
    return [f"{seat.full_name}: {hand}" for seat, hand in given if hand]


def _typed_boards(line: int, hands: list[str], parameters: dict[str, str]) -> list[Board]:
    """What the other parameters say is read as if it were typed above the hands."""
    given = {name: " ".join(value.split()) for name, value in parameters.items() if value.strip()}
    if "v" in given:
        given["v"] = _VULNERABLE.get(given["v"].lower(), given["v"])
    meanings = {name: _LETTERS.get(name) or label_meaning(name) or "" for name in given}
    said = [f"{_SAYS[each]} {given[name]}" for name, each in meanings.items() if each in _SAYS]
    notes = [
        phrase("the link's {text} is not read.", text=quoted(f"{name}={value}"))
        for name, value in given.items()
        if meanings[name] not in _SAYS
        if meanings[name] or name in _NOT_READ or looks_like_label(name)
    ]
    # What is said goes with the deal by its place, so each line needs a number of its own.
    lines = enumerate([*said, *hands], 1)
    boards = list(read_typed_boards(lines, by_place=False)) or [_without_cards(line)]
    return [
        replace(
            board,
            line=line,
            notes=(*board.notes, *notes),
            error=board.error and type(board.error).at(line, board.error.cause),
        )
        for board in boards
    ]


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
