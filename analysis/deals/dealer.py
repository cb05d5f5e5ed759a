"""Seeded random deals as arrays, with some cards fixed and within ranges."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping
from functools import lru_cache
from hashlib import sha256

import numpy as np
from numpy.typing import NDArray

from whistsolver import engine
from whistsolver.analysis.jobs.workers import check_stop
from whistsolver.cards import ALL_CARDS, Hand, Suit
from whistsolver.deal import Deal
from whistsolver.errors import DealError, WhistError, quoted
from whistsolver.games.shown import Colour
from whistsolver.language import Message, phrase
from whistsolver.seats import Seat

from .arrays import Deals, deal_of, holdings, seeded_rows, suit_sizes
from .ranges import MEASURE_WORDS, Ranges
from .shapes import Shape, suit_lengths

# Lengths and shapes cost nothing, but strengths are found by trial: up to a million tries a second.
RAREST = 100_000
_PROBES = (2_000, 40_000, 10 * RAREST)
_ENOUGH_HITS = 10

_POINTS = (np.arange(1 << 13)[:, None] >> np.arange(9, 13) & 1) @ np.arange(1, 5)


class RangeError(WhistError):
    """Ranges that no deal fits, or that too few do."""


class NoDealFits(RangeError):
    """Ranges that are shown to be impossible, and not merely rare."""


class Dealer:
    """Every deal that fits is equally likely. `chance` is how often a try has the strengths.

    A seat in `colours` has at least one card of that colour.
    """

    def __init__(
        self,
        known: Mapping[Seat, Hand],
        ranges: Mapping[Seat, Ranges],
        colours: Mapping[Seat, Colour] | None = None,
    ) -> None:
        hands = {seat: known.get(seat, Hand()) for seat in Seat}
        limits = {seat: ranges.get(seat, Ranges()) for seat in Seat}
        _check_hands(hands)
        _check_ranges(hands, limits)
        self._engine = engine.Dealer(
            [hand.bits for hand in hands.values()],
            [each.lengths for each in limits.values()],
            [(each.hcp, each.aces) for each in limits.values()],
            _allowed_lengths(limits, colours or {}),
        )
        if not self._engine.shaped:
            raise NoDealFits(phrase("No deal fits: the suit lengths cannot all hold at once."))
        for tries in _PROBES:
            if (hits := self._engine.hits(tries)) >= _ENOUGH_HITS:
                break
        else:
            raise RangeError(
                phrase(
                    "The ranges are too rare to sample, or impossible: under 1 in {count:,} deals "
                    "with those suit lengths has those points and aces. Widen them.",
                    count=RAREST,
                )
            )
        self.chance = hits / tries

    @property
    def rough_count(self) -> float:
        return self._engine.shaped * self.chance

    def deals(self, count: int, seed: int, start: int = 0) -> Deals:
        """The deals numbered from `start`. Each depends only on its number and the seed."""
        stream = int.from_bytes(sha256(str(seed).encode()).digest()[:8], "big")
        deals = np.empty((count, 4), np.uint64)
        # The engine cannot be interrupted, so it gets a little at a time.
        step = max(int(50_000 * self.chance), 1)
        for first in range(0, count, step):
            check_stop()
            part = deals[first : first + step]
            if not self._engine.fill(stream, start + first, int(200 / self.chance), part):
                raise RangeError(phrase("The ranges are too rare to sample. Widen them."))
        return deals


def random_deals(
    count: int,
    seed: int,
    *,
    start: int = 0,
    known: Mapping[Seat, Hand | str] | Mapping[str, Hand | str] | None = None,
    ranges: Mapping[Seat, Ranges | str] | Mapping[str, Ranges | str] | None = None,
) -> Deals:
    """A seed's deals from number `start` on, which are the same however they are asked for.

    Each seat has its `known` cards and is within its `ranges`, and every such deal is equally
    likely. With neither, they are the deals of `whist deal` and `whist batch --random`.
    """
    for name, number in (("count", count), ("seed", seed), ("start", start)):
        if not isinstance(number, int | np.integer) or number < 0:
            raise WhistError(
                phrase(
                    "A {name} is a whole number from 0 up, not {text}.",
                    name=name,
                    text=quoted(number),
                )
            )
    for name, given in (("known", known), ("ranges", ranges)):
        if not isinstance(given, Mapping | None):
            raise WhistError(
                phrase(
                    '{name} goes by seat, as in {{"S": ...}}, not {text}.',
                    name=name,
                    text=quoted(given),
                )
            )
    if not known and not ranges:
        return seeded_rows(int(count), int(seed), int(start))
    dealer = _dealer(
        tuple((Seat.parse(seat), Hand.parse(hand)) for seat, hand in (known or {}).items()),
        tuple((Seat.parse(seat), Ranges.parse(each)) for seat, each in (ranges or {}).items()),
    )
    return dealer.deals(int(count), int(seed), int(start) % 2**63)


def endless_deals(
    seed: int, known: Mapping[Seat, Hand], ranges: Mapping[Seat, Ranges]
) -> Iterator[Deal]:
    """Those of `random_deals`, one by one. What no deal fits is refused before the first."""
    dealer = Dealer(known, ranges)
    step = max(int(1000 * dealer.chance), 1)
    parts = (dealer.deals(step, seed, start) for start in itertools.count(0, step))
    return (deal_of(row) for part in parts for row in part)


@lru_cache(maxsize=8)
def _dealer(
    known: tuple[tuple[Seat, Hand], ...], ranges: tuple[tuple[Seat, Ranges], ...]
) -> Dealer:
    return Dealer(dict(known), dict(ranges))


def fit(deals: Deals, ranges: Mapping[Seat, Ranges]) -> NDArray[np.bool_]:
    """Which of the deals are within the ranges."""
    fitting = np.ones(len(deals), bool)
    for seat, limits in ranges.items():
        suits = holdings(deals[:, seat.value])
        found = [_POINTS[suits].sum(axis=1), (suits >> 12).sum(axis=1), *suit_sizes()[suits].T]
        spans = (limits.hcp, limits.aces, *limits.lengths)
        for numbers, (least, most) in zip(found, spans, strict=True):
            fitting &= (least <= numbers) & (numbers <= most)
        if limits.shapes:
            longest_first = np.sort(suit_sizes()[suits], axis=1)[:, None, ::-1]
            fitting &= (longest_first == np.array(limits.shapes)).all(axis=2).any(axis=1)
    return fitting


def _allowed_lengths(
    limits: Mapping[Seat, Ranges], colours: Mapping[Seat, Colour]
) -> list[list[Shape]] | None:
    """For each seat the suit lengths that it may have, unless each suit's range says it all."""
    if not colours and not any(ranges.shapes for ranges in limits.values()):
        return None
    allowed = []
    for seat, ranges in limits.items():
        suits = [suit.value for suit in Suit if colours.get(seat) in (None, Colour.of(suit))]
        allowed.append(
            [each for each in suit_lengths(ranges.shapes) if any(each[s] for s in suits)]
        )
    return allowed


