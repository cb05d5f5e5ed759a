"""`whist simulate`: what happens with hands like this?"""

from __future__ import annotations

import click

from whistsolver import SearchTimeout, Seat
from whistsolver.analysis.deals.ranges import ranges_by_seat
from whistsolver.analysis.documents.shared import stopped_json
from whistsolver.analysis.documents.simulation import study_json
from whistsolver.analysis.knowledge.small_cards import read_holds
from whistsolver.analysis.simulation import study as simulation
from whistsolver.analysis.simulation.study import MOST_SIMULATED, Study
from whistsolver.cards import Remembered
from whistsolver.cli.options import common as options, remembered
from whistsolver.cli.options.game import GameCommand, Setup, game_options
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.work import check_place, scheduler_option, workers_for
from whistsolver.cli.terminal import status
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import (
    Terminal,
    complain,
    current_language,
    echo_json,
    plain_reader,
)
from whistsolver.cli.text.views.simulate import study_lines
from whistsolver.language import phrase
from whistsolver.search.deadline import Deadline


@click.command(
    cls=GameCommand,
    epilog="""\b
Examples:
  whist simulate --shows "S: 3 aces" --mode spel --deals 500
  whist simulate --seat E --hand AK8.643.A9842.65 --shows "W: balanced" --deals 20
  whist simulate --seat E --hand AK8.643.A9842.65 --bidder S --mode spel --leads
  whist simulate --holds "N: SA SK" --shows "S: 5+ spades" --game bridge --contract 4S""",
)
@click.option(
    "--seat", type=options.SEAT, help="Whose side to report.  [default: the first named, else S]"
)
@click.option(
    "--hand", type=remembered.REMEMBERED, help="That seat's cards, all 13 or some: AK8.643.A98xx."
)
@remembered.holds_option
@options.shows_option
@click.option(
    "--leads",
    is_flag=True,
    help="Compare the leader's known cards as opening leads, also with hidden cards.",
)
@options.number_option("--deals", most=MOST_SIMULATED, default=100, help="How many deals.")
@options.seed_option(0)
@options.leader_option
@options.own_dealer_option
@game_options
@click.option(
    "--timeout", type=options.SECONDS, help="Stop after this long and report the deals so far."
)
@options.threads_option
@scheduler_option
@options.memory_option
@lang_option
@options.json_option
def simulate(
    seat: Seat | None,
    hand: Remembered | None,
    holds: tuple[str, ...],
    shows: tuple[str, ...],
    leads: bool,
    deals: int,
    seed: int,
    leader: Seat | None,
    dealer: Seat,
    setup: Setup,
    timeout: float | None,
    threads: int | None,
    scheduler: str | None,
    memory_mb: int,
    as_json: bool,
) -> None:
    """Show what happens with hands like this.

    Deals the unknown cards at random within the ranges, solves each deal with all four hands
    seen, and gives the spread of tricks and points. Without --mode it plays each deal both as a
    spel bid by --seat and as nollspel. Ctrl-C gives the result so far.
    """
    check_place(scheduler, threads)
    deadline, say = Deadline(timeout), plain_reader().say
    known, ranges = read_holds(holds, current_language()), ranges_by_seat(shows)
    study = Study.of(
        setup, dealer, known, ranges, seat=seat, hand=hand, leader=leader, leads=leads, seed=seed
    )
    distributions, stop = study.distributions(), None
    try:
        with (
            workers_for(scheduler, threads, deadline) as workers,
            Progress(say("Solving"), deals, say("deal")) as progress,
        ):
            simulation.simulate(
                study,
                deals,
                distributions,
                workers,
                memory_mb,
                lambda done: progress.reach(done, deals),
            )
    except (KeyboardInterrupt, SearchTimeout) as error:
        if not all(distribution.deals for distribution in distributions):
            raise
        stop = error
    if as_json:
        remembered.warn_of_nollspel(study.small_cards, study.most_delicate_mode)
        echo_json(study_json(study, distributions) | stopped_json(stop))
    else:
        terminal = Terminal.detect()
        terminal.echo(*study_lines(study, distributions, terminal))
    if stop:
        complain(
            phrase(
                "Stopped after {done:,} of {total:,} deals.",
                done=distributions[0].deals,
                total=deals,
            )
        )
        raise click.exceptions.Exit(status.status_after(stop))
