"""`whist batch`: solve any number of deals into a file that can be resumed."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from time import perf_counter

import click

from whistsolver import Seat
from whistsolver.analysis.batch.forms import Csv, Form, JsonLines, game_begun
from whistsolver.analysis.batch.input import Input
from whistsolver.analysis.batch.rows import Batch, Item, Values
from whistsolver.analysis.batch.run import Count, resume, solve_rest
from whistsolver.analysis.documents.runs import BatchJson
from whistsolver.analysis.documents.shared import stopped_json
from whistsolver.analysis.jobs.journal import open_journal
from whistsolver.analysis.jobs.saving import format_for
from whistsolver.analysis.jobs.workers import Workers
from whistsolver.analysis.solving.row_solver import Limits
from whistsolver.cli.options import common as options
from whistsolver.cli.options.game import GameCommand, Setup, game_options
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.sources import columns_option, dealer_option, source_named
from whistsolver.cli.options.work import check_place, scheduler_option, workers_for
from whistsolver.cli.terminal import status
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import complain, echo_json, plain_reader
from whistsolver.language import counted, phrase
from whistsolver.search.limits import memory_bytes

_FORMS: dict[str, Callable[[Batch], Form]] = {"jsonl": JsonLines, "csv": Csv}


@click.command(
    cls=GameCommand,
    epilog="""\b
Examples:
  whist batch --random 1000 --seed 7 --out spel.jsonl
  whist batch --random 20 --mode nollspel --values cards --timeout 10 --out leads.csv
  whist batch club-night.pbn --game bridge --values table --out tables.csv
  whist deal --deals 5 --cards 6 | whist batch - --leader W""",
)
@click.argument("source", metavar="[FILE]", required=False)
@options.number_option(
    "--random",
    "random_count",
    most=10**15,
    help="Solve this many random deals: those of `whist deal` with the same seed.",
)
@options.seed_option("0")
@click.option(
    "--out", metavar="FILE", help="Write here, and resume from it.  [default: standard output]"
)
@click.option(
    "--format",
    "form_name",
    type=click.Choice(list(_FORMS), case_sensitive=False),
    help="How rows are written.  [default: csv if --out ends in .csv, else jsonl]",
)
@click.option(
    "--values",
    type=click.Choice(["one", "cards", "table"], case_sensitive=False),
    default="one",
    show_default=True,
    help="The result with best play, that of every opening lead too, or the whole table.",
)
@options.leader_option
@dealer_option
@columns_option
@game_options
@click.option("--timeout", type=options.SECONDS, help="A deal that takes longer gets an error row.")
@options.threads_option
@scheduler_option
@options.memory_option
@lang_option
@click.option("--json", "as_json", is_flag=True, help="Print a summary as one JSON document.")
def batch(
    source: str | None,
    random_count: int | None,
    seed: int | None,
    out: str | None,
    form_name: str | None,
    values: Values,
    leader: Seat | None,
    dealer: Seat | None,
    setup: Setup,
    timeout: float | None,
    threads: int | None,
    scheduler: str | None,
    memory_mb: int,
    as_json: bool,
) -> None:
    """Solve many deals into JSON Lines or CSV.

    FILE holds any number of deals, or is - for standard input. Each gets one row, in order, and
    a bad one gets an error row. After any interruption, the same command completes the file.
    """
    say = plain_reader().say
    out = None if out == "-" else out
    _check_options(source, random_count, seed, as_json and out is None)
    check_place(scheduler, threads)
    # A file that is there is resumed, whatever its name.
    if out is not None and not os.path.exists(out):
        format_for(out, [form_name] if form_name else list(_FORMS))
    if values == "table" and (leader or setup.bids or setup.bidder or setup.contract_name):
        raise click.UsageError(say("A table has every seat. Only --mode or --trump can narrow it."))
    deals = Input(setup, leader, dealer, has_openings=values != "table")
    game, items = (
        deals.random(random_count, seed or 0)
        if random_count
        else deals.file(source_named(source or "", out), complain, game_begun(out) if out else None)
    )
    # Bad options show in the first deal, and should not leave an empty file behind.
    items = chain(list(islice(items, 1)), items)
    limits = Limits(memory_bytes(memory_mb), timeout)
    job = Batch(
        game, values, deals.strains(game) if values == "table" else (), limits, plain_reader()
    )
    make_form = _FORMS[form_name or ("csv" if (out or "").lower().endswith(".csv") else "jsonl")]
    count, started = Count(), perf_counter()
    try:
        with workers_for(scheduler, threads) as workers:
            share = replace(limits, memory=workers.memory_share(memory_mb))
            _run(make_form(replace(job, limits=share)), items, deals, out, workers, count)
    except KeyboardInterrupt as stop:
        _report(count, perf_counter() - started, out, as_json, stop)
        raise click.exceptions.Exit(status.INTERRUPTED) from None
    _report(count, perf_counter() - started, out, as_json)


def _check_options(
    source: str | None, random_count: int | None, seed: int | None, shares_output: bool
) -> None:
    say = plain_reader().say
    if (source is None) == (random_count is None):
        raise click.UsageError(say("Give either a FILE of deals or --random N."))
    if seed is not None and random_count is None:
        raise click.UsageError(say("--seed only goes with --random."))
    if shares_output:
        raise click.UsageError(say("--json prints a summary, so the rows need a file. Give --out."))


def _run(
    form: Form, items: Iterator[Item], deals: Input, out: str | None, workers: Workers, count: Count
) -> None:
    say = plain_reader().say
    with ExitStack() as stack:
        if out is None:
            _print(form.header)
        else:
            journal = stack.enter_context(open_journal(out, phrase("batch")))
            with Progress(say("Checking"), unit=say("row")) as checking:
                as_begun = partial(deals.as_begun, on_note=complain)
                resume(journal, form, items, count, checking.advance, as_begun)
        progress = stack.enter_context(
            Progress(say("Solving"), deals.total, say("deal"), count.rows)
        )

        def print_past_bar(lines: bytes) -> None:
            with progress.hidden():
                _print(lines)

        write = print_past_bar if out is None else journal.write
        solve_rest(
            form, items, workers, count, write, lambda _: progress.reach(count.rows, deals.total)
        )


def _print(lines: bytes) -> None:
    sys.stdout.buffer.write(lines)
    sys.stdout.buffer.flush()


def _report(
    count: Count, seconds: float, out: str | None, as_json: bool, stop: BaseException | None = None
) -> None:
    if as_json:
        echo_json(BatchJson(count, seconds=round(seconds, 3)) | stopped_json(stop))
    new = count.rows - count.kept
    rows = counted("{count:,} row", "{count:,} rows", count.rows)
    if count.kept:
        rows = phrase(
            "{rows}: {kept:,} from before, and {new:,} new", rows=rows, kept=count.kept, new=new
        )
    if new:
        rows = phrase(
            "{rows} in {seconds:,.1f} s, {rate:,.1f} a second",
            rows=rows,
            seconds=seconds,
            rate=new / seconds,
        )
    complain(
        phrase("Interrupted. {rows}.", rows=rows) if stop else phrase("Done. {rows}.", rows=rows)
    )
    if count.errors:
        complain(
            counted(
                "Warning: {count:,} deal got an error in place of a result.",
                "Warning: {count:,} deals got an error in place of a result.",
                count.errors,
            )
        )
    if stop and out is not None:
        complain(phrase("Run the same command to go on."))
