"""`whist bench`: the solver's speed on a fixed set of deals, with DDS beside it."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence

import click

from whistsolver import Mode, SearchTimeout, WhistError
from whistsolver.analysis.bench.hard import DEFAULT_SECONDS, Attempt, attempt, hard_positions
from whistsolver.analysis.bench.saved import SavedRun, saved_text
from whistsolver.analysis.bench.timing import DEFAULT_DEALS, SOLO, Run, series_of, stages
from whistsolver.analysis.documents.bench import attempts_json, run_json
from whistsolver.analysis.jobs.saving import save
from whistsolver.cli.options import common as options
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.terminal import status
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import Terminal, complain, echo_json, plain_reader
from whistsolver.cli.text.views.bench import comparison_lines, run_lines
from whistsolver.cli.text.views.bench_hard import attempts_lines
from whistsolver.errors import quoted
from whistsolver.games import DEFAULT_GAME, game_named
from whistsolver.language import phrase

MOST_DEALS = 10_000


@click.command(
    epilog="""\b
Examples:
  whist bench
  whist bench --mode nollspel --deals 100 --json
  whist bench --save before.json
  whist bench --compare before.json
  whist bench --hard --timeout 10"""
)
@click.option("--mode", type=options.MODE, help="Time only spel or nollspel.  [default: both]")
@click.option(
    "--game",
    type=click.Choice([DEFAULT_GAME, SOLO], case_sensitive=False),
    metavar="GAME",
    help="Time only swedish or batak.  [default: both]",
)
@options.number_option(
    "--deals",
    most=MOST_DEALS,
    default=", ".join(f"{count} in {mode}" for mode, count in DEFAULT_DEALS.items()),
    help="How many deals in each series.",
)
@click.option("--save", "save_path", metavar="FILE", help="Save the run, for --compare.")
@click.option("--compare", "compare_path", metavar="FILE", help="Compare with a saved run.")
@click.option("--hard", is_flag=True, help="Solve the hardest known deals instead.")
@click.option(
    "--timeout",
    type=options.SECONDS,
    help=f"With --hard, the time for each search.  [default: {DEFAULT_SECONDS}]",
)
@lang_option
@options.json_option
def bench(
    mode: Mode | None,
    game: str | None,
    deals: int | None,
    save_path: str | None,
    compare_path: str | None,
    hard: bool,
    timeout: float | None,
    as_json: bool,
) -> None:
    """Time the solver on a fixed set of deals.

    Each deal is solved for one value, from an empty table, on one thread. If endplay is
    installed, DDS solves the same deals as bridge, and the spel answers are compared.

    The signature counts the nodes in a small set of its own. It changes with the search, but not
    with the machine, the build or these options.
    """
    say = plain_reader().say
    if game == SOLO and (mode or hard):
        raise click.UsageError(say("--mode and --hard are for {game}.", game=game_named()))
    if hard:
        if (deals, save_path, compare_path) != (None, None, None):
            raise click.UsageError(say("--hard cannot be used with --deals, --save or --compare."))
        _bench_hard([mode] if mode else list(Mode), timeout or DEFAULT_SECONDS, as_json)
    elif timeout is not None:
        raise click.UsageError(say("--timeout needs --hard. Use --deals for a shorter run."))
    else:
        _bench_seeded(series_of(game, mode, deals), save_path, compare_path, as_json)


def _bench_hard(modes: Sequence[Mode], timeout: float, as_json: bool) -> None:
    positions, terminal = hard_positions(modes), Terminal.detect()
    attempts: list[Attempt] = []
    try:
        with Progress(phrase("Hard deals"), len(positions), terminal.say("search")) as bar:
            for position in positions:
                attempts.append(attempt(position, timeout))
                bar.advance()
    finally:
        if attempts and as_json:
            echo_json(attempts_json(attempts))
        elif attempts:
            terminal.echo(*attempts_lines(attempts, timeout, terminal))
    if any(each.bounds.exact is None for each in attempts):
        raise SearchTimeout


def _bench_seeded(
    counts: Mapping[str, int], save_path: str | None, compare_path: str | None, as_json: bool
) -> None:
    # Both files are checked first, so that a mistyped name does not waste a long run.
    if save_path is not None:
        _require_place_for(save_path)
    saved = None if compare_path is None else _read_like(compare_path, counts)
    run, reader = Run(), plain_reader()
    try:
        for label, deals, steps in stages(counts, run):
            with Progress(reader.write(label), deals, reader.say("deal")) as progress:
                for _ in steps:
                    progress.advance()
    except KeyboardInterrupt:
        if run.engine:
            _report(run, None, as_json)
        raise
    _report(run, saved, as_json)
    for ours, dds in run.disagreements:
        complain(
            phrase(
                "Error: the engine finds {ours} but DDS {theirs} in {position}",
                ours=ours.tricks,
                theirs=dds.tricks,
                position=ours.position,
            )
        )
    if run.disagreements:
        raise click.exceptions.Exit(status.FAILED)
    if save_path is not None:
        save(save_path, [saved_text(run_json(run))])


def _require_place_for(path: str) -> None:
    target, name = os.path.abspath(path), quoted(path, 200)
    if os.path.isdir(target):
        raise WhistError(phrase("Cannot write {name}: it is a folder. Name a file.", name=name))
    if not os.path.isdir(os.path.dirname(target)):
        raise WhistError(phrase("Cannot write {name}: its folder does not exist.", name=name))


def _read_like(path: str, counts: Mapping[str, int]) -> SavedRun:
    saved = SavedRun.read(path)
    saved.require_like(counts)
    for warning in saved.warnings():
        complain(warning)
    return saved


def _report(run: Run, saved: SavedRun | None, as_json: bool) -> None:
    if as_json:
        echo_json(run_json(run, saved))
        return
    terminal = Terminal.detect()
    terminal.echo(*run_lines(run, terminal))
    if saved:
        terminal.echo(*comparison_lines(saved.compare(run), saved.signature))
