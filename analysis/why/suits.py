"""What the cards of one suit are worth by themselves, whatever line is played."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from whistsolver import Hand, Seat, Suit

Hands = Mapping[Seat, Hand]


def top_tricks(hands: Hands, suit: Suit, us: Iterable[Seat], them: Iterable[Seat]) -> int:
    """How many rounds of the suit we win from the top, given all the entries that we need."""
    ours, theirs = (
        [[card.rank for card in hands[seat].in_suit(suit)] for seat in seats]
        for seats in (us, them)
    )
    ranks = sorted((rank for held in ours for rank in held), reverse=True)
    longest = max(map(len, ours))
    for turn, rank in enumerate(ranks[:longest]):
        if any(len(held) > turn and held[0] > rank for held in theirs):
            return turn
    return longest
