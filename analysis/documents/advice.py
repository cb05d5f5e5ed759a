"""Hints and advice on bids as JSON documents, the same for the command line and the web."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal

from whistsolver.analysis.advice.bids.batak import CallAdvice
from whistsolver.analysis.advice.bids.swedish import BidAdvice, BidOutlook
from whistsolver.analysis.advice.cards.explanation import explain
from whistsolver.analysis.advice.cards.hint import Hint, Outlook
from whistsolver.analysis.advice.cards.plan import Step
from whistsolver.analysis.advice.cards.reasons.plan_words import plan_text
from whistsolver.analysis.advice.cards.reasons.remarks import (
    ahead_remark,
    basis_sentences,
    guess_remark,
    seeing_legend,
)
from whistsolver.analysis.policy.others import hands_to_learn_from
from whistsolver.cards import Card
from whistsolver.language import ENGLISH, Reader, joined
from whistsolver.trick import Trick

from .document import Document, Words, at, if_any, itself
from .reasons import ReasonJson

Whereabouts = dict[str, dict[str, float]]
_Chance = Annotated[float, partial(round, ndigits=6)]


def _aim(outlook: Outlook | BidOutlook) -> str:
    return "points" if outlook.game is None else "game"


def _method(hint: Hint) -> str:
    """How the layouts were searched with all hands seen."""
    if not hint.samples:
        return "playouts"
    if not hint.estimated:
        return "exact"
    return "estimator" if hint.estimated == hint.samples else "mixed"


class OutlookJson(Document):
    """What the asker's side can expect. `error` is the standard error of `points`."""

    tricks: float
    points: float
    error: float


class CardOutlookJson(OutlookJson):
    win: float
    game: float | None
    behind: float
    behind_error: float
    win_seeing: float | None
    win_error: float


class ExplanationJson(Document):
    equals: list[str]
    rival: str | None
    voids: dict[str, list[str]]
    key_cards: list[str]
    guess: Words | None
    ahead: Words | None


class BasisJson(Document):
    """What the figures rest on, and in `seeing` what `win_seeing` is, if it differs from `win`."""

    kind: str = at("basis.value")
    text: Words = at(lambda hint: joined(basis_sentences(hint), " "))
    seeing: Words | None = at(seeing_legend)


class StepJson(Document):
    """A card of a plan. `winner` takes the trick that it ends, and `then` are the next cards."""

    seat: str
    card: str
    alike: list[str]
    chance: _Chance
    win: _Chance
    winner: str | None
    cut: bool = at("is_cut")
    then: list[StepJson]


def _step_json(step: Step, before: Trick) -> StepJson:
    trick = before.add(step.card)
    winner, after = (trick.winner, trick.following()) if trick.is_complete else (None, trick)
    return StepJson(step, winner=winner, then=[_step_json(each, after) for each in step.then])


class PlanJson(Document):
    text: Words = at(lambda hint: plan_text(hint.view, hint.plan))
    tree: StepJson = at(lambda hint: _step_json(hint.plan, hint.view.trick))


class HintJson(Document):
    """`whereabouts` has, for each missing card, each seat's chance of holding it."""

    best: str
    reasons: list[ReasonJson]
    close: list[str]
    aim: Literal["points", "game"] = at(lambda hint: _aim(hint.cards[hint.best]))
    exact: bool
    basis: BasisJson = at(itself)
    plan: PlanJson | None = at(lambda hint: hint if hint.plan else None)
    method: str = at(_method)
    samples: int = at(lambda hint: hint.samples or hint.playouts)
    estimated: int
    effective: float
    playouts: int
    earlier_hands: int = at(lambda hint: len(hands_to_learn_from(hint.view)))
    cards: dict[str, CardOutlookJson]
    whereabouts: Whereabouts
    explanation: ExplanationJson
    small_cards: list[str] = if_any("view.small_cards")


class BidOutlookJson(Document):
    points: float
    error: float
    win: float
    game: float | None
    show: str | None


class NollspelJson(Document):
    chance: float = at("nollspel")
    points: float = at("nollspel_points")


class BidJson(Document):
    call: str
    show: str
    reasons: list[ReasonJson]
    forced: bool = at("is_forced")
    close: bool = at("is_close")
    aim: Literal["points", "game"] = at(lambda advice: _aim(advice.calls[advice.call]))
    margin: float
    margin_error: float
    red: BidOutlookJson = at(lambda advice: advice.calls["red"])
    black: BidOutlookJson = at(lambda advice: advice.calls["black"])
    nollspel: NollspelJson = at(itself)
    samples: int
    small_cards: list[str] = if_any()


class CallJson(Document):
    """Advice in an open auction."""

    call: str
    close: list[str]
    calls: dict[str, OutlookJson]
    limit: int | None
    trump: str
    trumps: dict[str, OutlookJson]
    chances: dict[str, float]
    samples: int
    reasons: list[ReasonJson]
    small_cards: list[str] = if_any()


def hint_json(hint: Hint, reader: Reader = ENGLISH) -> HintJson:
    remarks = {"guess": guess_remark(hint), "ahead": ahead_remark(hint)}
    facts = ExplanationJson(explain(hint.view, hint), reader, **remarks)
    return HintJson(hint, reader, explanation=facts)


def bid_json(
    advice: BidAdvice | CallAdvice, reader: Reader = ENGLISH, small_cards: Sequence[Card] = ()
) -> BidJson | CallJson:
    shape = CallJson if isinstance(advice, CallAdvice) else BidJson
    return shape(advice, reader, small_cards=small_cards)
