"""The DEAL argument, and the options that pick from it."""

from __future__ import annotations

import click

from whistsolver import WhistError
from whistsolver.analysis.formats import Board, FormatError
from whistsolver.analysis.formats.source import Source
from whistsolver.analysis.solving.small_cards import reading_notes
from whistsolver.cli.terminal.screen import complain, current_language
from whistsolver.language import phrase

from .common import SEAT, number_option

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
    "--use-columns",
    is_flag=True,
    expose_value=False,
    callback=_remember_columns,
    help="Read a spreadsheet's board, dealer, leader, mode and trump columns.",
)


def _tell_notes(source: Source, board: Board) -> None:
    for note in reading_notes(board):
        complain(phrase("Note: {note}", note=source.located(FormatError.at(board.line, note))))


def source_named(given: str, out: str | None = None) -> Source:
    """The source of a command that writes to the file `out`, or else to standard output."""
    use_columns = click.get_current_context().meta.get(_COLUMNS_KEY, False)
    source = Source(given, current_language(), use_columns, _tell_notes)
    # What is written holds deals, so it would either be read again or replace them.
    if source.is_same_file(out):
        raise WhistError(
            phrase(
                "The output would be written into the file of deals, {name}. Name another file.",
                name=source,
            )
        )
    return source
