"""Timing solvers on a fixed, seeded set of deals, in CPU time on one thread."""

from __future__ import annotations

import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from time import process_time

from ..deal import Deal
from ..position import Mode, Position
from ..seats import Seat, Tricks
from ..solver import Solver

# A nollspel takes some 30 times as long as a spel, so the set holds fewer of them.
DEFAULT_DEALS = {Mode.SPEL: 100, Mode.NOLLSPEL: 6}

# Solved before the clock starts, so that no deal pays for loading code. Seed 0 is not in the set.
_WARM_UP = Position(Deal.random(0, cards=6), Seat.EAST)


@dataclass(frozen=True, slots=True)
class Timing:
    """One solved position. `nodes` is None for DDS, which counts them in another way."""

    position: Position
    tricks: Tricks
    seconds: float
    nodes: int | None


@dataclass(frozen=True, slots=True)
class Summary:
    """The figures for one solver in one mode. `nodes` is the total."""

    deals: int
    mean_seconds: float
    median_seconds: float
    worst_seconds: float
    nodes: int | None
    nodes_per_second: int | None

    @classmethod
    def of(cls, timings: Sequence[Timing]) -> Summary:
        times = [timing.seconds for timing in timings]
        counts = [timing.nodes for timing in timings if timing.nodes is not None]
        return cls(
            deals=len(times),
            mean_seconds=statistics.fmean(times),
            median_seconds=statistics.median(times),
            worst_seconds=max(times),
            nodes=sum(counts) if counts else None,
            nodes_per_second=round(sum(counts) / sum(times)) if counts and any(times) else None,
        )


def bench_positions(mode: Mode, deals: int) -> list[Position]:
    """The deals of seeds 1, 2, 3 and so on, without trumps and with East to lead."""
    return [Position(Deal.random(seed), Seat.EAST, mode) for seed in range(1, deals + 1)]


def time_engine(positions: Sequence[Position]) -> Iterator[Timing]:
    """Solve each position from an empty table."""
    solver = Solver(threads=1)
    solver.tricks(_WARM_UP)
    for position in positions:
        nodes, started = solver.nodes, process_time()
        # On the clock, because DDS too empties its table when it is handed an unrelated deal.
        solver.clear()
        tricks = solver.tricks(position)
        yield Timing(position, tricks, process_time() - started, solver.nodes - nodes)


def time_dds(positions: Sequence[Position]) -> Iterator[Timing]:
    """Solve each spel position with DDS. Yields nothing where endplay cannot be loaded."""
    try:
        from .dds import prepare
    except (ImportError, OSError):
        return
    prepare(_WARM_UP)()
    for position in positions:
        solve = prepare(position)
        started = process_time()
        tricks = solve()
        yield Timing(position, tricks, process_time() - started, None)
