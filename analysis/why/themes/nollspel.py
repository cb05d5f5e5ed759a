"""Themes of nollspel, where the good line is the one with fewer tricks."""

from __future__ import annotations

from whistsolver import Seat
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, found
from whistsolver.analysis.why.line import BestLine, LineTrick
from whistsolver.language import counted, phrase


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


def shed(pair: Contrast) -> Finding | None:
    """The card goes at no cost now. Kept, it or its equal wins a trick."""
    good, card = pair.good, pair.good.card
    if pair.is_lead and good.first.winner in pair.us:
        return None
    if pair.in_one_suit and card.rank < pair.bad.card.rank:
        return None
    if good.first.winner in pair.us and pair.bad.first.winner in pair.them:
        return None
    taken = _wins_later(pair)
    if taken is None or not _had_to_win(taken):
        return None
    if pair.more((pair.player,), card.suit) >= 0 or pair.more(pair.us, card.suit) >= 0:
        return None
    if good.first.winner in pair.us:
        now = phrase(
            "this trick goes to {side} either way, so {card} can go now", side=pair.side, card=card
        )
    else:
        now = phrase("{card} can go now without winning", card=card)
    text = phrase(
        "{now!c}. After {other}, {seat} wins trick {number} with {winner}.",
        now=now,
        other=pair.bad.card,
        seat=pair.player,
        number=taken.number,
        winner=taken.card,
    )
    return found(Theme.SHED, text, taken)


