"""The PBN tags that the reader and the writer must agree on."""

from __future__ import annotations

VERSION_TAG = "WhistFormat"
VERSION = 1

# In the order in which they are written. Other tags go between the two groups.
OPENING_TAGS = (
    *(VERSION_TAG, "Event", "Site", "Date", "Board", "West", "North", "East", "South"),
    *("Game", "Rules", "Dealer", "Vulnerable", "Deal", "Bids"),
    *("Scoring", "Declarer", "Contract", "Result", "Tricks"),
)
CLOSING_TAGS = ("Auction", "Play")
DOUBLE_DUMMY_TAGS = ("DoubleDummyTricks", "OptimumResultTable", "OptimumScore", "ParContract")
UNKNOWN_VALUES = ("", "?", "-")

_SPELLINGS = {
    name.lower(): name
    for name in (*OPENING_TAGS, *CLOSING_TAGS, *DOUBLE_DUMMY_TAGS, "Score", "ScoreTable", "Note")
}


def usual_spelling(name: str) -> str:
    return _SPELLINGS.get(name.lower(), name)
