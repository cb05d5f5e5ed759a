"""A puzzle, and an attempt at one."""

from __future__ import annotations

from whistsolver.analysis.documents.document import Document, Words, at, itself, spread
from whistsolver.analysis.documents.why import WhyJson


class PuzzleJson(Document):
    """`position` is the whole puzzle as one text, which is what a link holds."""

    deal: str = at("position.deal")
    leader: str = at("position.leader")
    mode: str = at("position.mode")
    trump: str | None = at("position.trump")
    played: list[str] = at("position.played")
    solution: list[str]
    level: int
    themes: list[str]
    to_play: str = at("position.to_play")
    target: int
    aim: Words
    task: Words
    position: str


class AttemptJson(Document):
    """`played` has everyone's cards. After a wrong one, it goes on with the `refutation`."""

    puzzle: PuzzleJson
    played: list[str] = at("end.played")
    solved: bool = at("is_solved")
    right: str | None = at(lambda attempt: None if attempt.is_solved else attempt.right_card())
    verdict: Words
    reasons: list[Words]
    refutation: WhyJson | None


class MistakeJson(Document):
    trick: int
    seat: str
    card: str


class OwnPuzzleJson(Document):
    puzzle: PuzzleJson = spread()
    mistake: MistakeJson = at(itself)
