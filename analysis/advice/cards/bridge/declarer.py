"""A declarer's ending: a good plan for each card, and then the best if it can be had."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.advice.belief import Belief
from whistsolver.analysis.advice.payoffs import POINTS, Payoffs
from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import Card

from .plans import (
    MOST_TRICKS,
    Allowance,
    Breadth,
    Mask,
    Plans,
    PlanSearch,
    Standing,
    TooManyPlans,
    as_results,
)
from .trades import Trades

QUICK = Breadth(merges=True, most=24, thins=True)
QUICK_APART = QUICK._replace(merges=False)
_WHOLE = Breadth(merges=True, most=6000, thins=False)
_WHOLE_APART = _WHOLE._replace(merges=False)
_FOR_TRICKS = (Breadth(merges=True, most=8, thins=True), Breadth(merges=False, most=8, thins=True))
# Where touching cards are told apart, the plans are either few or far too many.
_MOST_WORK_APART = 10_000_000
_WORK_A_QUESTION, _BYTES_A_QUESTION = 10_000, 1000
# The room for one more plan in every front on the way down, beside 20 for each layout.
_BYTES_A_PLAN = 1000
_WORK_A_SECOND = 200_000_000
# Even the quick search needs about so much for each layout and card.
_WORK_A_LAYOUT = 1500


@dataclass(frozen=True, slots=True)
class CardPlan:
    """For each layout: whether the plan makes the contract, and whether one who sees could."""

    made: Mask
    seeing: Mask
    is_best: bool
    """Whether it is shown that no plan does better."""
    is_thinned: bool
    keeps_promise: bool = False
    tricks: NDArray[np.int16] | None = None
    """The first side's in all, against the worst defence."""


