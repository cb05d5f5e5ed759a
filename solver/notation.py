"""Lists of cards as people write them."""

from __future__ import annotations

from .cards import Card


def parse_cards(text: str, lang: str | None = None) -> tuple[Card, ...]:
    """Read cards in the order given, as in "S4 S2"."""
    return tuple(Card.parse(word, lang) for word in text.replace(",", " ").split())
