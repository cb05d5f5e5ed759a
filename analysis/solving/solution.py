"""What `whist solve` finds out about a position."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from whistsolver import Bounds, Card, Deal, Mode, Position, SearchStopped, Seat, Solver, Tricks
from whistsolver.deal import is_whole
from whistsolver.games import Contract, Game, Score, game_named
from whistsolver.search.bounds import exactly, unsearched
from whistsolver.search.deadline import Deadline


@dataclass(frozen=True, slots=True)
class Solution:
    """The bounds have met, and the line is there, unless `stop` cut the search short.

    `contracts` has the contract, or else each that the position could have come from.
    `declarer` may be known where the contract is not. `guessed_broken` says that the position
    itself had to tell whether trumps were broken before it.
    """

    position: Position
    tricks: Bounds
    cards: Mapping[Card, Bounds]
    line: tuple[Card, ...] = ()
    stop: BaseException | None = None
    contracts: tuple[Contract, ...] = ()
    game: Game = field(default_factory=game_named)
    declarer: Seat | None = None
    guessed_broken: bool = False

    @property
    def contract(self) -> Contract | None:
        return self.contracts[0] if len(self.contracts) == 1 else None

    def scores(self, bounds: Bounds) -> dict[Contract, Score]:
        """The points in each contract. An ending has none, and nor has an unproved result."""
        deal, tricks = self.position.deal, bounds.exact
        if tricks is None or not is_whole(deal):
            return {}
        return {each: each.score(tricks, deal) for each in self.contracts if each.has_score}

    def score(self, bounds: Bounds) -> Score | None:
        """The points, if they are certain."""
        scores = set(self.scores(bounds).values())
        return scores.pop() if len(scores) == 1 else None

    def cost(self, card: Card) -> tuple[int, int]:
        """The least and the most tricks by which `card` is worse than best play."""
        card_low, card_high = _merit(self.position, self.cards[card])
        best_low, best_high = _merit(self.position, self.tricks)
        return max(best_low - card_high, 0), best_high - card_low

    @property
    def best(self) -> list[Card]:
        """The cards that are proved to cost nothing."""
        return [card for card in self.cards if self.cost(card) == (0, 0)]


@dataclass(frozen=True, slots=True)
class PassedOut:
    """A deal in which nobody bid, so that there is no play to solve."""

    deal: Deal
    contract: Contract
    stop: None = None


def find_solution(
    solver: Solver, position: Position, deadline: Deadline, on_card: Callable[[], None]
) -> Solution:
    if position.is_over:
        return Solution(position, exactly(position.tricks_won), {})
    try:
        values = solver.card_values(
            position, timeout=deadline.seconds_left, on_value=lambda _card, _tricks: on_card()
        )
    except SearchStopped as stop:
        unknown = unsearched(position.tricks_won, position.tricks_left)
        proved = {card: stop.cards.get(card, unknown) for card in position.legal_cards}
        return Solution(position, stop.bounds or unknown, proved, stop=stop)
    cards = {card: exactly(tricks) for card, tricks in values.items()}
    tricks = exactly(_best_of(position, list(values.values())))
    try:
        line = solver.best_line(position, timeout=deadline.seconds_left)
    except (SearchStopped, KeyboardInterrupt) as stop:
        return Solution(position, tricks, cards, stop=stop)
    return Solution(position, tricks, cards, tuple(line))


def _best_of(position: Position, values: list[Tricks]) -> Tricks:
    return max(values, key=lambda tricks: _merit(position, exactly(tricks)))


def _merit(position: Position, bounds: Bounds) -> tuple[int, int]:
    """The tricks that the player to move wants more of: in nollspel, the other side's."""
    side = position.rules.side_of(position.to_play)
    return bounds.of(side if position.mode is Mode.SPEL else side.other)
