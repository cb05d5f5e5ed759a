"""The document of whichever result a notebook has."""

from __future__ import annotations

from typing import Any

from whistsolver.analysis.review.report import Report
from whistsolver.analysis.solving.deal_table import DealTable
from whistsolver.analysis.solving.solution import Solution

from .review import report_json
from .solution import solution_json
from .table import table_json


def to_json(result: Solution | DealTable | Report) -> dict[str, Any]:
    """What the command prints for one board under --json, less `board` and `deal`."""
    if isinstance(result, Solution):
        return solution_json(result)
    return table_json(result) if isinstance(result, DealTable) else report_json(result)
