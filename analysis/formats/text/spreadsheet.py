"""A spreadsheet saved as text: a board for each row, faulty or not."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from whistsolver import Mode, Seat, WhistError
from whistsolver.analysis.formats.board import Board, FormatError
from whistsolver.deal import TypedDeal, read_deal
from whistsolver.errors import quoted
from whistsolver.language import Message, all_of, counted, phrase
from whistsolver.notation.blocks import find_deals, is_caption
from whistsolver.notation.deals import passed_over
from whistsolver.notation.hands import is_all_cards
from whistsolver.notation.typed_text import tidy
from whistsolver.position import parse_trump

from .cells import (
    DOTTED,
    ERROR_VALUE,
    HANDS_WITHOUT_SEAT,
    SheetRow,
    captions_in,
    deal_string_in,
    is_comment,
    is_deal_string,
    is_hand,
    read_rows,
)
from .columns import SETTINGS, Columns, meaning_of, names_seats

_MOST_NOTES = 4
_PARSERS: dict[str, Callable[[str], object]] = {
    "number": lambda cell: " ".join(cell.split()).removesuffix(".0"),
    "dealer": Seat.parse,
    "leader": Seat.parse,
    "mode": Mode.parse,
    "trump": parse_trump,
}


def read_spreadsheet(
    lines: Iterable[tuple[int, str]], columns: Columns, lang: str | None, *, use_columns: bool
) -> Iterator[Board]:
    """What stands above the headings is a title. Joined files may have new headings further on."""
    sheet, place = _Sheet(columns, lang, use_columns), 0
    notes = sheet.notes
    for row in read_rows(lines, columns.delimiter):
        if (row.line < columns.line and not _has_cards(row)) or row.line == columns.line:
            continue
        if sheet.is_heading(row):
            headings = row.cells or []
            if headings != sheet.columns.headings:
                sheet = _Sheet(Columns(columns.delimiter, row.line, headings), lang, use_columns)
                notes = sheet.notes
        elif not sheet.is_aside(row, is_first=not place):
            place += 1
            yield sheet.board(row, place, notes)
            notes = ()
        elif row.text.count(".") >= 9 and len(notes) < _MOST_NOTES:
            notes += (passed_over(row.line, row.text),)


def _has_cards(row: SheetRow) -> bool:
    cells = row.cells or []
    return not is_comment(row.text) and sum(map(is_hand, cells)) > 1


class _Sheet:
    """The rows under one line of headings."""

    def __init__(self, columns: Columns, lang: str | None, use_columns: bool) -> None:
        self.columns, self._lang = columns, lang
        self._seats = self._places(Seat) if names_seats(columns.headings) else {}
        self._deals = columns.places("deal")
        self._settings = self._places(SETTINGS) if use_columns else {}
        unread = [quoted(name) for name in columns.headings if meaning_of(name) in SETTINGS]
        self.notes: tuple[Message, ...] = ()
        if unread and not use_columns:
            self.notes = (
                counted(
                    "The column {names} is not read. Add --use-columns to read it.",
                    "The columns {names} are not read. Add --use-columns to read them.",
                    len(unread),
                    names=all_of(unread),
                ),
            )

    def _places(self, meanings: Iterable[Any]) -> dict[Any, int]:
        return {each: at for each in meanings if (at := self.columns.place(each)) is not None}

    def is_heading(self, row: SheetRow) -> bool:
        """A row may well have three seats in it, as its dealer, leader and declarer."""
        cells = row.cells or []
        if not any(cells) or any(cell.count(".") >= 3 for cell in cells):
            return False
        if sorted(cells) == sorted(self.columns.headings):
            return True
        meanings = list(map(meaning_of, cells))
        if any(map(is_hand, cells)):
            return False
        if not names_seats(cells):
            return len(cells) > 1 and "deal" in meanings and all(map(str.isalpha, cells))
        if len(cells) != len(self.columns.headings):
            return True
        return any(meanings[at] is not None for at in (*self._seats.values(), *self._deals))

    def is_aside(self, row: SheetRow, *, is_first: bool) -> bool:
        """Whether it is an empty row, a comment, a rule, a caption or a title."""
        cells, text = row.cells, row.text.strip()
        if cells is None or ERROR_VALUE.match(text):
            return False
        if not any(cells) or not text.strip("-=|:+ "):
            return True
        if is_comment(text):
            is_row = len(cells) == len(self.columns.headings) or text.count(".") >= 9
            return text.startswith("# ") or len(cells) == 1 or not is_row
        if text.count(".") >= 3:
            return False
        is_title = is_first and not self.columns.line and not any(cells[1:])
        return (is_title and not cells[0].isdigit()) or (len(cells) == 1 and is_caption(text[:200]))

    def board(self, row: SheetRow, place: int, notes: tuple[Message, ...]) -> Board:
        board = Board(number=str(place), line=row.line, notes=notes)
        try:
            if row.cells is None:
                raise WhistError(phrase('a quote (") opens a cell, and is not closed.'))
            for said in self._said(row.cells):
                board = replace(board, **said)
            typed = self._deal(row.cells, row.text)
        except WhistError as error:
            return replace(board, error=FormatError.at(row.line, error))
        notes += typed.notes
        return replace(board, deal=typed.deal, notes=notes, small_cards=typed.small_cards)

    def _said(self, cells: list[str]) -> Iterator[dict[str, Any]]:
        """The fields of the board that other cells than the deal's fill."""
        if not self._seats and (captions := captions_in(cells)):
            title = " ".join([*captions, *filter(is_deal_string, cells)])
            for block in find_deals([(1, title)]):
                yield {"number": block.number} if block.number else {}
                yield {} if block.dealer is None else {"dealer": Seat(block.dealer)}
        width = len(self.columns.headings)
        if self._settings and (any(cells[width:]) or len(cells) <= max(self._settings.values())):
            raise self._out_of_step(cells)
        for name, at in self._settings.items():
            try:
                if ERROR_VALUE.match(cells[at]):
                    raise WhistError(phrase("{text} is no value.", text=quoted(cells[at])))
                yield {name: _PARSERS[name](cells[at])} if cells[at] else {}
            except WhistError as error:
                raise self._in_column(at, error) from None

    def _deal(self, cells: list[str], text: str) -> TypedDeal:
        named = [cells[at] for at in self._deals if at < len(cells) and cells[at]]
        strings = list(filter(is_deal_string, cells))
        if len(strings) > 1 and len(cells) == len(self.columns.headings) and self._deals:
            strings = list(filter(is_deal_string, named))
        hands = {seat: cells[at] for seat, at in self._seats.items() if at < len(cells)}
        deals = [read_deal(deal_string_in(cells, string), self._lang) for string in strings]
        # Beside a deal, the seats' columns may have the players' names.
        if any(map(DOTTED.fullmatch if deals else _is_cards, hands.values())):
            deals.append(read_deal(self._by_seat(cells, hands), self._lang))
        if any(other.deal != deals[0].deal for other in deals):
            raise WhistError(phrase("the row has two different deals. Keep one to a row."))
        if deals:
            return deals[0]
        if any(map(HANDS_WITHOUT_SEAT.fullmatch, cells)):
            raise WhistError(
                phrase("the hands have no seat. Write the deal as N:HAND HAND HAND HAND.")
            )
        if cards := [cell for cell in named if len(cell) > 12]:
            return read_deal(cards[0], self._lang)
        raise WhistError(phrase("{text} is not a deal.", text=quoted(text[:200])))

    def _by_seat(self, cells: list[str], hands: dict[Seat, str]) -> str:
        """The hands as a typed deal. One may be left out, if no cell can have slipped sideways."""
        given = {seat: " ".join(hand.split()) for seat, hand in hands.items() if hand.strip("-?")}
        if len(given) == len(Seat) and all(map(DOTTED.fullmatch, given.values())):
            return "N:" + " ".join(given[seat] for seat in Seat)
        if len(hands) < len(self._seats) or any(cells[len(self.columns.headings) :]):
            raise self._out_of_step(cells)
        for seat, hand in given.items():
            if not _is_cards(hand):
                fault = phrase("{text} is not a hand.", text=quoted(hand))
                raise self._in_column(self._seats[seat], fault)
        for at, cell in enumerate(cells if len(given) < len(Seat) else ()):
            if at not in self._seats.values() and is_hand(cell) and not is_deal_string(cell):
                fault = phrase(
                    "{text} is a hand, but the heading names no seat.", text=quoted(cell)
                )
                raise self._in_column(at, fault)
        return "  ".join(f"{seat.full_name}: {hand}" for seat, hand in given.items())

    def _out_of_step(self, cells: list[str]) -> WhistError:
        return WhistError(
            counted(
                "the row has one cell, but there are {headings} headings.",
                "the row has {count} cells, but there are {headings} headings.",
                len(cells),
                headings=len(self.columns.headings),
            )
        )

    def _in_column(self, at: int, fault: object) -> WhistError:
        name = quoted(self.columns.headings[at])
        return WhistError(phrase("column {name}: {fault}", name=name, fault=fault))


def _is_cards(cell: str) -> bool:
    """In an ending, a hand may have one suit only."""
    return (
        is_hand(cell) or cell.count(".") >= 2 or (1 < len(cell) < 200 and is_all_cards(tidy(cell)))
    )
