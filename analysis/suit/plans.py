"""Every plan for one suit that no other plan beats, as the set of layouts in which it succeeds.

The defenders' touching cards are alike, so a layout says how many of each run West still holds.
Those counts are the digits of its number, and a set of layouts has a bit for each. When West plays
a card the number drops by its run's stride, so a shift carries a set from one trick to the next.

North's and South's cards are known by their level: how many runs lie below. A card beats the runs
that are numbered less than its level.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, reduce
from itertools import accumulate, product
from math import comb, perm, prod
from operator import mul, or_, sub
from typing import NamedTuple

from whistsolver.seats import Seat

from .combination import Combination
from .shown_out import tricks_against_one, without

Layouts = int
Levels = tuple[int, ...]
# How many cards of each run the defenders have left.
Left = tuple[int, ...]

# The run of a defender who shows out, and the level of a hand that does.
VOID = -1
_PLANS_IN_HASTE = 4
_BYTES_AN_ENTRY, _BYTES_A_PLAN = 400, 64


class Splits(NamedTuple):
    """The layouts of the cards left, and those in which each defender can play each run or VOID."""

    every: Layouts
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

    def leads(self) -> list[tuple[Seat, int]]:
        hands = (Seat.SOUTH, self.south), (Seat.NORTH, self.north)
        return [(seat, level) for seat, hand in hands for level in dict.fromkeys(hand)]


class Choice(NamedTuple):
    """A defender's card: the layouts in which it `may` be played, and the plans after it."""

    may: Layouts
    plans: list[Layouts]


