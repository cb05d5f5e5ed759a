"""LIN's commands, each a pair such as pc|SA|, and which of them belong to one board."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from whistsolver.analysis.formats.board import FormatError
from whistsolver.analysis.formats.lines import Line, OnText
from whistsolver.analysis.formats.pbn.games import MAX_GAME_LENGTH
from whistsolver.language import phrase

STARTS_WITH_COMMAND = re.compile(r"\s*(?:ah|an|mb|mc|md|nt|pc|pg|pn|qx|rh|rs|st|sv|vg)\|", re.I)
_PAIR = re.compile(r"(?<!\w)([A-Za-z]{2})\s*\|([^|]*)\|")
_CARRIED_OVER = 1000  # Only chat is longer, and that is not kept.
# A match gives its title, its results and its players once, before the first board.
HEADING = ("vg", "rs", "pn")


class LinPair(NamedTuple):
    line: int
    key: str
    value: str


def read_pairs(lines: Iterable[Line], on_text: OnText = lambda _: None) -> Iterator[LinPair]:
    """A pair may be wrapped over lines, and the last of a line may lack its closing bar.

    `on_text` is given the lines that are no part of any pair.
    """
    rest = Line(0, "")
    for number, text in lines:
        if "|" not in text and "|" not in rest.text:
            on_text(Line(number, text))
        if STARTS_WITH_COMMAND.match(text):
            yield from _pairs_in(rest.number, rest.text + "|")
        else:
            text = rest.text + text
        end = 0
        for found in _PAIR.finditer(text):
            yield LinPair(number, found[1].lower(), found[2].strip())
            end = found.end()
        rest = Line(number, text[end:][-_CARRIED_OVER:])
    yield from _pairs_in(rest.number, rest.text + "|")


def _pairs_in(line: int, text: str) -> Iterator[LinPair]:
    return (LinPair(line, key.lower(), value.strip()) for key, value in _PAIR.findall(text))


def split_into_boards(pairs: Iterable[LinPair]) -> Iterator[list[LinPair]]:
    """A board starts at qx in vugraph, and otherwise shortly before each md."""
    board: list[LinPair] = []
    deal: LinPair | None = None
    length = 0
    for pair in _with_every_deal(pairs):
        if deal and pair.key in ("qx", "md"):
            start = _start_of_next(board, pair.line if pair.line != deal.line else None)
            yield board[:start]
            board, deal, length = board[start:], None, 0
        board.append(pair)
        deal = pair if pair.key == "md" else deal
        length += len(pair.value) + len("xx||")
        if length > MAX_GAME_LENGTH:
            raise FormatError.at(
                board[0].line,
                phrase("a game may have at most {count:,} characters.", count=MAX_GAME_LENGTH),
            )
    if deal:
        yield board


def _with_every_deal(pairs: Iterable[LinPair]) -> Iterator[LinPair]:
    """A room that was played without an md has the other room's deal, or else hidden hands."""
    other: dict[str, LinPair] = {}
    own: dict[str, LinPair] = {}

    def lacking() -> Iterator[LinPair]:
        if "qx" in own and "md" not in own and own.keys() & {"mb", "pc", "mc"}:
            is_same = "qx" in other and other["qx"].value[1:] == own["qx"].value[1:]
            for key in ("md",) if "sv" in own else ("sv", "md"):
                value = other[key].value if is_same and key in other else ""
                yield LinPair(own["qx"].line, key, value)

    for pair in pairs:
        if "qx" in own and pair.key in ("qx", "vg", "rs"):
            yield from lacking()
            other, own = own, {}
        if pair.value or pair.key == "md":
            own[pair.key] = pair
        yield pair
    yield from lacking()


def _start_of_next(pairs: list[LinPair], own_line: int | None) -> int:
    """A heading, and the rest of the next board's own line, come before its deal."""
    start = len(pairs)
    for place in reversed(range(len(pairs))):
        if pairs[place].key in ("md", "mb", "pc", "mc"):
            break
        if pairs[place].key in HEADING or pairs[place].line == own_line:
            start = place
    return start
