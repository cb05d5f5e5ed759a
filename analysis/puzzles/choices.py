"""Which cards are right at each turn of an ending, and the defence that tests a player most."""

from __future__ import annotations

from typing import NamedTuple

from whistsolver import Card, Position, Solver
from whistsolver.analysis.why.contrast import merit
from whistsolver.search.deadline import Deadline, Timeout
from whistsolver.search.habits import HabitualCard, habitual_cards_in


class Choices(NamedTuple):
    """The runs of touching cards that keep the value and those that do not, the natural first."""

    right: list[HabitualCard]
    wrong: list[HabitualCard]

    @property
    def is_only_move(self) -> bool:
        return len(self.right) == 1 and bool(self.wrong)

    def allows(self, card: Card) -> bool:
        return any(card in each.run for each in self.right)


def small_solver() -> Solver:
    """An ending of eight tricks needs no more."""
    return Solver(threads=1, memory_mb=16)


class Referee:
    """Judges the turns of one deal, each of them once."""

    def __init__(self, solver: Solver | None = None, timeout: Timeout = None) -> None:
        self.solver, self.deadline = solver or small_solver(), Deadline(timeout)
        self._known: dict[Position, Choices] = {}

    def choices(self, position: Position) -> Choices:
        if (known := self._known.get(position)) is None:
            known = self._known[position] = self._judge(position)
        return known

    def defence(self, position: Position) -> Card:
        """The best card that leaves the other side most wrong runs at its next choice."""
        cards = [each.card for each in self.choices(position).right]
        if len(cards) == 1:
            return cards[0]
        return max(cards, key=lambda card: self._traps(position.play(card), position))

    def _traps(self, position: Position, defended: Position) -> int:
        if position.tricks_left <= 1:
            return 0
        right, wrong = self.choices(position)
        if position.to_play.side is not defended.to_play.side and len(right) + len(wrong) > 1:
            return len(wrong)
        return max(self._traps(position.play(each.card), defended) for each in right)

    def _judge(self, position: Position) -> Choices:
        runs = habitual_cards_in(position)
        if len(runs) == 1:
            return Choices(runs, [])
        values = self.solver.card_values(position, timeout=self.deadline)
        merits = [merit(position, values[each.card]) for each in runs]
        right = [each for each, worth in zip(runs, merits, strict=True) if worth == max(merits)]
        return Choices(right, [each for each in runs if each not in right])
