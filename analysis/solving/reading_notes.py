"""Says what was assumed in reading cards, such as which were chosen for x's."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from whistsolver import Card, Mode
from whistsolver.language import Message, joined, phrase

if TYPE_CHECKING:
    from whistsolver.analysis.formats import Board

NOLLSPEL_WARNING = phrase(
    "In nollspel the small cards decide, so the answer is for that choice of them alone."
)


def small_card_notes(cards: Sequence[Card], mode: Mode | None = None) -> list[Message]:
    if not cards:
        return []
    chosen = phrase("The cards chosen for x are {cards:chosen}.", cards=joined(cards, " "))
    return [chosen, NOLLSPEL_WARNING] if mode is Mode.NOLLSPEL else [chosen]


def small_card_warning(board: Board | None, modes: Collection[Mode]) -> Message | None:
    """For an answer about `board` in those `modes`, if the choice for its x's may decide it."""
    if board and board.small_cards and Mode.NOLLSPEL in modes:
        return phrase("Warning: {warning}", warning=NOLLSPEL_WARNING)
    return None


def reading_notes(board: Board, mode: Mode | None = None) -> list[Message]:
    """All that was assumed in reading a board."""
    return [*board.notes, *small_card_notes(board.small_cards, mode)]
