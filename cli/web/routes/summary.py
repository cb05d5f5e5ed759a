"""The routes that sum up many hands, and that deal one of them again.

Each hand is a request of its own, so that a season neither holds a slot for long nor loses what
has been judged when it is stopped.
"""

from __future__ import annotations

from collections import OrderedDict
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from whistsolver import Seat, WhistError
from whistsolver.analysis.documents.review import summary_json
from whistsolver.analysis.play.computer_game import Level
from whistsolver.analysis.play.replay import is_replay, played_again
from whistsolver.analysis.review.report import review_start
from whistsolver.analysis.review.summary import JudgedHand, by_game, judged_hand
from whistsolver.cli.web.language import reader_of
from whistsolver.cli.web.models.play_state import state_of
from whistsolver.cli.web.models.requests import read_signals, read_start
from whistsolver.cli.web.models.shared import MomentModel, Word
from whistsolver.cli.web.play_store import ID_PATTERN, Store, StoreError
from whistsolver.cli.web.searches import Searches, Slot
from whistsolver.language import phrase

from .review import SummaryModel

# Their keys must fit in one request.
MOST_HANDS = 3000
_MOST_GAMES = 1000


class SavedHand(BaseModel):
    """`saved` is when its game was last played."""

    moment: MomentModel
    saved: str


class SavedHands(BaseModel):
    hands: list[SavedHand]


class HandRequest(MomentModel):
    seats: Annotated[list[Word], Field(min_length=1, max_length=4)]


class HandKey(BaseModel):
    key: str


class SummaryRequest(BaseModel):
    keys: Annotated[list[Word], Field(max_length=MOST_HANDS)]


class SummaryAnswer(BaseModel):
    """One for each game. A hand's key is its `board`."""

    summaries: list[SummaryModel]


class AgainRequest(MomentModel):
    """With `bids_again`, that seat starts from the bidding. `id` is as for a new game."""

    id: Annotated[str, Field(pattern=ID_PATTERN)] | None = None
    level: Word = "medium"
    bids_again: Word | None = None


class AgainAnswer(BaseModel):
    id: str


def router(searches: Searches, folder: Path) -> APIRouter:
    routes, store = APIRouter(prefix="/api"), Store(folder)
    # Only the event loop's thread touches it.
    judged: OrderedDict[str, JudgedHand | None] = OrderedDict()

    @routes.get("/summary/saved")
    def saved_hands() -> SavedHands:
        """The finished hands of the saved games, the oldest first. One played again is left out."""
        hands = [
            SavedHand(moment=line.moment, saved=when.isoformat())
            for game_id, game, when in reversed([*store.saved(_MOST_GAMES)])
            for line in state_of(game_id, game).sheet[is_replay(game) :]
        ]
        return SavedHands(hands=hands)

    @routes.post("/summary/hand")
    async def judge_hand(asked: HandRequest, request: Request) -> HandKey:
        """Judge the `seats` in one hand, and keep that under a key for as long as there is room."""
        key = sha256(asked.model_dump_json().encode()).hexdigest()[:16]

        def work(slot: Slot) -> JudgedHand | None:
            start, seats = read_start(asked), set(map(Seat.parse, asked.seats))
            report = review_start(
                slot.solver,
                start,
                None,
                slot.deadline,
                slot.memory_mb,
                lambda: None,
                signals=read_signals(asked.signals),
                why_mb=slot.memory_mb,
                seats=seats,
                exact_bids=False,
            )
            if report.stop:
                raise report.stop
            return judged_hand(report, seats, key)

        if key not in judged:
            judged[key] = await searches.run(request, work)
        judged.move_to_end(key)
        if len(judged) > 2 * MOST_HANDS:
            judged.popitem(last=False)
        return HandKey(key=key)

    @routes.post("/summary")
    async def summary(asked: SummaryRequest, request: Request) -> SummaryAnswer:
        """The summary of hands that have been judged, in the order given."""
        if not judged.keys() >= set(asked.keys):
            raise WhistError(phrase("The server no longer has these hands. Reload the page."))
        summaries = by_game(filter(None, map(judged.get, asked.keys)))
        documents = [summary_json(each, reader_of(request)) for each in summaries]
        return SummaryAnswer.model_validate({"summaries": documents})

    @routes.post("/review/again")
    async def play_again(asked: AgainRequest) -> AgainAnswer:
        """Start a game against the computer at this moment, with whoever is to play as South."""

        def begin() -> str:
            start, level = read_start(asked), Level.parse(asked.level)
            bidder = Seat.parse(asked.bids_again) if asked.bids_again else None
            signals = read_signals(asked.signals)
            game = played_again(start.position, start.contract, level, signals, bidder)
            try:
                return store.add(game, asked.id)
            except StoreError as error:
                raise WhistError(error) from None

        return AgainAnswer(id=await run_in_threadpool(begin))

    return routes
