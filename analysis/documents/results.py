"""The document of whichever result a notebook has."""

from __future__ import annotations

from collections.abc import Mapping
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
from whistsolver.language import ENGLISH, phrase

from .advice import bid_json, hint_json
from .arena import match_json
from .review import report_json
from .sharing.puzzle import attempt_json, mistake_json, puzzle_json
from .sharing.suit import suit_json
from .simulation import study_json
from .solution import solution_json
from .table import table_json
from .why import why_json

_Solved = Solution | DealTable | Report | Why | SuitPlay
_Advice = Hint | BidAdvice | CallAdvice
_Measured = MatchResult | Simulation


def to_json(
    result: _Solved | _Advice | _Measured | Puzzle | Mistake | PuzzleAttempt,
) -> dict[str, Any]:
    """What the command prints for this result under --json, less `board` and `deal`."""
    return dict(_document(result))


def _document(result: object) -> Mapping[str, object]:
    match result:
        case Solution():
            return solution_json(result)
        case DealTable():
            return table_json(result)
        case Report():
            return report_json(result)
        case Why():
            return why_json(result, ENGLISH)
        case SuitPlay():
            return suit_json(result)
        case Hint():
            return hint_json(result.view, result)
        case BidAdvice() | CallAdvice():
            return bid_json(result)
        case MatchResult():
            return match_json(result)
        case Simulation():
            return study_json(result.study, list(result.results.values()))
        case Puzzle():
            return puzzle_json(result, ENGLISH)
        case Mistake():
            return mistake_json(result, ENGLISH)
        case PuzzleAttempt():
            return attempt_json(result, ENGLISH)
    kind = type(result).__name__
    raise TypeError(phrase("to_json takes the result of a call, not a {kind}.", kind=kind))
