"""The time of `whist solve` and `whist hint` on a small ending, over that of importing click.

python -m benchmarks.speed.start_up
"""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

import click

QUESTIONS = {
    "solve": ["solve", "N:AQ.2.. 43.3.. 52.4.. K6.5..", "--leader", "W"],
    "hint": [
        *("hint", "--seat", "S", "--hand", "AQ...", "--unseen", "K4.AK.QJ."),
        *("--leader", "S", "--won", "5-6"),
    ],
}
_YARDSTICK = "import click"


def _seconds(command: list[str]) -> float:
    # Without its cache of bytecode, Python would compile every module at every start.
    settings = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    start = perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, env=settings, check=True)
    return perf_counter() - start


@click.command(help=__doc__)
@click.option("--rounds", default=30, type=click.IntRange(1), show_default=True)
def main(rounds: int) -> None:
    whist = str(Path(sys.executable).with_name("whist"))
    commands = {_YARDSTICK: [sys.executable, "-c", _YARDSTICK]}
    commands |= {f"whist {name}": [whist, *words] for name, words in QUESTIONS.items()}
    # They take turns, so that a busy moment falls on all. The first round fills the caches.
    _, *timed = (
        {name: _seconds(command) for name, command in commands.items()} for _ in range(rounds + 1)
    )
    for title, pick in (("Best", min), ("Median", median)):
        times = {name: pick([each[name] for each in timed]) for name in commands}
        figures = (
            f"{name} {1000 * time:.0f} ms ({time / times[_YARDSTICK]:.2f})"
            for name, time in times.items()
        )
        click.echo(f"{title}: {', '.join(figures)}")


if __name__ == "__main__":
    main()
