"""A duplicate match, cut into fixtures: single deals that any process can play in any order."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from whistsolver.analysis.players.players import (
    Player,
    PlayerError,
    PolicyPlayer,
    Thinking,
    player_named,
)
from whistsolver.deal import Deal
from whistsolver.errors import WhistError
from whistsolver.games import Contract, Game, game_named
from whistsolver.games.game import Dealing
from whistsolver.language import phrase
from whistsolver.position import Mode
from whistsolver.seats import Seat, Side

from .table import Chair, Clock, bid_hand, play_hand, tricks_won

DEFAULT_SECONDS = 0.05
BIDDING = "bidding"
_MOST_DRAWS = 10_000


@dataclass(frozen=True, slots=True)
class Entrant:
    """A player that `player_named` does not know. To reach a worker, `make` must pickle."""

    name: str
    make: Callable[[Thinking], Player]

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Match:
    """All that decides the result of each deal.

    Without `bidding`, the bidding policy fixes one contract for both tables, in `mode` or in each
    mode. With it, `a` and `b` bid for themselves, and `play_by` may play the cards for both.
    """

    a: Entrant | str
    b: Entrant | str
    game: Game = field(default_factory=game_named)
    mode: Mode | None = None
    bidding: bool = False
    play_by: Entrant | str | None = None
    seconds: float | None = None
    samples: int | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        if self.seconds is None and self.samples is None:
            object.__setattr__(self, "seconds", DEFAULT_SECONDS)
        Thinking(self.seconds, self.samples, self.seed)
        if not self.game.has_players:
            raise WhistError(phrase("The computer players cannot bid {game}.", game=self.game))
        if self.bidding and self.game.to_bid(Seat.NORTH) is None:
            raise WhistError(phrase("There is no bidding in {game}.", game=self.game))
        if self.bidding and self.mode:
            raise WhistError(
                phrase("In a bidding match the bids decide the mode, so leave the mode out.")
            )
        if self.play_by is not None and not self.bidding:
            raise WhistError(
                phrase("Only a bidding match can have its cards played by a third player.")
            )
        if self.mode and self.mode not in self.modes:
            raise WhistError(
                phrase("There is no {mode} in {game}.", mode=self.mode, game=self.game)
            )

    @property
    def series(self) -> list[str]:
        """The names of the runs of deals. Each has deals of its own, numbered from 0."""
        modes = [self.mode] if self.mode else self.modes
        return [BIDDING] if self.bidding else list(map(str, modes))

    @property
    def entrants(self) -> dict[str, Entrant | str]:
        third = {} if self.play_by is None else {"play_by": self.play_by}
        return {"a": self.a, "b": self.b} | third

    @property
    def settings(self) -> dict[str, Any]:
        return {
            "a": str(self.a),
            "b": str(self.b),
            "game": self.game.name,
            "rules": self.game.rules_text,
            "mode": self.mode and str(self.mode),
            "bidding": self.bidding,
            "play_by": self.play_by and str(self.play_by),
            "time": self.seconds,
            "samples": self.samples,
            "seed": self.seed,
        }

    def fixtures(self, deals: int) -> Iterator[Fixture]:
        """The series take turns, so that a match cut short has as many deals of each."""
        return (Fixture(self, series, index) for index in range(deals) for series in self.series)

    def new_player(self, role: str) -> Player:
        """Both sides get one seed, so that equal players play alike and luck cancels."""
        entrant = self.entrants[role]
        if isinstance(entrant, Entrant):
            return entrant.make(Thinking(self.seconds, self.samples, self.seed))
        return player_named(entrant, seconds=self.seconds, samples=self.samples, seed=self.seed)

    @property
    def modes(self) -> list[Mode]:
        return list(dict.fromkeys(mode for mode, _ in self.game.strains.values()))


class Fixture(NamedTuple):
    match: Match
    series: str
    number: int

    @property
    def dealer(self) -> Seat:
        return Seat.NORTH.after(self.number)


class TableResult(NamedTuple):
    """`points` are A's less B's. A hand that need not be played has no tricks, and 0 points."""

    bids: str
    mode: str
    played: str
    ns_tricks: int | None
    points: int


class DealResult(NamedTuple):
    """A sits North-South at the first table, and East-West at the second."""

    series: str
    number: int
    dealer: str
    deal: str
    tables: tuple[TableResult, ...]
    clocks: dict[str, Clock]

    @property
    def points(self) -> float:
        """What A gains on B in each hand played."""
        return sum(table.points for table in self.tables) / 2


def play_fixture(fixture: Fixture) -> DealResult:
    """Play one deal at both tables. It needs nothing but the fixture, so it can run anywhere."""
    match, series, number = fixture
    dealing, fixed = draw(fixture)
    clocks = {role: Clock() for role in match.entrants}
    try:
        if fixed:
            contracts = [fixed, fixed]
        else:
            contracts = [_bid(fixture, dealing, side, clocks) for side in Side]
        if match.play_by is not None and contracts[0] == contracts[1]:
            # The same bids came before the same card player, so the two results cancel.
            tables = [TableResult(c.bids_text, str(c.mode), "", None, 0) for c in contracts]
        else:
            tables = [
                _play(match, dealing.deal, contract, side, clocks)
                for contract, side in zip(contracts, Side, strict=True)
            ]
    except PlayerError as error:
        place = (
            phrase("bidding deal {number}", number=number)
            if match.bidding
            else phrase("{mode} deal {number}", mode=series, number=number)
        )
        raise PlayerError(
            phrase(
                '{place}, {fault} {dealer} dealt "{deal}".',
                place=place,
                fault=error,
                dealer=fixture.dealer,
                deal=dealing.deal,
            )
        ) from error.__cause__
    return DealResult(series, number, str(fixture.dealer), str(dealing.deal), (*tables,), clocks)


def draw(fixture: Fixture) -> tuple[Dealing, Contract | None]:
    """The fixture's deal, and its contract unless the players are to bid."""
    match, series, number = fixture
    generator = Random(f"arena {match.seed} {series} {number}")
    bidders = dict.fromkeys(Seat, Chair("policy", PolicyPlayer()))
    for _ in range(_MOST_DRAWS):
        dealing = match.game.deal(fixture.dealer, generator)
        if match.bidding:
            return dealing, None
        contract = bid_hand(match.game, dealing, fixture.dealer, bidders)
        if str(contract.mode) == series:
            return dealing, contract
    raise WhistError(
        phrase("Under these rules the bidding hardly ever ends in {mode}.", mode=series)
    )


