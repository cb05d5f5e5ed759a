"""`whist bench`: the solver's speed on a fixed set of deals, with DDS beside it."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import asdict

import click

from whistsolver import Mode, Solver, WhistError
from whistsolver.analysis.bench.hard import DEFAULT_SECONDS
from whistsolver.analysis.bench.machine import cpu_name, peak_memory_mb
from whistsolver.analysis.bench.saved import SavedRun, saved_text
from whistsolver.analysis.bench.timing import (
    BATAK,
    DEFAULT_DEALS,
    SPEL,
    Run,
    bench_positions,
    signature,
    time_dds,
    time_engine,
)
from whistsolver.analysis.documents.bench import run_json
from whistsolver.analysis.jobs.saving import save
from whistsolver.cli.options import common as options
from whistsolver.cli.terminal import status
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import Terminal, complain, echo_json
from whistsolver.cli.text.views.bench import (
    DDS_LABEL,
    DDS_TRUMPS_LABEL,
    comparison_lines,
    run_lines,
)
from whistsolver.cli.text.views.bench_hard import bench_hard
from whistsolver.errors import quoted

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
    type=click.Choice(["swedish", BATAK], case_sensitive=False),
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
    modes = [mode] if mode else list(Mode)
    if game == BATAK and (mode or hard):
        raise click.UsageError("--mode and --hard are for Swedish whist.")
    if hard:
        if (deals, save_path, compare_path) != (None, None, None):
            raise click.UsageError("--hard cannot be used with --deals, --save or --compare.")
        bench_hard(modes, timeout or DEFAULT_SECONDS, as_json)
    elif timeout is not None:
        raise click.UsageError("--timeout needs --hard. Use --deals for a shorter run.")
    else:
        wanted = [BATAK] if game == BATAK else modes if game or mode else DEFAULT_DEALS
        counts = {name: deals or count for name, count in DEFAULT_DEALS.items() if name in wanted}
        _bench_seeded(counts, save_path, compare_path, as_json)


def _bench_seeded(
    counts: Mapping[str, int], save_path: str | None, compare_path: str | None, as_json: bool
) -> None:
    # Both files are checked first, so that a mistyped name does not waste a long run.
    if save_path is not None:
        _require_place_for(save_path)
    saved = None if compare_path is None else _read_like(compare_path, counts)
    run = Run()
    try:
        _measure(counts, run)
    except KeyboardInterrupt:
        if run.engine:
            _report(run, None, as_json)
        raise
    _report(run, saved, as_json)
    for ours, dds in run.disagreements:
        complain(f"Error: the engine finds {ours.tricks} but DDS {dds.tricks} in {ours.position}")
    if run.disagreements:
        raise click.exceptions.Exit(status.FAILED)
    if save_path is not None:
        save(save_path, [saved_text(run_json(run))])


def _require_place_for(path: str) -> None:
    target = os.path.abspath(path)
    if os.path.isdir(target):
        raise WhistError(f"Cannot write {quoted(path, 200)}: it is a folder. Name a file.")
    if not os.path.isdir(os.path.dirname(target)):
        raise WhistError(f"Cannot write {quoted(path, 200)}: its folder does not exist.")


def _read_like(path: str, counts: Mapping[str, int]) -> SavedRun:
    saved = SavedRun.read(path)
    saved.require_like(counts)
    for what, then, now in ("CPU", saved.cpu, cpu_name()), ("build", saved.build, Solver.build):
        if then != now:
            complain(
                f"Warning: the saved run is from another {what}, {quoted(then, 80)}, "
                "which also affects the times."
            )
    return saved


def _measure(counts: Mapping[str, int], run: Run) -> None:
    # Peak memory only rises, so DDS is loaded last.
    for mode, count in counts.items():
        with Progress(mode.capitalize(), count, unit="deal") as progress:
            for timing in time_engine(bench_positions(mode, count)):
                run.engine.setdefault(mode, []).append(timing)
                run.peak_mb[mode] = peak_memory_mb()
                progress.advance()
    run.signature = signature()
    no_trumps = max((count for name, count in counts.items() if name != BATAK), default=0)
    for label, timings, positions in (
        (DDS_LABEL, run.dds, bench_positions(SPEL, no_trumps)),
        (DDS_TRUMPS_LABEL, run.dds_trumps, bench_positions(BATAK, counts.get(BATAK, 0))),
    ):
        with Progress(label, len(positions), unit="deal") as progress:
            for timing in time_dds(positions):
                timings.append(timing)
                progress.advance()


def _report(run: Run, saved: SavedRun | None, as_json: bool) -> None:
    if as_json:
        echo_json(run_json(run) | ({"comparison": asdict(saved.compare(run))} if saved else {}))
        return
    terminal = Terminal.detect()
    terminal.echo(*run_lines(run, terminal))
    if saved:
        terminal.echo(*comparison_lines(saved.compare(run), saved.signature))
