"""Deals as people type them: strings, hands under seat names, and compass diagrams."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import inf

from whistsolver import WhistError
from whistsolver.analysis.formats.board import Board, FormatError
from whistsolver.analysis.formats.statements.obeying import with_statements
from whistsolver.analysis.formats.statements.placing import Placing
from whistsolver.deal import TypedDeal, fault_line, read_block
from whistsolver.errors import quoted
from whistsolver.language import phrase
from whistsolver.notation.blocks import Block
from whistsolver.notation.cutting import find_deals

from .deal_list import Stray, with_strays


def read_typed_boards(
    lines: Iterable[tuple[int, str]],
    lang: str | None = None,
    *,
    as_list: bool = False,
    by_place: bool = True,
) -> Iterator[Board]:
    """A board for each deal in the numbered lines, as a stream.

    One that the text does not number is numbered `by_place`, or else not at all.
    """
    placing = Placing()
    bare = placing.without_statements(lines)
    # A board waits for the next, since the lines below it may be about it.
    waiting: Board | None = None
    place, last_line, was_string = 0, 0, None

    def finished(following: float = inf) -> Iterator[Board]:
        if waiting:
            statements, notes = placing.take(waiting.line, last_line, following)
            board = with_statements(waiting, statements, lang)
            yield replace(board, notes=(*board.notes, *notes)) if notes else board

    try:
        for block in with_strays(bare) if as_list else find_deals(bare):
            board = _board(block, str(place + 1) if by_place else "", lang)
            if isinstance(block, Stray):
                yield from finished(block.line)
                place, waiting = place + 1, None
                yield board
                continue
            is_string = len(block.rows) == 1
            is_same = waiting and board.deal and board.deal == waiting.deal
            # A string beside its own diagram is one board.
            if is_same and was_string is (not is_string) and block.number is None:
                was_string = None
            else:
                yield from finished(block.line)
                place, waiting, was_string = place + 1, board, is_string
            last_line = max(block.lines)
    except FormatError:
        yield from finished()
        raise
    yield from finished()


def with_deal(board: Board, typed: TypedDeal) -> Board:
    notes = (*board.notes, *typed.notes)
    return replace(
        board, deal=typed.deal, notes=notes, small_cards=typed.small_cards, left_out=typed.left_out
    )


def _board(block: Block | Stray, place: str, lang: str | None) -> Board:
    if isinstance(block, Stray):
        cause = phrase("{text} is not a deal.", text=quoted(block.text))
        if block.is_surely_fault:
            cause = phrase("{fault} Write one to a line, as N:HAND HAND HAND HAND.", fault=cause)
        return Board(number=place, line=block.line, error=FormatError.at(block.line, cause))
    number = block.number or place
    try:
        deal, notes, small_cards, left_out = read_block(block, lang)
    except WhistError as refusal:
        fault = FormatError.at(fault_line(block, refusal), refusal)
        return Board(number=number, line=block.line, error=fault)
    return Board(
        number=number,
        line=block.line,
        deal=deal,
        notes=notes,
        small_cards=small_cards,
        left_out=left_out,
    )
