"""An ending with partners, with nothing sampled: every layout, and every way to play it."""

from __future__ import annotations

from math import prod
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.advice.belief import Belief
from whistsolver.analysis.advice.payoffs import Payoffs
from whistsolver.analysis.advice.tally import Tally
from whistsolver.analysis.deals.arrays import Floats
from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.engine import EndingSearcher, Others

# A player with so many cards has about this share of the other ones to choose from too.
_FREEDOM = 0.55
_SECONDS_A_WAY = 3e-7
_BYTES_A_LAYOUT = 4000


class _OutOfTime(Exception):
    pass


def seconds_for_every_way(view: SeatView, moves: int) -> float:
    """Roughly, on one thread."""
    later = range(len(view.trick.cards) + 1, 4 * view.tricks_left)
    ways = prod(1 + _FREEDOM * (view.tricks_left - 1 - turn // 4) for turn in later)
    return _SECONDS_A_WAY * ways * moves * view.layouts.count


def every_way(
    others: Others,
    belief: Belief,
    cards: NDArray[np.int8],
    payoffs: Payoffs,
    team: ThreadTeam,
    memory: int,
    end: float,
) -> Tally | None:
    """None if there is no room for it, or if the clock `end` comes first."""
    if (
        belief.coverage < 1
        or _BYTES_A_LAYOUT * len(belief) * min(team.threads, len(cards)) > memory
    ):
        return None
    sample = belief.first(len(belief))
    deals, by_play = sample.deals, np.empty(len(belief))
    others.weigh(deals, by_play)
    holdings = np.stack([np.unique(hands, return_inverse=True)[1] for hands in deals.T], axis=1)
    lies = (deals, holdings.astype(np.intc), sample.weights / by_play, payoffs.first_results(deals))

    def check() -> None:
        team.deadline.check()
        if perf_counter() > end:
            raise _OutOfTime

    def measures(card: int) -> Floats | None:
        worths = np.empty((len(deals), payoffs.table.shape[1]))
        try:
            EndingSearcher(others, check).weigh(*lies, payoffs.table, payoffs.aim, card, worths)
        except _OutOfTime:
            return None
        return worths / np.maximum(sample.weights, 1e-300)[:, None]

    found = [each for each in team.map(measures, cards.tolist()) if each is not None]
    if len(found) < len(cards):
        return None
    # The engine reckons chances in single precision.
    table = np.vstack(found).round(5)
    return Tally(sample, np.arange(len(table)).reshape(len(cards), -1).T, table)
