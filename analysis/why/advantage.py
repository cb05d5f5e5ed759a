"""One side of a contrast, and what the solver says of its play in the line where it gains."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import takewhile

from whistsolver import Card, Hand, Position, Seat, Suit
from whistsolver.seats import Team

from .contrast import Contrast
from .line import BestLine, LineTrick
from .suits import can_cash, top_tricks


@dataclass(frozen=True, eq=False)
class Advantage:
    """A side, and the line in which it does better: ours after the good card, or theirs."""

    pair: Contrast
    line: BestLine

    @property
    def is_ours(self) -> bool:
        return self.line is self.pair.good

    @property
    def other(self) -> BestLine:
        return self.pair.bad if self.is_ours else self.pair.good

    @property
    def side(self) -> Team:
        return self.pair.side if self.is_ours else self.pair.side.other

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.pair.us if self.is_ours else self.pair.them

    @property
    def opponents(self) -> tuple[Seat, ...]:
        return self.pair.them if self.is_ours else self.pair.us

    def is_cut_off(self, seat: Seat, number: int) -> bool:
        """Whether, before that trick of the other line, the lead would be best in that hand."""
        other, sign = self.other, 1 if self.is_ours else -1
        # If the lead is worth as much in the other hand, it is time that is lacking, and no entry.
        partners = [each for each in self.seats if each is not seat]

        def worth(trick: LineTrick, leader: Seat) -> int:
            return sign * self.pair.rest(other, trick, leader)

        return any(
            all(worth(trick, seat) > worth(trick, each) for each in (trick.winner, *partners))
            for trick in other.tricks[:-1]
            if trick.number < number
        )

    def can_be_ducked(self, trick: LineTrick) -> bool:
        """Whether the opponents could play under that trick, and do no worse."""
        if trick.card in self.pair.position.played or trick.card == trick.lead:
            return False
        position = self.line.before(trick, trick.winner)
        ducked = position.play(list(position.legal_cards)[-1])
        if self.pair.what_if.real_tricks(ducked) != self.line.result:
            return False

        def lowest_first(_: Position, cards: list[Card]) -> list[Card]:
            return sorted(cards, key=lambda card: card.rank)

        line = self.pair.what_if.real_line(ducked, lowest_first)
        cards = (*position.trick.cards, ducked.played[-1], *line)[:4]
        return replace(trick.trick, cards=cards).winner in self.seats

    def first_winners(self) -> set[Seat]:
        """The hands that may win the line's first trick, with no error on either side."""
        tricks, result = self.pair.what_if.real_tricks, self.line.result

        def after(position: Position) -> set[Seat]:
            if not position.trick.cards:
                return {position.to_play}
            later = map(position.play, one_of_each_run(position, list(position.legal_cards)))
            return {seat for each in later if tricks(each) == result for seat in after(each)}

        return after(self.pair.position.play(self.line.card))

    def may_go_to(self, seats: tuple[Seat, ...]) -> bool:
        return not self.first_winners().isdisjoint(seats)

    def guarded_suits(self, trick: LineTrick, seat: Seat) -> list[Suit]:
        """That opponent's suits, if a discard from any of them gives up a top trick."""
        earlier = takewhile(lambda play: play[0] is not seat, trick.plays.items())
        hands = {**trick.hands, **{each: trick.hands[each].without(c) for each, c in earlier}}
        suits = [suit for suit in Suit if hands[seat].in_suit(suit)]
        for suit in suits:
            after = {**hands, seat: hands[seat].without(trick.held(seat, suit)[-1])}
            tops = {top_tricks(each, suit, self.seats, self.opponents) for each in (hands, after)}
            if len(tops) == 1 or suit is self.pair.position.trump:
                return []
        return suits

    def needs_more_than_cashing(self, last: LineTrick) -> bool:
        """Whether, up to that trick, the side's later tricks are never there from the top."""
        for trick in self.line.tricks[: last.number - self.line.first.number + 1]:
            idle = [seat for seat in self.opponents if trick.is_discard(seat)]
            gone = Hand.of(card for seat, card in trick.plays.items() if seat not in idle)
            hands = {seat: hand - gone for seat, hand in trick.hands.items()}
            taken = sum(each.winner in self.seats for each in self.line.after(trick))
            trump = self.pair.position.trump
            if trick.winner in self.seats and can_cash(
                hands, trick.winner, self.seats, trump, taken
            ):
                return False
        return True

    def all_cost(self, trick: LineTrick, seat: Seat, cards: list[Card]) -> bool:
        """Whether there are such cards, and each would spoil the line's result at that turn."""
        before, tricks = self.line.before(trick, seat), self.pair.what_if.real_tricks
        tried = one_of_each_run(before, [card for card in cards if card in before.legal_cards])
        return bool(tried) and all(tricks(before.play(c)) != self.line.result for c in tried)


def one_of_each_run(position: Position, cards: list[Card]) -> list[Card]:
    """The first of those that no card of another hand, or of this trick, lies between."""
    live = Hand.of(position.trick.cards)
    for seat in Seat:
        if seat is not position.to_play:
            live |= position.hand(seat)
    runs: dict[object, Card] = {}
    for card in cards:
        above = sum(each.rank > card.rank for each in live.in_suit(card.suit))
        runs.setdefault((card.suit, above), card)
    return list(runs.values())
