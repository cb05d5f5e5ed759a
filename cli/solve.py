"""`whist solve`: the best play with all four hands seen."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice

import click

from whistsolver import Card, Deal, Mode, Position, Seat, Solver, Suit

from . import options
from .answers import Question, answer_all
from .deadline import Deadline
from .render import Terminal
from .solution import Solution, find_solution
from .solution_views import solution_json, solution_text
from .sources import Dealt, Faulty, board_option, dealer_option, read_source


@click.command(
    epilog="""\b
Examples:
  whist solve --random --seed 3 --mode nollspel
  whist solve "N:AQ.2.. 43.3.. 52.4.. K6.5.." --leader W --played "S6"
  whist solve club-night.pbn --board 3 --trump H --json"""
)
@click.argument("source", metavar="[DEAL]", required=False)
@click.option(
    "--mode",
    type=options.MODE,
    default="spel",
    show_default=True,
    help="spel (take many tricks) or nollspel (take few).",
)
@options.trump_option
@click.option("--leader", type=options.SEAT, help="Who leads first.  [default: the dealer's left]")
@dealer_option
@options.played_option
@board_option
@click.option("--random", "at_random", is_flag=True, help="Solve a random deal.")
@options.seed_option
@options.timeout_option
@options.threads_option
@options.memory_option
@options.json_option
@click.pass_context
def solve(
    ctx: click.Context,
    source: str | None,
    mode: Mode,
    trump: Suit | None,
    leader: Seat | None,
    dealer: Seat | None,
    played: tuple[Card, ...],
    board: str | None,
    at_random: bool,
    seed: int | None,
    timeout: float | None,
    threads: int | None,
    memory_mb: int,
    as_json: bool,
) -> None:
    """Find the best play with all four hands seen.

    Shows the result, the value of every legal card, and one best line. DEAL is a PBN deal string,
    a PBN file, a file with a deal string on each line, or - for standard input.
    """
    deals = _deals(source, at_random, seed, board, dealer)
    if played:
        deals = _only_one(deals)
    solver, deadline = Solver(threads, memory_mb), Deadline(timeout)

    def position(dealt: Dealt) -> Position:
        return Position(dealt.deal, leader or dealt.dealer.left, mode, trump, played)

    question = Question[Solution](
        answer=lambda dealt, step: find_solution(solver, position(dealt), deadline, step),
        steps=lambda dealt: len(position(dealt).legal_cards),
        step_name="card",
        as_text=_text_with_deal if at_random else solution_text,
        as_json=solution_json,
    )
    ctx.exit(answer_all(question, deals, deadline, as_json))


def _deals(
    source: str | None, at_random: bool, seed: int | None, board: str | None, dealer: Seat | None
) -> Iterable[Dealt | Faulty]:
    if at_random:
        if source is not None or board is not None:
            raise click.UsageError("--random makes its own deal, so it takes no DEAL or --board.")
        return [Dealt(Deal.random(seed), dealer or Seat.NORTH)]
    if source is None:
        raise click.UsageError("Give a DEAL, or --random to have one dealt.")
    if seed is not None:
        raise click.UsageError("--seed only goes with --random.")
    return read_source(source, board, dealer)


def _only_one(deals: Iterable[Dealt | Faulty]) -> list[Dealt | Faulty]:
    first_two = list(islice(deals, 2))
    if len(first_two) > 1:
        raise click.UsageError("--played belongs to one deal. Pick it with --board.")
    return first_two


def _text_with_deal(solution: Solution, terminal: Terminal) -> list[str]:
    """A random deal could not be studied again without its string."""
    return [*solution_text(solution, terminal), "", f'Deal: "{solution.position.deal}"']
