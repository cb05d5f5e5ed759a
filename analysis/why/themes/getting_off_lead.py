"""Themes of nollspel about who is left on lead with nothing but winners."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile

from whistsolver import Seat
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, found
from whistsolver.analysis.why.line import BestLine, LineTrick
from whistsolver.language import counted, phrase

from .endplays import MOST_TRICKS_AHEAD
from .nollspel import had_to_win, wins_later


def exit_now(pair: Contrast) -> Finding | None:
    """The lead goes to an opponent. Left till later, the card loses it no more."""
    good, bad = pair.good, pair.bad
    if not pair.is_lead or good.first.winner in pair.us:
        return None
    late = wins_later(pair)
    fields = {"card": good.card, "seat": pair.player, "winner": good.first.winner}
    if late and late.leader is pair.player and pair.moved_in(good.card.suit) > 0:
        # One who could beat it then too, and ducks, is not what has changed.
        if any(each.rank > late.card.rank for each in late.held(good.first.winner, late.card.suit)):
            return None
        text = phrase(
            "{card} gets {seat} off lead while {winner} can still beat it. After {other} it is "
            "too late, and {late} wins trick {number}.",
            other=bad.card,
            late=late.card,
            number=late.number,
            **fields,
        )
        return found(Theme.EXIT, text, late)
    return None


def only_exit(pair: Contrast) -> Finding | None:
    """The lead goes to an opponent, where the other card leaves us with every trick."""
    good, bad = pair.good, pair.bad
    if not pair.is_lead or good.first.winner in pair.us:
        return None
    if any(trick.winner in pair.them for trick in bad.tricks):
        return None
    text = phrase(
        "{card} gives the lead to {winner}. After {other}, the lead is never lost, and the "
        "last {count} tricks go to {side}.",
        card=good.card,
        winner=good.first.winner,
        other=bad.card,
        count=len(bad.tricks),
        side=pair.side,
    )
    return found(Theme.EXIT, text, bad.tricks[-1])


def rescue(pair: Contrast) -> Finding | None:
    """Kept, the card overtakes partner, who is otherwise left on lead."""
    taken = pair.good.won_with(pair.bad.card)
    if taken is None or taken.leader is pair.player or pair.bad.first.winner is pair.player:
        return None
    others = [(s, c) for s, c in taken.plays.items() if c.suit is taken.suit and c != taken.card]
    seat, _ = max(others, key=lambda play: play[1].rank)
    stuck = _stuck(pair.bad, (seat,), seat)
    if seat not in pair.partners or len(stuck) < 2:
        return None
    text = phrase(
        "{card} keeps {other}, to overtake {seat} at trick {number}. Without it, {seat} is left "
        "on lead, and takes the last {count} tricks.",
        card=pair.good.card,
        other=pair.bad.card,
        seat=seat,
        number=taken.number,
        count=len(stuck),
    )
    return found(Theme.RESCUE, text, taken, stuck[-1])


def strand(pair: Contrast) -> Finding | None:
    """The card soon leaves an opponent on lead to the end."""
    told = left_on_lead(pair, pair.good, pair.bad, pair.them, MOST_TRICKS_AHEAD)
    return told and replace(told, theme=Theme.STRAND)


def in_for_good(pair: Contrast) -> Finding | None:
    """An opponent has to win the lead, and that side never loses it again."""
    good = pair.good
    if not pair.is_lead or len(good.tricks) < 3 or not had_to_win(good.first):
        return None
    if any(trick.winner in pair.us for trick in good.tricks):
        return None
    text = phrase(
        "{card} throws {seat} in for good, and the last {count} tricks go to {side}.",
        card=good.card,
        seat=good.first.winner,
        count=len(good.tricks),
        side=pair.side.other,
    )
    return found(Theme.STRAND, text, good.tricks[-1])


def left_on_lead(
    pair: Contrast, line: BestLine, other: BestLine, side: tuple[Seat, ...], ahead: int = 13
) -> Finding | None:
    """That side takes the last tricks in `line`, and they make up the gap to `other`."""
    stuck = max((_stuck(line, side, seat) for seat in side), key=len)
    if len(stuck) < 2 or stuck[0].number - line.first.number > ahead:
        return None
    fewer = sum(trick.winner in side for trick in other.tricks[-len(stuck) :])
    if len(stuck) - fewer < pair.gap:
        return None
    # A run as long in the other line, only earlier, would make this true of both.
    if any(len(other.run(t, side)) >= len(stuck) for t in other.later if t.winner in side):
        return None
    text = phrase(
        "After {card}, {seat} is left on lead at trick {number}, and the last {count} tricks go "
        "to {side}. After {other}, they get {fewer} of those.",
        card=line.card,
        seat=stuck[0].leader,
        number=stuck[0].number,
        count=len(stuck),
        side=pair.position.rules.side_of(side[0]),
        other=other.card,
        fewer=fewer,
    )
    return Finding(text, stuck[-1].number)


def win_first(pair: Contrast) -> Finding | None:
    """A trick is taken while there is an exit. Losing this one leaves us with a longer run."""
    good, bad = pair.good, pair.bad
    out = next((trick for trick in good.later if trick.winner in pair.them), None)
    if good.first.winner is not pair.player or bad.first.winner in pair.us or out is None:
        return None
    stuck = _stuck(bad, pair.us, out.leader)
    if len(stuck) < 2 or _stuck(good, pair.us, out.leader):
        return None
    text = phrase(
        "{card} wins while {seat} can still get off lead, with {exit}. After {other}, {seat} is "
        "later left on lead, and the last {count} tricks go to {side}.",
        card=good.card,
        seat=out.leader,
        exit=out.lead,
        other=bad.card,
        count=len(stuck),
        side=pair.side,
    )
    return found(Theme.SAFE_TRICK, text, out, stuck[-1])


def win_to_exit(pair: Contrast) -> Finding | None:
    """A trick is taken so as to lead a card in time. Left till later, that card wins."""
    good, bad = pair.good, pair.bad
    out = next((trick for trick in good.later if trick.winner in pair.them), None)
    if good.first.winner is not pair.player or bad.first.winner in pair.us or out is None:
        return None
    late = bad.won_with(out.lead)
    if late is None or not pair.had_to_go(good, out, out.leader):
        return None
    text = phrase(
        "{card} wins while {seat} can still get off lead, with {exit}. After {other} it is too "
        "late, and {exit} wins trick {number}.",
        card=good.card,
        seat=out.leader,
        exit=out.lead,
        other=bad.card,
        number=late.number,
    )
    return found(Theme.SAFE_TRICK, text, out, late)


def exit_card(pair: Contrast) -> Finding | None:
    """Kept, the card later loses the lead. Without it, the player is left on lead to the end."""
    card = pair.bad.card
    used = next((trick for trick in pair.good.later if trick.lead == card), None)
    stuck = _stuck(pair.bad, pair.us, pair.player)
    if used is None or used.winner in pair.us or not stuck:
        return None
    if pair.is_lead and pair.bad.first.winner in pair.them and _cashes_first(pair, used):
        return None
    text = counted(
        "{card} keeps {other}, which gets {seat} off lead at trick {number}. Without it, {seat} "
        "is left on lead, and the last trick goes to {side}.",
        "{card} keeps {other}, which gets {seat} off lead at trick {number}. Without it, {seat} "
        "is left on lead, and the last {count} tricks go to {side}.",
        len(stuck),
        card=pair.good.card,
        other=card,
        seat=pair.player,
        number=used.number,
        side=pair.side,
    )
    return found(Theme.EXIT_CARD, text, used, stuck[-1])


def partners_exit(pair: Contrast) -> Finding | None:
    """Any lead in the suit draws the one card with which partner later gets off lead."""
    good, now = pair.good, pair.bad.first
    if not pair.is_lead or pair.in_one_suit:
        return None
    leads = [card for card in pair.position.legal_cards if card.suit is now.suit]
    for used in good.later:
        seat = used.leader
        if seat not in pair.partners or used.winner in pair.us:
            continue
        if now.held(seat, now.suit) != [used.lead] or now.winner is seat:
            continue
        # With the suit's top card in its place, partner has no exit to lose.
        top = max(now.higher(used.lead, pair.them), key=lambda card: card.rank, default=None)
        if not top or not pair.all_worse(good, pair.position, leads):
            continue
        if pair.lead_levelled_by(used.lead, top):
            text = phrase(
                "{other} draws {exit}, which is {seat}'s only {suit:one}. After {card}, {seat} "
                "gets off lead with it at trick {number}.",
                other=pair.bad.card,
                exit=used.lead,
                seat=seat,
                suit=now.suit,
                card=good.card,
                number=used.number,
            )
            return found(Theme.EXIT_CARD, text, used)
    return None


def safe_trick(pair: Contrast) -> Finding | None:
    """The card wins a trick either way. Now the lead can be lost again, but not later."""
    good, bad = pair.good, pair.bad
    taken = wins_later(pair)
    if good.first.winner is not pair.player or taken is None:
        return None
    out = next((trick for trick in good.later if trick.winner in pair.them), None)
    if out is None:
        return None
    run = _run_around(bad, taken, pair.us)
    if len(run) <= out.number - good.first.number:
        return None
    if any((t.leader, t.suit) == (out.leader, out.suit) for t in bad.after(run[-1])[:1]):
        return None  # The same exit is there in both lines.
    text = phrase(
        "{card} wins while {seat} can still get off lead, with {exit}. After {other}, {winner} "
        "wins trick {number} anyway, as one of {count} in a row for {side}.",
        card=good.card,
        seat=out.leader,
        exit=out.lead,
        other=bad.card,
        winner=taken.card,
        number=taken.number,
        count=len(run),
        side=pair.side,
    )
    return found(Theme.SAFE_TRICK, text, out, run[-1])


def remove_exit(pair: Contrast) -> Finding | None:
    """The lead draws the card with which an opponent otherwise gets off lead."""
    good = pair.good
    if not pair.is_lead or pair.in_one_suit:
        return None
    for escape in pair.bad.later:
        seat = escape.leader
        if seat in pair.us or escape.winner in pair.them or escape.suit is not good.card.suit:
            continue
        stuck = _stuck(good, pair.them, seat)
        if len(stuck) < max(pair.gap, 2) or good.first.winner is seat:
            continue
        rounds = takewhile(lambda t: t.leader in pair.us and t.suit is good.card.suit, good.tricks)
        drawn = next((t for t in rounds if t.plays[seat] == escape.lead), None)
        if drawn is None or drawn.winner is seat:
            continue
        fields = {"card": good.card, "seat": seat, "exit": escape.lead}
        if drawn is good.first:
            draws = phrase("{card} draws {seat}'s {exit}", **fields)
        else:
            draws = phrase("{card} and more of that suit draw {seat}'s {exit}", **fields)
        text = phrase(
            "{draws}. {seat} is later left on lead, and the last {count} tricks go to {side}. "
            "After {other}, {seat} gets off lead with it at trick {number}.",
            draws=draws,
            count=len(stuck),
            seat=seat,
            side=pair.side.other,
            other=pair.bad.card,
            number=escape.number,
        )
        return found(Theme.REMOVE_EXIT, text, escape, stuck[-1])
    return None


def strip(pair: Contrast) -> Finding | None:
    """The suit in which an opponent could get off lead is played first, and then the throw-in."""
    good, now, suit = pair.good, pair.good.first, pair.good.card.suit
    thrown = next((trick for trick in good.tricks if trick.winner in pair.them), None)
    if not pair.is_lead or pair.in_one_suit or thrown is None or thrown.suit is suit:
        return None
    seat, stuck = thrown.winner, good.run(thrown, pair.them)
    if len(stuck) < 3 or stuck[-1] is not good.tricks[-1] or stuck[1].winner is not seat:
        return None
    lowest = {each: held[-1].rank for each in Seat if (held := now.held(each, suit))}
    if seat not in lowest or max(lowest, key=lowest.__getitem__) in pair.them:
        return None
    at_once = [card for card in pair.position.legal_cards if card.suit is thrown.suit]
    if not pair.all_worse(good, pair.position, at_once):
        return None
    text = phrase(
        "{card} first takes away {seat}'s exit in {suit}. {seat} is then thrown in at trick "
        "{number}, and the last {count} tricks go to {side}. After {other}, they get {fewer}.",
        card=good.card,
        seat=seat,
        suit=suit,
        number=thrown.number,
        count=len(stuck),
        side=pair.side.other,
        other=pair.bad.card,
        fewer=sum(trick.winner in pair.them for trick in pair.bad.tricks),
    )
    return found(Theme.REMOVE_EXIT, text, stuck[-1])


def _cashes_first(pair: Contrast, used: LineTrick) -> bool:
    """Whether the same exit is merely made after some winners, which is another theme."""
    return all(t.winner is pair.player for t in pair.good.tricks if t.number < used.number)


def _run_around(line: BestLine, trick: LineTrick, seats: tuple[Seat, ...]) -> list[LineTrick]:
    """All the tricks in a row that those seats take, before that one and after."""
    runs = (line.run(first, seats) for first in line.tricks if first.winner in seats)
    return next(run for run in runs if trick in run)


def _stuck(line: BestLine, side: tuple[Seat, ...], seat: Seat) -> list[LineTrick]:
    """The tricks from a later lead by `seat` to the end, if it wins the first, and its side all."""
    for trick in line.later:
        if trick.leader is seat is trick.winner:
            rest = [trick, *line.after(trick)]
            if all(each.winner in side for each in rest):
                return rest
    return []
