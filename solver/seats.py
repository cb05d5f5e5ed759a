"""The four seats, the two sides, and counts of tricks."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from .errors import NotationError, quoted
from .vocabulary import SEATS, check_language, tidy


class Side(Enum):
    """A partnership."""

    NS = 0
    EW = 1

    @property
    def other(self) -> Side:
        return Side.EW if self is Side.NS else Side.NS

    @property
    def full_name(self) -> str:
        return "North-South" if self is Side.NS else "East-West"

    def __str__(self) -> str:
        return self.name


class Seat(Enum):
    """A place at the table. Iteration goes clockwise from North."""

    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    @classmethod
    def parse(cls, text: Seat | str, lang: str | None = None) -> Seat:
        """Read "W", "west", "V" or "väst". No name means two seats, whatever the language."""
        if isinstance(text, Seat):
            return text
        check_language(lang)
        seat = SEATS.get(tidy(text).strip())
        if seat is None:
            raise NotationError(f"{quoted(text)} is not a seat. Use N, E, S or W.")
        return _SEATS[seat]

    def after(self, steps: int) -> Seat:
        """The seat that many places clockwise."""
        return _SEATS[(self.value + steps) % 4]

    @property
    def left(self) -> Seat:
        return self.after(1)

    @property
    def partner(self) -> Seat:
        return self.after(2)

    @property
    def right(self) -> Seat:
        return self.after(3)

    @property
    def side(self) -> Side:
        return Side.EW if self.value % 2 else Side.NS

    @property
    def full_name(self) -> str:
        return self.name.capitalize()

    def __str__(self) -> str:
        return self.name[0]

    def __repr__(self) -> str:
        return f"Seat.{self.name}"


_SEATS = tuple(Seat)


class Tricks(NamedTuple):
    """Tricks taken by each side."""

    ns: int
    ew: int

    def of(self, side: Side) -> int:
        return self.ns if side is Side.NS else self.ew

    def __str__(self) -> str:
        return f"NS {self.ns}, EW {self.ew}"
