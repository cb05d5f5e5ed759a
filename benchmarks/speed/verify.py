"""Check the solver on many more positions than the tests have time for.

python -m benchmarks.speed.verify reference
python -m benchmarks.speed.verify dds --count 20000 --seed 7
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

import click
from tqdm import tqdm

from benchmarks.peers import baseline as outside
from tests import oracles
from whistsolver import Deal, Mode, Position, Seat, Solver
from whistsolver.games import game_named

# A position, and a check of it for one solver.
Case = tuple[Position, Callable[[Solver], bool]]


def every_card(position: Position, expected: dict) -> Case:
    def check(solver: Solver) -> bool:
        value = solver.tricks(position)
        return solver.card_values(position) == expected and value == oracles.best_of(
            position, expected
        )

    return position, check


def run(cases: Iterable[Case], threads: tuple[int, ...]) -> None:
    solvers = [Solver(count) for count in threads]
    checked = wrong = 0
    for position, check in tqdm(cases, disable=None):
        checked += 1
        for solver in solvers:
            if not check(solver):
                wrong += 1
                tqdm.write(f"Wrong on {solver.threads} threads: {position}")
    click.echo(f"{checked} positions, {wrong} wrong, {Solver.build} build, threads {threads}")
    raise SystemExit(bool(wrong))


threads_option = click.option("--threads", multiple=True, default=(1, 2), show_default=True)
seed_option = click.option("--seed", default=1)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@threads_option
def reference(threads: tuple[int, ...]) -> None:
    """Every answer in tests/data."""

    def case(position: Position, ns: int, cards: dict[str, int] | None) -> Case:
        def check(solver: Solver) -> bool:
            if solver.tricks(position).ns != ns:
                return False
            return not cards or cards == {
                str(card): value.ns for card, value in solver.card_values(position).items()
            }

        return position, check

    names = ("reported-positions", "nollspel-positions", "nollspel-deals")
    run([case(*row) for name in names for row in oracles.reference(name)], threads)


@main.command()
@click.option("--count", default=20_000)
@seed_option
@threads_option
def dds(count: int, seed: int, threads: tuple[int, ...]) -> None:
    """Every card of spel positions of 2 to 13 tricks, in all trumps, against DDS."""
    positions = (
        oracles.random_position(f"{seed} {i}", 2 + i % 12, Mode.SPEL) for i in range(count)
    )
    run((every_card(position, oracles.dds(position)) for position in positions), threads)


@main.command()
@click.argument("program")
@click.option("--count", default=4800, help="Endings of 2 to 10 tricks, every card of each.")
@click.option("--full", default=200, help="Full deals, one value of each.")
@seed_option
@threads_option
def baseline(program: str, count: int, full: int, seed: int, threads: tuple[int, ...]) -> None:
    """Nollspel positions against an outside solver; see baseline.py."""

    def cases() -> Iterator[Case]:
        endings = [
            oracles.random_position(f"{seed} {i}", 2 + i % 9, Mode.NOLLSPEL, [None])
            for i in range(count)
        ]
        yield from map(every_card, endings, outside.card_values(program, endings))
        for i in range(full):
            position = Position(Deal.random(seed * 1_000_000 + i), Seat(i % 4), Mode.NOLLSPEL)
            value, _ = outside.tricks(program, position)
            yield position, lambda solver, p=position, v=value: solver.tricks(p) == v

    run(cases(), threads)


@main.command()
@click.option("--count", default=5000, help="Endings, every card of each.")
@click.option("--tricks", default=6, help="The longest of them.")
@seed_option
@threads_option
def batak(count: int, tricks: int, seed: int, threads: tuple[int, ...]) -> None:
    """Batak endings against plain minimax, under every combination of its rules of play."""

    def case(number: int) -> Case:
        switches = oracles.BATAK_RULES[number % 8]
        length = 2 + number // 8 % (tricks - 1)
        position = oracles.random_batak(f"{seed} {number}", length, switches)
        expected = oracles.batak_minimax(position)
        pick = max if position.to_play is position.rules.first_seat else min

        def check(solver: Solver) -> bool:
            value = solver.tricks(position)[0]
            found = {card: alone for card, (alone, _) in solver.card_values(position).items()}
            return found == expected and value == pick(expected.values())

        return position, check

    run(map(case, range(count)), threads)


@main.command()
@click.option("--count", default=500)
@seed_option
def tables(count: int, seed: int) -> None:
    """Bridge tables against DDS, and par for every dealer and vulnerability."""

    def case(deal: Deal) -> Case:
        table, pars = oracles.dds_table_and_pars(deal)

        def check(solver: Solver) -> bool:
            found = {trump: solver.by_leader(deal, trump=trump) for trump in oracles.TRUMPS}
            return all(
                found[trump][seat.left].of(seat.side) == tricks
                for (trump, seat), tricks in table.items()
            ) and all(
                (
                    par := game_named("bridge", f"vulnerable={vulnerable}").par(
                        dealer, lambda _, trump, leader: found[trump][leader]
                    )
                )
                and par.ns == score
                for (dealer, vulnerable), score in pars.items()
            )

        return Position(deal, Seat.NORTH), check

    run((case(Deal.random(seed * 1_000_000 + i)) for i in range(count)), (2,))


if __name__ == "__main__":
    main()
