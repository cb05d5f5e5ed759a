"""A list with a deal to a line, where any other line is a fault and not a title."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable, Iterator
from math import inf
from typing import NamedTuple

from whistsolver.analysis.formats.board import FormatError
from whistsolver.language import phrase
from whistsolver.notation.blocks import Block
from whistsolver.notation.captions import is_caption
from whistsolver.notation.cutting import find_deals
from whistsolver.notation.recognising import PLAIN_STRING, is_deal_string

from .cells import (
    DELIMITERS,
    ERROR_VALUE,
    HANDS_WITHOUT_SEAT,
    captions_in,
    cells_in,
    deal_string_in,
    is_comment,
    is_only_a_deal,
)
from .columns import meaning_of

_MOST_STRAYS_IN_A_ROW = 100_000
_LONGEST_ROW = 5000
_MEANT_AS_DEAL = re.compile(r"""(?:^|[,;\t])[\s"]*[NESW]:\S|^"?\d+"?[,;\t]""")


class Stray(NamedTuple):
    line: int
    text: str
    is_surely_fault: bool


def with_strays(lines: Iterable[tuple[int, str]]) -> Iterator[Block | Stray]:
    """The deals, and the other lines between deal strings. What comes first may be a title."""
    unclaimed: deque[Stray] = deque()
    is_under_heading = False

    def watched() -> Iterator[tuple[int, str]]:
        nonlocal is_under_heading
        for line, text in lines:
            if len(unclaimed) > _MOST_STRAYS_IN_A_ROW:
                raise FormatError.at(
                    line,
                    phrase("{count:,} lines in a row hold no deal.", count=_MOST_STRAYS_IN_A_ROW),
                )
            deal = _deal_in(text)
            if line == 1 and meaning_of(text) == "deal":
                is_under_heading = True
                continue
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
        is_in_list = after_string or (is_first and is_under_heading)
        yield from strays(block.line, are_faults=is_in_list and is_string)
        if unclaimed and unclaimed[0].line == block.line:
            unclaimed.popleft()
        yield block
        is_first, after_string = False, is_string
    yield from strays(inf, are_faults=after_string)


def _deal_in(text: str) -> str | None:
    """The deal of a row, where other cells would hide it. Any other line comes back as it is.

    None is for a line that is surely a fault, such as hands that would run into the next.
    """
    if len(text) > _LONGEST_ROW or re.fullmatch(PLAIN_STRING, text):
        return text
    if is_comment(text):
        return "" if text.count(".") >= 9 else text
    for delimiter in filter(text.__contains__, DELIMITERS):
        cells = cells_in(text, delimiter)
        deals = list(filter(is_deal_string, cells))
        if len(deals) > 1 or any(map(HANDS_WITHOUT_SEAT.fullmatch, cells)):
            return None
        if deals and is_only_a_deal(deals[0]):
            return " ".join([*captions_in(cells), deal_string_in(cells, deals[0])])
    return None if HANDS_WITHOUT_SEAT.fullmatch(text) or ERROR_VALUE.match(text) else text
