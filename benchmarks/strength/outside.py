"""Ours against outside code at equal time: Monte Carlo over DDS in spel, ISMCTS in nollspel.

pip install endplay open_spiel
python -m benchmarks.strength.outside --deals 400 --time 0.05
"""

from __future__ import annotations

from importlib import import_module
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
from whistsolver.analysis.arena.match import Entrant, Match
from whistsolver.cli.options import common as options

# The name, the module here, its player, and the package that it needs.
OPPONENTS = {
    Mode.SPEL: ("Monte Carlo over DDS", "dds_player", "DdsPlayer", "endplay"),
    Mode.NOLLSPEL: ("OpenSpiel ISMCTS", "ismcts_player", "IsmctsPlayer", "open_spiel"),
}


def opponent(mode: Mode) -> Entrant:
    name, module, player, package = OPPONENTS[mode]
    try:
        return Entrant(name, getattr(import_module(f"benchmarks.peers.{module}"), player))
    except ModuleNotFoundError as error:
        raise click.ClickException(f"{error}. Run: pip install {package}") from None


@click.command()
@click.option("--mode", type=options.MODE, help="spel or nollspel.  [default: both]")
@match_options
@folder_option
def main(
    mode: Mode | None,
    deals: int,
    seconds: float,
    seed: int,
    threads: int | None,
    folder: Path | None,
) -> None:
    """Print ours' points a deal, with 95% intervals, and the time that each side really used."""
    matches = [
        Match("ours", opponent(own), mode=own, seconds=seconds, seed=seed)
        for own in ([mode] if mode else Mode)
    ]
    echo_heading("Opponent", "Mode", "Deals", "Points a deal", "ms a move, ours", "theirs")
    for match in matches:
        result = run(match, deals, threads, folder)
        times = map(milliseconds, result.clocks.values())
        echo_row(match.b, match.mode, deals, *result.margins.values(), *times)


if __name__ == "__main__":
    main()
