"""Suits, cards and hands."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, total_ordering
from typing import NamedTuple

from whistsolver.language.vocabulary import (
    RANK_LETTERS as RANK_LETTERS,
    RANKS,
    SUITS,
    SWEDISH_RANKS,
    SWEDISH_SUITS,
    suit_name,
)
from whistsolver.notation.hands import (
    SMALL,
    SuitAndRank,
    card_name,
    not_a_card,
    read_cards,
    read_hand,
    without_spare_dot,
    words_of,
)
from whistsolver.notation.played import read_played
from whistsolver.notation.typed_text import check_language, read_typed, tidy

from .errors import DealError, NotationError, quoted
from .language import Reader, phrase
from .spelling import Spelled

# Where only a suit can stand, D is no queen and K no king.
_SUIT_NUMBERS = SUITS["en"] | SUITS["sv"] | {"K": 3}
_RANK_BITS = {letter: 1 << place for place, letter in enumerate(RANK_LETTERS)}


class Suit(Spelled):
    """A suit. Iteration gives the order in which hands are written."""

    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @classmethod
    def parse(cls, text: Suit | str, lang: str | None = None) -> Suit:
        """Read "S", "spades", "sp", "spader" or the suit's symbol."""
        if isinstance(text, Suit):
            return text
        check_language(lang)
        suit = _SUIT_NUMBERS.get(tidy(text).strip())
        if suit is None:
            raise NotationError(
                phrase("{text} is not a suit. Use S, H, D or C.", text=quoted(text))
            )
        return cls(suit)

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"[self.value]

    @property
    def full_name(self) -> str:
        return self.name.lower()

    @property
    def is_red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)

    def in_words(self, reader: Reader, form: str = "") -> str:
        """The form "letter" gives S, and "one" gives spade."""
        if form == "letter":
            return SWEDISH_SUITS[self.value] if reader.swedish else str(self)
        name = suit_name(self.value, reader)
        return name[:-1] if form == "one" and not reader.swedish else name

    def __str__(self) -> str:
        return self._name_[0]

    def __repr__(self) -> str:
        return f"Suit.{self.name}"


@total_ordering
@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Card:
    """A card, which equals its `str`. Ranks run from 2 to 14, the ace.

    Cards sort by suit from clubs up to spades, and within a suit by rank.
    """

    suit: Suit
    rank: int

    def __post_init__(self) -> None:
        if not isinstance(self.suit, Suit) or self.rank not in range(2, 15):
            raise NotationError(phrase("A card needs a Suit and a rank from 2 to 14."))

    @classmethod
    def parse(cls, text: Card | str, lang: str | None = None) -> Card:
        """Read "SA", "AS", "h10", "♦T" or "spKn"."""
        if isinstance(text, Card):
            return text
        if lang is None and (card := _CARD_NAMED.get(str(text))):
            return card
        cards = parse_cards(text, lang)
        if len(cards) != 1:
            raise not_a_card(str(text))
        return cards[0]

    @property
    def index(self) -> int:
        """The card's bit in `Hand.bits`: 16 for each suit, the two lowest."""
        return 16 * self.suit._value_ + self.rank - 2  # `value` is several times slower

    def in_words(self, reader: Reader, form: str = "") -> str:
        """The form "rank" leaves out the suit, and "chosen" names a card that stands in for x."""
        rank = (SWEDISH_RANKS if reader.swedish else RANK_LETTERS)[self.rank - 2]
        if self in reader.unnamed_cards and form != "chosen":
            rank = "x"
        return rank if form == "rank" else reader.write(self.suit, "letter") + rank

    def __str__(self) -> str:
        return self.suit._name_[0] + RANK_LETTERS[self.rank - 2]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Card):
            return self.rank == other.rank and self.suit is other.suit
        return other == str(self) if isinstance(other, str) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.__str__())

    def __lt__(self, other: Card) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return (other.suit._value_, self.rank) < (self.suit._value_, other.rank)

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


DECK = tuple(Card(suit, rank) for suit in Suit for rank in range(14, 1, -1))
CARD_AT = {card.index: card for card in DECK}
_CARD_NAMED = {str(card): card for card in DECK}
_SUIT_BITS = 0x1FFF
_DECK_BITS = 0x1FFF_1FFF_1FFF_1FFF


