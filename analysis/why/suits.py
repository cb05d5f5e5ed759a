"""What the cards of one suit are worth by themselves, whatever line is played."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import product

from whistsolver import Hand, Seat, Suit

TEN = 10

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


def can_cash(
    hands: Hands,
    leader: Seat,
    us: tuple[Seat, ...],
    trump: Suit | None,
    count: int,
    suits: Iterable[Suit] = Suit,
) -> bool:
    """Whether we take so many tricks in a row in those suits, with no finesse, ruff or squeeze."""
    them = [seat for seat in Seat if seat not in us]

    @cache
    def takes(gone: Hand, leader: Seat, count: int) -> bool:
        return count <= 0 or any(
            takes(gone | cards, winner, count - 1)
            for suit in suits
            for cards, winner in rounds(gone, leader, suit)
        )

    def rounds(gone: Hand, leader: Seat, suit: Suit) -> Iterator[tuple[Hand, Seat]]:
        held = {seat: own for seat in Seat if (own := list((hands[seat] - gone).in_suit(suit)))}
        ruffers = (s for s in them if trump and s not in held and (hands[s] - gone).in_suit(trump))
        if leader not in held or any(ruffers):
            return
        ours, theirs = ([seat for seat in side if seat in held] for side in (us, them))
        to_beat = max((held[seat][0].rank for seat in theirs), default=0)
        for chosen in product(*({held[seat][0], held[seat][-1]} for seat in ours)):
            winner, top = max(zip(ours, chosen, strict=True), key=lambda play: play[1].rank)
            if top.rank > to_beat:
                yield Hand.of([*chosen, *(held[seat][-1] for seat in theirs)]), winner

    return takes(Hand(), leader, count)
