"""A nollspel in which the point is the card that stays in the hand."""

from __future__ import annotations

from dataclasses import replace

from whistsolver.analysis.why.best_play import BestPlay
from whistsolver.analysis.why.contrast import Contrast, Told
from whistsolver.analysis.why.finding import Finding, Theme, from_the_top
from whistsolver.analysis.why.kept_card import Parting, parting
from whistsolver.analysis.why.line import LineTrick
from whistsolver.analysis.why.other_cards import Values, as_good, has_own_harm
from whistsolver.language import Message, phrase

from .plan import Plan
from .steps import FOR_GOOD, in_a_row, steps_of
from .story import after, sentence, story
from .uses import AS_LOW, use_of


def keeping(pair: Contrast, values: Values, best_play: BestPlay) -> Told | None:
    """What the card is kept for, our play with it, and their play if it is gone."""
    parted = parting(pair, best_play)
    if parted is None or _is_only_cashed(parted.shown):
        return None
    if (point := _shed(parted, values) or _kept(parted, values)) is None:
        return None
    return parted.shown, [point, *filter(None, (_with_it(parted), *_without_it(parted)))]


def spent_too_soon(pair: Contrast, values: Values) -> Finding | None:
    """The worse lead is the card to duck with, and the next lowest then wins a trick."""
    card, me, now = pair.bad.card, pair.player, pair.bad.first
    ducked, left = pair.good.played(card), now.kept(me, card.suit)
    if not left or left[-1].rank < card.rank or ducked.suit is not card.suit:
        return None
    if ducked.leader is me or ducked.winner in pair.us or pair.more((me,), card.suit) >= 0:
        return None
    if not (pair.is_lead and has_own_harm(pair, values) and pair.gains_by_keeping(left[-1])):
        return None
    text = phrase(
        "{other} is {seat}'s lowest {suit:one}, and is needed at trick {number}, to duck with.",
        other=card,
        seat=me,
        suit=card.suit,
        number=ducked.number,
    )
    return Finding(text, ducked.number, Theme.LOW_CARD)


def _is_only_cashed(pair: Contrast) -> bool:
    """The higher lead wins, so it is no danger that goes: in the other line it wins nothing."""
    right, me = pair.good.first, pair.player
    is_cashed = pair.is_lead and right.winner is me is not pair.bad.first.winner
    return is_cashed and not pair.bad.won((me,), right.suit)


def _shed(parted: Parting, values: Values) -> Finding | None:
    """It is the better card that has to go, since no discard in a third suit is as good."""
    pair, used, missed = parted.shown, parted.used, parted.missed
    me, card = pair.player, pair.good.card
    suits = {each.suit for each in as_good(pair, values)}
    if pair.in_one_suit or len(suits) > 1:
        return None
    is_danger = missed.winner is me is not missed.leader and missed.suit is card.suit
    if any(each.suit not in (card.suit, pair.bad.card.suit) for each in values):
        is_danger |= not pair.good.first.kept(me, card.suit) and bool(pair.bad.won_with(card))
    else:
        # With two suits to choose from, the point may as well be the one that is kept.
        is_danger &= used.leader is not me
    if not is_danger:
        return None
    fields = {"seat": me, "suit": card.suit, "card": card}
    text = phrase("The danger lies in {seat}'s {suit}, so {card} goes now.", **fields)
    return Finding(text, pair.good.first.number, Theme.SHED)


def _kept(parted: Parting, values: Values) -> Finding | None:
    pair, use = parted.shown, use_of(parted)
    card, other, number = pair.good.card, pair.bad.card, pair.good.first.number
    if use is None:
        return None
    fields = {"card": card, "other": other, "use": use.text}
    if not pair.in_one_suit or card.rank < other.rank:
        # If other cards that keep it cost as much, this is only part of the point.
        theme = use.theme if pair.in_one_suit or has_own_harm(pair, values) else None
        return Finding(phrase("{card} keeps {other}, {use}.", **fields), number, theme)
    lower = (each for each in values if each.suit is card.suit and each.rank < card.rank)
    lows = [each for each in lower if values[each] != pair.good.result]
    if all(pair.are_equals(each, other) for each in lows):
        text = phrase("{card} goes now, and {other} is kept {use}.", **fields)
        return Finding(text, number, use.theme)
    text = phrase(
        "{card} goes now, and {lows} are kept {use}.",
        card=card,
        lows=from_the_top(lows),
        use=AS_LOW,
    )
    return Finding(text, number, Theme.LOW_CARD)


def _with_it(parted: Parting) -> Finding | None:
    """What follows the overtaking, else the spell in which the card is led, or a throw-in."""
    pair, used = parted.shown, parted.used
    is_overtaking = used.winner is pair.player is not used.leader
    if is_overtaking and parted.would_be:
        won = pair.good.won_with(pair.bad.card)
        line, used = (pair.good, won) if won else (parted.would_be, used)
        steps = steps_of(Plan(replace(pair, good=line), line, used.number))
        if line is pair.good:
            return story(phrase("Once {kept} has won,", kept=pair.bad.card), steps, 2)
        told = story(
            phrase(
                "In a line that is not shown, where {overtaker} wins,",
                overtaker=pair.bad.card,
            ),
            steps,
            2,
        )
        return told and replace(told, last_trick=0)
    plan = Plan(pair, pair.good)
    led = [s for s in plan.spells if any(t.lead == pair.bad.card for t in s.tricks)]
    spells = led or [each for each in plan.spells if plan.is_for_good(each)]
    tricks = [trick for spell in spells for trick in spell.tricks]
    steps = [
        step._replace(weight=step.weight + FOR_GOOD * (step.first.lead == pair.bad.card))
        for step in steps_of(plan)
        if step.first in tricks
    ]
    return story(after(pair.good.card), steps, 2)


def _without_it(parted: Parting) -> list[Finding | None]:
    pair, missed = parted.shown, parted.missed
    plan = Plan(pair, pair.bad)
    harm = _harm(pair, parted.used, missed) if missed in pair.bad.tricks else None
    if harm is None:
        return [story(after(pair.bad.card), steps_of(plan), 2)]
    if missed.winner in pair.them:
        steps = (step for step in steps_of(plan) if step.first.number >= missed.number)
        return [story(after(pair.bad.card), steps, 2) or Finding(sentence(harm), missed.number)]
    run = pair.bad.run(pair.bad.played(missed.card), pair.us)
    return [Finding(sentence(harm, in_a_row(plan, run)), run[-1].number)]


def _harm(pair: Contrast, used: LineTrick, missed: LineTrick) -> Message | None:
    me, fields = pair.player, {"when": after(pair.bad.card), "number": missed.number}
    if missed.leader is me:
        gets_off = any(trick.winner in pair.them for trick in pair.bad.after(missed))
        if missed.winner in pair.them or used.winner in pair.us or gets_off:
            return None
        return phrase("{when} {leader} lacks an exit at trick {number}", leader=me, **fields)
    if missed.is_ruffed:
        return None
    if missed.winner is me:
        beaten = (each for each in missed.trick.cards if each != missed.card)
        lowest = missed.held(me, missed.suit)[-1]
        if any(each.suit is lowest.suit and each.rank > lowest.rank for each in beaten):
            return None  # The player could duck, and has a reason not to.
        return phrase(
            "{when} {seat} has to win trick {number} with {winner}",
            seat=me,
            winner=missed.card,
            **fields,
        )
    if used.winner is me:
        return phrase(
            "{when} {seat} is left on lead at trick {number}", seat=missed.winner, **fields
        )
    return None
