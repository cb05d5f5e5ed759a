"""What each table scored on a board."""

from __future__ import annotations

from collections.abc import Sequence

from whistsolver.analysis.review.table_results import BoardResults, TableScore
from whistsolver.games.game import board_rules
from whistsolver.language import Reader

from .shared import contract_json, score_json, stopped_json


def results_json(
    boards: Sequence[BoardResults], stop: BaseException | None, reader: Reader
) -> dict[str, object]:
    return {"boards": [_board_json(board, reader) for board in boards], **stopped_json(stop)}


def _board_json(board: BoardResults, reader: Reader) -> dict[str, object]:
    par = board.par
    return {
        "board": board.number,
        "deal": board.deal and str(board.deal),
        "game": board.game.name,
        "dealer": str(board.dealer),
        **board_rules(board.game),
        "par": {"ns": par.ns} if par else None,
        "par_contracts": list(map(contract_json, par.contracts)) if par else [],
        "tables": [_table_json(table, reader) for table in board.tables],
        **stopped_json(board.stop),
    }


def _table_json(table: TableScore, reader: Reader) -> dict[str, object]:
    contract = table.contract
    return {
        "table": table.table,
        **({"row": table.row, "count": table.count} if table.row else {}),
        **(contract_json(contract) if contract else {}),
        "contract": contract and (contract.name or str(contract.mode)),
        "declarer": str(contract.bidder) if contract and contract.bidder else None,
        "tricks": table.declarers(table.tricks),
        "best_tricks": table.declarers(table.best),
        "taken": table.tricks and table.tricks._asdict(),
        "best_taken": table.best and table.best._asdict(),
        "score": score_json(table.score),
        "best_score": score_json(table.best_score),
        **({"error": reader.write(table.error)} if table.error else {}),
    }
