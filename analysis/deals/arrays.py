"""Deals as numpy arrays: a row of four `Hand.bits` for each, from North."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from whistsolver.cards import ALL_CARDS, DECK, Hand
from whistsolver.deal import DEALS_IN_BLOCK, Deal, block_generator
from whistsolver.errors import DealError
from whistsolver.language import phrase

Deals = NDArray[np.uint64]
Floats = NDArray[np.float64]
ManyDeals = ArrayLike | Iterable[Deal | str]

# The names of the columns in a table of card values.
CARD_COLUMNS = tuple(map(str, DECK))
_CARD_BITS = np.array([1 << card.index for card in DECK], dtype=np.uint64)
# Few enough rows at a time that a huge array needs no copy of its own size.
_ROWS_AT_A_TIME = 1 << 16
_SHUFFLED_AT_A_TIME = 256


def deal_array(deals: Iterable[Deal | str]) -> Deals:
    """A row for each deal."""
    if isinstance(deals, Deal | str):
        deals = [deals]
    hands = (hand.bits for deal in deals for hand in Deal.parse(deal))
    return np.fromiter(hands, np.uint64).reshape(-1, 4)


def deal_of(row: Deals) -> Deal:
    """The deal in one row of an array."""
    if np.shape(row) != (4,):
        raise DealError(
            phrase("A row has four hands, and not the shape {shape}.", shape=np.shape(row))
        )
    return Deal(*(Hand(int(bits)) for bits in row))


def checked_deals(deals: ManyDeals) -> Deals:
    """The engine trusts its input, so every row is checked first."""
    if isinstance(deals, Deal | str):
        return deal_array([deals])
    if isinstance(deals, Iterable) and _may_hold_text(deals):
        listed: list[Any] = list(deals)
        if all(isinstance(deal, Deal | str) for deal in listed):
            return deal_array(listed)
        deals = listed
    rows = np.asarray(deals)
    if rows.ndim != 2 or rows.shape[1] != 4 or rows.dtype.kind not in "iu" or rows.itemsize != 8:
        raise DealError(
            phrase(
                "Deals are 64-bit integers in the shape (count, 4), not {type} in {shape}. "
                "Make them with deal_array or random_deals.",
                type=rows.dtype,
                shape=rows.shape,
            )
        )
    rows = rows.view(np.uint64) if rows.dtype.isnative else rows.astype(np.uint64)
    for start in range(0, len(rows), _ROWS_AT_A_TIME):
        part = rows[start : start + _ROWS_AT_A_TIME]
        cards, sizes = np.bitwise_or.reduce(part, axis=1), hand_sizes(part)
        is_sound = (cards & ~np.uint64(ALL_CARDS.bits) == 0) & (cards != 0)
        is_sound &= (4 * sizes == hand_sizes(cards)[:, None]).all(axis=1)
        for number in (start + np.flatnonzero(~is_sound)[:1]).tolist():
            try:
                deal_of(rows[number])
            except DealError as error:
                has_strays = any(int(bits) & ~ALL_CARDS.bits for bits in rows[number])
                cause = phrase("A bit that is set stands for no card.") if has_strays else error
                raise DealError(
                    phrase("row {number}: {cause}", number=number, cause=cause)
                ) from None
    return rows


def _may_hold_text(deals: object) -> bool:
    """An array of numbers is left as it is, since it may be far larger than memory."""
    return not hasattr(deals, "__array__") or np.asarray(deals).dtype.kind in "OUT"


def hand_sizes(hands: Deals) -> NDArray[np.uint8]:
    sizes = np.zeros(hands.shape, np.uint8)
    for shift in range(0, 64, 16):
        sizes += suit_sizes()[(hands >> np.uint64(shift)).astype(np.uint16) & 0x1FFF]
    return sizes


@cache
def suit_sizes() -> NDArray[np.uint8]:
    """The cards in each of the 8,192 holdings of a suit."""
    return np.array([holding.bit_count() for holding in range(1 << 13)], np.uint8)


def holdings(hands: Deals) -> NDArray[np.intp]:
    """Each hand's four suits along a new last axis, 13 bits each with the two lowest."""
    shifts = np.arange(0, 64, 16, dtype=np.uint64)
    return (hands[..., None] >> shifts & np.uint64(0x1FFF)).astype(np.intp)


def shuffled_deals(count: int, generator: np.random.Generator) -> Deals:
    return _dealt_by(generator.random((count, 52)))


def seeded_rows(count: int, seed: int, start: int) -> Deals:
    """The deals of `seeded_deals`, from number `start` on."""
    deals, done = np.empty((count, 4), np.uint64), 0
    while done < count:
        block, skipped = divmod(start + done, DEALS_IN_BLOCK)
        part = deals[done : done + DEALS_IN_BLOCK - skipped]
        # numpy's legacy generator is Python's own, and is promised never to change.
        *words, place = block_generator(seed, block).getstate()[1]
        twister = np.random.RandomState(0)
        twister.set_state(("MT19937", np.array(words, np.uint32), place, 0, 0.0))
        for first in range(0, skipped, _SHUFFLED_AT_A_TIME):
            twister.random_sample((min(_SHUFFLED_AT_A_TIME, skipped - first), 52))
        for first in range(0, len(part), _SHUFFLED_AT_A_TIME):
            rows = part[first : first + _SHUFFLED_AT_A_TIME]
            rows[:] = _dealt_by(twister.random_sample((len(rows), 52)))
        done += len(part)
    return deals


def _dealt_by(keys: Floats) -> Deals:
    cards = _CARD_BITS[keys.argsort(axis=1, kind="stable")]
    deals: Deals = cards.reshape(len(keys), 4, 13).sum(axis=2, dtype=np.uint64)
    return deals
