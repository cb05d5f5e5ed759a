"""Themes of nollspel about who is left on lead with nothing but winners."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile

from whistsolver import Card, Seat
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, found, winners
from whistsolver.analysis.why.line import BestLine, LineTrick
from whistsolver.language import phrase

from .nollspel import wins_later, won_by_equal


def exit_now(pair: Contrast) -> Finding | None:
    """The lead goes to an opponent. Left till later, the card loses it no more."""
    good, bad = pair.good, pair.bad
    if not pair.is_lead or good.first.winner in pair.us:
        return None
    late = wins_later(pair)
    fields = {"card": good.card, "seat": pair.player, "winner": good.first.winner}
    if late and late.leader is pair.player and pair.moved_in(good.card.suit) > 0:
        is_off_lead = bad.first.winner in pair.them
        if any(
            (is_off_lead or t.leader is pair.player) and t.suit is late.suit
            for t in bad.later
            if t.number < late.number and t.winner in pair.them
        ):
            return None  # The suit is still an exit there.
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


def hand_with_exit(pair: Contrast) -> Finding | None:
    """The trick is ours either way, and only one of our hands can lose the lead again in time."""
    good, bad = pair.good, pair.bad
    right, wrong = good.first.winner, bad.first.winner
    if right is wrong or not {right, wrong} <= {*pair.us} or not pair.lead_matters():
        return None
    short, long = good.run(good.first, pair.us), bad.run(bad.first, pair.us)
    if len(short) >= len(long) or (out := good.tricks[len(short)]).leader is not right:
        return None
    text = phrase(
        "{card} puts {seat} on lead, who can get off it with {exit} at trick {number}. After "
        "{other}, {wrong} is on lead, and {side} take {count} in a row.",
        card=good.card,
        seat=right,
        exit=out.lead,
        number=out.number,
        other=bad.card,
        wrong=wrong,
        side=pair.side,
        count=len(long),
    )
    return found(Theme.RIGHT_LEADER, text, out, long[-1])


def win_first(pair: Contrast) -> Finding | None:
    """A trick is taken while there is an exit. Losing this one leaves us with a longer run."""
    good, bad = pair.good, pair.bad
    out = next((trick for trick in good.later if trick.winner in pair.them), None)
    if good.first.winner is not pair.player or bad.first.winner in pair.us or out is None:
        return None
    stuck = stuck_from(bad, pair.us, out.leader)
    if len(stuck) < 2 or stuck_from(good, pair.us, out.leader):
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
    if late is None:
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


def safe_trick(pair: Contrast) -> Finding | None:
    """A card of ours wins a trick either way. Now the lead can be lost again, but not later."""
    good, bad, now = pair.good, pair.bad, pair.good.first
    out = next((trick for trick in good.later if trick.winner in pair.them), None)
    if now.winner in pair.them or out is None or now.is_ruffed or now.card in pair.position.played:
        return None
    taken = won_by_equal(pair, now.winner, now.card, after=now.number)
    if taken is None or (pair.in_one_suit and bad.first.winner is now.winner):
        return None
    if bad.first.card == now.card:
        return None  # It wins this trick in both lines.
    run = bad.run_around(taken, pair.us)
    if len(run) <= out.number - now.number:
        return None
    if any((t.leader, t.suit) == (out.leader, out.suit) for t in bad.after(run[-1])[:1]):
        return None  # The same exit is there in both lines.
    if not (taken.leader in pair.them or pair.card_matters(now.winner) or pair.lead_matters()):
        return None
    if now.winner is pair.player:
        wins = phrase("{card} wins", card=good.card)
    else:
        wins = phrase("{card} lets {first} win", card=good.card, first=winners([now]))
    fields = {"winner": taken.card, "number": taken.number, "count": len(run), "side": pair.side}
    if taken.leader in pair.them:
        late = phrase(
            "{leader} throws {victim} in with {winner} at trick {number}, and {side} take {count} "
            "in a row",
            leader=taken.leader,
            victim=taken.winner,
            **fields,
        )
    else:
        late = phrase(
            "{winner} wins trick {number} anyway, as one of {count} in a row for {side}", **fields
        )
    text = phrase(
        "{wins} while {seat} can still get off lead, with {exit}. After {other}, {late}.",
        wins=wins,
        seat=out.leader,
        exit=out.lead,
        other=bad.card,
        late=late,
    )
    return found(Theme.SAFE_TRICK, text, out, run[-1])


def remove_exit(pair: Contrast) -> Finding | None:
    """The lead draws the card with which an opponent otherwise has to get off lead."""
    good, bad, suit = pair.good, pair.bad, pair.good.card.suit
    if not pair.is_lead or pair.in_one_suit:
        return None
    rounds = _rounds(pair)
    for escape in bad.later:
        seat = escape.leader
        if seat in pair.us or escape.winner in pair.them or escape.suit is not suit:
            continue
        drawn = next((t for t in rounds if t.plays[seat] == escape.lead), None)
        if drawn is None or drawn.winner is seat or good.first.winner is seat:
            continue
        kept = rounds[-1].kept(seat, suit)
        if any(c.rank < escape.lead.rank or drawn.touch(c, escape.lead, seat) for c in kept):
            continue
        thrown = next((t for t in good.after(drawn) if t.winner is seat), None)
        run = good.run(thrown, pair.them) if thrown else []
        others = [each for each in bad.before(escape, seat).legal_cards if each.suit is not suit]
        if len(run) < 2 or (others and not pair.all_worse(bad, bad.before(escape, seat), others)):
            continue
        fields = {"card": good.card, "seat": seat, "exit": escape.lead}
        if drawn is good.first:
            draws = phrase("{card} draws {seat}'s {exit}", **fields)
        else:
            draws = phrase("{card} and more of that suit draw {seat}'s {exit}", **fields)
        text = phrase(
            "{draws}. {seat} is then thrown in at trick {later}, and {side} take {count} in a row. "
            "After {other}, {seat} gets off lead with {exit} at trick {number}.",
            draws=draws,
            later=run[0].number,
            count=len(run),
            side=pair.side.other,
            other=bad.card,
            number=escape.number,
            seat=seat,
            exit=escape.lead,
        )
        return found(Theme.REMOVE_EXIT, text, escape, run[-1])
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
    before = {each: now.held(each, suit) for each in Seat}
    after = {each: _rounds(pair)[-1].kept(each, suit) for each in Seat}
    if not _has_exit(pair, seat, before):
        return None
    if _has_exit(pair, seat, after) and not now.touch(now.plays[seat], before[seat][-1], seat):
        return None  # Only a higher card is drawn, and the low ones stay.
    if any(t.leader in pair.us and t.plays == now.plays for t in pair.bad.later):
        return None  # We play the same trick in the other line.
    at_once = [card for card in pair.position.legal_cards if card.suit is thrown.suit]
    if not pair.all_worse(good, pair.position, at_once) or not _gets_out(pair, thrown):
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


def _rounds(pair: Contrast) -> list[LineTrick]:
    """Those that we lead in a row in the better card's suit."""
    suit = pair.good.card.suit
    return list(takewhile(lambda t: t.leader in pair.us and t.suit is suit, pair.good.tricks))


