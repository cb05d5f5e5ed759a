"""Themes of spel about taking winners: in time, from the right hand, and from the top."""

from __future__ import annotations

from whistsolver import Suit
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import (
    Finding,
    Held,
    Theme,
    fate,
    found,
    from_the_top,
    winners,
)
from whistsolver.analysis.why.line import LineTrick
from whistsolver.analysis.why.suits import TEN, can_cash, top_tricks
from whistsolver.language import Message, counted, phrase
from whistsolver.seats import Team


def cash(pair: Contrast) -> Finding | None:
    """Top cards that can be taken now do not all score after another lead."""
    good, bad, suit = pair.good, pair.bad, pair.good.card.suit
    if not pair.is_lead or (pair.in_one_suit and bad.first.winner in pair.us):
        return None
    opening, fewer = _cashed(pair, good.first), len(bad.won(pair.us, suit))
    if len(opening) <= fewer:
        return None
    holder = opening[-1].winner
    let_in = next((trick for trick in bad.tricks if trick.winner in pair.them), None)
    if bad.first.winner in pair.us and all(trick.winner is not holder for trick in bad.tricks):
        last = bad.first
        why_not = phrase("{holder} never gets the lead again", holder=holder)
    elif let_in:
        last = let_in
        why_not = phrase("{seat} gets in at trick {number}", seat=last.winner, number=last.number)
    else:
        return None
    text = phrase(
        "{cards} can be cashed at once. After {other}, {why_not}, and {outcome}.",
        cards=winners(opening),
        other=bad.card,
        why_not=why_not,
        outcome=_only(pair, suit),
    )
    return found(Theme.CASH, text, last, *opening, suit=suit)


def cash_before_crossing(pair: Contrast) -> Finding | None:
    """The other lead goes to partner, and leaves a winner in a hand that is not reached again."""
    card, crossed = pair.good.card, pair.bad.first
    if not pair.is_lead or pair.in_one_suit or pair.good.first.card != card:
        return None
    if crossed.winner not in pair.partners or pair.good.first.higher(card, pair.them):
        return None
    if any(trick.winner is pair.player for trick in pair.bad.tricks):
        return None
    crosses_later = any(t.suit is crossed.suit for t in pair.good.run(pair.good.first, pair.us))
    if not crosses_later:
        at_home, across = (pair.rest(pair.bad, crossed, s) for s in (pair.player, crossed.winner))
        if at_home <= across:
            return None
    text = phrase(
        "{card} is cashed while {seat} has the lead. {other} crosses to {partner} too soon, with "
        "no good way back, and {fate}.",
        card=card,
        seat=pair.player,
        other=pair.bad.card,
        partner=crossed.winner,
        fate=fate(pair.bad, card),
    )
    return found(Theme.CASH, text, pair.bad.played(card), suit=card.suit)


def win_and_cash(pair: Contrast) -> Finding | None:
    """The trick is taken for the sake of the lead, since there are winners waiting."""
    now = pair.good.first
    if pair.is_lead or now.winner is not pair.player or pair.bad.first.winner is now.winner:
        return None
    if not (run := _best_run(pair, now)):
        return None
    text = phrase(
        "{card} takes the lead, to cash {cards}. After {other}, {seat} wins this trick, and "
        "{outcome}.",
        card=pair.good.card,
        cards=winners(run),
        other=pair.bad.card,
        seat=pair.bad.first.winner,
        outcome=_only(pair, run[0].suit),
    )
    return found(Theme.CASH, text, *run, suit=run[0].suit)


def cash_all(pair: Contrast) -> Finding | None:
    """There are more top tricks to take at once than the other card brings in all."""
    good, bad = pair.good, pair.bad
    run = good.run(good.first, pair.us) if good.first.winner in pair.us else []
    fewer = sum(trick.winner in pair.us for trick in bad.tricks)
    let_in = next((trick for trick in bad.tricks[:2] if trick.winner in pair.them), None)
    if good.first.winner is bad.first.winner or good.first.card in pair.position.played:
        return None
    if len(run) <= max(fewer, 1) or let_in is None or any(trick.is_ruffed for trick in run):
        return None
    if not pair.is_lead and let_in is not bad.first:
        return None  # The other card wins this trick, so nobody gets in first.
    tops = {suit: top_tricks(good.first.hands, suit, pair.us, pair.them) for suit in Suit}
    if any(sum(trick.suit is suit for trick in run) > tops[suit] for suit in Suit):
        return None
    if any(trick.higher(trick.card, pair.them) for trick in run):
        return None  # That card wins only because an opponent plays low.
    if (
        pair.is_lead
        and len(run) - fewer < pair.gap
        and can_cash(good.first.hands, pair.player, pair.us, pair.position.trump, len(run) + 1)
    ):
        return None  # The line leaves some for later, and the count would be too low.
    text = phrase(
        "After {card}, {side} have {count} tricks to take at once: {cards}. After {other}, {seat} "
        "gets in first, and they take {fewer}.",
        card=good.card,
        side=pair.side,
        count=len(run),
        cards=winners(run),
        other=bad.card,
        seat=let_in.winner,
        fewer=fewer,
    )
    return found(Theme.CASH, text, *run)


