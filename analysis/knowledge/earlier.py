"""A hand that the same people have already played, and whose cards everyone has seen."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from whistsolver.cards import Card, Hand
from whistsolver.deal import Deal, is_whole
from whistsolver.errors import DealError
from whistsolver.games import Contract
from whistsolver.language import phrase
from whistsolver.search.natural_card import Signals
from whistsolver.seats import Seat

# Only so many of the latest are learned from.
MOST_EARLIER_HANDS = 40


@dataclass(frozen=True, slots=True)
class EarlierHand:
    """`played` may stop at a claim. Only `seats` still have the players that they had then."""

    deal: Deal
    contract: Contract
    played: tuple[Card, ...]
    signals: Signals = Signals.NONE
    seats: frozenset[Seat] = frozenset(Seat)

    def __post_init__(self) -> None:
        if not is_whole(self.deal):
            raise DealError(phrase("An earlier hand needs all 52 cards."))
        # This refuses a play that the deal and the contract do not allow.
        object.__setattr__(self, "played", self.contract.position(self.deal, self.played).played)

    @classmethod
    def from_play(
        cls, contract: Contract, played: Iterable[Card], signals: Signals = Signals.NONE
    ) -> EarlierHand:
        """A hand that was played to the end, which shows who held each card."""
        cards = tuple(played)
        plays = [play for trick in contract.tricks(cards) for play in trick.plays]
        hands = (Hand.of(card for each, card in plays if each is seat) for seat in Seat)
        return cls(Deal(*hands), contract, cards, signals)
