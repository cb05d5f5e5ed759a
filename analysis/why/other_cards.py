"""What the cards that are not compared say about the two that are."""

from __future__ import annotations

from collections.abc import Mapping

from whistsolver import Card, Tricks

from .contrast import Contrast

# The solved results of all the cards that the player may choose.
Values = Mapping[Card, Tricks]


def as_good(pair: Contrast, values: Values) -> list[Card]:
    return [card for card, tricks in values.items() if tricks == pair.good.result]


def any_lead_will_do(pair: Contrast, values: Values) -> bool:
    """If a third suit is as good, then the point lies in what the worse card spoils."""
    suits = {card.suit for card in as_good(pair, values)} - {pair.good.card.suit}
    return pair.is_lead and not pair.in_one_suit and bool(suits)


def has_own_harm(pair: Contrast, values: Values) -> bool:
    """Whether the worse card costs more than one that neither is like it nor does the work."""
    others = [
        pair.worth(tricks)
        for card, tricks in values.items()
        if card.suit is not pair.good.card.suit and not pair.are_equals(card, pair.bad.card)
    ]
    return not others or max(others) > pair.worth(pair.bad.result)
