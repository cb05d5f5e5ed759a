"""Searching layouts with all hands seen: exactly where there is time, else by the estimator."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from math import inf, sqrt
from threading import Lock
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from whistsolver import engine
from whistsolver.analysis.deals.arrays import Deals
from whistsolver.analysis.jobs.thread_team import LONGEST_CHUNK_SECONDS, Chunks, ThreadTeam
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.card_play import engine_rules_of
from whistsolver.position import Mode

from .estimator import EFFORTS, ESTIMATOR_TABLE_BYTES, EXACT, Effort

# A hint of two seconds settles for estimates rather than search fewer layouts than this.
_LAYOUTS_WANTED = 150
# With a fixed number of layouts the clock must not decide, so this is what each may cost.
_SECONDS_PER_FIXED_LAYOUT = 0.03
_NODES_PER_SECOND = 12_000_000


class LayoutSearch:
    """The first side's tricks after each of `cards`, in as many of `deals` as there is time for."""

    def __init__(
        self,
        view: SeatView,
        public_play: engine.PublicPlay,
        deals: Deals,
        cards: NDArray[np.int8],
        memory: int,
    ) -> None:
        self._public_play, self._deals, self._cards, self._memory = (
            public_play,
            deals,
            cards,
            memory,
        )
        self._nollspel = view.contract.mode is Mode.NOLLSPEL
        self._engine_rules = engine_rules_of(view.contract)
        self._tricks = np.empty((len(deals), len(cards)), np.int16)
        self._done = np.zeros(len(deals), bool)
        self._estimated = np.zeros(len(deals), bool)
        self._chunks = Chunks(len(deals))
        self._lock = Lock()
        self._left = left = view.tricks_left
        # Seconds and layouts so far. The usual cost stands in for the first layout.
        self._costs = {
            effort: (effort.usual_seconds(self._nollspel, left, len(cards)), 1)
            for effort in EFFORTS
        }

    @property
    def share_done(self) -> float:
        return self._chunks.taken / max(len(self._deals), 1)

    def finished(self) -> tuple[NDArray[np.int16], int]:
        """The results up to the first layout that has none, and how many are estimates."""
        count = len(self._done) if self._done.all() else int(self._done.argmin())
        return self._tricks[:count], int(self._estimated[:count].sum())

    def run(
        self, team: ThreadTeam, end: float, seconds: float | None, *, may_estimate: bool
    ) -> None:
        """Search until the clock `end`. `seconds` is the whole hint's time, if it has one."""
        efforts = EFFORTS if may_estimate else (EXACT,)
        wanted = min(len(self._deals), max(8, _LAYOUTS_WANTED * sqrt((seconds or 0) / 2)))
        fixed = None if seconds else self._finest(efforts, _SECONDS_PER_FIXED_LAYOUT)
        # Estimates depend on the size of their table, so that must not vary with the threads.
        for_estimates = min(ESTIMATOR_TABLE_BYTES, self._memory // 2)
        threads = min(team.threads, self._memory // (2 * for_estimates))
        check = team.deadline.check

        def work() -> None:
            @cache
            def searcher(exact: bool) -> engine.LayoutSearcher:
                """Estimates get a table of their own, and never meet exact proofs."""
                for_proofs = self._memory // threads - for_estimates
                return self._new_searcher(for_proofs if exact else for_estimates)

            while (time_left := end - perf_counter()) > 0 or (may_estimate and self._is_idle):
                check()
                to_go = max(wanted - self._chunks.taken, wanted / 8)
                effort = fixed or self._finest(efforts, time_left * threads / to_go)
                size = min(LONGEST_CHUNK_SECONDS, time_left / 3) / self._cost(effort)
                taken = self._chunks.take(min(int(size), 2 * self._costs[effort][1]))
                if not taken:
                    return
                part = slice(taken.start, taken.stop)
                # A rare hard layout must not eat the time of all the rest.
                patience = inf if effort is EFFORTS[-1] else time_left / (3 if may_estimate else 1)
                if effort is EXACT and not may_estimate:
                    self._search_until(searcher(effort is EXACT), part, check, end)
                elif rest := self._search(searcher(effort is EXACT), effort, part, check, patience):
                    self._search(searcher(False), EFFORTS[-1], rest, check, inf)

        if len(self._deals):
            milliseconds = int(1000 * len(self._deals) * self._cost(EXACT))
            team.run(work, min(threads, milliseconds))

    @property
    def _is_idle(self) -> bool:
        return self._chunks.taken == 0

    def _cost(self, effort: Effort) -> float:
        seconds, layouts = self._costs[effort]
        return seconds / layouts

    def _finest(self, efforts: tuple[Effort, ...], seconds: float) -> Effort:
        return next((effort for effort in efforts if self._cost(effort) <= seconds), efforts[-1])

    def _search_until(
        self, searcher: engine.LayoutSearcher, part: slice, check: Callable[[], None], end: float
    ) -> None:
        def check_or_give_up() -> None:
            check()
            if perf_counter() > end:
                searcher.cancel()

        self._search(searcher, EXACT, part, check_or_give_up, inf)

    def _search(
        self,
        searcher: engine.LayoutSearcher,
        effort: Effort,
        part: slice,
        check: Callable[[], None],
        seconds: float,
    ) -> slice | None:
        """Search for about `seconds`. Return the layouts that are left over."""
        nodes = 0 if seconds == inf else max(int(seconds * _NODES_PER_SECOND), 1)
        started, breadth = perf_counter(), effort.breadth
        deals, tricks = self._deals[part], self._tricks[part]
        count = searcher.solve(self._public_play, deals, self._cards, breadth, nodes, check, tricks)
        done = slice(part.start, part.start + count)
        self._estimated[done] = not effort.is_exact_with(self._left)
        self._done[done] = True
        with self._lock:
            spent, layouts = self._costs[effort]
            self._costs[effort] = spent + perf_counter() - started, layouts + count
        return slice(done.stop, part.stop) if done.stop < part.stop else None

    def _new_searcher(self, table_bytes: int) -> engine.LayoutSearcher:
        order, trump = engine.move_order(self._engine_rules.kind), self._engine_rules.trump
        return engine.LayoutSearcher(engine.ProofTable(table_bytes), order, trump)
