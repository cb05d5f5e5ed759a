"""What people call ranks, suits and seats, in English and in Swedish.

Suits and seats are numbered as in `Suit` and `Seat`. Names are in upper case.
"""

from __future__ import annotations

from typing import NamedTuple

from .reader import Reader

LANGUAGES = ("en", "sv")

RANK_LETTERS = "23456789TJQKA"
SWEDISH_RANKS = (*"23456789", "10", "Kn", "D", "K", "E")
SWEDISH_SUITS = ("sp", "hj", "ru", "kl")
_SUIT_NAMES = {
    "en": ("spades", "hearts", "diamonds", "clubs"),
    "sv": ("spader", "hjärter", "ruter", "klöver"),
}
SWEDISH_SEATS = ("Nord", "Öst", "Syd", "Väst")


def _numbered(*names: str) -> dict[str, int]:
    return {name: number for number, group in enumerate(names) for name in group.split()}


_COMMON_RANKS = {letter: rank for rank, letter in enumerate(RANK_LETTERS, 2) if letter != "Q"}
# Swedes also write A, J and T. But whoever writes Q does not mean the queen by D.
RANKS = {
    "en": _COMMON_RANKS | {"10": 10, "Q": 12},
    "sv": _COMMON_RANKS
    | {"10": 10, "KN": 11, "D": 12, "E": 14, "KNEKT": 11, "DAM": 12, "KUNG": 13, "ESS": 14},
}
_SUIT_WORDS = _numbered(
    "♠ S SPADE SPADES SP SPADER",
    "♥ H HEART HEARTS HJÄRTER HJARTER",
    "♦ DIAMOND DIAMONDS RU RUTER",
    "♣ CLUB CLUBS KL KLÖVER KLOVER",
)
SUITS = {"en": _SUIT_WORDS | {"D": 2, "C": 3}, "sv": _SUIT_WORDS | {"HJ": 1, "R": 2}}
SEATS = _numbered(
    "N NORTH NORD NORR",
    "E EAST Ö O ÖST OST ÖSTER",
    "S SOUTH SYD SÖDER",
    "W WEST V VÄST VAST VÄSTER",
)


class SuitName(NamedTuple):
    """A suit in a message, for code that knows suits only by number."""

    suit: int

    def in_words(self, reader: Reader, form: str = "") -> str:
        return suit_name(self.suit, reader)


class CardName(NamedTuple):
    """A card in a message, for code that knows cards only by number."""

    suit: int
    rank: int

    def in_words(self, reader: Reader, form: str = "") -> str:
        if reader.swedish:
            return SWEDISH_SUITS[self.suit] + SWEDISH_RANKS[self.rank - 2]
        return "SHDC"[self.suit] + RANK_LETTERS[self.rank - 2]


def suit_name(suit: int, reader: Reader) -> str:
    return _SUIT_NAMES[reader.language][suit]
