"""Which hand each card leans to, so that likely layouts can be dealt more often than others."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.seats import Seat

# Leaning too far costs more than not far enough, so the evidence is taken to this power,
_CAUTION = 0.7
# and mixed with this many layouts that say nothing.
_NEUTRAL_LAYOUTS = 3


def leanings(uniform: Deals, by_play: Mapping[Seat, Floats], by_bids: Floats) -> Floats:
    """Each seat's odds of each card, over what chance alone gives, from weighed uniform layouts.

    A seat's play depends on its own hand alone, so a few layouts measure each seat well even where
    hardly one fits all three.
    """
    held = cards_held(uniform)
    bare = (held.sum(axis=0) + 0.5) / (len(held) + 1)
    odds: Floats = _chances(held, by_bids, bare) / bare
    for seat, likelihoods in by_play.items():
        before = bare[seat.value]
        after = _chances(held[:, seat.value], likelihoods, before)
        odds[seat.value] *= after / (1 - after) * (1 - before) / before
    return odds


def cards_held(deals: Deals) -> NDArray[np.uint8]:
    """1 or 0, by deal, seat and card."""
    as_bytes = deals.astype("<u8").view(np.uint8)
    return np.unpackbits(as_bytes, axis=1, bitorder="little").reshape(-1, 4, 64)


def effective_number(weights: Floats) -> float:
    """How many layouts of equal weight would be as good."""
    return float(weights.sum() ** 2 / (weights * weights).sum())


def _chances(held: NDArray[np.uint8], likelihoods: Floats, bare: Floats) -> Floats:
    weights = likelihoods**_CAUTION
    found, worth = np.einsum("i,i...", weights / weights.sum(), held), effective_number(weights)
    chances: Floats = (worth * found + _NEUTRAL_LAYOUTS * bare) / (worth + _NEUTRAL_LAYOUTS)
    return chances
