"""A game and its contracts. Solving, hints, review and play know the rules only through them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, ClassVar, Literal, NamedTuple

from whistsolver.cards import Card, Hand, Suit
from whistsolver.deal import TRICKS_IN_A_HAND, Deal
from whistsolver.errors import NotationError, WhistError, quoted
from whistsolver.language import Reader, joined, phrase
from whistsolver.position import Mode, Position
from whistsolver.seats import BySeat, Seat, Side, Tricks

from .bids import Bids
from .house_rules import HouseRule, settings
from .remark import Remark
from .score import LOVE_ALL, Points, Score
from .terms import ContractTerms

TricksOf = Callable[[Mode, Suit | None, Seat], Tricks]
"""The result of best play in one deal, given the mode, the trump suit and the leader."""


DEFINED_GAMES: dict[str, type[Game]] = {}
"""Every game that has a name, ours and the user's. Of two with one name, the later counts."""


class Contract(ContractTerms):
    """All that is settled, and public, when the first card is led. `str` names it in words."""

    game: Game

    @property
    def tags(self) -> dict[str, str]:
        """The PBN tags from which this contract can be read back."""
        return self.game.tags | {"Dealer": str(self.dealer), "Bids": self.bids_text}

    def score(self, tricks: Tricks, deal: Deal | None = None, standing: Score = LOVE_ALL) -> Score:
        """Score a finished hand, given the game's `standing` before it.

        Points for cards held come from `deal`, else from the deal that made the contract.
        """
        check_whole(tricks)
        if tricks.sides != self.rules.sides:
            raise WhistError(
                phrase("{tricks} are not the sides of {game}.", tricks=tricks, game=self.game)
            )
        return self._score(tricks, deal, standing)

    def settle(
        self, taken: BySeat, deal: Deal | None = None, standing: Points | None = None
    ) -> Points:
        """What goes on the score sheet when each seat has `taken` these tricks."""
        before = standing if isinstance(standing, Score) else LOVE_ALL
        return self.score(self.rules.by_side(taken), deal, before)

    def own_points(self, seat: Seat, taken: int) -> int:
        """A seat's score for its own tricks, where each plays for themselves."""
        raise WhistError(phrase("In {game} the sides score, and not the seats.", game=self.game))

    @property
    def counts_honours(self) -> bool:
        """Whether the score depends on the cards held, as well as on the tricks."""
        return False

    @property
    def honour_cards(self) -> Hand:
        """The cards that `with_honours` counts."""
        return Hand()

    def with_honours(self, ns: int) -> Contract:
        """This contract with honours counted, for when only North-South's number is known."""
        raise WhistError(phrase("{game} has no honours.", game=self.game))

    def remarks(self, tricks: Tricks) -> list[Remark]:
        """What the table would announce about this result, such as "small slam"."""
        return []

    def in_words(self, reader: Reader, form: str = "") -> str:
        return str(self)

    @abstractmethod
    def _score(self, tricks: Tricks, deal: Deal | None, standing: Score) -> Score: ...


def check_whole(tricks: Tricks | BySeat) -> None:
    if min(tricks) < 0 or sum(tricks) != TRICKS_IN_A_HAND:
        raise WhistError(
            phrase("Only a whole hand of 13 tricks has a score, not {tricks}.", tricks=tricks)
        )


class Dealing(NamedTuple):
    """A fresh deal, and the card that was dealt face up, if the game has one."""

    deal: Deal
    turn_up: Card | None = None


class Par(NamedTuple):
    """North-South's points less East-West's if all bid and play with every card seen."""

    ns: int
    contracts: tuple[Contract, ...]


@dataclass(frozen=True, slots=True)
class BidChoice:
    """A seat's turn to bid, with all cards seen and nobody having ended the bidding.

    `scores` has the result of each call that the hand allows, if all do their best from then on.
    `outcomes` may say how: by which contract and tricks.
    """

    seat: Seat
    scores: Mapping[str, Score]
    outcomes: Mapping[str, tuple[Contract, Tricks]] = field(
        default_factory=dict, compare=False, repr=False
    )

    @property
    def best(self) -> str:
        """The call that scores most for this seat's side. Of equals, the first, which passes."""
        return max(self.scores, key=lambda call: self.scores[call].net(self.seat.side))

    @property
    def is_forced(self) -> bool:
        return len(self.scores) == 1

    def cost(self, call: str) -> int:
        """The points by which `call` is worse than the best, for this seat's side."""
        return self.scores[self.best].net(self.seat.side) - self.scores[call].net(self.seat.side)


