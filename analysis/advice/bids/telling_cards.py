"""Which cards make a hand what it is: exchange a suit's high cards for low ones, and play again."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from whistsolver.analysis.advice.belief import Belief, mean_and_error
from whistsolver.analysis.advice.figures import Rounded
from whistsolver.analysis.advice.payoffs import GAME, TRICKS
from whistsolver.analysis.advice.reason import Reason
from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.cards import ALL_CARDS, Card, Hand, Suit
from whistsolver.language import Message, all_of, joined, phrase

# The measures of each deal, as in `Payoffs`.
Results = Callable[[Deals], Floats]
Exchange = list[tuple[Card, Card]]

# The lowest rank that is tried: an honour may win a trick, and in nollspel so may a middle card.
_TO_WIN, _TO_FEAR = 10, 8
_HIGHEST_LOW, _MIDDLE = 5, 9
_LEAST_TRICKS, _LEAST_GAME = 0.25, 0.005
# A dozen holdings are tried, and at two standard errors one would often pass by chance.
_STANDARD_ERRORS = 3
# Up to 15 sets of playouts are added to the advice's two or more, so they get fewer layouts.
_SAMPLES_PER_LAYOUT = 25
_FEWEST_LAYOUTS = 100


class _Holding(NamedTuple):
    """`cards` take an estimated `tricks` more than the cards `instead` would.

    `game` is what they add to the chance of game, if that is the aim.
    """

    cards: tuple[Card, ...]
    instead: tuple[Card, ...]
    tricks: float
    error: float
    game: float | None


class TellingCards:
    """The reasons for a bid that was advised from the first `samples` layouts of `belief`."""

    def __init__(self, hand: Hand, belief: Belief, samples: int, for_game: bool = False) -> None:
        count = min(max(samples // _SAMPLES_PER_LAYOUT, _FEWEST_LAYOUTS), len(belief))
        self._hand, self._deals = hand, belief.deals[:count]
        self._weights, self._for_game = belief.first(count).weights, for_game

    def for_spel(self, results: Results) -> Reason:
        found = self._holdings(results, self._lowered(_TO_WIN), 1, 1)
        if not found:
            return _reason("spel", phrase("No cards stand out as good for spel."), found)
        return _reason("spel", phrase("Good for spel: {cards}.", cards=_listed(found)), found)

    def in_nollspel(self, results: Results) -> Reason:
        found = self._holdings(results, self._lowered(_TO_FEAR), 1, -1)
        text = phrase("No cards stand out as dangerous in nollspel.")
        if found:
            text = phrase("Dangerous in nollspel: {cards}.", cards=_listed(found))
        return _reason("nollspel", text, found)

    def low_cards(self, results: Results) -> Reason | None:
        """Those that keep tricks away in nollspel, where middle cards would take them."""
        if not (found := self._holdings(results, self._raised(), -1, 1)):
            return None
        text = phrase("Good for nollspel: {cards}.", cards=_listed(found))
        return _reason("low-cards", text, found)

    def with_trumps(self, trump: Suit, results: Results) -> Reason:
        found, length = (
            self._holdings(results, self._lowered(_TO_WIN), 1, 1),
            len(self._hand.in_suit(trump)),
        )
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

    def _lowered(self, lowest: int) -> Iterator[Exchange]:
        for suit in Suit:
            high = [card for card in self._hand.in_suit(suit) if card.rank >= lowest]
            low = list((ALL_CARDS - self._hand).in_suit(suit))[::-1]
            yield [(a, b) for a, b in zip(high, low, strict=False) if a.rank > b.rank]

    def _raised(self) -> Iterator[Exchange]:
        for suit in Suit:
            low = [card for card in self._hand.in_suit(suit) if card.rank <= _HIGHEST_LOW]
            missing = (c for c in (ALL_CARDS - self._hand).in_suit(suit) if c.rank > _HIGHEST_LOW)
            middle = sorted(missing, key=lambda card: abs(card.rank - _MIDDLE))
            yield list(zip(low, middle, strict=False))

    def _holdings(
        self, results: Results, exchanges: Iterable[Exchange], more_tricks: int, more_game: int
    ) -> list[_Holding]:
        """Those that clearly move the tricks and the game with those signs, weightiest first."""
        as_dealt, found = results(self._deals), []
        for pairs in filter(None, exchanges):
            more, game = as_dealt - results(_exchanged(self._deals, pairs)), None
            tricks, error = mean_and_error(more[:, TRICKS], self._weights)
            is_clear = more_tricks * tricks > max(_STANDARD_ERRORS * error, _LEAST_TRICKS)
            if self._for_game:
                game, spread = mean_and_error(more[:, GAME], self._weights)
                is_clear &= more_game * game > max(_STANDARD_ERRORS * spread, _LEAST_GAME)
            if is_clear:
                cards, instead = zip(*pairs, strict=True)
                found.append(_Holding(cards, instead, tricks, error, game))
        return sorted(found, key=lambda holding: -abs(holding.game or holding.tricks))


def _exchanged(deals: Deals, pairs: Exchange) -> Deals:
    changed = deals.copy()
    for pair in pairs:
        both = np.uint64(Hand.of(pair).bits)
        changed[changed & both != 0] ^= both
    return changed


def _listed(holdings: list[_Holding]) -> object:
    """The first says what its figure is of."""
    first, *rest = (
        {"cards": joined(h.cards, " "), "size": Rounded(100 * h.game if h.game else h.tricks)}
        for h in holdings
    )
    game = holdings[0].game
    if game is None and holdings[0].tricks > 0:
        opening = phrase("{cards} (about {size} tricks more than low cards)", **first)
    elif game is None:
        opening = phrase("{cards} (about {size} tricks fewer than middle cards)", **first)
    elif game > 0:
        opening = phrase("{cards} (about {size} percentage points more chance of game)", **first)
    else:
        opening = phrase("{cards} (about {size} percentage points less chance of game)", **first)
    return all_of([opening, *(phrase("{cards} (about {size})", **each) for each in rest)])


def _reason(
    kind: str, text: Message, holdings: list[_Holding], more: Mapping[str, object] | None = None
) -> Reason:
    cards = tuple(card for holding in holdings for card in holding.cards)
    by_suit = tuple(holding._asdict() for holding in holdings)
    return Reason(kind, text, {**(more or {}), "cards": cards, "holdings": by_suit})
