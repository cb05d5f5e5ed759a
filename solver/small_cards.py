"""The cards that stand in for a deal's x's, chosen anew as cards are shown and played."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

from .cards import ALL_CARDS, Card, Hand, Suit
from .deal import Deal, TypedDeal
from .seats import Seat

# Nobody writes x for a picture card, so one that is played but not held is a slip to point out.
HIGHEST_SMALL = 10
_ACE = 14


def fitted(typed: TypedDeal, seen: Iterable[tuple[Seat, Card]]) -> TypedDeal:
    """The deal in which each seat holds the cards that it is `seen` with, where an x allows it.

    A card that is already in the right hand moves no other, so playing on changes nothing.
    """
    known: dict[Card, Seat] = {}
    for seat, card in seen if typed.small_cards else ():
        if known.setdefault(card, seat) is seat and card not in typed.deal[seat]:
            typed = _dealt_again(typed, card.suit, known, HIGHEST_SMALL)
    return typed


def with_named(typed: TypedDeal, seen: Iterable[tuple[Seat, Card]]) -> TypedDeal:
    """The deal as if the cards `seen` had been written in place of their x's, however high."""
    known = {card: seat for seat, card in reversed(list(seen))}
    for suit in Suit:
        typed = _dealt_again(typed, suit, known, _ACE)
    real = {card for card, seat in known.items() if card in typed.deal[seat]}
    return typed._replace(small_cards=tuple(c for c in typed.small_cards if c not in real))


def remembered_text(deal: Deal, small_cards: Collection[Card]) -> str:
    """The deal's string, with an x for each of the `small_cards`."""

    def holding(cards: Hand) -> str:
        named = "".join(str(card)[1] for card in cards if card not in small_cards)
        return named.ljust(len(cards), "x")

    return "N:" + " ".join(".".join(holding(hand.in_suit(suit)) for suit in Suit) for hand in deal)


def _dealt_again(
    typed: TypedDeal, suit: Suit, known: Mapping[Card, Seat], highest: int
) -> TypedDeal:
    """The suit's x's go first to the `known` cards, and the others from the lowest up."""
    small = Hand.of(typed.small_cards).in_suit(suit)
    if not small:
        return typed
    from whistsolver.notation.deals import in_turns

    # A hand that was left out has only what the x's leave, so none of its cards is certain.
    unsure = small | (typed.deal[typed.left_out].in_suit(suit) if typed.left_out else Hand())
    hands = {seat: typed.deal[seat] - unsure for seat in Seat}
    room = {seat: len(typed.deal[seat] & unsure) for seat in Seat}
    free = [card for card in ALL_CARDS.in_suit(suit) if card in unsure or card not in typed.deal]
    chosen = Hand.of(typed.small_cards) - small

    def give(seat: Seat, card: Card) -> None:
        nonlocal chosen
        free.remove(card)
        hands[seat] |= Hand.of([card])
        room[seat] -= 1
        chosen |= Hand() if seat is typed.left_out else Hand.of([card])

    for card, seat in known.items():
        may_be_x = card.rank <= highest or card in small or seat is typed.left_out
        if card in free and room[seat] and may_be_x:
            give(seat, card)
    takers = in_turns({seat: count for seat, count in room.items() if seat is not typed.left_out})
    for seat in takers + ([typed.left_out] * room[typed.left_out] if typed.left_out else []):
        give(seat, free[-1])
    return typed._replace(deal=Deal(*hands.values()), small_cards=tuple(chosen))
