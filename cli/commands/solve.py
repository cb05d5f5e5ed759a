"""`whist solve`: the best play with all four hands seen."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice, starmap

import click

from whistsolver import Card, Deal, Seat, Solver
from whistsolver.analysis.documents.solution import solution_json
from whistsolver.analysis.review.record_scores import with_standings
from whistsolver.analysis.solving.picking import Faulty, deals_in, in_game
from whistsolver.analysis.solving.setup import Setup
from whistsolver.analysis.solving.small_cards import each_fitting_play
from whistsolver.analysis.solving.solution import Solution, solve_dealt
from whistsolver.analysis.solving.start import Dealt, PassedOut, Play, Step, start_of
from whistsolver.analysis.why.what_if import spare_memory
from whistsolver.cli.options import common as options
from whistsolver.cli.options.game import GameCommand, game_options
from whistsolver.cli.options.output import Output, force_option
from whistsolver.cli.options.sources import dealer_option, picking_options, source_named
from whistsolver.cli.options.usage import usage_error
from whistsolver.cli.terminal.answers import BoardTask, answer_all, answer_in_file
from whistsolver.cli.terminal.screen import Terminal, complain, plain_reader
from whistsolver.cli.text.views.solution import solution_text
from whistsolver.language import phrase
from whistsolver.search.deadline import Deadline


@click.command(
    cls=GameCommand,
    epilog="""\b
Examples:
  whist solve --random --seed 3 --mode nollspel
  whist solve --random --seed 3 --dealer W --bids "red black" --game minnesota
  whist solve "N:AQ.2.. 43.3.. 52.4.. K6.5.." --leader W --played "S6"
  whist solve "N:AQ... 43... 52... K6..." --leader S --played "S2 S6" --why SA
  whist solve --random --seed 3 --out values.svg
  whist solve club-night.pbn --board 3 --game classic --trump H --json
  whist solve --random --seed 3 --game bridge --contract 4HX --declarer S --vulnerable ns
  whist solve --random --seed 3 --game batak --trump S --declarer N""",
)
@click.argument("source", metavar="[DEAL]", required=False)
@options.leader_option
@dealer_option
@options.played_option
@click.option("--why", type=options.CARD, help="Explain what this card costs or achieves.")
@click.option("--out", metavar="FILE", help="Save an SVG picture with each card's value.")
@force_option
@picking_options
@game_options
@click.option(
    "--trumps-broken/--no-trumps-broken",
    default=None,
    help="In a Batak ending, whether a trump has been played.  [default: if any is missing]",
)
@click.option("--random", "at_random", is_flag=True, help="Solve a random deal.")
@options.seed_option()
@options.search_options
@click.pass_context
def solve(
    ctx: click.Context,
    source: str | None,
    setup: Setup,
    leader: Seat | None,
    dealer: Seat | None,
    played: tuple[Card, ...],
    why: Card | None,
    out: str | None,
    force: bool,
    board: str | None,
    table_number: int | None,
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
    if out is not None and (as_json or why):
        other = "--json" if as_json else "--why"
        raise usage_error(phrase("Give {one} or {other}, not both.", one="--out", other=other))
    deals = _deals(source, at_random, seed, board, table_number, dealer, setup, out)
    output = Output.named(out, ["svg"], force)
    if played or why or out is not None:
        deals = _only_one(deals, "--played" if played else "--why" if why else "--out")
    why_mb = spare_memory(memory_mb) if why else 0
    solver, deadline = Solver(threads, max(memory_mb - why_mb, 1)), Deadline(timeout)
    play = Play(leader, played, trumps_broken)

    def steps(dealt: Dealt) -> int:
        start = start_of(dealt, setup, play)
        return 0 if isinstance(start, PassedOut) else len(start.position.legal_cards)

    def answer(dealt: Dealt, step: Step) -> Solution | PassedOut:
        return solve_dealt(solver, dealt, setup, play, deadline, lambda *_: step(), why, why_mb)

    task = BoardTask[Solution | PassedOut](
        answer=answer,
        steps=steps,
        step_name=phrase("card"),
        as_text=_text_with_deal if at_random else solution_text,
        as_json=lambda solution: solution_json(solution, plain_reader()),
    )
    deals = in_game(deals, setup.name, complain)
    seen = replace(play, played=(*played, why) if why else played)
    deals = each_fitting_play(deals, setup, seen, complain)
    if out is not None:
        ctx.exit(answer_in_file(task, deals, lambda solved: starmap(_svg, solved), output.write))
    ctx.exit(answer_all(task, deals, deadline, as_json))


def _svg(dealt: Dealt, solution: Solution | PassedOut) -> str:
    from whistsolver.analysis.documents.sharing.picture import to_svg

    subject = solution.deal if isinstance(solution, PassedOut) else solution
    return to_svg(subject, board=dealt.record, lang=plain_reader().language)


def _deals(
    source: str | None,
    at_random: bool,
    seed: int | None,
    board: str | None,
    table: int | None,
    dealer: Seat | None,
    setup: Setup,
    out: str | None,
) -> Iterable[Dealt | Faulty]:
    if at_random:
        if source is not None or board is not None or table:
            raise usage_error(
                phrase("--random makes its own deal, so it takes no DEAL or --board.")
            )
        return [Dealt(Deal.random(seed), dealer or Seat.NORTH)]
    if source is None:
        raise usage_error(phrase("Give a DEAL, or --random to have one dealt."))
    if seed is not None:
        raise usage_error(phrase("--seed only goes with --random."))
    return with_standings(
        source_named(source, out),
        setup,
        lambda read: deals_in(read, board, dealer, complain, table=table),
    )


def _only_one(deals: Iterable[Dealt | Faulty], flag: str) -> list[Dealt | Faulty]:
    first_two = list(islice(deals, 2))
    if len(first_two) > 1:
        raise usage_error(phrase("{flag} belongs to one deal. Pick it with --board.", flag=flag))
    return first_two


def _text_with_deal(solution: Solution | PassedOut, terminal: Terminal) -> list[str]:
    """A random deal could not be studied again without its string."""
    deal = solution.deal if isinstance(solution, PassedOut) else solution.position.deal
    return [*solution_text(solution, terminal), "", terminal.say('Deal: "{deal}"', deal=deal)]
