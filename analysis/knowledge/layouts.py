"""The deals that fit what is known: counted, listed, and drawn exactly uniformly.

Counting the ways to split the cards gives every layout a number, so a uniform layout is just a
uniform number. Filling hands card by card would be biased, and rejection stalls on voids.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.deals.arrays import Deals, Floats, deal_of
from whistsolver.cards import ALL_CARDS, Hand, Suit
from whistsolver.deal import Deal
from whistsolver.engine import Numbering, TiltedDealer
from whistsolver.games.shown import Colour
from whistsolver.seats import Seat

_NO_CARDS = Hand()


@dataclass(frozen=True, slots=True)
class Holding:
    """What is known of the cards dealt to one seat, or left to it when an ending starts.

    They include `known` and at least one card of `colour`. None of the rest is in `lacks`.
    """

    known: Hand
    lacks: Hand = _NO_CARDS
    colour: Colour | None = None

    @property
    def voids(self) -> frozenset[Suit]:
        return frozenset(suit for suit in Suit if len(self.lacks.in_suit(suit)) == 13)

    @property
    def missing_colour(self) -> Colour | None:
        """The colour that one of the unknown cards must have."""
        return None if not self.colour or self.known.bits & self.colour.cards.bits else self.colour


class Layouts:
    """Every deal of `cards` that fits four holdings, numbered from 0. One hand must be known."""

    def __init__(self, holdings: Mapping[Seat, Holding], cards: Hand = ALL_CARDS) -> None:
        self.holdings, size = dict(holdings), len(cards) // 4
        in_order = [holdings[seat] for seat in Seat]
        self._known = [holding.known.bits for holding in in_order]
        self.unseen = Hand(cards.bits & ~sum(self._known))
        whole = self._known.index(max(self._known, key=int.bit_count))
        self._hidden = [seat for seat in range(4) if seat != whole]
        hidden = [in_order[seat] for seat in self._hidden]
        # Black comes first, so that halfway it is settled who gets black cards and who gets red.
        black, red = (self._groups(hidden, colour) for colour in (Colour.BLACK, Colour.RED))
        self._numbering = Numbering(
            [size - len(holding.known) for holding in hidden],
            black + red,
            len(black),
            [_room_for_red(holding, size) for holding in hidden],
        )
        self.count = self._numbering.count

    def __iter__(self) -> Iterator[Deal]:
        return map(deal_of, self.numbered(np.arange(self.count, dtype=np.uint64)))

    def is_every(self, numbers: NDArray[np.uint64]) -> bool:
        """Whether what `draw` gave is every layout, once."""
        return len(numbers) == self.count

    def numbered(self, numbers: NDArray[np.uint64]) -> Deals:
        shares = np.empty((len(numbers), 3), np.uint64)
        self._numbering.fill(numbers, shares)
        return self._with_known(shares)

    def tilted(self, odds: Floats) -> Callable[[NDArray[np.uint64]], tuple[Deals, Floats]]:
        """From random numbers to layouts, and each one's chance of being dealt, but for a factor.

        That is the product of `odds[seat, card]` over its unseen cards.
        """
        dealer = TiltedDealer(self._numbering, odds[self._hidden])

        def deal(luck: NDArray[np.uint64]) -> tuple[Deals, Floats]:
            shares, products = np.empty((len(luck), 3), np.uint64), np.empty(len(luck))
            dealer.fill(luck, shares, products)
            return self._with_known(shares), products

        return deal

    def _with_known(self, shares: NDArray[np.uint64]) -> Deals:
        deals = np.empty((len(shares), 4), np.uint64)
        deals[:] = np.array(self._known, np.uint64)
        deals[:, self._hidden] |= shares
        return deals

    def draw(self, count: int, bits: np.random.PCG64) -> NDArray[np.uint64]:
        """Uniform numbers of layouts. If there are no more than `count`, each once, shuffled.

        It takes raw bits, since numpy keeps only those the same from one release to the next.
        """
        if self.count <= count:
            return bits.random_raw(self.count).argsort(kind="stable").astype(np.uint64)
        # The last, incomplete run of remainders would favour the low numbers.
        highest = np.uint64(2**64 // self.count * self.count - 1)
        raw = np.empty(0, np.uint64)
        while len(raw) < count:
            more = bits.random_raw(count - len(raw))
            raw = np.concatenate([raw, more[more <= highest]])
        return raw % np.uint64(self.count)

    def _groups(self, hidden: list[Holding], colour: Colour) -> list[tuple[int, tuple[bool, ...]]]:
        """The unseen cards of a colour, by which hands may hold them."""
        groups: list[tuple[int, tuple[bool, ...]]] = [(self.unseen.bits & colour.cards.bits, ())]
        for holding in hidden:
            lacks = holding.lacks.bits
            groups = [
                (part, (*allowed, may_hold))
                for cards, allowed in groups
                for part, may_hold in ((cards & ~lacks, True), (cards & lacks, False))
                if part
            ]
        return groups


def _room_for_red(holding: Holding, size: int) -> range:
    missing, room = holding.missing_colour, size - len(holding.known)
    return range(missing is Colour.RED, room + (missing is not Colour.BLACK))
