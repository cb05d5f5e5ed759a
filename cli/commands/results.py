"""`whist results`: what each table scored, beside best play and par."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import click

from whistsolver import Solver
from whistsolver.analysis.documents.table_results import ResultsJson
from whistsolver.analysis.formats import Board, FormatError
from whistsolver.analysis.formats.source import Source
from whistsolver.analysis.review.record_scores import Standings
from whistsolver.analysis.review.table_results import BoardResults, read_results, with_best_play
from whistsolver.cli.options import common as options
from whistsolver.cli.options.sources import board_option, columns_option, source_named
from whistsolver.cli.terminal import status
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import Terminal, complain, echo_json, plain_reader
from whistsolver.cli.text.views.table_results import results_text
from whistsolver.language import phrase
from whistsolver.search.deadline import Deadline


@click.command(
    epilog="""\b
Examples:
  whist results club-night.pbn
  whist results match.lin --board 3 --json"""
)
@click.argument("source", metavar="FILE")
@board_option
@columns_option
@options.search_options
@click.pass_context
def results(
    ctx: click.Context,
    source: str,
    board: str | None,
    timeout: float | None,
    threads: int | None,
    memory_mb: int,
    as_json: bool,
) -> None:
    """Set what each table scored beside best play and par.

    FILE is a bridge file in PBN or LIN, any other record, or - for standard input. Tables have the
    numbers that --table takes in other commands. Best play is in the table's own contract, with
    all four hands seen.
    """
    solver, deadline, terminal = Solver(threads, memory_mb), Deadline(timeout), Terminal.detect()
    boards = _read(source_named(source), board)
    solved: list[BoardResults] = []
    stop: BaseException | None = None
    try:
        with Progress(phrase("Solving"), len(boards), phrase("board")) as progress:
            for found in with_best_play(boards, solver, deadline):
                if not as_json:
                    with progress.hidden():
                        terminal.echo(*[""] * bool(solved), *results_text(found, terminal))
                solved.append(found)
                stop = found.stop
                progress.advance()
    except KeyboardInterrupt as interrupt:
        stop = interrupt
    if as_json:
        echo_json(ResultsJson((solved, stop), plain_reader()))
    if stop is not None:
        complain(phrase("Stopped before every board was solved."))
        ctx.exit(status.status_after(stop))
    if any(table.error for found in boards for table in found.tables):
        ctx.exit(status.BAD_INPUT)


def _read(source: Source, number: str | None) -> list[BoardResults]:
    progress = Progress(phrase("Reading"), unit=phrase("board"))
    standings = Standings()

    def counted() -> Iterator[Board]:
        for board in replace(source, on_any=standings.note).boards(number):
            progress.advance()
            yield board

    def warn(fault: FormatError) -> None:
        with progress.hidden():
            complain(phrase("Warning: {warning}", warning=source.located(fault)))

    def report(fault: FormatError) -> None:
        with progress.hidden():
            complain(phrase("Error: {error}", error=source.located(fault)))

    with progress:
        return read_results(counted(), warn, report, standings)