def _has_exit(pair: Contrast, seat: Seat, suit: dict[Seat, list[Card]]) -> bool:
    """Whether we have to win if that opponent leads low, with the suit lying so."""
    lowest = {each: held[-1].rank for each, held in suit.items() if held}
    return seat in lowest and max(lowest, key=lowest.__getitem__) in pair.us


def _gets_out(pair: Contrast, thrown: LineTrick) -> bool:
    """Whether its winner exits in the card's suit: in the bad line, or if thrown in at once."""
    now, seat = pair.good.first, thrown.winner
    if any((t.leader, t.suit) == (seat, now.suit) and t.winner in pair.us for t in pair.bad.later):
        return True
    if any(thrown.is_discard(each) and now.held(each, thrown.suit) for each in Seat):
        return False
    ending = pair.good.ending(replace(thrown, hands=now.hands), seat)
    best = pair.what_if.tricks(ending)
    exits = (card for card in ending.legal_cards if now.higher(card, pair.us))
    return {c.suit for c in exits if pair.what_if.tricks(ending.play(c)) == best} == {now.suit}


def stuck_from(line: BestLine, side: tuple[Seat, ...], seat: Seat) -> list[LineTrick]:
    """The tricks from a later lead by `seat` to the end, if it wins the first, and its side all."""
    for trick in line.later:
        if trick.leader is seat is trick.winner:
            rest = [trick, *line.after(trick)]
            if all(each.winner in side for each in rest):
                return rest
    return []
