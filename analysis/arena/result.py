"""What the deals of a match add up to."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from whistsolver.analysis.intervals import student_interval
from whistsolver.analysis.printing import printed_figures
from whistsolver.position import Mode

from .match import DealResult, Match
from .table import Clock

ALL, MIXED = "all", "mixed"


@dataclass(frozen=True, slots=True)
class Margin:
    """The mean of some deals' points. It takes one deal to have `points`, and two an `error`."""

    deals: int
    points: float | None
    error: float | None

    @classmethod
    def of(cls, points: Sequence[float]) -> Margin:
        count = len(points)
        error = stdev(points) / sqrt(count) if count > 1 else None
        return cls(count, fmean(points) if count else None, error)

    @property
    def interval(self) -> tuple[float, float] | None:
        """Student's 95% interval."""
        if self.points is None or self.error is None:
            return None
        return student_interval(self.points, self.error, self.deals)

    def __str__(self) -> str:
        mean = "-" if self.points is None else f"{self.points:+.2f}"
        return mean + (" ({:+.2f} to {:+.2f})".format(*self.interval) if self.interval else "")


@dataclass(frozen=True, slots=True)
class MatchResult:
    """A's points a deal in each mode, and the clock of each of `match.entrants`.

    A bidding match has `ALL` its deals first. With two modes, last come those `MIXED`, with a
    table in each. `outdated` deals came from the file, where other built-in players played them.
    """

    match: Match
    margins: dict[str, Margin]
    clocks: dict[str, Clock]
    outdated: int = 0

    def __repr__(self) -> str:
        headline = f"MatchResult: {self.match.a} against {self.match.b}"
        return printed_figures(headline, "mode", self.margins, "deals points error")

    @classmethod
    def of(cls, match: Match, results: Iterable[DealResult]) -> MatchResult:
        names = match.series
        if match.bidding:
            names = [ALL, *map(str, Mode), MIXED] if len(match.modes) > 1 else [ALL]
        points: dict[str, list[float]] = {name: [] for name in names}
        clocks = {role: Clock() for role in match.entrants}
        outdated = 0
        for result in results:
            outdated += match.is_outdated(result)
            one, other = (table.mode for table in result.tables)
            if (name := one if one == other else MIXED) in points:
                points[name].append(result.points)
            if match.bidding:
                points[ALL].append(result.points)
            for role, clock in result.clocks.items():
                clocks[role].add(clock)
        return cls(match, {name: Margin.of(own) for name, own in points.items()}, clocks, outdated)
