"""A benchmark run."""

from __future__ import annotations

from whistsolver import Solver
from whistsolver.analysis.bench.machine import cpu_name
from whistsolver.analysis.bench.saved import SavedRun
from whistsolver.analysis.bench.timing import Run, Summary
from whistsolver.analysis.bench.trial import Race, TimeTrial
from whistsolver.language import Reader

from .document import Document, Words, always, at, if_any, itself, spread
from .shared import BoundsJson, ProvedJson, TricksJson


class TimesJson(Document):
    deals: int
    mean_seconds: float
    median_seconds: float
    p99_seconds: float
    worst_seconds: float


class SeriesJson(TimesJson):
    nodes: int | None
    nodes_per_second: int | None
    peak_memory_mb: int | None
    dds_ratio: float | None


def _series(run: Run) -> dict[str, SeriesJson]:
    timed = run.engine | {"dds": run.dds, "dds_trumps": run.dds_trumps}
    return {
        name: SeriesJson(
            Summary.of(timings),
            peak_memory_mb=run.peak_mb.get(name),
            dds_ratio=run.dds_ratio(name) if name in run.engine else None,
        )
        for name, timings in timed.items()
        if timings or name in run.engine
    }


class ComparisonJson(Document):
    signature_changed: bool
    ratios: dict[str, dict[str, float | None]]


class MachineJson(Document):
    cpu: str = at(lambda _: cpu_name())
    build: str = always(Solver.build)


class RunJson(MachineJson):
    signature: int | None
    runs: dict[str, SeriesJson] = at(_series)
    comparison: ComparisonJson = if_any()


class PositionJson(Document):
    deal: str
    mode: str
    trump: str | None
    leader: str
    declarer: str = if_any(lambda position: getattr(position.rules, "declarer", None))


class CaseJson(Document):
    board: str
    position: PositionJson = spread()


class CostJson(Document):
    tricks: ProvedJson = at("bounds")
    bounds: BoundsJson
    seconds: float
    nodes: int


class TimedCaseJson(Document):
    case: CaseJson = spread()
    ours: CostJson = spread()


class HardDealJson(Document):
    position: PositionJson = spread()
    cost: CostJson = spread(itself)
    peak_memory_mb: int | None = at("peak_mb")


class HardJson(MachineJson):
    hard: list[HardDealJson]


class DifferenceJson(Document):
    case: CaseJson = spread()
    tricks: ProvedJson = at("ours")
    bounds: BoundsJson = at("ours")
    theirs: TricksJson


class FileDifferenceJson(DifferenceJson):
    tag: str | None
    filler: bool = at("is_filler")


class SkippedJson(Document):
    board: str
    error: Words = at("message")


class FileTrialJson(Document):
    fingerprint: str
    skipped: list[SkippedJson]
    checked: int
    differences: list[FileDifferenceJson]


class HeatJson(Document):
    ours: TimesJson
    theirs: TimesJson
    ratio: float | None


def _heats(race: Race) -> dict[str, tuple[Summary, Summary, float | None]]:
    return {
        series: (Summary.of(race.ours[series]), Summary.of(theirs), race.ratio(series))
        for series, theirs in race.theirs.items()
    }


class RaceJson(Document):
    command: str = at("rival.command")
    runs: dict[str, HeatJson] = at(_heats)
    checked: int = at("compared")
    differences: list[DifferenceJson]
    timed_out: list[CaseJson]
    not_asked: int


class TrialJson(Document):
    run: RunJson = spread()
    timeout: float | None
    slowest: list[TimedCaseJson]
    timed_out: list[TimedCaseJson]
    of_file: FileTrialJson = spread()
    against: RaceJson = if_any("race")


def run_json(run: Run, saved: SavedRun | None = None) -> RunJson:
    return RunJson(run, comparison=saved and saved.compare(run))


def trial_json(
    trial: TimeTrial, is_file: bool, reader: Reader, saved: SavedRun | None = None
) -> TrialJson:
    return TrialJson(trial, reader, run=run_json(trial.run, saved), of_file=is_file and trial)
