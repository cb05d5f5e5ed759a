"""What `whist table` finds out about a deal."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from whistsolver import Bounds, Deal, Mode, SearchStopped, Seat, Solver, Suit, Tricks
from whistsolver.deadline import Deadline
from whistsolver.games import BidChoice, Contract, Game, Score
from whistsolver.games.game import is_whole

from .answers import Step
from .game_options import Setup
from .ranges import exactly, unsearched
from .sources import Dealt


@dataclass(frozen=True, slots=True)
class Outcome:
    """A contract and its result with best play."""

    contract: Contract
    tricks: Tricks
    score: Score


@dataclass(frozen=True, slots=True)
class DealTable:
    """Tricks by strain and leader. The bounds have met unless `stop` cut the search short."""

    deal: Deal
    dealer: Seat
    game: Game
    contract: Contract | None
    values: Mapping[str, Mapping[Seat, Bounds]]
    stop: BaseException | None

    @property
    def has_points(self) -> bool:
        return self.stop is None and is_whole(self.deal)

    @property
    def outcomes(self) -> list[Outcome]:
        contracts = self.game.contracts(self.dealer, self.deal) if self.has_points else []
        return list(map(self.outcome, contracts))

    @property
    def choices(self) -> list[BidChoice]:
        return self.game.bid_values(self.deal, self.dealer, self._tricks) if self.has_points else []

    @property
    def best_contract(self) -> Contract | None:
        """Where the bidding ends if every seat makes its best call."""
        best = {choice.seat: choice.best for choice in self.choices}
        if not best:
            return None
        calls: list[str] = []
        while seat := self.game.to_bid(self.dealer, calls):
            calls.append(best[seat])
        return self.game.contract(self.dealer, calls, self.deal)

    def outcome(self, contract: Contract) -> Outcome:
        tricks = self._tricks(contract.mode, contract.trump, contract.leader)
        return Outcome(contract, tricks, contract.score(tricks, self.deal))

    def _tricks(self, mode: Mode, trump: Suit | None, leader: Seat) -> Tricks:
        names = {strain: name for name, strain in self.game.strains.items()}
        return self.values[names[mode, trump]][leader].at_least


def find_table(
    solver: Solver, dealt: Dealt, setup: Setup, deadline: Deadline, step: Step
) -> DealTable:
    deal, dealer, game = dealt.deal, dealt.dealer, setup.game(dealt.record)
    contract = setup.contract(dealer, deal, dealt.record)
    if not setup.candidates(game, dealer):
        contract = setup.required_contract(dealer, deal, dealt.record)
    unknown = unsearched(Tricks(0, 0), len(deal.north))
    values = {name: dict.fromkeys(Seat, unknown) for name in game.strains}
    for name, (mode, trump) in game.strains.items():
        try:
            found = solver.by_leader(
                deal, mode, trump, timeout=deadline.seconds_left, on_value=lambda _s, _t: step()
            )
        except SearchStopped as stop:
            values[name].update(stop.leaders)
            return DealTable(deal, dealer, game, contract, values, stop)
        values[name].update({seat: exactly(tricks) for seat, tricks in found.items()})
    return DealTable(deal, dealer, game, contract, values, None)
