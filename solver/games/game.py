"""The interface of a game. Solving, hints, review and play know the rules only through it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, Literal, NamedTuple

from ..cards import Card, Hand, Suit
from ..deal import Deal
from ..errors import NotationError, WhistError, quoted
from ..play_rules import PARTNERSHIPS, PlayRules
from ..position import Mode, Position
from ..seats import BySeat, Seat, Side, Tricks
from ..trick import Trick, split_into_tricks
from .house_rules import HouseRule, settings
from .remark import Remark
from .score import LOVE_ALL, Points, Score
from .shown import Shown

TRICKS_IN_A_HAND = 13

Bids = Iterable[Card | str] | str
TricksOf = Callable[[Mode, Suit | None, Seat], Tricks]
"""The result of best play in one deal, given the mode, the trump suit and the leader."""


class BiddingError(WhistError):
    """Bids or a turned-up card that the rules or the deal do not allow."""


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
    """

    seat: Seat
    scores: Mapping[str, Score]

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
    """A game with its house rules, each of which is a field."""

    name: ClassVar[str]
    title: ClassVar[str]
    house_rules: ClassVar[tuple[HouseRule, ...]]
    presets: ClassVar[Mapping[str, str]] = {}
    strains: ClassVar[Mapping[str, tuple[Mode, Suit | None]]]
    """Each way in which a deal can be played, by its short name."""
    table_by: ClassVar[Literal["leader", "declarer"]] = "leader"
    """What the seat is in a table of results by strain and seat."""
    bids_are_cards: ClassVar[bool] = True
    has_players: ClassVar[bool] = True
    """Whether the computer can bid and play a whole game."""
    scorers: ClassVar[tuple[Side | Seat, ...]] = tuple(Side)
    """Who has a column on the score sheet."""
    love_all: ClassVar[Points] = LOVE_ALL
    games_to_win: ClassVar[int] = 1
    """0 where hands are only added up."""

    game_to: int = 1

    def with_rules(self, text: str) -> Game:
        """This game with some house rules changed. Of a repeated rule, the last counts."""
        rules = {rule.name: rule for rule in self.house_rules}
        changes: dict[str, Any] = {}
        for name, value in settings(text, self.presets):
            if name not in rules:
                raise NotationError(
                    f"{quoted(name)} is not a house rule of {self.title}. "
                    f"Its rules are: {', '.join(rules)}."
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

    def scorer_of(self, seat: Seat) -> Side | Seat:
        return seat if seat in self.scorers else seat.side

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


class Contract(ABC):
    """All that is settled, and public, when the first card is led. `str` names it in words."""

    game: Game
    dealer: Seat
    shown: tuple[Shown, ...]
    """The cards that everyone has seen. They stay in the hands."""

    @property
    @abstractmethod
    def mode(self) -> Mode: ...

    @property
    @abstractmethod
    def trump(self) -> Suit | None: ...

    @property
    @abstractmethod
    def leader(self) -> Seat: ...

    @property
    def rules(self) -> PlayRules:
        return PARTNERSHIPS

    @property
    def name(self) -> str | None:
        """What `Game.contract` takes as `contract`, in games that have such names."""
        return None

    @property
    def is_played(self) -> bool:
        """False for a deal that was passed out."""
        return True

    @property
    def has_score(self) -> bool:
        """False where too little is known of the bidding to say what the hand scores."""
        return True

    @property
    def tricks_bid(self) -> int | None:
        """The tricks that the declarer has undertaken to win."""
        return None

    @property
    def dummy(self) -> Seat | None:
        """The seat whose cards lie face up after the first lead, for its partner to play."""
        return None

    def player_of(self, seat: Seat) -> Seat:
        """Who picks the cards of `seat`."""
        return seat.partner if seat is self.dummy else seat

    @property
    def bidder(self) -> Seat | None:
        """Who won the bidding, if anyone did."""
        return None

    @property
    def calls(self) -> tuple[tuple[Seat, str], ...]:
        """Who bid what, in order, in the words of `BidChoice.scores`."""
        return ()

    @property
    def bids_text(self) -> str:
        """What `Game.contract` takes as `bids`."""
        return " ".join(map(str, self.shown))

    @property
    def tags(self) -> dict[str, str]:
        """The PBN tags from which this contract can be read back."""
        return self.game.tags | {"Dealer": str(self.dealer), "Bids": self.bids_text}

    def position(self, deal: Deal, played: Iterable[Card | str] | str = ()) -> Position:
        """The play so far, which knows whose turn it is and which cards are legal."""
        return Position.from_pbn(deal, self.leader, self.mode, self.trump, played, rules=self.rules)

    def tricks(self, played: Iterable[Card] = ()) -> list[Trick]:
        """The complete tricks, and last the one in progress. No hand is needed, or checked."""
        return split_into_tricks(self.leader, played, self.trump, self.rules)

    def score(self, tricks: Tricks, deal: Deal | None = None, standing: Score = LOVE_ALL) -> Score:
        """Score a finished hand, given the game's `standing` before it.

        Points for cards held come from `deal`, else from the deal that made the contract.
        """
        check_whole(tricks)
        if tricks.sides != self.rules.sides:
            raise WhistError(f"{tricks} are not the sides of {self.game.title}.")
        return self._score(tricks, deal, standing)

    def settle(
        self, taken: BySeat, deal: Deal | None = None, standing: Points | None = None
    ) -> Points:
        """What goes on the score sheet when each seat has `taken` these tricks."""
        before = standing if isinstance(standing, Score) else LOVE_ALL
        return self.score(self.rules.by_side(taken), deal, before)

    def own_points(self, seat: Seat, taken: int) -> int:
        """A seat's score for its own tricks, where each plays for themselves."""
        raise WhistError(f"In {self.game.title} the sides score, and not the seats.")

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
        raise WhistError(f"{self.game.title} has no honours.")

    def remarks(self, tricks: Tricks) -> list[Remark]:
        """What the table would announce about this result, such as "small slam"."""
        return []

    @abstractmethod
    def _score(self, tricks: Tricks, deal: Deal | None, standing: Score) -> Score: ...


def bid_words(bids: Bids) -> list[Card | str]:
    return [*bids.replace(",", " ").split()] if isinstance(bids, str) else list(bids)


def stated_contract(bids: Bids) -> tuple[str, Seat] | None:
    """The two parts of "4HX by S", which stands for an auction that is not known."""
    words = list(map(str, bid_words(bids)))
    return (words[0], Seat.parse(words[2])) if len(words) == 3 and words[1] == "by" else None


def check_whole(tricks: Tricks | BySeat) -> None:
    if min(tricks) < 0 or sum(tricks) != TRICKS_IN_A_HAND:
        raise WhistError(f"Only a whole hand of 13 tricks has a score, not {tricks}.")


def is_whole(deal: Deal) -> bool:
    """Whether no card is gone. An ending has no score, and may lack a card that was shown."""
    return len(deal.north) == TRICKS_IN_A_HAND


def check_held(shown: Shown, deal: Deal, verb: str) -> None:
    claim = f"{shown.seat.full_name} {verb} {shown}"
    holder = deal.holder(shown.card) if shown.card else None
    if holder is not None and holder is not shown.seat:
        raise BiddingError(f"{claim}, but {holder.full_name} holds that card.")
    if is_whole(deal) and not deal[shown.seat] & shown.candidates:
        raise BiddingError(f"{claim} but holds only {shown.colour.other} cards.")
