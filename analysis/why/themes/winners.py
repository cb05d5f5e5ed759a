"""Themes of spel about taking winners: in time, from the right hand, and from the top."""

from __future__ import annotations

from whistsolver import Suit
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Held, Theme, found, winners
from whistsolver.analysis.why.line import LineTrick
from whistsolver.language import Message, all_of, counted, phrase

from .honours import TEN


def cash(pair: Contrast) -> Finding | None:
    """Top cards that can be taken now do not all score after another lead."""
    good, bad, suit = pair.good, pair.bad, pair.good.card.suit
    if not pair.is_lead or pair.in_one_suit:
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


def win_and_cash(pair: Contrast) -> Finding | None:
    """The trick is taken for the sake of the lead, since there are winners waiting."""
    now = pair.good.first
    if pair.is_lead or now.winner is not pair.player or pair.bad.first.winner in pair.us:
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
        cards=all_of(trick.card for trick in run),
        other=pair.bad.card,
        outcome=_only(pair, run[0].suit),
    )
    return found(Theme.CROSS, text, *run, suit=run[0].suit)


def drop(pair: Contrast) -> Finding | None:
    """A top card fells an honour that has no small card beside it, and that otherwise scores."""
    now, suit = pair.good.first, pair.good.first.suit
    if now.winner not in pair.us or now.is_ruffed or pair.good.card.suit is not suit:
        return None
    if pair.more(pair.us, suit) <= 0 or now.higher(now.card, pair.them):
        return None
    fallen = [
        (seat, card)
        for seat, card in now.plays.items()
        if seat in pair.them
        and now.held(seat, suit) == [card]
        and card.rank >= TEN
        and card not in pair.position.played
    ]
    if not any(pair.bad.won_with(card) for _, card in fallen):
        return None
    text = counted(
        "{top} drops {fallen}, which is bare. After {other}, {cards} takes a trick.",
        "{top} drops {fallen}, which are bare. After {other}, {cards} takes a trick.",
        len(fallen),
        top=now.card,
        fallen=Held(tuple(fallen)),
        other=pair.bad.card,
        cards=winners(scored := [t for _, card in fallen if (t := pair.bad.won_with(card))][:1]),
    )
    return found(Theme.DROP, text, *scored, suit=suit)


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


def _only(pair: Contrast, suit: Suit) -> Message:
    """What the suit brings in the bad line."""
    if not (fewer := len(pair.bad.won(pair.us, suit))):
        return phrase("the {suit} bring {side} no trick", suit=suit, side=pair.side, fewer=0)
    return phrase("the {suit} bring {side} only {fewer}", suit=suit, side=pair.side, fewer=fewer)


def _cashed(pair: Contrast, first: LineTrick) -> list[LineTrick]:
    """The rounds of its suit that we win in a row from that trick, with no finesse."""
    run = []
    for trick in [first, *pair.good.after(first)]:
        if trick.winner in pair.them or trick.suit is not first.suit or trick.is_ruffed:
            break
        if any(card not in trick.trick.cards for card in trick.higher(trick.card, pair.them)):
            break
        run.append(trick)
    return run


def _best_run(pair: Contrast, entry: LineTrick) -> list[LineTrick]:
    """Of the suits that we cash after `entry` without losing the lead, the one that gains most."""

    def gain(run: list[LineTrick]) -> int:
        return len(run) - len(pair.bad.won(pair.us, run[0].suit))

    runs = (_cashed(pair, trick) for trick in pair.good.run(entry, pair.us)[1:])
    return max((run for run in runs if run and gain(run) > 0), key=gain, default=[])
