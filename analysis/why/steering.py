"""Whether one side can bring something about, against the other side's equally good cards."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, field

from whistsolver import Hand, Position, Seat

from .advantage import one_of_each_run
from .line import BestLine
from .what_if import WhatIf

# A search may look at so many positions, and a long one counts as several.
MOST_POSITIONS = 1500
_SHORT = 9
# The other side may leave the line once, and as often as it likes in so many last tricks.
_FREE_TRICKS = 4


@dataclass(frozen=True)
class Goal:
    """Between tricks, `count` gives its progress, and it is reached at `enough`.

    It is missed once `cards` are all played.
    """

    cards: Hand
    count: Callable[[Position], int]
    enough: int = 1


class _TooLong(Exception):
    pass


@dataclass
class Steering:
    """All four keep to the result of `line`, and `seats` aim for the goal."""

    line: BestLine
    seats: Container[Seat]
    goal: Goal
    what_if: WhatIf
    _spent: int = 0
    _known: dict[object, bool] = field(default_factory=dict)

    def succeeds(self, position: Position) -> bool:
        """A search that is too long proves nothing."""
        try:
            return self._reaches(position, may_leave=True)
        except _TooLong:
            return False

    def fails(self, position: Position) -> bool:
        try:
            return not self._reaches(position, may_leave=True)
        except _TooLong:
            return False

    def _reaches(self, position: Position, may_leave: bool) -> bool:
        if position.trick.cards:
            return self._after_a_card(position, may_leave)
        hands, count = tuple(map(position.hand, Seat)), self.goal.count(position)
        if count >= self.goal.enough:
            return True
        if count + sum(len(hand & self.goal.cards) for hand in hands) < self.goal.enough:
            return False
        key = hands, position.to_play, count, may_leave
        if key not in self._known:
            self._known[key] = self._after_a_card(position, may_leave)
        return self._known[key]

    def _after_a_card(self, position: Position, may_leave: bool) -> bool:
        choices = self._as_good(position)
        if position.to_play in self.seats:
            return any(self._reaches(each, may_leave) for each in choices)
        if not self._reaches(next(choices), may_leave):
            return False
        if not may_leave and position.tricks_left > _FREE_TRICKS:
            return True
        return all(self._reaches(each, may_leave=False) for each in choices)

    def _as_good(self, position: Position) -> Iterator[Position]:
        """After one card of each run that keeps the result, in the order of the line."""
        cards, is_found = sorted(position.legal_cards, key=self.line.cards.index), False
        cards = one_of_each_run(position, cards) if cards[1:] else cards
        for card in cards:
            following = position.play(card)
            if (card == cards[-1] and not is_found) or self._keeps_result(following):
                is_found = True
                yield following

    def _keeps_result(self, position: Position) -> bool:
        self._spent += 3 ** max(position.tricks_left - _SHORT, 0)
        if self._spent > MOST_POSITIONS:
            raise _TooLong
        return self.what_if.real_tricks(position) == self.line.result
