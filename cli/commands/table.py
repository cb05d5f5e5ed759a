"""`whist table`: every way to play a deal, and what each bid was worth."""

from __future__ import annotations

import click

from whistsolver import Seat, Solver
from whistsolver.analysis.documents.table import table_json
from whistsolver.analysis.review.record_scores import with_standings
from whistsolver.analysis.solving.deal_table import DealTable, find_table
from whistsolver.analysis.solving.picking import deals_in, in_game
from whistsolver.analysis.solving.setup import Setup
from whistsolver.cli.options import common as options
from whistsolver.cli.options.game import GameCommand, game_options
from whistsolver.cli.options.sources import dealer_option, picking_options, source_named
from whistsolver.cli.terminal.answers import BoardTask, answer_all
from whistsolver.cli.terminal.screen import complain
from whistsolver.cli.text.views.table import table_text
from whistsolver.language import phrase
from whistsolver.search.deadline import Deadline


@click.command(
    cls=GameCommand,
    epilog="""\b
Examples:
  whist table "N:AQ.2.. 43.3.. 52.4.. K6.5.."
  whist table club-night.pbn --board 3 --game minnesota
  whist deal --seed 3 | whist table - --game classic --json
  whist deal --seed 3 | whist table - --game bridge --dealer E --vulnerable ns
  whist deal --seed 3 | whist table - --game batak""",
)
@click.argument("source", metavar="DEAL")
@dealer_option
@picking_options
@game_options
@options.search_options
@click.pass_context
def table(
    ctx: click.Context,
    source: str,
    setup: Setup,
    dealer: Seat | None,
    board: str | None,
    table_number: int | None,
    timeout: float | None,
    threads: int | None,
    memory_mb: int,
    as_json: bool,
) -> None:
    """Show every way to play a deal, and who should have shown red, or par.

    Gives the tricks for each leader in spel and nollspel, or with each trump suit in classic
    whist, the points of each outcome, and each seat's best bid with all cards seen. In bridge and
    Batak it gives each declarer's tricks in each strain, and in bridge also par. DEAL is a deal as
    text, a file, or - for standard input.
    """
    solver, deadline = Solver(threads, memory_mb), Deadline(timeout)
    task = BoardTask[DealTable](
        answer=lambda dealt, step: find_table(solver, dealt, setup, deadline, step),
        steps=lambda dealt: len(setup.game(dealt.record).strains) * len(Seat),
        step_name=phrase("result"),
        as_text=table_text,
        as_json=table_json,
    )
    deals = in_game(
        with_standings(
            source_named(source),
            setup,
            lambda read: deals_in(read, board, dealer, complain, table=table_number),
        ),
        setup.name,
        complain,
    )
    ctx.exit(answer_all(task, deals, deadline, as_json))
