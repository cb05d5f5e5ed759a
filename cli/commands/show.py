"""`whist show`: what was read, as text, PBN or JSON."""

from __future__ import annotations

import json
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, closing
from itertools import chain

import click

from whistsolver import Seat, Solver, WhistError
from whistsolver.analysis.documents.board import board_json
from whistsolver.analysis.documents.sharing.picture import to_svg
from whistsolver.analysis.formats import Board, FormatError, record_text
from whistsolver.analysis.formats.board import Irregularity
from whistsolver.analysis.formats.source import Source
from whistsolver.analysis.solving.hand_records import with_tables
from whistsolver.analysis.solving.picking import check_pick
from whistsolver.analysis.solving.setup import Setup
from whistsolver.analysis.solving.solution import value_cards
from whistsolver.analysis.solving.start import Dealt, PassedOut, Play, start_of
from whistsolver.cli.options import common as options
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.sources import board_option, columns_option, source_named, table_option
from whistsolver.cli.options.usage import usage_error
from whistsolver.cli.terminal import status
from whistsolver.cli.terminal.answers import board_progress
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import Terminal, complain, plain_reader, write_out
from whistsolver.cli.text.views.show import board_text, double_dummy_text
from whistsolver.errors import quoted
from whistsolver.language import phrase
from whistsolver.search.deadline import Deadline


@click.command(
    epilog="""\b
Examples:
  whist show club-night.pbn --board 3
  whist show match.lin --out match.pbn
  whist show club-night.pbn --board 3 --out deal.svg
  whist show club-night.pbn --double-dummy --text
  whist deal --deals 8 | whist show - --pbn
  whist show deals.pbn --double-dummy --out hand-records.pbn"""
)
@click.argument("source", metavar="FILE")
@board_option
@table_option
@columns_option
@click.option("--pbn", "as_pbn", is_flag=True, help="Print a PBN record.")
@options.json_option
@click.option(
    "--double-dummy",
    is_flag=True,
    help="Add bridge's table of 20 results and par to each board. Implies --pbn, unless JSON "
    "or --text.",
)
@click.option("--text", "as_text", is_flag=True, help="Print diagrams, also with --double-dummy.")
@click.option(
    "--out",
    metavar="FILE",
    help="Save instead: a picture of one board with a .svg name, JSON with --json or a .json "
    "name, else PBN.",
)
@click.option("--values", is_flag=True, help="In a picture, give the value of each first lead.")
@options.threads_option
@options.memory_option
@lang_option
@click.pass_context
def show(
    ctx: click.Context,
    source: str,
    board: str | None,
    table_number: int | None,
    as_pbn: bool,
    as_json: bool,
    double_dummy: bool,
    as_text: bool,
    out: str | None,
    values: bool,
    threads: int | None,
    memory_mb: int,
) -> None:
    """Print what a file holds, draw it, or convert it to PBN or JSON.

    FILE holds PBN, LIN, handviewer links or typed deals. It may also be a deal or a link as text,
    or - for standard input.
    """
    if as_pbn and as_json:
        raise usage_error(phrase("Give --pbn or --json, not both."))
    check_pick(board, table_number)
    is_picture = (out or "").lower().endswith(".svg") and not (as_pbn or as_json)
    if as_text and (as_pbn or as_json or out):
        other = "--pbn" if as_pbn else "--json" if as_json else "--out"
        raise usage_error(phrase("Give {one} or {other}, not both.", one="--text", other=other))
    if is_picture and double_dummy:
        raise usage_error(phrase("A picture has no table. Try --values, or --text with no --out."))
    if values and not is_picture:
        raise usage_error(phrase("--values goes with a picture, such as --out deal.svg."))
    as_json = as_json or (not as_pbn and (out or "").lower().endswith(".json"))
    file = source_named(source, out)
    reading = _Reading(file, board, table_number)
    boards = reading.start()
    with ExitStack() as stack:
        if double_dummy:
            solving = _solved(boards, file, Solver(threads, memory_mb))
            # Closed here, so that its progress bar is gone before any message.
            boards = stack.enter_context(closing(solving))
        if is_picture:
            write_out(out, [_picture(boards, Solver(threads, memory_mb) if values else None)])
        else:
            _write(boards, as_json, as_pbn or (double_dummy and not as_text), out, double_dummy)
    ctx.exit(status.BAD_INPUT if reading.any_faulty else 0)


