"""A hand that the same people have already played, and whose cards everyone has seen."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from whistsolver.cards import Card, Hand
from whistsolver.deal import Deal, is_whole
from whistsolver.errors import DealError
from whistsolver.games import Contract
from whistsolver.language import phrase
from whistsolver.search.habits import Signals
from whistsolver.seats import Seat

from .remembered import parse_plays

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

    def without(self, new_players: Iterable[Seat | str]) -> EarlierHand:
        """The hand for a table at which other people have taken those seats."""
        seats = self.seats - set(map(Seat.parse, new_players))
        return self if seats == self.seats else replace(self, seats=seats)

    @classmethod
    def from_play(
        cls,
        contract: Contract,
        played: Iterable[Card | str] | str,
        signals: Signals | str = Signals.NONE,
    ) -> EarlierHand:
        """A hand that was played to the end, which shows who held each card."""
        if len(cards := parse_plays(played)) != 52:
            raise DealError(phrase("An earlier hand needs all 52 cards."))
        plays = [play for trick in contract.tricks(cards) for play in trick.plays]
        hands = (Hand.of(card for each, card in plays if each is seat) for seat in Seat)
        deal = Deal(*hands)
        # This refuses a card that one seat showed and another played.
        contract.game.contract(contract.dealer, contract.bids_text, deal)
        return cls(deal, contract, cards, Signals.parse(signals))
