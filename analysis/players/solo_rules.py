"""A coffee-house player's rules of thumb, where each plays for themselves."""

from __future__ import annotations

from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import Card, Hand, Suit
from whistsolver.seats import Seat


def solo_card(view: SeatView) -> Card:
    return _Player(view).card()


class _Player:
    """Each of `suits` lists the player's cards from the highest."""

    def __init__(self, view: SeatView) -> None:
        self.trick, self.seat, self.trump = view.trick, view.seat, view.contract.trump
        self.out, self.voids = view.cards_out, view.voids
        hand = view.hand - Hand.of(view.played)
        self.suits = {suit: cards for suit in Suit if (cards := list(hand.in_suit(suit)))}
        self.legal = list(view.legal_cards)
        self.others = [seat for seat in Seat if seat is not view.seat]

    def card(self) -> Card:
        led = self.trick.led
        if led is None:
            return self._lead()
        winners = self.beating(self.legal)
        if not winners:
            return min(self.legal, key=self._use_of_keeping)
        to_come = set(self.others) - {seat for seat, _ in self.trick.plays}
        masters = [card for card in winners if card.suit is led and not self.above(card)]
        if masters and to_come and not any(self.ruffs(seat, led) for seat in to_come):
            return masters[-1]
        return min(self.legal if self.legal[0].suit is led else winners, key=self._use_of_keeping)

    def _lead(self) -> Card:
        """Draw trumps from length, cash winners, drive out an ace, or make way for ruffs."""
        suits = [cards for cards in self.suits.values() if cards[0] in self.legal]
        trumps = self.suits.get(self.trump, []) if self.trump else []
        out = len(self.out.in_suit(self.trump)) if self.trump else 0
        if trumps in suits and out and 2 * len(trumps) > out and not self.above(trumps[0]):
            return trumps[0]
        plain = [cards for cards in suits if cards is not trumps] or suits
        safe = [c for c in plain if not any(self.ruffs(seat, c[0].suit) for seat in self.others)]
        for cards in safe:
            if not self.above(cards[0]):
                return cards[0]
        for cards in safe:
            if self.above(cards[0]) == 1 and len(cards) > 1 and self.above(cards[1]) <= 2:
                return cards[1]
        return (min if trumps else max)(plain, key=len)[-1]

    def _use_of_keeping(self, card: Card) -> tuple[bool, bool, int]:
        return card.suit is self.trump, not self.above(card), card.rank

    def above(self, card: Card) -> int:
        """How many higher cards of its suit the other seats hold."""
        return sum(other.rank > card.rank for other in self.out.in_suit(card.suit))

    def may_hold(self, seat: Seat, suit: Suit | None) -> bool:
        return suit is not None and suit not in self.voids[seat] and bool(self.out.in_suit(suit))

    def beating(self, cards: list[Card]) -> list[Card]:
        return [card for card in cards if self.trick.add(card).winner is self.seat]

    def ruffs(self, seat: Seat, suit: Suit) -> bool:
        return not self.may_hold(seat, suit) and self.may_hold(seat, self.trump)
