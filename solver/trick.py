"""One trick: who may play what, and who wins it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from .cards import Card, Hand, Suit
from .seats import Seat


@dataclass(frozen=True, slots=True)
class Trick:
    """The cards played to one trick so far, from its leader clockwise."""

    leader: Seat
    cards: tuple[Card, ...] = ()
    trump: Suit | None = None

    @property
    def led(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == 4

    @property
    def to_play(self) -> Seat:
        """Who plays next: to this trick, or to the next one once this is complete."""
        return self.winner if self.is_complete else self.leader.after(len(self.cards))

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple((self.leader.after(place), card) for place, card in enumerate(self.cards))

    @property
    def winner(self) -> Seat:
        """Who is winning: the highest trump, else the highest card of the suit led."""
        place = max(
            range(len(self.cards)),
            key=lambda i: (
                self.cards[i].suit is self.trump,
                self.cards[i].suit is self.led,
                self.cards[i].rank,
            ),
            default=0,
        )
        return self.leader.after(place)

    def legal_cards(self, hand: Hand) -> Hand:
        """The cards of `hand` that may be played next: follow suit if able."""
        return (self.led and hand.in_suit(self.led)) or hand

    def add(self, card: Card) -> Trick:
        return Trick(self.leader, (*self.cards, card), self.trump)


def split_into_tricks(leader: Seat, played: Iterable[Card], trump: Suit | None) -> list[Trick]:
    """The complete tricks, and last the trick in progress, which may be empty."""
    tricks = [Trick(leader, (), trump)]
    for card in played:
        tricks[-1] = tricks[-1].add(card)
        if tricks[-1].is_complete:
            tricks.append(Trick(tricks[-1].winner, (), trump))
    return tricks
