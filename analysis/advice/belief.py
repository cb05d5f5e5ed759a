"""Which layouts are likely, given the bids and the play, and which of them to spend time on.

Few layouts are listed. Otherwise some uniform ones show where the cards lean, and more are dealt
with that tilt, which their weights undo. Where the play says so much that few of those have any
weight, chains of exchanges go on from them.

The layouts are ranked for priority sampling (Duffield, Lund and Thorup): by weight over a random
fraction. However many of the first ones there is time for, they are a fair sample, and it is exact
when they are all.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf, sqrt
from time import perf_counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.analysis.knowledge.layouts import Layouts
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.bid_policies import chance_of_bids
from whistsolver.cards import Card
from whistsolver.engine import Others
from whistsolver.seats import Seat

from .chains import EXCHANGES_A_LAYOUT, GROUPS, exchanged, in_proportion
from .leanings import card_sums, cards_held, effective_number, leanings
from .method import Method

# The uniform layouts that set the tilt.
_FEWEST_SCOUTS, _MOST_SCOUTS = 200, 4000
# After this share of the work, chains take over if a tilted layout is worth less than so much.
_BEFORE_CHAINS, _WORTH_OF_AN_EXCHANGE = 0.35, 0.02
_MOST_FOR_WHEREABOUTS = 20_000
# Two cards are told apart when they differ by this many standard errors.
STANDARD_ERRORS = 2

Indexes = NDArray[np.intp]
_Dealer = Callable[[NDArray[np.uint64]], tuple[Deals, Floats]]


class Sample(NamedTuple):
    """Some `deals`, weights that add up to 1, and each one's chance of being left out.

    With `groups`, only layouts of different groups are independent.
    """

    deals: Deals
    weights: Floats
    unsure: Floats
    groups: Indexes | None = None

    @property
    def effective(self) -> float:
        return effective_number(self.weights)


def mean_and_error(
    values: Floats, weights: Floats, groups: Indexes | None = None
) -> tuple[float, float]:
    mean = float((weights * values).sum())
    pulls = weights * (values - mean)
    together = pulls if groups is None else np.bincount(groups, pulls)
    return round(mean, 9), round(sqrt((together**2).sum()), 9)


@dataclass(frozen=True, slots=True)
class Belief:
    """Weighed layouts, by falling priority. They are the share `coverage` of all that fit.

    Those of one chain are in one of the `groups`. `uniform` are layouts as chance alone has them.
    """

    deals: Deals
    weights: Floats
    priorities: Floats
    coverage: float
    groups: Indexes
    uniform: Deals

    @classmethod
    def form(
        cls,
        view: SeatView,
        others: Others,
        method: Method,
        team: ThreadTeam,
        most: int,
        seed: int,
        end: float = inf,
    ) -> Belief:
        """Weigh up to `most` layouts, until the clock `end`."""
        layouts, bits = view.candidates, np.random.PCG64(seed)

        def by_bids(deals: Deals) -> Floats:
            if method.reads_bids:
                return chance_of_bids(view.contract, deals, view.seat)
            return np.ones(len(deals))

        def weighed(deal: _Dealer, numbers: NDArray[np.uint64], end: float) -> tuple[Deals, Floats]:
            deals, weights = np.empty((len(numbers), 4), np.uint64), np.ones(len(numbers))

            def weigh(part: slice) -> None:
                deals[part], tilts = deal(numbers[part])
                if method.reads_play:
                    others.weigh(deals[part], weights[part])
                weights[part] *= by_bids(deals[part]) / tilts

            count = team.fill(weigh, len(numbers), end)
            return deals[:count], weights[:count]

        if not (method.reads_play and isinstance(layouts, Layouts) and layouts.count > most):
            numbers = layouts.draw(most, bits)
            deals, weights = weighed(lambda n: (layouts.numbered(n), np.ones(len(n))), numbers, end)
            coverage = len(deals) / layouts.count if layouts.is_every(numbers) else 0
            return cls.ranked(deals, weights, bits, coverage)

        scouts = min(max(most // 16, _FEWEST_SCOUTS), _MOST_SCOUTS)
        uniform, by_seat = layouts.numbered(layouts.draw(scouts, bits)), np.ones((4, scouts))
        others.weigh(uniform, np.empty(scouts), by_seat)
        bids = by_bids(uniform)
        tilted = layouts.tilted(leanings(uniform, by_seat, bids))
        first = max(int(_BEFORE_CHAINS * most), 1)
        first_ends = _BEFORE_CHAINS * end + (1 - _BEFORE_CHAINS) * perf_counter()
        deals, weights = weighed(tilted, bits.random_raw(first), first_ends)
        rounds = (most - first) // EXCHANGES_A_LAYOUT
        if effective_number(weights) >= _WORTH_OF_AN_EXCHANGE * len(weights) or rounds < GROUPS:
            more, their_weights = weighed(tilted, bits.random_raw(max(most - first, 1)), end)
            deals, weights = np.vstack([deals, more]), np.hstack([weights, their_weights])
        else:
            # The chains know the bids only as odds for each card. The weights put that right.
            odds = leanings(uniform, np.ones((0, scouts)), bids)

            def by_odds(deals: Deals) -> Floats:
                logs: Floats = np.einsum("isc,sc->i", cards_held(deals), np.log(odds))
                return np.exp(logs)

            weights *= by_odds(deals) / np.maximum(by_bids(deals), 1e-300)
            deals = exchanged(layouts, others, deals, weights, odds, rounds, bits, team, end)
            weights = by_bids(deals) / by_odds(deals)
        return replace(cls.ranked(deals, weights, bits), uniform=uniform)

    @classmethod
    def ranked(
        cls, deals: Deals, weights: Floats, bits: np.random.PCG64, coverage: float = 0
    ) -> Belief:
        weights = weights / weights.max()
        priorities = weights * 2.0**64 / (bits.random_raw(len(deals)) + 1.0)
        order = np.argsort(-priorities)
        return cls(deals[order], weights[order], priorities[order], coverage, order % GROUPS, deals)

    def __len__(self) -> int:
        return len(self.deals)

    def first(self, count: int) -> Sample:
        """For work that gives the same result whenever it is done on a layout."""
        weights = self.weights[:count]
        # A light layout that got in stands for the others like it that did not.
        raised = np.maximum(weights, self.priorities[count] if count < len(self) else 1e-300)
        unsure = 1 - self.coverage * np.maximum(weights, 1e-300) / raised
        return Sample(self.deals[:count], raised / raised.sum(), unsure)

    def drawn(self, count: int, groups: range = range(GROUPS)) -> Sample:
        """For playouts, which have luck of their own: a likely layout comes several times.

        Samples from different `groups` are independent.
        """
        order = np.argsort(self.groups, kind="stable")
        own = order[np.isin(self.groups[order], groups) & (self.weights[order] > 0)]
        order = own if len(own) and self.coverage < 1 else order
        chosen = order[in_proportion(self.weights[order], count)]
        labels = np.arange(count) % GROUPS if self.coverage == 1 else self.groups[chosen]
        return Sample(self.deals[chosen], np.full(count, 1 / count), np.ones(count), labels)

    @property
    def is_weighed(self) -> bool:
        """Whether anything was read into the bids or the play."""
        return bool(np.ptp(self.weights) > 1e-5 or len(self.uniform) != len(self))

    @property
    def likeliest(self) -> Sample:
        """Enough for any chance that is given."""
        return self.first(len(self) if self.coverage == 1 else _MOST_FOR_WHEREABOUTS)

    def whereabouts(self, view: SeatView) -> dict[Card, dict[Seat, float]]:
        """For each card that hidden hands still hold, each one's chance of holding it."""
        others, sample = [seat for seat in Seat if seat not in view.seen], self.likeliest
        chances = card_sums(sample.deals, sample.weights).tolist()
        return {
            card: {seat: round(chances[seat.value][card.index], 4) for seat in others}
            for card in view.cards_out
        }
