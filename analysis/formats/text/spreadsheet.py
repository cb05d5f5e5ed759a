"""A spreadsheet saved as text: a board for each row, faulty or not."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from whistsolver import Seat, WhistError
from whistsolver.analysis.formats.board import Board, FormatError
from whistsolver.analysis.formats.statements.obeying import with_statements
from whistsolver.analysis.formats.statements.sentences import statements_in
from whistsolver.analysis.formats.statements.words import (
    Statement,
    facts_of,
    label_meaning,
    labelled,
    looks_like_label,
)
from whistsolver.deal import TypedDeal, read_deal
from whistsolver.errors import quoted
from whistsolver.language import Message, counted, phrase
from whistsolver.language.vocabulary import SEATS
from whistsolver.notation.captions import is_caption
from whistsolver.notation.cutting import find_deals
from whistsolver.notation.deals import passed_over
from whistsolver.notation.hands import is_all_cards
from whistsolver.notation.recognising import is_deal_string, is_dotted, is_hand
from whistsolver.notation.typed_text import tidy

from .cells import (
    ERROR_VALUE,
    HANDS_WITHOUT_SEAT,
    SheetRow,
    captions_in,
    deal_string_in,
    is_comment,
    is_row_in_comment,
    read_rows,
    statements_in_cells,
)
from .columns import Columns, meaning_of, names_seats
from .typed import with_deal

_MOST_NOTES = 4
_MOST_TITLES = 50
# A slip in one of these would change the answer.
_STRICT = ("dealer", "leader", "mode", "trump", "vulnerable")


def read_spreadsheet(
    lines: Iterable[tuple[int, str]], columns: Columns, lang: str | None, *, use_columns: bool
) -> Iterator[Board]:
    """What stands above the headings is a title. Joined files may have new headings further on.

    What a title states holds for every row, and a caption between rows for the next.
    """
    sheet, place = _Sheet(columns, lang, use_columns), 0
    notes = sheet.notes
    titles: list[Statement] = []
    captions: list[Statement] = []
    # A board waits for the next, so that what comes last in the file is told of too.
    waiting: list[Board] = []
    try:
        for row in read_rows(lines, columns.delimiter):
            if row.line < columns.line and not _has_cards(row):
                titles += statements_in_cells(row)[: _MOST_TITLES - len(titles)]
                notes += _passed_over(row, notes)
            elif row.line == columns.line:
                continue
            elif sheet.is_heading(row):
                headings = row.cells or []
                if headings != sheet.columns.headings:
                    new = Columns(columns.delimiter, row.line, headings)
                    sheet = _Sheet(new, lang, use_columns)
                    notes += sheet.notes[: _MOST_NOTES - len(notes)]
            elif not sheet.is_aside(row, is_first=not place):
                yield from waiting
                place += 1
                waiting = [sheet.board(row, place, notes, [*captions, *titles])]
                notes, captions = (), []
                titles = [title for title in titles if title.meaning]
            else:
                kept = captions if place or columns.line else titles
                kept += statements_in_cells(row)[: _MOST_TITLES - len(kept)]
                notes += _passed_over(row, notes)
    except FormatError:
        yield from waiting
        raise
    for board in waiting:
        yield with_statements(replace(board, notes=(*board.notes, *notes)), _unused(captions))


def _unused(captions: list[Statement]) -> list[Statement]:
    """Below the last row, a caption may be about that row or about them all."""
    return [caption._replace(meaning=None) for caption in captions]


def _passed_over(row: SheetRow, notes: tuple[Message, ...]) -> tuple[Message, ...]:
    has_deal = row.text.count(".") >= 9 and len(notes) < _MOST_NOTES
    return (passed_over(row.line, row.text[:200]),) if has_deal else ()


def _in_cell(cell: str, line: int) -> list[Statement]:
    """In prose, a statement is only pointed out."""
    if is_deal_string(cell):
        return []
    said, rest = statements_in(cell, line)
    is_whole = not said or (len(cell) < 200 and is_caption(rest))
    return said if is_whole else [said[0]._replace(meaning=None)]


def _has_cards(row: SheetRow) -> bool:
    cells = row.cells or []
    return not is_comment(row.text) and sum(map(is_hand, cells)) > 1


class _Sheet:
    """The rows under one line of headings."""

    def __init__(self, columns: Columns, lang: str | None, use_columns: bool) -> None:
        self.columns, self._lang, self._use_columns = columns, lang, use_columns
        seats = Seat if names_seats(columns.headings) else ()
        self._seats = {seat: at for seat in seats if (at := columns.place(seat)) is not None}
        self._deals = columns.places("deal")
        headings = columns.headings if use_columns else ()
        self._labelled = [at for at, name in enumerate(headings) if label_meaning(name)]
        # "Giv" is the deal, but also the dealer.
        self._dealers = [at for at, name in enumerate(headings) if name.upper() == "GIV"]
        self._understood: set[int] = set()
        self.notes = tuple(
            phrase("The column {name} is not understood, so it is not used.", name=quoted(name))
            for name in headings
            if looks_like_label(name)
        )[:_MOST_NOTES]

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
            if text.startswith("# "):
                return not is_row_in_comment(row, self.columns.headings)
            is_row = len(cells) == len(self.columns.headings) or text.count(".") >= 9
            return len(cells) == 1 or not is_row
        if text.count(".") >= 3:
            return False
        is_title = is_first and not self.columns.line and not any(cells[1:])
        if is_title and not cells[0].isdigit():
            return True
        return len(cells) == 1 and is_caption(statements_in(text[:200], row.line)[1])

    def board(
        self, row: SheetRow, place: int, notes: tuple[Message, ...], titles: list[Statement]
    ) -> Board:
        bare = Board(number=str(place), line=row.line, notes=notes)
        if row.cells is None:
            return replace(bare, error=FormatError.at(row.line, row.fault))
        captions = list(self._captions(row.cells, row.line))
        try:
            bare = with_deal(bare, self._deal(row.cells, row.text))
        except WhistError as error:
            bare = replace(bare, error=FormatError.at(row.line, error))
        board, said = bare, []
        try:
            for statement in self._said(row.cells, row.line):
                said.append(statement)
        except WhistError as error:
            board = replace(bare, deal=None, error=FormatError.at(row.line, error))
        said += self._remarks(row.cells, row.line) if self._use_columns else ()
        own = {statement.meaning for statement in (*said, *captions)}
        general = [title for title in titles if title.meaning not in own]
        board = with_statements(board, [*said, *captions, *general], self._lang)
        if not (self._labelled or said):
            return board
        return replace(board, without_columns=with_statements(bare, captions, self._lang))

    def _captions(self, cells: list[str], line: int) -> Iterator[Statement]:
        """What needs no heading: "Board 3" beside a deal string, and lines in the deal's cell."""
        if not self._seats and (captions := captions_in(cells)):
            title = " ".join([*captions, *filter(is_deal_string, cells)])
            for block in find_deals([(1, title)]):
                yield from [Statement("number", block.number, line, title)] if block.number else []
        for at, cell in enumerate(cells):
            name = self.columns.headings[at] if at < len(self.columns.headings) else ""
            if at in self._deals:
                for text in cell.splitlines():
                    yield from statements_in(text, line)[0]
            elif not name and cell.upper() in SEATS:
                yield Statement(None, cell, line, cell)  # It may be the dealer or the leader.
            elif not name:
                yield from _in_cell(cell, line)

    def _remarks(self, cells: list[str], line: int) -> Iterator[Statement]:
        """Under a heading of another kind, one word such as "Bridge" or "Sang" may be anything."""
        for name, cell in zip(self.columns.headings, cells, strict=False):
            if name and not meaning_of(name) and (" " in cell or cell.upper() == "NOLLSPEL"):
                yield from _in_cell(cell, line)

    def _said(self, cells: list[str], line: int) -> Iterator[Statement]:
        """A column that has had no good value may have names, and only gets a note."""
        headings = self.columns.headings
        if self._labelled and (any(cells[len(headings) :]) or len(cells) <= self._labelled[-1]):
            raise self._out_of_step(cells)
        for at in self._dealers:
            if at < len(cells) and cells[at].upper() in SEATS:
                yield labelled("Givare", cells[at], line)
        for at in self._labelled:
            if not cells[at]:
                continue
            statement = labelled(headings[at], cells[at], line)
            is_strict = statement.meaning in _STRICT
            if ERROR_VALUE.match(cells[at]) and (is_strict or statement.meaning == "number"):
                raise self._in_column(at, phrase("{text} is no value.", text=quoted(cells[at])))
            try:
                if is_strict and facts_of(statement, self._lang):
                    self._understood.add(at)
            except WhistError as error:
                if at in self._understood:
                    raise self._in_column(at, error) from None
            yield statement

    def _deal(self, cells: list[str], text: str) -> TypedDeal:
        named = [cells[at] for at in self._deals if at < len(cells) and cells[at]]
        strings = list(filter(is_deal_string, cells))
        if len(strings) > 1 and len(cells) == len(self.columns.headings) and self._deals:
            strings = list(filter(is_deal_string, named))
        hands = {seat: cells[at] for seat, at in self._seats.items() if at < len(cells)}
        deals = [read_deal(deal_string_in(cells, string), self._lang) for string in strings]
        # Beside a deal, the seats' columns may have the players' names.
        if any(map(is_dotted if deals else _is_cards, hands.values())):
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
            lines = (statements_in(line, 0)[1] for line in cards[0].splitlines())
            return read_deal("\n".join(lines), self._lang)
        raise WhistError(phrase("{text} is not a deal.", text=quoted(text[:200])))

    def _by_seat(self, cells: list[str], hands: dict[Seat, str]) -> str:
        """The hands as a typed deal. One may be left out, if no cell can have slipped sideways."""
        given = {seat: " ".join(hand.split()) for seat, hand in hands.items() if hand.strip("-?")}
        if len(given) == len(Seat) and all(map(is_dotted, given.values())):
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
