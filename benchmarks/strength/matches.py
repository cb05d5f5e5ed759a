"""What the benchmarks that play matches have in common."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import click
from tqdm import tqdm

from whistsolver import WhistError
from whistsolver.analysis.arena.match import DEFAULT_SECONDS, Match
from whistsolver.analysis.arena.result import MatchResult
from whistsolver.analysis.arena.run import play_match
from whistsolver.analysis.arena.table import Clock
from whistsolver.cli.options import common as options

_OPTIONS = (
    click.option("--deals", type=click.IntRange(min=1), default=400, show_default=True),
    click.option(
        "--time",
        "seconds",
        type=options.SECONDS,
        default=DEFAULT_SECONDS,
        show_default=True,
        help="Seconds a move.",
    ),
    click.option("--seed", type=click.IntRange(min=0), default=0, show_default=True),
    click.option("--threads", type=click.IntRange(min=1), help="Deals to play at once."),
)

folder_option = click.option(
    "--out",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder to keep the matches in, and to resume them from.",
)


def match_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def run(match: Match, deals: int, threads: int | None, folder: Path | None) -> MatchResult:
    name, out = f"{match.b} {match.mode or match.game.name}", None
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        out = folder / f"{name.replace(' ', '-')}.jsonl"
    with tqdm(desc=name, total=deals * len(match.series), leave=False, disable=None) as bar:
        try:
            return play_match(
                match, deals, workers=threads, out=out, on_deal=lambda _: bar.update()
            )
        except WhistError as error:
            raise click.ClickException(str(error)) from None


def milliseconds(clock: Clock) -> str:
    return f"{1000 * (clock.mean or 0):.1f}"


def echo_row(*cells: object) -> None:
    click.echo(f"| {' | '.join(map(str, cells))} |")


def echo_heading(*cells: str) -> None:
    echo_row(*cells)
    click.echo("|---" + "|---:" * (len(cells) - 1) + "|")
