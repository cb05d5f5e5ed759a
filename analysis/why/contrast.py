"""Two cards of one position that differ in value, each with best play after it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from whistsolver import Card, Deal, Mode, Position, Seat, Suit, Tricks
from whistsolver.seats import Team

from .line import BestLine, LineTrick
from .suits import Hands
from .what_if import WhatIf, exchanged


def merit(position: Position, tricks: Tricks) -> int:
    """More is better for the side to play."""
    own = tricks.of(position.rules.side_of(position.to_play))
    return own if position.mode is Mode.SPEL else -own


@dataclass(frozen=True, eq=False)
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
    def is_same_trick(self) -> bool:
        """Whether the trick goes the same way, so that the cause lies in the card that is kept."""
        return not self.is_lead and self.good.first.winner is self.bad.first.winner

    @property
    def is_only_delayed(self) -> bool:
        """Whether the bad lead wins, and the player then turns to the good card's suit anyway."""
        wins = self.is_lead and not self.in_one_suit and self.bad.first.winner is self.player
        return wins and self.bad.later[0].suit is self.good.card.suit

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
        return self.good.first.touch(one, other, self.player)

    def more(self, seats: tuple[Seat, ...], suit: Suit) -> int:
        """How many more tricks their cards of that suit take in the good line than in the bad."""
        return len(self.good.won(seats, suit)) - len(self.bad.won(seats, suit))

    def only_good(self, seats: tuple[Seat, ...], suit: Suit) -> list[LineTrick]:
        return _extra(self.good, self.bad, seats, suit)

    def only_bad(self, seats: tuple[Seat, ...], suit: Suit) -> list[LineTrick]:
        return _extra(self.bad, self.good, seats, suit)

    def extra(self, line: BestLine, seats: tuple[Seat, ...]) -> list[LineTrick]:
        """The tricks that they win in that line only, in the order of play."""
        other = self.bad if line is self.good else self.good
        tricks = (trick for suit in Suit for trick in _extra(line, other, seats, suit))
        return sorted(tricks, key=lambda trick: trick.number)

    def runs(
        self, hands: Hands, leader: Seat, suit: Suit, count: int, *, theirs: bool = False
    ) -> bool:
        """Whether we, or they, take that many rounds in a row, with no finesse and no ruff."""
        if count <= 0:
            return True
        us, them = (self.them, self.us) if theirs else (self.us, self.them)
        held = {seat: cards for seat in Seat if (cards := list(hands[seat].in_suit(suit)))}
        trump = self.position.trump
        if leader not in held or (
            trump and any(seat not in held and hands[seat].in_suit(trump) for seat in them)
        ):
            return False
        ours = [seat for seat in us if seat in held]
        lowest = {seat: held[seat][-1] for seat in them if seat in held}
        to_beat = max((held[seat][0].rank for seat in lowest), default=0)
        for chosen in product(*({held[seat][0], held[seat][-1]} for seat in ours)):
            plays = {**lowest, **dict(zip(ours, chosen, strict=True))}
            winner, top = max(plays.items(), key=lambda play: play[1].rank)
            left = {**hands, **{seat: hands[seat].without(card) for seat, card in plays.items()}}
            if top.rank > to_beat and self.runs(left, winner, suit, count - 1, theirs=theirs):
                return True
        return False

    def levelled_by(self, one: Card, other: Card) -> tuple[Tricks, Tricks] | None:
        """What the good and the bad card give with those two exchanged, if the gain is gone."""
        position = exchanged(self.position, one, other)
        if position is None:
            return None
        good, bad = (self.what_if.tricks(position.play(way.card)) for way in (self.good, self.bad))
        return (good, bad) if merit(position, bad) >= merit(position, good) else None

    def lead_levelled_by(self, one: Card, other: Card) -> bool:
        """As `levelled_by` for a lead, but the earlier tricks need not fit the exchange."""
        position = exchanged(self._from(self.good.first, self.player), one, other)
        if position is None:
            return False
        good, bad = (self.what_if.tricks(position.play(way.card)) for way in (self.good, self.bad))
        return merit(position, bad) >= merit(position, good)

    def all_worse(self, line: BestLine, position: Position, cards: Iterable[Card]) -> bool:
        """Whether there are such cards, and each gives its player less than `line` does."""
        cards, worth = list(cards), merit(position, line.result)
        results = (self.what_if.tricks(position.play(card)) for card in cards)
        return bool(cards) and all(merit(position, each) < worth for each in results)

    def had_to_go(self, line: BestLine, trick: LineTrick, seat: Seat) -> bool:
        """Whether it costs to play the suit's lowest card instead, or any card of another suit."""
        position, card = line.before(trick, seat), trick.plays[seat]
        lowest = trick.held(seat, card.suit)[-1]
        if lowest in position.legal_cards and self.all_worse(line, position, {lowest} - {card}):
            return True
        others = (each for each in position.legal_cards if each.suit is not card.suit)
        return self.all_worse(line, position, others)

    def is_worse_from(self, leader: Seat, trick: LineTrick) -> bool:
        """Whether we would do worse if that seat led the suit to that trick of the good line."""
        moved = self._from(trick, leader)
        leads = [moved.play(card) for card in moved.legal_cards if card.suit is trick.suit]
        taken = (self.what_if.tricks(each).of(self.side) for each in leads)
        sign = 1 if self.position.mode is Mode.SPEL else -1
        real = sum(each.winner in self.us for each in [trick, *self.good.after(trick)])
        every = all if leader in self.us else any
        return bool(leads) and every(sign * each < sign * real for each in taken)

    def card_matters(self, seat: Seat) -> bool:
        """Whether a trick goes with the card that the seat plays now, all else being the same."""
        good, bad = self.good.first, self.bad.first
        gained = self._worth(bad, {seat: good.plays[seat]}) - self._worth(bad)
        lost = self._worth(good) - self._worth(good, {seat: bad.plays[seat]})
        return min(gained, lost) >= 0 < max(gained, lost)

    def lead_matters(self) -> bool:
        """Whether a trick goes with the next lead, if all else stays the same."""
        good, bad = self.good.first, self.bad.first
        gained = self._worth(bad, leader=good.winner) - self._worth(bad)
        lost = self._worth(good) - self._worth(good, leader=bad.winner)
        return min(gained, lost) >= 0 < max(gained, lost)

    def helps_to_keep(self, seat: Seat, instead: Card) -> bool:
        """Whether the bad line improves if the seat keeps its card to this trick, for another."""
        return self._worth(self.bad.first, {seat: instead}) > self._worth(self.bad.first)

    def _worth(
        self, trick: LineTrick, plays: Mapping[Seat, Card] | None = None, leader: Seat | None = None
    ) -> int:
        """The merit of what is left after one of the first tricks, with other plays or winner."""
        line = self.good if trick is self.good.first else self.bad
        if plays or leader:
            altered = replace(trick, plays={**trick.plays, **(plays or {})})
            taken = self.what_if.tricks(line.ending(altered, leader or trick.winner)).of(self.side)
        else:
            taken = self.rest(line, trick, trick.winner)
        return taken if self.position.mode is Mode.SPEL else -taken

    def rest(self, line: BestLine, trick: LineTrick, leader: Seat) -> int:
        """Our tricks after that one, if `leader` were on lead."""
        if leader is trick.winner:
            return sum(later.winner in self.us for later in line.after(trick))
        return self.what_if.tricks(line.ending(trick, leader)).of(self.side)

    def _from(self, trick: LineTrick, leader: Seat) -> Position:
        start = self.position
        deal, broken = Deal(*(trick.hands[seat] for seat in Seat)), trick.trick.trumps_broken
        return Position(deal, leader, start.mode, start.trump, (), start.rules, broken)


def _extra(line: BestLine, other: BestLine, seats: tuple[Seat, ...], suit: Suit) -> list[LineTrick]:
    """The tricks that they win in `line` with cards that win none in `other`.

    Where one card merely wins in place of another, it is left out: the lowest are the extra ones.
    """
    won = line.won(seats, suit)
    surplus = max(len(won) - len(other.won(seats, suit)), 0)
    new = sorted((t for t in won if not other.won_with(t.card)), key=lambda t: t.card.rank)
    return new[:surplus][::-1]
