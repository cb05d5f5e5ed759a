"""Things that may be true of a hidden hand, and how likely they are."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.advice.belief import Belief
from whistsolver.analysis.deals.arrays import Deals, suit_sizes
from whistsolver.cards import Hand, Suit
from whistsolver.seats import Seat

_DIGITS = 9


class Holds(NamedTuple):
    """`seat` has from `low` to `high` of `cards`, which are of one suit."""

    seat: Seat
    cards: Hand
    low: int = 1
    high: int = 13

    @property
    def suit(self) -> Suit:
        return next(iter(self.cards)).suit

    def is_so(self, deals: Deals) -> NDArray[np.bool_]:
        held = deals[:, self.seat.value] & np.uint64(self.cards.bits)
        counts = suit_sizes()[(held >> np.uint64(16 * self.suit.value)).astype(np.intp)]
        is_so: NDArray[np.bool_] = (self.low <= counts) & (counts <= self.high)
        return is_so


class Odds:
    """`is_counted` says that the chances are a plain count of every layout that fits."""

    def __init__(self, belief: Belief, is_exact: bool) -> None:
        self._likeliest, self._weights, *_ = belief.likeliest
        self._any = belief.uniform[: len(self._weights)]
        self.is_weighed = belief.is_weighed
        self.is_counted = is_exact and not self.is_weighed

    def chance(self, holds: Holds) -> float:
        return round(float(self._weights[holds.is_so(self._likeliest)].sum()), _DIGITS)

    def bare_chance(self, holds: Holds) -> float:
        """With nothing read into anyone's choices."""
        return round(float(holds.is_so(self._any).mean()), _DIGITS)
