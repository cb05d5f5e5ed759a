"""A match's result, and the summary of a batch. Their rows are stored formats, read elsewhere."""

from __future__ import annotations

from .document import Document, at


class MarginJson(Document):
    deals: int
    points: float | None
    error: float | None
    interval: tuple[float, float] | None


class ClockJson(Document):
    moves: int
    mean: float | None
    longest: float


class MatchJson(Document):
    settings: dict[str, object] = at("match.settings")
    results: dict[str, MarginJson] = at("margins")
    time: dict[str, ClockJson] = at("clocks")
    cheating: bool = at("match.cheats")
    outdated: int


class BatchJson(Document):
    rows: int
    kept: int
    errors: int
    seconds: float
