"""Points."""

from __future__ import annotations

from typing import NamedTuple

from ..seats import Side


class Score(NamedTuple):
    """Points won by each side."""

    ns: int
    ew: int

    @classmethod
    def for_side(cls, side: Side, points: int) -> Score:
        return cls(points, 0) if side is Side.NS else cls(0, points)

    def of(self, side: Side) -> int:
        return self.ns if side is Side.NS else self.ew

    def net(self, side: Side) -> int:
        """That side's points minus the other side's."""
        return self.of(side) - self.of(side.other)

    def plus(self, other: Score) -> Score:
        return Score(self.ns + other.ns, self.ew + other.ew)

    def __str__(self) -> str:
        return f"NS {self.ns}, EW {self.ew}"


LOVE_ALL = Score(0, 0)
