"""The CPU time of `whist suit`, with its lines, on random holdings.

python -m benchmarks.speed.suits
"""

from __future__ import annotations

from random import Random
from statistics import median
from time import process_time

import click

from whistsolver.analysis import play_suit


@click.command(help=__doc__)
@click.option("--count", default=200, show_default=True, help="How many holdings.")
@click.option("--missing", default=7, type=click.IntRange(0, 12), show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(count: int, missing: int, seed: int) -> None:
    random, timed = Random(seed), []
    for _ in range(count):
        own = sorted(random.sample(range(13), 13 - missing))
        hands = ["", ""]
        for place in own:
            hands[random.randrange(2)] += "AKQJT98765432"[place]
        start = process_time()
        play = play_suit(*hands)
        seconds = process_time() - start
        words = max((len(str(line).split()) for line in play.lines.values()), default=0)
        timed.append((seconds, " ".join(hand or "-" for hand in hands), play.exact, words))
    times, names, exact, lengths = zip(*sorted(timed), strict=True)
    click.echo(
        f"{count} holdings: median {median(times):.3f} s, slowest {times[-1]:.2f} s ({names[-1]}), "
        f"{sum(seconds >= 1 for seconds in times)} over a second, {exact.count(False)} estimates. "
        f"A holding's longest line has {median(lengths):.0f} words, and at most {max(lengths)}."
    )


if __name__ == "__main__":
    main()
