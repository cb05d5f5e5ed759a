"""Lists of cards as people write them."""

from .cards import parse_cards

__all__ = ["parse_cards"]
