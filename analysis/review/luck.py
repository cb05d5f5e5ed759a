"""A review's second verdict: was a costly card a mistake on what its player could know?"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from whistsolver.analysis.advice.belief import STANDARD_ERRORS
from whistsolver.analysis.advice.cards.adviser import Adviser
from whistsolver.analysis.advice.cards.reasons.find import with_reasons
from whistsolver.analysis.advice.method import OURS
from whistsolver.analysis.advice.reason import Reason
from whistsolver.analysis.knowledge.from_deal import follows_from, view_of_player
from whistsolver.analysis.knowledge.signals import check_signals
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.model import OUR_MODEL, PlayerModel
from whistsolver.cards import Card
from whistsolver.games import Contract
from whistsolver.search.deadline import Deadline, Timeout
from whistsolver.search.habits import Signals
from whistsolver.search.limits import DEFAULT_MEMORY_MB

from .exact import PlayVerdict, Review

# Fixed numbers of layouts, so that a record always gets the same verdicts. Odd play can leave few
# layouts with much weight, so a card that is unclear after the first number gets the second.
SAMPLES = (60, 400)
# A card that is behind by fewer points than this is no mistake, however sure the difference is.
MARGIN = 0.05
# One that seems this far behind is not excused as bad luck, however unsure the difference is.
SUSPECT = 0.25


@dataclass(frozen=True, slots=True)
class LuckVerdict:
    """A card beside the one `advised` from its player's own view.

    `cost` is the points by which it was expected to be worse, an estimate with the standard error
    `error`. It may be a little below 0, as `Outlook.behind` may. `reasons` are those for the
    advised card, beside the one played or, if that is the same, one that would have cost nothing.
    """

    advised: Card
    cost: float
    error: float
    reasons: tuple[Reason, ...] = ()

    @property
    def kind(self) -> Literal["mistake", "unclear", "bad luck"]:
        if self.cost > max(STANDARD_ERRORS * self.error, MARGIN):
            return "mistake"
        return "unclear" if self.cost > SUSPECT else "bad luck"

    def reasons_for(self, played: Card) -> tuple[Reason, ...]:
        """Those that bear out the verdict. Another card's merits do not explain bad luck."""
        return self.reasons if self.kind != "bad luck" or self.advised == played else ()


def review_luck(
    review: Review,
    contract: Contract,
    *,
    signals: Signals | str = Signals.NONE,
    threads: int | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
    timeout: Timeout = None,
    on_play: Callable[[PlayVerdict], object] | None = None,
    model: PlayerModel = OUR_MODEL,
) -> dict[Card, LuckVerdict]:
    """Judge each card that cost tricks, from what its player had seen and the table's `signals`.

    There are no verdicts for an ending, or for a play that `contract` cannot have led to.
    `on_play` is called after every play, costly or not.
    """
    end, deadline = review.position, Deadline(timeout)
    check_signals(contract.game, signals := Signals.parse(signals))
    if not follows_from(end, contract):
        return {}
    verdicts = {}
    for place, play in enumerate(review.plays):
        if play.lost:
            view = view_of_player(replace(end, played=end.played[:place]), contract, signals)
            verdicts[play.card] = _judge(view, play, threads, memory_mb, deadline, model)
        if on_play:
            on_play(play)
    return verdicts


def _judge(
    view: SeatView,
    play: PlayVerdict,
    threads: int | None,
    memory_mb: int,
    deadline: Deadline,
    model: PlayerModel,
) -> LuckVerdict:
    card = play.card
    for samples in SAMPLES:
        adviser = Adviser(view, OURS, threads, memory_mb, lambda _: deadline.check(), model)
        hint = adviser.advise(None, samples, 0)
        verdict = LuckVerdict(hint.best, hint.cards[card].behind, hint.cards[card].behind_error)
        if verdict.kind != "unclear":
            break
    than = play.better[0] if hint.best == card else card
    return replace(verdict, reasons=with_reasons(view, hint, adviser.evidence, than).reasons)
