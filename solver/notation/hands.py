"""The cards that a tidied text names in one language, each as a suit's number and a rank."""

from __future__ import annotations

import re
from functools import cache
from itertools import groupby
from typing import NamedTuple

from whistsolver.errors import NotationError
from whistsolver.language import phrase
from whistsolver.language.vocabulary import (
    RANK_LETTERS,
    RANKS,
    SUITS,
    SWEDISH_RANKS,
    SWEDISH_SUITS,
    CardName,
    SuitName,
)

from .typed_text import Excerpt, at_row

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
    row: int


class Written(NamedTuple):
    """A card, the text of its rank, and the row of the text in which that stands."""

    suit: int
    rank: int
    text: str
    row: int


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
    words = ((row, word) for row, line in enumerate(text.split("\n")) for word in words_of(line))
    return [
        Token(piece, place, suits.get(piece), ranks.get(piece), row)
        for place, (row, word) in enumerate(words)
        for piece in _piece(language).findall(word)
    ]


def read_cards(text: str, language: str) -> list[SuitAndRank]:
    """Cards that each name their own suit, before or after the rank."""
    return [card[:2] for card in _by_card(text, language)]


def _by_card(text: str, language: str) -> list[Written]:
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
            ranks = _holding(0, [token for token in word[start : start + 2] if token.rank], text)
            if not (suits and ranks):
                raise at_row(word[0].row, not_a_card(words_of(text)[word[0].word]))
            cards.append(ranks[0]._replace(suit=suits[0]))
    return cards


def not_a_card(text: str) -> NotationError:
    return NotationError(
        phrase(
            "{text} is not a card. Write a suit and a rank, such as SA or H7, and keep to one "
            "language.",
            text=Excerpt(text),
        )
    )


def without_spare_dot(text: str) -> list[str]:
    """The hands that are meant by one with four dots, of which one is at the end."""
    holdings = text.strip().split(".")
    if len(holdings) != 5 or holdings[-1] or re.search(r"[♠♥♦♣SH]", text):
        return [text]
    spare = [place for place in range(4, -1, -1) if not holdings[place]]
    return list(dict.fromkeys(".".join(holdings[:at] + holdings[at + 1 :]) for at in spare))


def card_name(card: Written, text: str, language: str) -> CardName | str:
    """The card in the manner of the hand that it stands in."""
    rank = "Kn" if card.text == "KN" else card.text
    rank = rank if len(rank) < 3 else SWEDISH_RANKS[card.rank - 2]
    if re.search(r"SP(?!ADE(?!R))|RU|KL|HJ[ÄA]RTER", text):
        return SWEDISH_SUITS[card.suit] + rank
    if re.search("[♠♥♦♣]", text) and not re.search("[SC]", text):
        return "♠♥♦♣"[card.suit] + rank
    if language == "sv":
        return SWEDISH_SUITS[card.suit] + rank
    is_standard = "." in text and rank == RANK_LETTERS[card.rank - 2]
    return CardName(card.suit, card.rank) if is_standard else "SHDC"[card.suit] + rank


def read_hand(text: str, language: str) -> list[Written]:
    """A hand written suit by suit, with or without the suits' names, or card by card."""
    tokens = tokens_of(text, language)
    suits = sum(token.suit is not None for token in tokens)
    if not suits or ("." in text.rstrip(". \n") and suits < 4) or text.count(".") == 3 > suits:
        return _by_place(text, language)
    if all(len(tokens_of(word, language)) == 2 for word in words_of(text)):
        try:
            return _by_card(text, language)
        except NotationError:
            pass  # Such as "♠A K4".
    return _by_name(text, [token for token in tokens if token.text != "."], language)


def _by_place(text: str, language: str) -> list[Written]:
    """Four holdings without names, from spades to clubs."""
    text, start, cards = text.strip(), 0, []
    for suit, holding in enumerate(_four_holdings(text, language)):
        start = text.index(holding, start)
        rows_before = "\n" * text.count("\n", 0, start)
        cards += _holding(suit, tokens_of(rows_before + holding, language), text)
        start += len(holding)
    return cards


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


def _by_name(text: str, tokens: list[Token], language: str) -> list[Written]:
    """Holdings that all follow their suit's name, or all come before it."""
    if _starts_with_dash(tokens):
        tokens = tokens[1:]
    suit_first = tokens[0].suit is not None
    if not suit_first:
        tokens = tokens[::-1]
    if tokens[0].suit is None or (suit_first and not _suits_lead(text, language)):
        raise _not_a_hand(text)
    if "RT" in words_of(text) and re.search("SP|HJ|KL", text):
        # Among suits that are spelt out it is a slip, and not the ten of ruter.
        row = next(token.row for token in tokens if words_of(text)[token.word] == "RT")
        slip = phrase("{text} is not a suit. Use sp, hj, ru or kl.", text=Excerpt("RT"))
        raise at_row(row, NotationError(slip))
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
        row = max(token.row for token in tokens if token.suit == suit)
        twice = phrase("{text} lists the {suit} twice.", text=Excerpt(text), suit=SuitName(suit))
        raise at_row(row, NotationError(twice))
    if language == "sv" and len(tokens[0].text) == 1 and tokens[0].text.isalpha():
        _check_swedish_initials(text, holdings)
    return cards


def _starts_with_dash(tokens: list[Token]) -> bool:
    """As in "South - ♠AK", where it is no void."""
    if len(tokens) < 3 or tokens[0].text != "-" or tokens[1].suit != 0:
        return False
    return tokens[-1].suit is None or tokens[0].word != tokens[1].word == tokens[2].word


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


def _holding(suit: int, tokens: list[Token], text: str) -> list[Written]:
    for token in tokens:
        if not token.rank and token.text not in _MARKS:
            word = [each for each in tokens if each.word == token.word]
            spelt = "".join(each.text for each in word)
            # A stray word is named whole, and not by its first letter.
            is_stray = word[0] is token and spelt.isalpha() and spelt in words_of(text)
            is_stray = is_stray and not any(token.text in ranks for ranks in RANKS.values())
            wrong = spelt if is_stray else token.text
            raise at_row(token.row, _not_a_rank(wrong, suit, text.split("\n")[token.row]))
    return [Written(suit, token.rank, token.text, token.row) for token in tokens if token.rank]


def _not_a_rank(rank: str, suit: int, text: str) -> NotationError:
    fields = {"rank": Excerpt(rank, text), "suit": SuitName(suit), "text": Excerpt(text)}
    if any(rank in ranks for ranks in RANKS.values()):
        return NotationError(
            phrase(
                "{rank} in the {suit} of {text} mixes English and Swedish ranks. "
                "Use A K Q J T and 9 to 2, or E K D Kn 10 throughout.",
                **fields,
            )
        )
    return NotationError(
        phrase(
            "{rank} in the {suit} of {text} is not a rank. "
            "Use A K Q J T and 9 to 2, or E K D Kn 10 throughout.",
            **fields,
        )
    )


def _not_a_hand(text: str) -> NotationError:
    return NotationError(
        phrase(
            "{text} is not a hand. Write four suits with dots between them, such as "
            "AK4.QT9..J876532, or name each suit, as in S AK4 H QT9 C J876532.",
            text=Excerpt(text),
        )
    )
