"""Which cards make a hand what it is: exchange a suit's high cards for low ones, and play again."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from whistsolver.analysis.advice.belief import STANDARD_ERRORS, Belief, mean_and_error
from whistsolver.analysis.advice.figures import Rounded
from whistsolver.analysis.advice.reason import Reason
from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.cards import ALL_CARDS, Card, Hand, Suit
from whistsolver.language import Message, all_of, joined, phrase

TricksTaken = Callable[[Deals], Floats]

# The lowest rank that is tried: an honour may win a trick, and in nollspel so may a middle card.
_TO_WIN, _TO_FEAR = 10, 8
_LEAST_TRICKS = 0.25
# Up to ten sets of playouts are added to the advice's two or more, so they get fewer layouts.
_SAMPLES_PER_LAYOUT = 25
_FEWEST_LAYOUTS = 100


class _Holding(NamedTuple):
    """`cards` take an estimated `tricks` more than the cards `instead` would."""

    cards: tuple[Card, ...]
    instead: tuple[Card, ...]
    tricks: float
    error: float


class TellingCards:
    """The reasons for a bid that was advised from the first `samples` layouts of `belief`."""

    def __init__(self, hand: Hand, belief: Belief, samples: int) -> None:
        count = min(max(samples // _SAMPLES_PER_LAYOUT, _FEWEST_LAYOUTS), len(belief))
        self._hand, self._deals = hand, belief.deals[:count]
        self._weights = belief.first(count).weights

    def for_spel(self, tricks: TricksTaken) -> Reason:
        found = self._holdings(tricks, _TO_WIN)
        if not found:
            return _reason("spel", phrase("No cards stand out as good for spel."), found)
        return _reason("spel", phrase("Good for spel: {cards}.", cards=_listed(found)), found)

    def in_nollspel(self, tricks: TricksTaken) -> Reason:
        found = self._holdings(tricks, _TO_FEAR)
        text = phrase("No cards stand out as dangerous in nollspel.")
        if found:
            text = phrase("Dangerous in nollspel: {cards}.", cards=_listed(found))
        return _reason("nollspel", text, found)

    def with_trumps(self, trump: Suit, tricks: TricksTaken) -> Reason:
        found, length = self._holdings(tricks, _TO_WIN), len(self._hand.in_suit(trump))
        fields = {"suit": trump, "length": length}
        text = phrase(
            "With {suit} as trumps you hold {length} of them, but no cards stand out.", **fields
        )
        if found:
            text = phrase(
                "With {suit} as trumps you hold {length} of them, and these cards count: {cards}.",
                cards=_listed(found),
                **fields,
            )
        return _reason("declarer", text, found, {"trump": trump, "length": length})

    def _holdings(self, tricks: TricksTaken, lowest: int) -> list[_Holding]:
        """Those that clearly take tricks, the weightiest first."""
        as_dealt, found = tricks(self._deals), []
        for suit in Suit:
            high = [card for card in self._hand.in_suit(suit) if card.rank >= lowest]
            low = list((ALL_CARDS - self._hand).in_suit(suit))[::-1]
            pairs = [(a, b) for a, b in zip(high, low, strict=False) if a.rank > b.rank]
            if pairs:
                more = as_dealt - tricks(_exchanged(self._deals, pairs))
                cards, instead = zip(*pairs, strict=True)
                found.append(_Holding(cards, instead, *mean_and_error(more, self._weights)))
        clear = [h for h in found if h.tricks > max(STANDARD_ERRORS * h.error, _LEAST_TRICKS)]
        return sorted(clear, key=lambda holding: -holding.tricks)


def _exchanged(deals: Deals, pairs: list[tuple[Card, Card]]) -> Deals:
    changed = deals.copy()
    for pair in pairs:
        both = np.uint64(Hand.of(pair).bits)
        changed[changed & both != 0] ^= both
    return changed


def _listed(holdings: list[_Holding]) -> object:
    first, *rest = ({"cards": joined(h.cards, " "), "tricks": Rounded(h.tricks)} for h in holdings)
    spelled_out = phrase("{cards} (about {tricks} tricks more than low cards)", **first)
    return all_of([spelled_out, *(phrase("{cards} ({tricks} more)", **each) for each in rest)])


def _reason(
    kind: str, text: Message, holdings: list[_Holding], more: Mapping[str, object] | None = None
) -> Reason:
    cards = tuple(card for holding in holdings for card in holding.cards)
    by_suit = tuple(holding._asdict() for holding in holdings)
    return Reason(kind, text, {**(more or {}), "cards": cards, "holdings": by_suit})
