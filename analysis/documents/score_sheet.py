"""The score sheet of a record."""

from __future__ import annotations

from collections.abc import Sequence

from whistsolver import Tricks
from whistsolver.analysis.review.record_scores import RecordedSheet
from whistsolver.games.game import board_rules
from whistsolver.games.sheet import Entry

from .shared import contract_json


def sheets_json(matches: Sequence[RecordedSheet]) -> dict[str, object]:
    """The last match's standing, and the hands of all."""
    sheet = matches[-1].sheet
    return {
        **sheet.entries[-1].total._asdict(),
        "games": sheet.games_won._asdict(),
        "winner": sheet.winner and str(sheet.winner),
        "hands": [_line_json(*line) for match in matches for line in match.lines],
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
