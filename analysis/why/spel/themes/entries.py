"""Themes of spel about reaching the hand that has the winners, or that has to lead."""

from __future__ import annotations

from itertools import takewhile

from whistsolver import Seat
from whistsolver.analysis.why.advantage import Advantage
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, found, winners
from whistsolver.analysis.why.line import LineTrick
from whistsolver.language import counted, phrase


def keep_entry(pair: Contrast) -> Finding | None:
    """A hand's entry goes on this trick, before it has use for it."""
    spent, good = pair.bad.first, pair.good
    for seat in pair.us:
        entry = good.won_with(spent.plays[seat])
        if entry is None or entry is good.first or entry.leader is seat:
            continue
        run = [t for t in run_after(pair, entry) if t in pair.extra(good, pair.us)]
        if run and run[0].suit is entry.suit is spent.suit and good.first.winner in pair.us:
            continue  # The suit brings more because no two high cards fall together.
        if seat is not pair.player and len(Advantage(pair, pair.bad).first_winners()) > 1:
            continue  # Partner need not spend it.
        if run and _is_cut_off(pair, seat, run):
            text = counted(
                "{card} keeps {entry} as the entry to {cards}. After {other} it is gone too soon, "
                "and that card never scores.",
                "{card} keeps {entry} as the entry to {cards}. After {other} it is gone too soon, "
                "and those cards never score.",
                len(run),
                other=pair.bad.card,
                entry=entry.card,
                card=good.card,
                cards=winners(run),
            )
            return found(Theme.ENTRY, text, *run, suit=run[0].card.suit)
    return None


def keep_link(pair: Contrast) -> Finding | None:
    """Kept, a small card of this trick is later led to winners that are otherwise out of reach."""
    good = pair.good
    for seat in pair.us:
        card = pair.bad.first.plays[seat]
        link = next((trick for trick in good.later if trick.lead == card), None)
        if link is None or link.winner is seat or link.winner in pair.them:
            continue
        if link.card == pair.bad.card:
            continue  # The entry itself is gone.
        lost = [t for t in good.run(link, [link.winner]) if t in pair.extra(good, pair.us)]
        if lost == [link] and good.first.higher(link.card, [seat, *pair.them]):
            continue  # That card is no winner waiting to be reached.
        lost = [trick for trick in lost if trick is not link] or lost
        if lost and _is_cut_off(pair, link.winner, lost):
            text = counted(
                "{card} keeps {link}, to lead to {seat}'s {entry} at trick {number}. Without that "
                "way across, {cards} never scores.",
                "{card} keeps {link}, to lead to {seat}'s {entry} at trick {number}. Without that "
                "way across, {cards} never score.",
                len(lost),
                card=good.card,
                link=card,
                seat=link.winner,
                entry=link.card,
                number=link.number,
                cards=winners(lost),
            )
            return found(Theme.ENTRY, text, *lost)
    return None


def make_entry(pair: Contrast) -> Finding | None:
    """The high card is thrown, so that partner gets in with a lower one of its suit."""
    good, card = pair.good, pair.good.card
    block = pair.bad.won_with(card)
    if pair.in_one_suit or block is None or not good.first.is_discard(pair.player):
        return None
    for entry in good.won(pair.partners, card.suit):
        run = [t for t in run_after(pair, entry) if t in pair.extra(good, pair.us)]
        if run and entry.card.rank < card.rank and _is_cut_off(pair, entry.winner, run):
            text = phrase(
                "{card} is thrown out of the way, so that {entry} becomes the entry to {cards}. "
                "After {other}, {seat} has to win trick {number} with it.",
                card=card,
                entry=winners([entry]),
                cards=winners(run),
                other=pair.bad.card,
                seat=pair.player,
                number=block.number,
            )
            is_forced = block.leader is not pair.player and block.held(pair.player, card.suit) == [
                card
            ]
            return found(Theme.UNBLOCK, text, block, *run) if is_forced else None
    return None


def right_hand(pair: Contrast) -> Finding | None:
    """The trick is ours either way, and what counts is the hand that makes the next lead."""
    good, right, wrong = pair.good, pair.good.first.winner, pair.bad.first.winner
    if right is wrong or not {right, wrong} <= {*pair.us} or not pair.lead_matters():
        return None
    if pair.is_lead and right is pair.player and not pair.in_one_suit:
        return None  # A winner is cashed, and no entry is kept.
    if pair.is_only_delayed or not (scored := _led_up_to(pair, good.first)):
        return None
    if scored[0].suit is good.first.suit and not pair.is_lead:
        return None  # That is how the suit is played, and not who gets in.
    text = counted(
        "{card} puts {seat} on lead to play {suit}, and {cards} scores. After {other}, the lead is "
        "with {wrong}, in the wrong hand for that.",
        "{card} puts {seat} on lead to play {suit}, and {cards} score. After {other}, the lead is "
        "with {wrong}, in the wrong hand for that.",
        len(scored),
        card=good.card,
        seat=right,
        suit=scored[0].suit,
        cards=winners(scored),
        other=pair.bad.card,
        wrong=wrong,
    )
    return found(Theme.ENTRY if right is pair.player else Theme.CROSS, text, *scored)


def win_later(pair: Contrast) -> Finding | None:
    """Kept, the card gains the lead at the moment when the player has use for it."""
    good, card = pair.good, pair.bad.card
    entry = good.won_with(card)
    if entry is None or entry.leader is pair.player or not pair.card_matters(pair.player):
        return None
    if (pair.is_lead and not pair.in_one_suit) or not (scored := _led_up_to(pair, entry)):
        return None
    if scored[0].suit is card.suit:
        return None  # It is kept for its own suit's sake.
    text = counted(
        "{card} keeps {entry}, to win trick {number} and lead {suit}. {cards} then scores.",
        "{card} keeps {entry}, to win trick {number} and lead {suit}. {cards} then score.",
        len(scored),
        card=good.card,
        entry=card,
        number=entry.number,
        suit=scored[0].suit,
        cards=winners(scored),
    )
    return found(Theme.ENTRY, text, *scored)


def _led_up_to(pair: Contrast, entry: LineTrick) -> list[LineTrick]:
    """Our extra tricks in a suit that the winner of `entry` goes on to lead, before we lose one."""
    good, extra = pair.good, pair.extra(pair.good, pair.us)
    for trick in takewhile(lambda each: each.leader is entry.winner, good.after(entry)):
        if scored := [
            t for t in good.run(entry, pair.us)[1:] if t in extra and t.suit is trick.suit
        ]:
            return scored
    return []


def _is_cut_off(pair: Contrast, seat: Seat, lost: list[LineTrick]) -> bool:
    """Whether those cards are thrown away in the bad line, and a lead there would save a trick."""
    gone = [pair.bad.played(trick.card) for trick in lost]
    last = max(trick.number for trick in gone)
    is_thrown = any(trick.is_discard(seat) for trick in gone)
    return is_thrown and Advantage(pair, pair.good).is_cut_off(seat, last)


def run_after(pair: Contrast, entry: LineTrick) -> list[LineTrick]:
    """The tricks that the winner of `entry` goes on to take in a row, in the good line."""
    return pair.good.run(entry, [entry.winner])[1:]
