"""What South may know of a game against the computer. Nothing else goes to the client."""

from __future__ import annotations

from datetime import datetime
from hashlib import sha256

from msgspec import Struct

from whistsolver import Seat
from whistsolver.analysis.documents.shared import (
    Pair,
    Seats,
    TrickJson,
    barred_cards,
    sheet_json,
    sides_json,
)
from whistsolver.analysis.play.computer_game import HUMAN, ComputerGame, Level, Phase, Round
from whistsolver.games.sheet import Entry
from whistsolver.search.habits import Signals

from .shared import (
    CallModel,
    ContractModel,
    MomentModel,
    TableModel,
    call_models,
    contract_model,
    name_of,
    names,
    signals_name,
    table_fields,
)


class RemarkModel(Struct):
    """`text` is in English. Its parts are `kind`, such as "down" or "honours", and the rest."""

    text: str
    kind: str
    number: int | None
    side: str | None


class SheetLine(Struct):
    """A finished hand. `moment` has its whole deal and play."""

    dealer: str
    contract: ContractModel
    tricks: Pair | Seats
    score: Pair | Seats
    total: Pair | Seats
    game_winner: str | None
    remarks: list[RemarkModel]
    moment: MomentModel


class State(TableModel):
    """`move` counts the moves so far, and `number` the hands from 1. After an undo, two states
    may have the same `move`, but not the same `version`.

    `to_bid` is whose turn it is in an open auction, and `legal_calls` what South may then call.
    `earlier_hands` counts those that hints and the computer learn from.
    """

    id: str
    game: str
    rules: str
    level: Level
    signals: Signals
    game_to: int
    games_to_win: int
    move: int
    version: str
    can_undo: bool
    can_redo: bool
    number: int
    dealer: str
    phase: Phase
    hand: list[str]
    legal: list[str]
    barred: dict[str, str]
    to_bid: str | None
    calls: list[CallModel]
    legal_calls: list[str]
    counts: dict[str, int]
    contract: ContractModel | None
    standing: Pair | Seats
    games: Pair | Seats
    winner: str | None
    sheet: list[SheetLine]
    earlier_hands: int


class StaleModel(Struct):
    error: str
    state: State


class ListedGame(Struct):
    """A game that can be taken up again. `saved` is when its last move was made.

    `hand` is what South has left, and `trick` the one in play, from 1, if there is one.
    """

    id: str
    game: str
    level: Level
    number: int
    standing: Pair | Seats
    saved: datetime
    hand: list[str]
    contract: ContractModel | None
    trick: int | None


def listed_game(game_id: str, computer_game: ComputerGame, saved: datetime) -> ListedGame:
    hand = computer_game.round
    return ListedGame(
        id=game_id,
        game=computer_game.game.name,
        level=computer_game.level,
        number=len(computer_game.rounds),
        standing=sheet_json(computer_game.standing),
        saved=saved,
        hand=names(hand.held(HUMAN)),
        contract=contract_model(hand.contract) if hand.contract else None,
        trick=len(hand.played) // 4 + 1 if computer_game.phase is Phase.PLAY else None,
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
    game, hand, sheet = computer_game.game, computer_game.round, computer_game.sheet
    is_open = not game.bids_are_cards
    return State(
        **_table(computer_game),
        id=game_id,
        game=game.name,
        rules=game.rules_text,
        level=computer_game.level,
        signals=computer_game.signals,
        game_to=game.game_to,
        games_to_win=game.games_to_win,
        move=computer_game.moves,
        version=version_of(computer_game),
        can_undo=computer_game.can_undo,
        can_redo=can_redo,
        number=len(computer_game.rounds),
        dealer=str(hand.dealer),
        phase=computer_game.phase,
        hand=names(hand.held(HUMAN)),
        legal=names(computer_game.legal_cards),
        barred=barred_cards(hand.position)
        if hand.position and computer_game.to_act is HUMAN
        else {},
        to_bid=name_of(computer_game.to_act)
        if is_open and computer_game.phase is Phase.BID
        else None,
        calls=call_models(computer_game.calls if is_open else ()),
        legal_calls=list(computer_game.legal_calls),
        counts={str(seat): len(hand.held(seat)) for seat in Seat},
        contract=contract_model(hand.contract) if hand.contract else None,
        standing=sheet_json(computer_game.standing),
        games=sheet_json(sheet.games_won),
        winner=name_of(sheet.winner),
        sheet=[
            _sheet_line(finished, entry, computer_game.signals)
            for finished, entry in zip(computer_game.finished, sheet.entries, strict=True)
        ],
        earlier_hands=len(computer_game.earlier),
    )


def _table(computer_game: ComputerGame) -> TableModel:
    hand, game = computer_game.round, computer_game.game
    if hand.position:
        return table_fields([*hand.position.finished_tricks, hand.position.trick])
    no_trick = TrickJson(leader=None, plays=[], winner=None)
    # Whatever the contract turns out to be, its sides have the same names.
    won = sides_json(game.contracts(hand.dealer)[0].rules.tricks(0, 0))
    taken = Seats(N=0, E=0, S=0, W=0)
    return {"tricks": [], "trick": no_trick, "won": won, "taken": taken, "to_play": None}


def _sheet_line(hand: Round, entry: Entry, signals: Signals) -> SheetLine:
    contract = entry.contract
    assert hand.position is not None
    before = [total - points for total, points in zip(entry.total, entry.score, strict=True)]
    return SheetLine(
        dealer=str(hand.dealer),
        contract=contract_model(contract),
        tricks=sheet_json(entry.tricks),
        score=sheet_json(entry.score),
        total=sheet_json(entry.total),
        game_winner=name_of(entry.game_winner),
        remarks=[
            RemarkModel(
                text=str(remark), kind=remark.kind, number=remark.number, side=name_of(remark.side)
            )
            for remark in contract.remarks(hand.position.tricks_won)
        ],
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
