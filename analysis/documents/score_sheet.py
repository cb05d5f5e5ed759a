"""The score sheet of a record."""

from __future__ import annotations

from whistsolver import Tricks
from whistsolver.games import ScoreSheet
from whistsolver.games.game import board_rules
from whistsolver.games.sheet import Entry

from .shared import contract_json


def _summary_json(sheet: ScoreSheet) -> dict[str, object]:
    return {
        **sheet.entries[-1].total._asdict(),
        "games": sheet.games_won._asdict(),
        "winner": sheet.winner and str(sheet.winner),
    }


def _line_json(board: str, entry: Entry) -> dict[str, object]:
    contract = entry.contract
    return {
        "board": board,
        "dealer": str(contract.dealer),
        **board_rules(contract.game),
        **contract_json(contract),
        "tricks": (entry.tricks if contract.is_played else Tricks(0, 0))._asdict(),
        "score": entry.score._asdict(),
        "total": entry.total._asdict(),
        "game_winner": entry.game_winner and str(entry.game_winner),
    }
