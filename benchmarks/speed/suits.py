"""The CPU time of `whist suit`, with its lines, on random holdings or on the worst kinds.

    python -m benchmarks.speed.suits
    python -m benchmarks.speed.suits --runs 6

The fewer of the defenders' cards touch, the more layouts differ. With --runs it takes every holding
that leaves them at least so many runs of touching cards, with the highest card in North.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, product
from random import Random
from statistics import median
from time import process_time

import click

from whistsolver.analysis import play_suit
from whistsolver.analysis.suit.combination import parse_vacant

RANKS = "AKQJT98765432"


def split(own: list[int], seats: list[int]) -> list[str]:
    return ["".join(RANKS[p] for p, s in zip(own, seats, strict=True) if s == n) for n in (0, 1)]


def random_holdings(count: int, missing: int, seed: int) -> Iterator[list[str]]:
    random = Random(seed)
    for _ in range(count):
        own = sorted(random.sample(range(13), 13 - missing))
        yield split(own, [random.randrange(2) for _ in own])


def every_holding(missing: int, runs: int) -> Iterator[list[str]]:
    for own in combinations(range(13), 13 - missing):
        if sum(place not in own and place - 1 in (-1, *own) for place in range(13)) >= runs:
            yield from (split([*own], [0, *rest]) for rest in product((0, 1), repeat=len(own) - 1))


@click.command(help=__doc__)
@click.option("--count", default=200, show_default=True, help="How many random holdings.")
@click.option("--missing", default=7, type=click.IntRange(0, 12), show_default=True)
@click.option("--runs", type=click.IntRange(1, 7))
@click.option("--vacant", default="13-13", show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(count: int, missing: int, runs: int | None, vacant: str, seed: int) -> None:
    timed = []
    for hands in every_holding(missing, runs) if runs else random_holdings(count, missing, seed):
        start = process_time()
        play = play_suit(*hands, vacant=parse_vacant(vacant))
        seconds = process_time() - start
        words = max((len(str(line).split()) for line in play.lines.values()), default=0)
        timed.append((seconds, " ".join(hand or "-" for hand in hands), play.exact, words))
    times, names, exact, lengths = zip(*sorted(timed), strict=True)
    click.echo(
        f"{len(times)} holdings: median {median(times):.3f} s, "
        f"slowest {times[-1]:.2f} s ({names[-1]}), "
        f"{sum(seconds >= 1 for seconds in times)} over a second, {exact.count(False)} estimates. "
        f"A holding's longest line has {median(lengths):.0f} words, and at most {max(lengths)}."
    )


if __name__ == "__main__":
    main()
