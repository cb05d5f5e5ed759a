"""`whist bench`: the solver's speed on fixed deals or a file's, beside DDS or a rival."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from itertools import islice

import click

from whistsolver import Mode, SearchTimeout, Seat, WhistError
from whistsolver.analysis.bench.cases import Case, file_cases, seeded_cases
from whistsolver.analysis.bench.hard import BUDGET_SECONDS, hard_attempts, hard_positions
from whistsolver.analysis.bench.rival import Rival
from whistsolver.analysis.bench.saved import SavedRun, saved_text
from whistsolver.analysis.bench.timing import (
    DEFAULT_DEALS,
    SOLO,
    Attempt,
    Run,
    series_of,
    signature,
    stages,
)
from whistsolver.analysis.bench.trial import DEFAULT_SECONDS, TimeTrial
from whistsolver.analysis.documents.bench import HardJson, run_json, trial_json
from whistsolver.analysis.solving.picking import Faulty
from whistsolver.cli.options import common as options
from whistsolver.cli.options.game import GameCommand, Setup, game_options
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.output import Output, force_option
from whistsolver.cli.options.sources import columns_option, dealer_option, source_named
from whistsolver.cli.terminal import status
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import Terminal, complain, echo_json, plain_reader
from whistsolver.cli.text.views.bench.hard import attempts_lines
from whistsolver.cli.text.views.bench.run import comparison_lines, run_lines
from whistsolver.cli.text.views.bench.trial import trial_lines
from whistsolver.games import DEFAULT_GAME, game_named
from whistsolver.language import phrase

MOST_DEALS = 10_000
# The seeded deals and the hard ones have their own leaders, trumps and rules.
_WITHOUT_FILE = {
    "game",
    "mode",
    "deals",
    "save-path",
    "force",
    "compare-path",
    "hard",
    "against",
    "timeout",
    "memory-mb",
    "as-json",
}


@click.command(
    cls=GameCommand,
    epilog="""\b
