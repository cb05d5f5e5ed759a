"""`whist simulate`: what happens with hands like this?"""

from __future__ import annotations

from dataclasses import replace

import click

from whistsolver import Hand, Mode, SearchTimeout, Seat, WhistError
from whistsolver.analysis.deals.ranges import ranges_by_seat
from whistsolver.analysis.documents.shared import stopped_json
from whistsolver.analysis.documents.simulation import study_json
from whistsolver.analysis.simulation import study as simulation
from whistsolver.analysis.simulation.study import Study
from whistsolver.cli.options import common as options
from whistsolver.cli.options.game import GameCommand, Setup, game_options
from whistsolver.cli.options.language import current_language, lang_option
from whistsolver.cli.options.work import check_place, scheduler_option, workers_for
from whistsolver.cli.terminal import status
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import Terminal, complain, echo_json
from whistsolver.cli.text.views.simulate import study_lines
from whistsolver.errors import quoted
from whistsolver.games import Contract
from whistsolver.search.deadline import Deadline


@click.command(
    cls=GameCommand,
    epilog="""\b
Examples:
  whist simulate --shows "S: 3 aces" --mode spel --deals 500
  whist simulate --seat E --hand AK8.643.A9842.65 --deals 20
  whist simulate --seat E --hand AK8.643.A9842.65 --bidder S --mode spel --leads
  whist simulate --holds "N: SA SK" --shows "S: 5+ spades" --game bridge --contract 4S""",
)
@click.option(
    "--seat", type=options.SEAT, help="Whose side to report.  [default: the first named, else S]"
)
@click.option("--hand", type=options.HAND, help="That seat's cards, all 13 or some: AK8.643.A9842.")
@click.option(
    "--holds",
    multiple=True,
    metavar='"SEAT: CARDS"',
    help='Cards that any seat holds: "N: SA SK". May be repeated.',
)
@options.shows_option
@click.option("--leads", is_flag=True, help="Compare the leader's known cards as opening leads.")
@options.number_option("--deals", most=10**9, default=100, help="How many deals.")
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
    hand: Hand | None,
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
    deadline, known, ranges = Deadline(timeout), _known(holds), ranges_by_seat(shows)
    seat = seat or next(iter([*known, *ranges] if hand is None else []), Seat.SOUTH)
    if hand is not None:
        known[seat] = known.get(seat, Hand()) | hand
    study = Study(known, ranges, _contracts(setup, seat, dealer), seat, leader, leads, seed)
    study.deals(1)  # refuses what no deal fits
    distributions, stop = study.distributions(), None
    for distribution in distributions:
        if leads and not distribution.leads:
            raise WhistError(
                f"{distribution.leader.full_name} leads, and is not known to hold a card that may "
                "be led. Give that seat's cards, or name another --leader."
            )
    try:
        with (
            workers_for(scheduler, threads, deadline) as workers,
            Progress("Solving", deals, "deal") as progress,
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
        echo_json(study_json(study, distributions) | stopped_json(stop))
    else:
        terminal = Terminal.detect()
        terminal.echo(*study_lines(study, distributions, terminal))
    if stop:
        complain(f"Stopped after {distributions[0].deals:,} of {deals:,} deals.")
        raise click.exceptions.Exit(status.status_after(stop))


def _known(holds: tuple[str, ...]) -> dict[Seat, Hand]:
    known: dict[Seat, Hand] = {}
    for text in holds:
        name, colon, cards = text.partition(":")
        if not colon:
            raise WhistError(f'{quoted(text)} names no seat. Start with one: "N: SA SK".')
        seat = Seat.parse(name)
        known[seat] = known.get(seat, Hand()) | Hand.parse(cards.strip(), current_language())
    return known


def _contracts(setup: Setup, seat: Seat, dealer: Seat) -> tuple[Contract, ...]:
    game = setup.game()
    if setup.bids and game.bids_are_cards:
        raise click.UsageError(
            "Give a card that was shown with --holds, and its outcome with --mode, --bidder or "
            "--trump."
        )
    modes = [setup.mode] if setup.mode else dict.fromkeys(m for m, _ in game.strains.values())
    usual = seat if game.to_bid(dealer) and not setup.bids else None
    contracts = []
    for mode in modes:
        is_bid = mode is Mode.SPEL or setup.mode is Mode.NOLLSPEL
        bidder = (setup.bidder or (usual if mode is Mode.SPEL else None)) if is_bid else None
        contracts.append(replace(setup, mode=mode, bidder=bidder).required_contract(dealer))
    if not all(contract.is_played for contract in contracts):
        raise WhistError("The deal was passed out, so there is nothing to play.")
    if not all(contract.has_score for contract in contracts):
        raise WhistError("The points depend on the bid. Give it with --contract, such as 7S.")
    return tuple(contracts)
