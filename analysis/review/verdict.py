"""What a choice cost on what its player knew, and when that makes it a mistake."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Literal

from whistsolver.cards import Card
from whistsolver.games import Game
from whistsolver.seats import Seat

if TYPE_CHECKING:
    from whistsolver.analysis.advice.reason import Reason

VerdictKind = Literal["mistake", "unclear", "bad luck", "good"]

# The model of the other players is off by about this much, so a choice that is behind by less is
# no mistake, however sure the difference is.
MARGIN = 0.1
# One that seems this far behind is not excused, however unsure the difference is.
SUSPECT = 0.25
_STANDARD_ERRORS = 2
_POINTS_A_BRIDGE_TRICK = 50


def unit_of(game: Game) -> int:
    """Roughly what a trick is worth. Margins and levels are reckoned in it."""
    return _POINTS_A_BRIDGE_TRICK if game.has_dummy else 1


def _kind(cost: float, error: float, has_lost: bool) -> VerdictKind:
    if cost > max(_STANDARD_ERRORS * error, MARGIN):
        return "mistake"
    if cost > SUSPECT:
        return "unclear"
    return "bad luck" if has_lost else "good"


@dataclass(frozen=True, slots=True)
class LuckVerdict:
    """A card beside the one `advised` from its player's own view.

    `cost` is the points by which it was expected to be worse, an estimate with the standard error
    `error`. It is below 0 where the card did better than the advice. `reasons` are those for the
    advised card, beside the one played or, if that is the same, one that would have cost nothing.
    `has_lost` says whether the card lost a trick with all hands seen.
    """

    advised: Card
    cost: float
    error: float
    reasons: tuple[Reason, ...] = ()
    _: KW_ONLY
    has_lost: bool = True
    unit: int = 1

    @property
    def kind(self) -> VerdictKind:
        return _kind(self.cost / self.unit, self.error / self.unit, self.has_lost)

    def reasons_for(self, played: Card) -> tuple[Reason, ...]:
        """Those that bear out the verdict. Another card's merits do not explain bad luck."""
        return self.reasons if self.kind != "bad luck" or self.advised == played else ()


@dataclass(frozen=True, slots=True)
class CallVerdict:
    """A `call` beside the one `advised` on that hand. The figures are as in `LuckVerdict`."""

    seat: Seat
    call: str
    advised: str
    cost: float = 0.0
    error: float = 0.0
    is_forced: bool = False
    has_lost: bool = False

    @property
    def kind(self) -> VerdictKind:
        return _kind(self.cost, self.error, self.has_lost)
