"""The explanation of a card."""

from __future__ import annotations

from .document import Document, Words, at, itself
from .shared import PlayJson, TricksJson


class NumberedTrickJson(Document):
    number: int
    leader: str
    plays: list[PlayJson] = at(lambda trick: trick.plays.items())
    winner: str


class LineJson(Document):
    """Best play after `card`. `tricks` start with the one in progress, which they give whole."""

    card: str
    line: list[str] = at("cards")
    result: TricksJson
    tricks: list[NumberedTrickJson]


class WhyReasonJson(Document):
    """`name` is the theme's, in the reader's language, and `cards` are those that `text` names."""

    theme: str | None
    name: Words | None = at("theme")
    text: Words
    cards: list[str]


class WhyJson(Document):
    """`lines` has that of `card`, then that of `rival`. They matter up to `last_trick`."""

    card: str
    better: str
    cost: int
    line: list[str] = at("line.cards")
    swaps: list[list[str]] = at(lambda why: (swap.cards for swap in why.swaps))
    themes: list[str]
    text: Words = at(itself)
    rival: str | None = at("rival.card")
    gain: int
    verdict: Words
    reasons: list[WhyReasonJson]
    lines: list[LineJson]
    last_trick: int
    cut_short: bool
