"""The summary of a batch. Its rows are a stored format, which `analysis.batch` also reads."""

from __future__ import annotations

from dataclasses import asdict

from whistsolver.analysis.batch.run import Count


def summary_json(count: Count, seconds: float) -> dict[str, object]:
    return asdict(count) | {"seconds": round(seconds, 3)}
