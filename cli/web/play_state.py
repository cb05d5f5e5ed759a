"""What South may know of a game against the computer. Nothing else goes to the client."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel

from whistsolver import Seat
from whistsolver.analysis.sitting import HUMAN, Level, Phase, Round, Sitting
from whistsolver.games.sheet import Entry

from .models import (
    ContractModel,
    MomentModel,
    Pair,
    TableModel,
    TrickModel,
    contract_model,
    name_of,
    names,
    table_fields,
)


class SheetLine(BaseModel):
    """A finished hand. `moment` has its whole deal and play."""

    dealer: str
    contract: ContractModel
    tricks: Pair
    score: Pair
    total: Pair
    game_winner: str | None
    remarks: list[str]
    moment: MomentModel


class State(TableModel):
    """`move` grows with every change, and `number` counts the hands from 1."""

    id: str
    game: str
    rules: str
    level: Level
    game_to: int
    games_to_win: int
    move: int
    number: int
    dealer: str
    phase: Phase
    hand: list[str]
    legal: list[str]
    counts: dict[str, int]
    contract: ContractModel | None
    standing: Pair
    games: Pair
    winner: str | None
    sheet: list[SheetLine]


def state_of(game_id: str, sitting: Sitting) -> State:
    game, hand, sheet = sitting.game, sitting.round, sitting.sheet
    return State(
        **_table(hand),
        id=game_id,
        game=game.name,
        rules=game.rules_text,
        level=sitting.level,
        game_to=game.game_to,
        games_to_win=game.games_to_win,
        move=sitting.moves,
        number=len(sitting.rounds),
        dealer=str(hand.dealer),
        phase=sitting.phase,
        hand=names(hand.held(HUMAN)),
        legal=names(sitting.legal_cards),
        counts={str(seat): len(hand.held(seat)) for seat in Seat},
        contract=contract_model(hand.contract) if hand.contract else None,
        standing=Pair.of(sitting.standing),
        games=Pair.of(sheet.games_won),
        winner=name_of(sheet.winner),
        sheet=list(map(_sheet_line, sitting.finished, sheet.entries)),
    )


def _table(hand: Round) -> dict[str, Any]:
    if hand.position:
        return table_fields([*hand.position.finished_tricks, hand.position.trick])
    no_trick = TrickModel(leader=None, plays=[], winner=None)
    return {"tricks": [], "trick": no_trick, "won": Pair(ns=0, ew=0), "to_play": None}


def _sheet_line(hand: Round, entry: Entry) -> SheetLine:
    contract = entry.contract
    return SheetLine(
        dealer=str(hand.dealer),
        contract=contract_model(contract),
        tricks=Pair.of(entry.tricks),
        score=Pair.of(entry.score),
        total=Pair.of(entry.total),
        game_winner=name_of(entry.game_winner),
        remarks=contract.remarks(entry.tricks),
        moment=MomentModel(
            game=contract.game.name,
            rules=contract.game.rules_text,
            dealer=str(hand.dealer),
            bids=contract.bids_text,
            deal=str(hand.deal),
            played=names(hand.played),
        ),
    )
