"""A duplicate match, cut into fixtures: single deals that any process can play in any order."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from random import Random
from typing import Any, NamedTuple

from whistsolver.analysis.knowledge.signals import check_signals
from whistsolver.analysis.players.players import (
    ALL_SEEING,
    BUILT_IN,
    EDITION,
    Player,
    PlayerError,
    PolicyPlayer,
    Thinking,
    player_named,
)
from whistsolver.analysis.policy.model import OUR_MODEL, PlayerModel
from whistsolver.deal import Deal
from whistsolver.errors import WhistError, quoted
from whistsolver.games import Contract, Game, game_named
from whistsolver.games.game import Dealing
from whistsolver.language import phrase
from whistsolver.position import Mode
from whistsolver.search.habits import Signals
from whistsolver.seats import Seat, Side

from .all_seeing import AllSeeingPlayer
from .table import Chair, Clock, bid_hand, play_hand, tricks_won

DEFAULT_SECONDS = 0.05
BIDDING = "bidding"
_MOST_DRAWS = 10_000
# The same at both tables, so that the first of each pair hold the same cards and luck cancels.
# The dealer rotates, which gives each player every place in the bidding and the lead.
_SEATS_OF_FIRST = (Seat.NORTH, Seat.EAST)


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

    A name may also be "all-seeing", which cheats, or a mixed pair such as "ours+club". All four
    seats have agreed on the `signals`. `model` is that of the built-in players.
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
    signals: Signals = Signals.NONE
    model: PlayerModel = OUR_MODEL

    def __post_init__(self) -> None:
        if self.seconds is None and self.samples is None:
            object.__setattr__(self, "seconds", DEFAULT_SECONDS)
        Thinking(self.seconds, self.samples, self.seed)
        if not self.game.has_players:
            raise WhistError(phrase("The computer players cannot bid {game}.", game=self.game))
        check_signals(self.game, self.signals)
        for entrant in self.entrants.values():
            _pair(entrant)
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
    def cheats(self) -> list[str]:
        """The roles with a player that sees all four hands."""
        return [role for role in self.entrants if ALL_SEEING in self._names(role)]

    def is_outdated(self, result: DealResult) -> bool:
        """Whether another edition of a built-in player, of those that change, played the deal."""
        return result.edition != EDITION and any(
            self._names(role) & (BUILT_IN.keys() - {"random"} | {ALL_SEEING})
            for role in self.entrants
        )

    def _names(self, role: str) -> set[str]:
        return {str(each).strip().lower() for each in _pair(self.entrants[role])}

    @property
    def settings(self) -> dict[str, Any]:
        agreed = {} if self.signals is Signals.NONE else {"signals": self.signals.value}
        own_model = {} if self.model == OUR_MODEL else {"model": _digest(self.model)}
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
            **agreed,
            **own_model,
        }

    def fixtures(self, deals: int) -> Iterator[Fixture]:
        """The series take turns, so that a match cut short has as many deals of each."""
        return (Fixture(self, series, index) for index in range(deals) for series in self.series)

    def check_players(self) -> None:
        """Fail if a player cannot be made."""
        for entrant in self.entrants.values():
            for each in dict.fromkeys(_pair(entrant)):
                if not _is_all_seeing(each):
                    self.new_player(each)

    def new_player(self, entrant: Entrant | str) -> Player:
        """Both sides get one seed, so that equal players play alike and luck cancels."""
        if isinstance(entrant, Entrant):
            return entrant.make(Thinking(self.seconds, self.samples, self.seed, model=self.model))
        return player_named(
            entrant, seconds=self.seconds, samples=self.samples, seed=self.seed, model=self.model
        )

    @property
    def modes(self) -> list[Mode]:
        return list(dict.fromkeys(mode for mode, _ in self.game.strains.values()))


def _digest(model: PlayerModel) -> str:
    """Of the weights and not their folder, which may be moved, or be trained into again."""
    digest = sha256(repr([*map(float, model.kinds), float(model.alike)]).encode())
    for path in sorted([*model.folder.glob("*.bin"), *model.folder.glob("*.npz")]):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def _pair(entrant: Entrant | str) -> tuple[Entrant | str, Entrant | str]:
    """The players of a side's two seats."""
    if isinstance(entrant, Entrant) or "+" not in entrant:
        return entrant, entrant
    first, _, second = (name.strip() for name in entrant.partition("+"))
    if not first or not second or "+" in second:
        raise PlayerError(
            phrase(
                "{text} is not a pair. Name two players, such as {example}.",
                text=quoted(entrant, 200),
                example="ours+club",
            )
        )
    return first, second


