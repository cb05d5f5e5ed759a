"""The route that judges every card of a played hand."""

from __future__ import annotations

from functools import partial
from itertools import count
from typing import Any, Literal

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from whistsolver import BySeat, Seat
from whistsolver.analysis.documents.review import report_json, summary_json
from whistsolver.analysis.knowledge.signals import check_signals
from whistsolver.analysis.review.report import Claim, Report, review_start
from whistsolver.analysis.review.summary import summarise
from whistsolver.analysis.solving.start import Start
from whistsolver.cli.web.language import reader_of
from whistsolver.cli.web.models.advice import ReasonModel
from whistsolver.cli.web.models.requests import read_signals, read_start, topic_of
from whistsolver.cli.web.models.shared import (
    ContractModel,
    MomentModel,
    Pair,
    ScoreModel,
    Seats,
    TricksModel,
    Word,
    contract_model,
    name_of,
    tricks_model,
)
from whistsolver.cli.web.models.why import WhyModel
from whistsolver.cli.web.searches import Searches, Slot
from whistsolver.cli.web.streams import ErrorEvent, EventStream, StoppedEvent, Tell, stream
from whistsolver.language import Reader
from whistsolver.search.habits import Signals


class ReviewRequest(MomentModel):
    """Without a `seat`, all four are judged."""

    seat: Word | None = None


class EstimateModel(BaseModel):
    """A choice beside the one advised from its player's own view. `cost` is an estimate."""

    kind: Literal["mistake", "unclear", "bad luck", "good"]
    advised: str
    cost: float
    error: float


class LuckModel(EstimateModel):
    reasons: list[ReasonModel]


class PlayVerdictModel(BaseModel):
    """`tricks` is the result of best play after this card, which `player` chose."""

    seat: str
    player: str
    card: str
    lost: int
    points_lost: int | None
    better: list[str]
    verdict: LuckModel | None
    why: WhyModel | None
    tricks: TricksModel


class LessonModel(BaseModel):
    """A card, with its index in `plays`, or a call. `text` is the headline and the reasons."""

    kind: Literal["card", "bid"]
    seat: str
    card: str | None
    play: int | None
    call: str | None
    points_lost: int | None
    cost: float | None
    theme: str | None
    headline: str
    reasons: list[str]
    text: str


class BidVerdictModel(BaseModel):
    seat: str
    call: str
    points_lost: int | None
    scores: dict[str, Pair]
    verdict: EstimateModel | None


class WeaknessModel(BaseModel):
    """The mistakes of one theme. The `worst` is in that `hand` of `by_hand`."""

    theme: str
    name: str
    mistakes: int
    cost: float
    hand: int
    worst: LessonModel


class HandCostModel(BaseModel):
    file: str | None
    board: str | None
    cost: float
    luck: float
    mistakes: int


class SummaryModel(BaseModel):
    """`cost`, its `error` and `luck` are points a hand."""

    game: str
    hands: int
    decisions: int
    mistakes: int
    cost: float
    error: float
    luck: float
    level: str
    level_name: str
    themes: dict[str, int]
    weaknesses: list[WeaknessModel]
    by_hand: list[HandCostModel]


class ResultModel(BaseModel):
    tricks: TricksModel
    score: ScoreModel | None


class ClaimModel(BaseModel):
    """The result of best play from where the record stops."""

    best_play: ResultModel


class ReportEvent(ResultModel):
    """The review: "exact" without the second verdicts, then "done" with them.

    If the time runs out, a second "exact" has those that were made.

    With a `claim`, `tricks` and `score` are those of the Moment's `result`.
    """

    event: Literal["exact", "done"]
    complete: bool
    lessons: list[LessonModel]
    plays: list[PlayVerdictModel]
    best_play: ResultModel
    claim: ClaimModel | None
    taken: Seats
    bids: list[BidVerdictModel]
    mode: str
    trump: str | None
    contract: ContractModel | None
    summary: dict[str, SummaryModel]


class ProgressEvent(BaseModel):
    """`share` rises from 0 to 1 over the whole review, and is a half at "exact"."""

    event: Literal["progress"] = "progress"
    share: float


def router(searches: Searches) -> APIRouter:
    routes = APIRouter(prefix="/api")
    events = ProgressEvent | ReportEvent | StoppedEvent | ErrorEvent

    @routes.post("/review", response_class=EventStream, responses={200: {"model": events}})
    async def review(asked: ReviewRequest, request: Request) -> EventStream:
        """What each card and bid cost, and then whether it was a mistake or bad luck."""
        start = await run_in_threadpool(read_start, asked)
        check_signals(start.game, signals := read_signals(asked.signals))
        seats = [Seat.parse(asked.seat)] if asked.seat else list(Seat)
        work = partial(_review, start, _claim(asked, start), signals, seats, reader_of(request))
        return await stream(searches, request, work, topic_of(start))

    return routes


def _claim(asked: MomentModel, start: Start) -> Claim | None:
    if asked.result is None or (start.position.is_over and not asked.ruling):
        return None
    return Claim(asked.result, BySeat(**asked.taken.model_dump()) if asked.taken else None)


def _review(
    start: Start,
    claim: Claim | None,
    signals: Signals,
    seats: list[Seat],
    reader: Reader,
    slot: Slot,
    tell: Tell,
) -> None:
    steps = count(1)
    report = review_start(
        slot.solver,
        start,
        claim,
        slot.deadline,
        slot.memory_mb,
        lambda: tell(ProgressEvent(share=next(steps) / (2 * len(start.position.played)))),
        lambda exact: tell(_report_event("exact", exact, reader)),
        signals,
        slot.memory_mb,
        seats,
    )
    if report.stop and report.is_judged:
        tell(_report_event("exact", report, reader))
    tell(StoppedEvent() if report.stop else _report_event("done", report, reader))


def _report_event(event: Literal["exact", "done"], report: Report, reader: Reader) -> ReportEvent:
    assert report.review is not None
    end = report.review.position
    fields: dict[str, Any] = report_json(report, reader)
    for play, verdict in zip(fields["plays"], report.review.plays, strict=True):
        play["tricks"] = tricks_model(verdict.tricks)
    fields["contract"] = contract_model(report.contract) if report.contract else None
    fields["summary"] = {
        str(seat): summary_json(summary, reader)
        for seat in Seat
        if seat in report.seats
        for summary in summarise([report], seat)
    }
    return ReportEvent(
        event=event,
        taken=Seats(**end.tricks_by_seat._asdict()),
        mode=str(end.mode),
        trump=name_of(end.trump),
        **fields,
    )
