"""Files with one PBN deal string on each line."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from whistsolver import Deal, WhistError

from .board import Board, FormatError
from .lines import Line


def read_deal_list(lines: Iterable[Line]) -> Iterator[Board]:
    for place, line in enumerate((line for line in lines if line.text.strip()), 1):
        try:
            yield Board(number=str(place), line=line.number, deal=Deal.parse(line.text))
        except WhistError as error:
            yield Board(
                number=str(place), line=line.number, error=FormatError.at(line.number, error)
            )
