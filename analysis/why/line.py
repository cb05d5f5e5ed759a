"""A line of best play, trick by trick, in the form in which the themes ask about it."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import takewhile

from whistsolver import Card, Deal, Hand, Position, Seat, Suit, Trick, Tricks


@dataclass(frozen=True, slots=True)
class LineTrick:
    """A complete trick, which `card` won for `winner`. `hands` are those before its lead."""

    number: int
    trick: Trick
    hands: Mapping[Seat, Hand]
    plays: Mapping[Seat, Card]
    winner: Seat

    @property
    def card(self) -> Card:
        return self.plays[self.winner]

    @property
    def leader(self) -> Seat:
        return self.trick.leader

    @property
    def lead(self) -> Card:
        return self.trick.cards[0]

    @property
    def suit(self) -> Suit:
        return self.lead.suit

    @property
    def is_ruffed(self) -> bool:
        return self.card.suit is not self.suit

    def is_discard(self, seat: Seat) -> bool:
        return self.plays[seat].suit not in (self.suit, self.trick.trump)

    def held(self, seat: Seat, suit: Suit) -> list[Card]:
        """Before the trick, from the top."""
        return list(self.hands[seat].in_suit(suit))

    def kept(self, seat: Seat, suit: Suit) -> list[Card]:
        """After the trick, from the top."""
        return list(self.hands[seat].without(self.plays[seat]).in_suit(suit))

    def higher(self, card: Card, seats: Iterable[Seat]) -> list[Card]:
        """The cards of its suit above `card` that those seats held before the trick."""
        held = (other for seat in seats for other in self.held(seat, card.suit))
        return [other for other in held if other.rank > card.rank]

    def touch(self, one: Card, other: Card, holder: Seat) -> bool:
        """Whether no card of the other hands lay between those two before the trick."""
        others = [seat for seat in Seat if seat is not holder]
        return one.suit is other.suit and self.higher(one, others) == self.higher(other, others)


@dataclass(frozen=True, slots=True)
class BestLine:
    """`cards` go from `position` to the end. `tricks` start with the one in progress."""

    position: Position
    cards: tuple[Card, ...]
    tricks: tuple[LineTrick, ...]
    result: Tricks

    @classmethod
    def of(cls, position: Position, cards: Iterable[Card]) -> BestLine:
        end, cards = position, tuple(cards)
        for card in cards:
            end = end.play(card)
        hands, tricks = dict(zip(Seat, position.deal, strict=True)), []
        for number, trick in enumerate(end.finished_tricks, 1):
            plays = dict(trick.plays)
            tricks.append(LineTrick(number, trick, hands, plays, trick.winner))
            hands = {seat: hand.without(plays[seat]) for seat, hand in hands.items()}
        return cls(position, cards, tuple(tricks[len(position.finished_tricks) :]), end.tricks_won)

    @property
    def card(self) -> Card:
        return self.cards[0]

    @property
    def first(self) -> LineTrick:
        return self.tricks[0]

    @property
    def later(self) -> tuple[LineTrick, ...]:
        return self.tricks[1:]

    def after(self, trick: LineTrick) -> list[LineTrick]:
        return [other for other in self.tricks if other.number > trick.number]

    def run(self, first: LineTrick, seats: Container[Seat]) -> list[LineTrick]:
        """That trick, and those that the seats go on to take in a row."""
        return [first, *takewhile(lambda trick: trick.winner in seats, self.after(first))]

    def run_around(self, trick: LineTrick, seats: Container[Seat]) -> list[LineTrick]:
        """All the tricks in a row that those seats take, before that one and after."""
        runs = (self.run(first, seats) for first in self.tricks if first.winner in seats)
        return next(run for run in runs if trick in run)

    def won(self, seats: Container[Seat], suit: Suit) -> list[LineTrick]:
        """The tricks that those seats win with a card of that suit."""
        return [each for each in self.tricks if each.winner in seats and each.card.suit is suit]

    def won_with(self, card: Card) -> LineTrick | None:
        return next((each for each in self.tricks if each.card == card), None)

    def played(self, card: Card) -> LineTrick:
        return next(each for each in self.tricks if card in each.trick.cards)

    def discards(self, seat: Seat, suit: Suit) -> list[LineTrick]:
        """The tricks on which that seat throws a card of that suit."""
        return [t for t in self.tricks if t.is_discard(seat) and t.plays[seat].suit is suit]

    def before(self, trick: LineTrick, seat: Seat) -> Position:
        """The position in which that seat is to play to that trick."""
        count = 4 * (trick.number - 1) + list(trick.plays).index(seat)
        return replace(self.position, played=(self.position.played + self.cards)[:count])

    def ending(self, trick: LineTrick, leader: Seat) -> Position:
        """What is left after `trick`, with any seat on lead."""
        start = self.position
        deal = Deal(*(trick.hands[seat].without(trick.plays[seat]) for seat in Seat))
        broken = trick.trick.following().trumps_broken
        return Position(deal, leader, start.mode, start.trump, (), start.rules, broken)
