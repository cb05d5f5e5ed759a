"""The types of what `hint_json` and `bid_json` write. A key that they add passes through."""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel


class OutlookModel(BaseModel, extra="allow"):
    """What the asker's side can expect. `error` is the standard error of `points`."""

    points: float
    error: float
    win: float
    game: float | None


class CardOutlookModel(OutlookModel):
    tricks: float
    behind: float
    behind_error: float
    win_seeing: float | None


class ExplanationModel(BaseModel, extra="allow"):
    equals: list[str]
    rival: str | None
    voids: dict[str, list[str]]
    key_cards: list[str]
    guess: str | None
    ahead: str | None


class BasisModel(BaseModel):
    """What the figures rest on, and in `seeing` what `win_seeing` is, if it differs from `win`."""

    kind: str
    text: str
    seeing: str | None


class StepModel(BaseModel):
    """A card of a plan. `winner` takes the trick that it ends, and `then` are the next cards."""

    seat: str
    card: str
    alike: list[str]
    chance: float
    win: float
    winner: str | None
    cut: bool
    then: list[StepModel]


class PlanModel(BaseModel):
    text: str
    tree: StepModel


class ReasonModel(BaseModel, extra="allow"):
    """The other keys depend on `kind`, and hold what `text` says."""

    kind: str
    text: str


class HintModel(BaseModel, extra="allow"):
    """`whereabouts` has, for each missing card, each seat's chance of holding it."""

    best: str
    reasons: list[ReasonModel]
    close: list[str]
    aim: Literal["points", "game"]
    exact: bool
    basis: BasisModel
    plan: PlanModel | None
    method: str
    samples: int
    estimated: int
    effective: float
    playouts: int
    earlier_hands: int
    cards: dict[str, CardOutlookModel]
    whereabouts: dict[str, dict[str, float]]
    explanation: ExplanationModel


class CallOutlookModel(OutlookModel):
    show: str | None


class NollspelModel(BaseModel):
    chance: float
    points: float


class BidModel(BaseModel, extra="allow"):
    call: Literal["red", "black"]
    show: str
    reasons: list[ReasonModel]
    forced: bool
    close: bool
    aim: Literal["points", "game"]
    margin: float
    margin_error: float
    red: CallOutlookModel
    black: CallOutlookModel
    nollspel: NollspelModel
    samples: int
