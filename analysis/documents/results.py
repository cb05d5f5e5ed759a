"""The document of whichever result a notebook has."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from whistsolver.analysis.advice.bids.batak import CallAdvice
from whistsolver.analysis.advice.bids.swedish import BidAdvice
from whistsolver.analysis.advice.cards.hint import Hint
from whistsolver.analysis.arena.result import MatchResult
from whistsolver.analysis.puzzles.attempt import PuzzleAttempt
from whistsolver.analysis.puzzles.mistakes import Mistake
from whistsolver.analysis.puzzles.puzzle import Puzzle
from whistsolver.analysis.review.report import Report
from whistsolver.analysis.simulation.by_text import Simulation
from whistsolver.analysis.solving.deal_table import DealTable
from whistsolver.analysis.solving.solution import Solution
from whistsolver.analysis.suit.best_play import SuitPlay
from whistsolver.analysis.why.explain import Why
from whistsolver.language import phrase

from .advice import bid_json, hint_json
from .document import Document
from .review import report_json
from .runs import MatchJson
from .sharing.puzzle import AttemptJson, OwnPuzzleJson, PuzzleJson
from .sharing.suit import SuitJson
from .simulation import study_json
from .solution import SolutionJson
from .table import table_json
from .why import WhyJson

_DOCUMENTS: dict[type, Callable[[Any], Document]] = {
    Solution: SolutionJson,
    DealTable: table_json,
    Report: report_json,
    Why: WhyJson,
    SuitPlay: SuitJson,
    Hint: hint_json,
    BidAdvice: bid_json,
    CallAdvice: bid_json,
    MatchResult: MatchJson,
    Simulation: lambda result: study_json(result.study, list(result.results.values())),
    Puzzle: PuzzleJson,
    Mistake: OwnPuzzleJson,
    PuzzleAttempt: AttemptJson,
}

_Solved = Solution | DealTable | Report | Why | SuitPlay
_Advice = Hint | BidAdvice | CallAdvice
_Measured = MatchResult | Simulation


def to_json(
    result: _Solved | _Advice | _Measured | Puzzle | Mistake | PuzzleAttempt,
) -> dict[str, Any]:
    """What the command prints for this result under --json, less `board` and `deal`."""
    for shown, document in _DOCUMENTS.items():
        if isinstance(result, shown):
            return dict(document(result))
    kind = type(result).__name__
    raise TypeError(phrase("to_json takes the result of a call, not a {kind}.", kind=kind))