def _picture(boards: Iterator[Board], solver: Solver | None) -> str:
    """Of the first board. With a solver, it has the values that `whist solve` would give."""
    board, lang = next(boards), plain_reader().language
    if next(boards, None):
        complain(phrase("Note: this is the first board. Pick another with --board and --table."))
    if solver and board.deal:
        dealt = Dealt(board.deal, board.dealer or Seat.NORTH, board.number, board)
        with Progress(phrase("Solving")):
            start = start_of(dealt, Setup(), Play())
            if not isinstance(start, PassedOut):
                solution = value_cards(solver, start.position, Deadline(), None)
                if solution.stop:
                    raise solution.stop
                return to_svg(solution, board=board, lang=lang)
    return to_svg(board, lang=lang)


def _solved(
    boards: Iterator[Board], source: Source, solver: Solver
) -> Generator[Board, None, None]:
    boards, progress = board_progress(boards)

    def warn(fault: FormatError) -> None:
        with progress.hidden():
            complain(phrase("Warning: {warning}", warning=source.located(fault)))

    with progress:
        for board in with_tables(boards, solver, warn):
            progress.advance()
            with progress.hidden():
                yield board


def _write(
    boards: Iterator[Board], as_json: bool, as_pbn: bool, out: str | None, with_table: bool
) -> None:
    if as_json or as_pbn or out is not None:
        write_out(out, _json_text(boards) if as_json else _pbn_text(boards))
    else:
        terminal = Terminal.detect()
        for place, found in enumerate(boards):
            terminal.echo(*([""] if place else []), *board_text(found, terminal))
            if with_table and (table := double_dummy_text(found, terminal)):
                terminal.echo("", *table)


class _Reading:
    """The boards asked for, each fault being reported as it is met."""

    def __init__(self, source: Source, number: str | None, table: int | None) -> None:
        self._source, self._number, self._table = source, number, table
        self.any_faulty = False

    def start(self) -> Iterator[Board]:
        """Reads the first board at once, so that a useless file leaves the output empty."""
        boards = self._boards()
        return chain([next(boards)], boards)

    def _boards(self) -> Iterator[Board]:
        source, number, table = self._source, self._number, self._table
        for board in [source.table(number, table)] if number and table else source.boards(number):
            if isinstance(board.error, Irregularity):
                complain(phrase("Warning: {warning}", warning=source.located(board.error)))
            elif board.error:
                self.any_faulty = True
                complain(phrase("Error: {error}", error=source.located(board.error)))
            yield board


def _warn_of_columns(board: Board) -> Board:
    if board.is_typed and (board.mode or board.leader or board.trump):
        lost = phrase(
            "Warning: a record without bids has no leader, mode or trumps, so those of board "
            "{number} will not be read back.",
            number=quoted(board.number),
        )
        complain(lost)
    return board


def _pbn_text(boards: Iterable[Board]) -> Iterator[str]:
    pieces = record_text(map(_warn_of_columns, boards))
    if first := next(pieces, None):
        return chain([first], pieces)
    raise WhistError(phrase("No board could be read, so nothing was written."))


def _json_text(boards: Iterable[Board]) -> Iterator[str]:
    """A board at a time, so that memory does not grow with the file."""
    yield '{"boards": ['
    try:
        for place, board in enumerate(boards):
            yield f"{',' if place else ''}\n{json.dumps(board_json(board, plain_reader()))}"
    except (WhistError, KeyboardInterrupt):
        yield "\n]}\n"
        raise
    yield "\n]}\n"
