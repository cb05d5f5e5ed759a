"""The routes that find puzzles and play them out. The server keeps nothing of either."""

from __future__ import annotations

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from whistsolver.analysis.documents.document import (
    Document,
    Words,
    always,
    at,
    itself,
)
from whistsolver.analysis.documents.sharing.puzzle import AttemptJson, OwnPuzzleJson, PuzzleJson
from whistsolver.analysis.puzzles.attempt import attempt_puzzle
from whistsolver.analysis.puzzles.mining import find_puzzles, modes_for, puzzle_of_the_day
from whistsolver.analysis.puzzles.mistakes import find_mistakes
from whistsolver.analysis.puzzles.puzzle import Puzzle, puzzle_at
from whistsolver.analysis.why.finding import Theme
from whistsolver.cli.web.asking import Asker, Searched, Slot
from whistsolver.cli.web.models.requests import read_start
from whistsolver.cli.web.models.shared import MomentModel, Played, Text, Word


class PuzzleRequest(Struct):
    """With a `day` it is that day's puzzle, whatever else is asked."""

    mode: Word | None = None
    level: int | None = None
    theme: Word | None = None
    seed: Annotated[int, Meta(ge=0)] | None = None
    day: date | None = None


class AttemptRequest(Struct):
    """`cards` are the player's alone."""

    position: Text
    cards: Played = []


class MistakesRequest(MomentModel, kw_only=True):
    seat: Word | None = None


class MistakesAnswer(Document):
    puzzles: list[OwnPuzzleJson]


class ThemeModel(Document):
    theme: str = at(itself)
    name: Words = at(itself)
    modes: list[str] = at(modes_for)


class ThemesAnswer(Document):
    themes: list[ThemeModel] = always(Theme)


def puzzle(asked: PuzzleRequest, asker: Asker) -> Searched[PuzzleJson]:
    """A new puzzle, or that of a seed or a day."""

    def find(slot: Slot) -> Puzzle:
        if asked.day:
            return puzzle_of_the_day(asked.day, solver=slot.solver, timeout=slot.deadline)
        wanted = {name: value for name, value in asdict(asked).items() if name != "day"}
        return next(find_puzzles(**wanted, solver=slot.solver, timeout=slot.deadline))

    return Searched(lambda slot: PuzzleJson(find(slot), asker.reader))


def attempt(asked: AttemptRequest, asker: Asker) -> Searched[AttemptJson]:
    """Where the player's cards lead, against the most testing defence."""

    def work(slot: Slot) -> AttemptJson:
        posed = puzzle_at(asked.position, solver=slot.solver, timeout=slot.deadline)
        tried = attempt_puzzle(posed, asked.cards, solver=slot.solver, timeout=slot.deadline)
        return AttemptJson(tried, asker.reader)

    return Searched(work)


def mistakes(asked: MistakesRequest, asker: Asker) -> Searched[MistakesAnswer]:
    """The puzzles among the mistakes of a played hand: everyone's, or one seat's."""
    start = read_start(asked)

    def work(slot: Slot) -> MistakesAnswer:
        end, contract = start.position, start.contract
        found = find_mistakes(
            end, contract, seat=asked.seat, solver=slot.solver, timeout=slot.deadline
        )
        return MistakesAnswer((found,), asker.reader)

    return Searched(work)


def themes(asker: Asker) -> ThemesAnswer:
    """Each theme, with its name and the modes that have it."""
    return ThemesAnswer(None, asker.reader)
