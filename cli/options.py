"""Options that several commands share, so that they agree in name, limits and wording."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import click

from whistsolver import Card, Hand, Mode, Seat, WhistError
from whistsolver.cards import parse_cards
from whistsolver.errors import quoted
from whistsolver.position import parse_trump
from whistsolver.solver import MOST_MEMORY_MB, MOST_THREADS

from .language import current_language

MAX_SECONDS = 1_000_000


class Parsed(click.ParamType):  # type: ignore[type-arg]  # Older clicks take no subscript.
    """A value read by one of the library's parsers, whose message says what is wrong."""

    def __init__(self, name: str, parse: Callable[[str], object]) -> None:
        self.name = name
        self._parse = parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except WhistError as error:
            self.fail(str(error), param, ctx)


def _parse_seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= MAX_SECONDS:
        raise WhistError(
            f"{quoted(text)} is not a number of seconds above 0 and at most {MAX_SECONDS:,}."
        )
    return seconds


SEAT = Parsed("seat", Seat.parse)
MODE = Parsed("mode", Mode.parse)
TRUMP = Parsed("suit", parse_trump)
CARD = Parsed("card", lambda text: Card.parse(text, current_language()))
CARDS = Parsed("cards", lambda text: parse_cards(text, current_language()))
HAND = Parsed("hand", lambda text: Hand.parse(text, current_language()))
SECONDS = Parsed("seconds", _parse_seconds)

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
threads_option = click.option(
    "--threads",
    type=click.IntRange(1, MOST_THREADS),
    metavar="N",
    help="Threads to search with.  [default: every core]",
)
memory_option = click.option(
    "--memory",
    "memory_mb",
    type=click.IntRange(1, MOST_MEMORY_MB),
    default=512,
    show_default=True,
    metavar="MB",
    help="The most memory that the search's tables may use.",
)
timeout_option = click.option(
    "--timeout", type=SECONDS, help="Stop after this long and report what has been proved."
)
seed_option = click.option(
    "--seed",
    # Python seeds with the absolute value, so -7 would silently repeat 7.
    type=click.IntRange(min=0),
    metavar="N",
    help="Make the random choices repeatable.",
)
played_option = click.option(
    "--played", type=CARDS, default="", help='The cards played so far, in order: "S4 S2".'
)
