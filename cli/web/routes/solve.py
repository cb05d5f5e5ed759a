"""The routes that solve a position with all four hands seen."""

from __future__ import annotations

from functools import partial
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from whistsolver import Card, Mode, SearchTimeout, Tricks
from whistsolver.cli.web.models.requests import Moment, read_moment
from whistsolver.cli.web.models.shared import (
    MomentModel,
    ScoreModel,
    TricksModel,
    names,
    tricks_model,
)
from whistsolver.cli.web.searches import Searches, Slot
from whistsolver.cli.web.streams import ErrorEvent, EventStream, Tell, stream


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


def router(searches: Searches) -> APIRouter:
    routes = APIRouter(prefix="/api")
    events = ValueEvent | SolvedEvent | UnsolvedEvent | ErrorEvent

    @routes.post("/solve", response_class=EventStream, responses={200: {"model": events}})
    async def solve(asked: MomentModel, request: Request) -> EventStream:
        """The value of each legal card, as it is proved."""
        moment = await run_in_threadpool(read_moment, asked)
        return await stream(searches, request, partial(_solve, moment), moment.topic)

    @routes.post("/line")
    async def line(asked: MomentModel, request: Request) -> LineAnswer:
        """One way to play the rest of the hand in which nobody errs."""
        moment = await run_in_threadpool(read_moment, asked)

        def work(slot: Slot) -> list[Card]:
            return slot.solver.best_line(moment.position, timeout=slot.deadline)

        return LineAnswer(line=names(await searches.run(request, work, moment.topic)))

    return routes


def _solve(moment: Moment, slot: Slot, tell: Tell) -> None:
    position, told = moment.position, set()

    def tell_value(card: Card, tricks: Tricks) -> None:
        told.add(card)
        tell(ValueEvent(card=str(card), tricks=tricks_model(tricks), score=moment.score(tricks)))

    try:
        values = slot.solver.card_values(position, timeout=slot.deadline, on_value=tell_value)
    except SearchTimeout as stop:
        for card, bounds in stop.cards.items():
            if bounds.exact and card not in told:
                tell_value(card, bounds.exact)
        cards = {
            str(card): BoundsModel(
                at_least=tricks_model(b.at_least), at_most=tricks_model(b.at_most)
            )
            for card, b in stop.cards.items()
        }
        tell(UnsolvedEvent(cards=cards))
        return
    pick, side = (
        max if position.mode is Mode.SPEL else min,
        position.rules.side_of(position.to_play),
    )
    value = pick(values.values(), key=lambda tricks: tricks.of(side), default=position.tricks_won)
    best = names(card for card in values if values[card] == value)
    tell(SolvedEvent(tricks=tricks_model(value), score=moment.score(value), best=best))
