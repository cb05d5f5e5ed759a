"""The point of a nollspel, where it lies in who wins this trick or in what goes on it."""

from __future__ import annotations

from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, winners
from whistsolver.analysis.why.suits import TEN
from whistsolver.language import phrase

from .plan import Plan


def who_leads(pair: Contrast) -> Finding | None:
    """Between two cards that do not choose the suit, the point may be who wins the trick."""
    if taken := two_on_one_trick(pair) or taken_in_time(pair):
        return taken
    right, wrong = pair.good.first.winner, pair.bad.first.winner
    is_ducked = right in pair.them and wrong in pair.us
    if pair.is_lead and (right in pair.us) != (wrong in pair.us):
        return None  # The player has the lead already, and the point is what to do with it.
    if right is wrong or not (is_ducked or needs_the_lead(pair)):
        return None
    fields = {"card": pair.good.card, "seat": right}
    theme: Theme | None = Theme.RIGHT_LEADER
    if (right in pair.us) == (wrong in pair.us):
        text = phrase(
            "The trick goes to {side} either way, and {card} leaves {seat} on lead, not {wrong}.",
            side=pair.position.rules.side_of(right),
            wrong=wrong,
            **fields,
        )
    elif is_ducked:
        text = phrase(
            "After {card} this trick goes to {winner}, and after {other} to {wrong}.",
            card=pair.good.card,
            winner=winners([pair.good.first]),
            other=pair.bad.card,
            wrong=wrong,
        )
        theme = Theme.STAY_UNDER if wrong is pair.player else None
    elif right is not pair.player:
        text = phrase("After {card}, {seat} takes the trick now and has the lead.", **fields)
    else:
        text = phrase("{card} takes the trick now, so that {seat} has the lead.", **fields)
    return Finding(text, pair.good.first.number, theme)


def needs_the_lead(pair: Contrast) -> bool:
    """Whether the worse card's winner would be a worse leader, and cannot get the trick anyway."""
    right, wrong = pair.good.first, pair.bad.first.winner
    if wrong in pair.them and not pair.needs_the_kept_card():
        is_worse = pair.lead_matters()
    else:
        is_worse = pair.rest(pair.good, right, wrong) > pair.rest(pair.good, right, right.winner)
    return is_worse and wrong not in Plan(pair, pair.good).first_winners()


def two_on_one_trick(pair: Contrast) -> Finding | None:
    """Partner has to win anyway, and the player's highest card is the only one that may go."""
    right, wrong, card = pair.good.first, pair.bad.first, pair.good.card
    if pair.is_lead or right.card != card or wrong.winner not in pair.partners:
        return None
    if not (pair.in_one_suit and wrong.card in right.trick.cards):
        return None
    if wrong.card.rank < TEN or Plan(pair, pair.bad).may_go_to(pair.them):
        return None
    if not pair.needs_the_kept_card() and needs_the_lead(pair):
        return None
    lower = [c for c in wrong.held(pair.player, card.suit) if not pair.are_equals(c, card)]
    has_third = not all(pair.are_equals(each, pair.bad.card) for each in lower)
    if not (has_third and pair.all_worse(pair.good, pair.position, lower)):
        return None
    text = phrase(
        "The trick goes to {side} either way, so {card} goes on it together with {partners}.",
        side=pair.side,
        card=card,
        partners=winners([wrong]),
    )
    return Finding(text, right.number, Theme.SHED)


def taken_in_time(pair: Contrast) -> Finding | None:
    """The card wins now or later, and with the lead the player has no need of the lower one."""
    right, card = pair.good.first, pair.good.card
    if pair.is_lead or right.card != card or pair.bad.first.winner in pair.us:
        return None
    stuck = Plan(pair, pair.bad).last_run
    if not pair.in_one_suit or not any(t in stuck for t in pair.bad.won((pair.player,), card.suit)):
        return None
    if pair.needs_the_kept_card() or Plan(pair, pair.good).first_winners() != {pair.player}:
        return None
    text = phrase(
        "{card} takes the trick now, while {seat} can still get off lead. Ducking only puts it "
        "off.",
        card=card,
        seat=pair.player,
    )
    return Finding(text, right.number, Theme.SAFE_TRICK)


def dropped_under(pair: Contrast) -> Finding | None:
    """An opponent has to get rid of a card under the worse one, and could not under the better."""
    now, high, low = pair.bad.first, pair.bad.card, pair.good.card
    if not pair.in_one_suit or now.card != high:
        return None
    cover = max(each.rank for each in [low, *pair.position.trick.cards] if each.suit is low.suit)
    for seat in pair.them:
        card = now.plays[seat]
        if card.suit is not high.suit or card in pair.position.played:
            continue
        lower = [each for each in now.held(seat, card.suit) if each.rank < card.rank]
        if card.rank > cover and Plan(pair, pair.bad).all_cost(now, seat, lower[-1:]):
            text = phrase(
                "{other} lets {seat} get rid of {dropped} under it. It cannot go under {card}.",
                other=high,
                seat=seat,
                dropped=card,
                card=low,
            )
            return Finding(text, now.number)
    return None