def _bid(fixture: Fixture, dealing: Dealing, side_of_a: Side, clocks: dict[str, Clock]) -> Contract:
    match = fixture.match
    # A player that also plays the cards is timed on those alone.
    timed = {} if match.play_by is None else clocks
    chairs = {seat: _chair(match, "a" if seat.side is side_of_a else "b", timed) for seat in Seat}
    return bid_hand(match.game, dealing, fixture.dealer, chairs)


def _play(
    match: Match, deal: Deal, contract: Contract, side_of_a: Side, clocks: dict[str, Clock]
) -> TableResult:
    ours, theirs = ("a", "b") if match.play_by is None else ("play_by", "play_by")
    chairs = {s: _chair(match, ours if s.side is side_of_a else theirs, clocks) for s in Seat}
    played = play_hand(deal, contract, chairs)
    taken = tricks_won(contract, played)
    score = contract.settle(taken, deal)
    scorers_of_a = {match.game.scorer_of(seat) for seat in Seat if seat.side is side_of_a}
    points = 2 * sum(map(score.of, scorers_of_a)) - sum(score)
    cards = " ".join(map(str, played))
    return TableResult(contract.bids_text, str(contract.mode), cards, taken.N + taken.S, points)


def _chair(match: Match, role: str, clocks: dict[str, Clock]) -> Chair:
    """A new player for each seat, so that none remembers partner's hand or the other table."""
    return Chair(str(match.entrants[role]), match.new_player(role), clocks.get(role, Clock()))