@dataclass(frozen=True)
class Game(ABC):
    """A game with its house rules, each of which is a field.

    A subclass with a `name` of its own is known to `game_named`, and so to readers of records.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    house_rules: ClassVar[tuple[HouseRule, ...]]
    presets: ClassVar[Mapping[str, str]] = {}
    strains: ClassVar[Mapping[str, tuple[Mode, Suit | None]]]
    """Each way in which a deal can be played, by its short name."""
    table_by: ClassVar[Literal["leader", "declarer"]] = "leader"
    """What the seat is in a table of results by strain and seat."""
    bids_are_cards: ClassVar[bool] = True
    """Whether cards are shown or turned up before the play. If not, there is an open auction."""
    has_turn_up: ClassVar[bool] = False
    has_dummy: ClassVar[bool] = False
    has_players: ClassVar[bool] = True
    """Whether the computer can bid and play a whole game."""
    scorers: ClassVar[tuple[Side | Seat, ...]] = tuple(Side)
    """Who has a column on the score sheet."""
    love_all: ClassVar[Points] = LOVE_ALL
    games_to_win: ClassVar[int] = 1
    """0 where hands are only added up."""

    game_to: int = 1

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "name" in vars(cls):
            DEFINED_GAMES[cls.name] = cls

    def with_rules(self, text: str) -> Game:
        """This game with some house rules changed. Of a repeated rule, the last counts."""
        rules = {rule.name: rule for rule in self.house_rules}
        changes: dict[str, Any] = {}
        for name, value in settings(text, self.presets):
            if name not in rules:
                raise NotationError(
                    phrase(
                        "{text} is not a house rule of {game}. Its rules are: {rules}.",
                        text=quoted(name),
                        game=self,
                        rules=joined(rules),
                    )
                )
            changes[rules[name].field] = rules[name].parse(value)
        return replace(self, **self._implied_by(changes) | changes)

    @property
    def rules_text(self) -> str:
        """The house rules that differ from the default, as `game_named` reads them."""
        values = {rule.field: getattr(self, rule.field) for rule in self.house_rules}
        usual = {field: getattr(type(self), field) for field in values} | self._implied_by(values)
        return " ".join(
            rule.write(values[rule.field])
            for rule in self.house_rules
            if values[rule.field] != usual[rule.field] and not rule.of_board
        )

    @property
    def tags(self) -> dict[str, str]:
        """The PBN tags that name this game."""
        return {"Game": self.name} | ({"Rules": self.rules_text} if self.rules_text else {})

    def with_tags(self, tags: Mapping[str, str]) -> Game:
        """This game with the rules that a board's own tags set, such as its vulnerability."""
        return self

    @property
    def is_solo(self) -> bool:
        """Whether each seat plays and scores for itself, as in Batak."""
        return Seat.NORTH in self.scorers

    @property
    def has_declarer(self) -> bool:
        """Whether the contract is one seat's, so that results go by declarer and not by leader."""
        return self.table_by == "declarer"

    def in_words(self, reader: Reader, form: str = "") -> str:
        return reader.translate(self.title)

    def scorer_of(self, seat: Seat) -> Side | Seat:
        return seat if self.is_solo else seat.side

    def _implied_by(self, rules: Mapping[str, Any]) -> dict[str, Any]:
        """The defaults that these rules bring with them."""
        return {}

    def deal(self, dealer: Seat, seed: int | Random | None = None) -> Dealing:
        return Dealing(Deal.random(seed))

    def next_dealer(self, dealer: Seat) -> Seat:
        return dealer.left

    def usual_leader(self, dealer: Seat) -> Seat:
        """Who leads unless the bids say otherwise."""
        return dealer.left

    def to_bid(self, dealer: Seat, bids: Bids = ()) -> Seat | None:
        """Whose turn it is after `bids`, or None when the play can start."""
        return None

    def legal_bids(self, hand: Hand, bids: Bids = ()) -> tuple[str, ...]:
        """The calls open to a player who holds `hand` and whose turn it is after `bids`."""
        return ()

    def calls(self, dealer: Seat, bids: Bids = ()) -> tuple[tuple[Seat, str], ...]:
        """Who has bid what so far, as in `Contract.calls`."""
        return ()

    def table_position(self, deal: Deal, strain: str, seat: Seat) -> Position:
        """The start of the play for one cell of the table."""
        return Position(deal, seat, *self.strains[strain])

    def par(self, dealer: Seat, tricks_of: TricksOf) -> Par | None:
        return None

    def bid_values(self, deal: Deal, dealer: Seat, tricks_of: TricksOf) -> list[BidChoice]:
        """What each call is worth to each seat, in bidding order. Empty if nobody bids."""
        return []

    @abstractmethod
    def contract(
        self,
        dealer: Seat | str = Seat.NORTH,
        bids: Bids = "",
        deal: Deal | None = None,
        *,
        mode: Mode | str | None = None,
        bidder: Seat | str | None = None,
        trump: Suit | str | None = None,
        contract: str | None = None,
    ) -> Contract:
        """What is settled before the play, checked against `deal` if there is one.

        `bids` are the cards shown, the card turned up, or the calls of an auction. Where they are
        forgotten, the keywords say what came of them: `bidder` is also the declarer, and
        `contract` is such as "4HX". Given both, they must agree.
        """

    @abstractmethod
    def contracts(self, dealer: Seat, deal: Deal | None = None) -> list[Contract]:
        """Every contract of the game, or those in which `deal` can be played."""

    def contract_from_tags(
        self, tags: Mapping[str, str], deal: Deal | None = None
    ) -> Contract | None:
        """Read what `Contract.tags` writes. None if the tags do not say what was bid."""
        bids, dealer = (tags.get(name, "").strip(" ?") for name in ("Bids", "Dealer"))
        return self.contract(dealer or Seat.NORTH, bids, deal) if bids else None


def board_rules(game: Game) -> dict[str, str]:
    """The rules that change from one board to the next: {"vulnerable": "ns"} in bridge."""
    rules = (rule for rule in game.house_rules if rule.of_board)
    return {rule.name: rule.word(getattr(game, rule.field)) for rule in rules}
