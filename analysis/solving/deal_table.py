"""Every way to play a deal, and what each bid was worth."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from whistsolver import Bounds, Deal, Mode, SearchStopped, Seat, Solver, Suit, Tricks
from whistsolver.analysis.printing import printed, proved
from whistsolver.deal import is_whole
from whistsolver.games import BidChoice, Contract, Game, Par, Score
from whistsolver.games.score import LOVE_ALL
from whistsolver.search.bounds import exactly, unsearched
from whistsolver.search.deadline import Deadline

from .setup import Setup
from .start import Dealt, Step
from .tables import solve_strain


@dataclass(frozen=True, slots=True)
class Outcome:
    """A contract and its result with best play."""

    contract: Contract
    tricks: Tricks
    score: Score


@dataclass(frozen=True)
class DealTable:
    """Tricks by strain, and by leader or declarer as `game.table_by` says.

    The bounds have met unless `stop` cut the search short. `result` is the tricks that the
    declarer took in `contract` at the table, if a record says. `standing` is the game's score
    before the hand.
    """

    deal: Deal
    dealer: Seat
    game: Game
    contract: Contract | None
    values: Mapping[str, Mapping[Seat, Bounds]]
    stop: BaseException | None
    result: int | None = None
    standing: Score = LOVE_ALL

    @property
    def modes(self) -> set[Mode]:
        return {mode for mode, _ in self.game.strains.values()}

    @property
    def has_points(self) -> bool:
        return self.stop is None and is_whole(self.deal)

    @property
    def outcomes(self) -> list[Outcome]:
        contracts = self.game.contracts(self.dealer, self.deal) if self.has_points else []
        return list(map(self.outcome, contracts))

    @property
    def par(self) -> Par | None:
        return self.game.par(self.dealer, self._tricks) if self.has_points else None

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

    @property
    def best_bidders(self) -> list[Seat]:
        """Who should bid. A seat that leaves it to partner could often have bid just as well."""
        best = self.best_contract
        if best is None or best.bidder is None:
            return []
        last, call = best.calls[-1]
        return [
            choice.seat
            for choice in self.choices[: len(best.calls)]
            if choice.seat.side is last.side and call in choice.scores and not choice.cost(call)
        ]

    def outcome(self, contract: Contract) -> Outcome:
        tricks = self._tricks(contract.mode, contract.trump, contract.leader)
        return Outcome(contract, tricks, contract.score(tricks, self.deal, self.standing))

    def own_tricks(self, strain: str, seat: Seat) -> tuple[int, int]:
        """The least and the most that the seat of this cell takes for its side."""
        rules = self.game.table_position(self.deal, strain, seat).rules
        return self.values[strain][seat].of(rules.side_of(seat))

    def __repr__(self) -> str:
        rows = ([name, *(proved(by[seat]) for seat in Seat)] for name, by in self.values.items())
        headline = f"DealTable: tricks by {self.game.table_by} in {self.deal}"
        table = printed(headline, ["", *Seat], rows)
        return f"{table}\npar: NS {par.ns}" if (par := self.par) else table

    def _tricks(self, mode: Mode, trump: Suit | None, leader: Seat) -> Tricks:
        name = {strain: name for name, strain in self.game.strains.items()}[mode, trump]
        return self.values[name][self._seats_by_leader[leader]].at_least

    @cached_property
    def _seats_by_leader(self) -> dict[Seat, Seat]:
        strain = next(iter(self.values))
        return {self.game.table_position(self.deal, strain, seat).leader: seat for seat in Seat}


def find_table(
    solver: Solver, dealt: Dealt, setup: Setup, deadline: Deadline, step: Step = lambda: None
) -> DealTable:
    deal, dealer, record = dealt.deal, dealt.dealer, dealt.record
    game, contract = setup.game(record), setup.contract(dealer, deal, record)
    if not setup.candidates(game, dealer):
        contract = setup.required_contract(dealer, deal, record)
    table = solve_table(solver, game, deal, dealer, deadline, step)
    result = _recorded_result(dealt, contract)
    return replace(table, contract=contract, result=result, standing=dealt.standing)


def solve_table(
    solver: Solver,
    game: Game,
    deal: Deal,
    dealer: Seat,
    deadline: Deadline,
    step: Step = lambda: None,
    on_strain: Callable[[DealTable, str], object] = lambda *_: None,
) -> DealTable:
    """`on_strain` is given the table so far, and the strain that has just been finished."""
    values = {name: _unsearched(game, deal, name) for name in game.strains}
    table = DealTable(deal, dealer, game, None, values, None)
    for name in game.strains:
        try:
            found = solve_strain(solver, game, deal, name, timeout=deadline, on_value=step)
        except SearchStopped as stop:
            values[name].update(stop.leaders)
            return replace(table, stop=stop)
        values[name].update({seat: exactly(tricks) for seat, tricks in found.items()})
        on_strain(table, name)
    return table


def _unsearched(game: Game, deal: Deal, strain: str) -> dict[Seat, Bounds]:
    starts = {seat: game.table_position(deal, strain, seat) for seat in Seat}
    return {seat: unsearched(start.tricks_won, start.tricks_left) for seat, start in starts.items()}


def _recorded_result(dealt: Dealt, contract: Contract | None) -> int | None:
    record = dealt.record
    if not (contract and record and record.contract):
        return None
    is_same = (contract.name, contract.bidder) == (record.contract.name, record.contract.bidder)
    return record.result if is_same else None


def outcome_if_known(table: DealTable, contract: Contract) -> Outcome | None:
    return table.outcome(contract) if table.has_points else None
