"""Race the solver against its peers, deal by deal in turn, so that noise hits both alike.

python -m benchmarks.speed.compare dds --deals 500 --seed 7
python -m benchmarks.speed.compare baseline PROGRAM --deals 100 --seed 7
"""

from __future__ import annotations

import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from multiprocessing import get_context
from time import perf_counter, process_time
from typing import TypeVar

import click
import numpy as np
from tqdm import tqdm

from benchmarks.peers import baseline as outside
from whistsolver import Deal, Mode, Position, Seat, SoloRules, Solver, Suit
from whistsolver.analysis.bench.rival import in_turns
from whistsolver.analysis.bench.timing import time_dds

# A solver's answer, in a form that its rival's can be compared with, and its CPU seconds.
Task = TypeVar("Task")
Runner = Callable[[Task], tuple[object, float]]


def timed(
    solve: Callable[[], object], clock: Callable[[], float] = process_time
) -> tuple[object, float]:
    started = clock()
    return solve(), clock() - started


def positions(deals: int, seed: int, mode: Mode, trumps: bool = False) -> list[Position]:
    return [
        Position(
            Deal.random(seed * 1_000_000 + i),
            Seat(i % 4),
            mode,
            Suit(i // 4 % 4) if trumps else None,
        )
        for i in range(deals)
    ]


def race(name: str, contest: list[Task], ours: Runner[Task], theirs: Runner[Task]) -> None:
    if not contest:
        return
    rows = []
    for turn, position in enumerate(tqdm(contest, desc=name, disable=None, leave=False)):
        (answer, seconds), (their_answer, their_seconds) = in_turns(
            turn, partial(ours, position), partial(theirs, position)
        )
        if answer != their_answer:
            raise click.ClickException(f"{position}: {answer} against {their_answer}")
        rows.append((seconds, their_seconds))
    mine, other = 1000 * np.array(rows).T
    figures = [
        f"{who} mean {ms.mean():.1f}, median {np.median(ms):.1f}, "
        f"99% {np.percentile(ms, 99):.0f}, worst {ms.max():.0f} ms"
        for who, ms in (("ours", mine), ("peer", other))
    ]
    click.echo(f"{name}: {other.sum() / mine.sum():.2f} times as fast ({'; '.join(figures)})")


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--deals", default=200)
@click.option("--seed", default=1)
def dds(deals: int, seed: int) -> None:
    """One value, all cards and a whole table of 20 results, against DDS."""
    from endplay import _dds, types
    from endplay.dds import calc_dd_table
    from endplay.dds.solve import SolveMode, solve_board

    _dds.SetMaxThreads(1)
    solver = Solver(threads=1)
    strains = {trump: types.Denom.find(str(trump or "NT")) for trump in (None, *Suit)}
    players = {seat: types.Player.find(str(seat)) for seat in Seat}

    def for_dds(p: Position) -> types.Deal:
        return types.Deal(str(p.deal), first=players[p.leader], trump=strains[p.trump])

    def our_value(p: Position) -> tuple[object, float]:
        return timed(lambda: solver.tricks(p).of(p.leader.side))

    def their_value(p: Position) -> tuple[object, float]:
        deal = for_dds(p)
        return timed(lambda: next(iter(solve_board(deal, SolveMode.OptimalOne)))[1])

    def our_cards(p: Position) -> tuple[object, float]:
        return timed(lambda: sorted(t.of(p.leader.side) for t in solver.card_values(p).values()))

    def their_cards(p: Position) -> tuple[object, float]:
        deal = for_dds(p)
        return timed(lambda: sorted(tricks for _, tricks in solve_board(deal)))

    def our_table(p: Position) -> tuple[object, float]:
        def solve() -> object:
            tables = [solver.by_leader(p.deal, trump=trump) for trump in strains]
            return [table[seat.left].of(seat.side) for table in tables for seat in Seat]

        return timed(solve)

    def their_table(p: Position) -> tuple[object, float]:
        def solve() -> object:
            table = calc_dd_table(deal)
            return [table[strain, players[seat]] for strain in strains.values() for seat in Seat]

        deal = for_dds(p)
        return timed(solve)

    for trumps, label in (False, "no trumps"), (True, "trumps"):
        contest = positions(deals, seed, Mode.SPEL, trumps)
        race(f"One value, {label}", contest, our_value, their_value)
        race(f"All cards, {label}", contest, our_cards, their_cards)
    race("Whole table", positions(deals, seed, Mode.SPEL), our_table, their_table)


@main.command()
@click.argument("program")
@click.option("--deals", default=100)
@click.option("--seed", default=1)
def baseline(program: str, deals: int, seed: int) -> None:
    """One nollspel value, against an outside solver; see baseline.py."""
    solver = Solver(threads=1)
    race(
        "Nollspel",
        positions(deals, seed, Mode.NOLLSPEL),
        lambda position: timed(lambda: solver.tricks(position)),
        lambda position: outside.tricks(program, position),
    )


@main.command()
@click.option("--deals", default=500)
@click.option("--seed", default=1)
def batak(deals: int, seed: int) -> None:
    """One Batak value, against DDS on the same deal, trumps and leader. The answers differ."""
    solver = Solver(threads=1)
    for duties, label in (True, "all three rules"), (False, "no rule of play"):

        def ours(p: Position, duties: bool = duties) -> tuple[object, float]:
            solo = replace(p, rules=SoloRules(p.leader, duties, duties, duties))
            return None, timed(lambda: solver.tricks(solo))[1]

        def theirs(p: Position) -> tuple[object, float]:
            return None, next(time_dds([p])).seconds

        race(f"Batak, {label}", positions(deals, seed, Mode.SPEL, trumps=True), ours, theirs)


@cache
def one_thread_solver() -> Solver:
    return Solver(threads=1)


def value_and_nodes(position: Position) -> tuple[object, float]:
    solver = one_thread_solver()
    before = solver.nodes
    return timed(lambda: (solver.tricks(position), solver.nodes - before))


@main.command()
@click.option("--deals", default=500, help="Of spel. Nollspel gets a fifth as many.")
@click.option("--seed", default=1)
def builds(deals: int, seed: int) -> None:
    """The build in use against the portable one, which must search the same nodes."""
    click.echo(f"This process has the {Solver.build} build.")
    os.environ["WHISTSOLVER_BUILD"] = "portable"
    with ProcessPoolExecutor(1, get_context("spawn")) as portable:
        for name, contest in {
            "No trumps": positions(deals, seed, Mode.SPEL),
            "Trumps": positions(deals, seed, Mode.SPEL, trumps=True),
            "Nollspel": positions(deals // 5, seed, Mode.NOLLSPEL),
        }.items():
            race(
                name,
                contest,
                value_and_nodes,
                lambda p: portable.submit(value_and_nodes, p).result(),
            )


@main.command()
@click.option("--leads", default=100, help="Nollspel deals, every opening lead of each.")
@click.option("--batches", default=10, help="Batches of 200 spel deals.")
@click.option("--seed", default=1)
def threads(leads: int, batches: int, seed: int) -> None:
    """Two threads against one, in wall time."""
    one, two = Solver(threads=1), Solver(threads=2)
    many = positions(200 * batches, seed, Mode.SPEL)
    race(
        "Many deals",
        [many[start : start + 200] for start in range(0, len(many), 200)],
        lambda batch: timed(lambda: list(two.many_tricks(batch)), perf_counter),
        lambda batch: timed(lambda: list(map(one.tricks, batch)), perf_counter),
    )
    race(
        "All nollspel leads",
        positions(leads, seed, Mode.NOLLSPEL),
        lambda position: timed(lambda: two.card_values(position), perf_counter),
        lambda position: timed(lambda: one.card_values(position), perf_counter),
    )


if __name__ == "__main__":
    main()
