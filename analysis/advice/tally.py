"""From each card's results in the layouts to its averages and their standard errors."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.deals.arrays import Floats

from .belief import Sample

NOT_TRIED = -1


class Tally:
    """`results` has a row for each layout of `sample` and a column for each card.

    A result is a row of `table`, which has its measures. `means` has the same for each card.
    A card that was given up is NOT_TRIED from some layout on. Its means are those of the cards
    that were not, less what it was behind them until then.
    """

    def __init__(
        self, sample: Sample, results: NDArray[np.signedinteger[Any]], table: Floats
    ) -> None:
        self.sample, self.results, self.table = sample, results, table
        self.counts: list[int] = (results != NOT_TRIED).sum(axis=0).tolist()
        self._kept = [card for card, count in enumerate(self.counts) if count == len(results)]
        luck = {count: self._means(self._kept, count) for count in set(self.counts)}
        means = [
            self._means([card], count) + (luck[len(results)] - luck[count])
            for card, count in enumerate(self.counts)
        ]
        self.means: Floats = np.clip(means, table.min(axis=0), table.max(axis=0))
        self._pulls: dict[int, Floats] = {}

    def values(self, measure: int, card: int) -> Floats:
        """In each layout where the card was tried."""
        values: Floats = self.table[:, measure][self.results[: self.counts[card], card]]
        return values

    def errors(self, measure: int, less: int | None = None) -> Floats:
        """The standard error of each card's mean, or of its difference from the card `less`."""
        if not self.sample.unsure.any():
            return np.zeros(len(self.counts))
        if len(self.results) == 1:
            # One layout shows no spread, so assume the widest that the scoring allows.
            widest = np.ptp(self.table[:, measure]) / 2 * np.sqrt(self.sample.unsure[0])
            return np.full(len(self.counts), widest)
        if measure not in self._pulls:
            self._pulls[measure] = self._pulls_on(measure)
        pulls = self._pulls[measure]
        errors: Floats = np.sqrt(
            ((pulls if less is None else pulls - pulls[less]) ** 2).sum(axis=1)
        )
        return errors

    def _means(self, cards: list[int], count: int) -> Floats:
        weights, rows = self.sample.weights[:count], len(self.table)
        often = np.sum([np.bincount(self.results[:count, c], weights, rows) for c in cards], axis=0)
        means: Floats = np.einsum("r,rm->m", often / often.sum(), self.table)
        return means

    def _pulls_on(self, measure: int) -> Floats:
        """The jackknife: how far each card's mean would move without each layout, or group."""
        _, weights, unsure, groups = self.sample

        def pulls(values: Floats) -> Floats:
            own = weights[: len(values)] / weights[: len(values)].sum()
            moves: Floats = own * (values - (own * values).sum())
            if groups is not None:
                size, first = groups.max() + 1, groups[: len(values)]
                own, moves = (np.bincount(first, v, size).astype(float) for v in (own, moves))
            moves *= np.sqrt(1 - 1 / np.count_nonzero(own)) / np.maximum(1 - own, 1e-9)
            if groups is not None:
                return moves
            return np.pad(moves * np.sqrt(unsure[: len(moves)]), (0, len(weights) - len(moves)))

        kept = np.mean([self.values(measure, card) for card in self._kept], axis=0)
        luck = {count: pulls(kept[:count]) for count in set(self.counts)}
        return np.array(
            [
                pulls(self.values(measure, card)) + (luck[len(kept)] - luck[count])
                for card, count in enumerate(self.counts)
            ]
        )
