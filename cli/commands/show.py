"""`whist show`: what was read, as text, PBN, LIN or JSON."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, closing
from itertools import chain

import click

from whistsolver import Seat, Solver, WhistError
from whistsolver.analysis.documents.board import BoardJson
from whistsolver.analysis.documents.sharing.picture import to_svg
from whistsolver.analysis.formats import Board, FormatError, lin_text, record_text
from whistsolver.analysis.formats.board import Irregularity
from whistsolver.analysis.formats.source import Source
from whistsolver.analysis.solving.hand_records import with_tables
from whistsolver.analysis.solving.picking import check_pick
from whistsolver.analysis.solving.setup import Setup
from whistsolver.analysis.solving.solution import value_cards
from whistsolver.analysis.solving.start import Dealt, PassedOut, Play, start_of
from whistsolver.cli.options import common as options
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.output import Output, force_option
from whistsolver.cli.options.sources import picking_options, source_named
from whistsolver.cli.options.usage import usage_error
from whistsolver.cli.terminal import status
from whistsolver.cli.terminal.answers import board_progress
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import Terminal, complain, plain_reader
from whistsolver.cli.text.views.show import board_text, double_dummy_text
from whistsolver.errors import quoted
from whistsolver.language import Message, counted, phrase
from whistsolver.search.deadline import Deadline

_FORMATS = ["pbn", "lin", "json", "svg"]


@click.command(
    epilog="""\b
Examples:
  whist show club-night.pbn --board 3
  whist show match.lin --out match.pbn
  whist show club-night.pbn --out club-night.lin --force
  whist show club-night.pbn --board 3 --out deal.svg
  whist show club-night.pbn --double-dummy --text
  whist deal --deals 8 | whist show - --pbn
  whist show deals.pbn --double-dummy --out hand-records.pbn"""
)
@click.argument("source", metavar="FILE")
@picking_options
@click.option("--pbn", "as_pbn", is_flag=True, help="Print a PBN record.")
@click.option("--lin", "as_lin", is_flag=True, help="Print LIN, for Bridge Base.")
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
    help="Save instead, as the name says: .pbn, .lin, .json, or .svg for a picture of one board.",
)
@force_option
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
    as_lin: bool,
    as_json: bool,
    double_dummy: bool,
    as_text: bool,
    out: str | None,
    force: bool,
    values: bool,
    threads: int | None,
    memory_mb: int,
) -> None:
    """Print what a file holds, draw it, or convert it to PBN, LIN or JSON.

    FILE holds PBN, LIN, handviewer links or typed deals. It may also be a deal or a link as text,
    or - for standard input.
    """
    flags = {"text": as_text, "pbn": as_pbn, "lin": as_lin, "json": as_json}
    asked = [name for name, is_given in flags.items() if is_given]
    if len(given := asked + ["out"] * (as_text and out is not None)) > 1:
        one, other, *_ = (f"--{name}" for name in given)
        raise usage_error(phrase("Give {one} or {other}, not both.", one=one, other=other))
    check_pick(board, table_number)
    file = source_named(source, out)
    unasked = _FORMATS if double_dummy or out is not None else ["text"]
    output = Output.named(out, asked or unasked, force)
    is_picture = output.format == "svg"
    if is_picture and double_dummy:
        raise usage_error(phrase("A picture has no table. Try --values, or --text with no --out."))
    if output.format == "lin" and double_dummy:
        raise usage_error(phrase("LIN cannot hold a double-dummy table. Write PBN or JSON."))
    if values and not is_picture:
        raise usage_error(phrase("--values goes with a picture, such as --out deal.svg."))
    reading = _Reading(file, board, table_number)
    boards = reading.start()
    with ExitStack() as stack:
        if double_dummy:
            solving = _solved(boards, file, Solver(threads, memory_mb))
            # Closed here, so that its progress bar is gone before any message.
            boards = stack.enter_context(closing(solving))
        if is_picture:
            picture = _picture(boards, Solver(threads, memory_mb) if values else None)
            output.write([picture], reading.exit_status)
        elif output.format == "text":
            _print(boards, double_dummy)
        else:
            write = {"pbn": _pbn_text, "lin": _lin_text, "json": _json_text}[output.format]
            output.write(write(boards), reading.exit_status)
    ctx.exit(reading.exit_status())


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


def _print(boards: Iterator[Board], with_table: bool) -> None:
    terminal = Terminal.detect()
    for place, found in enumerate(boards):
        terminal.echo(*([""] if place else []), *board_text(found, terminal))
        if with_table and (table := double_dummy_text(found, terminal)):
            terminal.echo("", *table)


class _Reading:
    """The boards asked for, each fault being reported as it is met."""

    def __init__(self, source: Source, number: str | None, table: int | None) -> None:
        self._source, self._number, self._table = source, number, table
        self._any_faulty = False

    def exit_status(self) -> int:
        return status.BAD_INPUT if self._any_faulty else 0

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
                self._any_faulty = True
                complain(phrase("Error: {error}", error=source.located(board.error)))
            yield board


def _pbn_text(boards: Iterable[Board]) -> Iterator[str]:
    return _not_empty(record_text(boards))


def _lin_text(boards: Iterable[Board]) -> Iterator[str]:
    """Each kind of loss is told once, since all the boards of a file tend to have the same."""
    counts: Counter[str] = Counter()
    firsts: dict[str, str] = {}

    def note(board: Board, loss: Message) -> None:
        said = plain_reader().write(loss)
        counts[said] += 1
        firsts.setdefault(said, quoted(board.number))

    try:
        yield from _not_empty(lin_text(boards, note))
    finally:
        for loss, number in firsts.items():
            where = phrase("board {number}", number=number)
            if more := counts[loss] - 1:
                where = counted(
                    "{board} and {count:,} other", "{board} and {count:,} others", more, board=where
                )
            complain(phrase("Warning: {where}: {loss}", where=where, loss=loss))


def _not_empty(pieces: Iterator[str]) -> Iterator[str]:
    if first := next(pieces, None):
        return chain([first], pieces)
    raise WhistError(phrase("No board could be read, so nothing was written."))


def _json_text(boards: Iterable[Board]) -> Iterator[str]:
    """A board at a time, so that memory does not grow with the file."""
    yield '{"boards": ['
    try:
        for place, board in enumerate(boards):
            yield f"{',' if place else ''}\n{json.dumps(BoardJson(board, plain_reader()))}"
    except (WhistError, KeyboardInterrupt):
        yield "\n]}\n"
        raise
    yield "\n]}\n"
