"""The score sheet of a record."""

from __future__ import annotations

from collections.abc import Sequence

from whistsolver import Tricks
from whistsolver.analysis.review.record_scores import RecordedSheet

from .document import Document, at, spread
from .shared import BoardRulesJson, ContractJson, SheetJson


class SheetEntryJson(Document):
    board: str
    dealer: str = at("contract.dealer")
    rules: BoardRulesJson = spread("contract.game")
    contract: ContractJson = spread()
    tricks: SheetJson = at(lambda entry: entry.tricks if entry.contract.is_played else Tricks(0, 0))
    score: SheetJson
    total: SheetJson
    game_winner: str | None


class SheetsJson(Document):
    """The last match's standing, and the hands of all."""

    total: SheetJson = spread(lambda sheet: sheet.entries[-1].total)
    games: SheetJson = at("games_won")
    winner: str | None
    hands: list[SheetEntryJson]


def sheets_json(matches: Sequence[RecordedSheet]) -> SheetsJson:
    hands = (SheetEntryJson(entry, board=board) for each in matches for board, entry in each.lines)
    return SheetsJson(matches[-1].sheet, hands=hands)
