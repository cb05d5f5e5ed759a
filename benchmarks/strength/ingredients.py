"""What each ingredient of a hint earns: ours against ours without it, as a Markdown table.

python -m benchmarks.strength.ingredients [NAMES] --deals 400 --time 0.05
"""

from __future__ import annotations

from dataclasses import fields, replace
from functools import partial
from pathlib import Path

import click

from benchmarks.strength.matches import (
    echo_heading,
    echo_row,
    folder_option,
    match_options,
    milliseconds,
    run,
)
from whistsolver import Mode
from whistsolver.analysis.advice.method import OURS
from whistsolver.analysis.arena.match import Entrant, Match
from whistsolver.analysis.players.players import SearchPlayer
from whistsolver.cli.options import common as options

INGREDIENTS = [field.name for field in fields(OURS) if getattr(OURS, field.name) is True]


def without(name: str) -> Entrant:
    return Entrant(f"without {name}", partial(SearchPlayer, method=replace(OURS, **{name: False})))


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(INGREDIENTS))
@click.option("--mode", type=options.MODE, help="spel or nollspel.  [default: both]")
@match_options
@folder_option
def main(
    names: tuple[str, ...],
    mode: Mode | None,
    deals: int,
    seconds: float,
    seed: int,
    threads: int | None,
    folder: Path | None,
) -> None:
    """Measure the points a deal that each ingredient earns, with 95% intervals."""
    modes = [mode] if mode else list(Mode)
    echo_heading("Ingredient", *(str(m).capitalize() for m in modes), "ms a move, with", "without")
    for name in names or INGREDIENTS:
        match = Match("ours", without(name), mode=mode, seconds=seconds, seed=seed)
        result = run(match, deals, threads, folder)
        echo_row(f"`{name}`", *result.margins.values(), *map(milliseconds, result.clocks.values()))


if __name__ == "__main__":
    main()
