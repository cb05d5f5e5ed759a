"""A game's table of results: one strain at a time, for each seat."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from whistsolver.deal import Deal
from whistsolver.games import Game
from whistsolver.search.bounds import Bounds, SearchStopped
from whistsolver.search.deadline import Deadline, Timeout
from whistsolver.search.opening import Opening
from whistsolver.search.solver import Solver
from whistsolver.seats import Seat, Tricks

# Where only the rules matter, and not the cards.
ANY_DEAL = Deal.random(0)


def table_openings(game: Game, strains: Iterable[str]) -> dict[tuple[str, Seat], Opening]:
    """How the play starts in each cell of a table."""
    return {
        (strain, seat): Opening.of(game.table_position(ANY_DEAL, strain, seat))
        for strain in strains
        for seat in Seat
    }


def solve_strain(
    solver: Solver,
    game: Game,
    deal: Deal,
    strain: str,
    *,
    timeout: Timeout = None,
    on_value: Callable[[], None] = lambda: None,
) -> dict[Seat, Tricks]:
    """The tricks with each seat as `game.table_by`. A stop has its bounds in `leaders`."""
    positions = {seat: game.table_position(deal, strain, seat) for seat in Seat}
    seat_of = {position.leader: seat for seat, position in positions.items()}
    deadline = Deadline(timeout)
    found: dict[Seat, Tricks] = {}
    proved: dict[Seat, Bounds] = {}
    try:
        if len({position.rules for position in positions.values()}) == 1:
            by_leader = solver.by_leader(
                deal, *game.strains[strain], timeout=deadline, on_value=lambda *_: on_value()
            )
            return {seat: by_leader[position.leader] for seat, position in positions.items()}
        for seat, position in positions.items():
            found[seat] = solver.tricks(position, timeout=deadline)
            on_value()
        return found
    except SearchStopped as stop:
        for seat, position in positions.items():
            none, every = (position.rules.tricks(n, n) for n in (0, position.tricks_left))
            proved[seat] = Bounds(found.get(seat, none), found.get(seat, every))
        proved |= {seat_of[leader]: bounds for leader, bounds in stop.leaders.items()}
        raise type(stop)(leaders=proved) from None
