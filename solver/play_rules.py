"""The rules of card play: who plays with whom, which way round, and what a player must do."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import ClassVar

from .language import Reader, marked
from .seats import BySeat, Role, Seat, Side, SoloTricks, Team, Tricks


class Duty(Enum):
    """Something that a player must do if able. The value is the rule's name."""

    FOLLOW = marked("follow suit")
    HEAD = marked("head the trick")
    TRUMP = marked("must trump")
    OVERTRUMP = marked("must overtrump")
    SPARE_TRUMPS = marked("break trumps")

    def in_words(self, reader: Reader, form: str = "") -> str:
        return reader.translate(self.value)


@dataclass(frozen=True)
class PlayRules:
    """Those of whist and bridge: two partnerships, clockwise, and no duty but to follow suit."""

    direction: ClassVar[int] = 1
    sides: ClassVar[tuple[Team, Team]] = (Side.NS, Side.EW)

    @property
    def duties(self) -> frozenset[Duty]:
        """What a player must do besides following suit."""
        return frozenset()

    @property
    def first_seat(self) -> Seat:
        """A seat of the first side."""
        return Seat.NORTH

    def after(self, seat: Seat, turns: int) -> Seat:
        """Who plays that many turns after `seat`."""
        return seat.after(self.direction * turns)

    def side_of(self, seat: Seat) -> Team:
        return seat.side

    def tricks(self, first: int, second: int) -> Tricks:
        """A count of tricks, in the order of `sides`."""
        return Tricks(first, second)

    def by_side(self, taken: BySeat) -> Tricks:
        first = sum(taken.of(seat) for seat in Seat if self.side_of(seat) is self.sides[0])
        return self.tricks(first, sum(taken) - first)


@dataclass(frozen=True)
class SoloRules(PlayRules):
    """Those of Batak: counter-clockwise, and the declarer alone against the other three."""

    direction: ClassVar[int] = -1
    sides: ClassVar[tuple[Team, Team]] = (Role.DECLARER, Role.DEFENCE)

    declarer: Seat
    head_trick: bool = True
    must_trump: bool = True
    break_trumps: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "declarer", Seat.parse(self.declarer))

    @property
    def duties(self) -> frozenset[Duty]:
        return frozenset(
            [Duty.HEAD] * self.head_trick
            + [Duty.TRUMP, Duty.OVERTRUMP] * self.must_trump
            + [Duty.SPARE_TRUMPS] * self.break_trumps
        )

    @property
    def first_seat(self) -> Seat:
        return self.declarer

    def side_of(self, seat: Seat) -> Team:
        return Role.DECLARER if seat is self.declarer else Role.DEFENCE

    def tricks(self, first: int, second: int) -> Tricks:
        return SoloTricks(first, second)


PARTNERSHIPS = PlayRules()
