"""More layouts from a few likely ones, by exchanging hidden cards where the play allows it."""

from __future__ import annotations

from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.analysis.knowledge.layouts import Layouts
from whistsolver.engine import Others
from whistsolver.seats import Seat

# Errors are judged from the spread between so many groups. A layout's is its place modulo this.
GROUPS = 64
EXCHANGES_A_LAYOUT = 6
_LAYOUTS_A_CHAIN, _MOST_CHAINS = 40, 8 * GROUPS
_EXCHANGES_A_CALL = 1500
_MOST_THREADS = 16
_GOLDEN = (5**0.5 - 1) / 2


def in_proportion(weights: Floats, count: int) -> NDArray[np.intp]:
    """Indexes that come as often as their weights say, evenly spread however few are used."""
    sums = np.cumsum(weights)
    shares: Floats = (0.5 + _GOLDEN * np.arange(count)) % 1 * sums[-1]
    return np.searchsorted(sums, shares)


def exchanged(
    layouts: Layouts,
    others: Others,
    deals: Deals,
    weights: Floats,
    odds: Floats,
    most: int,
    bits: np.random.PCG64,
    team: ThreadTeam,
    end: float,
) -> Deals:
    """Up to `most` layouts, as likely as the play and `odds[seat, card]` make them.

    The chains start from `deals`, whose `weights` must say the same.
    """
    count = min(max(most // _LAYOUTS_A_CHAIN // GROUPS, 1) * GROUPS, _MOST_CHAINS)
    chains, luck = deals[in_proportion(weights, count)], bits.random_raw(count)
    found = np.empty((most // count, count, 4), np.uint64)
    holdings = [
        (each.known.bits, each.lacks.bits, each.colour.cards.bits if each.colour else 0)
        for each in map(layouts.holdings.__getitem__, Seat)
    ]
    # Each thread keeps to its own chains, and all go about equally far.
    size = -(-count // min(team.threads, _MOST_THREADS))

    def walk(own: slice) -> int:
        done = 0
        while done < len(found) and not (done and perf_counter() > end):
            team.deadline.check()
            part = found[done : done + 1 + _EXCHANGES_A_CALL // EXCHANGES_A_LAYOUT // size, own]
            others.exchange(holdings, odds, EXCHANGES_A_LAYOUT, chains[own], luck[own], part)
            done += len(part)
        return done

    rounds = team.map(walk, [slice(first, first + size) for first in range(0, count, size)])
    return found[: min(rounds)].reshape(-1, 4)
