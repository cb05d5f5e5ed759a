"""The DEAL argument, and the options that pick from it."""

from __future__ import annotations

import click

from whistsolver import WhistError
from whistsolver.analysis.formats import Board, FormatError
from whistsolver.analysis.formats.source import Source
from whistsolver.analysis.solving.reading_notes import reading_notes
from whistsolver.cli.terminal.screen import complain, current_language
from whistsolver.language import phrase
from whistsolver.search.deadline import Deadline

from .common import SEAT, TIMEOUT_KEY, number_option, together

_COLUMNS_KEY = "whist.use_columns"


def _remember_columns(ctx: click.Context, _param: click.Parameter, wanted: bool) -> None:
    ctx.meta[_COLUMNS_KEY] = wanted


board_option = click.option("--board", metavar="NUMBER", help="Take only this board of a file.")
table_option = number_option(
    "--table", "table_number", help="With --board: take the Nth table that played it."
)
dealer_option = click.option(
    "--dealer", type=SEAT, help="Who dealt.  [default: the record's, else N]"
)
columns_option = click.option(
    "--use-columns/--no-use-columns",
    default=True,
    expose_value=False,
    callback=_remember_columns,
    help="Read what a spreadsheet's other columns say of a board.  [default: on]",
)
picking_options = together(board_option, table_option, columns_option)


def _tell_notes(source: Source, board: Board) -> None:
    for note in reading_notes(board):
        complain(phrase("Note: {note}", note=source.located(FormatError.at(board.line, note))))


def source_named(given: str, out: str | None = None) -> Source:
    """The source of a command that writes to the file `out`, or else to standard output."""
    meta = click.get_current_context().meta
    use_columns, deadline = meta.get(_COLUMNS_KEY, True), Deadline(meta.get(TIMEOUT_KEY))
    source = Source(given, current_language(), use_columns, _tell_notes, deadline=deadline)
    # What is written holds deals, so it would either be read again or replace them.
    if source.is_same_file(out):
        raise WhistError(
            phrase(
                "The output would be written into the file of deals, {name}. Name another file.",
                name=source,
            )
        )
    return source
