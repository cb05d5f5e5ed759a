"""How hard to search a layout. benchmarks/strength/estimator.py has each error and cost.

The estimator is the exact search, except that a player gives up once their best few moves have
failed.
"""

from __future__ import annotations

from dataclasses import dataclass

ESTIMATOR_TABLE_BYTES = 8 << 20


@dataclass(frozen=True, slots=True)
class Effort:
    """The leads and the replies that a player tries, until `exact_from` tricks are left.

    `costs` has, for spel and for nollspel, the seconds of a whole hand and the factor by which
    they fall with each trick played.
    """

    name: str
    leads: int
    replies: int
    exact_from: int
    costs: tuple[tuple[float, float], tuple[float, float]]

    @property
    def breadth(self) -> list[tuple[int, ...]]:
        narrow = (self.leads, *[self.replies] * 3)
        return [(0,) * 4 if self.is_exact_with(left) else narrow for left in range(14)]

    def is_exact_with(self, tricks_left: int) -> bool:
        return tricks_left <= self.exact_from

    def usual_seconds(self, nollspel: bool, tricks_left: int, moves: int) -> float:
        whole, factor = self.costs[nollspel]
        return 2e-5 + whole / factor ** (13 - tricks_left) * (moves + 4) / 14


EXACT = Effort("exact", 0, 0, 13, ((0.022, 2.2), (1.1, 3.5)))
EFFORTS = (
    EXACT,
    Effort("wide", 4, 2, 4, ((0.007, 1.9), (0.085, 2.5))),
    Effort("narrow", 2, 2, 2, ((0.0018, 1.8), (0.01, 1.9))),
    Effort("thin", 2, 1, 2, ((0.0003, 1.4), (0.0006, 1.4))),
)
