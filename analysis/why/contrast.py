"""Two cards of one position that differ in value, each with best play after it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from whistsolver import Card, Deal, Hand, Mode, Position, Seat, Suit, Trick, Tricks
from whistsolver.seats import Team

from .finding import Finding
from .line import BestLine, LineTrick
from .suits import Hands, can_cash
from .what_if import WhatIf, exchanged, reranked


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
    def keeps_the_trick(self) -> bool:
        """Whether the bad line's trick would go to the same hand with the good card in it."""
        now = self.bad.first
        plays = {**now.plays, self.player: self.good.card}
        return replace(now.trick, cards=tuple(plays.values())).winner is now.winner

    @property
    def keeping_is_no_help(self) -> bool:
        """Whether the bad card's suit has cards unlike it, and they all cost as much."""
        card, tricks = self.bad.card, self.what_if.real_tricks
        others = [
            c for c in self.position.legal_cards.in_suit(card.suit) if not self.are_equals(c, card)
        ]
        worths = (self.worth(tricks(self.position.play(each))) for each in others)
        return bool(others) and max(worths) <= self.worth(self.bad.result)

    @property
    def has_its_equal(self) -> bool:
        """Whether the player is left with a card as good as the bad one."""
        left = self.bad.first.kept(self.player, self.bad.card.suit)
        return any(self.are_equals(each, self.bad.card) for each in left)

    @property
    def whole_suit_costs(self) -> bool:
        """Whether no card of the bad card's suit does better."""
        cards = self.position.legal_cards.in_suit(self.bad.card.suit)
        return all(self.are_equals(c, self.bad.card) for c in cards) or self.keeping_is_no_help

    @property
    def is_only_delayed(self) -> bool:
        """Whether the bad lead wins, and the player then turns to the good card's suit anyway."""
        wins = self.is_lead and not self.in_one_suit and self.bad.first.winner is self.player
        return wins and self.bad.later[0].suit is self.good.card.suit

    @property
    def is_led_next(self) -> bool:
        """Whether the player turns to the bad card's suit on the good line's next trick."""
        following = self.good.later[:1]
        return any(t.leader is self.player and t.suit is self.bad.card.suit for t in following)

    @property
    def gap(self) -> int:
        """The tricks between the two cards."""
        return self.worth(self.good.result) - self.worth(self.bad.result)

    def worth(self, tricks: Tricks) -> int:
        """More is better for us."""
        return merit(self.position, tricks)

    def tricks_since(self, later: Position) -> tuple[Trick, ...]:
        """Those that have been finished between the choice and that position."""
        return later.finished_tricks[len(self.position.finished_tricks) :]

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
        seats = self.them if theirs else self.us
        return can_cash(hands, leader, seats, self.position.trump, count, (suit,))

    def levelled_by(self, one: Card, other: Card) -> tuple[Tricks, Tricks] | None:
        """What the good and the bad card give with those two exchanged, if the gain is gone."""
        position = exchanged(self.position, one, other)
        if position is None:
            return None
        good, bad = (self.what_if.tricks(position.play(way.card)) for way in (self.good, self.bad))
        return (good, bad) if merit(position, bad) >= merit(position, good) else None

    def lead_levelled_by(self, one: Card, other: Card) -> bool:
        """As `levelled_by` for a lead, but the earlier tricks need not fit the exchange."""
        position = exchanged(self.at_lead(self.good.first, self.player), one, other)
        if position is None:
            return False
        good, bad = (self.what_if.tricks(position.play(way.card)) for way in (self.good, self.bad))
        return merit(position, bad) >= merit(position, good)

    def needs_rank(self, card: Card, past: Card) -> bool:
        """Whether the good card takes fewer tricks if ours is moved just past the other."""
        now, becomes = self.good.first, reranked(self.position, card, past)
        hands = {seat: Hand.of(becomes.get(c, c) for c in now.hands[seat]) for seat in Seat}
        position = self.at_lead(replace(now, hands=hands), now.leader)
        for each in (*self.position.trick.cards, self.good.card):
            if becomes.get(each, each) not in position.legal_cards:
                return True  # The duties would not allow the same trick, so nothing is refuted.
            position = position.play(becomes.get(each, each))
        taken = self.what_if.tricks(position).of(self.side)
        return taken < sum(each.winner in self.us for each in self.good.tricks)

    def all_worse(self, line: BestLine, position: Position, cards: Iterable[Card]) -> bool:
        """Whether there are such cards, and each gives its player less than `line` does."""
        cards = [card for card in cards if card in position.legal_cards]
        worth = merit(position, line.result)
        results = (self.what_if.real_tricks(position.play(card)) for card in cards)
        return bool(cards) and all(merit(position, each) < worth for each in results)

    def is_worse_from(self, leader: Seat, trick: LineTrick) -> bool:
        """Whether we would do worse if that seat led the suit to that trick of the good line."""
        moved = self.at_lead(trick, leader)
        leads = [moved.play(card) for card in moved.legal_cards if card.suit is trick.suit]
        taken = (self.what_if.real_tricks(each).of(self.side) for each in leads)
        sign = 1 if self.position.mode is Mode.SPEL else -1
        real = sum(each.winner in self.us for each in [trick, *self.good.after(trick)])
        every = all if leader in self.us else any
        return bool(leads) and every(sign * each < sign * real for each in taken)

    def card_matters(self, seat: Seat) -> bool:
        """Whether a trick goes with the card that the seat plays now, all else being the same."""
        good, bad = self.good.first, self.bad.first
        gained = self._worth_after(bad, {seat: good.plays[seat]}) - self._worth_after(bad)
        lost = self._worth_after(good) - self._worth_after(good, {seat: bad.plays[seat]})
        return min(gained, lost) >= 0 < max(gained, lost)

    def needs_the_kept_card(self) -> bool:
        """Whether the good line's ending is worth less with the good card in place of the bad."""
        now = self.good.first
        return self._worth_after(now, {self.player: self.bad.card}) < self._worth_after(now)

    def gains_by_keeping(self, instead: Card) -> bool:
        """Whether the bad line's ending is worth more with the bad card in place of that one."""
        now = self.bad.first
        return self._worth_after(now, {self.player: instead}) > self._worth_after(now)

    def lead_matters(self) -> bool:
        """Whether a trick goes with the next lead, if all else stays the same."""
        good, bad = self.good.first, self.bad.first
        gained = self._worth_after(bad, leader=good.winner) - self._worth_after(bad)
        lost = self._worth_after(good) - self._worth_after(good, leader=bad.winner)
        return min(gained, lost) >= 0 < max(gained, lost)

    def _worth_after(
        self, trick: LineTrick, plays: Mapping[Seat, Card] | None = None, leader: Seat | None = None
    ) -> int:
        """The merit of what is left after one of the first tricks, with other plays or winner."""
        line = self.good if trick is self.good.first else self.bad
        if plays or leader:
            altered = replace(trick, plays={**trick.plays, **(plays or {})})
            taken = self.what_if.real_tricks(line.ending(altered, leader or trick.winner)).of(
                self.side
            )
        else:
            taken = self.rest(line, trick, trick.winner)
        return taken if self.position.mode is Mode.SPEL else -taken

    def rest(self, line: BestLine, trick: LineTrick, leader: Seat) -> int:
        """Our tricks after that one, if `leader` were on lead."""
        if leader is trick.winner:
            return sum(later.winner in self.us for later in line.after(trick))
        return self.what_if.real_tricks(line.ending(trick, leader)).of(self.side)

    def at_lead(self, trick: LineTrick, leader: Seat) -> Position:
        start = self.position
        deal, broken = Deal(*(trick.hands[seat] for seat in Seat)), trick.trick.trumps_broken
        return Position(deal, leader, start.mode, start.trump, (), start.rules, broken)


# The two lines of one rival, by the way in which they are played.
Pairs = Callable[[int], Contrast]
# The pair to show, and what is said of it.
Told = tuple[Contrast, list[Finding]]


def _extra(line: BestLine, other: BestLine, seats: tuple[Seat, ...], suit: Suit) -> list[LineTrick]:
    """The tricks that they win in `line` with cards that win none in `other`.

    Where one card merely wins in place of another, it is left out: the lowest are the extra ones.
    """
    won = line.won(seats, suit)
    surplus = max(len(won) - len(other.won(seats, suit)), 0)
    new = sorted((t for t in won if not other.won_with(t.card)), key=lambda t: t.card.rank)
    return new[:surplus][::-1]
