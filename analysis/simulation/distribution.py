"""The spread of tricks and points in one contract, over any number of deals."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.advice.payoffs import POINTS, TRICKS, WIN, Payoffs
from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.intervals import student_interval, wilson_interval
from whistsolver.cards import Card
from whistsolver.games import Contract
from whistsolver.seats import Seat


class Estimate(NamedTuple):
    """A mean and its 95% interval, which takes two deals."""

    mean: float
    interval: tuple[float, float] | None


class Averages(NamedTuple):
    """`win` is the chance of outscoring the other side."""

    tricks: Estimate
    points: Estimate
    win: Estimate


class Distribution:
    """Whole-number counts, so that the result does not depend on how the deals were shared out.

    Results are for the side of `seat`, and those of the `leads` for the side of `leader`.
    `hidden` has the same deals as the policy plays them, with each seat seeing only its own hand.
    """

    def __init__(self, contract: Contract, seat: Seat, leader: Seat, leads: Sequence[Card]) -> None:
        self.contract, self.leader, self.leads = contract, leader, tuple(leads)
        self.side, self.leaders_side = map(contract.rules.side_of, (seat, leader))
        self.deals = 0
        self.hidden: Distribution | None = None
        self._payoffs = Payoffs(contract, self.side, None)
        self._leaders_table = Payoffs(contract, self.leaders_side, None).table
        self._counts = np.zeros((1 + len(leads), len(self._payoffs.table)), np.int64)
        # The sums of products of two leads' points give the error of their paired difference.
        self._products = np.zeros((len(leads), len(leads)), np.int64)

    def add(self, deals: Deals, tricks: NDArray[np.int8]) -> None:
        """`tricks` has the first side's with best play, and then after each lead."""
        results = tricks + self._payoffs.first_results(deals)[:, None]
        counts = [np.bincount(column, minlength=self._counts.shape[1]) for column in results.T]
        points = self._leaders_table[results[:, 1:], POINTS].astype(np.int64)
        products, total = self._products + points.T @ points, self.deals + len(deals)
        self._counts, self._products, self.deals = self._counts + counts, products, total

    @property
    def averages(self) -> Averages:
        return self._averages(self._counts[0], self._payoffs.table)

    def histogram(self, measure: int) -> dict[int, int]:
        """The deals by tricks or by points, from the least."""
        values, counts = self._payoffs.table[:, measure].astype(int), self._counts[0]
        return {v: int(counts[values == v].sum()) for v in np.unique(values[counts > 0]).tolist()}

    def by_lead(self) -> dict[Card, tuple[Averages, Estimate]]:
        """Each lead from the best, with the points by which it is behind that on the same deals."""
        table, products = self._leaders_table, self._products
        sums = self._counts[1:] @ table[:, POINTS]
        order = sorted(range(len(self.leads)), key=lambda lead: -sums[lead])
        found = {}
        for lead in order:
            best = order[0]
            squares = products[best, best] - 2 * products[best, lead] + products[lead, lead]
            behind = self._estimate(sums[best] - sums[lead], squares)
            found[self.leads[lead]] = self._averages(self._counts[1 + lead], table), behind
        return found

    def _averages(self, counts: NDArray[np.int64], table: Floats) -> Averages:
        tricks, points = (
            _within(values, self._estimate((counts * values).sum(), (counts * values**2).sum()))
            for values in (table[:, TRICKS], table[:, POINTS])
        )
        share = float(counts @ table[:, WIN]) / self.deals
        return Averages(tricks, points, Estimate(share, wilson_interval(share, self.deals)))

    def _estimate(self, total: float, squares: float) -> Estimate:
        count, mean = self.deals, float(total) / self.deals
        if count < 2:
            return Estimate(mean, None)
        error = sqrt(max(float(squares) / count - mean**2, 0) / (count - 1))
        return Estimate(mean, student_interval(mean, error, count))


def _within(possible: Floats, estimate: Estimate) -> Estimate:
    """The interval of a few deals can reach past what a hand can give, such as 13 tricks."""
    if estimate.interval is None:
        return estimate
    low, high = np.clip(estimate.interval, possible.min(), possible.max()).tolist()
    return Estimate(estimate.mean, (low, high))
