"""Race the solver against its peers, deal by deal in turn, in CPU time on one thread.

python -m benchmarks.compare dds --deals 500 --seed 7
python -m benchmarks.compare baseline PROGRAM --deals 100 --seed 7
"""

from __future__ import annotations

from collections.abc import Callable
from time import process_time

import click
import numpy as np
from tqdm import tqdm

from benchmarks import baseline as outside
from whistsolver import Deal, Mode, Position, Seat, Solver, Suit

# A solver's answer, in a form that its rival's can be compared with, and its CPU seconds.
Runner = Callable[[Position], tuple[object, float]]


def timed(solve: Callable[[], object]) -> tuple[object, float]:
    started = process_time()
    return solve(), process_time() - started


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


def race(name: str, contest: list[Position], ours: Runner, theirs: Runner) -> None:
    rows = []
    for position in tqdm(contest, desc=name, disable=None, leave=False):
        (answer, seconds), (their_answer, their_seconds) = ours(position), theirs(position)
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


if __name__ == "__main__":
    main()
