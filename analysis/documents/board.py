"""What was read of a board."""

from __future__ import annotations

from whistsolver.analysis.formats import Board
from whistsolver.analysis.formats.result import recorded_score
from whistsolver.analysis.solving.reading_notes import reading_notes
from whistsolver.deal import is_whole
from whistsolver.games.game import board_rules

from .document import Document, Words, at, if_any, itself, spread
from .shared import ScoreJson, SeatCallJson, SmallCardsJson


def _is_ending(board: Board) -> bool:
    return board.deal is not None and not is_whole(board.deal)


class AssumedJson(SmallCardsJson):
    """The keys that a document has only if something was assumed in reading its board."""

    notes: list[Words] = if_any(reading_notes)


class BoardJson(Document):
    board: str = at("number")
    deal: str | None = at(lambda board: None if _is_ending(board) else board.deal)
    ending: str = at("deal", when=_is_ending)
    game: str | None = at("game.name")
    dealer: str | None
    vulnerable: str | None = at(lambda b: b.game and board_rules(b.game).get("vulnerable"))
    auction: list[SeatCallJson] = at("calls")
    contract: str | None = at("contract.name")
    declarer: str | None = at(
        lambda b: b.contract.bidder if b.contract and b.contract.name else None
    )
    mode: str | None = at(lambda b: (b.contract if b.contract and b.contract.is_played else b).mode)
    leader: str | None
    trump: str | None
    played: list[str]
    result: int | None
    score: ScoreJson | None = at(lambda b: b.contract and recorded_score(b, b.contract))
    tags: dict[str, str]
    assumed: AssumedJson = spread(itself)
    error: Words = if_any()
