"""Measure hints at tables of known players. Every command resumes from --folder.

    python -m benchmarks.strength.judged score club kitchen now=python old=OLD_VENV/bin/python
    python -m benchmarks.strength.judged match club now=python old=OLD_VENV/bin/python

Each argument is a table, or an adviser as NAME=PYTHON. After the name, @2 gives it two seconds a
move, and + the six hands that the same players played before. The first adviser is compared with
the others. The tables are policy, club, people and one-rule, and kitchen and veteran, which are
kept out of all training and tuning. Intervals are 95%.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import click
import numpy as np
from numpy.typing import ArrayLike

from benchmarks.peers.adviser import ask
from benchmarks.strength.judged.positions import Row, judged_positions, priced_closely, rows_in
from benchmarks.strength.judged.tables import MODES, STRANGERS, TABLES, Sitting
from benchmarks.strength.matches import echo_heading, echo_row
from whistsolver import Card

SECONDS = 0.25
# The whereabouts are rounded to this, so a chance of 0 is less than it.
LEAST_CHANCE = 1e-4


class Adviser(NamedTuple):
    name: str
    python: str

    def ask(self, row: Row) -> Row:
        seconds = float(self.name.rstrip("+").partition("@")[2] or SECONDS)
        earlier = {"earlier": row["earlier"]} if self.name.endswith("+") else {}
        return ask(self.python, row["question"] | earlier, seconds)


def interval(values: ArrayLike, digits: int = 2) -> str:
    values = np.asarray(values)
    return f"{values.mean():+.{digits}f} ±{1.96 * values.std() / len(values) ** 0.5:.{digits}f}"


def figures(position: Row, answer: Row) -> list[float]:
    """Gain in a deal, log loss, predicted and true points and win, and any fault."""
    prices, places = position["prices"], answer["whereabouts"]
    points, win = prices[answer["best"]]
    chances = [max(places[card][seat], LEAST_CHANCE) for card, seat in position["holders"].items()]
    is_behind = any(-behind > max(0.1, 2 * error) for behind, error in answer["behind"])
    gain = position["choices"] * (points - prices[position["policy"]][0])
    return [gain, -np.log(chances).mean(), answer["points"], points, answer["win"], win, is_behind]


def echo_scores(table: str, advisers: Sequence[Adviser], found: Sequence[Any]) -> None:
    by_adviser = np.array(found).transpose(1, 2, 0)
    first = by_adviser[0]
    for adviser, own in zip(advisers, by_adviser, strict=True):
        gain, loss, said, points, chance, win, behind = own
        about_70 = (chance > 0.6) & (chance < 0.8)
        echo_row(
            table,
            adviser.name,
            len(gain),
            interval(gain),
            interval(first[0] - gain),
            f"{loss.mean():.3f}",
            interval(first[1] - loss, 3),
            f"{np.mean(said - points):+.2f}, {np.sqrt(np.mean((said - points) ** 2)):.2f}",
            f"{np.sqrt(np.mean((chance - win) ** 2)):.3f}",
            f"{chance[about_70].mean():.0%}: {interval(100 * win[about_70], 0)[1:]}%"
            if about_70.any()
            else "",
            int(behind.sum()),
        )


def options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        click.argument("words", nargs=-1, required=True),
        click.option("--mode", "modes", type=click.Choice(MODES), multiple=True, default=MODES[:2]),
        click.option("--deals", type=click.IntRange(min=1), default=300, help="For each mode."),
        click.option("--seed", type=click.IntRange(min=0), default=0),
        click.option("--folder", type=click.Path(path_type=Path), default="build/judged"),
    ):
        command = option(command)
    return command


def sorted_out(words: Sequence[str]) -> tuple[list[str], list[Adviser]]:
    tables = [word for word in words if "=" not in word]
    if unknown := set(tables) - {*TABLES, *STRANGERS}:
        raise click.UsageError(f"There is no table {unknown.pop()}.")
    advisers = [Adviser(*word.split("=", 1)) for word in words if "=" in word]
    if not (tables and advisers):
        raise click.UsageError("Name a table, and an adviser as NAME=PYTHON.")
    return tables, advisers


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@options
def score(words: list[str], modes: list[str], deals: int, seed: int, folder: Path) -> None:
    """Score the advisers on judged positions."""
    tables, advisers = sorted_out(words)

    def answers(adviser: Adviser, table: str, mode: str, positions: list[Row]) -> list[Row]:
        path = folder / f"{table}-{mode}-{seed}-{adviser.name}.jsonl"
        return rows_in(path, deals, lambda number: adviser.ask(positions[number]))

    def scores(table: str, mode: str) -> Iterator[list[list[float]]]:
        """For each position, each adviser's figures."""
        positions = judged_positions(folder, table, mode, seed, deals)
        by_adviser = [answers(each, table, mode, positions) for each in advisers]
        for number, (position, *rows) in enumerate(zip(positions, *by_adviser, strict=True)):
            if len({position["prices"][row["best"]][0] for row in rows}) > 1:
                position = priced_closely(folder, table, mode, seed, number)
            yield [figures(position, row) for row in rows]

    echo_heading(
        *("Table", "Adviser", "Positions", "Points a deal over the policy", "The first's lead"),
        *("Log loss", "The first's, less this", "Points: bias, error", "Chance: error"),
        *("Given about 70%: won", "Behind its own figures"),
    )
    pooled: list[list[list[float]]] = []
    for table in tables:
        found = [each for mode in modes for each in scores(table, mode)]
        echo_scores(table, advisers, found)
        pooled += found
    if len(tables) > 1:
        echo_scores("all", advisers, pooled)


@main.command()
@options
def match(words: list[str], modes: list[str], deals: int, seed: int, folder: Path) -> None:
    """Let each adviser play the same seat of the same deals."""
    tables, advisers = sorted_out(words)

    def points(adviser: Adviser, table: str, mode: str) -> list[int]:
        def play(number: int) -> Row:
            hand = Sitting(table, seed, number).deal(mode)
            cards = hand.play(lambda asked: Card.parse(adviser.ask({"question": asked})["best"]))
            tricks = hand.contract.position(hand.deal, list(cards)).tricks_won
            return {"points": hand.points(tricks.ns)}

        path = folder / f"match-{table}-{mode}-{seed}-{adviser.name}.jsonl"
        return [row["points"] for row in rows_in(path, deals, play)]

    echo_heading("Table", "Adviser", "Deals", "Points a deal", "The first's lead")
    for table in (*([each] for each in tables), *[tables] * (len(tables) > 1)):
        found = np.array(
            [[p for t in table for m in modes for p in points(each, t, m)] for each in advisers]
        )
        for adviser, own in zip(advisers, found, strict=True):
            lead = interval(found[0] - own)
            echo_row(", ".join(table), adviser.name, len(own), interval(own), lead)


if __name__ == "__main__":
    main()
