"""`whist puzzle`: endings with one right card, to play out or as JSON."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from secrets import randbelow

import click

from whistsolver import Seat, Solver, WhistError
from whistsolver.analysis.documents.shared import stopped_json
from whistsolver.analysis.documents.sharing.puzzle import OwnPuzzleJson, PuzzleJson
from whistsolver.analysis.puzzles.choices import small_solver
from whistsolver.analysis.puzzles.level import LEVELS
from whistsolver.analysis.puzzles.mining import (
    NoPuzzleError,
    find_puzzles,
    parse_puzzle_mode,
    parse_theme,
    puzzle_of_the_day,
)
from whistsolver.analysis.puzzles.mistakes import find_mistakes
from whistsolver.analysis.puzzles.puzzle import TRICKS, puzzle_at
from whistsolver.analysis.solving.picking import Faulty, deals_in, without_open_auction
from whistsolver.analysis.solving.setup import Setup
from whistsolver.analysis.solving.start import Play, start_as_played
from whistsolver.analysis.why.finding import Theme
from whistsolver.cli.options import common as options
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.sources import board_option, source_named, table_option
from whistsolver.cli.options.usage import usage_error
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import complain, echo_json, plain_reader
from whistsolver.errors import quoted
from whistsolver.language import phrase

from .practice import Posed, practise

_MOST_PUZZLES = 100_000
_SEEDS = 1_000_000
# The first of each chooses where the puzzles come from, and the rest may go with it.
_SOURCES = (("--position",), ("--daily",), ("FILE", "--seat", "--board", "--table", "--count"))
_FOR_NEW_ONES = ("--mode", "--level", "--theme", "--seed", "--count")


@click.command(
    epilog="""\b
Examples:
  whist puzzle
  whist puzzle --mode nollspel --level 2 --count 5
  whist puzzle --theme squeeze --seed 7
  whist puzzle --daily
  whist puzzle last-night.pbn --seat S"""
)
@click.argument("source", metavar="[FILE]", required=False)
@click.option(
    "--mode",
    type=options.Parsed("mode", parse_puzzle_mode),
    metavar="spel|nollspel|trumps",
    help="What kind of ending.  [default: any]",
)
@options.number_option("--level", most=LEVELS[-1], default="any", help="How hard.")
@click.option(
    "--theme",
    type=options.Parsed("theme", parse_theme),
    help=f"The idea behind the first card: {', '.join(map(str, Theme))}.",
)
@options.number_option(
    "--count", most=_MOST_PUZZLES, default="1, or all in FILE", help="How many puzzles."
)
@options.seed_option()
@click.option("--daily", is_flag=True, help="The puzzle of the day.")
@click.option("--position", metavar="TEXT", help="The puzzle that a friend has sent you.")
@click.option("--seat", type=options.SEAT, help="Take only this player's mistakes in FILE.")
@board_option
@table_option
@lang_option
@options.json_option
def puzzle(
    source: str | None,
    mode: str | None,
    level: int | None,
    theme: Theme | None,
    count: int | None,
    seed: int | None,
    daily: bool,
    position: str | None,
    seat: Seat | None,
    board: str | None,
    table_number: int | None,
    as_json: bool,
) -> None:
    """Practise on endings in which just one card reaches the aim.

    All cards are seen. You play both hands of your side, and the computer defends exactly. With
    FILE, a record of play, the puzzles are the mistakes that were made in it.
    """
    given = {"FILE": source, "--position": position, "--daily": daily or None, "--seat": seat}
    choices = {"--mode": mode, "--level": level, "--theme": theme, "--seed": seed, "--count": count}
    _check_together(given | choices | {"--board": board, "--table": table_number})
    solver = small_solver()
    if source is not None:
        posed = _mistakes(source, board, table_number, seat, solver)
    elif position is not None:
        posed = iter([Posed(puzzle_at(position, solver=solver))])
    elif daily:
        posed = iter([Posed(puzzle_of_the_day(solver=solver))])
    else:
        seed, count = randbelow(_SEEDS) if seed is None else seed, count or 1
        found = find_puzzles(mode=mode, level=level, theme=theme, seed=seed, solver=solver)
        posed = map(Posed, found)
    if as_json:
        _print_json(islice(posed, count), count, seed)
    else:
        practise(islice(posed, count), solver)


def _check_together(values: dict[str, object]) -> None:
    given = [name for name, value in values.items() if value is not None]
    allowed = next((names for names in _SOURCES if names[0] in given), _FOR_NEW_ONES)
    for name in (name for name in given if name not in allowed):
        if allowed is _FOR_NEW_ONES:
            raise usage_error(phrase("{flag} picks from a record. Give a FILE too.", flag=name))
        raise usage_error(phrase("Give {one} or {other}, not both.", one=allowed[0], other=name))


def _mistakes(
    given: str, board: str | None, table: int | None, seat: Seat | None, solver: Solver
) -> Iterator[Posed]:
    source, any_found = source_named(given), False
    deals = deals_in(source, board, None, complain, table=table, needs_play=True)
    for dealt in without_open_auction(deals, complain):
        if isinstance(dealt, Faulty):
            complain(phrase("Skipped: {cause}", cause=dealt.message))
            continue
        try:
            start = start_as_played(dealt, Setup(), Play())
        except WhistError as error:
            cause = phrase("board {number}: {error}", number=quoted(dealt.board), error=error)
            complain(phrase("Skipped: {cause}", cause=cause))
            continue
        for mistake in find_mistakes(start.position, start.contract, seat=seat, solver=solver):
            any_found = True
            yield Posed(mistake.puzzle, mistake, dealt.board)
    if not any_found:
        raise NoPuzzleError(
            phrase(
                "No mistake in {name} makes a puzzle. That takes a game for two pairs, {fewest} to "
                "{most} tricks to go, and just one right card.",
                name=source,
                fewest=TRICKS[0],
                most=TRICKS[-1],
            )
        )


def _print_json(posed: Iterator[Posed], count: int | None, seed: int | None) -> None:
    """What was found before a failure or Ctrl-C is still printed."""
    puzzles, reader = list[object](), plain_reader()
    try:
        with Progress(phrase("Searching"), count, phrase("puzzle")) as progress:
            for found, mistake, board in posed:
                if mistake:
                    puzzles.append(OwnPuzzleJson(mistake, reader) | {"board": board})
                else:
                    puzzles.append(PuzzleJson(found, reader))
                progress.advance()
    except (WhistError, KeyboardInterrupt) as stop:
        if puzzles:
            stopped = {} if isinstance(stop, WhistError) else stopped_json(stop)
            echo_json({"puzzles": puzzles, "seed": seed, **stopped})
        raise
    echo_json({"puzzles": puzzles, "seed": seed})
