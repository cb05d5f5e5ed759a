"""A spreadsheet with a row for each seat: its hand in one cell, or a suit in each of four."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from whistsolver import Seat, Suit, WhistError
from whistsolver.analysis.formats.board import Board, FormatError
from whistsolver.analysis.formats.statements.obeying import with_statements
from whistsolver.analysis.formats.statements.words import Statement, label_meaning, labelled
from whistsolver.deal import read_deal
from whistsolver.errors import quoted
from whistsolver.language import phrase
from whistsolver.language.vocabulary import SEATS, SUITS
from whistsolver.notation.recognising import PLAIN_STRING, is_deal_string, is_hand

from .cells import DELIMITERS, SheetRow, is_comment, read_rows, statements_in_cells
from .typed import with_deal

_HOLDING = r"(?i)(?:10|kn|[-\u2013\u20142-9akqjtedx ]){0,30}"
_SUITS = SUITS["en"] | SUITS["sv"] | {"K": 3}
_TITLE = r"(?i)(?:board|bricka|deal|giv) ?(\d{1,9})"
_ROWS_TRIED = 200


@dataclass(frozen=True, slots=True)
class SeatColumns:
    """`cards` has the place of the hand, or those of its suits from spades down."""

    delimiter: str
    headings: Sequence[str]
    seat: int
    cards: Sequence[int]

    def hand_in(self, cells: Sequence[str]) -> str:
        texts = [" ".join(cells[at].split()) if at < len(cells) else "" for at in self.cards]
        if len(texts) == 1:
            return texts[0]
        holdings = (text.replace(" ", "").strip("-\u2013\u2014") for text in texts)
        return ".".join(holdings) if any(texts) else ""

    def seat_in(self, cells: Sequence[str]) -> Seat | None:
        return _seat(cells[self.seat]) if self.seat < len(cells) else None


def find_seat_rows(head: Sequence[tuple[int, str]]) -> SeatColumns | None:
    """The columns, if three rows on end have a seat and a hand each."""
    lines = list(takewhile(lambda line: not re.fullmatch(PLAIN_STRING, line[1]), head))
    lines = lines[:_ROWS_TRIED]
    for delimiter in DELIMITERS:
        if sum(delimiter in text for _, text in lines) < 3:
            continue
        rows = [row.cells for row in read_rows(lines, delimiter) if row.cells and any(row.cells)]
        for first in range(len(rows) - 2):
            if any(map(is_deal_string, rows[first])):
                break
            if columns := _columns(delimiter, rows[:first], rows[first : first + 3]):
                return columns
    return None


def _columns(delimiter: str, above: list[list[str]], rows: list[list[str]]) -> SeatColumns | None:
    width = max(map(len, rows))
    rows = [row + [""] * (width - len(row)) for row in rows]
    headings = next((row for row in reversed(above) if _is_heading(row, width)), [])
    named = {at for at, name in enumerate(headings) if label_meaning(name)}
    free = [at for at in range(width) if at not in named]
    seats = (at for at in free if len({_seat(row[at]) for row in rows} - {None}) == 3)
    if (seat := next(seats, None)) is None:
        return None
    hands = [at for at in free if any(is_hand(row[at]) for row in rows)]
    by_suit = {_SUITS.get(name.upper()): at for at, name in enumerate(headings) if at != seat}
    if all(suit.value in by_suit for suit in Suit):
        return SeatColumns(delimiter, headings, seat, [by_suit[suit.value] for suit in Suit])
    if len(hands) == 1 and (headings or width > 2):
        return SeatColumns(delimiter, headings, seat, hands)
    holdings = [cell for row in rows for cell in row[seat + 1 :]]
    is_cards = all(re.fullmatch(_HOLDING, cell) for cell in holdings)
    # A table of tricks has seats and numbers too.
    if width == seat + 5 and is_cards and re.search("(?i)[akqjx]", "".join(holdings)):
        return SeatColumns(delimiter, headings, seat, range(seat + 1, width))
    return None


def _is_heading(cells: list[str], width: int) -> bool:
    has_cards = any(is_hand(cell) or re.search(r"\d", cell) for cell in cells)
    return len(cells) >= width and sum(map(bool, cells)) >= max(width - 1, 2) and not has_cards


def _seat(cell: str) -> Seat | None:
    number = SEATS.get(cell.upper().rstrip(":"))
    return None if number is None else Seat(number)


@dataclass(slots=True)
class _Rows:
    """What the rows of one board have given so far."""

    line: int = 0
    number: str = ""
    hands: dict[Seat, str] = field(default_factory=dict)
    titles: list[Statement] = field(default_factory=list)
    cells: list[Statement] = field(default_factory=list)
    error: FormatError | None = None

    def board(self, place: int, lang: str | None, use_columns: bool) -> Board:
        board = Board(number=str(place), line=self.line, error=self.error)
        text = "\n".join(f"{seat.full_name}: {hand}" for seat, hand in self.hands.items() if hand)
        try:
            board = board if self.error else with_deal(board, read_deal(text, lang))
        except WhistError as error:
            board = replace(board, error=FormatError.at(self.line, error))
        return with_statements(board, [*(self.cells if use_columns else ()), *self.titles], lang)


def read_seat_rows(
    lines: Iterable[tuple[int, str]], columns: SeatColumns, lang: str | None, *, use_columns: bool
) -> Iterator[Board]:
    """A board ends where a seat comes again, or the board's number changes."""
    rows, place = _Rows(), 1
    titles: list[Statement] = []
    for row in read_rows(lines, columns.delimiter):
        cells = row.cells or []
        seat, hand = columns.seat_in(cells), columns.hand_in(cells)
        if cells == columns.headings and cells:
            continue
        if row.cells is not None and not seat and (is_comment(row.text) or not is_hand(hand)):
            titles += _titles(row)
            continue
        said = [
            labelled(name, cell, row.line)
            for name, cell in zip(columns.headings, cells, strict=False)
            if cell and label_meaning(name)
        ]
        number = next((each.value for each in said if each.meaning == "number"), rows.number)
        is_over = seat in rows.hands or len(rows.hands) == len(Seat) or number != rows.number
        if rows.line and is_over:
            yield rows.board(place, lang, use_columns)
            rows, place = _Rows(), place + 1
        rows.line, rows.number = rows.line or row.line, number
        rows.cells += said
        rows.titles += titles
        titles = []
        if seat:
            rows.hands[seat] = hand
        else:
            cause = row.fault or phrase("{text} names no seat.", text=quoted(row.text))
            rows.error = rows.error or FormatError.at(row.line, cause)
    rows.titles += titles
    yield rows.board(place, lang, use_columns)


def _titles(row: SheetRow) -> list[Statement]:
    found = re.search(_TITLE, row.text[:200])
    number = [Statement("number", found[1], row.line, found[0])] if found else []
    return number + statements_in_cells(row)
