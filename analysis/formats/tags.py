"""The PBN tags that the reader and the writer must agree on."""

from __future__ import annotations

from collections.abc import Mapping

from whistsolver.errors import NotationError
from whistsolver.language import phrase
from whistsolver.search.habits import Signals
from whistsolver.seats import Seat

from .board import Board, FormatError

SIGNALS_TAG = "Signals"
VERSION_TAG = "WhistFormat"
VERSION = 1

# In the order in which they are written. Other tags go between the two groups.
OPENING_TAGS = (
    *(VERSION_TAG, "Event", "Site", "Date", "Board", "West", "North", "East", "South"),
    *("Game", "Rules", "Dealer", "Vulnerable", "Deal", "Bids", "Mode", "Leader", "Trumps"),
    *("Scoring", "Declarer", "Contract", "StandIn", "Result", "Tricks"),
)
CLOSING_TAGS = ("Auction", "Play")
DOUBLE_DUMMY_TAGS = ("DoubleDummyTricks", "OptimumResultTable", "OptimumScore", "ParContract")
UNKNOWN_VALUES = ("", "?", "-")

_OTHER_TAGS = ("Score", "ScoreTable", "Note", SIGNALS_TAG)
_SPELLINGS = {
    name.lower(): name for name in (*OPENING_TAGS, *CLOSING_TAGS, *DOUBLE_DUMMY_TAGS, *_OTHER_TAGS)
}


def usual_spelling(name: str) -> str:
    return _SPELLINGS.get(name.lower(), name)


def players_in(tags: Mapping[str, str]) -> dict[Seat, str]:
    """The seats whose player is named."""
    names = {seat: tags.get(seat.full_name, "").strip() for seat in Seat}
    return {seat: name for seat, name in names.items() if name not in UNKNOWN_VALUES}


def signals_of(board: Board) -> Signals:
    """Those that the board says its table had agreed on."""
    word = board.tags.get(SIGNALS_TAG, "")
    try:
        return Signals.NONE if word in UNKNOWN_VALUES else Signals.parse(word)
    except NotationError as error:
        cause = phrase("in the Signals tag: {error}", error=error)
        raise FormatError.at(board.line, cause) from None
