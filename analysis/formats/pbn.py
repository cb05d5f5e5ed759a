"""The boards of a PBN file."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from whistsolver import Deal, Seat, WhistError

from .board import Board, FormatError
from .lines import Line
from .pbn_games import Entry, Game, read_games
from .pbn_tokens import Tokenizer

_Value = TypeVar("_Value")
_UNKNOWN = ("", "?", "-")


def read_pbn(lines: Iterable[Line]) -> Iterator[Board]:
    """A board for each game that has a Deal tag."""
    place = 0
    for game in read_games(Tokenizer(lines)):
        if deal := game.find("Deal"):
            place += 1
            yield _board(game, deal, str(place))


def _board(game: Game, deal: Entry, number: str) -> Board:
    try:
        number = _read(game.find("Board"), str) or number
        return Board(
            number=number,
            line=deal.line,
            deal=_read(deal, _parse_deal),
            dealer=_read(game.find("Dealer"), Seat.parse),
        )
    except FormatError as error:
        return Board(number=number, line=deal.line, error=error)


def _read(entry: Entry | None, parse: Callable[[str], _Value]) -> _Value | None:
    if entry is None:
        return None
    if entry.value is None:
        raise FormatError.at(entry.line, f'the tag is malformed. Write [{entry.name} "..."].')
    value = entry.value.strip()
    try:
        return None if value in _UNKNOWN else parse(value)
    except WhistError as error:
        raise FormatError.at(entry.line, error) from None


def _parse_deal(text: str) -> Deal | None:
    hands = text.partition(":")[2].split()
    some_are_hidden = len(hands) == 4 and "-" in hands
    return None if some_are_hidden else Deal.parse(text)
