"""What happens with hands like this: solve random deals that fit, and add up the results."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.deals.arrays import Deals
from whistsolver.analysis.deals.dealer import random_deals
from whistsolver.analysis.deals.ranges import Ranges
from whistsolver.analysis.jobs.thread_team import Chunks
from whistsolver.analysis.jobs.workers import OnProgress, Workers
from whistsolver.analysis.knowledge.small_cards import as_remembered, known_cards
from whistsolver.analysis.policy.model import OUR_MODEL, PlayerModel
from whistsolver.analysis.solving.row_solver import Limits, solve_rows
from whistsolver.analysis.solving.setup import Setup
from whistsolver.cards import DECK, Card, Hand, Remembered
from whistsolver.errors import WhistError
from whistsolver.games import Contract
from whistsolver.language import phrase
from whistsolver.position import Mode
from whistsolver.search.opening import Opening
from whistsolver.seats import Seat

from .distribution import Distribution
from .hidden_play import hidden_tricks

MOST_SIMULATED = 10**9


@dataclass(frozen=True)
class Study:
    """The deals that fit `known` and `ranges`, played in each contract and seen from `seat`.

    With `leads`, each card that the leader is known to hold is tried as the opening lead, both
    double dummy and, where the game has a policy, with hidden cards, as `model` plays.
    """

    known: Mapping[Seat, Hand]
    ranges: Mapping[Seat, Ranges]
    contracts: tuple[Contract, ...]
    seat: Seat
    leader: Seat | None = None
    leads: bool = False
    seed: int = 0
    small_cards: tuple[Card, ...] = ()
    model: PlayerModel = OUR_MODEL

    @classmethod
    def of(
        cls,
        setup: Setup,
        dealer: Seat,
        holds: Sequence[tuple[Seat, Remembered]],
        ranges: Mapping[Seat, Ranges],
        *,
        seat: Seat | None = None,
        hand: Remembered | Hand | None = None,
        leader: Seat | None = None,
        leads: bool = False,
        seed: int = 0,
    ) -> Study:
        """`hand` is that of `seat`, which is South, or without a hand the first seat named."""
        seat = seat or next(iter([*dict(holds), *ranges] if hand is None else []), Seat.SOUTH)
        known, small = known_cards(holds if hand is None else [*holds, (seat, as_remembered(hand))])
        contracts = _contracts(setup, seat, dealer)
        study = cls(known, ranges, contracts, seat, leader, leads, seed, small)
        study.deals(1)  # refuses what no deal fits
        for contract in study.contracts:
            if leads and not study.leads_in(contract):
                raise WhistError(
                    phrase(
                        "{seat} leads, and is not known to hold a card that may be led. "
                        "Give that seat's cards, or name another {@leader}.",
                        seat=study.opening(contract).leader,
                    )
                )
        return study

    @property
    def most_delicate_mode(self) -> Mode:
        """Nollspel if any contract is, since there the small cards decide."""
        modes = {contract.mode for contract in self.contracts}
        return Mode.NOLLSPEL if Mode.NOLLSPEL in modes else Mode.SPEL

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
        tallies = list(map(self._tally, self.contracts))
        for tally in tallies:
            if self.hides_cards_in(tally.contract):
                tally.hidden = self._tally(tally.contract)
        return tallies

    def hides_cards_in(self, contract: Contract) -> bool:
        """No policy has learned to play with a dummy."""
        return self.leads and not contract.game.has_dummy

    def _tally(self, contract: Contract) -> Distribution:
        leads = list(self.leads_in(contract))
        return Distribution(contract, self.seat, self.opening(contract).leader, leads)


def _contracts(setup: Setup, seat: Seat, dealer: Seat) -> tuple[Contract, ...]:
    game = setup.game()
    if setup.bids and game.bids_are_cards:
        raise WhistError(
            phrase(
                "Give a card that was shown with {@holds}, "
                "and its outcome with {@mode}, {@bidder} or {@trump}."
            )
        )
    modes = [setup.mode] if setup.mode else dict.fromkeys(m for m, _ in game.strains.values())
    usual = seat if game.to_bid(dealer) and not setup.bids else None
    contracts = []
    for mode in modes:
        is_bid = mode is Mode.SPEL or setup.mode is Mode.NOLLSPEL
        bidder = (setup.bidder or (usual if mode is Mode.SPEL else None)) if is_bid else None
        contracts.append(replace(setup, mode=mode, bidder=bidder).required_contract(dealer))
    if not all(contract.is_played for contract in contracts):
        raise WhistError(phrase("The deal was passed out, so there is nothing to play."))
    if not all(contract.has_score for contract in contracts):
        raise WhistError(
            phrase("The points depend on the bid. Give it with {@contract}, such as 7S.")
        )
    return tuple(contracts)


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
        for distribution, (solved, hidden) in zip(distributions, results, strict=True):
            if distribution.hidden and hidden is not None:
                distribution.hidden.add(deals, hidden)
            distribution.add(deals, solved)


def _solve_chunk(
    study: Study, limits: Limits, numbers: range
) -> tuple[Deals, list[tuple[NDArray[np.int8], NDArray[np.int8] | None]]]:
    deals, results = study.deals(len(numbers), numbers.start), []
    for contract in study.contracts:
        leads, opening = study.leads_in(contract), study.opening(contract)
        columns = [0, *(1 + DECK.index(card) for card in leads)]
        solved = solve_rows(deals, [opening], leads, limits)[:, 0, columns]
        hides = study.hides_cards_in(contract)
        hidden = hidden_tricks(deals, contract, opening, leads, study.model) if hides else None
        results.append((solved, hidden))
    return deals, results
