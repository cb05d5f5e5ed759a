"""Cards as a play is noted down: "1. D4 5 Q K 2. C3 5 A 4"."""

from __future__ import annotations

import re
from collections.abc import Iterator

from whistsolver.errors import NotationError
from whistsolver.language import counted, phrase

from .hands import SuitAndRank, not_a_card, read_cards, tokens_of, words_of
from .typed_text import Excerpt

_TRICK_NUMBER = r"(?<![\w♠♥♦♣])(\d{1,9})"


def read_played(text: str, language: str) -> list[SuitAndRank]:
    """The cards of a tidied text, in order."""
    # A bracket or a colon may also follow a rank, so they count only if the text starts so.
    mark = found[1] if (found := re.match(r"\s*1([):])", text)) else "."
    first, *numbered = re.split(_TRICK_NUMBER + re.escape(mark), text)
    cards: list[SuitAndRank] = []
    _add(cards, first, language)
    for number, part in zip(numbered[::2], numbered[1::2], strict=True):
        if len(cards) != 4 * (int(number) - 1):
            raise NotationError(
                counted(
                    "Trick {number} cannot start after {count} card. A trick has four cards, and "
                    "the first trick is number 1.",
                    "Trick {number} cannot start after {count} cards. A trick has four cards, and "
                    "the first trick is number 1.",
                    len(cards),
                    number=int(number),
                )
            )
        _add(cards, part, language)
    return cards


def _add(cards: list[SuitAndRank], text: str, language: str) -> None:
    try:
        cards += read_cards(text, language)
    except NotationError:
        for word in _card_words(text, language):
            tokens = tokens_of(word, language)
            if len(tokens) != 1 or not (rank := tokens[0].rank):
                cards += read_cards(word, language)
            elif place := len(cards) % 4:
                cards.append((cards[-place][0], rank))
            else:
                raise NotationError(
                    phrase(
                        "{text} leads to trick {number}, so it needs its suit. Only a card that "
                        "follows suit may be a rank alone.",
                        text=Excerpt(word),
                        number=len(cards) // 4 + 1,
                    )
                ) from None


def _card_words(text: str, language: str) -> Iterator[str]:
    """The words, with each suit that stands alone joined to its rank."""
    words = words_of(text.replace("-", " "))
    tokens = [tokens_of(word, language) for word in words]
    is_suit = [len(each) == 1 and each[0].suit is not None for each in tokens]
    is_rank = [len(each) == 1 and bool(each[0].rank) for each in tokens]
    # In "5 S 4" the suit could go with either rank, so the first card sets the order.
    suit_first = bool(words) and tokens[0][0].suit is not None
    first, second = (is_suit, is_rank) if suit_first else (is_rank, is_suit)
    place = 0
    while place < len(words):
        width = 2 if first[place] and any(second[place + 1 : place + 2]) else 1
        if width == 1 and is_suit[place]:
            raise not_a_card(words[place])
        yield " ".join(words[place : place + width])
        place += width
