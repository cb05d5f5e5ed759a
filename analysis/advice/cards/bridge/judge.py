"""Bridge's figures for each card: from a declarer's plans where they fit, else from guesses."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from time import perf_counter
from typing import NamedTuple

import numpy as np

from whistsolver.analysis.advice.belief import Belief
from whistsolver.analysis.advice.cards.hint import Basis
from whistsolver.analysis.advice.cards.plan import Step
from whistsolver.analysis.advice.payoffs import WIN, Payoffs
from whistsolver.analysis.advice.tally import Tally
from whistsolver.analysis.deals.arrays import Floats
from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import Card
from whistsolver.engine import PublicPlay

from .declarer import DeclarersEnding
from .guesses import Guesses, best_finesse
from .plans import Mask, TooManyPlans
from .tree import PlanWriter

# The shares of the time left: for a declarer's plans, and then for the double-dummy search.
_PLANNING, _SEEING = 0.75, 0.3
# With a number of samples the clock must not decide, so this is the work that each stands for.
_SECONDS_A_SAMPLE, _FEWEST_SECONDS, _MOST_SECONDS = 0.002, 0.05, 2
_PLAYOUTS_A_SAMPLE, _PLAYOUTS_A_SECOND, _MOST_PLAYOUTS = 2, 300, 20_000
# In standard errors: how far a blind finesse must be ahead to get half of the playouts.
_CLEARLY = 0.5


class Figures(NamedTuple):
    """Only an `eligible` card is advised. `seeing` is each one's exact `win_seeing`."""

    tally: Tally
    basis: Basis
    playouts: int
    eligible: Mask | None = None
    seeing: Floats | None = None


class BridgeJudge:
    """Call `plan`. If that is not enough, search `belief`'s layouts double dummy, and `guess`.

    The work is limited by `samples`, or else by the clock `end`.
    """

    def __init__(
        self,
        view: SeatView,
        cards: Sequence[Card],
        payoffs: Payoffs,
        team: ThreadTeam,
        memory: int,
        belief: Belief,
    ) -> None:
        self._view, self._cards, self._payoffs, self._team = view, cards, payoffs, team
        self._memory, self._belief = memory, belief
        self._ending = DeclarersEnding(view, cards, payoffs, team, memory)
        self._guesses: Guesses | None = None
        self._end = inf

    @property
    def belief(self) -> Belief:
        return self._ending.belief if self._ending.plans else self._belief

    @property
    def share_done(self) -> float:
        return self._guesses.share_done if self._guesses else 0

    @property
    def is_planned(self) -> bool:
        plans = self._ending.plans
        return bool(plans) and all(plan.tricks is not None for plan in plans)

    def plan(self, believe: Callable[[SeatView], Belief], samples: int | None, end: float) -> float:
        """Return the clock at which a double-dummy search would have to end."""
        view, moves, self._end = self._view, len(self._cards), end
        if samples:
            seconds = min(max(_SECONDS_A_SAMPLE * samples, _FEWEST_SECONDS), _MOST_SECONDS)
            in_all = seconds * moves
        else:
            seconds = _PLANNING * max(end - perf_counter(), 0)
            in_all = seconds * min(self._team.threads, moves)
        if self._belief.coverage == 1 and self._ending.may_fit(view, moves, in_all):
            ends = inf if samples else perf_counter() + seconds
            self._ending.solve(self._belief, believe, seconds, ends)
        return _SEEING * end + (1 - _SEEING) * perf_counter()

    def guess(
        self, play: PublicPlay, seeing: Tally, samples: int | None, end: float, seed: int
    ) -> None:
        if self._view.tricks_left <= 2 and not self._ending.plans:
            # No choice is left after this card, so seeing the cards would be no help.
            return
        total = samples and _PLAYOUTS_A_SAMPLE * samples
        most = total or int(_PLAYOUTS_A_SECOND * (1 + max(end - perf_counter(), 0)))
        cards = np.array([card.index for card in self._cards], np.int8)
        # Each playout has some hundred bytes for each card in the lists.
        most = min(most, _MOST_PLAYOUTS, self._memory // 10_000)
        guesses = partial(
            Guesses, self._view, self.belief, cards, self._payoffs, seeing, most, seed
        )
        self._guesses = guesses()
        halfway = (end + perf_counter()) / 2
        self._guesses.run(self._team, play, self._memory, halfway, total and total // 2)
        # An asker who always puts a guess off can end worse than one who simply makes it.
        finesse = None if self._ending.plans else best_finesse(self._view, seeing)
        if finesse and _chance(self._guesses, _CLEARLY) < finesse.chance:
            decided = guesses(finesse)
            decided.run(self._team, play, self._memory, end, total and total // 2)
            self._guesses = max(self._guesses, decided, key=_chance)
        else:
            self._guesses.run(self._team, play, self._memory, end, total)

    def figures(self) -> Figures | None:
        ending, guesses, plans = self._ending, self._guesses, self._ending.plans
        if not plans:
            tally = guesses and guesses.tally()
            return Figures(tally, Basis.GUESSES, guesses.count) if guesses and tally else None
        if self.is_planned:
            results = np.array([plan.tricks for plan in plans]).T
            tally = self._payoffs.tally(self.belief.first(len(self.belief)), results)
        elif tally := guesses and guesses.tally(np.array([plan.made for plan in plans]).T):
            tally.means[:, WIN] = ending.chances
        else:
            return None
        basis = Basis.BEST_PLAN if all(plan.is_best for plan in plans) else Basis.GOOD_PLAN
        playouts = guesses.count if guesses else 0
        return Figures(tally, basis, playouts, ending.eligible, ending.chances_seeing)

    def steps(self, card: Card) -> Step | None:
        """The plan after one of the cards, if there is any."""
        if not self._ending.plans:
            return None
        made, belief = self._ending.plans[self._cards.index(card)].made, self.belief
        end = max(self._end, perf_counter() + _FEWEST_SECONDS)

        def check() -> None:
            self._team.deadline.check()
            if perf_counter() > end:
                raise TooManyPlans

        try:
            writer = PlanWriter(self._view, self._memory, check)
        except TooManyPlans:
            return None
        return writer.write(card, belief.deals, belief.weights, made)


def _chance(guesses: Guesses, errors: float = 0) -> float:
    tally = guesses.tally()
    return float((tally.means[:, WIN] + errors * tally.errors(WIN)).max()) if tally else 0
