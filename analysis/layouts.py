"""The deals that fit what is known: counted, listed, and drawn exactly uniformly.

Counting the ways to split each suit gives every layout a number, so a uniform layout is just a
uniform number. Filling hands card by card would be biased, and rejection stalls on voids.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import comb
from random import Random
from typing import NamedTuple

from ..cards import ALL_CARDS, Card, Hand, Suit
from ..deal import Deal
from ..games.shown import Colour
from ..seats import Seat

# Black comes first, so that halfway it is settled who gets black cards and who gets red.
_SUITS = (Suit.SPADES, Suit.CLUBS, Suit.HEARTS, Suit.DIAMONDS)
_FIRST_RED = 2

_Counts = tuple[int, ...]  # A number of cards for each seat, from North.


@dataclass(frozen=True, slots=True)
class Holding:
    """What is known of the 13 cards dealt to one seat.

    They include `known` and at least one card of `colour`. None of the rest is in `voids`.
    """

    known: Hand
    voids: frozenset[Suit] = frozenset()
    colour: Colour | None = None

    @property
    def missing_colour(self) -> Colour | None:
        """The colour that one of the unknown cards must have."""
        return self.colour if self.colour and not self.known & self.colour.cards else None


class _Split(NamedTuple):
    """Lengths for one suit. Its layouts are numbered from `start` up to, but without, `stop`."""

    start: int
    stop: int
    lengths: _Counts
    ways: int
    room_left: _Counts


class Layouts:
    """Every full deal that fits four holdings, numbered from 0."""

    def __init__(self, holdings: Mapping[Seat, Holding]) -> None:
        self._holdings = [holdings[seat] for seat in Seat]
        unseen = ALL_CARDS
        for holding in self._holdings:
            unseen -= holding.known
        self._unseen = [tuple(unseen.in_suit(suit)) for suit in _SUITS]
        self._room = tuple(13 - len(holding.known) for holding in self._holdings)
        self._missing_colours = [holding.missing_colour for holding in self._holdings]
        self._known_splits: dict[tuple[int, _Counts], list[_Split]] = {}
        self.count = self._count(0, self._room)

    def __getitem__(self, number: int) -> Deal:
        if not 0 <= number < self.count:
            raise IndexError(f"There is no layout {number} among {self.count}.")
        hands = [holding.known for holding in self._holdings]
        room = self._room
        for step, cards in enumerate(self._unseen):
            splits = self._splits(step, room)
            split = splits[bisect_right(splits, number, key=lambda split: split.stop)]
            number, way = divmod(number - split.start, split.ways)
            for place, share in enumerate(_share_out(cards, split.lengths, split.ways, way)):
                hands[place] |= Hand.of(share)
            room = split.room_left
        return Deal(*hands)

    def __iter__(self) -> Iterator[Deal]:
        return (self[number] for number in range(self.count))

    def shuffled(self, seed: int) -> Iterator[Deal]:
        """Every layout once, in random order. A seed gives the same order on every machine."""
        generator = Random(seed)
        # A Fisher-Yates shuffle that stores only the numbers it has moved.
        moved: dict[int, int] = {}
        for last in range(self.count - 1, -1, -1):
            place = _random_below(last + 1, generator)
            yield self[moved.get(place, place)]
            moved[place] = moved.pop(last, last)

    def _count(self, step: int, room: _Counts) -> int:
        """The ways to fill each seat's `room` with the suits from `step` on."""
        if step == len(_SUITS):
            return 1
        if step == _FIRST_RED and not self._colours_fit(room):
            return 0
        splits = self._splits(step, room)
        return splits[-1].stop if splits else 0

    def _colours_fit(self, room_for_red: _Counts) -> bool:
        return not any(
            (colour is Colour.RED and reds == 0) or (colour is Colour.BLACK and reds == room)
            for colour, reds, room in zip(
                self._missing_colours, room_for_red, self._room, strict=True
            )
        )

    def _splits(self, step: int, room: _Counts) -> list[_Split]:
        """The splits of one suit that the later suits can complete."""
        if (step, room) not in self._known_splits:
            limits = tuple(
                0 if _SUITS[step] in holding.voids else free
                for holding, free in zip(self._holdings, room, strict=True)
            )
            splits, start = [], 0
            for lengths, ways in _lengths(len(self._unseen[step]), limits):
                left = tuple(free - length for free, length in zip(room, lengths, strict=True))
                if layouts := ways * self._count(step + 1, left):
                    splits.append(_Split(start, start + layouts, lengths, ways, left))
                    start += layouts
            self._known_splits[step, room] = splits
        return self._known_splits[step, room]


def _lengths(cards: int, limits: _Counts) -> Iterator[tuple[_Counts, int]]:
    """Each list of lengths within `limits` that adds up to `cards`, and its ways to be dealt."""
    if not limits:
        yield (), 1
        return
    first, rest = limits[0], limits[1:]
    for length in range(max(0, cards - sum(rest)), min(cards, first) + 1):
        for lengths, ways in _lengths(cards - length, rest):
            yield (length, *lengths), comb(cards, length) * ways


def _share_out(cards: Sequence[Card], lengths: _Counts, ways: int, way: int) -> list[list[Card]]:
    """Number `way` of the `ways` to give each seat its length of `cards`."""
    shares: list[list[Card]] = [[] for _ in lengths]
    for dealt, card in enumerate(cards):
        for share, length in zip(shares, lengths, strict=True):
            # A seat gets this card in proportion to the cards that it is still owed.
            ways_here = ways * (length - len(share)) // (len(cards) - dealt)
            if way < ways_here:
                share.append(card)
                ways = ways_here
                break
            way -= ways_here
    return shares


def _random_below(limit: int, generator: Random) -> int:
    """Like randrange(), but built on random(), the only sequence that Python keeps stable."""
    bits = (limit - 1).bit_length()
    while True:
        number = 0
        for _ in range(0, bits, 32):
            number = number << 32 | int(generator.random() * 2**32)
        number &= (1 << bits) - 1
        if number < limit:
            return number
