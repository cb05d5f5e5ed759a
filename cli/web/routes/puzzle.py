"""The routes that find puzzles and play them out. The server keeps nothing of either."""

from __future__ import annotations

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from whistsolver.analysis.documents.sharing.puzzle import attempt_json, mistake_json, puzzle_json
from whistsolver.analysis.puzzles.attempt import attempt_puzzle
from whistsolver.analysis.puzzles.mining import find_puzzles, modes_for, puzzle_of_the_day
from whistsolver.analysis.puzzles.mistakes import find_mistakes
from whistsolver.analysis.puzzles.puzzle import Puzzle, puzzle_at
from whistsolver.analysis.why.finding import Theme
from whistsolver.cli.web.language import reader_of
from whistsolver.cli.web.models.requests import read_start
from whistsolver.cli.web.models.shared import MomentModel, Played, Text, Word
from whistsolver.cli.web.models.why import WhyModel
from whistsolver.cli.web.searches import Searches, Slot


class PuzzleRequest(BaseModel):
    """With a `day` it is that day's puzzle, whatever else is asked."""

    mode: Word | None = None
    level: int | None = None
    theme: Word | None = None
    seed: Annotated[int, Field(ge=0)] | None = None
    day: date | None = None


class PuzzleModel(BaseModel):
    """`position` is the whole puzzle as one text, which is what a link holds."""

    deal: str
    leader: str
    mode: str
    trump: str | None
    played: list[str]
    solution: list[str]
    level: int
    themes: list[str]
    to_play: str
    target: int
    aim: str
    task: str
    position: str


class AttemptRequest(BaseModel):
    """`cards` are the player's alone."""

    position: Text
    cards: Played = []


class AttemptAnswer(BaseModel):
    """`played` has everyone's cards. After a wrong one, it goes on with the `refutation`."""

    puzzle: PuzzleModel
    played: list[str]
    solved: bool
    right: str | None
    verdict: str
    reasons: list[str]
    refutation: WhyModel | None


class MistakesRequest(MomentModel):
    seat: Word | None = None


class MistakeModel(BaseModel):
    trick: int
    seat: str
    card: str


class OwnPuzzleModel(PuzzleModel):
    mistake: MistakeModel


class MistakesAnswer(BaseModel):
    puzzles: list[OwnPuzzleModel]


class ThemeModel(BaseModel):
    theme: str
    name: str
    modes: list[str]


class ThemesAnswer(BaseModel):
    themes: list[ThemeModel]


def router(searches: Searches) -> APIRouter:
    routes = APIRouter(prefix="/api/puzzle")

    @routes.post("")
    async def puzzle(asked: PuzzleRequest, request: Request) -> PuzzleModel:
        """A new puzzle, or that of a seed or a day."""

        def work(slot: Slot) -> Puzzle:
            if asked.day:
                return puzzle_of_the_day(asked.day, solver=slot.solver, timeout=slot.deadline)
            return next(
                find_puzzles(
                    **asked.model_dump(exclude={"day"}), solver=slot.solver, timeout=slot.deadline
                )
            )

        found = await searches.run(request, work)
        return PuzzleModel.model_validate(puzzle_json(found, reader_of(request)))

    @routes.post("/attempt")
    async def attempt(asked: AttemptRequest, request: Request) -> AttemptAnswer:
        """Where the player's cards lead, against the most testing defence."""

        def work(slot: Slot) -> dict[str, object]:
            posed = puzzle_at(asked.position, solver=slot.solver, timeout=slot.deadline)
            tried = attempt_puzzle(posed, asked.cards, solver=slot.solver, timeout=slot.deadline)
            return attempt_json(tried, reader_of(request))

        return AttemptAnswer.model_validate(await searches.run(request, work))

    @routes.post("/mistakes")
    async def mistakes(asked: MistakesRequest, request: Request) -> MistakesAnswer:
        """The puzzles among the mistakes of a played hand: everyone's, or one seat's."""
        start = await run_in_threadpool(read_start, asked)

        def work(slot: Slot) -> list[dict[str, object]]:
            end, contract = start.position, start.contract
            found = find_mistakes(
                end, contract, seat=asked.seat, solver=slot.solver, timeout=slot.deadline
            )
            return [mistake_json(mistake, reader_of(request)) for mistake in found]

        return MistakesAnswer.model_validate({"puzzles": await searches.run(request, work)})

    @routes.get("/themes")
    def themes(request: Request) -> ThemesAnswer:
        """Each theme, with its name and the modes that have it."""
        write = reader_of(request).write
        return ThemesAnswer(
            themes=[ThemeModel(theme=str(t), name=write(t), modes=[*modes_for(t)]) for t in Theme]
        )

    return routes
