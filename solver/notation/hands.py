"""The cards that a tidied text names in one language, each as a suit's number and a rank."""

from __future__ import annotations

import re
from functools import cache
from itertools import groupby
from typing import NamedTuple

from whistsolver.errors import NotationError
from whistsolver.language import phrase
from whistsolver.language.vocabulary import RANKS, SUITS, SuitName

from .typed_text import Excerpt

# The rank of an x, until a card is chosen for it.
SMALL = 1
_CLUBS, _KING = 3, 13
_MARKS = ("-", ".", "VOID", "RENONS")
_SEPARATORS = r"\s,;:=|/\"'()\[\]*`"

SuitAndRank = tuple[int, int]


class Token(NamedTuple):
    """A suit, a rank, a dot or a sign for a void. `word` counts the words before its own."""

    text: str
    word: int
    suit: int | None
    rank: int | None


@cache
def _known() -> frozenset[str]:
    return frozenset([*_MARKS, "X"]).union(*RANKS.values(), *SUITS.values())


@cache
def _piece(language: str) -> re.Pattern[str]:
    """The other language's words stay whole for messages, except HJ, which is an English card."""
    pieces = _known() - {"HJ"} if language == "en" else _known()
    longest_first = sorted(pieces, key=len, reverse=True)
    return re.compile("|".join([*map(re.escape, longest_first), "."]))


def words_of(text: str) -> list[str]:
    return re.findall(f"[^{_SEPARATORS}]+", text)


def is_all_cards(text: str) -> bool:
    """Whether the text is made of suits and ranks alone, of either language."""
    return all(_known().issuperset(_piece("sv").findall(word)) for word in words_of(text))


def tokens_of(text: str, language: str) -> list[Token]:
    suits, ranks = SUITS[language], RANKS[language] | {"X": SMALL}
    return [
        Token(piece, place, suits.get(piece), ranks.get(piece))
        for place, word in enumerate(words_of(text))
        for piece in _piece(language).findall(word)
    ]


def read_cards(text: str, language: str) -> list[SuitAndRank]:
    """Cards that each name their own suit, before or after the rank."""
    tokens = [token for token in tokens_of(text, language) if token.text != "-"]
    words = [list(word) for _, word in groupby(tokens, lambda token: token.word)]
    cards = []
    words.reverse()
    while words:
        word = words.pop()
        if len(word) == 1 and words and len(words[-1]) == 1:
            word += words.pop()
        for start in range(0, len(word), 2):
            suits = [token.suit for token in word[start : start + 2] if token.suit is not None]
            ranks = [token.rank for token in word[start : start + 2] if token.rank]
            if not (suits and ranks):
                raise not_a_card(words_of(text)[word[0].word])
            cards.append((suits[0], ranks[0]))
    return cards


def not_a_card(text: str) -> NotationError:
    return NotationError(
        phrase(
            "{text} is not a card. Write a suit and a rank, such as SA or H7, and keep to one "
            "language.",
            text=Excerpt(text),
        )
    )


def read_hand(text: str, language: str) -> list[SuitAndRank]:
    """A hand written suit by suit, with or without the suits' names, or card by card."""
    tokens = tokens_of(text, language)
    suits = sum(token.suit is not None for token in tokens)
    if not suits or ("." in text.rstrip(". \n") and suits < 4) or text.count(".") == 3 > suits:
        return _by_place(text, language)
    if all(len(tokens_of(word, language)) == 2 for word in words_of(text)):
        try:
            return read_cards(text, language)
        except NotationError:
            pass  # Such as "♠A K4".
    return _by_name(text, [token for token in tokens if token.text != "."], language)


def _by_place(text: str, language: str) -> list[SuitAndRank]:
    """Four holdings without names, from spades to clubs."""
    return [
        card
        for suit, holding in enumerate(_four_holdings(text.strip(), language))
        for card in _holding(suit, tokens_of(holding, language), text)
    ]


def _four_holdings(text: str, language: str) -> list[str]:
    separator = next((mark for mark in ".\n,/|" if mark in text), None)
    holdings = text.split(separator)
    # "A K Q J" is more likely one suit that lacks its name than four suits of one card.
    single_ranks = separator in (None, ",") and all(
        holding.strip() in RANKS[language] for holding in holdings
    )
    if len(holdings) != 4 or single_ranks:
        raise _not_a_hand(text)
    return holdings


def _by_name(text: str, tokens: list[Token], language: str) -> list[SuitAndRank]:
    """Holdings that all follow their suit's name, or all come before it."""
    suit_first = tokens[0].suit is not None
    if not suit_first:
        tokens = tokens[::-1]
    if tokens[0].suit is None or (suit_first and not _suits_lead(text, language)):
        raise _not_a_hand(text)
    holdings: list[tuple[int, list[Token]]] = []
    for token in tokens:
        if token.suit is None:
            holdings[-1][1].append(token)
        else:
            holdings.append((token.suit, []))
    cards = [card for suit, holding in holdings for card in _holding(suit, holding, text)]
    named = [suit for suit, _ in holdings]
    if len(set(named)) < len(named) and any(len(holding) != 1 for _, holding in holdings):
        suit = next(suit for suit in named if named.count(suit) > 1)
        raise NotationError(
            phrase("{text} lists the {suit} twice.", text=Excerpt(text), suit=SuitName(suit))
        )
    if language == "sv" and len(tokens[0].text) == 1 and tokens[0].text.isalpha():
        _check_swedish_initials(text, holdings)
    return cards


def _suits_lead(text: str, language: str) -> bool:
    """No line starts without its suit, and no word is a card with its rank first."""
    for line in text.splitlines():
        tokens = tokens_of(line, language)
        if tokens and tokens[0].rank:
            return False
        for _, group in groupby(tokens, lambda token: token.word):
            first, *rest = group
            if first.rank and any(token.suit is not None for token in rest):
                return False
    return True


def _check_swedish_initials(text: str, holdings: list[tuple[int, list[Token]]]) -> None:
    """Among suits named by one letter, a D or a K may be a suit too."""
    if re.search(r"[SH]\w+[\s,]+D\w", text):
        raise _not_a_hand(text)  # "H2 D5" is English.
    last_suit, last = holdings[-1]
    ranks = [token.rank or 0 for token in last]
    if _KING in ranks and all(suit != _CLUBS for suit, _ in holdings):
        out_of_order = any(rank < _KING for rank in ranks[: ranks.index(_KING)])
        if out_of_order or ranks.count(_KING) > 1 or last_suit == SUITS["sv"]["R"]:
            raise NotationError(
                phrase(
                    "K in {text} could be the king or klöver. "
                    "Write the suits as sp, hj, ru and kl.",
                    text=Excerpt(text),
                )
            )


def _holding(suit: int, tokens: list[Token], text: str) -> list[SuitAndRank]:
    for token in tokens:
        if not token.rank and token.text not in _MARKS:
            raise NotationError(
                phrase(
                    "{rank} in the {suit} of {text} is not a rank. "
                    "Use A K Q J T and 9 to 2, or E K D Kn 10 throughout.",
                    rank=Excerpt(token.text),
                    suit=SuitName(suit),
                    text=Excerpt(text),
                )
            )
    return [(suit, token.rank) for token in tokens if token.rank]


def _not_a_hand(text: str) -> NotationError:
    return NotationError(
        phrase(
            "{text} is not a hand. Write four suits with dots between them, such as "
            "AK4.QT9..J876532, or name each suit, as in S AK4 H QT9 C J876532.",
            text=Excerpt(text),
        )
    )
