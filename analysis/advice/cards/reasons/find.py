"""All the reasons for a hint, the weightiest first."""

from __future__ import annotations

from dataclasses import replace

from whistsolver.analysis.advice.cards.evidence import Evidence
from whistsolver.analysis.advice.cards.hint import Hint
from whistsolver.analysis.knowledge.view import SeatView

from .habit import habit_reason


def with_reasons(view: SeatView, hint: Hint, evidence: Evidence) -> Hint:
    naturals = (each for each in evidence.naturals if each.card == hint.best)
    habits = (habit_reason(view, natural) for natural in naturals)
    return replace(hint, reasons=tuple(filter(None, habits)))
