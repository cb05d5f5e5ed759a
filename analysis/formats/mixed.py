"""Deals of another form in a file of records, such as a typed deal after a PBN game."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, groupby
from math import inf
from typing import NamedTuple

from whistsolver.analysis.formats.lin.boards import read_lin
from whistsolver.analysis.formats.lin.handviewer import read_links
from whistsolver.analysis.formats.lin.links import has_cards
from whistsolver.analysis.formats.lin.pairs import STARTS_WITH_COMMAND
from whistsolver.analysis.formats.statements.outside import is_only_statements, with_lines_outside
from whistsolver.analysis.formats.text.typed import read_typed_boards
from whistsolver.language import phrase

from .board import Board, FormatError
from .lines import Line, OnText

MAX_LOOSE_LENGTH = 10_000_000
_MOST_BLANKS_KEPT = 100_000
# A text with fewer holdings than this only speaks of cards, and is no deal with a slip in it.
_FEWEST_HOLDINGS = 7
_HOLDING = (
    r"(?i)(?<=[-.:\dAKQJTX])\.(?=[-\dAKQJTX.])|[♠♥♦♣]|^(?=.*\w)[-\s\dAKQJTX]+$"
    r"|(?<!\S)(?:[SHDC]|sp|hj|ru|kl)[ :]+[-\dAKQJTE]"
)

RecordReader = Callable[[Iterable[Line], OnText], Iterator[Board]]


def with_other_deals(
    read: RecordReader, lines: Iterable[Line], lang: str | None
) -> Iterator[Board]:
    """The boards of `read`, and in their places those of the lines that it has no use for.

    A board without a number gets its place.
    """
    for place, board in enumerate(_without_copies(_in_order(read, lines, lang)), 1):
        yield board if board.number else replace(board, number=str(place))


class _Loose:
    """The lines that a reader has no use for. It reads ahead, so they wait to be taken."""

    def __init__(self) -> None:
        self._lines: deque[Line] = deque()
        self._blanks: deque[int] = deque(maxlen=_MOST_BLANKS_KEPT)
        self._length = 0

    def noting_blanks(self, lines: Iterable[Line]) -> Iterator[Line]:
        for line in lines:
            if not line.text.strip():
                self._blanks.append(line.number)
            yield line

    def keep(self, line: Line) -> None:
        self._lines.append(line)
        self._length += len(line.text) + 1
        if self._length > MAX_LOOSE_LENGTH:
            cause = phrase(
                "the text between two records may have at most {count:,} characters. "
                "Put it in a file of its own.",
                count=MAX_LOOSE_LENGTH,
            )
            raise FormatError.at(self._lines[0].number, cause)

    def take(self, last: float) -> tuple[list[Line], list[int]]:
        """The lines up to the `last`, and the numbers of the empty ones, inside records too."""
        lines, blanks = [], []
        while self._lines and self._lines[0].number <= last:
            lines.append(self._lines.popleft())
            self._length -= len(lines[-1].text) + 1
        while self._blanks and self._blanks[0] <= last:
            blanks.append(self._blanks.popleft())
        return lines, blanks


class _Gap(NamedTuple):
    """What stands between two records: each one's own lines, lines of either, and other deals."""

    upper: list[Line]
    lower: list[Line]
    either: list[Line]
    boards: list[Board]


def _in_order(
    read: RecordReader, lines: Iterable[Line], lang: str | None
) -> Iterator[tuple[Board, bool]]:
    """Each board, and whether it is one of the file's own form."""
    loose = _Loose()
    # A record waits for the next, since the lines below it may be about it.
    waiting: Board | None = None
    above, is_first = _Gap([], [], [], []), True
    try:
        for record in chain(read(loose.noting_blanks(lines), loose.keep), [None]):
            below = _gap(loose, waiting, record, lang)
            if waiting:
                own, near = above.lower + below.upper, above.either + below.either
                if is_first and record is None:
                    own, near = own + near, []
                yield with_lines_outside(waiting, own, near, lang), True
                is_first = False
            waiting, above = record, below
            yield from ((other, False) for other in below.boards)
    except FormatError:
        if waiting:
            yield with_lines_outside(waiting, above.lower, above.either, lang), True
        raise


def _gap(loose: _Loose, upper: Board | None, lower: Board | None, lang: str | None) -> _Gap:
    """A record owns the lines that no empty line parts from it, unless they go with a deal."""
    last = lower.line if lower else inf
    lines, blanks = loose.take(last)
    if not any(line.text.strip() for line in lines):
        return _Gap([], [], [], [])
    end: float  # Of the upper record's paragraph.
    start: float  # Of the lower one's.
    if blanks:
        end, start = blanks[0] if upper else 0, blanks[-1] if lower else inf
    elif lower:
        end, start = 0, last - 1 if upper else 0
    else:
        end = start = inf
    top = [line for line in lines if line.number < end]
    bottom = [line for line in lines if line.number > start]
    boards = list(_others(lines, lang))
    if boards:
        top, bottom = (side if is_only_statements(side) else [] for side in (top, bottom))
    rest = lines[len(top) : len(lines) - len(bottom)]
    if not boards:
        return _Gap(top, bottom, rest, [])
    return _Gap(top, bottom, [], list(_others(rest, lang)) if top or bottom else boards)


def _others(lines: list[Line], lang: str | None) -> Iterator[Board]:
    for form, group in groupby(lines, _form_of):
        run = list(group)
        found = form(run, lambda _: None) if form else _typed(run, lang)
        yield from (board for board in found if board.deal or board.error)


def _form_of(line: Line) -> RecordReader | None:
    if STARTS_WITH_COMMAND.match(line.text):
        return read_lin
    return read_links if has_cards(line.text) else None


def _typed(lines: list[Line], lang: str | None) -> Iterator[Board]:
    holdings = sum(len(re.findall(_HOLDING, line.text)) for line in lines)
    boards = read_typed_boards(lines, lang, by_place=False)
    return (board for board in boards if board.deal or holdings >= _FEWEST_HOLDINGS)


def _without_copies(boards: Iterable[tuple[Board, bool]]) -> Iterator[Board]:
    """A diagram or a link beside its own record is no board of its own."""
    record: Board | None = None
    waiting: Board | None = None
    for board, is_record in boards:
        if waiting and not (is_record and _is_copy(waiting, board)):
            yield waiting
        if is_record:
            record, waiting = board, None
            yield board
        else:
            waiting = None if record and _is_copy(board, record) else board
    if waiting:
        yield waiting


def _is_copy(board: Board, record: Board) -> bool:
    """One that is played on other terms, or has a play of its own, asks another question."""
    terms = ("dealer", "leader", "mode", "trump", "played")
    pairs = [(getattr(board, term), getattr(record, term)) for term in terms]
    pairs += [] if "Vulnerable" in record.tags else [(board.tags.get("Vulnerable"), "None")]
    is_same = board.deal is not None and board.deal == record.deal
    return is_same and all(own == other for own, other in pairs if own)
