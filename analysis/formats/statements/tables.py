"""The tables that `whist show` and `whist solve` print below a diagram."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from whistsolver.language.vocabulary import SEATS
from whistsolver.notation.labels import SEAT_NAME

from .words import Statement

_SEAT = rf"(?:{SEAT_NAME})"
_TRICKS = r"(?i)\s*(?:TRICK\s+LEAD|STICK\s+UTSPEL)\s+(?:(CARDS|KORT)\b)?"
_VALUES = rf"(?i)\s*{_SEAT}'?S (?:LEAD|CARD|UTSPEL|KORT)\s\s"
_TRICK_ROW = rf"(?i)\s*\d\d?\s+{_SEAT}\s+(.+?)(?:\s+{_SEAT})?\s*"
_VALUE_ROW = r"(?i)\s*\S.*\s\d+(?: to \d+)?\s+\d.*"
_CALL = r"(?i)PASS|X{1,2}|\d\d?(?:NT|[SHDC♠♥♦♣])?|[SHDC♠♥♦♣]|SP|HJ|RU|KL"
_LONGEST_ROW = 300


@dataclass(slots=True)
class PrintedTable:
    """Its rows look like hands, so they must not reach the reader of deals.

    The `meaning` is None for an answer, which says nothing of the board.
    """

    meaning: str | None
    row: str
    line: int
    words: list[str] = field(default_factory=list)

    def take(self, text: str) -> bool:
        """Whether the line is one more row."""
        if len(text) > _LONGEST_ROW or len(self.words) > _LONGEST_ROW:
            return False
        if not (found := re.fullmatch(self.row, text)):
            return False
        words = found[1].split() if self.meaning else []
        if self.meaning == "bids" and not all(re.fullmatch(_CALL, word) for word in words):
            return False
        self.words += words
        return True

    @property
    def statements(self) -> list[Statement]:
        value = " ".join(self.words)
        return [Statement(self.meaning, value, self.line, value)] if value else []


def table_headed(text: str, line: int, *, names_game: bool) -> PrintedTable | None:
    """Other people's auctions start in any column, so only one under a game's name is read."""
    if len(text) > _LONGEST_ROW:
        return None
    if found := re.match(_TRICKS, text):
        return PrintedTable("played" if found[1] else None, _TRICK_ROW, line)
    if re.match(_VALUES, text):
        return PrintedTable(None, _VALUE_ROW, line)
    seats = text.upper().split()
    if names_game and len(seats) == 4 and {SEATS.get(name) for name in seats} == {0, 1, 2, 3}:
        return PrintedTable("bids", r"\s*(\S.*)", line)
    return None
