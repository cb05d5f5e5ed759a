"""Two cards of one position that differ in value, each with best play after it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from whistsolver import Card, Mode, Position, Seat, Suit, Tricks
from whistsolver.seats import Team

from .line import BestLine, LineTrick
from .what_if import WhatIf, exchanged


def merit(position: Position, tricks: Tricks) -> int:
    """More is better for the side to play."""
    own = tricks.of(position.rules.side_of(position.to_play))
    return own if position.mode is Mode.SPEL else -own


@dataclass(frozen=True)
class Contrast:
    """`us` are the seats on the side of `player`, who has the choice, and `them` the others."""

    good: BestLine
    bad: BestLine
    what_if: WhatIf

    @property
    def position(self) -> Position:
        return self.good.position

    @cached_property
    def player(self) -> Seat:
        return self.position.to_play

    @cached_property
    def side(self) -> Team:
        return self.position.rules.side_of(self.player)

    @cached_property
    def us(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in Seat if self.position.rules.side_of(seat) is self.side)

    @cached_property
    def them(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in Seat if seat not in self.us)

    @property
    def partners(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.us if seat is not self.player)

    @property
    def is_lead(self) -> bool:
        return not self.position.trick.cards

    @property
    def in_one_suit(self) -> bool:
        return self.good.card.suit is self.bad.card.suit

    @property
    def gap(self) -> int:
        """The tricks between the two cards."""
        return merit(self.position, self.good.result) - merit(self.position, self.bad.result)

    def moved_in(self, suit: Suit) -> int:
        """The tricks in that suit that the good line gains for us, or denies to them."""
        sign = 1 if self.position.mode is Mode.SPEL else -1
        return max(sign * self.more(self.us, suit), -sign * self.more(self.them, suit))

    def are_equals(self, one: Card, other: Card) -> bool:
        """Whether no card of the other hands lies between two of the player's."""
        now, others = self.good.first, [seat for seat in Seat if seat is not self.player]
        return one.suit is other.suit and now.higher(one, others) == now.higher(other, others)

    def more(self, seats: tuple[Seat, ...], suit: Suit) -> int:
        """How many more tricks their cards of that suit take in the good line than in the bad."""
        return len(self.good.won(seats, suit)) - len(self.bad.won(seats, suit))

    def only_good(self, seats: tuple[Seat, ...], suit: Suit) -> list[LineTrick]:
        return _extra(self.good, self.bad, seats, suit)

    def only_bad(self, seats: tuple[Seat, ...], suit: Suit) -> list[LineTrick]:
        return _extra(self.bad, self.good, seats, suit)

    def levelled_by(self, one: Card, other: Card) -> tuple[Tricks, Tricks] | None:
        """What the good and the bad card give with those two exchanged, if the gain is gone."""
        position = exchanged(self.position, one, other)
        if position is None:
            return None
        good, bad = (self.what_if.tricks(position.play(way.card)) for way in (self.good, self.bad))
        return (good, bad) if merit(position, bad) >= merit(position, good) else None

    def rest(self, line: BestLine, trick: LineTrick, leader: Seat) -> int:
        """Our tricks after that one, if `leader` were on lead."""
        if leader is trick.winner:
            return sum(later.winner in self.us for later in line.after(trick))
        return self.what_if.tricks(line.ending(trick, leader)).of(self.side)


def _extra(line: BestLine, other: BestLine, seats: tuple[Seat, ...], suit: Suit) -> list[LineTrick]:
    """The tricks that they win in `line` with cards that win none in `other`.

    Where one card merely wins in place of another, it is left out: the lowest are the extra ones.
    """
    won = line.won(seats, suit)
    surplus = max(len(won) - len(other.won(seats, suit)), 0)
    new = sorted((t for t in won if not other.won_with(t.card)), key=lambda t: t.card.rank)
    return new[:surplus][::-1]
