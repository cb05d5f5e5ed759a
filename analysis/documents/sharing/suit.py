"""The best play of one suit as JSON."""

from __future__ import annotations

from typing import TypedDict

from whistsolver.analysis.suit.best_play import SuitPlay
from whistsolver.language import ENGLISH, Reader


class SuitLineJson(TypedDict):
    text: str


class SuitJson(TypedDict):
    """`chances` and `lines` are for at least so many tricks."""

    north: str
    south: str
    missing: str
    small_cards: list[str]
    vacant: dict[str, int]
    exact: bool
    chances: dict[str, float]
    lines: dict[str, SuitLineJson]
    notes: list[str]


def suit_json(play: SuitPlay, reader: Reader = ENGLISH) -> SuitJson:
    held = play.combination
    return {
        "north": str(held.north),
        "south": str(held.south),
        "missing": str(held.missing),
        "small_cards": list(str(held.small_cards)),
        "vacant": dict(zip("WE", held.vacant, strict=True)),
        "exact": play.exact,
        "chances": {str(tricks): chance for tricks, chance in play.chances.items()},
        "lines": {str(tricks): {"text": reader.write(line)} for tricks, line in play.lines.items()},
        "notes": list(map(reader.write, play.notes)),
    }
