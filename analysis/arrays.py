"""Deals as numpy arrays: a row of four `Hand.bits` for each, from North."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..cards import DECK, Hand
from ..deal import Deal

Deals = NDArray[np.uint64]
Floats = NDArray[np.float64]

_CARD_BITS = np.array([1 << card.index for card in DECK], dtype=np.uint64)


def random_deals(count: int, generator: np.random.Generator) -> Deals:
    order = generator.random((count, 52)).argsort(axis=1)
    deals: Deals = _CARD_BITS[order].reshape(count, 4, 13).sum(axis=2, dtype=np.uint64)
    return deals


def holdings(hands: Deals) -> NDArray[np.intp]:
    """Each hand's four suits along a new last axis, 13 bits each with the two lowest."""
    shifts = np.arange(0, 64, 16, dtype=np.uint64)
    return (hands[..., None] >> shifts & np.uint64(0x1FFF)).astype(np.intp)


def deal_of(row: Deals) -> Deal:
    return Deal(*(Hand(int(bits)) for bits in row))