def _check_hands(hands: Mapping[Seat, Hand]) -> None:
    for seat, hand in hands.items():
        if len(hand) > 13:
            raise DealError(
                phrase(
                    "{seat} is given {count} cards, but a hand has 13.", seat=seat, count=len(hand)
                )
            )
    for one, other in itertools.combinations(Seat, 2):
        for card in hands[one] & hands[other]:
            raise DealError(
                phrase("{one} and {other} both hold {card}.", one=one, other=other, card=card)
            )


def _check_ranges(hands: Mapping[Seat, Hand], limits: Mapping[Seat, Ranges]) -> None:
    """Name the cause, where one measure alone rules every deal out."""
    unknown = ALL_CARDS - Hand(sum(hand.bits for hand in hands.values()))
    measures = {
        "hcp": {card: max(card.rank - 10, 0) for card in ALL_CARDS},
        "aces": {card: int(card.rank == 14) for card in ALL_CARDS},
    } | {suit.full_name: {card: int(card.suit is suit) for card in ALL_CARDS} for suit in Suit}
    for name, worth in measures.items():
        to_come = sorted(worth[card] for card in unknown)
        least_in_all = most_in_all = 0
        for seat, hand in hands.items():
            held, room = sum(worth[card] for card in hand), 13 - len(hand)
            fewest, best = held + sum(to_come[:room]), held + sum(to_come[len(to_come) - room :])
            least, most = getattr(limits[seat], name)
            if most < fewest or least > best:
                raise NoDealFits(
                    phrase(
                        "No deal fits: given the cards that are known, {seat} has {bound} "
                        "{measure}, outside the range given.",
                        seat=seat,
                        bound=_bound(fewest, best, most),
                        measure=MEASURE_WORDS[name],
                    )
                )
            least_in_all += max(least, fewest)
            most_in_all += min(most, best)
        if not least_in_all <= (total := sum(worth.values())) <= most_in_all:
            raise NoDealFits(
                phrase(
                    "No deal fits: the four hands would have {bound} {measure}, "
                    "but the pack has {total}.",
                    bound=_bound(least_in_all, most_in_all, total),
                    measure=MEASURE_WORDS[name],
                    total=total,
                )
            )
    for seat, ranges in limits.items():
        fewest, best = map(sum, zip(*ranges.lengths, strict=True))
        if not fewest <= 13 <= best:
            raise NoDealFits(
                phrase(
                    "No deal fits: {seat}'s suits add up to {bound} cards.",
                    seat=seat,
                    bound=_bound(fewest, best, 13),
                )
            )
        if ranges.shapes and not any(
            all(
                max(least, len(hands[seat].in_suit(suit))) <= length <= most
                for suit, length, (least, most) in zip(Suit, lengths, ranges.lengths, strict=True)
            )
            for lengths in suit_lengths(ranges.shapes)
        ):
            raise NoDealFits(
                phrase(
                    "No deal fits: {seat}'s shape does not go with what is known of their suits.",
                    seat=seat,
                )
            )


def _bound(least: int, most: int, wanted: int) -> Message:
    """The end of a span that keeps it from the number wanted."""
    if least > wanted:
        return phrase("at least {count}", count=least)
    return phrase("at most {count}", count=most)
