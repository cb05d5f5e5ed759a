"""The engine's plans for one suit, each known by the set of layouts in which it succeeds.

A layout says how many of each run of touching cards West still holds. Those counts are the digits
of its number, and a set of layouts has a bit for each.

North's and South's cards are known by their level: how many runs lie below. A card beats the runs
that are numbered less than its level.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import accumulate, product
from math import comb, perm, prod
from operator import mul
from typing import NamedTuple

from whistsolver import engine
from whistsolver.seats import Seat

from .combination import Combination

Layouts = int
Levels = tuple[int, ...]
# How many cards of each run the defenders have left.
Left = tuple[int, ...]

# The run of a defender who shows out, and the rank of a hand that does.
VOID = -1


class Splits(NamedTuple):
    """The layouts in which each defender can play each run, or VOID."""

    west: dict[int, Layouts]
    east: dict[int, Layouts]

    def around(self, leader: Seat) -> tuple[dict[int, Layouts], dict[int, Layouts]]:
        """Second hand's, and then fourth hand's."""
        return (self.west, self.east) if leader is Seat.SOUTH else (self.east, self.west)


class Ahead(NamedTuple):
    """The play that remains before a trick. Hands go from the lowest card."""

    north: Levels
    south: Levels
    left: Left
    need: int


class SuitPlans:
    """`must_hurry` is asked often, with the bytes in use. Once it says so, few plans are kept.

    Each set is then still that of a real plan, but `searcher.is_exact` may turn false.
    """

    def __init__(self, combination: Combination, must_hurry: Callable[[int], bool]) -> None:
        runs, (west, east) = combination.runs, combination.vacant
        self.start: Left = tuple(map(len, runs))
        self.in_haste, self._must_hurry, self._bytes = False, must_hurry, 0
        self.strides = tuple(accumulate((size + 1 for size in self.start), mul, initial=1))
        self.level = [sum(run[0] < rank for run in runs) for rank in range(15)].__getitem__
        self.splits, self.levels = cache(self._splits), cache(self._levels)
        # For each layout, in how many ways its cards can fill the vacant places.
        self._ways = [
            prod(map(comb, self.start[::-1], counts))
            * perm(west, sum(counts))
            * perm(east, sum(self.start) - sum(counts))
            for counts in product(*(range(count + 1) for count in self.start[::-1]))
        ]
        self.searcher = engine.SuitSearcher(self.strides, self._ways, self.spend)

    def spend(self, size: int) -> bool:
        """Count memory that is taken, and see whether it is time to hurry."""
        self._bytes += size
        self.in_haste = self._must_hurry(self._bytes) or self.in_haste
        return self.in_haste

    def likeliest(self, ahead: Ahead) -> tuple[float, list[Layouts]]:
        """The best chance, and the layouts that it wins for each lead that is as good as any."""
        possible = sum(1 << layout for layout, count in enumerate(self._ways) if count)
        best, most = list[Layouts](), 1
        for from_south, hand in ((True, ahead.south), (False, ahead.north)):
            for lead in dict.fromkeys(hand):
                if possible in best:
                    break
                if best and lead != hand[0] and self.in_haste:
                    self.searcher.is_exact = False
                    break
                found, weight = self.searcher.likeliest(ahead, from_south, lead, possible, most - 1)
                if found and found not in best:
                    best, most = [*best, found] if weight == most else [found], weight
        return most / sum(self._ways) if best else 0.0, best

    def _levels(self, ranks: tuple[int, ...]) -> Levels:
        return tuple(map(self.level, ranks))

    def _splits(self, left: Left) -> Splits:
        by_seat = (enumerate(each, VOID) for each in self.searcher.splits(left))
        return Splits(*({run: may for run, may in plays if may} for plays in by_seat))


def has_winners(ahead: Ahead) -> bool:
    """Whether the tricks that are needed can be taken with cards that nobody can beat."""
    winners = sum(not any(ahead.left[level:]) for level in ahead.north + ahead.south)
    return min(winners, max(len(ahead.north), len(ahead.south))) >= ahead.need


@lru_cache(maxsize=1024)
def less(left: Left, one: int, other: int) -> Left:
    """What is left once the defenders have played from these runs."""
    return tuple(count - (run == one) - (run == other) for run, count in enumerate(left))


def without(ranks: tuple[int, ...], rank: int) -> tuple[int, ...]:
    if rank == VOID:
        return ranks
    place = ranks.index(rank)
    return ranks[:place] + ranks[place + 1 :]
