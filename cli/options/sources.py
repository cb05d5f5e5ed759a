"""The DEAL argument, and the options that pick from it."""

from __future__ import annotations

import click

from whistsolver.analysis.formats.source import Source
from whistsolver.cli.terminal.screen import current_language

from .common import SEAT

board_option = click.option("--board", metavar="NUMBER", help="Take only this board of a file.")
dealer_option = click.option(
    "--dealer", type=SEAT, help="Who dealt.  [default: the record's, else N]"
)


def source_named(given: str) -> Source:
    return Source(given, current_language())
