"""Themes of spel in which the card that is kept has a task on a later trick."""

from __future__ import annotations

from dataclasses import replace

from whistsolver.analysis.why.best_play import BestPlay
from whistsolver.analysis.why.contrast import Contrast, Told
from whistsolver.analysis.why.finding import Finding, Theme, winners
from whistsolver.analysis.why.kept_card import Parting, parting
from whistsolver.analysis.why.spel.scoring import scoring
from whistsolver.language import Message, phrase

from .finesses import finessed


def small_card(pair: Contrast, best_play: BestPlay) -> Told | None:
    """The task, and then the tricks that it brings."""
    if (pair.is_lead and not pair.in_one_suit) or not pair.keeps_the_trick:
        return None
    if pair.position.rules.duties:
        return None  # The other cards of the trick may depend on which one is played.
    if not pair.in_one_suit and pair.position.trump in (pair.good.card.suit, pair.bad.card.suit):
        return None  # A ruff is no mere choice of the card to keep.
    parted = parting(pair, best_play)
    if parted is None or (task := _task(parted)) is None:
        return None
    (theme, text), shown = task, parted.shown
    is_shown = parted.used in shown.good.tricks
    gain = scoring(shown, [shown], is_ours=True)
    if (
        theme is Theme.ENTRY
        and gain
        and gain.suit is parted.used.suit
        and gain.tricks[0].winner is pair.player
    ):
        theme = None  # It is the length that counts.
    findings = [Finding(text, parted.used.number if is_shown else shown.good.first.number, theme)]
    if gain and (is_shown or theme is None):
        findings.append(replace(gain.finding, theme=None) if theme else gain.finding)
    return shown, findings


def _task(parted: Parting) -> tuple[Theme | None, Message] | None:
    pair, used, missed = parted.shown, parted.used, parted.missed
    me, fields = pair.player, {"card": pair.good.card, "other": pair.bad.card}
    if used.plays[me] != pair.bad.card or used.suit is not pair.bad.card.suit:
        return None
    if used.is_ruffed or missed.is_ruffed:
        return None
    if used.leader is me and used.winner in pair.partners:
        return _led_to_partner(parted)
    if used.leader is me and used.winner in pair.them:
        if used.higher(used.card, pair.partners):
            return None  # It may as well be a way across to partner.
        text = phrase(
            "{card} keeps {other}, to give up the lead with later, to {winner}.",
            winner=winners([used]),
            **fields,
        )
        return None, text
    if used.leader is me or (missed.is_discard(me) and used.winner is not me):
        return None
    high = missed.plays[me]
    lowest = missed.held(me, high.suit)[-1]
    if used.winner is not me and not missed.touch(lowest, high, me):
        return None  # The player has a lower card, and is not forced to spend that one.
    if used.winner in pair.partners and missed.winner is me and not pair.in_one_suit:
        return Theme.PLAY_LOW, _spares(parted)
    if used.winner in pair.partners and missed.winner is me:
        return Theme.UNBLOCK, phrase(
            "{card} gets out of the way. {other} is kept to play under {entry}, where {seat} "
            "would otherwise have to win with {high}.",
            entry=winners([used]),
            seat=me,
            high=missed.card,
            **fields,
        )
    if used.winner is me and missed.winner in pair.partners:
        return Theme.ENTRY, phrase(
            "{card} keeps {other}, to gain the lead over {under}.",
            under=winners([missed]),
            **fields,
        )
    if used.winner is not me and missed.winner is not me and high.rank > pair.bad.card.rank:
        return Theme.GUARD if used.winner in pair.them else None, _spares(parted)
    return None


def _led_to_partner(parted: Parting) -> tuple[Theme, Message] | None:
    pair, used = parted.shown, parted.used
    me, fields = pair.player, {"card": pair.good.card, "other": pair.bad.card}
    if used.higher(used.card, pair.them) and (honour := finessed(pair, used)):
        if not pair.good.won_with(used.card):
            return None  # It takes an error to let the finesse win.
        text = phrase(
            "{card} keeps {other}, to lead for a finesse against {finessed}.",
            finessed=honour,
            **fields,
        )
        return Theme.FINESSE, text
    spare = used.kept(me, used.suit)
    is_length = spare and (spare[-1].rank < used.card.rank or pair.more(pair.us, used.suit) > 0)
    if is_length and not pair.in_one_suit:
        return None  # Another card would get across too, or the suit has a trick more.
    text = phrase(
        "{card} keeps {other}, as a way across to {entry}.", entry=winners([used]), **fields
    )
    return Theme.UNBLOCK if pair.in_one_suit and parted.missed.winner is me else Theme.ENTRY, text


def _spares(parted: Parting) -> Message:
    pair = parted.shown
    return phrase(
        "{card} keeps {other}, to play under {over}. Without it, {seat} has to spend {high} on "
        "that round.",
        card=pair.good.card,
        other=pair.bad.card,
        over=winners([parted.used]),
        seat=pair.player,
        high=parted.missed.plays[pair.player],
    )
