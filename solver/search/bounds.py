"""What a search had proved when it was stopped."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from whistsolver.cards import Card
from whistsolver.seats import Seat, Team, Tricks


@dataclass(frozen=True, slots=True)
class Bounds:
    """Each side's tricks with best play lie between `at_least` and `at_most`."""

    at_least: Tricks
    at_most: Tricks

    @property
    def exact(self) -> Tricks | None:
        """The value, if the bounds have met."""
        return self.at_least if self.at_least == self.at_most else None

    def of(self, side: Team) -> tuple[int, int]:
        return self.at_least.of(side), self.at_most.of(side)

    def __str__(self) -> str:
        return ", ".join("{} {} to {}".format(side, *self.of(side)) for side in self.at_least.sides)


class SearchStopped(BaseException):
    """A search ended early. Catch this to handle both a timeout and Ctrl-C.

    `bounds` is for the position (None from `by_leader` and the `many_` methods), `cards` is
    filled by `card_values`, and `leaders` by `by_leader`.
    """

    def __init__(
        self,
        bounds: Bounds | None = None,
        cards: Mapping[Card, Bounds] | None = None,
        leaders: Mapping[Seat, Bounds] | None = None,
    ) -> None:
        super().__init__("The search was stopped" + (f" at {bounds}." if bounds else "."))
        self.bounds = bounds
        self.cards = dict(cards or {})
        self.leaders = dict(leaders or {})


class SearchTimeout(SearchStopped, TimeoutError):
    """The time given to a search ran out."""


class SearchInterrupted(SearchStopped, KeyboardInterrupt):
    """Ctrl-C was pressed during a search."""


def exactly(tricks: Tricks) -> Bounds:
    return Bounds(tricks, tricks)


def unsearched(won: Tricks, tricks_left: int) -> Bounds:
    """What is known before any search: either side might take all the rest."""
    return Bounds(won, type(won)(*(count + tricks_left for count in won)))
