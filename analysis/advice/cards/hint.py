"""What a hint says."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from whistsolver.analysis.advice.belief import STANDARD_ERRORS
from whistsolver.analysis.advice.reason import Reason
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.printing import and_reasons, printed_figures
from whistsolver.cards import Card
from whistsolver.seats import Seat

from .plan import Step


class Basis(Enum):
    """What a hint's figures suppose of the play to come."""

    SEEING = "seeing"
    """Everyone sees all the cards, the asker too."""
    PLAYOUTS = "playouts"
    """Nobody sees a hidden card, and the others follow the model of a player."""
    EVERY_WAY = "every-way"
    """The same, with every layout and every card of theirs counted."""
    BEST_PLAN = "best-plan"
    """A declarer's best plan, against defenders who see all the cards and know the plan."""
    GOOD_PLAN = "good-plan"
    """The same, for the best plan that was found where there were too many to try them all."""
    GUESSES = "guesses"
    """In bridge, the asker goes by what they can see, and the others see all the cards."""


@dataclass(frozen=True, slots=True)
class Outlook:
    """What the asker's side can expect from one card.

    `points` is its score minus the other side's, and `error` the standard error of `points`.
    `win` is its chance of outscoring them in this hand, and `game` that of winning the game, if
    the score was given. `behind` is how much worse the card is than the one advised: in `game`
    if there is one, else in points. `behind_error` is that paired difference's standard error.
    `behind` is below 0 where the advice keeps to the usual card against a small gain.

    In Batak the asker is a side of their own, and is compared with the mean of the other three.
    """

    tricks: float
    points: float
    error: float
    win: float
    game: float | None
    behind: float
    behind_error: float
    win_seeing: float | None = None
    """`win` if everyone saw all the cards from the next one on, where that was searched."""
    win_error: float = 0
    """The standard error of `win`, as the share of wins for an asker who follows the hints."""

    @property
    def is_close(self) -> bool:
        """Whether the figures cannot tell this card from the one advised."""
        return abs(self.behind) <= STANDARD_ERRORS * self.behind_error


@dataclass(frozen=True, slots=True)
class Hint:
    """Every legal card: first the one advised, then the rest from better to worse.

    Of the `layouts` that fit, `samples` were searched with all hands seen: `estimated` of them by
    the fast estimator, and the others exactly. With their weights they are worth `effective`
    equal ones. `playouts` were played to the end by players who see only their own cards.
    `close` holds the cards that cannot be told apart from the one advised. `whereabouts` gives,
    for each card that the hidden hands still hold, each one's chance of holding it.
    """

    cards: Mapping[Card, Outlook]
    close: tuple[Card, ...]
    layouts: int
    samples: int
    estimated: int
    effective: float
    playouts: int
    exact: bool
    """Whether nothing was sampled for `win`. If not, the figures are estimates."""
    whereabouts: Mapping[Card, Mapping[Seat, float]]
    view: SeatView = field(compare=False, kw_only=True)
    basis: Basis = field(kw_only=True)
    reasons: tuple[Reason, ...] = ()
    """The weightiest first, if they were asked for."""
    plan: Step | None = field(default=None, compare=False)
    """How the asker goes on, where a plan was made."""

    @property
    def best(self) -> Card:
        return next(iter(self.cards))

    def __repr__(self) -> str:
        headline = f"Hint: play {self.best} ({'exact' if self.exact else 'estimated'})"
        table = printed_figures(headline, "card", self.cards, "tricks points error win game")
        return and_reasons(table, self.reasons)


class HintInterrupted(KeyboardInterrupt):
    """Ctrl-C was pressed. `hint` is the advice so far, if there is any."""

    def __init__(self, hint: Hint | None) -> None:
        super().__init__()
        self.hint = hint