def safe_trick(pair: Contrast) -> Finding | None:
    """The card wins a trick either way. Now the lead can be lost again, but not later."""
    good, bad = pair.good, pair.bad
    taken = _wins_later(pair)
    if good.first.winner is not pair.player or bad.first.winner in pair.us or taken is None:
        return None
    out = next((trick for trick in good.later if trick.winner in pair.them), None)
    if out is None or out.leader is not pair.player:
        return None
    run = _run_from(bad, taken, pair.us)
    if len(run) <= out.number - good.first.number:
        return None
    text = phrase(
        "{card} wins while {seat} can still get off lead, with {exit}. After {other}, {winner} "
        "wins trick {number} anyway, and {count} tricks in a row go to {side}.",
        card=good.card,
        seat=pair.player,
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
        if not stuck or good.first.plays[seat] != escape.lead or good.first.winner is seat:
            continue
        text = counted(
            "{card} draws {seat}'s {exit}. {seat} is later left on lead, and the last trick goes "
            "to {side}. After {other}, {seat} gets off lead with it at trick {number}.",
            "{card} draws {seat}'s {exit}. {seat} is later left on lead, and the last {count} "
            "tricks go to {side}. After {other}, {seat} gets off lead with it at trick {number}.",
            len(stuck),
            card=good.card,
            seat=seat,
            exit=escape.lead,
            side=pair.side.other,
            other=pair.bad.card,
            number=escape.number,
        )
        return found(Theme.REMOVE_EXIT, text, escape, stuck[-1])
    return None


def right_leader(pair: Contrast) -> Finding | None:
    """The same side wins the trick either way, and the difference goes with the lead."""
    good, bad = pair.good, pair.bad
    right, wrong = good.first.winner, bad.first.winner
    if right is wrong or (right in pair.us) != (wrong in pair.us):
        return None
    taken = pair.rest(good, good.first, right)
    if pair.rest(bad, bad.first, right) > taken:
        return None
    otherwise = pair.rest(good, good.first, wrong)
    if otherwise <= taken:
        return None
    text = phrase(
        "After {card} it is {right} who wins the trick, not {wrong}. The remaining cards give "
        "{side} {taken} with {right} on lead, and {otherwise} with {wrong} on lead.",
        card=good.card,
        right=right,
        wrong=wrong,
        taken=taken,
        side=pair.side,
        otherwise=otherwise,
    )
    return found(Theme.RIGHT_LEADER, text, good.later[0])


def low_card(pair: Contrast) -> Finding | None:
    """Kept, the card later ducks an opponent's. Without it, the player must win in that suit."""
    card, me = pair.bad.card, pair.player
    used = next(trick for trick in pair.good.later if trick.plays[me] == card)
    if used.suit is not card.suit or used.leader is me or used.winner in pair.us:
        return None
    extra = pair.only_bad((me,), card.suit)
    forced = [t for t in extra if t is not pair.bad.first and t.leader is not me and _had_to_win(t)]
    if not forced or pair.more(pair.us, card.suit) >= 0 or forced[-1].card.rank < card.rank:
        return None
    text = phrase(
        "{card} keeps {other}, to play under {over} at trick {number}. Without it, {seat} has "
        "to win trick {later} with {winner}.",
        card=pair.good.card,
        other=card,
        over=used.card,
        number=used.number,
        seat=me,
        later=forced[-1].number,
        winner=forced[-1].card,
    )
    return found(Theme.LOW_CARD, text, used, forced[-1])


def no_discard(pair: Contrast) -> Finding | None:
    """The lead lets an opponent throw away a card that otherwise wins a trick."""
    now = pair.bad.first
    if not pair.is_lead or pair.in_one_suit:
        return None
    for seat in pair.them:
        thrown = now.plays[seat]
        taken = pair.good.won_with(thrown)
        is_discard = thrown.suit not in (now.suit, pair.position.trump)
        if is_discard and taken and pair.more(pair.them, thrown.suit) > 0:
            text = phrase(
                "{other} lets {seat} discard {thrown}. After {card}, that card takes trick "
                "{number}.",
                other=pair.bad.card,
                seat=seat,
                thrown=thrown,
                card=pair.good.card,
                number=taken.number,
            )
            return found(Theme.NO_DISCARD, text, taken)
    return None


def stay_under(pair: Contrast) -> Finding | None:
    """The card wins a trick that could be left to an opponent, and need never win one."""
    good, card = pair.good, pair.bad.card
    if pair.is_lead or pair.bad.first.winner is not pair.player or good.first.winner in pair.us:
        return None
    if good.won_with(card) or pair.more(pair.us, card.suit) >= 0:
        return None
    text = phrase(
        "{other} wins this trick. {card} leaves it to {seat}, and {other} then takes none.",
        other=card,
        card=good.card,
        seat=good.first.winner,
    )
    return found(Theme.STAY_UNDER, text, good.first)


def lead_low(pair: Contrast) -> Finding | None:
    """An opponent has to win the lead, with a card that otherwise takes no trick."""
    now = pair.good.first
    if not pair.is_lead or now.winner in pair.us or not _had_to_win(now):
        return None
    if pair.bad.won_with(now.card) or pair.more(pair.them, now.suit) <= 0:
        return None
    text = phrase(
        "{card} leaves the trick to {seat}'s {winner}. After {other}, that card takes none.",
        card=pair.good.card,
        seat=now.winner,
        winner=now.card,
        other=pair.bad.card,
    )
    return found(Theme.LEAD_LOW, text, now)


def _wins_later(pair: Contrast) -> LineTrick | None:
    """Where the good card, or one that touches it, wins after the bad card."""
    card, now = pair.good.card, pair.bad.first
    others = [seat for seat in Seat if seat is not pair.player]
    for trick in pair.bad.won((pair.player,), card.suit):
        if trick is not now and now.higher(trick.card, others) == now.higher(card, others):
            return trick
    return None


def _had_to_win(trick: LineTrick) -> bool:
    """Whether the winner had no card of that suit that the others' cards would have beaten."""
    rivals = [card for card in trick.trick.cards if card.suit is trick.card.suit]
    lowest = trick.held(trick.winner, trick.card.suit)[-1]
    return not trick.is_ruffed and all(c.rank < lowest.rank for c in rivals if c != trick.card)


def _cashes_first(pair: Contrast, used: LineTrick) -> bool:
    """Whether the same exit is merely made after some winners, which is another theme."""
    return all(t.winner is pair.player for t in pair.good.tricks if t.number < used.number)


def _run_from(line: BestLine, first: LineTrick, seats: tuple[Seat, ...]) -> list[LineTrick]:
    run = [first]
    for trick in line.after(first):
        if trick.winner not in seats:
            break
        run.append(trick)
    return run


def _stuck(line: BestLine, side: tuple[Seat, ...], seat: Seat) -> list[LineTrick]:
    """The tricks from a later lead by `seat` to the end, if its side takes them all."""
    for trick in line.later:
        if trick.leader is seat:
            rest = [trick, *line.after(trick)]
            if all(each.winner in side for each in rest):
                return rest
    return []
