"""A match's result."""

from __future__ import annotations

from typing import Any

from whistsolver.analysis.arena.result import MatchResult


def match_json(result: MatchResult) -> dict[str, Any]:
    return {
        "settings": result.match.settings,
        "results": {
            name: {"deals": m.deals, "points": m.points, "error": m.error, "interval": m.interval}
            for name, m in result.margins.items()
        },
        "time": {
            role: {"moves": clock.moves, "mean": clock.mean, "longest": clock.longest}
            for role, clock in result.clocks.items()
        },
        "cheating": result.match.cheats,
        "outdated": result.outdated,
    }
