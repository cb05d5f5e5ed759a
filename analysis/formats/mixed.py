"""Deals of another form in a file of records, such as a typed deal after a PBN game."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from math import inf

from whistsolver.analysis.formats.lin.boards import read_lin
from whistsolver.analysis.formats.lin.handviewer import read_links
from whistsolver.analysis.formats.lin.links import has_cards
from whistsolver.analysis.formats.lin.pairs import STARTS_WITH_COMMAND
from whistsolver.analysis.formats.statements.sentences import statements_in
from whistsolver.analysis.formats.statements.words import not_understood
from whistsolver.analysis.formats.text.typed import read_typed_boards
from whistsolver.language import phrase

from .board import Board, FormatError
from .lines import Line, OnText

MAX_LOOSE_LENGTH = 10_000_000
_MOST_NOTES = 2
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


def _in_order(
    read: RecordReader, lines: Iterable[Line], lang: str | None
) -> Iterator[tuple[Board, bool]]:
    """Each board, and whether it is one of the file's own form."""
    loose: deque[Line] = deque()
    length = 0

    def keep(line: Line) -> None:
        nonlocal length
        loose.append(line)
        length += len(line.text) + 1
        if length > MAX_LOOSE_LENGTH:
            cause = phrase(
                "the text between two records may have at most {count:,} characters. "
                "Put it in a file of its own.",
                count=MAX_LOOSE_LENGTH,
            )
            raise FormatError.at(loose[0].number, cause)

    def take(before: float) -> list[Line]:
        nonlocal length
        taken = []
        while loose and loose[0].number < before:
            taken.append(loose.popleft())
            length -= len(taken[-1].text) + 1
        return taken

    for board in read(lines, keep):
        above = take(board.line)
        others = list(_others(above, lang))
        yield from ((other, False) for other in others)
        yield board if others else _with_notes_on(above, board), True
    yield from ((other, False) for other in _others(take(inf), lang))


def _others(lines: list[Line], lang: str | None) -> Iterator[Board]:
    for form, group in groupby(lines, _form_of):
        run = list(group)
        found = form(run, lambda _: None) if form else _typed(run, lang)
        yield from (board for board in found if board.deal or board.error)


def _with_notes_on(lines: list[Line], record: Board) -> Board:
    """A record has its own terms, so a line above it that gives others is only pointed out."""
    said = (each for line, text in lines for each in statements_in(text, line)[0])
    terms = [each for each in said if each.meaning in ("mode", "leader", "trump", "dealer")]
    notes = tuple(map(not_understood, terms[:_MOST_NOTES]))
    return replace(record, notes=(*record.notes, *notes)) if notes else record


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
    pairs = ((getattr(board, term), getattr(record, term)) for term in terms)
    is_same = board.deal is not None and board.deal == record.deal
    return is_same and all(own == other for own, other in pairs if own)
