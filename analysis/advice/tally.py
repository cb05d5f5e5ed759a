"""From each card's results in the layouts to its averages and their standard errors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.deals.arrays import Floats

from .belief import Sample
from .payoffs import Payoffs


class Trial(NamedTuple):
    """One way of judging the first layouts of a belief, and how much it counts.

    `results` has a row for each layout and a column for each card, and indexes `Payoffs.table`.
    """

    sample: Sample
    results: NDArray[np.signedinteger[Any]]
    share: float


class Tally:
    """A blend of one or two trials. `means` has a row of measures for each card."""

    def __init__(self, payoffs: Payoffs, trials: Sequence[Trial]) -> None:
        self._table = payoffs.table
        self._trials = sorted(trials, key=lambda trial: len(trial.results))
        self.means: Floats = np.sum([t.share * self._means(t) for t in trials], axis=0)

    def errors(self, measure: int, less: int | None = None) -> Floats:
        """The standard error of each card's mean, or of its difference from the card `less`."""
        values = self._table[:, measure]
        cards, most = len(self.means), self._trials[-1].sample
        if len(most.weights) == 1:
            # One layout shows no spread, so assume the widest that the scoring allows.
            return np.full(cards, np.ptp(values) / 2 * np.sqrt(most.unsure[0]))
        variance, shift, earlier = np.zeros(cards), np.zeros(cards), np.zeros((0, cards))
        for trial in self._trials:
            weights, unsure, undiscounted = trial.sample
            own = values[trial.results]
            if less is not None:
                own = own - own[:, less, None]
            # The jackknife: how far the mean would move if each layout were left out.
            leverage = weights / np.maximum(1 - weights, 1e-9)
            leverage *= trial.share * np.sqrt(1 - 1 / len(weights))
            pulls = leverage[:, None] * (own - np.einsum("i,ij->j", weights, own))
            variance += np.einsum("i,ij,ij->j", unsure, pulls, pulls)
            both = len(earlier)
            variance += 2 * np.einsum("i,ij,ij->j", unsure[:both], earlier, pulls[:both])
            earlier = pulls
            # Discounting the play moves the mean, and that is an error too.
            shift += trial.share * np.einsum("i,ij->j", undiscounted - weights, own)
        return np.sqrt(np.maximum(variance, 0) + shift**2)

    def _means(self, trial: Trial) -> Floats:
        rows = len(self._table)
        often = [np.bincount(column, trial.sample.weights, rows) for column in trial.results.T]
        means: Floats = np.einsum("cr,rm->cm", np.array(often), self._table)
        return means
