"""Double-dummy figures less the cost of guessing, and how far those can be trusted."""

from __future__ import annotations

import numpy as np

from whistsolver.analysis.advice.payoffs import POINTS, WIN
from whistsolver.analysis.advice.tally import Tally
from whistsolver.analysis.deals.arrays import Floats

# Before any playout, two cards' guesses are taken to differ by this share of what is at stake,
_LIKELY_DIFFERENCE = 0.04
# and by this share of the cost, as far as one card may make a guess that the other puts off.
_SHARE_PUT_OFF = 0.5
# Later hints guess otherwise than the asker of a playout, since they plan and read the cards.
# So however many playouts there are, a chance has an error of this times the root of the cost.
# `python -m benchmarks.strength.honesty` checks it.
_OTHER_GUESSES = 0.14


class CostedTally(Tally):
    """The double-dummy figures of `seeing`, less what each card's guesses cost.

    `costs` has, for each card, the measures lost in each of its playouts. The card that is `first`
    is best double dummy. The others' costs are taken to be like its, as far as their own playouts
    leave doubt.
    """

    def __init__(self, seeing: Tally, costs: list[Floats], first: int) -> None:
        table, usual = seeing.table, costs[first]
        stakes = np.maximum(np.abs(np.diff(table, axis=0)).max(axis=0), 1e-9)
        # One large cost more than was seen keeps a few playouts from looking sure.
        doubt = (stakes / 2) ** 2

        def noise_of(values: Floats) -> Floats:
            noise: Floats = (len(values) * values.var(axis=0) + doubt) / len(values) ** 2
            return noise

        cost, shared = usual.mean(axis=0), noise_of(usual)
        means = seeing.means.copy()
        # The variance of each card's cost, and that of its difference from the first one's.
        self._alone, self._apart = np.zeros_like(means), np.zeros_like(means)
        for card, own in enumerate(costs):
            scale = np.ones(table.shape[1])
            scale[WIN] = min(seeing.means[card, WIN] / max(seeing.means[first, WIN], 1e-9), 1)
            put_off = np.minimum(abs(cost), abs(seeing.means[first] - seeing.means[card]))
            likely = (_LIKELY_DIFFERENCE * stakes) ** 2 + (_SHARE_PUT_OFF * put_off) ** 2
            means[card] -= scale * cost
            if card == first or not len(own):
                self._apart[card] = likely * (card != first)
                self._alone[card] = shared + self._apart[card]
                continue
            luck = np.zeros_like(own)
            luck[: len(usual)] = scale * (usual[: len(own)] - cost)
            # The first card's luck in the same layouts helps only where the two guess alike.
            is_alike = (own - luck)[:, POINTS].var() <= own[:, POINTS].var()
            more = own - is_alike * luck - scale * cost
            noise, unsure = noise_of(more), likely + shared * (not is_alike)
            # Of so many cards, one may well be two standard errors off by chance.
            spread = max(unsure[POINTS], more[:, POINTS].mean() ** 2 - 6 * noise[POINTS])
            trust = spread / (spread + noise[POINTS])
            means[card] -= trust * more.mean(axis=0)
            self._alone[card] = trust * noise + shared * is_alike
            self._apart[card] = trust * noise + shared * trust**2 * (not is_alike)
        means = np.clip(means, table.min(axis=0), seeing.means)
        self._alone += _OTHER_GUESSES**2 * stakes * (seeing.means - means)
        rows = table[seeing.results] + (means - seeing.means)
        places = np.arange(seeing.results.size).reshape(seeing.results.shape)
        super().__init__(seeing.sample, places, rows.reshape(places.size, -1))
        self.means, self.seeing = means, seeing

    def errors(self, measure: int, less: int | None = None) -> Floats:
        apart = self._apart[:, measure]
        added = self._alone[:, measure] if less is None else apart + apart[less]
        errors: Floats = np.sqrt(self.seeing.errors(measure, less) ** 2 + added)
        return errors
