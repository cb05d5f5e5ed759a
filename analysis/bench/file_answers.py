"""The answers that a file gives beside its deals. They are only ever compared with ours."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from whistsolver import Mode, Position, Seat, Tricks
from whistsolver.analysis.formats import Board
from whistsolver.deal import is_whole
from whistsolver.play_rules import PARTNERSHIPS

# The declarer's tricks, for the letters of each declarer and strain.
_Table = dict[tuple[str, str], int]

_STRAINS = ("NT", "S", "H", "D", "C")
_LOWEST_CONTRACT = 7


class Answer(NamedTuple):
    """`is_filler` says that the table has one and the same number wherever no contract makes.

    Two common generators of hand records write 1 or 6 there, whatever the tricks are.
    """

    tag: str
    tricks: Tricks
    is_filler: bool = False

    def stands_in_for(self, found: Tricks, position: Position) -> bool:
        return self.is_filler and found.of(position.leader.right.side) < _LOWEST_CONTRACT


def answers_in(board: Board, position: Position) -> Iterator[Answer]:
    """Those for the position's leader and trumps. A tag that cannot be read gives none."""
    if position.mode is not Mode.SPEL or position.rules != PARTNERSHIPS:
        return

    def taken_by(seat: Seat, count: int) -> Tricks:
        rest = position.tricks_left - count
        return Tricks(count, rest) if seat.side is Seat.NORTH.side else Tricks(rest, count)

    # A count, and then that many suits, ranks, equal ranks and tricks for the leader's side.
    count, *cards = _numbers(board.tags.get("DdsFut", "")) or [0]
    is_asked = (position.leader, position.trump) == (board.leader, board.trump)
    if is_asked and cards and len(cards) == 4 * count:
        yield Answer("DdsFut", taken_by(position.leader, max(cards[-count:])))
    if not is_whole(position.deal):
        return
    declarer = position.leader.right
    for tag, table, may_have_fillers in _tables(board):
        tricks = table.get((str(declarer), str(position.trump or "NT")))
        if tricks is not None:
            low = {each for each in table.values() if each < _LOWEST_CONTRACT}
            yield Answer(tag, taken_by(declarer, tricks), may_have_fillers and low == {tricks})


def _tables(board: Board) -> Iterator[tuple[str, _Table, bool]]:
    if len(numbers := _numbers(board.tags.get("DdsTable", ""))) == 20:
        cells = ((seat, strain) for strain in (*"SHDC", "NT") for seat in "NESW")
        yield "DdsTable", dict(zip(cells, numbers, strict=True)), False
    # North-South's tricks, with South, East, North and West on lead.
    gib = _digits(board, "GibResults", [(seat, strain) for strain in _STRAINS for seat in "ENWS"])
    yield "GibResults", {cell: n if cell[0] in "NS" else 13 - n for cell, n in gib.items()}, False
    tag = "DoubleDummyTricks"
    yield tag, _digits(board, tag, list(product("NSEW", _STRAINS))), True
    tag = "OptimumResultTable"
    yield tag, dict(_rows(board, tag)), True


def _numbers(text: str) -> list[int]:
    words = text.split()
    return list(map(int, words)) if all(re.fullmatch("[0-9]{1,5}", w) for w in words) else []


def _digits(board: Board, tag: str, cells: list[tuple[str, str]]) -> _Table:
    """A hexadecimal digit for each cell. Any other mark is a result that is not known."""
    text = board.tags.get(tag, "").lower()
    pairs = zip(cells, text, strict=True) if len(text) == len(cells) else ()
    return {cell: int(digit, 16) for cell, digit in pairs if digit in "0123456789abcd"}


def _rows(board: Board, tag: str) -> Iterator[tuple[tuple[str, str], int]]:
    names = re.findall(r"(?:^|;)\W*(\w+)", board.tags.get(tag, "").lower())
    for row in board.sections[tag].rows if tag in board.sections else ():
        cells = dict(zip(names, row.upper().split(), strict=False))
        for tricks in _numbers(cells.get("result", "")):
            yield (cells.get("declarer", ""), cells.get("denomination", "")), tricks
