"""An array of deals in, an array of results out."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from whistsolver.analysis.deals.arrays import Deals, checked_deals, hand_sizes
from whistsolver.analysis.jobs.thread_team import Chunks
from whistsolver.analysis.jobs.workers import OnProgress, local_threads
from whistsolver.cards import ALL_CARDS, Hand, Suit
from whistsolver.games import DEFAULT_GAME, Game, game_named
from whistsolver.play_rules import PARTNERSHIPS, PlayRules
from whistsolver.position import Mode, Position
from whistsolver.search.deadline import Deadline
from whistsolver.search.limits import DEFAULT_MEMORY_MB
from whistsolver.search.opening import Opening
from whistsolver.seats import Seat

from .row_solver import NO_VALUE, Limits, solve_rows
from .tables import ANY_DEAL, table_openings


def solve_deals(
    deals: ArrayLike,
    leader: Seat | str = Seat.EAST,
    mode: Mode | str = Mode.SPEL,
    trump: Suit | str | None = None,
    *,
    rules: PlayRules = PARTNERSHIPS,
    cards: bool = False,
    threads: int | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
    timeout: float | None = None,
    on_progress: OnProgress | None = None,
) -> NDArray[np.int8]:
    """North-South's tricks in each deal, or under `SoloRules` the declarer's.

    With `cards`, a deal has a row of 52: the tricks after each lead, from the ace of spades down
    to the two of clubs. -1 marks a card that cannot be led, and a deal that took more than
    `timeout` seconds. `on_progress` is told how many deals are done.
    """
    opening = Opening.of(Position.from_pbn(ANY_DEAL, leader, mode, trump, rules=rules))
    leads = ALL_CARDS if cards else Hand()
    found = _solve(checked_deals(deals), [opening], leads, threads, memory_mb, timeout, on_progress)
    return found[:, 0, 1:] if cards else found[:, 0, 0]


def solve_tables(
    deals: ArrayLike,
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
    found = _solve(checked, list(cells.values()), Hand(), threads, memory_mb, timeout, on_progress)
    tricks = found[:, :, 0]
    if game.table_by == "declarer":
        lengths = hand_sizes(checked[:, 0]).astype(np.int8)
        for column, ((_, seat), opening) in enumerate(cells.items()):
            if opening.rules.side_of(seat) is not opening.rules.sides[0]:
                own = tricks[:, column]
                np.subtract(lengths, own, out=own, where=own != NO_VALUE)
    return tricks.reshape(len(checked), len(game.strains), len(Seat))


def _solve(
    rows: Deals,
    openings: Sequence[Opening],
    leads: Hand,
    threads: int | None,
    memory_mb: int,
    timeout: float | None,
    on_progress: OnProgress | None,
) -> NDArray[np.int8]:
    done = 0
    Deadline(timeout)  # refuses a timeout that is no time
    found = np.empty((len(rows), len(openings), 53 if leads else 1), np.int8)
    with local_threads(threads) as workers:
        limits = Limits(workers.memory_share(memory_mb), timeout)

        def work(part: range) -> NDArray[np.int8]:
            chunk = np.ascontiguousarray(rows[part.start : part.stop])
            return solve_rows(chunk, openings, leads, limits)

        for tricks in workers.share_out(work, Chunks(len(rows)).take, on_progress):
            found[done : done + len(tricks)] = tricks
            done += len(tricks)
    return found
