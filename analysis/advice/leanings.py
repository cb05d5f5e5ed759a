"""Which hand each card leans to, so that likely layouts can be dealt more often than others."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.deals.arrays import Deals, Floats

# Leaning too far costs more than not far enough, so the evidence is taken to this power,
_CAUTION = 0.7
# and mixed with this many layouts that say nothing.
_NEUTRAL_LAYOUTS = 3


def leanings(uniform: Deals, by_play: Floats, by_bids: Floats) -> Floats:
    """Each seat's odds of each card, over what chance alone gives, from weighed uniform layouts.

    `by_play` has a row for each seat. A seat's play depends on its own hand alone, so a few layouts
    measure each seat well even where hardly one fits all three.
    """
    held = cards_held(uniform)
    bare = (held.sum(axis=0) + 0.5) / (len(held) + 1)
    odds: Floats = _chances(held, by_bids, bare) / bare
    for seat, likelihoods in enumerate(by_play):
        before = bare[seat]
        after = _chances(held[:, seat], likelihoods, before)
        odds[seat] *= after / (1 - after) * (1 - before) / before
    return odds


def cards_held(deals: Deals) -> NDArray[np.uint8]:
    """1 or 0, by deal, seat and card."""
    as_bytes = deals.astype("<u8").view(np.uint8)
    return np.unpackbits(as_bytes, axis=1, bitorder="little").reshape(-1, 4, 64)


def card_sums(deals: Deals, weights: Floats) -> Floats:
    """The weight of the deals in which each seat has each card."""
    as_bytes = deals.astype("<u8").view(np.uint8)
    by_byte = np.array([np.bincount(column, weights, 256) for column in as_bytes.T])
    bits = np.arange(256)[:, None] >> np.arange(8) & 1
    sums: Floats = np.einsum("bv,vc->bc", by_byte, bits).reshape(4, 64)
    return sums


def effective_number(weights: Floats) -> float:
    """How many layouts of equal weight would be as good."""
    return float(weights.sum() ** 2 / (weights * weights).sum())


def _chances(held: NDArray[np.uint8], likelihoods: Floats, bare: Floats) -> Floats:
    weights = likelihoods**_CAUTION
    found, worth = np.einsum("i,i...", weights / weights.sum(), held), effective_number(weights)
    chances: Floats = (worth * found + _NEUTRAL_LAYOUTS * bare) / (worth + _NEUTRAL_LAYOUTS)
    return chances
