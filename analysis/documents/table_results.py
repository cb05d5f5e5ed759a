"""What each table scored on a board."""

from __future__ import annotations

from .document import Document, Words, at, if_any, spread
from .shared import BoardRulesJson, ContractJson, ParJson, ScoreJson, StoppedJson, TricksJson


class TableScoreJson(Document):
    """`tricks` and `best_tricks` are the declarer's. A `row` of a score table has a `count`."""

    table: int | None
    row: int = if_any()
    count: int = at(when="row")
    terms: ContractJson = spread("contract")
    contract: str | None = at(lambda t: t.contract and (t.contract.name or t.contract.mode))
    declarer: str | None = at("contract.bidder")
    tricks: int | None = at(lambda table: table.declarers(table.tricks))
    best_tricks: int | None = at(lambda table: table.declarers(table.best))
    taken: TricksJson | None = at("tricks")
    best_taken: TricksJson | None = at("best")
    score: ScoreJson | None
    best_score: ScoreJson | None
    error: Words = if_any()


class BoardResultsJson(Document):
    board: str = at("number")
    deal: str | None
    game: str = at("game.name")
    dealer: str
    rules: BoardRulesJson = spread("game")
    par: ParJson | None
    par_contracts: list[ContractJson] = at(lambda board: board.par.contracts if board.par else ())
    tables: list[TableScoreJson]
    stop: StoppedJson = spread()


class ResultsJson(Document):
    boards: list[BoardResultsJson]
    stop: StoppedJson = spread()
