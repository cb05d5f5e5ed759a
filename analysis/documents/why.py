"""The explanation of a card."""

from __future__ import annotations

from typing import TypedDict

from whistsolver.analysis.why.explain import Why
from whistsolver.analysis.why.line import BestLine
from whistsolver.language import Reader

from .shared import TrickJson, TricksJson, sides_json


class NumberedTrickJson(TrickJson):
    number: int


class LineJson(TypedDict):
    """Best play after `card`. `tricks` start with the one in progress, which they give whole."""

    card: str
    line: list[str]
    result: TricksJson
    tricks: list[NumberedTrickJson]


class WhyReasonJson(TypedDict):
    """`name` is the theme's, in the reader's language, and `cards` are those that `text` names."""

    theme: str | None
    name: str | None
    text: str
    cards: list[str]


class WhyJson(TypedDict):
    """`lines` has that of `card`, then that of `rival`. They matter up to `last_trick`."""

    card: str
    better: str
    cost: int
    line: list[str]
    swaps: list[list[str]]
    themes: list[str]
    text: str
    rival: str | None
    gain: int
    verdict: str
    reasons: list[WhyReasonJson]
    lines: list[LineJson]
    last_trick: int
    cut_short: bool


def why_json(why: Why, reader: Reader) -> WhyJson:
    return {
        "card": str(why.card),
        "better": str(why.better),
        "cost": why.cost,
        "line": list(map(str, why.line.cards)),
        "swaps": [list(map(str, swap.cards)) for swap in why.swaps],
        "themes": list(map(str, why.themes)),
        "text": reader.write(why),
        "rival": str(why.rival.card) if why.rival else None,
        "gain": why.gain,
        "verdict": reader.write(why.verdict),
        "reasons": [
            {
                "theme": reason.theme and str(reason.theme),
                "name": reason.theme and reader.write(reason.theme),
                "text": reader.write(reason.text),
                "cards": list(map(str, reason.cards)),
            }
            for reason in why.reasons
        ],
        "lines": list(map(_line_json, why.lines)),
        "last_trick": why.last_trick,
        "cut_short": why.cut_short,
    }


def _line_json(line: BestLine) -> LineJson:
    return {
        "card": str(line.card),
        "line": list(map(str, line.cards)),
        "result": sides_json(line.result),
        "tricks": [
            {
                "number": trick.number,
                "leader": str(trick.leader),
                "plays": [{"seat": str(s), "card": str(card)} for s, card in trick.plays.items()],
                "winner": str(trick.winner),
            }
            for trick in line.tricks
        ],
    }
