"""A list with a deal to a line, where any other line is a fault and not a title."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable, Iterator
from math import inf
from typing import NamedTuple

from whistsolver import Seat
from whistsolver.analysis.formats.board import FormatError
from whistsolver.language import phrase
from whistsolver.language.vocabulary import SEATS
from whistsolver.notation.blocks import DOTTED_HAND, Block, find_deals, is_caption

_MOST_STRAYS_IN_A_ROW = 100_000
_LONGEST_ROW = 5000
_DEAL_CELL = re.compile(rf" *[NESW]: ?{DOTTED_HAND}", re.I)
_JSON_DEAL = re.compile(r'"([NESW]:[^"]*)"')
_HAND = r"(?:[\w-]{0,14}\.){3}[\w-]{0,14}"
_HANDS_WITHOUT_SEAT = re.compile(rf" *{_HAND}(?: +{_HAND}){{3}} *")
_MEANT_AS_DEAL = re.compile(r"""(?:^|[,;\t])[\s"]*[NESW]:\S|^"?\d+"?[,;\t]|^\{"index": """)


class Stray(NamedTuple):
    line: int
    text: str
    is_surely_fault: bool


def with_strays(lines: Iterable[tuple[int, str]]) -> Iterator[Block | Stray]:
    """The deals, and the other lines between deal strings. What comes first may be a title."""
    unclaimed: deque[Stray] = deque()
    table = _Table()

    def watched() -> Iterator[tuple[int, str]]:
        for line, text in lines:
            if len(unclaimed) > _MOST_STRAYS_IN_A_ROW:
                raise FormatError.at(
                    line,
                    phrase("{count:,} lines in a row hold no deal.", count=_MOST_STRAYS_IN_A_ROW),
                )
            deal = table.deal_in(text)
            if text.strip():
                unclaimed.append(Stray(line, text[:200], deal is None))
            yield line, deal or ""

    def strays(before: float, *, are_faults: bool) -> Iterator[Stray]:
        while unclaimed and unclaimed[0].line < before:
            stray = unclaimed.popleft()
            is_fault = are_faults or (is_first and _MEANT_AS_DEAL.search(stray.text))
            if stray.is_surely_fault or (is_fault and not is_caption(stray.text)):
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


class _Table:
    """Takes the deal out of a row of CSV or JSON Lines, where other cells would hide it."""

    def __init__(self) -> None:
        self._seat_columns: list[int] = []

    def deal_in(self, text: str) -> str | None:
        """Any other line comes back as it is. None is for hands that would run into the next."""
        if len(text) > _LONGEST_ROW:
            return text
        if text.startswith("{") and len(found := _JSON_DEAL.findall(text)) == 1:
            return str(found[0])
        if re.match(r" *#(?!\d)", text) and text.count(".") >= 9:
            return ""
        cells = [cell.strip(' "') for cell in re.split(r"[,;\t]", text)]
        deals = [cell for cell in cells if _DEAL_CELL.match(cell) and cell.count(".") >= 6]
        if len(deals) > 1:
            return None
        if deals:
            return self._with_captions(deals[0], cells) if len(cells) > 1 else text
        return self._by_seat(cells if len(cells) > 1 else text.split(), text)

    @staticmethod
    def _with_captions(deal: str, cells: list[str]) -> str:
        if deal.count(".") < 12:
            # Commas may also part the hands of one deal.
            deal = " ".join([deal, *(cell for cell in cells if re.fullmatch(_HAND, cell))])
        captions = (c for c in cells if c[:1].isalpha() and c not in deal and is_caption(c))
        return " ".join([*captions, deal])

    def _by_seat(self, cells: list[str], text: str) -> str | None:
        """A header may name a column for each seat."""
        seats = {
            SEATS[name]: at for at, cell in enumerate(cells) if (name := cell.upper()) in SEATS
        }
        if len(seats) == len(Seat):
            self._seat_columns = [seats[seat.value] for seat in Seat]
            return text
        hands = [cells[at] for at in self._seat_columns if at < len(cells)]
        if sum(bool(re.fullmatch(_HAND, hand)) for hand in hands) >= 3:
            return "N:" + " ".join(hands)
        return None if any(map(_HANDS_WITHOUT_SEAT.fullmatch, [text, *cells])) else text
