"""The route that solves a deal in every strain and for every seat."""

from __future__ import annotations

from functools import partial
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from whistsolver import Mode, SearchTimeout, Seat, Suit, Tricks
from whistsolver.analysis.solving.tables import solve_strain
from whistsolver.cli.web.models.requests import Moment, read_moment
from whistsolver.cli.web.models.shared import ContractModel, MomentModel, contract_model
from whistsolver.cli.web.searches import Searches, Slot
from whistsolver.cli.web.streams import ErrorEvent, EventStream, StoppedEvent, Tell, stream
from whistsolver.deal import is_whole


class StrainEvent(BaseModel):
    """`tricks` has those of each seat's own side, when that seat is what `by` says."""

    event: Literal["strain"] = "strain"
    strain: str
    by: Literal["leader", "declarer"]
    tricks: dict[str, int]


class ParModel(BaseModel):
    """`ns` is North-South's points less East-West's."""

    ns: int
    contracts: list[ContractModel]


class TableEvent(BaseModel):
    event: Literal["done"] = "done"
    par: ParModel | None


def router(searches: Searches) -> APIRouter:
    routes = APIRouter(prefix="/api")
    events = StrainEvent | TableEvent | StoppedEvent | ErrorEvent

    @routes.post("/table", response_class=EventStream, responses={200: {"model": events}})
    async def table(asked: MomentModel, request: Request) -> EventStream:
        """The result of best play from the start in each strain, and then par."""
        moment = await run_in_threadpool(read_moment, asked)
        return await stream(searches, request, partial(_table, moment), moment.topic)

    return routes


def _table(moment: Moment, slot: Slot, tell: Tell) -> None:
    game, deal = moment.game, moment.position.deal
    known: dict[tuple[Mode, Suit | None, Seat], Tricks] = {}
    for strain in game.strains:
        try:
            found = solve_strain(slot.solver, game, deal, strain, timeout=slot.deadline)
        except SearchTimeout:
            tell(StoppedEvent())
            return
        own = {}
        for seat, tricks in found.items():
            start = game.table_position(deal, strain, seat)
            known[start.mode, start.trump, start.leader] = tricks
            own[str(seat)] = tricks.of(start.rules.side_of(seat))
        tell(StrainEvent(strain=strain, by=game.table_by, tricks=own))
    par = game.par(moment.dealer, lambda *key: known[key]) if is_whole(deal) else None
    contracts = list(map(contract_model, par.contracts)) if par else []
    tell(TableEvent(par=ParModel(ns=par.ns, contracts=contracts) if par else None))
