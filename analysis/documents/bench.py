"""A benchmark run."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict

from whistsolver import Bounds, Position, SoloRules, Solver
from whistsolver.analysis.bench.cases import Case
from whistsolver.analysis.bench.machine import cpu_name
from whistsolver.analysis.bench.saved import SavedRun
from whistsolver.analysis.bench.timing import Attempt, Run, Summary, Timing
from whistsolver.analysis.bench.trial import Difference, Race, TimedCase, TimeTrial
from whistsolver.language import Reader

from .shared import bounds_json, tricks_json


def _machine_json() -> dict[str, object]:
    return {"cpu": cpu_name(), "build": Solver.build}


def run_json(run: Run, saved: SavedRun | None = None) -> dict[str, object]:
    def figures(timings: list[Timing], peak: int | None, ratio: float | None) -> dict[str, object]:
        return asdict(Summary.of(timings)) | {"peak_memory_mb": peak, "dds_ratio": ratio}

    runs = {
        mode: figures(timings, run.peak_mb.get(mode), run.dds_ratio(mode))
        for mode, timings in run.engine.items()
    }
    if run.dds:
        runs["dds"] = figures(run.dds, None, None)
    if run.dds_trumps:
        runs["dds_trumps"] = figures(run.dds_trumps, None, None)
    compared = {"comparison": asdict(saved.compare(run))} if saved else {}
    return _machine_json() | {"signature": run.signature, "runs": runs} | compared


def attempts_json(attempts: Iterable[Attempt]) -> dict[str, object]:
    return _machine_json() | {"hard": [_attempt_json(each) for each in attempts]}


def trial_json(
    trial: TimeTrial, is_file: bool, reader: Reader, saved: SavedRun | None = None
) -> dict[str, object]:
    document = run_json(trial.run, saved) | {
        "timeout": trial.timeout,
        "slowest": list(map(_timed_json, trial.slowest)),
        "timed_out": list(map(_timed_json, trial.timed_out)),
    }
    if is_file:
        document |= {
            "fingerprint": trial.fingerprint,
            "skipped": [
                {"board": each.board, "error": reader.write(each.message)} for each in trial.skipped
            ],
            "checked": trial.checked,
            "differences": [
                _difference_json(each) | {"tag": each.tag, "filler": each.is_filler}
                for each in trial.differences
            ],
        }
    return document | ({"against": _race_json(trial.race)} if trial.race else {})


def _race_json(race: Race) -> dict[str, object]:
    def times(timings: list[Timing]) -> dict[str, object]:
        return {
            key: value for key, value in asdict(Summary.of(timings)).items() if "nodes" not in key
        }

    return {
        "command": race.rival.command,
        "runs": {
            series: {
                "ours": times(race.ours[series]),
                "theirs": times(theirs),
                "ratio": race.ratio(series),
            }
            for series, theirs in race.theirs.items()
        },
        "checked": race.compared,
        "differences": list(map(_difference_json, race.differences)),
        "timed_out": list(map(_case_json, race.timed_out)),
        "not_asked": race.not_asked,
    }


def _position_json(position: Position) -> dict[str, object]:
    rules = position.rules
    return {
        "deal": str(position.deal),
        "mode": position.mode.value,
        "trump": position.trump and str(position.trump),
        "leader": str(position.leader),
    } | ({"declarer": str(rules.declarer)} if isinstance(rules, SoloRules) else {})


def _case_json(case: Case) -> dict[str, object]:
    return {"board": case.board} | _position_json(case.position)


def _difference_json(each: Difference) -> dict[str, object]:
    return _case_json(each.case) | _value_json(each.ours) | {"theirs": each.theirs._asdict()}


def _timed_json(each: TimedCase) -> dict[str, object]:
    return _case_json(each.case) | _cost_json(each.ours)


def _attempt_json(each: Attempt) -> dict[str, object]:
    return _position_json(each.position) | _cost_json(each) | {"peak_memory_mb": each.peak_mb}


def _cost_json(each: Attempt) -> dict[str, object]:
    return _value_json(each.bounds) | {"seconds": each.seconds, "nodes": each.nodes}


def _value_json(bounds: Bounds) -> dict[str, object]:
    return {"tricks": tricks_json(bounds), "bounds": bounds_json(bounds)}
