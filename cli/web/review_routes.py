"""The route that judges every card of a played hand."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, Literal

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from whistsolver import SearchTimeout
from whistsolver.analysis import PlayVerdict, review_bids, review_luck, review_play

from ..review_views import Report, report_json
from .models import ContractModel, MomentModel, Pair, contract_model, name_of
from .moments import Moment, read_moment
from .searches import Searches, Slot
from .streams import ErrorEvent, EventStream, Tell, stream


class LuckModel(BaseModel):
    """A costly card beside the one advised from its player's own view. `cost` is an estimate."""

    kind: Literal["mistake", "unclear", "bad luck"]
    advised: str
    cost: float
    error: float


class PlayVerdictModel(BaseModel):
    """`tricks` is the result of best play after this card."""

    seat: str
    card: str
    lost: int
    points_lost: int | None
    better: list[str]
    verdict: LuckModel | None
    tricks: Pair


class BidVerdictModel(BaseModel):
    seat: str
    call: str
    points_lost: int
    scores: dict[str, Pair]


class ResultModel(BaseModel):
    tricks: Pair
    score: Pair | None


class ReportEvent(ResultModel):
    """The review: "exact" without the second verdicts, then "done" with them."""

    event: Literal["exact", "done"]
    complete: bool
    plays: list[PlayVerdictModel]
    best_play: ResultModel
    bids: list[BidVerdictModel]
    mode: str
    trump: str | None
    contract: ContractModel | None


class ProgressEvent(BaseModel):
    """`share` rises from 0 to 1 over the whole review, and is a half at "exact"."""

    event: Literal["progress"] = "progress"
    share: float


class StoppedEvent(BaseModel):
    event: Literal["stopped"] = "stopped"


def router(searches: Searches) -> APIRouter:
    routes = APIRouter(prefix="/api")
    events = ProgressEvent | ReportEvent | StoppedEvent | ErrorEvent

    @routes.post("/review", response_class=EventStream, responses={200: {"model": events}})
    async def review(asked: MomentModel, request: Request) -> EventStream:
        """What each card and bid cost, and then whether it was a mistake or bad luck."""
        moment = await run_in_threadpool(read_moment, asked)
        return await stream(searches, request, partial(_review, moment), moment.topic)

    return routes


def _review(moment: Moment, slot: Slot, tell: Tell) -> None:
    end, contract, steps = moment.position, moment.contract, count(1)
    solver, deadline = slot.solver, slot.deadline

    def step(_: PlayVerdict) -> None:
        tell(ProgressEvent(share=next(steps) / (2 * len(end.played))))

    try:
        review = review_play(end, contract, solver=solver, timeout=deadline, on_play=step)
        bids = review_bids(end.deal, contract, solver=solver, timeout=deadline) if contract else ()
        report = Report(contract, review, bids)
        tell(_report_event("exact", report))
        if contract:
            luck = review_luck(
                review,
                contract,
                threads=slot.threads,
                memory_mb=slot.memory_mb,
                timeout=deadline,
                on_play=step,
            )
            report = replace(report, luck=luck)
        tell(_report_event("done", report))
    except SearchTimeout:
        tell(StoppedEvent())


def _report_event(event: Literal["exact", "done"], report: Report) -> ReportEvent:
    assert report.review is not None
    end = report.review.position
    fields: dict[str, Any] = report_json(report)
    for play, verdict in zip(fields["plays"], report.review.plays, strict=True):
        play["tricks"] = Pair.of(verdict.tricks)
    return ReportEvent(
        event=event,
        mode=str(end.mode),
        trump=name_of(end.trump),
        contract=contract_model(report.contract) if report.contract else None,
        **fields,
    )
