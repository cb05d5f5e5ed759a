"""The layouts that fit the play, and also what is said of each hand."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.deals.arrays import Deals
from whistsolver.analysis.deals.dealer import Dealer, NoDealFits, RangeError, fit
from whistsolver.analysis.deals.ranges import Ranges
from whistsolver.language import phrase
from whistsolver.seats import Seat

from .layouts import Layouts

_MOST_LISTED = 200_000


class RangedLayouts:
    """Draws as `Layouts` does. If they are too many to list, `count` is an estimate."""

    def __init__(self, layouts: Layouts, ranges: Mapping[Seat, Ranges]) -> None:
        self._listed: Deals | None = None
        if layouts.count <= _MOST_LISTED:
            every = layouts.numbered(np.arange(layouts.count, dtype=np.uint64))
            self._listed = every[fit(every, ranges)]
            self.count = len(self._listed)
            if self.count:
                return
        known = {seat: holding.known for seat, holding in layouts.holdings.items()}
        colours = {
            seat: holding.missing_colour
            for seat, holding in layouts.holdings.items()
            if holding.missing_colour
        }
        try:
            self._dealer = Dealer(known, _with_voids(layouts, ranges), colours)
        except RangeError as error:
            if self._listed is not None and not isinstance(error, NoDealFits):
                raise NoDealFits(
                    phrase("No deal fits both the ranges and the cards seen.")
                ) from None
            raise
        self.count = max(int(float(f"{self._dealer.rough_count:.2g}")), 1)

    def is_every(self, numbers: NDArray[np.uint64]) -> bool:
        return self._listed is not None and len(numbers) == self.count

    def draw(self, count: int, bits: np.random.PCG64) -> NDArray[np.uint64]:
        if self._listed is not None:
            return bits.random_raw(self.count).argsort(kind="stable")[:count].astype(np.uint64)
        return np.arange(count, dtype=np.uint64) + np.uint64(bits.random_raw() >> 1)

    def numbered(self, numbers: NDArray[np.uint64]) -> Deals:
        """`numbers` is a slice of what `draw` gave."""
        if self._listed is not None:
            return self._listed[numbers]
        return self._dealer.deals(len(numbers), 0, int(numbers[0]))


def _with_voids(layouts: Layouts, ranges: Mapping[Seat, Ranges]) -> dict[Seat, Ranges]:
    """A seat that has shown out of a suit was dealt just the cards of it that it has played."""
    narrowed = {}
    for seat, holding in layouts.holdings.items():
        given = ranges.get(seat, Ranges())
        exact: dict[str, Any] = {}
        for suit in holding.voids:
            length = len(holding.known.in_suit(suit))
            if length < given.lengths[suit.value][0] or length > given.lengths[suit.value][1]:
                raise NoDealFits(
                    phrase(
                        "No deal fits: {seat} has shown out of {suit} after playing {length}, "
                        "outside the range given.",
                        seat=seat,
                        suit=suit,
                        length=length,
                    )
                )
            exact[suit.full_name] = length, length
        narrowed[seat] = replace(given, **exact)
    return narrowed
