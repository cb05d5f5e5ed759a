"""The route that finds the best play of one suit."""

from __future__ import annotations

from fastapi import APIRouter, Request
from pydantic import BaseModel

from whistsolver.analysis.documents.sharing.suit import suit_json
from whistsolver.analysis.suit.best_play import DEFAULT_SECONDS, SuitPlay, play_suit
from whistsolver.analysis.suit.combination import FULL_HAND
from whistsolver.cli.web.language import reader_of
from whistsolver.cli.web.models.shared import Word
from whistsolver.cli.web.searches import Searches, Slot


class VacantModel(BaseModel):
    W: int = FULL_HAND
    E: int = FULL_HAND


class SuitRequest(BaseModel):
    north: Word
    south: Word
    vacant: VacantModel = VacantModel()
    lang: Word | None = None


class SuitLineModel(BaseModel):
    text: str


class SuitAnswer(BaseModel):
    """`chances` and `lines` are for at least so many tricks."""

    north: str
    south: str
    missing: str
    small_cards: list[str]
    vacant: VacantModel
    exact: bool
    chances: dict[str, float]
    lines: dict[str, SuitLineModel]
    notes: list[str]


def router(searches: Searches) -> APIRouter:
    routes = APIRouter(prefix="/api")

    @routes.post("/suit")
    async def suit(asked: SuitRequest, request: Request) -> SuitAnswer:
        """The best chance of each number of tricks in one suit, and the line for it."""

        def work(slot: Slot) -> SuitPlay:
            return play_suit(
                asked.north,
                asked.south,
                vacant=(asked.vacant.W, asked.vacant.E),
                # An estimate needs some time too.
                seconds=min(DEFAULT_SECONDS, searches.timeout / 2),
                memory_mb=slot.memory_mb,
                lang=asked.lang,
                on_check=slot.check,
            )

        play = await searches.run(request, work)
        return SuitAnswer.model_validate(suit_json(play, reader_of(request)))

    return routes