class DeclarersEnding:
    """`plans` has one for each of `cards`, over the layouts of `belief`, once there are any."""

    def __init__(
        self, view: SeatView, cards: Sequence[Card], payoffs: Payoffs, team: ThreadTeam, memory: int
    ) -> None:
        self._view, self._cards, self._payoffs, self._team = view, cards, payoffs, team
        self._memory = memory // min(team.threads, len(cards))
        self.plans: list[CardPlan] = []

    @staticmethod
    def may_fit(view: SeatView, moves: int, seconds: float) -> bool:
        """In so many seconds of one thread."""
        is_declarer = view.contract.dummy is view.seat.partner
        work = _WORK_A_LAYOUT * view.layouts.count * moves
        return is_declarer and view.tricks_left <= MOST_TRICKS and work < _WORK_A_SECOND * seconds

    def solve(
        self, belief: Belief, believe: Callable[[SeatView], Belief], seconds: float, end: float
    ) -> None:
        """Each search gets about `seconds` of work, and all must end by the clock `end`."""
        team, now = self._team, Standing.of(self._view)
        self.belief, self._work, self._end = belief, int(_WORK_A_SECOND * seconds), end
        promised = self._recall(believe)
        plans = team.map(lambda card: self._quick(now, card, self.belief, promised), self._cards)
        if not any(plan and plan.keeps_promise for plan in plans) and promised is not None:
            # The declarer has left that plan, and is free to read the defenders' cards.
            self.belief, promised = belief, None
            plans = team.map(lambda card: self._quick(now, card, belief, None), self._cards)
        if len(found := [plan for plan in plans if plan]) < len(plans):
            return
        self.plans = found

        def count_tricks(column: int) -> None:
            if (plan := self.plans[column]).tricks is None:
                tricks = self._tricks(now, self._cards[column], plan.made)
                self.plans[column] = replace(plan, tricks=tricks)

        def improve(column: int) -> None:
            plan, card = self.plans[column], self._cards[column]
            better = self._best(now, card, self.belief, promised, plan)
            if (better.made != plan.made).any():
                better = replace(better, tricks=self._tricks(now, card, better.made))
            if better.tricks is not None or plan.tricks is None:
                self.plans[column] = better

        team.map(count_tricks, range(len(found)))
        team.map(improve, range(len(found)))

    @property
    def chances(self) -> Floats:
        return self._shares([plan.made for plan in self.plans])

    @property
    def chances_seeing(self) -> Floats:
        return self._shares([plan.seeing for plan in self.plans])

    @property
    def eligible(self) -> Mask:
        """The cards with the best chance, of those that keep to any earlier plan."""
        chances = self.chances + [plan.keeps_promise for plan in self.plans]
        best: Mask = chances >= chances.max() - 1e-9
        return best

    def _shares(self, layouts: list[Mask]) -> Floats:
        weights = self.belief.weights
        shares: Floats = np.einsum("cd,d->c", np.array(layouts), weights / weights.sum())
        return shares

    def _recall(self, believe: Callable[[SeatView], Belief]) -> Mask | None:
        """The layouts that the declarer's first plan in the ending set out to win.

        Defenders who see everything could steer one who planned afresh at every turn, and could
        mislead one who read their cards. So the belief is the one of that turn too.
        """
        view, end = self._view, self._end
        seats = [seat for trick in view.tricks for seat, _ in trick.plays] if view.ending else []
        for turn in (turn for turn, seat in enumerate(seats) if seat.side is view.seat.side):
            first = replace(view, played=view.played[:turn])
            if not self.may_fit(first, 1, self._work / _WORK_A_SECOND):
                continue
            now, card, belief = Standing.of(first), view.played[turn], believe(first)
            self._end = (end + perf_counter()) / 2
            plan = self._quick(now, card, belief, None) if belief.coverage == 1 else None
            plan = plan and self._best(now, card, belief, None, plan)
            self._end = end
            if plan:
                break
        else:
            return None
        fits, weights = np.ones(len(belief), bool), belief.weights
        for card in view.played[turn:]:
            if now.trick.to_play.side is not view.seat.side:
                fits &= now.could_play(belief.deals, card)
                # Of several touching cards, any might have been played.
                weights = weights / now.count_held(belief.deals, now.touching(card))
            now = now.after(card)
        if not plan.made[fits].any():
            return None
        self.belief = Belief.ranked(belief.deals[fits], weights[fits], np.random.PCG64(0), 1)
        left = view.seat.after(1).value
        promised: Mask = np.isin(self.belief.deals[:, left], belief.deals[plan.made, left])
        return promised

    def _check(self) -> None:
        self._team.deadline.check()
        if perf_counter() > self._end:
            raise TooManyPlans

    def _search(self, breadth: Breadth) -> PlanSearch:
        self._check()
        work = min(self._work, _MOST_WORK_APART) if breadth is _WHOLE_APART else self._work
        most = max(min(breadth.most, self._memory // (_BYTES_A_PLAN + 20 * len(self.belief))), 2)
        breadth = breadth if breadth.thins else breadth._replace(most=most)
        return PlanSearch(self._view, Allowance(self._memory, work, self._check), breadth)

    def _quick(
        self, now: Standing, card: Card, belief: Belief, promised: Mask | None
    ) -> CardPlan | None:
        tries = [] if promised is None else [(QUICK, promised), (QUICK_APART, promised)]
        for breadth, musts in (*tries, (QUICK, None)):
            with suppress(TooManyPlans):
                search = self._search(breadth)
                if len((plans := search.plans(now, card, belief.deals, musts)).wins):
                    made = plans.best(belief.deals, belief.weights)
                    is_best, keeps = bool((made == plans.seeing).all()), musts is not None
                    return CardPlan(made, plans.seeing, is_best, search.has_thinned, keeps)
        return None

    def _best(
        self, now: Standing, card: Card, belief: Belief, promised: Mask | None, plan: CardPlan
    ) -> CardPlan:
        musts = promised if plan.keeps_promise else None

        def listed(breadth: Breadth, made: Mask) -> Mask:
            wins = self._search(breadth).plans(now, card, belief.deals, musts).wins
            return Plans(np.vstack([wins, made]), plan.seeing).best(belief.deals, belief.weights)

        def traded(made: Mask) -> CardPlan:
            def can_win(deals: Deals) -> bool:
                self._check()
                return search.can_win(now, card, deals)

            search = self._search(QUICK_APART)
            most = min(self._work // _WORK_A_QUESTION, self._memory // _BYTES_A_QUESTION)
            trades = Trades(belief.deals, belief.weights, musts, can_win, most)
            made, is_best = trades.best(made, plan.seeing)
            return replace(plan, made=made, is_best=is_best)

        if plan.is_best:
            return plan
        with suppress(TooManyPlans):
            return replace(plan, made=listed(_WHOLE_APART, plan.made), is_best=True)
        with suppress(TooManyPlans):
            plan = traded(plan.made)
            if plan.is_thinned and not plan.is_best:
                before, plan = plan.made, replace(plan, made=listed(_WHOLE, plan.made))
                plan = traded(plan.made) if (plan.made != before).any() else plan
        return plan

    def _tricks(self, now: Standing, card: Card, made: Mask) -> NDArray[np.int16] | None:
        view, deals = self._view, self.belief.deals
        totals = view.tricks_won.of(view.seat.side) + np.arange(now.left + 1, dtype=np.int16)
        results = as_results(view, totals)
        worths = np.outer(self.belief.weights, self._payoffs.table[results, POINTS])
        with suppress(TooManyPlans):
            for breadth in _FOR_TRICKS:
                tricks = self._search(breadth).tricks(now, card, deals, made, worths)
                if tricks is not None:
                    return results[tricks]
        return None
