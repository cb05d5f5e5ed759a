"""Options that several commands share, so that they agree in name, limits and wording."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from functools import reduce
from typing import Any, NamedTuple

import click

from whistsolver import Card, Mode, Seat, Side, WhistError
from whistsolver.cards import parse_played
from whistsolver.cli.terminal.screen import current_language, plain_reader
from whistsolver.errors import quoted
from whistsolver.games import Score
from whistsolver.language import Message, phrase
from whistsolver.position import parse_trump
from whistsolver.search.habits import Signals
from whistsolver.search.limits import DEFAULT_MEMORY_MB, MOST_MEMORY_MB, MOST_THREADS

from .language import lang_option

MAX_SECONDS = 1_000_000
# Where the reading of a file finds the time that the whole command has.
TIMEOUT_KEY = "whist.timeout"

Decorator = Callable[[Callable[..., None]], Callable[..., None]]


class Parsed(click.ParamType):  # type: ignore[type-arg]  # Older clicks take no subscript.
    """A value read by one of the library's parsers, whose message says what is wrong."""

    def __init__(self, name: str, parse: Callable[[str], object]) -> None:
        self.name = name
        self._parse = parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except WhistError as error:
            self.fail(plain_reader().write(error), param, ctx)


def _parse_seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= MAX_SECONDS:
        raise WhistError(
            phrase(
                "{text} is not a number of seconds above 0 and at most {most:,}.",
                text=quoted(text),
                most=MAX_SECONDS,
            )
        )
    return seconds


def _two_scores(text: str, order: Message) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*[-:\N{EN DASH}]\s*([0-9]{1,9})\s*", text)
    if match is None:
        raise WhistError(
            phrase("{text} is not a score. Write {order}: 11-9.", text=quoted(text), order=order)
        )
    return int(match[1]), int(match[2])


class OwnScore(NamedTuple):
    """The score of a game as a player says it, with their own side first."""

    ours: int
    theirs: int

    @classmethod
    def parse(cls, text: str) -> OwnScore:
        return cls(*_two_scores(text, phrase("your side's points, then theirs")))

    def seen_from(self, seat: Seat) -> Score:
        return Score(*self) if seat.side is Side.NS else Score(self.theirs, self.ours)


class _NumberOption(click.Option):
    """Puts a default that is given in words into the same brackets as the limits."""

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        row = super().get_help_record(ctx)
        return row and (row[0], row[1].replace("]  [", "; "))


def number_option(
    *names: str,
    help: str,
    least: int = 1,
    most: int | None = None,
    default: int | str | None = None,
    metavar: str = "N",
) -> Decorator:
    """A whole number. A `default` in words is only for the help, and the command gets None."""
    return click.option(
        *names,
        cls=_NumberOption,
        type=click.IntRange(least, most),
        default=default if isinstance(default, int) else None,
        metavar=metavar,
        help=help if default is None else f"{help}  [default: {default}]",
    )


def together(*options: Decorator) -> Decorator:
    """One decorator for several options, which keep this order in the help."""
    return lambda command: reduce(lambda inner, option: option(inner), reversed(options), command)


def seed_option(default: int | str = "a new one each time") -> Decorator:
    # Python seeds with the absolute value, so -7 would silently repeat 7.
    return number_option(
        "--seed", least=0, default=default, help="The same seed makes the same random choices."
    )


def signals_option(default: Signals | str = Signals.NONE) -> Decorator:
    """A `default` in words is only for the help, and the command gets None."""
    return click.option(
        "--signals",
        type=Parsed("signals", Signals.parse),
        default=default.value if isinstance(default, Signals) else None,
        metavar="none|high|low",
        help="Which small card asks for a suit, on partner's lead of an honour and in a first "
        f"discard.  [default: {default}]",
    )


SEAT = Parsed("seat", Seat.parse)
MODE = Parsed("mode", Mode.parse)
TRUMP = Parsed("suit", parse_trump)
CARD = Parsed("card", lambda text: Card.parse(text, current_language()))
PLAYED = Parsed("cards", lambda text: parse_played(text, current_language()))
SECONDS = Parsed("seconds", _parse_seconds)
NS_EW = Parsed(
    "NS-EW", lambda text: Score(*_two_scores(text, phrase("North-South's points first")))
)

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
threads_option = number_option(
    "--threads", most=MOST_THREADS, default="all", help="How many cores to use."
)
memory_option = number_option(
    "--memory",
    "memory_mb",
    most=MOST_MEMORY_MB,
    default=DEFAULT_MEMORY_MB,
    metavar="MB",
    help="The most memory for the tables of all searches together.",
)
timeout_option = click.option(
    "--timeout",
    type=SECONDS,
    callback=lambda ctx, _, seconds: ctx.meta.setdefault(TIMEOUT_KEY, seconds),
    help="Stop after this long and report what has been proved.",
)
search_options = together(timeout_option, threads_option, memory_option, lang_option, json_option)
own_seat_option = click.option("--seat", type=SEAT, required=True, help="Your seat: N, E, S or W.")
own_dealer_option = click.option(
    "--dealer", type=SEAT, default="N", show_default=True, help="Who dealt."
)
score_option = click.option(
    "--score",
    type=Parsed("score", OwnScore.parse),
    metavar="YOURS-THEIRS",
    help="The game's score before this hand, your side's first: 11-9. Aim to win the game.",
)
shows_option = click.option(
    "--shows",
    multiple=True,
    metavar='"SEAT: RANGES"',
    help='What a seat is known to hold: "E: 15-17 hcp, 5+ spades". May be repeated.',
)
leader_option = click.option(
    "--leader", type=SEAT, help="Who leads first.  [default: the record's, else as the rules say]"
)
played_option = click.option(
    "--played", type=PLAYED, default="", help='The cards played so far, in order: "S4 S2".'
)
