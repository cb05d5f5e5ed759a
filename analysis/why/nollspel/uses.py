"""What the card that is kept in a nollspel is used for."""

from __future__ import annotations

from typing import NamedTuple

from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Held, Theme, winners
from whistsolver.analysis.why.kept_card import Parting
from whistsolver.language import Message, any_of, phrase
from whistsolver.language.message import Joined

from .plan import Plan

_AS_EXIT = phrase("to get off lead with")
AS_LOW = phrase("to duck or to get off lead with")


class Use(NamedTuple):
    theme: Theme | None
    text: Message | Joined


def use_of(parted: Parting) -> Use | None:
    """The card's task, unless the line that is shown has it do something else."""
    pair, used, task = parted.shown, parted.used, _task(parted)
    is_led = used.leader is pair.player
    under = _shown_rescue(pair)
    if (under or (task and task.theme is Theme.RESCUE)) and _an_equal_overtakes(pair):
        return None
    if task and task.theme in (Theme.RESCUE, None) and not is_led:
        return task
    if under:
        return Use(Theme.RESCUE, phrase("to overtake {under}", under=under))
    if task is None:
        return None
    if _is_shown_as_exit(pair) and is_led:
        return Use(Theme.EXIT_CARD, _AS_EXIT)
    if task.theme is Theme.LOW_CARD and _is_shown_as_exit(pair) and not _higher_will_do(pair):
        return Use(Theme.EXIT_CARD, any_of([_AS_EXIT, task.text]))
    shown = pair.good.played(pair.bad.card)
    is_as_shown = (shown.leader, shown.suit, shown.winner) == (used.leader, used.suit, used.winner)
    if is_as_shown:
        return task
    if task.theme is Theme.RIGHT_LEADER and not is_led:
        return None if shown.leader is pair.player else task
    return _as_far_as_shown(pair, task)


def _as_far_as_shown(pair: Contrast, task: Use) -> Use | None:
    """The opponents choose which of its uses the card gets, so no more is said than fits both."""
    card = pair.bad.card
    if task.theme is Theme.EXIT_CARD and pair.has_its_equal and not pair.in_one_suit:
        text = phrase("so that a {suit:one} is left to get off lead with", suit=card.suit)
        return Use(task.theme, text)
    if task.theme is None or pair.good.won_with(card):
        return None
    shown = pair.good.played(card)
    if shown.lead == card and shown.winner in pair.partners and pair.good.after(shown):
        return None
    if cover := _shown_cover(pair):
        return Use(Theme.LOW_CARD, phrase("to play under {over}", over=cover))
    is_lower = pair.in_one_suit and card.rank < pair.good.card.rank
    return Use(Theme.LOW_CARD, AS_LOW) if is_lower else task


def _task(parted: Parting) -> Use | None:
    pair, used, missed = parted.shown, parted.used, parted.missed
    me, other = pair.player, pair.bad.card
    instead = missed.plays[me]
    if used.plays[me] != other or used.suit is not other.suit:
        return None
    if used.leader is me and used.winner is me:
        return Use(None, phrase("to win a round of {suit} and stay on lead", suit=other.suit))
    if used.leader is me and used.winner in pair.them:
        return Use(Theme.EXIT_CARD, _AS_EXIT)
    if used.leader is me:
        return Use(Theme.RIGHT_LEADER, phrase("to put {next} on lead", next=used.winner))
    if used.is_ruffed or missed.is_ruffed:
        return None
    if (
        missed.winner is not me
        and missed.card.rank < other.rank
        and used.winner not in pair.partners
    ):
        endings = (pair.bad.ending(used, each.winner) for each in (used, missed))
        taken, otherwise = (pair.worth(pair.what_if.real_tricks(each)) for each in endings)
        if taken <= otherwise and missed.winner in pair.us:
            return Use(None, phrase("to go on the same trick as {under}", under=winners([missed])))
        theme = Theme.RESCUE if missed.winner in pair.us else Theme.RIGHT_LEADER
        return Use(theme, phrase("to overtake {under}", under=winners([missed])))
    if missed.is_discard(me):
        return None
    if used.winner is missed.winner and instead.rank < other.rank:
        text = phrase(
            "to play on a round of {suit} while {low} is saved for later",
            suit=other.suit,
            low=instead,
        )
        return Use(None, text)
    if used.winner in (me, missed.winner):
        return None
    # A card is named only if it is one that the player cannot get under otherwise.
    covers = [
        (seat, card)
        for seat, card in missed.plays.items()
        if seat in pair.them and card.suit is other.suit and other.rank < card.rank < instead.rank
    ]
    cover = max(covers, key=lambda play: play[1].rank, default=None)
    if cover is None:
        return Use(Theme.LOW_CARD, phrase("to duck with"))
    return Use(Theme.LOW_CARD, phrase("to play under {over}", over=Held((cover,))))


def _an_equal_overtakes(pair: Contrast) -> bool:
    """Whether the worse line gains the lead in that suit with a card that is as good."""
    card = pair.bad.card
    won = (trick for trick in pair.bad.won((pair.player,), card.suit) if trick.card != card)
    return any(t.leader is not pair.player and pair.are_equals(t.card, card) for t in won)


def _is_shown_as_exit(pair: Contrast) -> bool:
    trick = pair.good.played(pair.bad.card)
    return trick.lead == pair.bad.card and trick.winner in pair.them


def _shown_rescue(pair: Contrast) -> Held | None:
    """Partner's card, if the kept one overtakes it and it would cost to stay under."""
    trick, me = pair.good.won_with(pair.bad.card), pair.player
    if trick is None or trick.leader is me or trick.is_ruffed:
        return None
    others = [(s, c) for s, c in trick.plays.items() if s is not me and c.suit is trick.suit]
    seat, card = max(others, key=lambda play: play[1].rank)
    lower = [each for each in trick.held(me, trick.suit) if each.rank < card.rank]
    is_needed = seat in pair.us and Plan(pair, pair.good).all_cost(trick, me, lower)
    return Held(((seat, card),)) if is_needed else None


def _shown_cover(pair: Contrast) -> Held | None:
    """An opponent's card that the kept one goes under, and that the better one would beat."""
    trick, card = pair.good.played(pair.bad.card), pair.good.card
    is_ducked = pair.in_one_suit and trick.suit is card.suit and trick.winner in pair.them
    return winners([trick]) if is_ducked and trick.card.rank < card.rank else None


def _higher_will_do(pair: Contrast) -> bool:
    """Whether an opponent would have to win that trick if the better card were led to it."""
    trick, card = pair.good.played(pair.bad.card), pair.good.card
    lowest = (held[-1] for seat in pair.them if (held := trick.held(seat, card.suit)))
    return pair.in_one_suit and any(each.rank > card.rank for each in lowest)
