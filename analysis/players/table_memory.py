"""What a player without foresight keeps in mind: every card and every void."""

from __future__ import annotations

from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import Card, Hand, Suit
from whistsolver.seats import Seat


class Memory:
    """What the player has noticed. Each of its `suits` lists the cards from the highest."""

    def __init__(self, view: SeatView) -> None:
        *self.earlier, self.trick = view.tricks
        self.seat, self.trump = self.trick.to_play, view.contract.trump
        self.opponents = (self.seat.left, self.seat.right)
        self.out, self.voids = view.cards_out, view.voids
        hand = view.hand_in_turn - Hand.of(view.played)
        self.suits = {suit: cards for suit in Suit if (cards := list(hand.in_suit(suit)))}
        self.is_last = len(self.trick.cards) == 3
        self.partner_is_winning = self.trick.winner is self.seat.partner

    @property
    def winning_card(self) -> Card:
        return dict(self.trick.plays)[self.trick.winner]

    def above(self, card: Card) -> int:
        """How many higher cards of its suit the other seats hold."""
        return sum(other.rank > card.rank for other in self.out.in_suit(card.suit))

    def below(self, card: Card) -> int:
        return len(self.out.in_suit(card.suit)) - self.above(card)

    def may_hold(self, seat: Seat, suit: Suit | None) -> bool:
        return suit is not None and suit not in self.voids[seat] and bool(self.out.in_suit(suit))

    def beating(self, cards: list[Card]) -> list[Card]:
        return [card for card in cards if self.trick.add(card).winner is self.seat]

    def ruffs(self, seat: Seat, suit: Suit) -> bool:
        return not self.may_hold(seat, suit) and self.may_hold(seat, self.trump)
