"""What happens with hands like this: solve random deals that fit, and add up the results."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.deals.arrays import Deals
from whistsolver.analysis.deals.dealer import random_deals
from whistsolver.analysis.deals.ranges import Ranges
from whistsolver.analysis.jobs.thread_team import Chunks
from whistsolver.analysis.jobs.workers import OnProgress, Workers
from whistsolver.analysis.solving.row_solver import Limits, solve_rows
from whistsolver.cards import DECK, Hand
from whistsolver.games import Contract
from whistsolver.search.opening import Opening
from whistsolver.seats import Seat

from .distribution import Distribution


@dataclass(frozen=True)
class Study:
    """The deals that fit `known` and `ranges`, played in each contract and seen from `seat`.

    With `leads`, each card that the leader is known to hold is tried as the opening lead.
    """

    known: Mapping[Seat, Hand]
    ranges: Mapping[Seat, Ranges]
    contracts: tuple[Contract, ...]
    seat: Seat
    leader: Seat | None = None
    leads: bool = False
    seed: int = 0

    def opening(self, contract: Contract) -> Opening:
        leader = self.leader or contract.leader
        return Opening(leader, contract.mode, contract.trump, contract.rules)

    def leads_in(self, contract: Contract) -> Hand:
        """The known cards that may be led, whatever the leader's other cards are."""
        leader = self.opening(contract).leader
        held = self.known.get(leader, Hand()) if self.leads else Hand()
        return contract.tricks()[0].surely_legal(held)

    def deals(self, count: int, start: int = 0) -> Deals:
        return random_deals(count, self.seed, start=start, known=self.known, ranges=self.ranges)

    def distributions(self) -> list[Distribution]:
        """An empty tally for each contract."""
        return [
            Distribution(each, self.seat, self.opening(each).leader, list(self.leads_in(each)))
            for each in self.contracts
        ]


def simulate(
    study: Study,
    count: int,
    distributions: list[Distribution],
    workers: Workers,
    memory_mb: int,
    on_progress: OnProgress | None = None,
) -> None:
    """Add deals to `distributions` in order, so that a run that is stopped leaves a fair sample."""
    work = partial(_solve_chunk, study, Limits(workers.memory_share(memory_mb)))
    for deals, results in workers.share_out(work, Chunks(count).take, on_progress):
        for distribution, tricks in zip(distributions, results, strict=True):
            distribution.add(deals, tricks)


def _solve_chunk(
    study: Study, limits: Limits, numbers: range
) -> tuple[Deals, list[NDArray[np.int8]]]:
    deals, results = study.deals(len(numbers), numbers.start), []
    for contract in study.contracts:
        leads = study.leads_in(contract)
        columns = [0, *(1 + DECK.index(card) for card in leads)]
        results.append(solve_rows(deals, [study.opening(contract)], leads, limits)[:, 0, columns])
    return deals, results
