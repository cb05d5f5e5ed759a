"""Four hands of equal length: a full deal or an ending."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from random import Random

from .cards import DECK, Card, Hand
from .errors import DealError, NotationError, WhistError, quoted
from .seats import Seat


@dataclass(frozen=True, slots=True, repr=False)
class Deal:
    """The cards of each seat at the start of a trick."""

    north: Hand
    east: Hand
    south: Hand
    west: Hand

    def __post_init__(self) -> None:
        if len(self.north | self.east | self.south | self.west) != sum(map(len, self)):
            for one, other in combinations(Seat, 2):
                for card in self[one] & self[other]:
                    raise DealError(f"{one.full_name} and {other.full_name} both hold {card}.")
        if len({len(hand) for hand in self}) > 1:
            counts = ", ".join(f"{seat.full_name} has {len(self[seat])}" for seat in Seat)
            raise DealError(f"The hands must hold equally many cards, but {counts}.")
        if not self.north:
            raise DealError("The deal has no cards.")

    @classmethod
    def parse(cls, text: Deal | str, lang: str | None = None) -> Deal:
        """Read a PBN deal: a seat, a colon, and four hands clockwise from that seat."""
        if isinstance(text, Deal):
            return text
        name, colon, rest = str(text).partition(":")
        if not colon:
            raise NotationError(
                f"{quoted(text)} is not a deal. Start with the seat of the first hand, "
                'as in "N:AK4.QT9..J876532 ...".'
            )
        first, words = Seat.parse(name), rest.split()
        if len(words) != 4:
            raise NotationError(f"A deal needs four hands, but this one has {len(words)}.")
        hands = {}
        for steps, word in enumerate(words):
            seat = first.after(steps)
            try:
                hands[seat] = Hand.parse(word)
            except WhistError as error:
                raise type(error)(f"{seat.full_name}'s hand: {error}") from None
        return cls(*(hands[seat] for seat in Seat))

    @classmethod
    def random(cls, seed: int | Random | None = None, *, cards: int = 13) -> Deal:
        """Deal `cards` to each seat. A seed gives the same deal on every machine."""
        if not 1 <= cards <= 13:
            raise DealError(f"A hand holds 1 to 13 cards, not {cards}.")
        generator = seed if isinstance(seed, Random) else Random(seed)
        # Python promises a stable sequence only for random(), not for shuffle().
        deck = sorted(DECK, key=lambda _: generator.random())
        return cls(*(Hand.of(deck[i * cards : (i + 1) * cards]) for i in range(4)))

    def holder(self, card: Card) -> Seat | None:
        """The seat that was dealt `card`, if any was."""
        return next((seat for seat in Seat if card in self[seat]), None)

    def __getitem__(self, seat: Seat) -> Hand:
        return (self.north, self.east, self.south, self.west)[seat.value]

    def __iter__(self) -> Iterator[Hand]:
        return iter((self.north, self.east, self.south, self.west))

    def __str__(self) -> str:
        return "N:" + " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Deal.parse('{self}')"
