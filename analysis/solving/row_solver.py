"""Solving rows of deals on one worker, which keeps its table from one chunk to the next."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import inf
from threading import local

import numpy as np
from numpy.typing import NDArray

from whistsolver import engine
from whistsolver.analysis.deals.arrays import Deals
from whistsolver.analysis.jobs.workers import check_stop
from whistsolver.cards import Hand
from whistsolver.search.opening import Opening
from whistsolver.search.workspace import new_table

NO_VALUE = -1

_this_thread = local()


@dataclass(frozen=True, slots=True)
class Limits:
    """The bytes of one worker's table, and the seconds for all that is asked of one deal."""

    memory: int
    timeout: float | None = None


def solve_rows(
    deals: Deals, openings: Sequence[Opening], leads: Hand, limits: Limits
) -> NDArray[np.int8]:
    """The first side's tricks by deal and opening: with best play, and then after each lead.

    With any `leads`, the last axis goes on with the 52 cards of the deck. A card that cannot be
    led has NO_VALUE, and so has all of a deal that ran out of time.
    """
    seconds = np.full(len(deals), inf if limits.timeout is None else float(limits.timeout))
    table, found = _table(limits.memory), []
    # Openings that differ only in the leader share their proofs.
    for _, alike in groupby(openings, key=lambda opening: opening[1:]):
        engine_rules = [opening.engine_rules for opening in alike]
        leaders = np.array([each.leader for each in engine_rules], np.int8)
        tricks = np.full((len(deals), len(leaders), 53 if leads else 1), NO_VALUE, np.int8)
        table.clear()
        searcher = engine.DealSearcher(
            table, engine.move_order(engine_rules[0].kind), engine_rules[0].trump
        )
        searcher.solve(engine_rules[0], leaders, deals, leads.bits, seconds, check_stop, tricks)
        found.append(tricks)
    every = np.concatenate(found, axis=1)
    every[seconds <= 0] = NO_VALUE
    return every


def _table(size: int) -> engine.ProofTable:
    if getattr(_this_thread, "size", None) != size:
        _this_thread.size = _this_thread.table = None
        _this_thread.table = new_table(size)
        _this_thread.size = size
    table: engine.ProofTable = _this_thread.table
    return table
