"""Whether a text looks like cards, before any is read. Every reader of deals asks here.

From the least sure up, a text `speaks_of_hand`, `starts_hand`, `is_hand` or `holds_hand`.
Only the last needs the cards to be sound, since a hand with a slip in it must still be found.
"""

from __future__ import annotations

import re

from whistsolver.language.vocabulary import SEATS, SUITS

from .hands import is_all_cards, tokens_of, words_of

MAX_DEAL_LENGTH = 5_000

# Patterns stay as text until they are used, since compiling them all would slow every start.
PLAIN_STRING = r"[NESW]:(?:[2-9AKQJT.]{3,16} ){3}[2-9AKQJT.]{3,16}"
_RANK = r"(?:10|KN|[-2-9AKQJTDEX])"
DOTTED_HAND = r"(?:[^\s.,;]{0,20}\.){3}"
"""The start of one, whatever stands between the dots."""
WHOLE_DOTTED = r"(?:[\w\u2013\u2014-]{0,20}[.]){3}[\w\u2013\u2014-]{0,20}"

# Long enough not to be a date, or a word with three dots after it.
_SURE_DOTTED = rf"(?<![\w.])(?=[-\w.]{{12}})(?:{_RANK}{{0,13}}\.){{3}}{_RANK}{{0,13}}(?!\w)"
_SPACED = rf"(?i)(?=.{{13}})(?:{_RANK}{{1,13}}(?: +|$)){{4}}"
_AS_IN_LIN = r"(?i)S[\dAKQJTX]*H[\dAKQJTX]*D[\dAKQJTX]*C[\dAKQJTX]*"
_SUIT = r"(?i)[♠♥♦♣]|(?<![a-zåäö])(?:[shdc]|sp|hj|ru|kl)[ :]*(?:[-\dakqjtedx]|kn)+(?![a-zåäö])"


def speaks_of_hand(text: str) -> bool:
    """Whether more than one card is named in a sentence."""
    return bool(re.search(r"\.\w*\.\w*\.|[♠♥♦♣].*[♠♥♦♣]|[♠♥♦♣] ?\w ?\w(?<!10)", text))


def starts_hand(row: str) -> bool:
    """Whether a row without a label looks like the first of a hand."""
    return bool(re.match(rf" *(?:♠|SP|S[ :]*[-\dAKQJTX]|{DOTTED_HAND})", row))


def is_dotted(text: str) -> bool:
    return bool(re.fullmatch(WHOLE_DOTTED, text))


def is_hand(text: str) -> bool:
    """Whether it looks like a whole hand, and not like one suit, a name or a date."""
    if len(text) > 200:
        return False
    if is_dotted(text.replace(" ", "").replace("…", "...")):
        return True
    if re.fullmatch(_SPACED, text) and re.search("(?i)[akqjx]", text):
        return True
    return bool(re.fullmatch(_AS_IN_LIN, text)) or len(re.findall(_SUIT, text)) > 1


def holds_hand(text: str) -> bool:
    """Whether a whole hand stands anywhere in the text. A trick or a list of plays is none."""
    if re.search(_SURE_DOTTED, text):
        return True
    cards = " ".join(filter(is_all_cards, words_of(re.sub("([♠♥♦♣])", r" \1", text))))
    for language in SUITS:
        tokens = tokens_of(cards, language)
        suits = [token.suit for token in tokens if token.suit is not None]
        if len(suits) == len(set(suits)) >= 3 and sum(bool(token.rank) for token in tokens) >= 10:
            return True
    return False


def is_deal_string(text: str, *, any_label: bool = False) -> bool:
    """A seat and two hands or more. After `any_label`, which may be a slip, it takes three."""
    if text.count(".") < (9 if any_label else 6):
        return False
    start = re.match(rf" *(\w+) ?:\s*{DOTTED_HAND}", text)
    return start is not None and (any_label or start[1].upper() in SEATS)
