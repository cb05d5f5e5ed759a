"""Where the tricks went: a card that wins in one line, how it does, and its fate in the other."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from whistsolver import Card, Mode
from whistsolver.language import Message, counted, joined, phrase

from .contrast import Contrast
from .finding import Finding, winners
from .gate import passes_gate
from .line import BestLine, LineTrick


class _Scoring(NamedTuple):
    """Tricks of one suit that we win in the good line only, and what lets us."""

    tricks: list[LineTrick]
    cause: Message | None


def moved_tricks(pair: Contrast, pairs: Sequence[Contrast]) -> Finding:
    """`pairs` are all the ways in which the two lines were played, and `pair` the one shown."""
    return _in_spel(pair, pairs) if pair.position.mode is Mode.SPEL else _in_nollspel(pair)


def fate(line: BestLine, card: Card) -> Message:
    """What becomes of a card that takes no trick."""
    trick = line.played(card)
    fields = {"loser": card, "at": trick.number, "beater": winners([trick])}
    if card.suit is not trick.suit:
        return phrase("{loser} is discarded on {beater} at trick {at}", **fields)
    return phrase("{loser} falls under {beater} at trick {at}", **fields)


def _in_spel(pair: Contrast, pairs: Sequence[Contrast]) -> Finding:
    """A cause is given only if it is the same however the lines are played."""
    shown = _scoring(pair)
    cards, lost = winners(shown.tricks), shown.tricks[0].card
    scores = counted("{cards} scores", "{cards} score", len(shown.tricks), cards=cards)
    if shown.cause and all(_kind(_scoring(each)) == _kind(shown) for each in pairs):
        caused = phrase("{cause}, and {scores}", cause=shown.cause, scores=scores)
        scores = caused if passes_gate(pair, Finding(caused)) else scores
    text = phrase(
        "After {card}, {scores}. After {other}, {fate}.",
        card=pair.good.card,
        scores=scores,
        other=pair.bad.card,
        fate=fate(pair.bad, lost),
    )
    return Finding(text, max(trick.number for trick in [*shown.tricks, pair.bad.played(lost)]))


def _kind(scoring: _Scoring) -> object:
    return scoring.tricks[0].card.suit, scoring.cause and scoring.cause.template


def _scoring(pair: Contrast) -> _Scoring:
    extra = pair.extra(pair.good, pair.us)
    by_suit = ([each for each in extra if each.card.suit is trick.card.suit] for trick in extra)
    tricks = max(by_suit, key=len)
    return _Scoring(tricks, _cause(pair, tricks[0]))


def _cause(pair: Contrast, trick: LineTrick) -> Message | None:
    """What has become of the cards that could beat this trick's winner, in the good line only."""
    line, bad, others = pair.good, pair.bad, pair.them
    above, suit = line.first.higher(trick.card, others), trick.card.suit
    if not above or trick.is_ruffed:
        return None
    if held := trick.higher(trick.card, others):
        if trick.leader in others or trick.leader is trick.winner:
            return None
        if any((t.leader, t.suit) == (trick.leader, suit) for t in bad.tricks):
            return None
        fields = {"leader": trick.leader, "stopper": held[0], "number": trick.number}
        return phrase("{leader} leads through {stopper} at trick {number}", **fields)
    stopper = max(above, key=lambda card: line.played(card).number)
    last, opened = line.played(stopper), next(t for t in line.tricks if t.suit is suit)
    fields = {"seat": line.position.deal.holder(stopper), "stopper": stopper, "number": last.number}
    there, first = bad.played(stopper), next((t for t in bad.tricks if t.suit is suit), None)
    if last.suit is not suit:
        text = phrase("{seat} discards {stopper} at trick {number}", **fields)
        return text if there.suit is suit else None
    if last.card == stopper and last.leader not in others:
        text = phrase("{seat}'s {stopper} is driven out at trick {number}", **fields)
        return text if there.number > last.number else None
    if first and first.leader is opened.leader:
        return None
    if opened.leader in others and opened.lead not in line.position.played:
        fields = {"leader": opened.leader, "suit": suit, "number": opened.number}
        return phrase("{leader} opens the {suit} at trick {number}", **fields)
    return None


def _in_nollspel(pair: Contrast) -> Finding:
    """The run of ours that has most of the extra tricks, and how the good line avoids it."""
    good, bad = pair.good, pair.bad
    extra = pair.extra(bad, pair.us)
    runs = (bad.run_around(trick, pair.us) for trick in extra)
    run = max(runs, key=lambda each: sum(trick in extra for trick in each))
    culprit, start = next(trick for trick in run if trick in extra), run[0]
    fields = {"entry": winners([start]), "number": start.number}
    if start.leader in pair.them and start is not bad.first:
        way_in = phrase(
            "{leader} leads {lead} to {entry} at trick {number}",
            leader=start.leader,
            lead=start.lead,
            **fields,
        )
    else:
        way_in = phrase("{entry} wins trick {number}", **fields)
    harm = counted(
        "After {other}, {way_in}.",
        "After {other}, {way_in}, and {side} take {count} in a row.",
        len(run),
        other=bad.card,
        way_in=way_in,
        side=pair.side,
    )
    gone, escape = good.played(culprit.card), fate(good, culprit.card)
    exits = [
        trick
        for trick in (good.tricks if pair.is_lead else good.later)
        if trick.leader in pair.us and trick.winner in pair.them and trick.number < gone.number
    ]
    if exits and not _exits_with(pair, exits[-1].lead):
        way_out = phrase(
            "{seat} gets off lead with {exit} at trick {when}, and {fate}",
            seat=exits[-1].leader,
            exit=exits[-1].lead,
            when=exits[-1].number,
            fate=escape,
        )
        escape = way_out if passes_gate(pair, Finding(way_out)) else escape
    gain = phrase("After {card}, {escape}.", card=good.card, escape=escape)
    return Finding(joined((harm, gain), " "), max(run[-1].number, gone.number))


def _exits_with(pair: Contrast, card: Card) -> bool:
    """Whether the bad line gets off lead with that card too."""
    return any(t.lead == card and t.winner in pair.them for t in pair.bad.later)
