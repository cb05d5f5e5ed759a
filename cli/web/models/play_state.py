"""What South may know of a game against the computer. Nothing else goes to the client."""

from __future__ import annotations

from datetime import datetime
from hashlib import sha256
from typing import Annotated

from whistsolver import BySeat, Seat
from whistsolver.analysis.documents.document import Document, at, spread
from whistsolver.analysis.documents.shared import Pair, SeatCallJson, SheetJson, barred_cards
from whistsolver.analysis.play.computer_game import HUMAN, ComputerGame, Level, Phase, Round
from whistsolver.games.sheet import Entry
from whistsolver.search.habits import Signals

from .shared import (
    ContractModel,
    MomentModel,
    RemarkModel,
    TableModel,
    names,
    signals_name,
    table_model,
)


class SheetLine(Document):
    """A finished hand. `moment` has its whole deal and play."""

    dealer: str
    contract: ContractModel
    tricks: SheetJson
    score: SheetJson
    total: SheetJson
    game_winner: str | None
    remarks: list[RemarkModel]
    moment: MomentModel


class GameSoFar(Document):
    """`number` counts the hands from 1, and `hand` is what South has left."""

    id: str
    game: str = at("game.name")
    level: Level
    number: Annotated[int, len] = at("rounds")
    standing: SheetJson
    hand: list[str] = at(lambda game: game.round.held(HUMAN))
    contract: ContractModel | None = at("round.contract")


class State(GameSoFar):
    """`move` counts the moves so far. After an undo, two states may have the same `move`, but not
    the same `version`.

    `to_bid` is whose turn it is in an open auction, and `legal_calls` what South may then call.
    `earlier_hands` counts those that hints and the computer learn from.
    """

    table: TableModel = spread()
    rules: str = at("game.rules_text")
    signals: Signals
    game_to: int = at("game.game_to")
    games_to_win: int = at("game.games_to_win")
    move: int = at("moves")
    version: str
    can_undo: bool
    can_redo: bool
    dealer: str = at("round.dealer")
    phase: Phase
    legal: list[str] = at("legal_cards")
    barred: dict[str, str]
    to_bid: str | None
    calls: list[SeatCallJson] = at(lambda game: () if game.game.bids_are_cards else game.calls)
    legal_calls: list[str]
    counts: dict[str, int] = at(lambda game: {seat: len(game.round.held(seat)) for seat in Seat})
    games: SheetJson = at("sheet.games_won")
    winner: str | None = at("sheet.winner")
    sheet: list[SheetLine]
    earlier_hands: Annotated[int, len] = at("earlier")


class StaleModel(Document):
    error: str
    state: State


class ListedGame(GameSoFar):
    """A game that can be taken up again. `saved` is when its last move was made.

    `trick` is the one in play, from 1, if there is one.
    """

    saved: datetime
    trick: int | None = at(
        lambda g: len(g.round.played) // 4 + 1 if g.phase is Phase.PLAY else None
    )


def version_of(computer_game: ComputerGame) -> str:
    """A digest of what everyone at the table has seen, so that it gives nothing away."""
    seen = [
        (hand.contract.bids_text if hand.contract else hand.bids, names(hand.played))
        for hand in computer_game.rounds
    ]
    forgotten = str(computer_game.forgotten) if any(computer_game.forgotten) else ""
    return sha256(f"{seen!r}{forgotten}".encode()).hexdigest()[:16]


def state_of(game_id: str, computer_game: ComputerGame, can_redo: bool = False) -> State:
    position, to_act = computer_game.round.position, computer_game.to_act
    is_calling = computer_game.phase is Phase.BID and not computer_game.game.bids_are_cards
    lines = zip(computer_game.finished, computer_game.sheet.entries, strict=True)
    return State(
        computer_game,
        id=game_id,
        table=_table(computer_game),
        version=version_of(computer_game),
        can_redo=can_redo,
        barred=barred_cards(position) if position and to_act is HUMAN else {},
        to_bid=to_act if is_calling else None,
        sheet=[_sheet_line(*line, computer_game.signals) for line in lines],
    )


def _table(computer_game: ComputerGame) -> TableModel:
    hand, game = computer_game.round, computer_game.game
    if hand.position:
        return table_model([*hand.position.finished_tricks, hand.position.trick])
    # Whatever the contract turns out to be, its sides have the same names.
    won = game.contracts(hand.dealer)[0].rules.tricks(0, 0)
    return TableModel(([], (None, [], None), won, BySeat(0, 0, 0, 0), None))


def _sheet_line(hand: Round, entry: Entry, signals: Signals) -> SheetLine:
    contract = entry.contract
    assert hand.position is not None
    before = [total - points for total, points in zip(entry.total, entry.score, strict=True)]
    return SheetLine(
        entry,
        dealer=hand.dealer,
        remarks=contract.remarks(hand.position.tricks_won),
        moment=MomentModel(
            game=contract.game.name,
            rules=contract.game.rules_text,
            dealer=str(hand.dealer),
            bids=contract.bids_text,
            deal=str(hand.deal),
            played=names(hand.played),
            signals=signals_name(signals),
            standing=Pair(ns=before[0], ew=before[1]) if contract.counts_honours else None,
        ),
    )
