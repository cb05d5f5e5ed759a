"""A benchmark run."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict

from whistsolver import Solver
from whistsolver.analysis.bench.hard import Attempt
from whistsolver.analysis.bench.machine import cpu_name
from whistsolver.analysis.bench.saved import SavedRun
from whistsolver.analysis.bench.timing import Run, Summary, Timing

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


def _attempt_json(each: Attempt) -> dict[str, object]:
    return {
        "deal": str(each.position.deal),
        "mode": each.position.mode.value,
        "leader": str(each.position.leader),
        "tricks": tricks_json(each.bounds),
        "bounds": bounds_json(each.bounds),
        "seconds": each.seconds,
        "nodes": each.nodes,
        "peak_memory_mb": each.peak_mb,
    }
