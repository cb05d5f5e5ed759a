"""Hints and advice on bids as JSON documents, the same for the command line and the web."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from whistsolver.analysis.advice.bids.batak import CallAdvice
from whistsolver.analysis.advice.bids.swedish import BidAdvice
from whistsolver.analysis.advice.cards.explanation import explain
from whistsolver.analysis.advice.cards.hint import Hint
from whistsolver.analysis.advice.cards.plan import Step
from whistsolver.analysis.advice.cards.reasons.plan_words import plan_text
from whistsolver.analysis.advice.cards.reasons.remarks import (
    ahead_remark,
    basis_sentences,
    guess_remark,
    seeing_legend,
)
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.others import hands_to_learn_from
from whistsolver.cards import Card
from whistsolver.language import ENGLISH, Message, Reader, joined
from whistsolver.seats import Seat
from whistsolver.trick import Trick

from .reasons import reasons_json


def hint_json(view: SeatView, hint: Hint, reader: Reader = ENGLISH) -> dict[str, object]:
    facts = explain(view, hint)
    return {
        "best": str(hint.best),
        "reasons": reasons_json(hint.reasons, reader),
        "close": list(map(str, hint.close)),
        "aim": _aim(hint.cards[hint.best].game),
        "exact": hint.exact,
        "basis": {
            "kind": hint.basis.value,
            "text": reader.write(joined(basis_sentences(hint), " ")),
            "seeing": _text(seeing_legend(hint), reader),
        },
        "plan": hint.plan and _plan_json(view, hint.plan, reader),
        "method": _method(hint),
        "samples": hint.samples or hint.playouts,
        "estimated": hint.estimated,
        "effective": hint.effective,
        "playouts": hint.playouts,
        "earlier_hands": len(hands_to_learn_from(view)),
        "cards": {str(card): asdict(outlook) for card, outlook in hint.cards.items()},
        "whereabouts": whereabouts_json(hint.whereabouts),
        "explanation": {
            "equals": list(map(str, facts.equals)),
            "rival": facts.rival and str(facts.rival),
            "voids": {str(seat): list(map(str, suits)) for seat, suits in facts.voids.items()},
            "key_cards": list(map(str, facts.key_cards)),
            "guess": _text(guess_remark(hint), reader),
            "ahead": _text(ahead_remark(hint), reader),
        },
        **small_cards_json(view.small_cards),
    }


def _text(message: Message | None, reader: Reader) -> str | None:
    return reader.write(message) if message else None


def _plan_json(view: SeatView, plan: Step, reader: Reader) -> dict[str, object]:
    return {"text": reader.write(plan_text(view, plan)), "tree": _step_json(plan, view.trick)}


def _step_json(step: Step, before: Trick) -> dict[str, object]:
    trick = before.add(step.card)
    after = trick.following() if trick.is_complete else trick
    return {
        "seat": str(step.seat),
        "card": str(step.card),
        "alike": list(map(str, step.alike)),
        "chance": round(step.chance, 6),
        "win": round(step.win, 6),
        "winner": str(trick.winner) if trick.is_complete else None,
        "cut": step.is_cut,
        "then": [_step_json(each, after) for each in step.then],
    }


def whereabouts_json(found: Mapping[Card, Mapping[Seat, float]]) -> dict[str, dict[str, float]]:
    return {
        str(card): {str(seat): chance for seat, chance in chances.items()}
        for card, chances in found.items()
    }


def small_cards_json(cards: Sequence[Card]) -> dict[str, object]:
    """The key that a document has only if cards were chosen for x's."""
    return {"small_cards": list(map(str, cards))} if cards else {}


def bid_json(advice: BidAdvice | CallAdvice, reader: Reader = ENGLISH) -> dict[str, object]:
    reasons = {"reasons": reasons_json(advice.reasons, reader)}
    if isinstance(advice, CallAdvice):
        return _call_json(advice) | reasons
    return {
        "call": advice.call,
        "show": str(advice.show),
        **reasons,
        "forced": advice.is_forced,
        "close": advice.is_close,
        "aim": _aim(advice.calls[advice.call].game),
        "margin": advice.margin,
        "margin_error": advice.margin_error,
        **{
            call: asdict(outlook) | {"show": outlook.show and str(outlook.show)}
            for call, outlook in advice.calls.items()
        },
        "nollspel": {"chance": advice.nollspel, "points": advice.nollspel_points},
        "samples": advice.samples,
    }


def _call_json(advice: CallAdvice) -> dict[str, object]:
    return {
        "call": advice.call,
        "close": list(advice.close),
        "calls": {call: asdict(outlook) for call, outlook in advice.calls.items()},
        "limit": advice.limit,
        "trump": str(advice.trump),
        "trumps": {str(suit): asdict(outlook) for suit, outlook in advice.trumps.items()},
        "chances": {str(tricks): chance for tricks, chance in advice.chances.items()},
        "samples": advice.samples,
    }


def _aim(chance_of_game: float | None) -> str:
    return "points" if chance_of_game is None else "game"


def _method(hint: Hint) -> str:
    """How the layouts were searched with all hands seen."""
    if not hint.samples:
        return "playouts"
    if not hint.estimated:
        return "exact"
    return "estimator" if hint.estimated == hint.samples else "mixed"
