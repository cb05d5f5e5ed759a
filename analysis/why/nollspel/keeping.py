"""A nollspel in which the point is the card that stays in the hand."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from whistsolver.analysis.why.best_play import BestPlay
from whistsolver.analysis.why.contrast import Contrast, Told
from whistsolver.analysis.why.finding import Finding, Held, Theme, winners
from whistsolver.analysis.why.kept_card import Parting, parting
from whistsolver.analysis.why.line import LineTrick
from whistsolver.analysis.why.other_cards import Values, as_good
from whistsolver.language import Message, any_of, phrase

from .plan import Plan
from .steps import FOR_GOOD, in_a_row, steps_of
from .story import after, sentence, story

_AS_EXIT = phrase("to get off lead with")


class _Use(NamedTuple):
    theme: Theme | None
    text: Message


def keeping(pair: Contrast, values: Values, best_play: BestPlay) -> Told | None:
    """What the card is kept for, our play with it, and their play if it is gone."""
    parted = parting(pair, best_play)
    if parted is None or (point := _shed(parted, values) or _kept(parted)) is None:
        return None
    return parted.shown, [point, *filter(None, (_with_it(parted), *_without_it(parted)))]


def _shed(parted: Parting, values: Values) -> Finding | None:
    """It is the better card that has to go, since no discard in a third suit is as good."""
    pair, used, missed = parted.shown, parted.used, parted.missed
    me, card = pair.player, pair.good.card
    suits = {each.suit for each in as_good(pair, values)}
    if pair.in_one_suit or (len(suits) > 1 and not used.is_discard(me)):
        return None
    fields = {"seat": me, "suit": card.suit, "card": card}
    if len(suits) == 1 and missed.winner is me and missed.suit is card.suit:
        text = phrase("The danger lies in {seat}'s {suit}, so {card} goes now.", **fields)
    elif used.is_discard(me) and not missed.is_discard(me):
        text = phrase(
            "{card} empties {seat}'s {suit} in time to discard {thrown} on them.",
            thrown=used.plays[me],
            **fields,
        )
    else:
        return None
    return Finding(text, pair.good.first.number, Theme.SHED)


def _kept(parted: Parting) -> Finding | None:
    pair, task = parted.shown, _task(parted)
    card, other = pair.good.card, pair.bad.card
    if task is None:
        return None
    theme, uses = task.theme, [task.text]
    if theme is Theme.EXIT_CARD and _is_shown_as_exit(pair):
        uses = [_AS_EXIT]
    elif theme is Theme.LOW_CARD and _is_shown_as_exit(pair) and not _higher_will_do(pair):
        theme, uses = Theme.EXIT_CARD, [_AS_EXIT, task.text]
    fields = {"card": card, "other": other, "use": any_of(uses)}
    if pair.in_one_suit and card.rank > other.rank:
        text = phrase("{card} goes now, and {other} is kept {use}.", **fields)
    else:
        text = phrase("{card} keeps {other}, {use}.", **fields)
    return Finding(text, pair.good.first.number, theme)


def _task(parted: Parting) -> _Use | None:
    pair, used, missed = parted.shown, parted.used, parted.missed
    me, other = pair.player, pair.bad.card
    instead = missed.plays[me]
    if used.plays[me] != other or used.suit is not other.suit:
        return None
    if used.leader is me and used.winner is me:
        return _Use(None, phrase("to win a round of {suit} and stay on lead", suit=other.suit))
    if used.leader is me and used.winner in pair.them:
        return _Use(Theme.EXIT_CARD, _AS_EXIT)
    if used.leader is me:
        return _Use(Theme.EXIT_CARD, phrase("to put {next} on lead", next=used.winner))
    if used.is_ruffed or missed.is_ruffed:
        return None
    if (
        missed.winner is not me
        and missed.card.rank < other.rank
        and used.winner not in pair.partners
    ):
        theme = Theme.RESCUE if missed.winner in pair.us else Theme.RIGHT_LEADER
        return _Use(theme, phrase("to overtake {under}", under=winners([missed])))
    if missed.is_discard(me):
        return None
    if used.winner is missed.winner and instead.rank < other.rank:
        text = phrase(
            "to play on a round of {suit} while {low} is saved for later",
            suit=other.suit,
            low=instead,
        )
        return _Use(None, text)
    if used.winner in (me, missed.winner):
        return None
    # A card is named only if it is one that the player cannot get under otherwise.
    covers = [
        (seat, card)
        for seat, card in missed.plays.items()
        if card.suit is other.suit and other.rank < card.rank < instead.rank
    ]
    cover = max(covers, key=lambda play: play[1].rank, default=None)
    if cover is None or (cover[0] in pair.us and cover[1] in pair.good.first.trick.cards):
        return _Use(Theme.LOW_CARD, phrase("to duck with"))
    return _Use(Theme.LOW_CARD, phrase("to play under {over}", over=Held((cover,))))


def _is_shown_as_exit(pair: Contrast) -> bool:
    trick = pair.good.played(pair.bad.card)
    return trick.lead == pair.bad.card and trick.winner in pair.them


def _higher_will_do(pair: Contrast) -> bool:
    """Whether an opponent would have to win that trick if the better card were led to it."""
    trick, card = pair.good.played(pair.bad.card), pair.good.card
    lowest = (held[-1] for seat in pair.them if (held := trick.held(seat, card.suit)))
    return pair.in_one_suit and any(each.rank > card.rank for each in lowest)


def _with_it(parted: Parting) -> Finding | None:
    """What follows the overtaking, else the spell in which the card is led, or a throw-in."""
    pair, used = parted.shown, parted.used
    is_overtaking = used.winner is pair.player is not used.leader
    if is_overtaking and parted.would_be:
        line = pair.good if used in pair.good.tricks else parted.would_be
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
        if missed.winner in pair.them or used.winner in pair.us:
            return None
        return phrase("{when} {leader} lacks that exit at trick {number}", leader=me, **fields)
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