@dataclass(frozen=True, slots=True, repr=False)
class Hand:
    """A set of cards. Iteration goes from spades to clubs, high cards first."""

    bits: int = 0

    def __post_init__(self) -> None:
        if not isinstance(self.bits, int) or self.bits & ~_DECK_BITS:
            raise DealError(phrase("Make a hand with Hand.parse(text) or Hand.of(cards)."))

    @classmethod
    def of(cls, cards: Iterable[Card | str]) -> Hand:
        """The hand that holds these cards, none of them twice."""
        bits = 0
        for given in cards:
            card = given if isinstance(given, Card) else Card.parse(given)
            if bits & (bit := 1 << card.index):
                raise DealError(phrase("{card} is listed twice.", card=card))
            bits |= bit
        return cls(bits)

    @classmethod
    def parse(cls, text: Hand | str, lang: str | None = None) -> Hand:
        """Read "AK4.QT9..J876532", "♠AK4 ♥Q109", "sp E K 4 hj D 10 9" or a list of cards."""
        if isinstance(text, Hand):
            return text
        named, small = read_remembered(str(text), lang)
        if any(small.values()):
            raise _no_small_cards(text)
        return named

    def in_suit(self, suit: Suit | str) -> Hand:
        return Hand(self.bits & _SUIT_BITS << 16 * Suit.parse(suit)._value_)

    def without(self, card: Card | str) -> Hand:
        return Hand(self.bits & ~(1 << Card.parse(card).index))

    def __iter__(self) -> Iterator[Card]:
        for shift in (0, 16, 32, 48):
            rest = self.bits & _SUIT_BITS << shift
            while rest:
                index = rest.bit_length() - 1
                yield CARD_AT[index]
                rest ^= 1 << index

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __contains__(self, card: object) -> bool:
        """Whatever is no card is refused, since "no" would pass for an answer."""
        if card is None:
            return False
        index = (card if isinstance(card, Card) else Card.parse(str(card))).index
        return bool(self.bits >> index & 1)

    def __or__(self, other: Hand) -> Hand:
        return Hand(self.bits | other.bits)

    def __and__(self, other: Hand) -> Hand:
        return Hand(self.bits & other.bits)

    def __sub__(self, other: Hand) -> Hand:
        return Hand(self.bits & ~other.bits)

    def in_words(self, reader: Reader, form: str = "") -> str:
        holdings = (self.in_suit(suit) for suit in Suit)
        return ".".join("".join(reader.write(card, "rank") for card in each) for each in holdings)

    def __str__(self) -> str:
        return hand_text(self.bits)

    def __repr__(self) -> str:
        return f"Hand.parse('{self}')"


ALL_CARDS = Hand(_DECK_BITS)


class Remembered(NamedTuple):
    """A hand with x's: the cards that it names, and how many x's it has in each of the suits."""

    named: Hand
    small: dict[Suit, int]


def read_remembered(text: str, lang: str | None = None) -> Remembered:
    """Read a hand in which x stands for a small card, as in "AKx.Qxx..Jxxxxxx"."""
    check_language(lang)
    if (hand := plain_hand(text)) is not None:
        return Remembered(hand, dict.fromkeys(Suit, 0))
    return read_typed(_remembered, text, lang)


def parse_cards(text: str, lang: str | None = None) -> tuple[Card, ...]:
    """Read cards in the order given, as in "S4 S2", "4♠, 2♠" or "sp4 spKn"."""
    return _cards(read_cards, text, lang)


def parse_played(text: str, lang: str | None = None) -> tuple[Card, ...]:
    """Read a play from its first lead, as in "1. D4 5 Q K 2. C3 5 A 4".

    A rank alone follows the suit led, and "1." numbers a trick.
    """
    if lang is None and re.search(r"\b(?:SP(?!ADE(?!R))|RU|KL)", tidy(text)):
        lang = "sv"  # In "sp4 D 5" the D is a queen.
    return _cards(read_played, text, lang)


def lone_rank(text: str, lang: str | None = None) -> int | None:
    """The rank, if the text is a rank and nothing else. In English a lone D is a suit."""
    return (RANKS["en"] if lang == "en" else RANKS["en"] | RANKS["sv"]).get(tidy(text).strip())


def _cards(
    read: Callable[[str, str], list[SuitAndRank]], text: str, lang: str | None
) -> tuple[Card, ...]:
    if lang == "sv" and "KD" in words_of(tidy(text)):
        raise NotationError(
            phrase(
                "'KD' is ambiguous: the king of diamonds in English, but a king and a queen in "
                "Swedish. Write the suit first, as in ruK."
            )
        )
    pairs = read_typed(read, text, lang)
    if any(rank == SMALL for _, rank in pairs):
        raise _no_small_cards(text)
    return tuple(Card(Suit(suit), rank) for suit, rank in pairs)


def _no_small_cards(text: object) -> NotationError:
    return NotationError(
        phrase("{text} has an x, but here each card must be named.", text=quoted(text))
    )


def hand_text(bits: int) -> str:
    return ".".join([_holding_text(bits >> shift & _SUIT_BITS) for shift in (0, 16, 32, 48)])


@cache
def _holding_text(holding: int) -> str:
    return "".join(letter for letter, bit in reversed(_RANK_BITS.items()) if holding & bit)


def plain_hand(text: str) -> Hand | None:
    """The hand, if it is written just as PBN has it. This is the fast path for long files."""
    holdings = text.split(".")
    if len(holdings) != 4:
        return None
    bits = 0
    for holding in reversed(holdings):
        bits <<= 16
        for letter in holding:
            bit = _RANK_BITS.get(letter)
            if bit is None or bits & bit:
                return None
            bits |= bit
    return Hand(bits)


def _remembered(tidied: str, language: str) -> Remembered:
    """The hand that a tidied text names in just that language."""
    text, *others = without_spare_dot(tidied)
    if others:
        raise NotationError(phrase("A hand has a dot too many, and it is not clear which."))
    named, small = Hand(), dict.fromkeys(Suit, 0)
    for written in read_hand(text, language):
        if written.rank == SMALL:
            small[Suit(written.suit)] += 1
        elif (card := Card(Suit(written.suit), written.rank)) in named:
            name = card_name(written, text, language)
            raise DealError(phrase("{card} is listed twice.", card=name))
        else:
            named |= Hand.of([card])
    return Remembered(named, small)
