"""Hints and advice on bids as JSON documents, the same for the command line and the web."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Literal, TypedDict, cast

from whistsolver.analysis.advice.bids.batak import CallAdvice
from whistsolver.analysis.advice.bids.swedish import BidAdvice, BidOutlook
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

from .reasons import ReasonJson, reasons_json


class SmallCardsJson(TypedDict, total=False):
    """The key that a document has only if cards were chosen for x's."""

    small_cards: list[str]


class OutlookJson(TypedDict):
    """What the asker's side can expect. `error` is the standard error of `points`."""

    points: float
    error: float
    win: float
    game: float | None


class CardOutlookJson(OutlookJson):
    tricks: float
    behind: float
    behind_error: float
    win_seeing: float | None
    win_error: float


class ExplanationJson(TypedDict):
    equals: list[str]
    rival: str | None
    voids: dict[str, list[str]]
    key_cards: list[str]
    guess: str | None
    ahead: str | None


class BasisJson(TypedDict):
    """What the figures rest on, and in `seeing` what `win_seeing` is, if it differs from `win`."""

    kind: str
    text: str
    seeing: str | None


class StepJson(TypedDict):
    """A card of a plan. `winner` takes the trick that it ends, and `then` are the next cards."""

    seat: str
    card: str
    alike: list[str]
    chance: float
    win: float
    winner: str | None
    cut: bool
    then: list[StepJson]


class PlanJson(TypedDict):
    text: str
    tree: StepJson


class HintJson(SmallCardsJson):
    """`whereabouts` has, for each missing card, each seat's chance of holding it."""

    best: str
    reasons: list[ReasonJson]
    close: list[str]
    aim: Literal["points", "game"]
    exact: bool
    basis: BasisJson
    plan: PlanJson | None
    method: str
    samples: int
    estimated: int
    effective: float
    playouts: int
    earlier_hands: int
    cards: dict[str, CardOutlookJson]
    whereabouts: dict[str, dict[str, float]]
    explanation: ExplanationJson


class BidOutlookJson(OutlookJson):
    show: str | None


class NollspelJson(TypedDict):
    chance: float
    points: float


class BidJson(SmallCardsJson):
    call: str
    show: str
    reasons: list[ReasonJson]
    forced: bool
    close: bool
    aim: Literal["points", "game"]
    margin: float
    margin_error: float
    red: BidOutlookJson
    black: BidOutlookJson
    nollspel: NollspelJson
    samples: int


class CallJson(TypedDict):
    """Advice in an open auction. An outlook has `tricks`, `points` and `error`."""

    call: str
    close: list[str]
    calls: dict[str, dict[str, float]]
    limit: int | None
    trump: str
    trumps: dict[str, dict[str, float]]
    chances: dict[str, float]
    samples: int
    reasons: list[ReasonJson]


def hint_json(view: SeatView, hint: Hint, reader: Reader = ENGLISH) -> HintJson:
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
        "plan": _plan_json(view, hint.plan, reader) if hint.plan else None,
        "method": _method(hint),
        "samples": hint.samples or hint.playouts,
        "estimated": hint.estimated,
        "effective": hint.effective,
        "playouts": hint.playouts,
        "earlier_hands": len(hands_to_learn_from(view)),
        "cards": {
            str(card): cast(CardOutlookJson, asdict(each)) for card, each in hint.cards.items()
        },
        "whereabouts": whereabouts_json(hint.whereabouts),
        "explanation": {
            "equals": list(map(str, facts.equals)),
            "rival": str(facts.rival) if facts.rival else None,
            "voids": {str(seat): list(map(str, suits)) for seat, suits in facts.voids.items()},
            "key_cards": list(map(str, facts.key_cards)),
            "guess": _text(guess_remark(hint), reader),
            "ahead": _text(ahead_remark(hint), reader),
        },
        **small_cards_json(view.small_cards),
    }


def _text(message: Message | None, reader: Reader) -> str | None:
    return reader.write(message) if message else None


def _plan_json(view: SeatView, plan: Step, reader: Reader) -> PlanJson:
    return {"text": reader.write(plan_text(view, plan)), "tree": _step_json(plan, view.trick)}


def _step_json(step: Step, before: Trick) -> StepJson:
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


def small_cards_json(cards: Sequence[Card]) -> SmallCardsJson:
    return {"small_cards": list(map(str, cards))} if cards else {}


def bid_json(advice: BidAdvice | CallAdvice, reader: Reader = ENGLISH) -> BidJson | CallJson:
    return (
        _call_json(advice, reader) if isinstance(advice, CallAdvice) else show_json(advice, reader)
    )


def show_json(advice: BidAdvice, reader: Reader) -> BidJson:
    return {
        "call": advice.call,
        "show": str(advice.show),
        "reasons": reasons_json(advice.reasons, reader),
        "forced": advice.is_forced,
        "close": advice.is_close,
        "aim": _aim(advice.calls[advice.call].game),
        "margin": advice.margin,
        "margin_error": advice.margin_error,
        "red": _outlook_json(advice.calls["red"]),
        "black": _outlook_json(advice.calls["black"]),
        "nollspel": {"chance": advice.nollspel, "points": advice.nollspel_points},
        "samples": advice.samples,
    }


def _outlook_json(outlook: BidOutlook) -> BidOutlookJson:
    return cast(BidOutlookJson, asdict(outlook) | {"show": outlook.show and str(outlook.show)})


def _call_json(advice: CallAdvice, reader: Reader) -> CallJson:
    return {
        "call": advice.call,
        "close": list(advice.close),
        "calls": {call: asdict(outlook) for call, outlook in advice.calls.items()},
        "limit": advice.limit,
        "trump": str(advice.trump),
        "trumps": {str(suit): asdict(outlook) for suit, outlook in advice.trumps.items()},
        "chances": {str(tricks): chance for tricks, chance in advice.chances.items()},
        "samples": advice.samples,
        "reasons": reasons_json(advice.reasons, reader),
    }


def _aim(chance_of_game: float | None) -> Literal["points", "game"]:
    return "points" if chance_of_game is None else "game"


def _method(hint: Hint) -> str:
    """How the layouts were searched with all hands seen."""
    if not hint.samples:
        return "playouts"
    if not hint.estimated:
        return "exact"
    return "estimator" if hint.estimated == hint.samples else "mixed"
