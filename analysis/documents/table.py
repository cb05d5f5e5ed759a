"""A deal's table, by leader or by declarer."""

from __future__ import annotations

from typing import Annotated

from whistsolver import Seat
from whistsolver.analysis.solving.deal_table import DealTable, outcome_if_known
from whistsolver.games import Contract

from .document import Document, at, itself, spread
from .shared import (
    BoardRulesJson,
    BoundsJson,
    ContractJson,
    ParJson,
    ProvedJson,
    ScoreJson,
    TricksJson,
)

_IfProved = Annotated[int | None, lambda ends: ends[0] if ends[0] == ends[1] else None]


def _own_tricks(table: DealTable) -> dict[str, dict[Seat, tuple[int, int]]]:
    return {each: {seat: table.own_tricks(each, seat) for seat in Seat} for each in table.values}


class OutcomeJson(Document):
    contract: ContractJson = spread()
    tricks: TricksJson | None
    score: ScoreJson | None


class BidChoiceJson(Document):
    seat: str
    best: str
    scores: dict[str, ScoreJson]


class LeaderBoundsJson(Document):
    leaders: dict[str, dict[str, BoundsJson]] = at("values")


class DeclarerBoundsJson(Document):
    declarers: dict[str, dict[str, list[int]]] = at(_own_tricks)


class LeadersJson(Document):
    game: str = at("game.name")
    dealer: str
    leaders: dict[str, dict[str, ProvedJson]] = at("values")
    outcomes: list[OutcomeJson]
    bids: list[BidChoiceJson] = at("choices")
    bounds: LeaderBoundsJson = at(itself, when="stop")


class DeclarersJson(Document):
    """The record's own `contract` also has the `result` that it states."""

    game: str = at("game.name")
    dealer: str
    rules: BoardRulesJson = spread("game")
    declarers: dict[str, dict[str, _IfProved]] = at(_own_tricks)
    par: ParJson | None
    par_contracts: list[OutcomeJson]
    contract: OutcomeJson | None
    bounds: DeclarerBoundsJson = at(itself, when="stop")


def table_json(table: DealTable) -> Document:
    if not table.game.has_declarer:
        return LeadersJson(table)

    def declared(contract: Contract) -> OutcomeJson:
        outcome = outcome_if_known(table, contract)
        tricks = outcome.tricks if outcome and contract.is_played else None
        score = outcome.score if outcome and contract.has_score else None
        return OutcomeJson((contract, tricks, score))

    par, own = table.par, table.contract
    return DeclarersJson(
        table,
        par=par,
        par_contracts=map(declared, par.contracts if par else ()),
        contract=own and declared(own) | {"result": table.result},
    )