class SuitPlans:
    """`must_hurry` is asked often, with the bytes in use. Once it says so, few plans are kept.

    Each set is then still that of a real plan, but `is_exact` may turn false.
    """

    def __init__(self, combination: Combination, must_hurry: Callable[[int], bool]) -> None:
        self.runs = combination.runs
        self.start: Left = tuple(map(len, self.runs))
        self.is_exact, self.in_haste = True, False
        self._vacant, self._must_hurry = combination.vacant, must_hurry
        self._strides = tuple(accumulate((size + 1 for size in self.start), mul, initial=1))
        self._level_of = [sum(run[0] < rank for run in self.runs) for rank in range(15)]
        self._splits: dict[Left, Splits] = {}
        self._known: dict[Ahead, list[Layouts]] = {}
        self._bytes = 0

    def level(self, rank: int) -> int:
        return self._level_of[rank]

    def stride(self, run: int) -> int:
        return self._strides[run]

    def splits(self, left: Left) -> Splits:
        if left not in self._splits:
            west, east, every = dict[int, Layouts](), dict[int, Layouts](), 0
            for bit, counts in self._layouts(left):
                others = tuple(map(sub, left, counts))
                every |= bit
                for plays, held in ((west, counts), (east, others)):
                    for run in [run for run, count in enumerate(held) if count] or [VOID]:
                        plays[run] = plays.get(run, 0) | bit
            self._splits[left] = Splits(every, west, east)
        return self._splits[left]

    def ways(self, left: Left) -> dict[Layouts, int]:
        """For each layout, in how many ways its cards can fill the vacant places."""
        west, east = self._vacant
        return {
            bit: prod(map(comb, left, counts))
            * perm(west, sum(counts))
            * perm(east, sum(left) - sum(counts))
            for bit, counts in self._layouts(left)
        }

    def spend(self, size: int) -> None:
        """Count memory that is taken, and see whether it is time to hurry."""
        self._bytes += size
        self.in_haste = self._must_hurry(self._bytes) or self.in_haste

    def levels(self, ranks: Iterable[int]) -> Levels:
        return tuple(map(self.level, ranks))

    def plans(self, ahead: Ahead) -> list[Layouts]:
        north, south, left, need = ahead
        if need > max(len(north), len(south)):
            return [0]
        if (plans := self._known.get(ahead)) is not None:
            return plans
        if has_winners(ahead):
            plans = [self.splits(left).every]
        else:
            lower = _lowest_equals(left).__getitem__
            lowered = Ahead(tuple(map(lower, north)), tuple(map(lower, south)), left, need)
            plans = self._search(ahead) if lowered == ahead else self.plans(lowered)
        self._known[ahead] = plans
        self.spend(_BYTES_AN_ENTRY + _BYTES_A_PLAN * len(plans))
        return plans

    def thirds(self, ahead: Ahead, leader: Seat, lead: int, second: int) -> Iterator[list[Choice]]:
        """For each card that third hand may want to play, fourth hand's choices after it."""
        north, south, left, need = ahead
        from_south = leader is Seat.SOUTH
        hand, other = (south, north) if from_south else (north, south)
        seconds, fourths = self.splits(left).around(leader)
        # It plays its lowest card, unless another takes over the trick.
        higher = (level for level in other if level > max(lead, second))
        for third in dict.fromkeys([other[0] if other else VOID, *higher]):
            hands = without(other, third), without(hand, lead)
            north, south = hands if from_south else hands[::-1]
            choices = []
            for fourth, may_fourth in fourths.items():
                if may := seconds[second] & may_fourth:
                    west, east = (second, fourth) if from_south else (fourth, second)
                    needed = need - (max(lead, third) > max(second, fourth))
                    later = Ahead(north, south, less(left, west, east), needed)
                    if VOID in (west, east):
                        plans = [may if wins_known(later, west_is_void=west == VOID) else 0]
                    else:
                        plans = [plan << self._strides[west] for plan in self.plans(later)]
                    choices.append(Choice(may, plans))
            yield choices

    def _layouts(self, left: Left) -> Iterator[tuple[Layouts, tuple[int, ...]]]:
        for counts in product(*(range(count + 1) for count in left)):
            yield 1 << sum(map(mul, counts, self._strides)), counts

    def _search(self, ahead: Ahead) -> list[Layouts]:
        splits, plans = self.splits(ahead.left), []
        for leader, lead in ahead.leads():
            choices = []
            for second, may in splits.around(leader)[0].items():
                answers = []
                for fourths in self.thirds(ahead, leader, lead, second):
                    answers += self._against_all(fourths, may)
                    if may in answers:
                        break
                choices.append(Choice(may, answers))
            plans += self._against_all(choices, splits.every)
            if splits.every in plans:
                break
        return self._unbeaten(plans)

    def _against_all(self, choices: list[Choice], layouts: Layouts) -> list[Layouts]:
        """Take one plan after each of a defender's cards. It must succeed whichever is played."""
        for may, plans in choices:
            layouts &= reduce(or_, plans) | ~may
        joined = [layouts]
        for may, plans in choices:
            if len(plans) > 1:
                options = self._unbeaten((plan | ~may) & layouts for plan in plans)
                joined = self._unbeaten(one & two for one in joined for two in options)
        return joined

    def _unbeaten(self, plans: Iterable[Layouts]) -> list[Layouts]:
        """The sets that no other contains, or in haste the largest few."""
        kept: list[Layouts] = []
        for plan in sorted(set(plans), key=int.bit_count, reverse=True):
            for larger in kept:
                if plan & larger == plan:
                    break
            else:
                if len(kept) >= _PLANS_IN_HASTE:
                    self.spend(0)
                    if self.in_haste:
                        self.is_exact = False
                        break
                kept.append(plan)
        return kept


def has_winners(ahead: Ahead) -> bool:
    """Whether the tricks that are needed can be taken with cards that nobody can beat."""
    winners = sum(not any(ahead.left[level:]) for level in ahead.north + ahead.south)
    return min(winners, max(len(ahead.north), len(ahead.south))) >= ahead.need


def wins_known(ahead: Ahead, *, west_is_void: bool) -> bool:
    """Whether the tricks can be taken once a defender has shown out."""
    north, south, left, need = ahead
    if not 0 < need <= max(len(north), len(south)):
        return need <= 0
    behind, before = (south, north) if west_is_void else (north, south)
    return tricks_against_one(behind, before, _cards_of(left)) >= need


@lru_cache(maxsize=1024)
def less(left: Left, one: int, other: int) -> Left:
    """What is left once the defenders have played from these runs."""
    return tuple(count - (run == one) - (run == other) for run, count in enumerate(left))


@lru_cache(maxsize=256)
def _cards_of(left: Left) -> tuple[int, ...]:
    return tuple(run for run, count in enumerate(left) for _ in range(count))


@lru_cache(maxsize=256)
def _lowest_equals(left: Left) -> Levels:
    """Cards with only spent runs between them are equals. This has the lowest for each level."""
    lowest = [0]
    for run, count in enumerate(left):
        lowest.append(run + 1 if count else lowest[-1])
    return tuple(lowest)
