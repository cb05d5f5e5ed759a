"""The route that judges every card of a played hand."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, Literal

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from whistsolver import SearchTimeout, Tricks
from whistsolver.analysis import PlayVerdict, review_bids, review_luck, review_play
from whistsolver.analysis.documents.review import report_json
from whistsolver.analysis.review.report import Report
from whistsolver.cli.web.models.requests import Moment, read_moment
from whistsolver.cli.web.models.shared import (
    ContractModel,
    MomentModel,
    Pair,
    ScoreModel,
    Seats,
    TricksModel,
    contract_model,
    name_of,
    tricks_model,
)
from whistsolver.cli.web.searches import Searches, Slot
from whistsolver.cli.web.streams import ErrorEvent, EventStream, StoppedEvent, Tell, stream
from whistsolver.deal import TRICKS_IN_A_HAND, is_whole


class LuckModel(BaseModel):
    """A costly card beside the one advised from its player's own view. `cost` is an estimate."""

    kind: Literal["mistake", "unclear", "bad luck"]
    advised: str
    cost: float
    error: float


class PlayVerdictModel(BaseModel):
    """`tricks` is the result of best play after this card, which `player` chose."""

    seat: str
    player: str
    card: str
    lost: int
    points_lost: int | None
    better: list[str]
    verdict: LuckModel | None
    tricks: TricksModel


class BidVerdictModel(BaseModel):
    seat: str
    call: str
    points_lost: int
    scores: dict[str, Pair]


class ResultModel(BaseModel):
    tricks: TricksModel
    score: ScoreModel | None


class ClaimModel(BaseModel):
    """The result of best play from where the record stops."""

    best_play: ResultModel


class ReportEvent(ResultModel):
    """The review: "exact" without the second verdicts, then "done" with them.

    With a `claim`, `tricks` and `score` are those of the Moment's `result`.
    """

    event: Literal["exact", "done"]
    complete: bool
    plays: list[PlayVerdictModel]
    best_play: ResultModel
    claim: ClaimModel | None
    taken: Seats
    bids: list[BidVerdictModel]
    mode: str
    trump: str | None
    contract: ContractModel | None


class ProgressEvent(BaseModel):
    """`share` rises from 0 to 1 over the whole review, and is a half at "exact"."""

    event: Literal["progress"] = "progress"
    share: float


def router(searches: Searches) -> APIRouter:
    routes = APIRouter(prefix="/api")
    events = ProgressEvent | ReportEvent | StoppedEvent | ErrorEvent

    @routes.post("/review", response_class=EventStream, responses={200: {"model": events}})
    async def review(asked: MomentModel, request: Request) -> EventStream:
        """What each card and bid cost, and then whether it was a mistake or bad luck."""
        moment = await run_in_threadpool(read_moment, asked)
        return await stream(searches, request, partial(_review, moment, asked.result), moment.topic)

    return routes


def _review(moment: Moment, result: int | None, slot: Slot, tell: Tell) -> None:
    end, steps = moment.position, count(1)
    # The cards of a deal that was passed out can still be tried, for tricks alone.
    contract = moment.contract if moment.contract and moment.contract.is_played else None
    solver, deadline = slot.solver, slot.deadline

    def step(_: PlayVerdict) -> None:
        tell(ProgressEvent(share=next(steps) / (2 * len(end.played))))

    try:
        review = review_play(end, contract, solver=solver, timeout=deadline, on_play=step)
        bids = review_bids(end.deal, contract, solver=solver, timeout=deadline) if contract else ()
        report = Report(contract, review, bids, claim=_claim(moment, result))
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


def _claim(moment: Moment, result: int | None) -> Tricks | None:
    """The recorded result of a whole deal whose play stops short."""
    end, declarer = moment.position, moment.contract and moment.contract.bidder
    if result is None or not declarer or end.is_over or not is_whole(end.deal):
        return None
    rules, rest = end.rules, TRICKS_IN_A_HAND - result
    is_first = rules.side_of(declarer) is rules.sides[0]
    return rules.tricks(result, rest) if is_first else rules.tricks(rest, result)


def _report_event(event: Literal["exact", "done"], report: Report) -> ReportEvent:
    assert report.review is not None
    end = report.review.position
    fields: dict[str, Any] = report_json(report)
    for play, verdict in zip(fields["plays"], report.review.plays, strict=True):
        play["tricks"] = tricks_model(verdict.tricks)
    fields["contract"] = contract_model(report.contract) if report.contract else None
    return ReportEvent(
        event=event,
        taken=Seats(**end.tricks_by_seat._asdict()),
        mode=str(end.mode),
        trump=name_of(end.trump),
        **fields,
    )
