"""What a search had proved when it was stopped."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from whistsolver.cards import Card
from whistsolver.errors import Worded
from whistsolver.language import Reader, phrase
from whistsolver.position import Mode, Position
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

    def in_words(self, reader: Reader, form: str = "") -> str:
        ranges = ((side, *self.of(side)) for side in self.at_least.sides)
        return ", ".join(
            reader.say("{side} {low} to {high}", side=side, low=low, high=high)
            for side, low, high in ranges
        )

    def __str__(self) -> str:
        return ", ".join("{} {} to {}".format(side, *self.of(side)) for side in self.at_least.sides)


class SearchStopped(Worded):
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
        stopped_at = phrase("The search was stopped at {bounds}.", bounds=str(bounds))
        super().__init__(stopped_at if bounds else phrase("The search was stopped."))
        self.bounds = bounds
        self.cards = dict(cards or {})
        self.leaders = dict(leaders or {})
        if bounds:
            # The English of `str` gives the sides by their codes, and a reader gets their names.
            self.message = replace(stopped_at, fields={"bounds": bounds})

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.bounds, self.cards, self.leaders)


class SearchTimeout(SearchStopped, TimeoutError):
    """The time given to a search ran out."""


class SearchInterrupted(SearchStopped, KeyboardInterrupt):
    """Ctrl-C was pressed during a search."""


def exactly(tricks: Tricks) -> Bounds:
    return Bounds(tricks, tricks)


def best_of(position: Position, choices: Iterable[Bounds]) -> Bounds:
    """The bounds on a position, from those on each of its cards."""
    rules, first = position.rules, position.rules.sides[0]
    pick = (
        max if (rules.side_of(position.to_play) is first) == (position.mode is Mode.SPEL) else min
    )
    low, high = (pick(ends) for ends in zip(*(b.of(first) for b in choices), strict=True))
    total = len(position.deal.north)
    return Bounds(rules.tricks(low, total - high), rules.tricks(high, total - low))


def unsearched(won: Tricks, tricks_left: int) -> Bounds:
    """What is known before any search: either side might take all the rest."""
    return Bounds(won, type(won)(*(count + tricks_left for count in won)))
