"""What happens in one line of a nollspel and not in the other, tied to the tricks that moved.

Each kind is looked for on both sides: ours after the better card, and theirs after the worse.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from enum import IntEnum
from functools import partial
from itertools import product, takewhile
from typing import NamedTuple

from whistsolver import Card, Seat, Suit
from whistsolver.language import Message, phrase

from .contrast import Contrast
from .finding import Finding, Theme, found, winners
from .gate import passes_gate
from .line import BestLine, LineTrick
from .moved_tricks import fate
from .what_if import OutOfWork


class Turn(IntEnum):
    """In the order in which one leads to another."""

    SHED = 0
    EXIT = 1
    OPENING = 2
    THROW_IN = 3


class TurningPoint(NamedTuple):
    """It accounts for so many `tricks`. `proof` asks the solver what the gate does not.

    A discard `is_direct` if it comes at once or is ours, and an exit of ours if the opponents
    draw it. A card that is shed under a higher one `falls_in` its suit.
    """

    turn: Turn
    seat: Seat
    subject: Card | Suit | None
    tricks: int
    finding: Finding
    is_direct: bool = False
    falls_in: Suit | None = None
    proof: Callable[[], bool] = lambda: True

    @property
    def kind(self) -> object:
        suit = self.subject.suit if isinstance(self.subject, Card) else self.subject
        return self.turn, self.seat, suit


class _Fortunes(NamedTuple):
    """One side, the line in which it takes fewer tricks, and that in which it takes more."""

    seats: tuple[Seat, ...]
    fewer: BestLine
    more: BestLine

    def surplus(self, seats: tuple[Seat, ...], suit: Suit) -> int:
        return len(self.more.won(seats, suit)) - len(self.fewer.won(seats, suit))


def turning_points(pair: Contrast, ways: Sequence[Contrast] = ()) -> list[TurningPoint]:
    """Those that the solver proves, and that two `ways` of playing the lines have, if given."""
    seen = Counter(kind for way in ways for kind in {each.kind for each in _unproved(way)})
    proved: dict[object, TurningPoint] = {}
    for point in _unproved(pair):
        with suppress(OutOfWork):
            is_new = (seen[point.kind] > 1 or not ways) and point.kind not in proved
            if is_new and point.proof() and passes_gate(pair, point.finding):
                proved[point.kind] = point
    # A card that falls under another does so because of who leads the suit.
    opened = {each.subject for each in proved.values() if each.turn is Turn.OPENING}
    points = (each for each in proved.values() if each.falls_in not in opened)
    return sorted(points, key=lambda each: (-each.tricks, each.turn))


def _unproved(pair: Contrast) -> Iterator[TurningPoint]:
    ours, theirs = (
        _Fortunes(pair.us, pair.good, pair.bad),
        _Fortunes(pair.them, pair.bad, pair.good),
    )
    for find, side in product((_sheds, _exits, _throw_in), (ours, theirs)):
        yield from find(pair, side)
    yield from _openings(pair)


def _sheds(pair: Contrast, side: _Fortunes) -> Iterator[TurningPoint]:
    """A hand is rid of a card in one line, and wins a trick more in that suit in the other."""
    line, extra = side.fewer, pair.extra(side.more, side.seats)
    for seat, suit in product(side.seats, Suit):
        count = min(side.surplus((seat,), suit), side.surplus(side.seats, suit), pair.gap)
        wins = [t for t in extra if t.winner is seat and t.card.suit is suit]
        if count <= 0 or not wins:
            continue
        anyway = sum(t.number < wins[-1].number for t in side.more.discards(seat, suit))
        discards = line.discards(seat, suit)[anyway:]
        under = [t for t in (line.played(each.card) for each in wins) if _is_dropped(t, seat, suit)]
        for trick in [*discards, *under]:
            thrown = trick.plays[seat]
            is_soon = trick.number <= line.first.number + 1
            # What an opponent throws later, or after the same trick, is no work of the card.
            if seat in pair.them and (
                not is_soon or (pair.is_same_trick and trick is not line.first)
            ):
                continue
            if thrown in pair.position.played or _goes_anyway(side, trick, seat):
                continue
            won = next((t for t in wins if t.card == thrown), wins[-1])
            if won.card != thrown and won.number <= trick.number:
                continue  # It comes too late to spare another card that trick.
            text = phrase(
                "After {card}, {sheds}. After {other}, {seat} wins trick {later} with {winner}.",
                card=line.card,
                sheds=_gets_rid(line, trick, seat),
                other=side.more.card,
                seat=seat,
                later=won.number,
                winner=won.card,
            )
            theme = Theme.SHED if seat is pair.player else Theme.PARTNER_SHEDS
            finding = found(theme if seat in pair.us else Theme.NO_DISCARD, text, trick, won)
            is_direct = trick.is_discard(seat) and (
                (is_soon and won.card == thrown) or (seat in pair.us and _is_in_danger(side, trick))
            )
            falls_in = None if trick.is_discard(seat) else suit
            yield TurningPoint(Turn.SHED, seat, thrown, count, finding, is_direct, falls_in)


def _goes_anyway(side: _Fortunes, trick: LineTrick, seat: Seat) -> bool:
    """Whether the other line gets rid of that card too, or of as many in its suit, however late."""
    card = trick.plays[seat]
    if side.more.won_with(card):
        return False
    here, there = (len(line.discards(seat, card.suit)) for line in (side.fewer, side.more))
    return side.more.played(card).is_discard(seat) or (trick.is_discard(seat) and here <= there)


def _is_dropped(trick: LineTrick, seat: Seat, suit: Suit) -> bool:
    """Whether the seat takes the chance to put a high card under one that is already there."""
    order = list(trick.plays)
    is_safe = trick.suit is suit and order.index(trick.winner) < order.index(seat)
    return is_safe and not trick.touch(trick.plays[seat], trick.held(seat, suit)[-1], seat)


def _gets_rid(line: BestLine, trick: LineTrick, seat: Seat) -> Message:
    fields = {"thrown": trick.plays[seat], "on": winners([trick]), "number": trick.number}
    earlier = [t for t in line.discards(seat, trick.suit) if t.number < trick.number]
    if earlier and trick.is_discard(seat):
        return phrase(
            "{seat} discards {first}, and can then get rid of {thrown} on {on} at trick {number}",
            seat=seat,
            first=earlier[0].plays[seat],
            **fields,
        )
    return phrase("{seat} gets rid of {thrown} on {on} at trick {number}", seat=seat, **fields)


def _is_in_danger(side: _Fortunes, trick: LineTrick) -> bool:
    """Once the others are left on lead for good, any card can be thrown."""
    return any(each.winner in side.seats for each in [trick, *side.fewer.after(trick)])


def _exits(pair: Contrast, side: _Fortunes) -> Iterator[TurningPoint]:
    """A hand gets off lead in one line. In the other the card is gone, or no longer loses."""
    line, other = side.fewer, side.more
    for trick in line.tricks:
        seat, card = trick.leader, trick.lead
        if not _is_exit(trick, side) or card in pair.position.played:
            continue
        here, there = (
            sum(_is_exit(t, side) and (t.leader, t.suit) == (seat, card.suit) for t in each.tricks)
            for each in (line, other)
        )
        gone = other.played(card)
        rest = [gone, *other.after(gone)]
        extra = [t for t in pair.extra(other, side.seats) if t in rest]
        if here <= there or not extra or not (lost := _lost(side, gone, seat, card)):
            continue
        if seat in pair.them and gone.leader not in pair.us:
            continue  # Only by drawing it do we take an exit from them.
        text = phrase(
            "After {card}, {seat} gets off lead with {exit} at trick {number}. After {other}, "
            "{lost}.",
            card=line.card,
            seat=seat,
            exit=card,
            number=trick.number,
            other=other.card,
            lost=lost,
        )
        theme = Theme.EXIT if gone.leader is seat or trick is line.first else Theme.EXIT_CARD
        finding = found(theme if seat in pair.us else Theme.REMOVE_EXIT, text, trick, gone)
        count, is_direct = min(len(extra), pair.gap), seat in pair.us and gone.leader in pair.them
        yield TurningPoint(Turn.EXIT, seat, card, count, finding, is_direct)


def _is_exit(trick: LineTrick, side: _Fortunes) -> bool:
    return trick.leader in side.seats and trick.winner not in side.seats


def _lost(side: _Fortunes, gone: LineTrick, seat: Seat, card: Card) -> Message | None:
    """What becomes of an exit card, if its holder is then on lead without it."""
    if gone.leader is seat and gone.winner in side.seats and gone is not side.more.first:
        return phrase(
            "it is too late for that, and {wins} wins trick {at}",
            wins=winners([gone]),
            at=gone.number,
        )
    is_missed = any(t.leader is seat and t.winner in side.seats for t in side.more.after(gone))
    if gone.leader is seat or gone.suit is not card.suit or card == side.more.card or not is_missed:
        return None
    if any(
        gone.touch(each, card, seat) or each.rank < card.rank for each in gone.kept(seat, card.suit)
    ):
        return None
    if gone.leader in side.seats and gone.kept(seat, card.suit):
        return None  # Partner's lead does not draw a card that could have been kept.
    return phrase("{leader} draws that card at trick {at}", leader=gone.leader, at=gone.number)


def _throw_in(pair: Contrast, side: _Fortunes) -> Iterator[TurningPoint]:
    """A side takes all the last tricks in one line. In the other it has no run as long."""
    line, other = side.more, side.fewer
    run = list(takewhile(lambda trick: trick.winner in side.seats, line.tricks[::-1]))[::-1]
    if len(run) < 2 or run[0].leader in side.seats or run[0].lead in pair.position.played:
        return
    first, fewer = run[0], sum(t.winner in side.seats for t in other.tricks[-len(run) :])
    runs = (other.run(t, side.seats) for t in other.tricks if t.winner in side.seats)
    count = min(len(run) - max(fewer, *map(len, runs), 0), pair.gap)
    same = other.played(first.lead)
    is_in_both = same.lead == first.lead and other.tricks[-1] in other.run(same, side.seats)
    if count <= 0 or (len(run) == 2 and fewer) or (is_in_both and same.winner is first.winner):
        return
    text = phrase(
        "After {card}, {leader}'s {lead} throws {seat} in at trick {number}. With no exit, {side} "
        "take the last {count} tricks.",
        card=line.card,
        leader=first.leader,
        seat=first.winner,
        lead=first.lead,
        number=first.number,
        side=pair.position.rules.side_of(first.winner),
        count=len(run),
    )
    finding = Finding(text, run[-1].number, None if first.winner in pair.us else Theme.STRAND)
    # Best play is its own proof that the lead cannot be lost.
    yield TurningPoint(Turn.THROW_IN, first.winner, None, count, finding)


def _openings(pair: Contrast) -> Iterator[TurningPoint]:
    """A suit costs us fewer tricks when one hand leads it first than when another does."""
    for suit in Suit:
        right, wrong = (
            next((t for t in line.tricks if t.suit is suit), None) for line in (pair.good, pair.bad)
        )
        extra = [t for t in pair.only_bad(pair.us, suit) if pair.good.played(t.card).suit is suit]
        if not (right and wrong and extra) or right.leader is wrong.leader:
            continue
        text = phrase(
            "After {card}, it is {leader} who opens the {suit}, at trick {number}, and {fate}. "
            "After {other}, {opener} opens them, and {cards} takes a trick.",
            card=pair.good.card,
            leader=right.leader,
            suit=suit,
            number=right.number,
            fate=fate(pair.good, extra[0].card),
            other=pair.bad.card,
            opener=wrong.leader,
            cards=winners(extra[:1]),
        )
        theme = Theme.LEAVE_SUIT if wrong.leader in pair.us else Theme.RIGHT_LEADER
        theme = Theme.RIGHT_SUIT if right is pair.good.first else theme
        finding = found(theme, text, extra[0], pair.good.played(extra[0].card))
        proof = partial(_leader_matters, pair, right, wrong)
        count = min(len(extra), pair.gap)
        yield TurningPoint(Turn.OPENING, right.leader, suit, count, finding, proof=proof)


def _leader_matters(pair: Contrast, right: LineTrick, wrong: LineTrick) -> bool:
    """The other hand would do worse there. Or the suit has to be led now, as every other costs."""
    if pair.is_worse_from(wrong.leader, right):
        return True
    others = (card for card in pair.position.legal_cards if card.suit is not right.suit)
    is_now = right is pair.good.first and wrong.leader in pair.them
    return is_now and pair.all_worse(pair.good, pair.position, others)
