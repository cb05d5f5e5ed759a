"""The explanation of a card, as `whist solve --why` gives it."""

from __future__ import annotations

from pydantic import BaseModel

from .shared import TrickModel, TricksModel


class NumberedTrickModel(TrickModel):
    number: int


class LineModel(BaseModel):
    """Best play after `card`. `tricks` start with the one in progress, which they give whole."""

    card: str
    line: list[str]
    result: TricksModel
    tricks: list[NumberedTrickModel]


class WhyReasonModel(BaseModel):
    """`name` is the theme's, in the reader's language, and `cards` are those that `text` names."""

    theme: str | None
    name: str | None
    text: str
    cards: list[str]


class WhyModel(BaseModel):
    """`lines` has that of `card`, then that of `rival`. They matter up to `last_trick`."""

    card: str
    better: str
    cost: int
    line: list[str]
    swaps: list[tuple[str, str]]
    themes: list[str]
    text: str
    rival: str | None
    gain: int
    verdict: str
    reasons: list[WhyReasonModel]
    lines: list[LineModel]
    last_trick: int
    cut_short: bool
