"""Whether a text is a spreadsheet, and what its headings mean."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, takewhile

from whistsolver import Seat
from whistsolver.analysis.formats.board import FormatError
from whistsolver.analysis.formats.statements.sentences import statements_in
from whistsolver.analysis.formats.statements.words import label_meaning
from whistsolver.errors import quoted
from whistsolver.language import phrase
from whistsolver.language.vocabulary import SEATS
from whistsolver.notation.captions import is_caption
from whistsolver.notation.recognising import (
    MAX_DEAL_LENGTH,
    PLAIN_STRING,
    is_deal_string,
    is_dotted,
    is_hand,
)
from whistsolver.notation.typed_text import tidy

from .cells import DELIMITERS, SheetRow, is_only_a_deal, is_row_in_comment, read_rows

_DEAL_NAMES = "DEAL PBN PBNDEAL DEALPBN HANDS CARDS GIV HÄNDER KORT"
_HAND_WORD = "(?:HAND|CARDS|KORT)"


@dataclass(frozen=True, slots=True)
class Columns:
    """`line` is that of the headings, and 0 where there are none. Places count from 0."""

    delimiter: str
    line: int = 0
    headings: Sequence[str] = ()

    def places(self, meaning: Seat | str) -> list[int]:
        return [at for at, name in enumerate(self.headings) if meaning_of(name) == meaning]

    def place(self, meaning: Seat | str) -> int | None:
        """Beside "North hand", "North" is the player."""
        places = self.places(meaning)
        hands = [at for at in places if re.search(_HAND_WORD, self.headings[at].upper())]
        places = hands or places
        if len(places) > 1:
            one, other = (quoted(self.headings[at]) for at in places[:2])
            cause = phrase(
                "the columns {one} and {other} mean the same. Rename or remove one.",
                one=one,
                other=other,
            )
            raise FormatError.at(self.line, cause)
        return places[0] if places else None


@lru_cache(maxsize=1024)
def _meaning_of(heading: str) -> Seat | str | None:
    name = re.sub(r"[\W_]", "", tidy(heading))
    if meaning := "deal" if name in _DEAL_NAMES.split() else label_meaning(name):
        return meaning
    found = re.fullmatch(rf"{_HAND_WORD}(\w+)|(\w{{3,}}?)S?{_HAND_WORD}|(\w){_HAND_WORD}", name)
    seat = SEATS.get("".join(found.groups("")) if found else name)
    return None if seat is None else Seat(seat)


def meaning_of(heading: str) -> Seat | str | None:
    return _meaning_of(heading) if len(heading) <= 30 else None


def names_seats(cells: Sequence[str]) -> bool:
    """A fourth hand can be worked out."""
    return len({seat for seat in map(meaning_of, cells) if isinstance(seat, Seat)}) >= 3


def find_columns(head: Sequence[tuple[int, str]]) -> Columns | None:
    """The columns, if the first deal in these lines stands in a row of cells."""
    lines = list(takewhile(lambda line: not re.fullmatch(PLAIN_STRING, line[1]), head))
    found: Columns | None = None
    for delimiter in DELIMITERS + " ":
        if any(delimiter in text for _, text in lines) and (first := _first_deal(lines, delimiter)):
            line, found = first
            # Another delimiter counts only if it finds an earlier deal.
            lines = [each for each in lines if each[0] < line]
    return found


def _first_deal(lines: Sequence[tuple[int, str]], delimiter: str) -> tuple[int, Columns] | None:
    above: list[SheetRow] = []
    named: Columns | None = None
    for row in read_rows(lines, delimiter):
        # A row that is too long to split may still be the only one with a deal.
        cells = row.cells or []
        if named and row.fault and len(row.text) > MAX_DEAL_LENGTH:
            return row.line, named
        if not any(cells) or (row.text.startswith("# ") and not _is_marked_row(row, named)):
            continue
        if named and _has_cards(cells, named):
            return row.line, named
        if delimiter == " ":
            # An auction has the same headings, so the hands must come at once.
            named = Columns(" ", row.line, cells) if names_seats(cells) else None
        elif deals := [cell for cell in cells if is_deal_string(cell) and is_only_a_deal(cell)]:
            beside = [cell for cell in cells if cell != deals[0] and not is_dotted(cell)]
            columns = named or _by_shape(above, len(cells), delimiter)
            is_typed = all(map(_is_short_caption, beside)) and not (named and beside)
            is_typed = is_typed and not (beside and any(map(meaning_of, columns.headings)))
            return None if is_typed else (row.line, columns)
        elif names_seats(cells) or (len(cells) > 1 and "deal" in map(meaning_of, cells)):
            is_better = not named or _is_better(cells, named.headings)
            named = Columns(delimiter, row.line, cells) if is_better else named
        above.append(row)
    return None


def _is_marked_row(row: SheetRow, named: Columns | None) -> bool:
    cells = row.cells or []
    is_heading = names_seats(cells) or ("deal" in map(meaning_of, cells) and ", " not in row.text)
    return is_heading or is_row_in_comment(row, named.headings if named else ())


def _is_better(cells: Sequence[str], headings: Sequence[str]) -> bool:
    """Seats under "Dealer" or "Leader" make a row, and not new headings."""
    under = zip(map(meaning_of, headings), map(meaning_of, cells), strict=False)
    is_row = any(
        name in ("dealer", "leader", "declarer") and isinstance(cell, Seat) for name, cell in under
    )
    return not is_row and _known(cells) > _known(headings)


def _known(headings: Sequence[str]) -> tuple[int, int]:
    """A title such as "Deal;;" knows less than the headings below it."""
    return sum(meaning_of(name) is not None for name in headings), sum(map(bool, headings))


def _is_short_caption(cell: str) -> bool:
    return len(cell) < 200 and is_caption(statements_in(cell, 0)[1]) and not cell.startswith("#")


def _has_cards(cells: list[str], columns: Columns) -> bool:
    """A diagram may have the seats as headings too, but has one suit to a row."""
    under = list(zip(map(meaning_of, columns.headings), cells, strict=False))
    hands = [cell for meaning, cell in under if isinstance(meaning, Seat)]
    if columns.delimiter == " ":
        return len(cells) == len(columns.headings) and all(map(is_dotted, hands))
    deals = (cell for meaning, cell in under if meaning == "deal" and is_only_a_deal(cell))
    return (names_seats(columns.headings) and any(map(is_hand, hands))) or any(
        cell.count(".") >= 9 or cell.count("♠") >= 3 for cell in deals
    )


def _by_shape(above: list[SheetRow], width: int, delimiter: str) -> Columns:
    """Headings that name no deal are still a row of words, as wide as the table."""
    for row in above:
        cells = row.cells or []
        is_words = all(re.match(r"[^\W\d_](?!:)", cell) for cell in islice(cells, 1, None))
        if len(cells) == width and is_words and not re.match(r"\d|#.|.:", cells[0]):
            return Columns(delimiter, row.line, cells)
    return Columns(delimiter)