Examples:
  whist bench
  whist bench --mode nollspel --deals 100 --json
  whist bench club-night.pbn --game bridge
  whist bench --mode spel --against "python adapter.py"
  whist bench --save before.json
  whist bench --compare before.json
  whist bench --hard""",
)
@click.argument("source", metavar="[FILE]", required=False)
@options.number_option(
    "--deals",
    most=MOST_DEALS,
    default=", ".join(f"{count} in {mode}" for mode, count in DEFAULT_DEALS.items()),
    help="How many deals in each series, or from the start of FILE, where the default is all.",
)
@click.option("--against", metavar="COMMAND", help="Race this program, deal by deal.")
@click.option("--save", "save_path", metavar="FILE", help="Save the run, for --compare.")
@force_option
@click.option("--compare", "compare_path", metavar="FILE", help="Compare with a saved run.")
@click.option("--hard", is_flag=True, help="Solve the hardest known deals instead.")
@click.option(
    "--timeout",
    type=options.SECONDS,
    help=f"With FILE, --against or --hard, the time for each search.  [default: {DEFAULT_SECONDS}; "
    f"with --hard, a share of {sum(BUDGET_SECONDS.values())}]",
)
@options.leader_option
@dealer_option
@columns_option
@game_options
@options.memory_option
@lang_option
@options.json_option
def bench(
    source: str | None,
    deals: int | None,
    against: str | None,
    save_path: str | None,
    force: bool,
    compare_path: str | None,
    hard: bool,
    timeout: float | None,
    leader: Seat | None,
    dealer: Seat | None,
    setup: Setup,
    memory_mb: int,
    as_json: bool,
) -> None:
    """Time the solver on a fixed set of deals, or on those of FILE.

    Each deal is solved for one value, from an empty table, on one thread. Answers that FILE has
    are checked. The fixed set has spel, nollspel and Batak, unless --mode or --game picks among
    them. If endplay is installed, DDS solves that set as bridge, and the spel answers are compared.

    COMMAND reads a line for each deal, "DEAL LEADER TRUMPS" in spel and "DEAL LEADER" in nollspel,
    and prints a line with North-South's tricks.

    The signature counts the nodes in a small set of its own. It changes with the search, but not
    with the machine, the build or these options.
    """
    say, mode = plain_reader().say, setup.mode
    if hard and (source, against, deals, save_path, compare_path) != (None,) * 5:
        raise click.UsageError(
            say("--hard cannot be used with a file, --against, --deals, --save or --compare.")
        )
    if source is None:
        _check_without_file(setup, hard, against is not None)
    if hard:
        _bench_hard([mode] if mode else list(Mode), timeout, memory_mb, as_json)
        return
    if timeout is not None and source is None and against is None:
        raise click.UsageError(
            say("--timeout needs a file, --against or --hard. Use --deals for a shorter run.")
        )
    game = setup.name if against is None else DEFAULT_GAME
    counts = series_of(game, mode, deals) if source is None else None
    # Both files are checked first, so that a mistyped name does not waste a long run.
    file = None if source is None else source_named(source, save_path)
    output = None if save_path is None else Output.named(save_path, ["json"], force)
    saved = None if compare_path is None else _read_like(compare_path, counts)
    cases: Iterable[Case | Faulty]
    if counts is None:
        assert file is not None
        cases = islice(file_cases(file, setup, leader, dealer, complain), deals)
    elif against is None:
        _bench_seeded(counts, memory_mb, output, saved, as_json)
        return
    else:
        cases = seeded_cases(counts)
    timeout = timeout or DEFAULT_SECONDS
    with nullcontext() if against is None else Rival.parse(against, timeout) as rival:
        _bench_cases(TimeTrial(timeout, memory_mb, rival), cases, counts, output, saved, as_json)


def _check_without_file(setup: Setup, hard: bool, has_rival: bool) -> None:
    say = plain_reader().say
    if setup.name not in (None, DEFAULT_GAME, SOLO):
        raise click.UsageError(
            say("{option} needs a file of deals.", option=f"--game {setup.name}")
        )
    for option in sorted(setup.typed - _WITHOUT_FILE):
        raise click.UsageError(say("{option} needs a file of deals.", option=f"--{option}"))
    if setup.name == SOLO and (setup.mode or hard or has_rival):
        raise click.UsageError(
            say("--mode, --hard and --against are for {game}.", game=game_named())
        )


def _bench_hard(
    modes: Sequence[Mode], timeout: float | None, memory_mb: int, as_json: bool
) -> None:
    total, terminal = sum(len(hard_positions(mode)) for mode in modes), Terminal.detect()
    attempts: list[Attempt] = []
    try:
        with Progress(phrase("Hard deals"), total, terminal.say("search")) as bar:
            for attempt in hard_attempts(modes, timeout, memory_mb):
                attempts.append(attempt)
                bar.advance()
    finally:
        if attempts and as_json:
            echo_json(HardJson(hard=attempts))
        elif attempts:
            terminal.echo(*attempts_lines(attempts, timeout, terminal))
    if any(each.bounds.exact is None for each in attempts):
        raise SearchTimeout


def _bench_cases(
    trial: TimeTrial,
    cases: Iterable[Case | Faulty],
    counts: Mapping[str, int] | None,
    output: Output | None,
    saved: SavedRun | None,
    as_json: bool,
) -> None:
    """`counts` are those of the seeded deals, and None for a file."""
    is_file, reader, compared = counts is None, plain_reader(), None
    try:
        total = sum(counts.values()) if counts else None
        with Progress(phrase("Solving"), total, phrase("deal")) as progress:
            for case in cases:
                trial.add(case)
                progress.advance()
        if not trial.run.engine:
            raise WhistError(
                phrase("No deal can be timed: {cause}", cause=trial.skipped[0].message)
            )
        trial.run.signature = signature()
        if saved and is_file:
            saved.require_file(trial.fingerprint)
        compared = saved
    finally:
        if trial.run.engine and as_json:
            echo_json(trial_json(trial, is_file, reader, compared))
        elif trial.run.engine:
            terminal = Terminal.detect()
            terminal.echo(*trial_lines(trial, is_file, terminal))
            if compared:
                terminal.echo(
                    "", *comparison_lines(compared.compare(trial.run), compared.signature)
                )
    if trial.has_failed:
        complain(phrase("Error: some answers differ."))
        raise click.exceptions.Exit(status.FAILED)
    if output:
        # A long list of findings would make the file too large to be read again.
        fingerprint = {"fingerprint": trial.fingerprint} if is_file else {}
        text = saved_text(run_json(trial.run) | fingerprint)
        output.write([text], lambda: status.BAD_INPUT if trial.skipped else 0)
    if trial.has_timed_out:
        raise SearchTimeout


def _bench_seeded(
    counts: Mapping[str, int],
    memory_mb: int,
    output: Output | None,
    saved: SavedRun | None,
    as_json: bool,
) -> None:
    run, reader = Run(), plain_reader()
    try:
        for label, deals, steps in stages(counts, run, memory_mb):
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
    if output:
        output.write([saved_text(run_json(run))])


def _read_like(path: str, counts: Mapping[str, int] | None) -> SavedRun:
    saved = SavedRun.read(path)
    if counts is None:
        saved.require_file()
    else:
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
