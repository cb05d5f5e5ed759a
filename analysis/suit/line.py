"""A line of play as a player would say it: a step for each trick, and what it depends on.

Four things go without saying. Third hand beats a card that is higher than the one meant for the
trick, as cheaply as it can, or else plays low. Winners are cashed once they are enough. Where the
line ends, play goes on from the top. And when a defender shows out, every card is known.
"""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from whistsolver.seats import Seat


class Verb(Enum):
    CASH = "cash"  # Lead a card that nobody can beat.
    RUN = "run"  # Lead a card that partner could overtake, and let it ride.
    LEAD = "lead"
    DUCK = "duck"  # Play low from both hands, whatever the defenders play.


class Reply(NamedTuple):
    """If second hand plays from one of these runs, third hand plays this rank, or None for low."""

    runs: frozenset[int]
    rank: int | None


class SuitStep(NamedTuple):
    """`lead` and `third` are ranks, or None for the hand's lowest card."""

    verb: Verb
    leader: Seat
    lead: int | None = None
    third: int | None = None
    replies: tuple[Reply, ...] = ()


class TrickTest(NamedTuple):
    """What must be true of the trick just played. A defender's card is one of a set of runs."""

    won: bool | None = None
    west: frozenset[int] = frozenset()
    east: frozenset[int] = frozenset()
    either: frozenset[int] = frozenset()

    def fits(self, won: bool, west: int, east: int) -> bool:
        return (
            self.won in (None, won)
            and (not self.west or west in self.west)
            and (not self.east or east in self.east)
            and (not self.either or west in self.either or east in self.either)
        )


class SuitLine(NamedTuple):
    """After the step comes any branch that fits, or else `otherwise`. None plays from the top.

    `length` is about the number of words.
    """

    length: int
    step: SuitStep
    branches: tuple[tuple[TrickTest, SuitLine | None], ...] = ()
    otherwise: SuitLine | None = None
