"""Playing each card out, with every seat seeing only its own hand."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import inf
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.advice.belief import Sample
from whistsolver.analysis.advice.payoffs import Payoffs
from whistsolver.analysis.advice.tally import NOT_TRIED, Tally
from whistsolver.analysis.deals.arrays import Deals
from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.engine import Others, OwnPlan

# Every card gets the first layouts. Whenever their number has doubled, some may be given up.
# A card that is given up by bad luck never comes back, so a longer hint waits longer.
_FEWEST_FOR_EVERY_CARD, _SHARE_FOR_EVERY_CARD = 96, 1 / 72
_FIRST_PLANNED = 200


class Playouts:
    """In each layout the others keep to styles that fit their play, whichever card is tried."""

    def __init__(
        self, others: Others, sample: Sample, cards: NDArray[np.int8], payoffs: Payoffs, seed: int
    ) -> None:
        self._others, self._sample, self._cards, self._payoffs = others, sample, cards, payoffs
        self._luck = np.random.PCG64([seed, 1]).random_raw(len(sample.deals))
        self._ends = np.full((len(sample.deals), len(cards)), NOT_TRIED, np.int16)
        self._columns = np.arange(len(cards))
        self._plans: list[OwnPlan] = []

    def plan(self, team: ThreadTeam, deals: Deals, seed: int, end: float) -> None:
        """Search the asker's later choices on `deals`, which the playouts must not share."""
        luck, payoffs = np.random.PCG64([seed, 2]).random_raw(len(deals)), self._payoffs
        rows, worths = payoffs.first_results(deals), payoffs.table[:, payoffs.aim].copy()
        # The clock decides how many deals there is time for.
        count = len(deals) if end == inf else min(_FIRST_PLANNED, len(deals))
        while True:
            started, sample = perf_counter(), (deals[:count], luck[:count], rows[:count], worths)
            self._plans = team.map(partial(OwnPlan, self._others, *sample), self._cards.tolist())
            now = perf_counter()
            if count == len(deals):
                return
            # More deals let it search deeper, so its time grows faster than their number.
            more = min(int(count * (end - now) / (now - started + 1e-6) / 2), 8 * count, len(deals))
            if more < 1.5 * count:
                return
            count = more

    def run(
        self, team: ThreadTeam, end: float, contenders: Callable[[Tally], NDArray[np.bool_]]
    ) -> None:
        done = 0
        first = max(_FEWEST_FOR_EVERY_CARD, int(_SHARE_FOR_EVERY_CARD * len(self._ends)))
        while done < len(self._ends) and not (done and perf_counter() > end):
            if (tally := self.tally()) and (is_kept := contenders(tally)[self._columns]).any():
                self._columns = self._columns[is_kept]
            size = min(max(done, first), len(self._ends) - done)
            count = team.fill(partial(self._play, done), size, end)
            done = done + count if count == size else len(self._ends)

    def _play(self, first: int, part: slice) -> None:
        rows = slice(first + part.start, first + part.stop)
        ends = np.empty((part.stop - part.start, len(self._columns)), np.int16)
        deals, cards = self._sample.deals[rows], self._cards[self._columns]
        plans = [self._plans[column] for column in self._columns] if self._plans else []
        self._others.play_out(deals, self._luck[rows], cards, plans, ends)
        self._ends[rows, self._columns] = ends

    @property
    def share_done(self) -> float:
        return self._count / len(self._ends)

    def tally(self) -> Tally | None:
        if not (count := self._count):
            return None
        deals, _, unsure, groups = self._sample
        assert groups is not None
        done = Sample(deals[:count], np.full(count, 1 / count), unsure[:count], groups[:count])
        return self._payoffs.tally(done, self._ends[:count])

    @property
    def _count(self) -> int:
        """The layouts up to the first that is not done."""
        is_left = self._ends[:, self._columns[-1]] == NOT_TRIED
        return int(np.flatnonzero(is_left).min(initial=len(is_left)))
