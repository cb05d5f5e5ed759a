"""Where the missing cards are, at any moment of the play and not only when a hint is due."""

from __future__ import annotations

from time import perf_counter

from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.model import OUR_MODEL, PlayerModel
from whistsolver.analysis.policy.others import others_in
from whistsolver.cards import Card
from whistsolver.seats import Seat

from .belief import Belief
from .method import OURS

# It is asked for after every card, so it must be done before the next one is played.
_MOST_LAYOUTS, _MOST_SECONDS = 20_000, 0.3


def estimate_whereabouts(
    view: SeatView, model: PlayerModel = OUR_MODEL
) -> dict[Card, dict[Seat, float]]:
    """As `Hint.whereabouts`, from fewer layouts."""
    end = perf_counter() + _MOST_SECONDS
    method, others = OURS.for_view(view), others_in(view, model)
    belief = Belief.form(view, others, method, ThreadTeam(1, None), _MOST_LAYOUTS, 0, end)
    return belief.whereabouts(view)
