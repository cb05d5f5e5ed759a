"""What a difference hinges on: two cards of the other hands whose exchange makes it vanish."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, product
from typing import NamedTuple

from whistsolver import Card, Hand, Seat, Suit, Tricks
from whistsolver.language import counted, phrase

from .contrast import Contrast
from .finding import Finding
from .what_if import OutOfWork

# How many exchanges are tried. A trick more makes each about twice as slow.
TRIES_IN_AN_ENDING, TRIES_EARLY, TRIES_EARLY_WITH_THEME = 40, 10, 5
TRIES_FOR_A_BETTER = 3
LONGEST_ENDING = 9


class Swap(NamedTuple):
    """Two cards, and what the better and the worse card give once they have changed hands."""

    cards: tuple[Card, Card]
    good: Tricks
    bad: Tricks


def find_swap(pair: Contrast, themes: list[Finding]) -> Swap | None:
    """One that only closes the gap is preferred to one that makes it another deal altogether.

    The second kind says too little to stand beside a theme, and so does one of cards that the
    theme does not name.
    """
    has_theme, named = bool(themes), {card for theme in themes for card in theme.cards}
    exchanges = [
        (one, other)
        for one, other in _likeliest_first(pair)
        if not themes or (one.suit is other.suit and named & {one, other})
    ]
    tries = TRIES_EARLY_WITH_THEME if has_theme else TRIES_EARLY
    if pair.position.tricks_left <= LONGEST_ENDING:
        tries = TRIES_IN_AN_ENDING
    low, high = sorted(line.result.of(pair.side) for line in (pair.good, pair.bad))
    first = None
    with suppress(OutOfWork):
        for place, cards in enumerate(exchanges):
            if place >= tries:
                break
            if values := pair.levelled_by(*cards):
                if all(low <= tricks.of(pair.side) <= high for tricks in values):
                    return Swap(cards, *values)
                first, tries = (
                    first or Swap(cards, *values),
                    min(tries, place + 1 + TRIES_FOR_A_BETTER),
                )
    return None if has_theme else first


def swap_finding(pair: Contrast, swap: Swap) -> Finding:
    one, other = swap.cards
    holder, good, bad = pair.position.deal.holder, swap.good.of(pair.side), swap.bad.of(pair.side)
    if good == bad:
        outcome = counted(
            "both cards give {side} {count} trick",
            "both cards give {side} {count} tricks",
            good,
            side=pair.side,
        )
    else:
        outcome = counted(
            "{card} is the better card: it gives {side} {count} trick, against {against}",
            "{card} is the better card: it gives {side} {count} tricks, against {against}",
            bad,
            card=pair.bad.card,
            side=pair.side,
            against=good,
        )
    if one.suit is other.suit:
        cause = phrase("It depends on how the {suit} lie.", suit=one.suit)
    else:
        cause = phrase("It depends on how the suits split.")
    text = phrase(
        "{cause} Exchange {seat}'s {one} for {other_seat}'s {other}, and {outcome}.",
        cause=cause,
        seat=holder(one),
        one=one,
        other_seat=holder(other),
        other=other,
        outcome=outcome,
    )
    return Finding(text)


def _likeliest_first(pair: Contrast) -> list[tuple[Card, Card]]:
    """Cards that win in one line only come first, and so do exchanges within a side.

    One between the sides changes their strength, and so tells a player less.
    """
    holder, lines = pair.position.deal.holder, (pair.good, pair.bad)
    good, bad = ({trick.card for trick in line.tricks} for line in lines)
    in_first_trick = {card for line in lines for card in line.first.trick.cards}
    weight: dict[Suit, int] = {
        suit: 2 * sum(line.card.suit is suit for line in lines)
        + bool(pair.more(pair.us, suit) or pair.more(pair.them, suit))
        for suit in Suit
    }

    def promise(cards: tuple[Card, Card]) -> float:
        one, other = cards
        same_side = (holder(one) in pair.us) == (holder(other) in pair.us)
        if one.suit is not other.suit:
            return (weight[one.suit] + weight[other.suit]) / 2 + 2 * same_side - 1
        involved = sum((2 * (one in good ^ bad), one in in_first_trick, one in good | bad))
        is_lowest: bool = other == [*pair.position.hand(holder(other) or "").in_suit(one.suit)][-1]
        return weight[one.suit] + involved + 3 * same_side + 2 * is_lowest + one.rank / 20 - 2

    return sorted(_exchanges(pair), key=promise, reverse=True)


def _exchanges(pair: Contrast) -> Iterator[tuple[Card, Card]]:
    """In one suit, each that alters the order of the cards. Between suits, the lowest cards."""
    position = pair.position
    hands = [position.hand(seat) for seat in Seat if seat is not pair.player]
    live = Hand.of([*position.trick.cards, *(c for seat in Seat for c in position.hand(seat))])
    for first, second in combinations(hands, 2):
        for suit in Suit:
            for high, low in ((first, second), (second, first)):
                tops, bottoms = _ends(high, live, suit, 0), _ends(low, live, suit, -1)
                yield from ((a, b) for a, b in product(tops, bottoms) if a.rank > b.rank)
        lowest = (
            [[*hand.in_suit(suit)][-1] for suit in Suit if hand.in_suit(suit)]
            for hand in (first, second)
        )
        yield from ((a, b) for a, b in product(*lowest) if a.suit is not b.suit)


def _ends(hand: Hand, live: Hand, suit: Suit, end: int) -> list[Card]:
    """The highest (0) or the lowest (-1) card of each run of touching cards."""
    runs: list[list[Card]] = [[]]
    for card in live.in_suit(suit):
        if card in hand:
            runs[-1].append(card)
        else:
            runs.append([])
    return [run[end] for run in runs if run]
