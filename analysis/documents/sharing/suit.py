"""The best play of one suit as JSON."""

from __future__ import annotations

from whistsolver.analysis.documents.document import Document, Words, at, itself


class SuitLineJson(Document):
    text: Words = at(itself)


class SuitJson(Document):
    """`chances` and `lines` are for at least so many tricks."""

    north: str = at("combination.north")
    south: str = at("combination.south")
    missing: str = at("combination.missing")
    small_cards: list[str] = at(lambda play: str(play.combination.small_cards))
    vacant: dict[str, int] = at(lambda play: dict(zip("WE", play.combination.vacant, strict=True)))
    exact: bool
    chances: dict[str, float]
    lines: dict[str, SuitLineJson]
    notes: list[Words]
