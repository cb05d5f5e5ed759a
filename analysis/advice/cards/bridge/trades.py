"""Showing that no plan beats a declarer's plan, without listing the others.

Two layouts clash if no plan wins them both. To gain layouts that this plan loses, another must give
up all those that they clash with. If each lost layout's weight can be charged to won layouts that
it clashes with, and none is charged more than its own weight, no such trade pays.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress

import numpy as np

from whistsolver.analysis.advice.leanings import cards_held
from whistsolver.analysis.deals.arrays import Deals, Floats

from .plans import Mask, TooManyPlans

_NOTHING = 1e-12


class Trades:
    """Among the plans that win the `musts`. `can_win` says whether one plan wins all of some deals.

    It may raise TooManyPlans, and is asked at most `most` times.
    """

    def __init__(
        self,
        deals: Deals,
        weights: Floats,
        musts: Mask | None,
        can_win: Callable[[Deals], bool],
        most: int,
    ) -> None:
        # Later hints must come to the same plan, in whatever order they have the deals.
        self._order = order = np.lexsort(deals.T)
        self._deals, self._weights = deals[order], weights[order] / weights.sum()
        self._musts = np.zeros(len(deals), bool) if musts is None else musts[order]
        self._owed: list[int] = np.flatnonzero(self._musts).tolist()
        held = cards_held(self._deals).reshape(len(deals), -1)
        self._held = held[:, held.min(axis=0) < held.max(axis=0)]
        self._can_win, self._questions_left = can_win, most
        self._clashes: dict[tuple[int, int], bool] = {}

    def best(self, made: Mask, seeing: Mask) -> tuple[Mask, bool]:
        """What a plan wins that is at least as good as `made`, and whether it is the best."""
        made, within_reach = (each[self._order] & ~self._musts for each in (made, seeing))
        is_best = False
        with suppress(TooManyPlans):
            for lost in np.flatnonzero(within_reach & ~made).tolist() if self._owed else ():
                within_reach[lost] = self._wins([lost])
            while (better := self._better(made, within_reach)) is not None:
                made = better
            is_best = True
        return (made | self._musts)[np.argsort(self._order)], is_best

    def _better(self, made: Mask, within_reach: Mask) -> Mask | None:
        """None if there is no better plan. It raises TooManyPlans if it cannot tell."""
        # What is left of a lost layout's weight to charge, and of a won one's to bear a charge.
        left = self._weights * within_reach
        charges: dict[int, dict[int, float]] = {won: {} for won in np.flatnonzero(made).tolist()}
        for lost in np.flatnonzero(within_reach & ~made).tolist():
            while left[lost] > _NOTHING:
                if trade := self._charge(lost, made, left, charges):
                    traded = made.copy()
                    traded[trade] ^= True
                    if self._wins(np.flatnonzero(traded).tolist()):
                        return traded
                    break
        # It may take three or more layouts to clash. Each of them then bears the whole charge.
        for lost in np.flatnonzero(~made & (left > _NOTHING)).tolist():
            while left[lost] > _NOTHING:
                spare = self._nearest(lost, made & (left > _NOTHING))
                if self._wins([lost, *spare]):
                    raise TooManyPlans
                clash = [lost, *self._fewest([lost], spare)]
                left[clash] -= left[clash].min()
        return None

    def _charge(
        self, lost: int, made: Mask, left: Floats, charges: dict[int, dict[int, float]]
    ) -> list[int]:
        """Charge some of its weight, moving other charges to make room, as in a maximum flow.

        If there is no room, return the layouts that would change sides in a trade that may pay.
        """
        paths, has_room, unseen = {lost: [lost]}, left > _NOTHING, made.copy()
        for payer in (queue := [lost]):
            for won in self._clashing(payer, made & has_room):
                path = [*paths[payer], won]
                moved = list(zip(path[1::2], path[2::2], strict=False))
                amount = min(left[lost], left[won], *(charges[p][q] for p, q in moved))
                left[[lost, won]] -= amount
                for bearer, each in moved:
                    charges[bearer][each] -= amount
                for each, bearer in zip(path[::2], path[1::2], strict=True):
                    charges[bearer][each] = charges[bearer].get(each, 0) + amount
                return []
            for won in self._clashing(payer, unseen & ~has_room):
                unseen[won] = False
                for other, amount in charges[won].items():
                    if amount > _NOTHING and other not in paths:
                        paths[other] = [*paths[payer], won, other]
                        queue.append(other)
        return [*paths, *np.flatnonzero(made & ~unseen).tolist()]

    def _clashing(self, one: int, among: Mask) -> Iterator[int]:
        for other in self._nearest(one, among):
            pair = min(one, other), max(one, other)
            if pair not in self._clashes:
                self._clashes[pair] = not self._wins(list(pair))
            if self._clashes[pair]:
                yield other

    def _fewest(self, given: list[int], some: list[int]) -> list[int]:
        """A part of `some` that cannot be won with the `given`, as the whole cannot."""
        if len(some) <= 1:
            return some
        first, second = some[: len(some) // 2], some[len(some) // 2 :]
        if not self._wins(given + first):
            return self._fewest(given, first)
        needed = self._fewest(given + first, second)
        return needed + (self._fewest(given + needed, first) if self._wins(given + needed) else [])

    def _nearest(self, one: int, among: Mask) -> list[int]:
        """Layouts clash most often where few cards tell them apart."""
        others = np.flatnonzero(among)
        distances = (self._held[others] != self._held[one]).sum(axis=1)
        nearest: list[int] = others[np.argsort(distances, kind="stable")].tolist()
        return nearest

    def _wins(self, layouts: list[int]) -> bool:
        self._questions_left -= 1
        if self._questions_left < 0:
            raise TooManyPlans
        return self._can_win(self._deals[self._owed + layouts])
