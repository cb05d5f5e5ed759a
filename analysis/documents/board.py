"""What was read of a board."""

from __future__ import annotations

from whistsolver.analysis.formats import Board
from whistsolver.analysis.formats.result import recorded_score
from whistsolver.analysis.solving.small_cards import reading_notes
from whistsolver.deal import is_whole
from whistsolver.games.game import board_rules
from whistsolver.language import Reader

from .shared import score_json


def board_json(board: Board, reader: Reader) -> dict[str, object]:
    def text(value: object) -> str | None:
        return None if value is None else str(value)

    contract = board.contract
    is_ending = board.deal is not None and not is_whole(board.deal)
    return {
        "board": board.number,
        "deal": None if is_ending else text(board.deal),
        **({"ending": str(board.deal)} if is_ending else {}),
        "game": board.game and board.game.name,
        "dealer": text(board.dealer),
        "vulnerable": board_rules(board.game).get("vulnerable") if board.game else None,
        "auction": [{"seat": str(seat), "call": call} for seat, call in board.calls],
        "contract": contract and contract.name,
        "declarer": text(contract.bidder) if contract and contract.name else None,
        "mode": text(contract.mode if contract and contract.is_played else board.mode),
        "leader": text(board.leader),
        "trump": text(board.trump),
        "played": list(map(str, board.played)),
        "result": board.result,
        "score": score_json(recorded_score(board, contract) if contract else None),
        "tags": dict(board.tags),
        **assumed_json(board, reader),
        **({"error": reader.write(board.error)} if board.error else {}),
    }


def assumed_json(board: Board, reader: Reader) -> dict[str, object]:
    """The keys that a document has only if something was assumed in reading its board."""
    keys = {
        "small_cards": list(map(str, board.small_cards)),
        "notes": list(map(reader.write, reading_notes(board))),
    }
    return {key: values for key, values in keys.items() if values}
