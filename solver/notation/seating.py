"""Which part of a deal's text belongs to which seat."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from whistsolver.errors import NotationError
from whistsolver.language import all_of, phrase
from whistsolver.language.vocabulary import SEATS, SUITS
from whistsolver.seats import Seat as Seat

from .hands import tokens_of, words_of
from .labels import SEAT_LABEL
from .recognising import DOTTED_HAND, starts_hand
from .typed_text import NO_SEAT, Excerpt, at_row

_MOST_SOUTHS = 20

Place = tuple[int, int]


class Cell(NamedTuple):
    """A hand's part of a row."""

    row: int
    text: str


# None is the seat of a label that names no seat.
Hands = dict[Seat | None, list[Cell]]


def possible_souths(rows: Sequence[str]) -> list[Place | None]:
    """The row and column of each S that could be South and not spades, the likeliest first.

    None stands for the reading in which every S is spades.
    """
    labels = [
        (place, label) for place, row in enumerate(rows) for label in re.finditer(SEAT_LABEL, row)
    ]
    if any(SEATS.get(label[1]) == Seat.SOUTH.value and label[1] != "S" for _, label in labels):
        return [None]
    # Whoever spells out the other seats does not write a bare S for South.
    by_letter = any(label[1] in ("N", "E", "Ö", "O", "W", "V") for _, label in labels)
    likely: list[Place | None] = []
    others: list[Place | None] = []
    for place, label in labels:
        before, after = rows[place][: label.start()], rows[place][label.end() :]
        # Right after another seat's name, an S starts that seat's hand.
        if label[1] == "S" and not (after and re.fullmatch(rf" *(?!S ){SEAT_LABEL} ?", before)):
            if re.match(rf" *(?:♠|S|{DOTTED_HAND})", after) or (by_letter and not after.strip()):
                likely.append((place, label.start()))
            elif by_letter:
                others.append((place, label.start()))
    return [*likely, None, *others][:_MOST_SOUTHS]


def hand_cells(rows: Sequence[str], language: str, south: Place | None) -> Hands:
    """The text of each hand that is given."""
    cells: Hands = {}
    unnamed: list[Cell] = []
    columns: dict[Seat | None, int] = {}
    for place, row in enumerate(rows):
        labels = _labels(row, language, south[1] if south and south[0] == place else None)
        starts = [*(label.start() for label in labels), len(row)]
        if words_of(before := row[: starts[0]]):
            if not columns:
                unnamed.append(Cell(place, before))
            for seat, text in _under_headings(Cell(place, before), columns, language).items():
                cells[seat].append(Cell(place, text))
        if labels:
            columns = {}
        for label, end in zip(labels, starts[1:], strict=True):
            seat = None if label[1] == NO_SEAT else Seat(SEATS[label[1]])
            if seat and seat in cells:
                raise at_row(place, NotationError(phrase("{seat} is named twice.", seat=seat)))
            columns[seat] = label.start()
            cells.setdefault(seat, []).append(Cell(place, row[label.end() : end]))
    if unnamed:
        return _compass(unnamed, language, bool(cells))
    hands = {seat: _trimmed(hand) for seat, hand in cells.items()}
    if len(hands) == 1 and (first := next(iter(hands))):
        hands = _clockwise(first, hands[first], language)
    return {seat: hand for seat, hand in hands.items() if text_of(hand).strip("-?")}


def text_of(cells: list[Cell]) -> str:
    return "\n".join(cell.text for cell in cells)


def _trimmed(cells: list[Cell]) -> list[Cell]:
    return [Cell(row, text) for row, whole in cells if (text := whole.strip(" ,;"))]


def _is_ace(label: re.Match[str]) -> bool:
    """Whether a bare E stands after a suit's name, and no hand starts there."""
    before, after = label.string[: label.start()], label.string[label.end() :]
    follows_suit = re.search(r"(?:[♠♥♦♣]|\b(?:[SHDC]|SP|HJ|RU|KL))[ :]*$", before[-12:])
    return bool(follows_suit) and not starts_hand(after)


