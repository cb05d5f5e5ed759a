"""The options for hands as people remember them: with x's, in part, or as an ending."""

from __future__ import annotations

from collections.abc import Sequence

import click

from whistsolver import Card, Mode
from whistsolver.analysis.solving.reading_notes import NOLLSPEL_WARNING
from whistsolver.cards import read_remembered
from whistsolver.cli.terminal.screen import complain, current_language

from .common import SEAT, Parsed

REMEMBERED = Parsed("hand", lambda text: read_remembered(text, current_language()))

hand_option = click.option(
    "--hand",
    type=REMEMBERED,
    required=True,
    help="Your 13 cards as dealt, with x for any small card: AK8.643.A98xx.65.",
)
holds_option = click.option(
    "--holds",
    multiple=True,
    metavar='"SEAT: CARDS"',
    help='Cards that any seat holds: "N: SA SK". May be repeated.',
)
unseen_option = click.option(
    "--unseen",
    type=REMEMBERED,
    help="For an ending: the cards that the others have left at the start of a trick. "
    "--hand is then what you have left, and --played goes on from there.",
)
leader_option = click.option("--leader", type=SEAT, help="In an ending, who leads to that trick.")
won_option = click.option(
    "--won", metavar="YOURS-THEIRS", help="In an ending, the tricks so far, your side's first: 6-4."
)
voids_option = click.option(
    "--voids",
    multiple=True,
    metavar='"SEAT: SUITS"',
    help='In an ending, the suits that a seat is known to lack: "W: S H". May be repeated.',
)


def warn_of_nollspel(small_cards: Sequence[Card], mode: Mode | None) -> None:
    """Beside a JSON document, which names the cards. Text has the warning among its notes."""
    if small_cards and mode is Mode.NOLLSPEL:
        complain(NOLLSPEL_WARNING)
