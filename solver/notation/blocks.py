"""The lines of one typed deal, as `cutting` finds them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple

from whistsolver.language.vocabulary import SEATS

from .hands import words_of
from .labels import (
    LABEL_NUMBERS,
    SEAT_LABEL,
    Label,
)
from .recognising import DOTTED_HAND, MAX_DEAL_LENGTH


class TypedLine(NamedTuple):
    """A line: its number, its text as typed and as tidied, and any label that had to be mended."""

    line: int
    typed: str
    text: str
    label: Label | None = None


@dataclass(slots=True)
class Block:
    """The tidied lines of one deal, and the number in its title. Seats are numbers.

    `lines` and `typed` have the number and the own text of each row, and `labels` what stood
    before a hand in place of a seat's name. `spares` are lines nearby that may be a short hand.
    `asides` are sentences and comments that hold a hand, and are no part of the deal.
    """

    rows: list[str] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    typed: list[str] = field(default_factory=list)
    labels: dict[int, Label] = field(default_factory=dict)
    spares: list[TypedLine] = field(default_factory=list)
    asides: list[TypedLine] = field(default_factory=list)
    number: str | None = None
    seats: set[int] = field(default_factory=set)
    length: int = 0

    @property
    def line(self) -> int:
        return self.lines[0] if self.lines else 0

    def add(self, row: TypedLine, seats: set[int]) -> None:
        self.seats |= seats
        if self.rows and re.match(r" *(?:♠|SP|S\b)", row.text):
            heading = self.rows[-1].strip(" :")
            if heading in ("S", "E"):  # Only the next row shows that these were seats.
                self.seats.add(SEATS[heading])
        if self.length <= MAX_DEAL_LENGTH:
            if row.label:
                self.labels[len(self.rows)] = row.label
            self.rows.append(row.text)
            self.lines.append(row.line)
            self.typed.append(row.typed)
            self.length += len(row.text)

    def put_first(self, heading: TypedLine) -> None:
        """Give the rows so far, which have no label, this one."""
        self.labels = {0: heading.label} if heading.label else {}
        self.rows.insert(0, heading.text)
        self.lines.insert(0, heading.line)
        self.typed.insert(0, heading.typed)
        self.seats |= seats_in(heading.text)

    def extend(self, other: Block) -> None:
        for place, row in enumerate(zip(other.lines, other.typed, other.rows, strict=True)):
            self.add(TypedLine(*row, other.labels.get(place)), other.seats)

    def take_prose(self) -> None:
        """The hands in sentences are part of the deal after all."""
        for row in self.asides:
            if row.label:
                self.add(row, seats_in(row.text))
        self.asides = [row for row in self.asides if not row.label]

    def with_each_spare(self) -> Iterator[Block]:
        for spare in self.spares:
            whole = deepcopy(self)
            whole.add(spare, set())
            yield whole

    @property
    def has_cards(self) -> bool:
        """False for stray seat names, and for a title such as "2" or "Test"."""
        text = "\n".join(self.rows)
        if self.length > MAX_DEAL_LENGTH or re.search(r"\.\w*\.\w*\.|[♠♥♦♣] ?\w", text):
            return True
        return len(words_of(re.sub(SEAT_LABEL, "", text))) > (0 if self.seats else 3)

    @property
    def looks_whole(self) -> bool:
        return len(self.seats) >= 3 if self.seats else len(self.rows) >= 12


def seats_in(row: str) -> set[int]:
    """The seats that the row surely names: S may be spades, and E an ace."""
    seats = set()
    for label in re.finditer(SEAT_LABEL, row):
        at_start = not row[: label.start()].strip()
        before_hand = re.match(rf" *(?:♠|SP|{DOTTED_HAND})| ?S\b", row[label.end() :])
        is_east = label[0] == "E:" or row.split() in (["W", "E"], ["V", "E"])
        if label[1] not in ("S", "E") or (at_start and before_hand) or is_east:
            seats.add(LABEL_NUMBERS[label[1]])
    return seats
