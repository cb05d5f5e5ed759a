"""Deals as people type them: strings, hands under seat names, and compass diagrams."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from whistsolver import Card, Seat, WhistError
from whistsolver.analysis.formats.board import Board, FormatError
from whistsolver.deal import fault_line, read_block
from whistsolver.errors import quoted
from whistsolver.language import Message, phrase
from whistsolver.notation.blocks import find_deals

from .deal_list import Stray, with_strays


def read_typed_boards(
    lines: Iterable[tuple[int, str]], lang: str | None = None, *, as_list: bool = False
) -> Iterator[Board]:
    """A board for each deal in the numbered lines, as a stream."""
    place = 0
    previous, was_string = None, False
    for block in with_strays(lines) if as_list else find_deals(lines):
        if isinstance(block, Stray):
            place += 1
            cause = phrase("{text} is not a deal.", text=quoted(block.text))
            if block.is_surely_fault:
                cause = phrase(
                    "{fault} Write one to a line, as N:HAND HAND HAND HAND.", fault=cause
                )
            fault = FormatError.at(block.line, cause)
            yield Board(number=str(place), line=block.line, error=fault)
            continue
        deal = error = None
        notes: tuple[Message, ...] = ()
        small_cards: tuple[Card, ...] = ()
        try:
            deal, notes, small_cards = read_block(block, lang)
        except WhistError as refusal:
            error = FormatError.at(fault_line(block, refusal), refusal)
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
            notes=notes,
            small_cards=small_cards,
        )
