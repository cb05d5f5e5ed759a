"""What the same players' earlier hands have taught, where it moves a card that matters."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from whistsolver.analysis.advice.belief import Belief
from whistsolver.analysis.advice.figures import likely
from whistsolver.analysis.advice.method import OURS
from whistsolver.analysis.advice.reason import Reason
from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.card_play import engine_rules_of
from whistsolver.analysis.policy.model import PlayerModel
from whistsolver.analysis.policy.others import (
    hands_to_learn_from,
    others_in,
    shown_in,
    traits_shown,
)
from whistsolver.analysis.policy.traits import Trait
from whistsolver.cards import Card, Hand
from whistsolver.language import phrase
from whistsolver.seats import Seat

from .odds import Holds, Odds

_LAYOUTS = 12_000
# The earlier hands must move a chance by this much,
_SHIFT = 0.15
# and a trait is named if it held so often, and is broken so much oftener in the layouts ruled out.
_FEWEST_TIMES, _SHARE_OF_TIMES, _BREACHES = 4, 0.8, 0.5


def learned_reason(
    view: SeatView, model: PlayerModel, cards: Sequence[Card], odds: Odds
) -> Reason | None:
    if not (cards and odds.is_weighed and view.played and hands_to_learn_from(view)):
        return None
    unknown = replace(view, earlier=())
    others, method = others_in(unknown, model), OURS.for_view(view)
    belief = Belief.form(unknown, others, method, ThreadTeam(1), _LAYOUTS, 0)
    strangers, seats = Odds(belief, False), [seat for seat in Seat if seat not in view.seen]
    claims = [Holds(seat, Hand.of([card])) for card in cards for seat in seats]
    shifts = {claim: odds.chance(claim) - strangers.chance(claim) for claim in claims}
    moved = sorted((c for c in claims if abs(shifts[c]) >= _SHIFT), key=lambda c: -abs(shifts[c]))
    named = ((c, trait) for c in moved if (trait := _trait(view, model, belief, c, shifts[c] > 0)))
    claim, trait = next(named, (moved[0] if moved else None, None))
    if claim is None:
        return None
    (card,), chance, before = claim.cards, odds.chance(claim), strangers.chance(claim)
    fields = {"seat": claim.seat, "card": card, "chance": likely(chance), "before": likely(before)}
    if chance > before:
        effect = phrase(
            "{seat} is more likely to have {card} ({chance}, and {before} among strangers)",
            **fields,
        )
    else:
        effect = phrase(
            "{seat} is less likely to have {card} ({chance}, and {before} among strangers)",
            **fields,
        )
    text = phrase("By how the others played the earlier hands, {effect}.", effect=effect)
    if trait:
        text = phrase("{seat} {trait}, so {effect}.", seat=claim.seat, trait=trait, effect=effect)
    facts = {"seat": claim.seat, "card": card, "chance": chance, "strangers_chance": before}
    return Reason("learned", text, facts | {"trait": trait and trait.value})


def _trait(
    view: SeatView, model: PlayerModel, belief: Belief, claim: Holds, is_likelier: bool
) -> Trait | None:
    """One that the seat has shown, and has now left unless the card lies as we think."""
    rules, seat = engine_rules_of(view.contract).kind, claim.seat
    record = np.zeros((len(Trait), 2))
    for hand in hands_to_learn_from(view):
        if engine_rules_of(hand.contract).kind is rules:
            record += shown_in(hand, model).traits[seat.value]
    deals, weights, *_ = belief.first(2000)
    breaches = traits_shown(others_in(view, model), seat, deals[:, seat.value])[:, :, 1] > 0
    ruled_out = claim.is_so(deals) != is_likelier
    if not (weights[ruled_out].any() and weights[~ruled_out].any()):
        return None
    there, elsewhere = (np.average(breaches[s], 0, weights[s]) for s in (ruled_out, ~ruled_out))
    is_shown = record[:, 0] >= np.maximum(_FEWEST_TIMES, _SHARE_OF_TIMES * record.sum(axis=1))
    gaps = is_shown * (there - elsewhere)
    return list(Trait)[int(gaps.argmax())] if gaps.max() >= _BREACHES else None
