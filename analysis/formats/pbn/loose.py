"""Tells the rows of a PBN section from other text between the tags, such as a typed deal."""

from __future__ import annotations

import re

# Patterns stay as text until they are used, since compiling them all would slow every start.
_CARD_OR_CALL = (
    r"(?i)(?:\^\w)?(?:[SHDC♠♥♦♣](?:10|[2-9TJQKA])|(?:10|[2-9TJQKA])[SHDC♠♥♦♣]"
    r"|[1-7](?:NT?|[SHDC♠♥♦♣])|PASS|AP|P|XX?|[-+]{1,2}|=\d+=|\$\d+|\^\w|(?=\*))[!?,*]*"
)
_TYPED = (
    r"(?i)^[^\"]*?(?<![\w.])(?=\S*[2-9AKQJT])(?:[-\dAKQJTXDEN]{0,14}\.){3}|^\s*♠|[?&]\w+=|\bmd\|"
    r"|^\s*(?:north|east|south|west|nord|öst|syd|väst)\s*(?::|$)"
)


def has_moves(name: str) -> bool:
    return name.lower() in ("auction", "play")


def is_table(name: str) -> bool:
    return name.lower().endswith("table")


def is_moves(text: str) -> bool:
    """Whether it is mostly cards or calls, as a row is even with a slip in it."""
    words = re.split("[{;]", text)[0].split()
    known = sum(bool(re.fullmatch(_CARD_OR_CALL, word)) for word in words)
    return 2 * known > len(words) and "---" not in text


def is_typed(text: str) -> bool:
    """Whether it surely belongs to a deal in another form."""
    return bool(re.search(_TYPED, text))
