"""One value to be found, and how it is put to the engine."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy

from whistsolver.cards import Card
from whistsolver.engine import Searcher
from whistsolver.position import Mode, Position
from whistsolver.seats import Tricks

from .bounds import Bounds
from .engine_rules import EngineRules


class Question:
    """The value of a position, or of one card in it, narrowed down by null-window searches.

    `low` and `high` bound the tricks left that the side which led to the current trick gains:
    those it wins in spel, and those it loses in nollspel.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self.low = 0
        self.high = position.tricks_left
        trick = position.trick
        self.engine_rules = EngineRules.of(trick, position.mode)
        self.hands = hands_before_lead(position)
        self.on_table = [played.index for played in trick.cards]
        leaders = position.rules.side_of(trick.leader)
        self._gains_are_tricks_of = leaders if position.mode is Mode.SPEL else leaders.other
        self._won = position.tricks_won

    def after(self, card: Card) -> Question:
        """The same about one card. In an ending, a new question would cost more than its search."""
        question = copy(self)
        question.on_table = [*self.on_table, card.index]
        return question

    def put_to(self, searcher: Searcher, check: Callable[[], object]) -> None:
        searcher.start(self.hands, self.engine_rules.leader, self.engine_rules.duties, check)

    def gains(self, value: Tricks) -> int:
        """The gains that would give the hand this value."""
        side = self._gains_are_tricks_of
        return value.of(side) - self._won.of(side)

    @property
    def bounds(self) -> Bounds:
        (first, second), left = self._won, self.position.tricks_left
        rules = self.position.rules
        low, high = self.low, self.high
        if self._gains_are_tricks_of is not rules.sides[0]:
            low, high = left - high, left - low
        return Bounds(
            rules.tricks(first + low, second + left - high),
            rules.tricks(first + high, second + left - low),
        )

    @property
    def value(self) -> Tricks:
        """The answer, once `low` and `high` have met."""
        return self.bounds.at_least


def hands_before_lead(position: Position) -> list[int]:
    """The four hands as the engine takes them: from the leader, with the trick taken back."""
    trick = position.trick
    hands = [position.hand(position.rules.after(trick.leader, place)).bits for place in range(4)]
    for place, card in enumerate(trick.cards):
        hands[place] |= 1 << card.index
    return hands
