"""What is settled before the play of a hand."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable

from whistsolver.cards import Card, Suit
from whistsolver.deal import Deal
from whistsolver.play_rules import PARTNERSHIPS, PlayRules
from whistsolver.position import Mode, Position
from whistsolver.seats import Seat
from whistsolver.trick import Trick, split_into_tricks

from .shown import Shown


class ContractTerms(ABC):
    """The part of a `Contract` that says how the hand is played, whatever the game."""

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

    def position(self, deal: Deal, played: Iterable[Card | str] | str = ()) -> Position:
        """The play so far, which knows whose turn it is and which cards are legal."""
        return Position.from_pbn(deal, self.leader, self.mode, self.trump, played, rules=self.rules)

    def tricks(self, played: Iterable[Card] = ()) -> list[Trick]:
        """The complete tricks, and last the one in progress. No hand is needed, or checked."""
        return split_into_tricks(self.leader, played, self.trump, self.rules)
