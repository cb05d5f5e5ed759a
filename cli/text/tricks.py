"""Counts of tricks that may be known only within bounds, as text and as JSON."""

from __future__ import annotations

from whistsolver import Bounds, Role, Seat, Tricks
from whistsolver.cli.terminal.screen import Terminal
from whistsolver.seats import Team


def exactly(tricks: Tricks) -> Bounds:
    return Bounds(tricks, tricks)


def unsearched(won: Tricks, tricks_left: int) -> Bounds:
    """What is known before any search: either side might take all the rest."""
    return Bounds(won, type(won)(*(count + tricks_left for count in won)))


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


def tricks_json(bounds: Bounds) -> dict[str, int] | None:
    return None if bounds.exact is None else bounds.exact._asdict()


def bounds_json(bounds: Bounds) -> dict[str, tuple[int, int]]:
    return {str(side).lower(): bounds.of(side) for side in bounds.at_least.sides}
