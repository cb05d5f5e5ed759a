"""`whist simulate` as a call."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from whistsolver.analysis.deals.ranges import Ranges, ranges_by_seat
from whistsolver.analysis.jobs.workers import local_threads
from whistsolver.analysis.knowledge.small_cards import as_remembered
from whistsolver.analysis.policy.model import OUR_MODEL, PlayerModel
from whistsolver.analysis.printing import printed
from whistsolver.analysis.solving.setup import Setup
from whistsolver.cards import Hand
from whistsolver.search.deadline import Timeout
from whistsolver.search.limits import DEFAULT_MEMORY_MB, whole_number
from whistsolver.seats import Seat

from .distribution import Averages, Distribution
from .study import MOST_SIMULATED, Study, simulate


@dataclass(frozen=True, slots=True)
class Simulation:
    """`results` has the spread in each mode that was played, for the side of `study.seat`."""

    study: Study
    results: Mapping[str, Distribution]

    def __repr__(self) -> str:
        rows = [[mode, *(e.mean for e in each.averages)] for mode, each in self.results.items()]
        return printed(f"Simulation: for {self.study.seat}", ["mode", *Averages._fields], rows)


def run_simulation(
    deals: int = 100,
    *,
    seat: Seat | str | None = None,
    hand: Hand | str | None = None,
    holds: Mapping[Seat | str, Hand | str] | None = None,
    ranges: Mapping[Seat | str, Ranges | str] | None = None,
    leads: bool = False,
    leader: Seat | str | None = None,
    dealer: Seat | str = Seat.NORTH,
    seed: int = 0,
    model: PlayerModel = OUR_MODEL,
    threads: int | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
    timeout: Timeout = None,
    **choices: Any,
) -> Simulation:
    """Solve random deals that fit. With `leads`, `model` also plays them with hidden cards.

    The `choices` are `game`, `rules`, `bids`, `mode`, `bidder`, `trump`, `contract` and `lang`.
    """
    whole_number("deals", deals, MOST_SIMULATED)
    setup = Setup.from_text(**choices)
    study = Study.of(
        setup,
        Seat.parse(dealer),
        [(Seat.parse(s), as_remembered(cards, setup.lang)) for s, cards in (holds or {}).items()],
        ranges_by_seat(ranges or {}),
        seat=Seat.parse(seat) if seat else None,
        hand=None if hand is None else as_remembered(hand, setup.lang),
        leader=Seat.parse(leader) if leader else None,
        leads=leads,
        seed=seed,
    )
    study = replace(study, model=model)
    distributions = study.distributions()
    with local_threads(threads, timeout) as workers:
        simulate(study, deals, distributions, workers, memory_mb)
    return Simulation(study, {str(each.contract.mode): each for each in distributions})
