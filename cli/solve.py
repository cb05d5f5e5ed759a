"""`whist solve`: the best play with all four hands seen."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

import click

from whistsolver import Card, Deal, Mode, Position, Seat, Solver
from whistsolver.deadline import Deadline
from whistsolver.games import Contract

from . import options
from .answers import Question, Step, answer_all
from .game_options import Setup, game_options
from .language import lang_option
from .render import Terminal
from .solution import Solution, find_solution
from .solution_views import solution_json, solution_text
from .sources import Dealt, Faulty, board_option, dealer_option, read_source


@click.command(
    epilog="""\b
Examples:
  whist solve --random --seed 3 --mode nollspel
  whist solve --random --seed 3 --dealer W --bids "black red" --game minnesota
  whist solve "N:AQ.2.. 43.3.. 52.4.. K6.5.." --leader W --played "S6"
  whist solve club-night.pbn --board 3 --game classic --turn-up H7 --json"""
)
@click.argument("source", metavar="[DEAL]", required=False)
@click.option(
    "--leader", type=options.SEAT, help="Who leads first.  [default: as the record or rules say]"
)
@dealer_option
@options.played_option
@board_option
@game_options
@click.option("--random", "at_random", is_flag=True, help="Solve a random deal.")
@options.seed_option
@options.timeout_option
@options.threads_option
@options.memory_option
@lang_option
@options.json_option
@click.pass_context
def solve(
    ctx: click.Context,
    source: str | None,
    setup: Setup,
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

    Shows the result, the value of every legal card, and one best line. The bids give the mode,
    the leader and the points. Without them it is spel. DEAL is a deal as text, a file, or - for
    standard input.
    """
    deals = _deals(source, at_random, seed, board, dealer)
    if played:
        deals = _only_one(deals)
    solver, deadline = Solver(threads, memory_mb), Deadline(timeout)

    def start(dealt: Dealt) -> tuple[Position, tuple[Contract, ...]]:
        return _start(dealt, setup, leader, played)

    def answer(dealt: Dealt, step: Step) -> Solution:
        position, contracts = start(dealt)
        return replace(find_solution(solver, position, deadline, step), contracts=contracts)

    question = Question[Solution](
        answer=answer,
        steps=lambda dealt: len(start(dealt)[0].legal_cards),
        step_name="card",
        as_text=_text_with_deal if at_random else solution_text,
        as_json=solution_json,
    )
    ctx.exit(answer_all(question, deals, deadline, as_json))


def _start(
    dealt: Dealt, setup: Setup, leader: Seat | None, played: tuple[Card, ...]
) -> tuple[Position, tuple[Contract, ...]]:
    """The position to solve, and the contracts by which it may be scored."""
    deal, dealer, record = dealt.deal, dealt.dealer, dealt.record
    game, contract = setup.game(record), setup.contract(dealer, deal, record)
    mode, trump = setup.mode or Mode.SPEL, setup.trump
    if contract is None and all(suit for _, suit in game.strains.values()):
        # This game cannot be played without trumps, and will say what it needs.
        contract = setup.required_contract(dealer, deal, record)
    if contract:
        position = Position(deal, leader or contract.leader, contract.mode, contract.trump, played)
        return position, (contract,)
    if record and record.contract is None and record.dealer in (None, dealer):
        leader = leader or record.leader
    leader = leader or game.usual_leader(dealer)
    fitting = (c for c in game.contracts(dealer) if (c.mode, c.trump) == (mode, trump))
    return Position(deal, leader, mode, trump, played), tuple(fitting)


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
