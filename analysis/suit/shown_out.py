"""The tricks in a suit once a defender has shown out, so that every card is known."""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby

_Cards = tuple[int, ...]


def tricks_against_one(behind: _Cards, before: _Cards, held: _Cards) -> int:
    """One defender has all that is `held`, and plays just after `before` and just before `behind`.

    Cards are numbers from the lowest, and the declarer's beat only smaller ones.
    """
    if not held or not behind + before:
        return max(len(behind), len(before))
    # Touching cards get one number, so that far fewer endings differ.
    cards = sorted({(card, False) for card in behind + before} | {(card, True) for card in held})
    number = {
        card: place
        for place, (_, run) in enumerate(groupby(cards, lambda card: card[1]))
        for card in run
    }
    return _tricks(
        tuple([number[card, False] for card in behind]),
        tuple([number[card, False] for card in before]),
        tuple([number[card, True] for card in held]),
    )


@lru_cache(maxsize=2048)
def _tricks(behind: _Cards, before: _Cards, held: _Cards) -> int:
    def after(last: int, first: int, theirs: int) -> int:
        rest = without(behind, last), without(before, first), without(held, theirs)
        return (max(last, first) > theirs) + tricks_against_one(*rest)

    # Leading through the defender is never worse, but takes a card in the hand before.
    lasts = set(behind) or {-1}
    return max(
        min(max(after(last, first, theirs) for last in lasts) for theirs in set(held))
        if before
        else min(after(first, -1, theirs) for theirs in set(held))
        for first in set(before or behind)
    )


def without(cards: _Cards, card: int) -> _Cards:
    """A negative card is a discard."""
    if card < 0:
        return cards
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
