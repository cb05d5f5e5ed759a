"""`whist solve`: the best play with all four hands seen."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice

import click

from whistsolver import Card, Deal, Mode, Position, Seat, Solver, Suit, WhistError
from whistsolver.analysis.formats import Board
from whistsolver.deadline import Deadline
from whistsolver.games import Contract, Game
from whistsolver.play_rules import PARTNERSHIPS

from . import options
from .answers import Question, Step, answer_all
from .game_options import GameCommand, Setup, game_options
from .language import lang_option
from .render import Terminal
from .solution import PassedOut, Solution, find_solution
from .solution_views import solution_json, solution_text
from .sources import Dealt, Faulty, board_option, dealer_option, in_game, read_source


@click.command(
    cls=GameCommand,
    epilog="""\b
Examples:
  whist solve --random --seed 3 --mode nollspel
  whist solve --random --seed 3 --dealer W --bids "black red" --game minnesota
  whist solve "N:AQ.2.. 43.3.. 52.4.. K6.5.." --leader W --played "S6"
  whist solve club-night.pbn --board 3 --game classic --turn-up H7 --json
  whist solve --random --seed 3 --game bridge --contract 4HX --declarer S --vulnerable ns
  whist solve --random --seed 3 --game batak --trump S --declarer N""",
)
@click.argument("source", metavar="[DEAL]", required=False)
@click.option(
    "--leader", type=options.SEAT, help="Who leads first.  [default: as the record or rules say]"
)
@dealer_option
@options.played_option
@board_option
@game_options
@click.option(
    "--trumps-broken/--no-trumps-broken",
    default=None,
    help="In a Batak ending, whether a trump has been played.  [default: if any is missing]",
)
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
    trumps_broken: bool | None,
    at_random: bool,
    seed: int | None,
    timeout: float | None,
    threads: int | None,
    memory_mb: int,
    as_json: bool,
) -> None:
    """Find the best play with all four hands seen.

    Shows the result, the value of every legal card, and one best line. The bids give the mode,
    the leader and the points. Without them it is spel. In Batak the result is the declarer's
    against the other three playing together. DEAL is a deal as text, a file, or - for standard
    input.
    """
    deals = _deals(source, at_random, seed, board, dealer)
    if played:
        deals = _only_one(deals)
    solver, deadline = Solver(threads, memory_mb), Deadline(timeout)
    play = _Play(leader, played, trumps_broken)

    def steps(dealt: Dealt) -> int:
        start = _start(dealt, setup, play)
        return 0 if isinstance(start, PassedOut) else len(start.position.legal_cards)

    def answer(dealt: Dealt, step: Step) -> Solution | PassedOut:
        start = _start(dealt, setup, play)
        if isinstance(start, PassedOut):
            return start
        return replace(
            find_solution(solver, start.position, deadline, step),
            game=start.game,
            contracts=start.contracts,
            declarer=start.declarer,
            guessed_broken=trumps_broken is None,
        )

    question = Question[Solution | PassedOut](
        answer=answer,
        steps=steps,
        step_name="card",
        as_text=_text_with_deal if at_random else solution_text,
        as_json=solution_json,
    )
    ctx.exit(answer_all(question, in_game(deals, setup.name), deadline, as_json))


@dataclass(frozen=True, slots=True)
class _Play:
    """What the options say about the play."""

    leader: Seat | None
    played: tuple[Card, ...]
    trumps_broken: bool | None


@dataclass(frozen=True, slots=True)
class _Start:
    """The position to solve, and the contracts by which it may be scored."""

    game: Game
    position: Position
    contracts: tuple[Contract, ...]
    declarer: Seat | None


def _start(dealt: Dealt, setup: Setup, play: _Play) -> _Start | PassedOut:
    deal, dealer, record = dealt.deal, dealt.dealer, dealt.record
    game, contract = setup.game(record), setup.contract(dealer, deal, record)
    if contract is None and all(suit for _, suit in game.strains.values()):
        # This game cannot be played without trumps, and will say what it needs.
        contract = setup.required_contract(dealer, deal, record)
    rules = contract.rules if contract else PARTNERSHIPS
    if play.trumps_broken is not None and rules == PARTNERSHIPS:
        raise WhistError(
            f"Trumps need no breaking in {game.title}. --trumps-broken goes with --game batak."
        )
    if contract and not contract.is_played:
        if play.played or play.leader:
            raise WhistError("The deal was passed out, so nobody leads and no card is played.")
        return PassedOut(deal, contract)
    has_declarer = game.table_by == "declarer"
    if contract:
        mode, trump, leader = contract.mode, contract.trump, contract.leader
        declarer = contract.bidder if has_declarer else None
        contracts: tuple[Contract, ...] = (contract,)
    else:
        mode = setup.mode or Mode.SPEL
        trump = _trump(setup, record) if has_declarer else setup.trump
        declarer = setup.declarer(record) if has_declarer else None
        leader = _leader(game, dealt, declarer)
        fitting = (c for c in game.contracts(dealer) if (c.mode, c.trump) == (mode, trump))
        contracts = () if has_declarer else tuple(fitting)
    position = Position(
        deal, play.leader or leader, mode, trump, play.played, rules, play.trumps_broken
    )
    return _Start(game, position, contracts, declarer)


def _trump(setup: Setup, record: Board | None) -> Suit | None:
    """The trumps of a game with an auction, where the contract is not known."""
    if setup.trump or setup.no_trumps or not (record and record.game):
        return setup.trump
    if record.error and not record.contract:
        raise WhistError(
            "The record's contract is not known. Mend the record, or give --contract and "
            "--declarer, or --trump."
        )
    return record.trump


def _leader(game: Game, dealt: Dealt, declarer: Seat | None) -> Seat:
    """Who leads where the contract is not known."""
    record, dealer = dealt.record, dealt.dealer
    if declarer:
        return next(each.leader for each in game.contracts(dealer) if each.bidder is declarer)
    if record and record.leader and record.contract is None and record.dealer in (None, dealer):
        return record.leader
    return game.usual_leader(dealer)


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


def _text_with_deal(solution: Solution | PassedOut, terminal: Terminal) -> list[str]:
    """A random deal could not be studied again without its string."""
    deal = solution.deal if isinstance(solution, PassedOut) else solution.position.deal
    return [*solution_text(solution, terminal), "", f'Deal: "{deal}"']
