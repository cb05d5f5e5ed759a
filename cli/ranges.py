"""Counts of tricks that may be known only within bounds, as text and as JSON."""

from __future__ import annotations

from whistsolver import Bounds, Side, Tricks

from .render import Terminal


def exactly(tricks: Tricks) -> Bounds:
    return Bounds(tricks, tricks)


def unsearched(won: Tricks, tricks_left: int) -> Bounds:
    """What is known before any search: either side might take all the rest."""
    return Bounds(won, Tricks(won.ns + tricks_left, won.ew + tricks_left))


def count_text(bounds: Bounds, side: Side) -> str:
    low, high = bounds.of(side)
    return str(low) if low == high else f"{low} to {high}"


def outcome_text(bounds: Bounds, terminal: Terminal) -> str:
    ns, ew = (count_text(bounds, side) for side in Side)
    noun = "trick" if ns == "1" else "tricks"
    return f"{terminal.side(Side.NS)} take {ns} {noun} and {terminal.side(Side.EW)} {ew}"


def tricks_json(bounds: Bounds) -> dict[str, int] | None:
    return None if bounds.exact is None else bounds.exact._asdict()


def bounds_json(bounds: Bounds) -> dict[str, tuple[int, int]]:
    return {"ns": bounds.of(Side.NS), "ew": bounds.of(Side.EW)}
