"""Hints and advice on bids as JSON documents, the same for the command line and the web."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from whistsolver.analysis.advice.bids.batak import CallAdvice
from whistsolver.analysis.advice.bids.swedish import BidAdvice
from whistsolver.analysis.advice.cards.explanation import explain
from whistsolver.analysis.advice.cards.hint import Hint
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.others import hands_to_learn_from
from whistsolver.cards import Card
from whistsolver.language import ENGLISH, Reader
from whistsolver.seats import Seat

from .reasons import reasons_json


def hint_json(view: SeatView, hint: Hint, reader: Reader = ENGLISH) -> dict[str, object]:
    facts = explain(view, hint)
    return {
        "best": str(hint.best),
        "reasons": reasons_json(hint.reasons, reader),
        "close": list(map(str, hint.close)),
        "aim": _aim(hint.cards[hint.best].game),
        "exact": hint.exact,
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
        },
        **small_cards_json(view.small_cards),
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
    """How the layouts were searched."""
    if not hint.samples:
        return "playouts"
    if not hint.estimated:
        return "exact"
    return "estimator" if hint.estimated == hint.samples else "mixed"
