"""The bridge solver DDS, as the benchmark's yardstick. Needs endplay, from the `dev` extra."""

from __future__ import annotations

from collections.abc import Callable

from endplay.dds.solve import SolveMode, solve_board
from endplay.types import Deal, Denom, Player

from whistsolver.position import Position
from whistsolver.seats import Side, Tricks


def prepare(position: Position) -> Callable[[], Tricks]:
    """A call that solves a spel from its first lead, with the conversion done already."""
    first, trump = Player.find(str(position.leader)), Denom.find(str(position.trump or "NT"))
    deal = Deal(str(position.deal), first=first, trump=trump)

    def solve() -> Tricks:
        _, leaders = next(iter(solve_board(deal, SolveMode.OptimalOne)))
        others = position.tricks_left - leaders
        if position.leader.side is Side.NS:
            return Tricks(leaders, others)
        return Tricks(others, leaders)

    return solve
