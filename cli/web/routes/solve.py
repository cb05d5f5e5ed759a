"""The routes that solve a position with all four hands seen."""

from __future__ import annotations

from functools import partial
from typing import Any, Literal

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from whistsolver import Card, Tricks
from whistsolver.analysis.documents.why import why_json
from whistsolver.analysis.solving.solution import value_cards
from whistsolver.analysis.solving.start import Start
from whistsolver.analysis.why.explain import Why, explain_card
from whistsolver.cli.web.language import reader_of
from whistsolver.cli.web.models.requests import read_small_cards, read_start, topic_of
from whistsolver.cli.web.models.shared import (
    MomentModel,
    ScoreModel,
    Text,
    TricksModel,
    Word,
    names,
    score_model,
    tricks_model,
)
from whistsolver.cli.web.models.why import WhyModel
from whistsolver.cli.web.searches import Searches, Slot
from whistsolver.cli.web.streams import ErrorEvent, EventStream, Tell, stream
from whistsolver.picture import position_svg


class ValueEvent(BaseModel):
    """The result of best play after one card."""

    event: Literal["value"] = "value"
    card: str
    tricks: TricksModel
    score: ScoreModel | None


class SolvedEvent(BaseModel):
    event: Literal["done"] = "done"
    tricks: TricksModel
    score: ScoreModel | None
    best: list[str]


class BoundsModel(BaseModel):
    at_least: TricksModel
    at_most: TricksModel


class UnsolvedEvent(BaseModel):
    """What had been proved of each card when the time ran out."""

    event: Literal["stopped"] = "stopped"
    cards: dict[str, BoundsModel]


class LineAnswer(BaseModel):
    line: list[str]


class WhyRequest(MomentModel):
    card: Word


class PictureRequest(MomentModel):
    values: bool = False
    title: Text | None = None


class PictureAnswer(BaseModel):
    svg: str


def router(searches: Searches) -> APIRouter:
    routes = APIRouter(prefix="/api")
    events = ValueEvent | SolvedEvent | UnsolvedEvent | ErrorEvent

    @routes.post("/solve", response_class=EventStream, responses={200: {"model": events}})
    async def solve(asked: MomentModel, request: Request) -> EventStream:
        """The value of each legal card, as it is proved."""
        start = await run_in_threadpool(read_start, asked)
        return await stream(searches, request, partial(_solve, start), topic_of(start))

    @routes.post("/line")
    async def line(asked: MomentModel, request: Request) -> LineAnswer:
        """One way to play the rest of the hand in which nobody errs."""
        start = await run_in_threadpool(read_start, asked)

        def work(slot: Slot) -> list[Card]:
            return slot.solver.best_line(
                start.position, timeout=slot.deadline, declarer=start.declarer
            )

        return LineAnswer(line=names(await searches.run(request, work, topic_of(start))))

    @routes.post("/why")
    async def why(asked: WhyRequest, request: Request) -> WhyModel:
        """What a card costs or achieves, and the reasons, with both lines to step through."""
        start, card = await run_in_threadpool(read_start, asked), Card.parse(asked.card)

        def work(slot: Slot) -> Why:
            return explain_card(
                start.position,
                card,
                declarer=start.declarer,
                solver=slot.solver,
                timeout=slot.deadline,
                memory_mb=slot.memory_mb,
            )

        found = await searches.run(request, work, topic_of(start))
        return WhyModel.model_validate(why_json(found, reader_of(request)))

    @routes.post("/picture")
    async def picture(asked: PictureRequest, request: Request) -> PictureAnswer:
        """The position as SVG, and with `values` each legal card's."""
        start = await run_in_threadpool(read_start, asked)

        def work(slot: Slot) -> dict[Card, Tricks]:
            return slot.solver.card_values(start.position, timeout=slot.deadline)

        values = await searches.run(request, work, topic_of(start)) if asked.values else None
        small = await run_in_threadpool(read_small_cards, asked)
        titles = [asked.title] if asked.title else []
        svg = position_svg(start.position, reader_of(request), titles, None, values, small)
        return PictureAnswer(svg=svg)

    return routes


def _solve(start: Start, slot: Slot, tell: Tell) -> None:
    told = set()

    def result(tricks: Tricks) -> dict[str, Any]:
        return {"tricks": tricks_model(tricks), "score": score_model(start.score(tricks))}

    def tell_value(card: Card, tricks: Tricks) -> None:
        told.add(card)
        tell(ValueEvent(card=str(card), **result(tricks)))

    solution = value_cards(slot.solver, start.position, slot.deadline, tell_value)
    if solution.stop is None:
        tell(SolvedEvent(best=names(solution.best), **result(solution.tricks.at_least)))
        return
    cards = {}
    for card, bounds in solution.cards.items():
        if bounds.exact and card not in told:
            tell_value(card, bounds.exact)
        cards[str(card)] = BoundsModel(
            at_least=tricks_model(bounds.at_least), at_most=tricks_model(bounds.at_most)
        )
    tell(UnsolvedEvent(cards=cards))