def _is_all_seeing(entrant: Entrant | str) -> bool:
    return isinstance(entrant, str) and entrant.strip().lower() == ALL_SEEING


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
    """A sits North-South at the first table, and East-West at the second.

    `edition` is that of the built-in players at the time.
    """

    series: str
    number: int
    dealer: str
    deal: str
    tables: tuple[TableResult, ...]
    clocks: dict[str, Clock]
    edition: int = EDITION

    @property
    def points(self) -> float:
        """What A gains on B in each hand played."""
        return sum(table.points for table in self.tables) / 2


def play_fixture(fixture: Fixture) -> DealResult:
    """Play one deal at both tables. It needs nothing but the fixture, so it can run anywhere."""
    match, series, number = fixture
    dealing, fixed = draw(fixture)
    clocks = {role: Clock() for role in match.entrants}
    seating = _Seating(match, AllSeeingPlayer(dealing.deal))
    try:
        if fixed:
            contracts = [fixed, fixed]
        else:
            contracts = [_bid(seating, dealing, fixture.dealer, side, clocks) for side in Side]
        if match.play_by is not None and contracts[0] == contracts[1]:
            # The same bids came before the same card player, so the two results cancel.
            tables = [TableResult(c.bids_text, str(c.mode), "", None, 0) for c in contracts]
        else:
            tables = [
                _play(seating, dealing.deal, contract, side, clocks)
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


class _Seating(NamedTuple):
    """One `all_seeing` serves all its seats in a deal, which then share their proofs."""

    match: Match
    all_seeing: AllSeeingPlayer

    def chair(self, role: str, seat: Seat, clocks: dict[str, Clock]) -> Chair:
        """A new player for each seat, so that none remembers partner's hand or the other table."""
        first, second = _pair(self.match.entrants[role])
        entrant = first if seat in _SEATS_OF_FIRST else second
        player = self.all_seeing if _is_all_seeing(entrant) else self.match.new_player(entrant)
        return Chair(str(entrant), player, clocks.get(role, Clock()))


def _bid(
    seating: _Seating, dealing: Dealing, dealer: Seat, side_of_a: Side, clocks: dict[str, Clock]
) -> Contract:
    match = seating.match
    # A player that also plays the cards is timed on those alone.
    timed = {} if match.play_by is None else clocks
    chairs = {s: seating.chair("a" if s.side is side_of_a else "b", s, timed) for s in Seat}
    return bid_hand(match.game, dealing, dealer, chairs)


def _play(
    seating: _Seating, deal: Deal, contract: Contract, side_of_a: Side, clocks: dict[str, Clock]
) -> TableResult:
    match = seating.match
    ours, theirs = ("a", "b") if match.play_by is None else ("play_by", "play_by")
    chairs = {s: seating.chair(ours if s.side is side_of_a else theirs, s, clocks) for s in Seat}
    played = play_hand(deal, contract, chairs, match.signals)
    taken = tricks_won(contract, played)
    score = contract.settle(taken, deal)
    scorers_of_a = {match.game.scorer_of(seat) for seat in Seat if seat.side is side_of_a}
    points = 2 * sum(map(score.of, scorers_of_a)) - sum(score)
    cards = " ".join(map(str, played))
    return TableResult(contract.bids_text, str(contract.mode), cards, taken.N + taken.S, points)