def _labels(row: str, language: str, south_column: int | None) -> list[re.Match[str]]:
    def is_seat(label: re.Match[str]) -> bool:
        if label[1] == "S":
            return label.start() == south_column
        if label[0] != "E":
            return True
        if language == "en":
            return not _is_ace(label)
        # In Swedish a bare E is the ace, unless it is a heading.
        before, after = row[: label.start()].strip(), row[label.end() :]
        if before not in ("", "W", "V"):
            return False
        following = tokens_of(after, language)
        if not following or any(token.suit is not None for token in following if not token.word):
            return True
        return bool(re.match(" +" + DOTTED_HAND, after))

    return [label for label in re.finditer(SEAT_LABEL, row) if is_seat(label)]


def _under_headings(
    cell: Cell, columns: dict[Seat | None, int], language: str
) -> dict[Seat | None, str]:
    """Share a row among the seats that are named side by side above it."""
    row = cell.text
    if len(columns) < 2:
        return dict.fromkeys(columns, row)
    cells = _cells(row, language)
    if len(cells) == len(columns):
        return dict(zip(columns, cells, strict=True))
    if len(cells) == 1 and (tokens := tokens_of(row, language)) and tokens[0].suit is not None:
        indent = len(row) - len(row.lstrip())
        for seat, column in columns.items():
            if abs(column - indent) <= 2:  # The other hand's void has no row.
                return {seat: row}
    error = NotationError(
        phrase(
            "Cannot tell how {seats} share {text}. "
            "Give each a suit symbol, with a dash for a void.",
            seats=all_of(seat or "?" for seat in columns),
            text=Excerpt(row),
        )
    )
    raise at_row(cell.row, error)


def _cells(text: str, language: str) -> list[str]:
    """Hands or holdings that stand side by side."""
    text = text.strip()
    if "." in text:
        return re.findall(r"[^\s,;/]+", text)
    tokens = tokens_of(text, language)
    if tokens and tokens[0].suit is not None:
        names = (name for name, suit in SUITS[language].items() if suit == tokens[0].suit)
        cells = re.split(rf"(?<=[\s,;])(?=(?:{'|'.join(names)}))", text)
        if 1 < len(cells) <= 4:
            return cells
        return re.split(r" {2,}(?=[♠♥♦♣])", text)
    return re.split(" {2,}", text)


def _clockwise(first: Seat, rows: list[Cell], language: str) -> Hands:
    """The hands of a deal string, which names the first seat only."""
    whole = text_of(rows)
    if "." not in whole and len(_cells(whole, language)) == 1:
        return {first: rows}
    cells = [Cell(row, cell) for row, text in rows for cell in _cells(text, language)]
    strays = [cell for cell in cells if "." not in cell.text and cell.text.strip("-?")]
    if len(cells) > 4 and "." in whole and strays:
        error = phrase(
            "{text} is not a hand, and a deal has only four. Take it out.",
            text=Excerpt(strays[0].text),
        )
        raise at_row(strays[0].row, NotationError(error))
    if len(cells) > 4:
        raise NotationError(
            phrase("A deal needs four hands, but this one has {count}.", count=len(cells))
        )
    return {first.after(steps): [cell] for steps, cell in enumerate(cells)}


def _compass(unnamed: list[Cell], language: str, some_named: bool) -> Hands:
    """A diagram without names: North at the top, West and East side by side, and South below."""
    rows = [cell.text for cell in unnamed]
    cells = [[Cell(row, cell) for cell in _cells(text, language)] for row, text in unnamed]
    height = len(rows) // 3
    if some_named or [len(row) for row in cells] != [1] * height + [2] * height + [1] * height:
        name = re.match(r"\s*(\w+) ?:", rows[0])
        if name and name[1] not in SEATS and name[1] not in SUITS[language]:
            raise NotationError(
                phrase("{text} is not a seat. Use N, E, S or W.", text=Excerpt(name[1]))
            )
        raise NotationError(
            phrase(
                "{text} belongs to no seat. Start with the seat of the first hand, as in "
                '"N:AK4.QT9..J876532 ...", or put a seat\'s name before each hand.',
                text=Excerpt(rows[0]),
            )
        )
    top, middle, bottom = (cells[part * height : (part + 1) * height] for part in range(3))
    places = zip(Seat, (top, middle, bottom, middle), (0, 1, 0, 0), strict=True)
    return {seat: [row[column] for row in part] for seat, part, column in places}
