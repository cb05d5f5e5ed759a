"""`whist suit`: the best play of one suit."""

from __future__ import annotations

import click

from whistsolver.analysis.documents.sharing.suit import SuitJson
from whistsolver.analysis.suit.best_play import DEFAULT_SECONDS, play_suit
from whistsolver.analysis.suit.combination import parse_vacant
from whistsolver.cli.options import common as options
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import Terminal, current_language, echo_json, plain_reader
from whistsolver.cli.text.views.suit import suit_text
from whistsolver.language import phrase


@click.command(
    epilog="""\b
Examples:
  whist suit AJ9 432
  whist suit AK9x Jxx
  whist suit AKJxx xxxx --vacant 7-11
  whist suit EKn9 xxx --lang sv"""
)
@click.argument("north")
@click.argument("south")
@click.option(
    "--vacant",
    type=options.Parsed("places", parse_vacant),
    default="13-13",
    show_default=True,
    metavar="WEST-EAST",
    help="Each defender's 13 cards, less those known to be of other suits.",
)
@click.option(
    "--time",
    "seconds",
    type=options.SECONDS,
    default=DEFAULT_SECONDS,
    help=f"After this long, settle for an estimate.  [default: {DEFAULT_SECONDS:g}]",
)
@options.memory_option
@lang_option
@options.json_option
def suit(
    north: str, south: str, vacant: tuple[int, int], seconds: float, memory_mb: int, as_json: bool
) -> None:
    """Find the best play of one suit, for each number of tricks.

    NORTH and SOUTH are your two holdings, with x for a small card and - for a void. Either hand
    may lead to every trick. The defenders see every card, and never lead the suit.
    """
    with Progress(phrase("Solving")):
        play = play_suit(
            north,
            south,
            vacant=vacant,
            seconds=seconds,
            memory_mb=memory_mb,
            lang=current_language(),
        )
    if as_json:
        echo_json(SuitJson(play, plain_reader()))
    else:
        terminal = Terminal.detect()
        terminal.echo(*suit_text(play, terminal))