def take_the_rest(pair: Contrast) -> Finding | None:
    """Every trick is there for the taking, so nothing is gained by giving up this one."""
    good, lost = pair.good, pair.bad.first
    if lost.winner in pair.us or any(trick.winner in pair.them for trick in good.tricks):
        return None
    # Where little is at stake, the way in which one trick is lost says more.
    if len(good.tricks) < 4 or (not pair.is_lead and good.first.card != good.card):
        return None
    hands, trump = good.first.hands, pair.position.trump
    is_on_top = can_cash(hands, pair.player, pair.us, trump, len(good.tricks))
    if pair.is_lead and pair.gap < 3 and not is_on_top:
        return None
    text = phrase(
        "After {card}, {side} can take all {count} tricks, so there is no reason to give this one "
        "up. {other} lets {seat} win it with {winner}.",
        card=good.card,
        side=pair.side,
        count=len(good.tricks),
        other=pair.bad.card,
        seat=lost.winner,
        winner=lost.card,
    )
    return found(Theme.CASH, text, good.tricks[-1])


def cross(pair: Contrast) -> Finding | None:
    """Partner is put on lead, to run a suit that the player cannot reach."""
    entry = pair.good.first
    if not pair.is_lead or entry.winner not in pair.partners or entry.is_ruffed:
        return None
    run = _best_run(pair, entry)
    if not run or run[0].suit is entry.suit or any(t.winner is not entry.winner for t in run):
        return None
    if pair.bad.first.winner is entry.winner or run[0].leader is not entry.winner:
        return None
    text = counted(
        "{card} crosses to {seat}'s {entry}, to cash {cards}. After {other}, {outcome}.",
        "{card} crosses to {seat}'s {entry}, to run the {suit}: {cards}. After {other}, {outcome}.",
        len(run),
        card=pair.good.card,
        seat=entry.winner,
        entry=entry.card,
        suit=run[0].suit,
        cards=from_the_top(trick.card for trick in run),
        other=pair.bad.card,
        outcome=_only(pair, run[0].suit),
    )
    return found(Theme.CROSS, text, *run, suit=run[0].suit)


def right_suit(pair: Contrast) -> Finding | None:
    """All that the lead gains, it gains in its own suit."""
    suit = pair.good.card.suit
    if not pair.is_lead or pair.in_one_suit or pair.more(pair.us, suit) < pair.gap:
        return None
    won = pair.good.won(pair.us, suit)
    if any(trick.is_ruffed for trick in won):
        return None
    text = counted(
        "{card} goes to work on the {suit}, where {cards} scores. After {other}, {outcome}.",
        "{card} goes to work on the {suit}, where {cards} score. After {other}, {outcome}.",
        len(won),
        card=pair.good.card,
        suit=suit,
        cards=winners(won),
        other=pair.bad.card,
        outcome=_only(pair, suit),
    )
    return found(Theme.RIGHT_SUIT, text, *won, suit=suit)


def wrong_hand(pair: Contrast) -> Finding | None:
    """No lead of the player's in that suit will do, and it brings more when another opens it."""
    suit = pair.bad.card.suit
    if not pair.is_lead or pair.in_one_suit or pair.more(pair.us, suit) < pair.gap:
        return None
    opened = next((trick for trick in pair.good.tricks if trick.suit is suit), None)
    leads = [card for card in pair.position.legal_cards if card.suit is suit]
    if not opened or opened.leader is pair.player:
        return None
    if not pair.all_worse(pair.good, pair.position, leads):
        return None
    if opened.leader in pair.us and not _gains_by_position(pair, opened):
        return None
    turn = pair.good.before(opened, opened.leader)
    elsewhere = (turn.play(card) for card in turn.legal_cards if card.suit is not suit)
    if opened.leader in pair.them and (
        opened.card == opened.lead or pair.good.result in map(pair.what_if.real_tricks, elsewhere)
    ):
        return None  # The opponents need not open it for us.
    won = pair.good.won(pair.us, suit)
    text = phrase(
        "{other} opens the suit from the wrong hand, and {outcome}. After {card}, {leader} leads "
        "it at trick {number}, and it brings {more}.",
        other=pair.bad.card,
        outcome=_only(pair, suit),
        card=pair.good.card,
        leader=opened.leader,
        number=opened.number,
        more=len(won),
    )
    return found(Theme.LEAVE_SUIT, text, opened, *won, suit=suit)


def _gains_by_position(pair: Contrast, opened: LineTrick) -> bool:
    """Partner leads through an honour, where it would be worse for the player to lead."""
    second = list(opened.plays)[1]
    has_honour = any(card.rank >= TEN for card in opened.held(second, opened.suit))
    return has_honour and pair.is_worse_from(pair.player, opened)


