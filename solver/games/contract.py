"""What is settled before the play of a hand, and how the hand is scored."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING

from whistsolver.cards import Card, Hand, Suit
from whistsolver.deal import TRICKS_IN_A_HAND, Deal
from whistsolver.errors import WhistError
from whistsolver.language import Reader, phrase
from whistsolver.play_rules import PARTNERSHIPS, PlayRules
from whistsolver.position import Mode, Position
from whistsolver.seats import BySeat, Seat, Tricks
from whistsolver.trick import Trick, split_into_tricks

from .remark import Remark
from .score import LOVE_ALL, Points, Score
from .shown import Shown

if TYPE_CHECKING:
    from .game import Game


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
