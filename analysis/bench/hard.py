"""The deals that are known to be hardest, each solved under a time limit."""

from __future__ import annotations

import gc
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from time import process_time

from whistsolver.position import Mode, Position
from whistsolver.search.bounds import Bounds, SearchTimeout
from whistsolver.search.solver import Solver
from whistsolver.seats import Seat

from .machine import peak_memory_mb

# Every hand has a void, and no two of its cards touch, so few moves are equivalent.
HARD_DEALS = (
    "N:.Q853.AJ962.KT74 Q853.AJ962.KT74. AJ962.KT74..Q853 KT74..Q853.AJ962",
    "N:AJ962.KT74..Q853 Q853.AJ962.KT74. .Q853.AJ962.KT74 KT74..Q853.AJ962",
)
DEFAULT_SECONDS = 60


@dataclass(frozen=True, slots=True)
class Attempt:
    """One search. Its bounds have met unless the time ran out."""

    position: Position
    bounds: Bounds
    seconds: float
    nodes: int
    peak_mb: int | None


def hard_positions(modes: Iterable[Mode]) -> list[Position]:
    """Each hard deal with each seat on lead, without trumps."""
    return [
        Position.from_pbn(deal, leader, mode)
        for mode in modes
        for deal in HARD_DEALS
        for leader in Seat
    ]


def attempt(position: Position, timeout: float) -> Attempt:
    """Search on one thread, from an empty table, within the default memory."""
    _forget_peak_memory()
    solver, started = Solver(threads=1), process_time()
    try:
        value = solver.tricks(position, timeout=timeout)
        bounds = Bounds(value, value)
    except SearchTimeout as stop:
        if stop.bounds is None:
            raise
        bounds = stop.bounds
    return Attempt(position, bounds, process_time() - started, solver.nodes, peak_memory_mb())


def _forget_peak_memory() -> None:
    # A stopped search's table is held by a cycle through the exception's traceback.
    gc.collect()
    # Linux restarts the peak from the present size. Other systems have no way to.
    with suppress(OSError):
        Path("/proc/self/clear_refs").write_text("5")
