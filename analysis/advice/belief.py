"""Which layouts are likely, given the bids and the play, and which of them to spend time on.

Where there are too many layouts to list, a few uniform ones show where the cards lean, and the
rest are dealt with that tilt, which their weights undo. They are then ranked for priority sampling
(Duffield, Lund and Thorup): by weight over a random fraction. However many of the first ones
there is time for, they are a fair sample, and it is exact when they are all.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.analysis.knowledge.layouts import Layouts
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.bid_policies import chance_of_bids
from whistsolver.analysis.policy.card_play import chances_of_play
from whistsolver.cards import Card
from whistsolver.engine import PublicPlay
from whistsolver.seats import Seat

from .leanings import cards_held, effective_number, leanings
from .method import Method

# The evidence of the play is raised to the first of these powers that leaves enough layouts.
_POWERS = (1, 0.75, 0.55, 0.3)
_FEWEST_EFFECTIVE = 20
# The uniform layouts that set the tilt.
_FEWEST_SCOUTS, _MOST_SCOUTS = 200, 4000
# Two cards are told apart when they differ by this many standard errors.
STANDARD_ERRORS = 2


class Sample(NamedTuple):
    """Weights that add up to 1, and each layout's chance of being left out of such a sample.

    `undiscounted` are what the weights would be, had the play counted in full.
    """

    weights: Floats
    unsure: Floats
    undiscounted: Floats

    @property
    def effective(self) -> float:
        return effective_number(self.weights)


def mean_and_error(values: Floats, weights: Floats) -> tuple[float, float]:
    mean = float((weights * values).sum())
    return round(mean, 9), round(sqrt(((weights * (values - mean)) ** 2).sum()), 9)


@dataclass(frozen=True, slots=True)
class Belief:
    """Weighed layouts, by falling priority. They are the share `coverage` of all that fit.

    `discounted` is the factor of each one's likelihood that its weight leaves out. `uniform` are
    layouts as chance alone would have them.
    """

    deals: Deals
    weights: Floats
    priorities: Floats
    coverage: float
    discounted: Floats
    uniform: Deals

    @classmethod
    def form(
        cls,
        view: SeatView,
        public_play: PublicPlay,
        method: Method,
        team: ThreadTeam,
        most: int,
        seed: int,
        end: float,
    ) -> Belief:
        """Weigh up to `most` layouts, until the clock `end`."""
        layouts, bits = view.candidates, np.random.PCG64(seed)
        uniform = None
        if method.reads_play and isinstance(layouts, Layouts) and layouts.count > most:
            scouts = min(max(most // 8, _FEWEST_SCOUTS), _MOST_SCOUTS)
            uniform = layouts.numbered(layouts.draw(scouts, bits))
            by_seat = chances_of_play(view, public_play, uniform)
            odds = leanings(uniform, by_seat, _chance_of_bids(view, method, uniform))
            deal, numbers = layouts.tilted(odds), bits.random_raw(most)
        else:
            deal, numbers = _untilted(layouts.numbered), layouts.draw(most, bits)
        deals = np.empty((len(numbers), 4), np.uint64)
        by_play, tilts = np.ones(len(numbers)), np.ones(len(numbers))

        def weigh(part: slice) -> None:
            deals[part], tilts[part] = deal(numbers[part])
            if method.reads_play:
                for chances in chances_of_play(view, public_play, deals[part]).values():
                    by_play[part] *= chances

        count = team.fill(weigh, len(numbers), end)
        deals, by_play = deals[:count], by_play[:count] / by_play[:count].max()
        coverage = count / layouts.count if layouts.is_every(numbers) else 0
        untilted = _chance_of_bids(view, method, deals) / tilts[:count]
        # With a tilt, a lower power may leave fewer.
        power = max(
            _POWERS[:1] if coverage == 1 else _POWERS,
            key=lambda power: min(effective_number(untilted * by_play**power), _FEWEST_EFFECTIVE),
        )
        weights, discounted = untilted * by_play**power, by_play ** (1 - power)
        belief = cls.ranked(deals, weights, bits, coverage, discounted)
        return belief if uniform is None else replace(belief, uniform=uniform)

    @classmethod
    def ranked(
        cls,
        deals: Deals,
        weights: Floats,
        bits: np.random.PCG64,
        coverage: float = 0,
        discounted: Floats | None = None,
    ) -> Belief:
        priorities = weights * 2.0**64 / (bits.random_raw(len(deals)) + 1.0)
        order = np.argsort(-priorities)
        left_out = np.ones(len(deals)) if discounted is None else discounted[order]
        return cls(deals[order], weights[order], priorities[order], coverage, left_out, deals)

    def __len__(self) -> int:
        return len(self.deals)

    def first(self, count: int) -> Sample:
        weights = self.weights[:count]
        # A light layout that got in stands for the others like it that did not.
        raised = np.maximum(weights, self.priorities[count] if count < len(self) else 0)
        whole = raised * self.discounted[:count]
        return Sample(
            raised / raised.sum(), 1 - self.coverage * weights / raised, whole / whole.sum()
        )

    def whereabouts(self, view: SeatView) -> dict[Card, dict[Seat, float]]:
        """For each card that hidden hands still hold, each one's chance of holding it."""
        others = [seat for seat in Seat if seat not in view.seen]
        count = min(len(self), 20_000)
        held = cards_held(self.deals[:count])
        chances = np.einsum("i,isc->sc", self.first(count).weights, held).tolist()
        return {
            card: {seat: round(chances[seat.value][card.index], 4) for seat in others}
            for card in view.cards_out
        }


def _chance_of_bids(view: SeatView, method: Method, deals: Deals) -> Floats:
    if method.reads_bids:
        return chance_of_bids(view.contract, deals, view.seat)
    return np.ones(len(deals))


def _untilted(
    numbered: Callable[[NDArray[np.uint64]], Deals],
) -> Callable[[NDArray[np.uint64]], tuple[Deals, Floats]]:
    return lambda numbers: (numbered(numbers), np.ones(len(numbers)))
