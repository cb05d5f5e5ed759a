"""The deals that are known to be hardest, each solved under a time limit."""

from __future__ import annotations

import gc
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import monotonic

from whistsolver.position import Mode, Position
from whistsolver.search.solver import Solver
from whistsolver.seats import Seat

from .machine import peak_memory_mb
from .timing import Attempt, attempt

# Every hand has a void, and no two of its cards touch, so few moves are equivalent.
HARD_DEALS = (
    "N:.Q853.AJ962.KT74 Q853.AJ962.KT74. AJ962.KT74..Q853 KT74..Q853.AJ962",
    "N:AJ962.KT74..Q853 Q853.AJ962.KT74. .Q853.AJ962.KT74 KT74..Q853.AJ962",
)
# For all the searches of a mode together. Nollspel gets less, as it is far from ending in either.
BUDGET_SECONDS = {Mode.SPEL: 160, Mode.NOLLSPEL: 40}


def hard_positions(mode: Mode) -> list[Position]:
    """Each hard deal with each seat on lead, without trumps."""
    return [Position.from_pbn(deal, leader, mode) for deal in HARD_DEALS for leader in Seat]


def hard_attempts(
    modes: Sequence[Mode], timeout: float | None, memory_mb: int
) -> Iterator[Attempt]:
    """Search on one thread. With no `timeout`, each gets an even share of the budget left."""
    for mode in modes:
        positions, end = hard_positions(mode), monotonic() + BUDGET_SECONDS[mode]
        for done, position in enumerate(positions):
            _forget_peak_memory()
            share = max(end - monotonic(), 0) / (len(positions) - done)
            found = attempt(Solver(threads=1, memory_mb=memory_mb), position, timeout or share)
            yield replace(found, peak_mb=peak_memory_mb())


def _forget_peak_memory() -> None:
    # A stopped search's table is held by a cycle through the exception's traceback.
    gc.collect()
    # Linux restarts the peak from the present size. Other systems have no way to.
    with suppress(OSError):
        Path("/proc/self/clear_refs").write_text("5")
