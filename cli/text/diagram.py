"""Four hands laid out as a compass diagram."""

from __future__ import annotations

from collections.abc import Callable

from whistsolver import Hand, Seat, Suit
from whistsolver.cli.terminal.screen import Terminal, pad, width

_MIN_COLUMN = 14


def compass(hand_of: Callable[[Seat], Hand], terminal: Terminal) -> list[str]:
    size = terminal.rank_width
    north, east, south, west = (
        [terminal.seat(seat), *(terminal.holding(hand_of(seat), suit, size) for suit in Suit)]
        for seat in Seat
    )
    column = max(_MIN_COLUMN, *(width(line) + 1 for line in west))
    lines = [
        *(" " * column + line for line in north),
        *(pad(left, 2 * column) + right for left, right in zip(west, east, strict=True)),
        *(" " * column + line for line in south),
    ]
    return ["  " + line for line in lines]
