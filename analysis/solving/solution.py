"""The result of best play in a position, the value of each card, and a best line."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from whistsolver import (
    Bounds,
    Card,
    Mode,
    Position,
    SearchStopped,
    Seat,
    Solver,
    Tricks,
)
from whistsolver.analysis.printing import and_reasons, printed, proved
from whistsolver.analysis.why.what_if import WHAT_IF_MB
from whistsolver.deal import is_whole
from whistsolver.games import Contract, Game, Score, game_named
from whistsolver.games.score import LOVE_ALL
from whistsolver.position import position_svg
from whistsolver.search.bounds import best_of, exactly, unsearched
from whistsolver.search.deadline import Deadline

from .setup import Setup
from .start import Dealt, PassedOut, Play, certain, scores_in, start_of

if TYPE_CHECKING:
    from whistsolver.analysis.why.explain import Why


@dataclass(frozen=True, slots=True)
class Solution:
    """The bounds have met, and the line is there, unless `stop` cut the search short.

    `contracts` has the contract, or else each that the position could have come from.
    `declarer` may be known where the contract is not. `guessed_broken` says that the position
    itself had to tell whether trumps were broken before it. `why` explains the card that was
    `asked` about, unless the search was stopped. `small_cards` only stand in for x's.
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
    asked: Card | None = None
    why: Why | None = None
    standing: Score = LOVE_ALL
    small_cards: tuple[Card, ...] = ()

    @property
    def contract(self) -> Contract | None:
        return self.contracts[0] if len(self.contracts) == 1 else None

    @property
    def modes(self) -> set[Mode]:
        return {self.position.mode}

    @property
    def rests_on_guess(self) -> bool:
        """Whether the guess about broken trumps can make a difference."""
        position = self.position
        is_guessed = self.guessed_broken and position.trumps_broken is not None
        return is_guessed and not is_whole(position.deal) and _may_lead_trumps(position)

    def scores(self, bounds: Bounds) -> dict[Contract, Score]:
        """The points in each contract. An ending has none, and nor has an unproved result."""
        tricks = bounds.exact
        return (
            scores_in(self.contracts, self.position.deal, tricks, self.standing) if tricks else {}
        )

    def score(self, bounds: Bounds) -> Score | None:
        """The points, if they are certain."""
        return certain(self.scores(bounds).values())

    def cost(self, card: Card) -> tuple[int, int]:
        """The least and the most tricks by which `card` is worse than best play."""
        card_low, card_high = _merit(self.position, self.cards[card])
        best_low, best_high = _merit(self.position, self.tricks)
        return max(best_low - card_high, 0), best_high - card_low

    @property
    def best(self) -> list[Card]:
        """The cards that are proved to cost nothing."""
        return [card for card in self.cards if self.cost(card) == (0, 0)]

    @property
    def values(self) -> dict[Card, Tricks]:
        """Every card's, or none: of only some, the best need not be a best card."""
        proved = {card: bounds.exact for card, bounds in self.cards.items() if bounds.exact}
        return proved if len(proved) == len(self.cards) else {}

    def __repr__(self) -> str:
        headline = f"Solution: {proved(self.tricks)} in {self.position}"
        best = self.best
        rows = ([c, proved(b), "best" if c in best else None] for c, b in self.cards.items())
        line = [" ".join(["line:", *map(str, self.line)])] if self.line else []
        table = printed(headline, ["card", "tricks", ""], rows)
        return and_reasons(table, [*line, self.why] if self.why else line)

    def _repr_svg_(self) -> str:
        return position_svg(self.position, values=self.values, small_cards=self.small_cards)


OnValue = Callable[[Card, Tricks], None]


def solve_dealt(
    solver: Solver,
    dealt: Dealt,
    setup: Setup,
    play: Play,
    deadline: Deadline,
    on_value: OnValue | None = None,
    why: Card | None = None,
    why_mb: int = WHAT_IF_MB,
) -> Solution | PassedOut:
    start = start_of(dealt, setup, play)
    if isinstance(start, PassedOut):
        return start
    if why:
        start.position.play(why)  # An illegal card is refused before any search.
    solution = replace(
        value_cards(solver, start.position, deadline, on_value),
        game=start.game,
        contracts=start.contracts,
        declarer=start.declarer,
        guessed_broken=play.trumps_broken is None,
        asked=why,
        standing=start.standing,
        small_cards=dealt.record.small_cards if dealt.record else (),
    )
    if solution.stop or start.position.is_over:
        return solution
    try:
        line = solver.best_line(start.position, timeout=deadline, declarer=start.declarer)
        solution = replace(solution, line=tuple(line))
        if why is None:
            return solution
        from whistsolver.analysis.why.explain import explain_card

        explained = explain_card(
            start.position,
            why,
            declarer=start.declarer,
            solver=solver,
            timeout=deadline,
            memory_mb=why_mb,
        )
        return replace(solution, why=explained)
    except (SearchStopped, KeyboardInterrupt) as stop:
        return replace(solution, stop=stop)


def value_cards(
    solver: Solver, position: Position, deadline: Deadline, on_value: OnValue | None
) -> Solution:
    """A solution without its line. `on_value` hears of each card as it is proved."""
    if position.is_over:
        return Solution(position, exactly(position.tricks_won), {})
    try:
        values = solver.card_values(position, timeout=deadline, on_value=on_value)
    except SearchStopped as stop:
        unknown = unsearched(position.tricks_won, position.tricks_left)
        proved = {card: stop.cards.get(card, unknown) for card in position.legal_cards}
        return Solution(position, stop.bounds or unknown, proved, stop=stop)
    cards = {card: exactly(tricks) for card, tricks in values.items()}
    return Solution(position, best_of(position, list(cards.values())), cards)


def _merit(position: Position, bounds: Bounds) -> tuple[int, int]:
    """The tricks that the player to move wants more of: in nollspel, the other side's."""
    side = position.rules.side_of(position.to_play)
    return bounds.of(side if position.mode is Mode.SPEL else side.other)


def _may_lead_trumps(position: Position) -> bool:
    """Whether a hand with other cards too has led the first trump, or still might."""
    for place, card in enumerate(position.played):
        if card.suit is position.trump:
            return place % 4 == 0
    suits = ({card.suit for card in position.hand(seat)} for seat in Seat)
    return any(position.trump in held and len(held) > 1 for held in suits)
