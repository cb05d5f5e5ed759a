"""Points."""

from __future__ import annotations

from typing import NamedTuple

from whistsolver.language import Reader
from whistsolver.seats import ByRole, BySeat, Role, Seat, Side, Team, counts_in_words


class Score(NamedTuple):
    """Points won by each side."""

    ns: int
    ew: int

    @classmethod
    def for_side(cls, side: Side, points: int) -> Score:
        return cls(points, 0) if side is Side.NS else cls(0, points)

    @property
    def sides(self) -> tuple[Team, Team]:
        return Side.NS, Side.EW

    def of(self, side: Team | Seat) -> int:
        return self[self.sides.index(side)]

    def net(self, side: Team | Seat) -> int:
        """That side's points minus the other side's."""
        return 2 * self.of(side) - sum(self)

    def plus(self, other: tuple[int, ...]) -> Score:
        first, second = other
        return type(self)(self[0] + first, self[1] + second)

    def in_words(self, reader: Reader, form: str = "") -> str:
        return counts_in_words(self.sides, self, reader)

    def __str__(self) -> str:
        return f"NS {self.ns}, EW {self.ew}"


class SoloScore(ByRole, Score):  # type: ignore[misc]
    """The declarer's points, and the tricks that the other three share out as theirs."""

    __slots__ = ()

    def net(self, side: Team | Seat) -> int:
        """The three have no score in common, so what is at stake is the declarer's."""
        return self.declarer if side is Role.DECLARER else -self.declarer


Points = Score | BySeat
"""A line of a score sheet: by side, or by seat where each plays for themselves."""

LOVE_ALL = Score(0, 0)
