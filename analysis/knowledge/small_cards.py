"""Choosing cards for the x's of the hands that someone remembers."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import reduce
from operator import and_, or_

from whistsolver.cards import ALL_CARDS, Card, Hand, Remembered, read_remembered
from whistsolver.errors import DealError, WhistError, quoted
from whistsolver.games.shown import Shown
from whistsolver.language import phrase
from whistsolver.seats import Seat
from whistsolver.small_cards import HIGHEST_SMALL
from whistsolver.trick import Trick


def as_remembered(hand: Remembered | Hand | str, lang: str | None = None) -> Remembered:
    if isinstance(hand, Remembered):
        return hand
    return Remembered(hand, {}) if isinstance(hand, Hand) else read_remembered(str(hand), lang)


def read_holds(texts: Iterable[str], lang: str | None = None) -> list[tuple[Seat, Remembered]]:
    """The cards in texts such as "N: SA SK"."""
    holds = []
    for text in texts:
        name, colon, cards = text.partition(":")
        if not colon:
            raise WhistError(
                phrase('{given} names no seat. Start with one: "N: SA SK".', given=quoted(text))
            )
        holds.append((Seat.parse(name), read_remembered(cards.strip(), lang)))
    return holds


def known_cards(
    holds: Sequence[tuple[Seat, Remembered]],
) -> tuple[dict[Seat, Hand], tuple[Card, ...]]:
    """All that each seat is said to hold, and the cards that were chosen for x's."""
    hands, small = with_small_cards([({seat}, hand) for seat, hand in holds])
    known: dict[Seat, Hand] = {}
    for (seat, _), hand in zip(holds, hands, strict=True):
        known[seat] = known.get(seat, Hand()) | hand
    return known, small


def with_small_cards(
    hands: Sequence[tuple[Collection[Seat | None], Remembered]],
    tricks: Iterable[Trick] = (),
    shown: Iterable[Shown] = (),
    *,
    may_be_gone: bool = False,
) -> tuple[list[Hand], tuple[Card, ...]]:
    """Each of the hands in full, and the cards that were chosen. A hand comes with its holders.

    An x is a small card that they have shown or played, else the lowest that is named nowhere, and
    the first hand chooses first. With `may_be_gone`, the cards shown need not be in the hands.
    """
    held, lacks = _revealed(tricks)
    named = _union(held.values())
    for bid in shown:
        card = Hand.of([bid.card] if bid.card else [])
        named |= card
        if not may_be_gone:
            held[bid.seat] |= card
    taken, chosen, whole = _union(hand.named for _, hand in hands), Hand(), []
    for holders, (cards, small) in hands:
        own = _union(held[seat] for seat in Seat if seat in holders)
        nobody_elses = reduce(and_, (lacks[s] for s in Seat if s not in holders), ALL_CARDS)
        for suit, count in small.items():
            free = sorted(
                (ALL_CARDS - taken - chosen - (named - own)).in_suit(suit),
                key=lambda card: (
                    card not in own or card.rank > HIGHEST_SMALL,
                    card not in nobody_elses,
                    card.rank,
                ),
            )
            if len(free) < count:
                raise DealError(
                    phrase(
                        "There are too many x's in {suit}: with the cards that are named, "
                        "the suit would have more than 13.",
                        suit=suit,
                    )
                )
            cards |= Hand.of(free[:count])
            chosen |= Hand.of(free[:count])
        whole.append(cards)
    return whole, tuple(chosen)


def _revealed(tricks: Iterable[Trick]) -> tuple[dict[Seat, Hand], dict[Seat, Hand]]:
    """The cards that each seat has played, and those that it has shown that it lacks."""
    played, lacks = dict.fromkeys(Seat, Hand()), dict.fromkeys(Seat, Hand())
    for trick in tricks:
        for place, (seat, card) in enumerate(trick.plays):
            shirked = replace(trick, cards=trick.cards[:place]).duties_shirked(card)
            played[seat] |= Hand.of([card])
            lacks[seat] |= _union(cards for _, cards in shirked)
    return played, lacks


def _union(hands: Iterable[Hand]) -> Hand:
    return reduce(or_, hands, Hand())
