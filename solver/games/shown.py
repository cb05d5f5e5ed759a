"""What a seat reveals of its hand before the play."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from whistsolver.cards import ALL_CARDS, Card, Hand, Suit
from whistsolver.language import Message, Reader, phrase
from whistsolver.seats import Seat

_RED_CARDS = ALL_CARDS.in_suit(Suit.HEARTS) | ALL_CARDS.in_suit(Suit.DIAMONDS)
_BLACK_CARDS = ALL_CARDS - _RED_CARDS


class Colour(Enum):
    BLACK = "black"
    RED = "red"

    @classmethod
    def of(cls, suit: Suit) -> Colour:
        return cls.RED if suit.is_red else cls.BLACK

    @property
    def other(self) -> Colour:
        return Colour.BLACK if self is Colour.RED else Colour.RED

    @property
    def cards(self) -> Hand:
        """The 26 cards of this colour."""
        return _RED_CARDS if self is Colour.RED else _BLACK_CARDS

    def in_words(self, reader: Reader, form: str = "") -> str:
        return reader.say("red") if self is Colour.RED else reader.say("black")

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True, slots=True)
class Shown:
    """A card that everyone saw. `card` is None when only its colour is remembered."""

    seat: Seat
    colour: Colour
    card: Card | None = None

    @classmethod
    def of(cls, seat: Seat, card: Card) -> Shown:
        return cls(seat, Colour.of(card.suit), card)

    @property
    def candidates(self) -> Hand:
        """The cards that it may have been."""
        return Hand.of([self.card]) if self.card else self.colour.cards

    @property
    def claim(self) -> Message:
        return phrase("{seat} shows {shown}", seat=self.seat, shown=self)

    def in_words(self, reader: Reader, form: str = "") -> str:
        return reader.write(self.card or self.colour)

    def __str__(self) -> str:
        return str(self.card or self.colour)
