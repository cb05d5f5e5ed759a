"""`whist arena`: a duplicate match between two computer players."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from contextlib import ExitStack, redirect_stdout

import click

from whistsolver.analysis.advice.cards.adviser import MAX_SAMPLES
from whistsolver.analysis.arena.match import DEFAULT_SECONDS, DealResult, Match
from whistsolver.analysis.arena.run import MOST_DEALS, MatchInterrupted, play_match
from whistsolver.analysis.documents.runs import MatchJson
from whistsolver.analysis.documents.shared import stopped_json
from whistsolver.analysis.jobs.saving import format_for
from whistsolver.cli.options import common as options
from whistsolver.cli.options.game import (
    CONTRACT_OPTIONS,
    GAMES_WITH_PLAYERS,
    GameCommand,
    Setup,
    game_options,
)
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.work import check_place, scheduler_option, workers_for
from whistsolver.cli.terminal import status
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import Terminal, complain, echo_json, plain_reader
from whistsolver.cli.text.views.arena import match_lines
from whistsolver.language import phrase
from whistsolver.search.habits import Signals


@click.command(
    cls=GameCommand,
    games=GAMES_WITH_PLAYERS,
    refuses={*CONTRACT_OPTIONS} - {"mode"},
    epilog="""\b
Examples:
  whist arena ours rule-of-thumb --deals 20
  whist arena ours plain --deals 400 --time 0.05 --out match.jsonl
  whist arena ours+club policy+club --mode spel --signals low --deals 20
  whist arena policy rule-of-thumb --bidding --play-by policy --deals 1000
  whist arena ours rule-of-thumb --game batak --bidding --deals 20
  whist arena mybot:Bot policy --game classic""",
)
@click.argument("a")
@click.argument("b")
@options.number_option(
    "--deals",
    most=MOST_DEALS,
    default=100,
    help="How many deals in each mode, or in all with --bidding.",
)
@click.option("--bidding", is_flag=True, help="Let A and B bid for themselves.")
@click.option(
    "--play-by", metavar="PLAYER", help="With --bidding: who plays the cards for both sides."
)
@click.option(
    "--time",
    "seconds",
    type=options.SECONDS,
    help=f"Seconds a move for ours and plain.  [default: {DEFAULT_SECONDS}]",
)
@options.number_option(
    "--samples",
    most=MAX_SAMPLES,
    help="Layouts a move, in place of --time. The result is then repeatable.",
)
@options.signals_option()
@options.seed_option(0)
@click.option(
    "--out", metavar="FILE", help="Keep each deal in this JSON Lines file, and resume from it."
)
@options.threads_option
@scheduler_option
@game_options
@lang_option
@options.json_option
def arena(
    a: str,
    b: str,
    deals: int,
    bidding: bool,
    play_by: str | None,
    seconds: float | None,
    samples: int | None,
    signals: Signals,
    seed: int,
    out: str | None,
    threads: int | None,
    scheduler: str | None,
    setup: Setup,
    as_json: bool,
) -> None:
    """Match two computer players on duplicate deals.

    Each deal is played at two tables, with the sides swapped. A and B are random, rule-of-thumb,
    club, policy, plain, ours, or your own player as module:attribute. Two names, as in ours+club,
    make a mixed pair. all-seeing cheats by seeing every hand, and shows the limit.

    Unless --bidding is given, both tables play the same contract, so only card play counts.
    """
    say = plain_reader().say
    if setup.bids or setup.bidder or setup.trump or setup.contract_name:
        raise click.UsageError(
            say("Each deal has its own contract. Only its --mode can be chosen.")
        )
    if samples and seconds:
        raise click.UsageError(say("Give --time or --samples, not both."))
    if play_by is not None and not bidding:
        raise click.UsageError(say("--play-by goes with --bidding."))
    check_place(scheduler, threads)
    if out is not None and not os.path.exists(out):
        format_for(out, ["jsonl"])
    match = Match(a, b, setup.game(), setup.mode, bidding, play_by, seconds, samples, seed, signals)
    stop = None
    try:
        # What a user's player prints must not get into the report.
        with (
            ExitStack() as stack,
            Progress(say("Playing"), deals * len(match.series), say("deal")) as bar,
            redirect_stdout(sys.stderr),
        ):
            executor = None
            if scheduler is not None:
                workers = stack.enter_context(workers_for(scheduler, threads))
                executor, threads = workers.executor, workers.count
            result = play_match(
                match,
                deals,
                workers=threads,
                executor=executor,
                out=out,
                on_deal=_counter(match, bar),
            )
    except MatchInterrupted as error:
        result, stop = error.result, error
    if as_json:
        echo_json(MatchJson(result) | stopped_json(stop))
    else:
        Terminal.detect().echo(*match_lines(result))
    if stop:
        complain(say("Interrupted. Run the same command to go on.") if out else say("Interrupted."))
        click.get_current_context().exit(status.INTERRUPTED)


def _counter(match: Match, bar: Progress) -> Callable[[DealResult], None]:
    """The file's deals come first, so the warning comes before any time is spent."""
    has_warned = False

    def count(result: DealResult) -> None:
        nonlocal has_warned
        bar.advance()
        if not has_warned and match.is_outdated(result):
            has_warned = True
            with bar.hidden():
                complain(
                    phrase(
                        "The file has deals played by another version of the built-in players, "
                        "and they are counted too. To measure this version alone, name a new file."
                    )
                )

    return count
