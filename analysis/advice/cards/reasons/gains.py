"""What one card gains over another in each layout, and the lie of the cards that it turns on."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from whistsolver.analysis.advice.belief import STANDARD_ERRORS, Indexes, mean_and_error
from whistsolver.analysis.advice.cards.evidence import Evidence
from whistsolver.analysis.advice.leanings import effective_number
from whistsolver.analysis.advice.payoffs import POINTS
from whistsolver.analysis.deals.arrays import Deals, Floats, holdings, suit_sizes
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import Card, Hand, Suit
from whistsolver.seats import Seat

from .odds import Holds

# Fewer points than this are not worth a sentence.
LEAST_GAIN = 0.02
_MOST_LAYOUTS_TO_FIND_ON = 4000
# With fewer layouts on either side of a condition, a standard error cannot be trusted.
_FEWEST_EFFECTIVE = 8
# A card in a suit that is not at stake is more often an accident, and harder to follow.
_SHARE_FOR_OTHER_SUITS = 0.7
# A length means something to a player only in a suit at stake, and if it is in real doubt.
_SUREST_LENGTH = 0.9
_TINY = 1e-12
# At most, at least and just so many cards.
_LENGTHS = [
    *((0, n) for n in range(13)),
    *((n, 13) for n in range(1, 14)),
    *((n, n) for n in range(1, 13)),
]
_IS_WITHIN = np.array([[low <= n <= high for n in range(14)] for low, high in _LENGTHS], float)


class Split(NamedTuple):
    """The mean gain where `condition` holds and where it does not, with their standard errors."""

    condition: Holds
    gain: float
    error: float
    gain_otherwise: float
    error_otherwise: float


class Gains(NamedTuple):
    """For each of `deals`, its weight and the points by which one card is ahead of another."""

    deals: Deals
    weights: Floats
    points: Floats
    groups: Indexes | None = None

    @classmethod
    def of(cls, evidence: Evidence, card: Card, than: Card, aim: int = POINTS) -> Gains:
        """For the aim GAME, they are percentage points of its chance."""
        ours, theirs = (
            next(column for column, move in enumerate(evidence.moves) if each in move.run)
            for each in (card, than)
        )
        tally, count = evidence.tally, min(evidence.tally.counts[each] for each in (ours, theirs))
        points = tally.values(aim, ours)[:count] - tally.values(aim, theirs)[:count]
        points = points if aim == POINTS else 100 * points
        deals, weights, _, groups = tally.sample
        return cls(
            deals[:count], weights[:count], points, None if groups is None else groups[:count]
        )

    def half(self, odd: bool, most: int | None = None) -> Gains:
        """One of two halves that are independent of each other."""
        groups = np.arange(len(self.deals)) if self.groups is None else self.groups
        own = np.flatnonzero(groups % 2 == odd)[:most]
        return Gains(self.deals[own], self.weights[own], self.points[own], groups[own])


def best_split(
    view: SeatView, gains: Gains, at_stake: Collection[Suit], is_exact: bool
) -> Split | None:
    """The condition that explains most of the gain, if it stands up.

    In a sample it is found on half of the layouts and measured on the rest, since the best of
    some hundreds of conditions looks good by chance on the layouts that chose it.
    """
    to_find_on = gains if is_exact else gains.half(False, _MOST_LAYOUTS_TO_FIND_ON)
    if not len(to_find_on.points) or not np.ptp(to_find_on.points):
        return None
    if not (condition := _find(view, to_find_on, at_stake)):
        return None
    if not (split := measured(gains, condition, is_exact)):
        return None
    contrast_error = float(np.hypot(split.error, split.error_otherwise))
    gains_then = split.gain > max(STANDARD_ERRORS * split.error, LEAST_GAIN)
    matters = split.gain - split.gain_otherwise > max(STANDARD_ERRORS * contrast_error, LEAST_GAIN)
    return split if gains_then and matters else None


def measured(gains: Gains, condition: Holds, is_exact: bool) -> Split | None:
    """On the layouts that had no part in finding it, if there are enough of them."""
    deals, weights, points, groups = gains if is_exact else gains.half(True)
    is_so, figures = condition.is_so(deals), list[float]()
    for side in (is_so, ~is_so):
        own = weights[side]
        if not own.any() or (not is_exact and effective_number(own) < _FEWEST_EFFECTIVE):
            return None
        mean, error = mean_and_error(
            points[side], own / own.sum(), None if groups is None else groups[side]
        )
        figures += [mean + 0.0, 0.0 if is_exact else error]
    return Split(condition, *figures)


def _find(view: SeatView, gains: Gains, at_stake: Collection[Suit]) -> Holds | None:
    """Of who holds each missing card, and of each hidden hand's length in each suit."""
    out, seats = view.cards_out, [seat for seat in Seat if seat not in view.seen]
    cards, weights = list(out), gains.weights / gains.weights.sum()
    hands = np.ascontiguousarray(gains.deals[:, [seat.value for seat in seats]], "<u8")
    hands &= np.uint64(out.bits)
    bits = np.unpackbits(hands[..., None].view(np.uint8), axis=2, bitorder="little")
    held = bits[:, :, [card.index for card in cards]]
    bins = suit_sizes()[holdings(hands)] + 14 * np.arange(4 * len(seats)).reshape(-1, 4)

    def sums(values: Floats) -> Floats:
        """A row for each seat: first each card, and then each suit's `_LENGTHS`."""
        by_length = np.bincount(bins.ravel(), values.repeat(4 * len(seats)), 56 * len(seats))
        within = np.einsum("bn,ln->bl", by_length.reshape(-1, 14), _IS_WITHIN)
        return np.hstack([np.einsum("i,isc->sc", values, held), within.reshape(len(seats), -1)])

    chances, gained = sums(weights), sums(weights * gains.points)
    lifts, spreads = gained - chances * (weights * gains.points).sum(), chances * (1 - chances)
    is_useful = (lifts > _TINY) & (gained > _TINY) & (spreads > _TINY)
    shares = np.array([1 if suit in at_stake else _SHARE_FOR_OTHER_SUITS for suit in Suit])
    of_lengths = (shares == 1).repeat(len(_LENGTHS))
    shares = np.hstack([shares[[card.suit.value for card in cards]], of_lengths])
    is_useful[:, len(cards) :] &= chances[:, len(cards) :] <= _SUREST_LENGTH
    explained = is_useful * shares * lifts**2 / np.maximum(spreads, _TINY)
    if not explained.any():
        return None
    # Of conditions that say the same, the first is the plainest.
    column, row = divmod(int((explained / explained.max()).round(9).T.argmax()), len(seats))
    if column < len(cards):
        return Holds(seats[row], Hand.of([cards[column]]))
    suit, lengths = divmod(column - len(cards), len(_LENGTHS))
    return Holds(seats[row], out.in_suit(Suit(suit)), *_LENGTHS[lengths])
