"""An array of deals in, an array of results out."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from itertools import repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.deals.arrays import ManyDeals, checked_deals, hand_sizes
from whistsolver.analysis.jobs.thread_team import Chunks
from whistsolver.analysis.jobs.workers import OnProgress, local_threads
from whistsolver.cards import ALL_CARDS, Hand, Suit
from whistsolver.errors import WhistError
from whistsolver.games import DEFAULT_GAME, Game, game_named
from whistsolver.language import phrase
from whistsolver.play_rules import PARTNERSHIPS, PlayRules
from whistsolver.position import Mode, Position
from whistsolver.search.deadline import Deadline
from whistsolver.search.limits import DEFAULT_MEMORY_MB
from whistsolver.search.opening import Opening
from whistsolver.seats import Seat

from .row_solver import NO_VALUE, Limits, solve_rows
from .tables import ANY_DEAL, table_openings


def solve_deals(
    deals: ManyDeals,
    leader: Seat | str | Iterable[Seat | str] = Seat.EAST,
    mode: Mode | str | Iterable[Mode | str] = Mode.SPEL,
    trump: Suit | str | Iterable[Suit | str | None] | None = None,
    *,
    rules: PlayRules | Iterable[PlayRules] = PARTNERSHIPS,
    cards: bool = False,
    threads: int | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
    timeout: float | None = None,
    on_progress: OnProgress | None = None,
) -> NDArray[np.int8]:
    """North-South's tricks in each deal, or under `SoloRules` the declarer's.

    `leader`, `mode`, `trump` and `rules` are each one for all the deals, or one for each.
    With `cards`, a deal has a row of 52: the tricks after each lead, in the order of
    `CARD_COLUMNS`. -1 marks a card that cannot be led, and a deal that took more than
    `timeout` seconds. `on_progress` is told how many deals are done.
    """
    rows, leads = checked_deals(deals), ALL_CARDS if cards else Hand()
    openings, kinds = _openings(len(rows), leader=leader, mode=mode, trump=trump, rules=rules)
    shape = (len(rows), 1, 53 if cards else 1)

    def solve(part: slice, limits: Limits) -> NDArray[np.int8]:
        chunk, own = rows[part], kinds[part]
        tricks = np.empty((len(chunk), *shape[1:]), np.int8)
        for kind in np.unique(own).tolist():
            alike = np.ascontiguousarray(chunk[own == kind])
            tricks[own == kind] = solve_rows(alike, [openings[kind]], leads, limits)
        return tricks

    found = _shared_out(solve, shape, threads, memory_mb, timeout, on_progress)
    return found[:, 0, 1:] if cards else found[:, 0, 0]


def solve_tables(
    deals: ManyDeals,
    game: Game | str = DEFAULT_GAME,
    *,
    threads: int | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
    timeout: float | None = None,
    on_progress: OnProgress | None = None,
) -> NDArray[np.int8]:
    """Each deal's table, by the game's `strains` and then by seat from North.

    In whist the seat leads, and the tricks are North-South's. In bridge and Batak it declares,
    and the tricks are its side's. The keywords are those of `solve_deals`.
    """
    game = game_named(game) if isinstance(game, str) else game
    cells = table_openings(game, game.strains)
    checked = checked_deals(deals)

    def solve(part: slice, limits: Limits) -> NDArray[np.int8]:
        return solve_rows(np.ascontiguousarray(checked[part]), [*cells.values()], Hand(), limits)

    shape = (len(checked), len(cells), 1)
    tricks = _shared_out(solve, shape, threads, memory_mb, timeout, on_progress)[:, :, 0]
    if game.table_by == "declarer":
        lengths = hand_sizes(checked[:, 0]).astype(np.int8)
        for column, ((_, seat), opening) in enumerate(cells.items()):
            if opening.rules.side_of(seat) is not opening.rules.sides[0]:
                own = tricks[:, column]
                np.subtract(lengths, own, out=own, where=own != NO_VALUE)
    return tricks.reshape(len(checked), len(game.strains), len(Seat))


def _openings(count: int, **given: Any) -> tuple[list[Opening], NDArray[np.uint16]]:
    """The openings that occur, and the place of each deal's among them."""
    places: dict[Opening, int] = {}

    @cache
    def place_of(leader: Any, mode: Any, trump: Any, rules: PlayRules) -> int:
        opening = Opening.of(Position.from_pbn(ANY_DEAL, leader, mode, trump, rules=rules))
        return places.setdefault(opening, len(places))

    lists = {
        name: list(value)
        for name, value in given.items()
        if isinstance(value, Iterable) and not isinstance(value, str)
    }
    if not lists:
        kinds = np.broadcast_to(np.uint16(place_of(**given)), count)
        return list(places), kinds
    for name, values in lists.items():
        if len(values) != count:
            raise WhistError(
                phrase(
                    "{name} must have one value for each deal: {count}, not {given}.",
                    name=name,
                    count=count,
                    given=len(values),
                )
            )
    kinds = np.empty(count, np.uint16)
    columns = (lists.get(name, repeat(value, count)) for name, value in given.items())
    for number, row in enumerate(zip(*columns, strict=True)):
        try:
            kinds[number] = place_of(*row)
        except WhistError as error:
            raise type(error)(phrase("row {number}: {cause}", number=number, cause=error)) from None
    return list(places), kinds


def _shared_out(
    solve: Callable[[slice, Limits], NDArray[np.int8]],
    shape: tuple[int, int, int],
    threads: int | None,
    memory_mb: int,
    timeout: float | None,
    on_progress: OnProgress | None,
) -> NDArray[np.int8]:
    done = 0
    Deadline(timeout)  # refuses a timeout that is no time
    found = np.empty(shape, np.int8)
    with local_threads(threads) as workers:
        limits = Limits(workers.memory_share(memory_mb), timeout)

        def work(part: range) -> NDArray[np.int8]:
            return solve(slice(part.start, part.stop), limits)

        for tricks in workers.share_out(work, Chunks(len(found)).take, on_progress):
            found[done : done + len(tricks)] = tricks
            done += len(tricks)
    return found