def _only(pair: Contrast, suit: Suit) -> Message:
    """What the suit brings in the bad line."""
    return _brings(suit, pair.side, len(pair.bad.won(pair.us, suit)))


def _brings(suit: Suit, side: Team, fewer: int) -> Message:
    if not fewer:
        return phrase("the {suit} bring {side} no trick", suit=suit, side=side, fewer=0)
    return phrase("the {suit} bring {side} only {fewer}", suit=suit, side=side, fewer=fewer)


def _cashed(pair: Contrast, first: LineTrick) -> list[LineTrick]:
    """The rounds of its suit that we win in a row from that trick, with no finesse."""
    run = []
    for trick in [first, *pair.good.after(first)]:
        if trick.winner in pair.them or trick.suit is not first.suit or trick.is_ruffed:
            break
        if any(card not in trick.trick.cards for card in trick.higher(trick.card, pair.them)):
            break
        run.append(trick)
    # An opponent may part with a guard in the line, and then the suit was not there to cash.
    while run and not pair.runs(pair.good.first.hands, first.leader, first.suit, len(run)):
        run.pop()
    return run


def _best_run(pair: Contrast, entry: LineTrick) -> list[LineTrick]:
    """Of the suits that we cash after `entry` without losing the lead, the one that gains most."""

    def gain(run: list[LineTrick]) -> int:
        return len(run) - len(pair.bad.won(pair.us, run[0].suit))

    runs = (_cashed(pair, trick) for trick in pair.good.run(entry, pair.us)[1:])
    return max((run for run in runs if run and gain(run) > 0), key=gain, default=[])


def drop(pair: Contrast) -> Finding | None:
    """A high card fells one that has no small card beside it, and that otherwise scores."""
    now, suit, card = pair.good.first, pair.good.first.suit, pair.good.card
    if now.is_ruffed or card.suit is not suit:
        return None
    is_plain = pair.in_one_suit and card.rank > pair.bad.card.rank
    top = card if is_plain else now.card
    if not is_plain and (now.winner not in pair.us or now.higher(top, pair.them)):
        return None
    fallen = [
        (seat, each)
        for seat, each in now.plays.items()
        if seat in pair.them
        and now.held(seat, suit) == [each]
        and max(pair.bad.card.rank * is_plain, TEN - 1) < each.rank < top.rank
        and each not in pair.position.played
    ]
    fallen = [
        (seat, each)
        for seat, each in fallen
        if set(now.higher(each, pair.them)) <= set(now.trick.cards)
    ]
    scored = [trick for _, each in fallen if (trick := pair.bad.won_with(each))][:1]
    if not scored:
        return None
    text = counted(
        "{top} drops {fallen}, which is bare. After {other}, {cards} takes a trick.",
        "{top} drops {fallen}, which are bare. After {other}, {cards} takes a trick.",
        len(fallen),
        top=top,
        fallen=Held(tuple(fallen)),
        other=pair.bad.card,
        cards=winners(scored),
    )
    return found(Theme.DROP, text, *scored, suit=suit)


def keep_out(pair: Contrast) -> Finding | None:
    """The card gives the lead to a side that has winners waiting, which otherwise go to waste."""
    bad = pair.bad
    entry = bad.first
    if entry.winner in pair.us or pair.good.first.winner is entry.winner:
        return None
    now = pair.good.first
    is_cashed = pair.is_lead and not now.higher(now.card, pair.them)
    if is_cashed and [trick for trick in pair.good.tricks if trick.winner in pair.us] == [now]:
        return None  # They have the rest whenever they get in, and the point is to cash first.
    run = bad.run(entry, pair.them)[1:]
    extra = [trick for trick in run if trick in pair.extra(bad, pair.them)]
    has_no_entry = all(trick.winner is not entry.winner for trick in pair.good.tricks)
    if not extra or not (
        (has_no_entry and sum(trick.winner is entry.winner for trick in extra) > 1)
        or pair.rest(bad, entry, pair.player) > pair.rest(bad, entry, entry.winner)
    ):
        return None
    suit = max(Suit, key=lambda each: sum(trick.suit is each for trick in extra))
    cashed, fewer = [t for t in run if t.suit is suit], len(pair.good.won(pair.them, suit))
    if not pair.runs(bad.first.hands, cashed[0].leader, suit, len(cashed), theirs=True):
        return None
    if len(cashed) <= fewer:
        return None
    if len(cashed) == fewer + 1 > 2 and pair.good.won_with(entry.card):
        return None  # That hand gets in and plays the suit in both lines.
    text = phrase(
        "{other} lets {seat} in with {entry}, to cash {cards}. After {card}, {outcome}.",
        other=bad.card,
        seat=entry.winner,
        entry=entry.card,
        cards=winners(cashed),
        card=pair.good.card,
        outcome=_brings(suit, pair.side.other, fewer),
    )
    return found(Theme.KEEP_OUT, text, *cashed, suit=suit)
