"""Themes of nollspel in which the lead decides who gets rid of a card.

A card is named only where the solver shows that keeping it would cost.
"""

from __future__ import annotations

from itertools import product

from whistsolver import Seat
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, found, winners
from whistsolver.analysis.why.line import LineTrick
from whistsolver.language import phrase

from .nollspel import had_to_win


def partner_sheds(pair: Contrast) -> Finding | None:
    """On our side's next leads, a hand is rid of a card that otherwise has to win a trick."""
    good = pair.good
    for trick, seat in product(good.tricks[:3], pair.us):
        is_ours = all(t.leader in pair.us for t in good.later if t.number <= trick.number)
        if (
            not is_ours
            or seat is trick.leader
            or trick.plays[seat] in (good.card, *pair.position.played)
        ):
            continue
        if not (taken := _spared(pair, trick, seat)):
            continue
        if trick is good.first:
            is_cause = pair.is_lead and (
                pair.card_matters(seat) or pair.had_to_go(good, trick, seat)
            )
        else:
            is_cause = trick.is_discard(seat) and pair.had_to_go(good, trick, seat)
        if is_cause:
            return _gets_rid(pair, trick, seat, taken)
    return None


def no_discard(pair: Contrast) -> Finding | None:
    """An opponent gets rid of a card that otherwise wins a trick: now, or on the next lead."""
    bad = pair.bad
    for trick, seat in product(bad.tricks[:2], pair.them):
        thrown = trick.plays[seat]
        taken = pair.good.won_with(thrown)
        if trick.winner is seat or not taken or pair.more(pair.them, thrown.suit) <= 0:
            continue
        fields = {"other": bad.card, "seat": seat, "thrown": thrown}
        is_forced = trick.is_discard(seat) and pair.had_to_go(bad, trick, seat)
        if trick is not bad.first:
            if not (is_forced and pair.lead_matters()) or trick.leader in pair.us:
                continue
            lets = phrase(
                "{other} puts {leader} on lead, and {seat} discards {thrown} on {lead}",
                leader=trick.leader,
                lead=trick.lead,
                **fields,
            )
        elif not (is_forced or pair.card_matters(seat)) or pair.good.first.plays[seat] == thrown:
            continue
        elif trick.is_discard(seat):
            lets = phrase("{other} lets {seat} discard {thrown}", **fields)
        else:
            lets = phrase(
                "{other} lets {seat} drop {thrown} under {over}", over=trick.card, **fields
            )
        text = phrase(
            "{lets}. After {card}, {thrown} takes trick {number}.",
            lets=lets,
            card=pair.good.card,
            thrown=thrown,
            number=taken.number,
        )
        return found(Theme.NO_DISCARD, text, taken, suit=thrown.suit)
    return None


def _spared(pair: Contrast, trick: LineTrick, seat: Seat) -> LineTrick | None:
    """Where the card that the seat loses on this trick has to win in the bad line."""
    thrown = trick.plays[seat]
    taken = pair.bad.won_with(thrown)
    if trick.winner is seat or taken is None or not had_to_win(taken):
        return None
    is_proved = trick is pair.good.first and pair.card_matters(seat)
    is_fewer = pair.more((seat,), thrown.suit) < 0 and (
        is_proved or pair.more(pair.us, thrown.suit) < 0
    )
    return taken if is_fewer else None


def _gets_rid(pair: Contrast, trick: LineTrick, seat: Seat, taken: LineTrick) -> Finding:
    text = phrase(
        "After {card}, {seat} gets rid of {thrown} on {lead} at trick {number}. After {other}, it "
        "wins trick {later}.",
        card=pair.good.card,
        seat=seat,
        thrown=trick.plays[seat],
        lead=winners([trick]),
        number=trick.number,
        other=pair.bad.card,
        later=taken.number,
    )
    return found(_theme(pair, seat), text, trick, taken)


def _theme(pair: Contrast, seat: Seat) -> Theme:
    return Theme.SHED if seat is pair.player else Theme.PARTNER_SHEDS
