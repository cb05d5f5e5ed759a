"""Counts of tricks that may be known only within bounds, as text and as JSON."""

from __future__ import annotations

from whistsolver import Bounds, Role, Seat
from whistsolver.cli.terminal.screen import Terminal
from whistsolver.seats import Team


def count_text(bounds: Bounds, side: Team) -> str:
    low, high = bounds.of(side)
    return str(low) if low == high else f"{low} to {high}"


def outcome_text(bounds: Bounds, terminal: Terminal, declarer: Seat | None = None) -> str:
    """Both sides' tricks. One who plays alone is called by the seat of `declarer`, if given."""
    sides = bounds.at_least.sides
    first, second = (count_text(bounds, side) for side in sides)
    tricks = f"{first} {'trick' if first == '1' else 'tricks'}"
    if isinstance(sides[0], Role):
        return f"{terminal.side(declarer or sides[0])} takes {tricks} and the other three {second}"
    return f"{terminal.side(sides[0])} take {tricks} and {terminal.side(sides[1])} {second}"
