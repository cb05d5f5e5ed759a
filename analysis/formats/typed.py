"""Deals as people type them: strings, hands under seat names, and compass diagrams."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable, Iterator
from math import inf
from typing import NamedTuple

from whistsolver import Seat, WhistError
from whistsolver.deal import read_block
from whistsolver.errors import quoted
from whistsolver.notation_blocks import Block, find_deals, is_caption

from .board import Board, FormatError

_MOST_STRAYS_IN_A_ROW = 100_000


class _Stray(NamedTuple):
    line: int
    text: str


def read_typed_boards(
    lines: Iterable[tuple[int, str]], lang: str | None = None, *, as_list: bool = False
) -> Iterator[Board]:
    """A board for each deal in the numbered lines, as a stream."""
    place = 0
    previous, was_string = None, False
    for block in _with_strays(lines) if as_list else find_deals(lines):
        if isinstance(block, _Stray):
            place += 1
            fault = FormatError.at(block.line, f"{quoted(block.text)} is not a deal.")
            yield Board(number=str(place), line=block.line, error=fault)
            continue
        deal = error = None
        try:
            deal = read_block(block, lang)
        except WhistError as cause:
            error = FormatError.at(block.line, cause)
        is_string = len(block.rows) == 1
        if deal and deal == previous and is_string != was_string and block.number is None:
            previous = None  # A string beside its own diagram is one board.
            continue
        place += 1
        previous, was_string = deal, is_string
        yield Board(
            number=block.number or str(place),
            line=block.line,
            deal=deal,
            dealer=None if block.dealer is None else Seat(block.dealer),
            error=error,
        )


def _with_strays(lines: Iterable[tuple[int, str]]) -> Iterator[Block | _Stray]:
    """The deals, and the other lines between deal strings. What comes first may be a title."""
    unclaimed: deque[_Stray] = deque()

    def watched() -> Iterator[tuple[int, str]]:
        for line, text in lines:
            if len(unclaimed) > _MOST_STRAYS_IN_A_ROW:
                raise FormatError.at(
                    line, f"{_MOST_STRAYS_IN_A_ROW:,} lines in a row hold no deal."
                )
            if text.strip():
                unclaimed.append(_Stray(line, text[:200]))
            yield line, text

    def strays(before: float, *, are_faults: bool) -> Iterator[_Stray]:
        while unclaimed and unclaimed[0].line < before:
            stray = unclaimed.popleft()
            starts_as_deal = re.match(r"\s*[NESW]:\S", stray.text)
            if (are_faults or (starts_as_deal and is_first)) and not is_caption(stray.text):
                yield stray

    is_first, after_string = True, False
    for block in find_deals(watched()):
        is_string = len(block.rows) == 1
        yield from strays(block.line, are_faults=after_string and is_string)
        if unclaimed and unclaimed[0].line == block.line:
            unclaimed.popleft()
        yield block
        is_first, after_string = False, is_string
    yield from strays(inf, are_faults=after_string)
