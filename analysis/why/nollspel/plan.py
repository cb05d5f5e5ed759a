"""One side's play in the line where it does better, and which of its moves matter."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from whistsolver import Card, Hand, Position, Seat, Suit
from whistsolver.analysis.why.advantage import Advantage
from whistsolver.analysis.why.line import BestLine, LineTrick
from whistsolver.analysis.why.steering import Goal, Steering


class Shed(NamedTuple):
    """A card that goes without winning. It may be the only good play, or win in the other line."""

    trick: LineTrick
    seat: Seat
    is_needed: bool
    is_dangerous: bool

    @property
    def card(self) -> Card:
        return self.trick.plays[self.seat]


class Spell(NamedTuple):
    """The side has the lead: it wins the `cashed` tricks, and then loses one."""

    cashed: list[LineTrick]
    exit: LineTrick

    @property
    def tricks(self) -> list[LineTrick]:
        return [*self.cashed, self.exit]

    def draws_lowest(self, seat: Seat, suit: Suit) -> bool:
        """Whether that hand's lowest card of the suit is gone by the time of the exit."""
        return self.tricks[0].held(seat, suit)[-1:] != self.exit.held(seat, suit)[-1:]


@dataclass(frozen=True, eq=False)
class Plan(Advantage):
    """It starts after trick number `since`, if that is given."""

    since: int = 0

    @cached_property
    def spells(self) -> list[Spell]:
        return self._spells_in(self.line)

    def _spells_in(self, line: BestLine) -> list[Spell]:
        """A lead that is already on the table is no part of a plan."""
        spells, cashed = [], list[LineTrick]()
        for trick in (each for each in line.tricks if each.number > self.since):
            if trick.leader not in self.seats or trick.lead in self.pair.position.played:
                continue
            if trick.winner in self.seats:
                cashed.append(trick)
            else:
                spells.append(Spell(cashed, trick))
                cashed = []
        return spells

    @property
    def first_spell(self) -> Spell | None:
        """One that starts with this trick or the next."""
        soon = (self.since or self.line.first.number) + 1
        return next((each for each in self.spells[:1] if each.tricks[0].number <= soon), None)

    @cached_property
    def last_run(self) -> list[LineTrick]:
        """The tricks that the opponents take at the end."""
        return _last_run(self.line, self.opponents)

    @cached_property
    def run_gains(self) -> bool:
        """Whether the other line lacks as long a run."""
        return len(self.last_run) > len(_last_run(self.other, self.opponents))

    def is_for_good(self, spell: Spell) -> bool:
        return spell.exit in self.last_run and self.run_gains

    def is_forced(self, trick: LineTrick) -> bool:
        """Whether an opponent wins that trick however low they play."""
        return _stuck(trick, trick.suit, {trick.leader: trick.lead}) in self.opponents

    def is_extra(self, trick: LineTrick) -> bool:
        """Whether an opponent's card wins that trick, and their suit a trick less otherwise."""
        here, there = (line.won(self.opponents, trick.suit) for line in (self.line, self.other))
        return len(here) > len(there) and not self.other.won_with(trick.card)

    def sheds(self, trick: LineTrick) -> list[Shed]:
        sheds = (self._shed(trick, seat) for seat in self.seats if seat is not trick.leader)
        return [each for each in sheds if each and (each.is_needed or each.is_dangerous)]

    def _shed(self, trick: LineTrick, seat: Seat) -> Shed | None:
        card = trick.plays[seat]
        if trick.winner is seat or card in self.pair.position.played:
            return None
        there = self.other.played(card)
        if trick in self.last_run and trick.leader in self.opponents:
            # Any card can be thrown now, but this one would have let the opponents off lead.
            is_way_out = there.winner is seat and there in self._their_exits(self.other)[:1]
            is_in_time = trick.is_discard(seat) and not self.spells
            is_in_time &= any(trick.kept(each, card.suit) for each in self.opponents)
            is_needed = trick.is_discard(seat) and self.must_throw_the_suit(trick, seat)
            matters = is_needed or (is_way_out and is_in_time)
            return Shed(trick, seat, True, True) if matters else None
        if there.is_discard(seat) and (there.number <= trick.number or there.card == trick.card):
            return None
        same = self.other.played(trick.lead)
        if same.lead == trick.lead and same.is_discard(seat) and same.plays[seat].suit is card.suit:
            return None
        is_dangerous = self._is_dangerous(seat, card)
        if trick.is_discard(seat):
            return Shed(trick, seat, self.must_throw_the_suit(trick, seat), is_dangerous)
        legal = list(self.line.before(trick, seat).legal_cards)
        same = self.other.first
        if trick is self.line.first and same.suit is trick.suit and same.card.rank > card.rank:
            return None  # It could go as well in the other line.
        lower = [c for c in legal if c.rank < card.rank and not trick.touch(c, card, seat)]
        if is_dangerous and there.winner is seat and self.all_cost(trick, seat, lower):
            return Shed(trick, seat, True, True)
        return None

    def must_throw_the_suit(self, trick: LineTrick, seat: Seat) -> bool:
        others = [each for each in trick.hands[seat] if each.suit is not trick.plays[seat].suit]
        return self.all_cost(trick, seat, others)

    def wins_anyway(self, card: Card) -> bool:
        """Whether we have no best play at all in which that card takes no trick."""

        def losses(position: Position) -> int:
            tricks = self.pair.tricks_since(position)
            return sum(card in t.cards and dict(t.plays)[t.winner] != card for t in tricks)

        goal = Goal(Hand.of([card]), losses)
        return not Steering(self.line, self.seats, goal, self.pair.what_if).succeeds(
            self.pair.position
        )

    def is_only_chance(self, shed: Shed) -> bool:
        """Whether the side cannot have that discard in the other line, with the same result."""
        start, card = self.pair.position, shed.card

        def discards(position: Position) -> int:
            tricks = self.pair.tricks_since(position)
            return sum(card in trick.cards and trick.led is not card.suit for trick in tricks)

        steering = Steering(
            self.other, self.seats, Goal(Hand.of([card]), discards), self.pair.what_if
        )
        return steering.fails(start.play(self.other.card))

    def _is_dangerous(self, seat: Seat, card: Card) -> bool:
        """Whether that hand wins more in the suit in the other line, with this card or a lower."""
        here, there = (line.won((seat,), card.suit) for line in (self.line, self.other))
        return len(there) > len(here) and any(t.card.rank <= card.rank for t in there)

    def must_wait(self, spell: Spell) -> bool:
        """Whether the exit would fail if it came before the tricks that are cashed."""
        start, out = spell.tricks[0], spell.exit
        if start.suit is out.suit:
            early = [out.lead] if out.leader is start.leader else []
        else:
            early = start.held(start.leader, out.suit)
        return self.all_cost(start, start.leader, early)

    def exits_removed(self, spell: Spell) -> list[tuple[Seat, Suit]]:
        """An opponent's suits that the cashing spoils, of those that would get off lead.

        Those that the other line uses are the surest. Else the hand must be left on lead for good.
        """
        out, used, unused = spell.exit, [], []
        later = {t.suit for t in self._their_exits(self.line) if t.number > out.number}
        for suit in dict.fromkeys(t.suit for t in spell.cashed if t.suit not in later):
            first = next(trick for trick in spell.cashed if trick.suit is suit)
            users = {t.leader for t in self._their_exits(self.other) if t.suit is suit}
            for seat in self.opponents:
                if not spell.draws_lowest(seat, suit) or self._has_exit(out, seat, suit):
                    continue
                if seat in users and any(t.winner is seat for t in (out, *self.line.after(out))):
                    used.append((seat, suit))
                elif (
                    seat is out.winner
                    and self._has_exit(first, seat, suit)
                    and not self._is_drawn_anyway(first, seat)
                ):
                    unused.append((seat, suit))
        if self.is_ours and not self.is_needed(spell):
            return []
        return used or (unused if out in self.last_run[:-1] and self.must_wait(spell) else [])

    def _is_drawn_anyway(self, first: LineTrick, seat: Seat) -> bool:
        """Whether the other line draws that exit too, before the side first gives up the lead."""
        spells = self._spells_in(self.other)[:1]
        low = first.held(seat, first.suit)[-1]
        return any(low in t.trick.cards and t.suit is low.suit for s in spells for t in s.cashed)

    def is_used_exit(self, suit: Suit) -> bool:
        return any(trick.suit is suit for trick in self._their_exits(self.other))

    def is_needed(self, spell: Spell) -> bool:
        """Whether the cashing has to come first, as far as the hand that starts it can tell."""
        start = spell.tricks[0]
        is_choice = start.suit is not spell.exit.suit and start.held(start.leader, spell.exit.suit)
        return not is_choice or self.must_wait(spell)

    def _their_exits(self, line: BestLine) -> list[LineTrick]:
        to_come = (trick for trick in line.tricks if trick.lead not in self.pair.position.played)
        return [t for t in to_come if t.leader in self.opponents and t.winner in self.seats]

    def _has_exit(self, trick: LineTrick, seat: Seat, suit: Suit) -> bool:
        """Whether our side would have to win if that opponent led low, as the cards lie then."""
        return bool(trick.held(seat, suit)) and _stuck(trick, suit, {}) in self.seats

    def is_thrown_in_with(self, seat: Seat, card: Card) -> bool:
        """Whether the opponents exit to that card in the other line, or to one that touches it."""
        exits = (each for each in self._their_exits(self.other) if each.winner is seat)
        return any(self.line.first.touch(each.card, card, seat) for each in exits)

    def lacks_low_card(self, trick: LineTrick) -> bool:
        """Whether the player has to win that trick, and would do better with the worse card."""
        pair, low, me = self.pair, self.pair.bad.card, self.pair.player
        if self.is_ours or trick.winner is not me or trick.suit is not low.suit or trick.is_ruffed:
            return False
        others = ((c.rank, s) for s, c in trick.plays.items() if s is not me and c.suit is low.suit)
        cover, holder = max(others, key=lambda play: play[0])
        if holder in pair.us or not low.rank < cover < trick.held(me, low.suit)[-1].rank:
            return False
        if pair.good.won_with(trick.card) or pair.keeping_is_no_help:
            return False
        hands = {**trick.hands, me: trick.hands[me].without(trick.card) | Hand.of([low])}
        position = pair.at_lead(replace(trick, hands=hands), trick.leader)
        for card in takewhile(lambda each: each != trick.card, trick.trick.cards):
            position = position.play(card)
        taken = sum(each.winner in pair.us for each in [trick, *self.line.after(trick)])
        return pair.what_if.real_tricks(position.play(low)).of(pair.side) < taken

    @cached_property
    def opened(self) -> LineTrick | None:
        """Where an opponent opens the worse lead's suit, which costs us a trick more if we do."""
        pair, suit = self.pair, self.pair.bad.card.suit
        trick = next((each for each in self.line.later if each.suit is suit), None)
        if not (self.is_ours and pair.is_lead and trick) or pair.in_one_suit:
            return None
        if trick.leader in pair.us or -pair.more(pair.us, suit) < pair.gap:
            return None
        thrown = (each for seat in pair.us for each in self.line.discards(seat, suit))
        is_kept = all(each.number > trick.number for each in thrown)
        is_frozen = is_kept and pair.whole_suit_costs
        return trick if is_frozen and pair.is_worse_from(pair.player, trick) else None


def _stuck(trick: LineTrick, suit: Suit, played: dict[Seat, Card]) -> Seat:
    """Who wins a round of the suit, as the cards lie before that trick, if the rest play low."""
    lowest = {seat: held[-1] for seat in Seat if (held := trick.held(seat, suit))} | played
    return max(lowest, key=lambda seat: lowest[seat].rank)


def _last_run(line: BestLine, seats: tuple[Seat, ...]) -> list[LineTrick]:
    return list(takewhile(lambda trick: trick.winner in seats, line.tricks[::-1]))[::-1]
