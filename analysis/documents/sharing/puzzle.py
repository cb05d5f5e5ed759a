"""A puzzle, and an attempt at one."""

from __future__ import annotations

from typing import TypedDict

from whistsolver.analysis.documents.why import WhyJson, why_json
from whistsolver.analysis.puzzles.attempt import PuzzleAttempt
from whistsolver.analysis.puzzles.mistakes import Mistake
from whistsolver.analysis.puzzles.puzzle import Puzzle
from whistsolver.language import Reader


class PuzzleJson(TypedDict):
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


class AttemptJson(TypedDict):
    """`played` has everyone's cards. After a wrong one, it goes on with the `refutation`."""

    puzzle: PuzzleJson
    played: list[str]
    solved: bool
    right: str | None
    verdict: str
    reasons: list[str]
    refutation: WhyJson | None


class MistakeJson(TypedDict):
    trick: int
    seat: str
    card: str


class OwnPuzzleJson(PuzzleJson):
    mistake: MistakeJson


def puzzle_json(puzzle: Puzzle, reader: Reader) -> PuzzleJson:
    position = puzzle.position
    return {
        "deal": str(position.deal),
        "leader": str(position.leader),
        "mode": str(position.mode),
        "trump": position.trump and str(position.trump),
        "played": list(map(str, position.played)),
        "solution": list(map(str, puzzle.solution)),
        "level": puzzle.level,
        "themes": list(map(str, puzzle.themes)),
        "to_play": str(position.to_play),
        "target": puzzle.target,
        "aim": reader.write(puzzle.aim),
        "task": reader.write(puzzle.task),
        "position": str(position),
    }


def mistake_json(mistake: Mistake, reader: Reader) -> OwnPuzzleJson:
    where = MistakeJson(trick=mistake.trick, seat=str(mistake.seat), card=str(mistake.card))
    return {**puzzle_json(mistake.puzzle, reader), "mistake": where}


def attempt_json(attempt: PuzzleAttempt, reader: Reader) -> AttemptJson:
    why, is_solved = attempt.refutation, attempt.is_solved
    return {
        "puzzle": puzzle_json(attempt.puzzle, reader),
        "played": list(map(str, attempt.end.played)),
        "solved": is_solved,
        "right": None if is_solved else str(attempt.right_card()),
        "verdict": reader.write(attempt.verdict),
        "reasons": list(map(reader.write, attempt.reasons)),
        "refutation": why_json(why, reader) if why else None,
    }
