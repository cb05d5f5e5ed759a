"""Where the tricks went in spel: cards that win in one line only, how, and why not in the other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from whistsolver import Card, Seat, Suit
from whistsolver.analysis.why.advantage import Advantage
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, fate, winners
from whistsolver.analysis.why.line import LineTrick
from whistsolver.analysis.why.suits import TEN
from whistsolver.language import Message, counted, marked, phrase
from whistsolver.language.message import Joined

from .gate import never_scores


class _Cause(NamedTuple):
    """What happens in the side's own line, and what does `otherwise`.

    It is of some `kind`, but `is_named` so only if it is a sure case.
    """

    text: Message | None
    kind: Theme
    is_named: bool
    otherwise: Message | None = None


def scoring(pair: Contrast, ways: Sequence[Contrast], *, is_ours: bool) -> Scoring | None:
    """In the suit that gains in most of the `ways` in which the lines were played."""

    def extra(way: Contrast) -> list[LineTrick]:
        return way.extra(way.good, way.us) if is_ours else way.extra(way.bad, way.them)

    seen = Counter(suit for way in ways for suit in {trick.card.suit for trick in extra(way)})
    here = Counter(trick.card.suit for trick in extra(pair))
    line = pair.good if is_ours else pair.bad
    found = (Scoring(pair, line, suit, 2 * seen[suit] > len(ways)) for suit in here)
    return max(found, key=lambda s: (s.is_steady, here[s.suit], len(s.causes)), default=None)


@dataclass(frozen=True, eq=False)
class Scoring(Advantage):
    """A side's extra tricks in a suit. They are steady if most ways to play the lines have some."""

    suit: Suit
    is_steady: bool

    @cached_property
    def tricks(self) -> list[LineTrick]:
        extra = self.pair.extra(self.line, self.seats)
        return [trick for trick in extra if trick.card.suit is self.suit]

    @cached_property
    def causes(self) -> list[_Cause]:
        if not self.is_steady or any(trick.is_ruffed for trick in self.tricks):
            return []
        reached = self._reached()
        ways = (self._stopper_cashed, self._led_through, self._opened, self._handed_over)
        cause = next(filter(None, (way() for way in ways)), None) or self._driven_out(reached)
        causes = list(filter(None, (cause, reached)))
        return causes or list(filter(None, [self._run()]))

    @cached_property
    def finding(self) -> Finding:
        first, cards = self.tricks[0], winners(self.tricks)
        scores = counted("{cards} scores", "{cards} score", len(self.tricks), cards=cards)
        lacks = next((each.otherwise for each in self.causes[::-1] if each.otherwise), None)
        text = phrase(
            "After {card}, {gain}. After {other}, {loss}.",
            card=self.line.card,
            gain=_and_so([*(each.text for each in self.causes if each.text), scores]),
            other=self.other.card,
            loss=lacks or fate(self.other, first.card),
        )
        last = max(self.tricks[-1].number, self.other.played(first.card).number)
        theme = next((each.kind for each in self.causes[::-1] if each.is_named), None)
        return Finding(text, last, theme, self.suit)

    @cached_property
    def _above(self) -> list[Card]:
        """The opponents' cards that could beat the first of the tricks."""
        return self.line.first.higher(self.tricks[0].card, self.opponents)

    @cached_property
    def _rounds(self) -> list[LineTrick]:
        last = self.tricks[0].number
        return [t for t in self.line.tricks if t.suit is self.suit and t.number <= last]

    def _stopper_cashed(self) -> _Cause | None:
        now = self.line.first
        if self.is_ours or now.lead != self.line.card or now.card not in self._above:
            return None
        is_partners = now.card != now.lead and self.pair.in_one_suit
        if is_partners or self.other.played(now.card).number <= now.number + 1:
            return None
        if not self.pair.needs_rank(now.card, self.tricks[0].card) or self.may_go_to(self.seats):
            return None
        text = phrase("a stopper in {suit} is gone", suit=self.suit)
        return _Cause(text, Theme.LEAVE_SUIT, not self.pair.is_led_next)

    def _led_through(self) -> _Cause | None:
        """It would be worse to lead the suit from the hand that has the higher card."""
        for trick in self._rounds if self.is_ours and len(self.seats) > 1 else ():
            leader, victim, holder, _ = trick.plays
            under = [c for c in trick.held(victim, self.suit) if c in self._above and c.rank >= TEN]
            if leader not in self.seats or trick.lead in self.pair.position.played or not under:
                continue
            is_guarded = len(trick.held(victim, self.suit)) > 1
            is_over = trick.higher(under[-1], [holder]) and len(trick.held(holder, self.suit)) > 1
            is_towards = holder is self.tricks[0].winner and under == self._above
            in_both = any(
                (t.leader, t.suit) == (leader, self.suit) and under[-1] in t.hands[victim]
                for t in self.other.tricks
            )
            is_through = is_guarded and (is_over or is_towards) and not in_both
            if is_through and self.pair.is_worse_from(holder, trick):
                fields = {"leader": leader, "victim": victim, "honour": under[-1]}
                text = phrase("{leader} leads through {victim}'s {honour}", **fields)
                return _Cause(text, Theme.FINESSE if is_over else Theme.LEAD_UP, True)
        return None

    def _opened(self) -> _Cause | None:
        """An opponent is left on lead, and would rather have us lead."""
        first = self._rounds[0]
        if not self._above or first.leader in self.seats:
            return None
        opened = next((t for t in self.other.tricks if t.suit is self.suit), None)
        if first is self.line.first:
            pair, leads = self.pair, first.held(first.leader, self.suit)
            if self.is_ours or not pair.is_lead or pair.in_one_suit:
                return None
            if opened and opened.leader in pair.us and opened.card == first.card:
                return None  # We open the suit in both lines, with the same outcome.
            if self.may_go_to(pair.us) or not pair.all_worse(pair.good, pair.position, leads):
                return None
            text = phrase("the {suit} are opened for {side}", suit=self.suit, side=self.side)
            count = len(self.line.won(self.seats, self.suit))
            runs = (pair.runs(first.hands, s, self.suit, count, theirs=True) for s in self.seats)
            return (
                _Cause(text, Theme.LEAD_AWAY, False)
                if first.winner in self.seats and not any(runs)
                else None
            )
        last, sign = (
            self.line.tricks[first.number - self.line.first.number - 1],
            1 if self.is_ours else -1,
        )
        taken = [sign * self.pair.rest(self.line, last, s) for s in (first.leader, *self.seats)]
        if not self.is_ours or taken[0] <= min(taken[1:]):
            return None
        if last.leader in self.seats and (
            self.can_be_ducked(last) or taken[0] <= taken[1 + self.seats.index(last.leader)]
        ):
            return None
        fields = {"leader": first.leader, "suit": self.suit, "number": first.number}
        text = phrase("{leader} is left on lead and opens the {suit} at trick {number}", **fields)
        is_throw_in = taken[0] > max(taken[1:]) or len(first.hands[first.leader]) == len(
            first.held(first.leader, self.suit)
        )
        in_both = opened is not None and opened.leader is first.leader
        if not is_throw_in and (first.card == first.lead or in_both):
            return None
        return _Cause(text, Theme.THROW_IN, is_throw_in)

    def _handed_over(self) -> _Cause | None:
        """An opponent leads to one of the tricks, and neither of our hands could do as well."""
        for last, trick in pairwise(self.line.tricks) if self.is_ours else ():
            if trick not in self.tricks or trick.leader in self.seats:
                continue
            taken, *ours = (self.pair.rest(self.line, last, s) for s in (trick.leader, *self.seats))
            if taken > max(ours):
                fields = {"leader": trick.leader, "suit": self.suit, "at_lead": trick.number}
                text = phrase(
                    "{leader} is left on lead at trick {at_lead} and plays a {suit:one}", **fields
                )
                return _Cause(text, Theme.THROW_IN, False)
        return None

    def _driven_out(self, reached: _Cause | None) -> _Cause | None:
        lost = [
            t
            for t in self._rounds
            if t.card in self._above
            and t.leader in self.seats
            and t.lead not in self.line.position.played
        ]
        if not lost:
            return None
        if not reached and self.other.played(lost[-1].card).number <= lost[-1].number + (
            not self.is_ours
        ):
            return None
        return _Cause(
            phrase("{driven} is driven out", driven=winners(lost[-1:])), Theme.DRIVE_OUT, False
        )

    def _run(self) -> _Cause | None:
        """The worse card lets them in, and they cash several tricks that otherwise go to waste."""
        now = self.line.first
        if self.is_ours or now.winner in self.opponents or self.other.first.winner in self.seats:
            return None
        if len([t for t in self.line.run(now, self.seats) if t in self.tricks]) < 2:
            return None
        return _Cause(phrase("{seat} gets in at once", seat=now.winner), Theme.KEEP_OUT, False)

    def _reached(self) -> _Cause | None:
        """The hand that cashes or leads to those tricks lacks the lead in the other line."""
        first, other = self.tricks[0], self.other
        entry = self.line.run_around(first, (first.winner,))[0]
        if entry is self.line.first and all(t.winner is not first.winner for t in other.tricks):
            if (first is entry and self._above) or not (self._is_stranded and self.is_sure):
                return None
            never = phrase("{seat} does not get in to cash", seat=first.winner)
            return _Cause(None, Theme.CASH if self.is_ours else Theme.KEEP_OUT, self.is_ours, never)
        if not self.is_ours:
            return None
        entries = [entry] * (self._is_stranded or self._needs_the_lead(entry))
        if first.leader in self.seats and first.leader is not first.winner and self._above:
            last = next((t for t in self.line.tricks if t.number == first.number - 1), None)
            earlier = last and self.line.run_around(last, (first.leader,))[0]
            entries += [earlier] if earlier and self._needs_the_lead(earlier) else []
        return next(filter(None, map(self._entry_kept, entries)), None)

    def _entry_kept(self, entry: LineTrick) -> _Cause | None:
        """The other line spends the card that wins that trick, or the one that is led to it."""
        other, seat = self.other, entry.winner
        if entry.leader is seat or entry is self.line.first:
            return None
        if entry in self.tricks and self._above:
            return None  # It is a lead towards that card, and no entry.
        means = [entry.card] * (entry.suit is not self.suit)
        has_another = any(c.rank < entry.card.rank for c in entry.kept(entry.leader, entry.suit))
        if entry.leader in self.seats and entry.card != other.card and not has_another:
            means.append(entry.lead)
        for card in means:
            spent = other.played(card)
            if spent is not other.first or spent.suit is not card.suit:
                continue
            if any(
                t.winner is seat is not t.leader and t.number >= entry.number for t in other.tricks
            ):
                continue
            if card == other.card and (self.pair.has_its_equal or self.pair.keeping_is_no_help):
                continue
            if card != other.card and not self.pair.whole_suit_costs:
                continue
            fields = {"seat": seat, "entry": entry.card, "link": card}
            if card == entry.card:
                text = phrase("{entry} is still {seat}'s entry", **fields)
            else:
                text = phrase("{link} is still there to lead to {seat}'s {entry}", **fields)
            gone = phrase("{link} goes too soon, at trick {at}", link=card, at=spent.number)
            return _Cause(text, Theme.ENTRY, self._is_stranded, gone)
        return None

    def _needs_the_lead(self, entry: LineTrick) -> bool:
        """Whether the next lead is worth more in that trick's winning hand than in partner's."""
        if entry is self.line.tricks[-1]:
            return False
        taken = {seat: self.pair.rest(self.line, entry, seat) for seat in self.seats}
        return taken[entry.winner] > min(taken.values())

    @cached_property
    def _is_stranded(self) -> bool:
        """Whether, in the other line, that hand throws a winner away for want of the lead."""
        other, seat = self.other, self.tricks[0].winner
        thrown = other.discards(seat, self.suit)
        is_winner = any(self._is_master(trick, seat) for trick in other.tricks)
        return bool(thrown) and is_winner and self.is_cut_off(seat, thrown[-1].number)

    @cached_property
    def is_sure(self) -> bool:
        return never_scores(self.pair, [trick.card for trick in self.tricks])

    def _is_master(self, trick: LineTrick, seat: Seat) -> bool:
        """Whether, at that trick of the other line, the seat could cash more than it does."""
        won = sum(t.number >= trick.number for t in self.other.won(self.seats, self.suit))
        return self.pair.runs(trick.hands, seat, self.suit, won + 1, theirs=not self.is_ours)


def _and_so(clauses: list[Message]) -> Joined:
    return Joined(tuple(clauses), ", ", marked("{rest}, and {last}"))
