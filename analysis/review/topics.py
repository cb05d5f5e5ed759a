"""What a mistake is filed under: an idea of card play, or else the moment at which it was made."""

from __future__ import annotations

from enum import Enum

from whistsolver import Card, Position
from whistsolver.analysis.why.explain import Why
from whistsolver.analysis.why.finding import Theme
from whistsolver.language import Reader, phrase

from .exact import PlayVerdict
from .verdict import LuckVerdict


class Situation(Enum):
    """`str` gives its code, and a reader its name, as for a `Theme`."""

    BIDDING = "bidding"
    OPENING_LEAD = "opening-lead"
    LATER_LEAD = "later-lead"
    SECOND_HAND = "second-hand"
    THIRD_HAND = "third-hand"
    FOURTH_HAND = "fourth-hand"
    DISCARD = "discard"
    RUFF_OR_DISCARD = "ruff-or-discard"

    def in_words(self, reader: Reader, form: str = "") -> str:
        return reader.write(_NAMES[self])

    def __str__(self) -> str:
        return self.value


_NAMES = {
    Situation.BIDDING: phrase("Choosing a bid"),
    Situation.OPENING_LEAD: phrase("The opening lead"),
    Situation.LATER_LEAD: phrase("Later leads"),
    Situation.SECOND_HAND: phrase("Second hand's play"),
    Situation.THIRD_HAND: phrase("Third hand's play"),
    Situation.FOURTH_HAND: phrase("Fourth hand's play"),
    Situation.DISCARD: phrase("Discarding"),
    Situation.RUFF_OR_DISCARD: phrase("When and how to ruff"),
}
_FOLLOWING = (Situation.SECOND_HAND, Situation.THIRD_HAND, Situation.FOURTH_HAND)

Topic = Theme | Situation


def bears_out(why: Why, play: PlayVerdict, advised: Card) -> bool:
    """Whether what is true with all hands seen is also the point of the advice."""
    return advised in play.better and why.better.suit is advised.suit


def topic_of(before: Position, play: PlayVerdict, verdict: LuckVerdict, why: Why | None) -> Topic:
    advised = verdict.advised
    if why and why.themes and bears_out(why, play, advised):
        return why.themes[0]
    for reason in verdict.reasons:
        if isinstance(theme := reason.facts.get("theme"), Theme):
            return theme
    trick = before.trick
    if not trick.cards:
        return Situation.LATER_LEAD if before.played else Situation.OPENING_LEAD
    if play.card.suit is trick.led:
        return _FOLLOWING[len(trick.cards) - 1]
    is_about_trumps = before.trump in (play.card.suit, advised.suit)
    return Situation.RUFF_OR_DISCARD if is_about_trumps else Situation.DISCARD
