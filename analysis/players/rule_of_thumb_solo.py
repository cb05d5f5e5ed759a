"""A coffee-house player's habits where each plays for themselves."""

from __future__ import annotations

from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import Card
from whistsolver.seats import Seat

from .table_memory import Memory


class SoloHabits(Memory):
    def __init__(self, view: SeatView) -> None:
        super().__init__(view)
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
