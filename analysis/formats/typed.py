"""Deals as people type them: strings, hands under seat names, and compass diagrams."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from whistsolver import Deal, WhistError

from .board import Board, FormatError


def read_typed_boards(lines: Iterable[tuple[int, str]], lang: str | None = None) -> Iterator[Board]:
    """A board for each deal in the numbered lines."""
    for place, (number, text) in enumerate((line for line in lines if line[1].strip()), 1):
        try:
            yield Board(number=str(place), line=number, deal=Deal.parse(text, lang))
        except WhistError as error:
            yield Board(number=str(place), line=number, error=FormatError.at(number, error))
