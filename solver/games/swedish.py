"""Swedish whist: what the bids decide, and the score."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from ..cards import ALL_CARDS, Card, Hand, Suit
from ..errors import NotationError, WhistError, quoted
from ..position import Mode
from ..seats import Seat, Side, Tricks

BOOK = 6
DEFEAT_RATE = 2


class BiddingError(WhistError):
    """Bids that the rules do not allow."""


class Colour(Enum):
    """Black passes, and red bids spel."""

    BLACK = "black"
    RED = "red"

    @classmethod
    def of(cls, suit: Suit) -> Colour:
        return cls.RED if suit.is_red else cls.BLACK

    @property
    def cards(self) -> Hand:
        """The 26 cards of this colour."""
        one, other = (ALL_CARDS.in_suit(suit) for suit in Suit if Colour.of(suit) is self)
        return one | other

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True, slots=True)
class Bid:
    """What one seat showed. `card` is None when only its colour is remembered."""

    seat: Seat
    colour: Colour
    card: Card | None = None

    @classmethod
    def parse(cls, seat: Seat, text: Card | str) -> Bid:
        """Read a card, "red" or "black"."""
        for colour in Colour:
            if str(text).strip().lower() == colour.value:
                return cls(seat, colour)
        try:
            card = Card.parse(text)
        except NotationError:
            raise NotationError(
                f"{seat.full_name}'s bid: {quoted(text)} is neither a card nor a colour. "
                "Write a card such as C2, or black or red."
            ) from None
        return cls(seat, Colour.of(card.suit), card)

    def __str__(self) -> str:
        return str(self.card or self.colour)


class Score(NamedTuple):
    """Points won by each side in one hand."""

    ns: int
    ew: int

    @classmethod
    def for_side(cls, side: Side, points: int) -> Score:
        return cls(points, 0) if side is Side.NS else cls(0, points)

    def net(self, side: Side) -> int:
        """That side's points minus the other side's."""
        return self.ns - self.ew if side is Side.NS else self.ew - self.ns


@dataclass(frozen=True, slots=True)
class Bidding:
    """A finished round of bids, from the dealer's left."""

    dealer: Seat
    bids: tuple[Bid, ...]

    def __post_init__(self) -> None:
        for place, bid in enumerate(self.bids):
            _check_bid(bid, self.bids[:place])
        if self.bidder is None and len(self.bids) < 4:
            raise BiddingError(
                f"{self.dealer.after(len(self.bids) + 1).full_name}'s bid is missing. "
                f"The bids start with {self.dealer.left.full_name}, on the dealer's left, "
                "and end at the first red card or the fourth black one."
            )

    @classmethod
    def parse(cls, dealer: Seat | str, bids: Iterable[Card | str] | str) -> Bidding:
        """Read bids such as "C2 S5 H7" or "black red"."""
        seat = Seat.parse(dealer)
        words = bids.replace(",", " ").split() if isinstance(bids, str) else list(bids)
        if len(words) > 4:
            raise BiddingError(f"Each seat bids at most once, but there are {len(words)} bids.")
        return cls(seat, tuple(Bid.parse(seat.after(n), word) for n, word in enumerate(words, 1)))

    @property
    def bidder(self) -> Seat | None:
        """Who showed red, if anyone did."""
        return next((bid.seat for bid in self.bids if bid.colour is Colour.RED), None)

    @property
    def mode(self) -> Mode:
        return Mode.NOLLSPEL if self.bidder is None else Mode.SPEL

    @property
    def leader(self) -> Seat:
        return self.dealer.left

    def score(self, tricks: Tricks) -> Score:
        """Score a finished hand. Beating a spel pays double."""
        majority = Side.NS if tricks.ns > BOOK else Side.EW
        odd_tricks = tricks.of(majority) - BOOK
        if self.bidder is None:
            # One side is as many tricks short of seven as the other is over the book.
            return Score.for_side(majority.other, odd_tricks)
        rate = 1 if majority is self.bidder.side else DEFEAT_RATE
        return Score.for_side(majority, rate * odd_tricks)


def _check_bid(bid: Bid, earlier_bids: Iterable[Bid]) -> None:
    for earlier in earlier_bids:
        name, earlier_name = bid.seat.full_name, earlier.seat.full_name
        if earlier.colour is Colour.RED:
            raise BiddingError(f"{name} shows {bid}, but {earlier_name}'s red ended the bidding.")
        if bid.card and bid.card == earlier.card:
            raise BiddingError(f"{earlier_name} and {name} both show {bid}.")
