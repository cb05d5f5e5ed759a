"""`whist hint`: which card to play, seeing only one hand."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from threading import Lock
from typing import Any

import click

from whistsolver import SearchTimeout, Seat
from whistsolver.analysis import Hint, HintInterrupted, SeatView, advise_card
from whistsolver.analysis.advice.cards.adviser import DEFAULT_SECONDS, MAX_SAMPLES
from whistsolver.analysis.knowledge.ending import contract_at_table
from whistsolver.analysis.solving.setup import Setup
from whistsolver.cli.options import common as options, remembered
from whistsolver.cli.options.game import GameCommand, game_options
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.usage import usage_error
from whistsolver.cli.terminal import status
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import Terminal, complain, echo_json, plain_reader
from whistsolver.cli.text.views.hint import hint_text, learned_from
from whistsolver.games import games_that
from whistsolver.language import any_of, phrase


@click.command(
    cls=GameCommand,
    epilog="""\b
Examples:
  whist hint --seat E --hand AK8.643.A9842.65 --bids "C5 D3"
  whist hint --seat S --hand J94.K72.JT753.A2 --bids "black red" --played D4 --score 11-9
  whist hint --seat E --hand AK8.643.A9842.65 --mode nollspel --samples 200 --seed 1
  whist hint --seat E --hand AKx.xxx.A9xxx.xx --bids red --shows "W: balanced"
  whist hint --seat E --hand AK8.643.A9842.65 --bids red --earlier tonight.pbn --new-player W
  whist hint --seat S --hand AQ.3.. --unseen K4.AK.QJ.765 --leader S --won 5-5 --voids "W: H"
  whist hint --seat E --hand AK8.643.A9842.65 --game classic --turn-up HJ
  whist hint --seat W --hand T653.QT9.Q6.9874 --game bridge --contract 3NT --declarer S \\
    --shows "S: 15-17 hcp"
  whist hint --seat E --hand AK8.643.A9842.65 --game batak --contract 5D --declarer E""",
)
@options.own_seat_option
@remembered.hand_option
@options.own_dealer_option
@options.played_option
@click.option(
    "--dummy",
    type=remembered.REMEMBERED,
    help="In bridge, dummy's 13 cards, once the first card is led.",
)
@options.shows_option
@remembered.unseen_option
@remembered.leader_option
@remembered.won_option
@remembered.voids_option
@options.score_option
@options.signals_option()
@click.option(
    "--earlier",
    multiple=True,
    metavar="FILE",
    help="A record of hands that the same people played, to learn how each plays. May be repeated.",
)
@click.option(
    "--new-player",
    "new_players",
    type=options.SEAT,
    multiple=True,
    help="A seat that someone else has taken since the --earlier hands. May be repeated.",
)
@game_options
@click.option(
    "--time",
    "seconds",
    type=options.SECONDS,
    help=f"Think for at most this long.  [default: {DEFAULT_SECONDS:g}]",
)
@options.number_option(
    "--samples",
    most=MAX_SAMPLES,
    help="In place of --time, do the work that goes with solving this many layouts. "
    "The answer is then repeatable.",
)
@click.option(
    "--plain",
    is_flag=True,
    help="Use the textbook method: all layouts are equally likely, and each is solved as if "
    "everyone saw all the cards, so that every guess comes out right.",
)
@click.option(
    "--details", is_flag=True, help="Give every reason, the standard errors and the sample's size."
)
@options.seed_option(0)
@options.threads_option
@options.memory_option
@lang_option
@options.json_option
def hint(
    dealer: Seat,
    setup: Setup,
    shows: tuple[str, ...],
    score: options.OwnScore | None,
    earlier: tuple[str, ...],
    new_players: tuple[Seat, ...],
    seconds: float | None,
    samples: int | None,
    plain: bool,
    details: bool,
    seed: int,
    threads: int | None,
    memory_mb: int,
    as_json: bool,
    **seen: Any,
) -> None:
    """Suggest a card, seeing only one hand.

    Deals the unseen cards in ways that fit, favours the layouts that explain the bids and the
    play, and plays every legal card out in them. The figures are those of a player who never sees
    a hidden card. It aims for the most points, or with --score for the best chance of winning the
    game. Ctrl-C gives the advice so far.

    For an ending, give the cards that are left as --hand and --unseen, with --leader and --won.
    Without bids it is then a spel in which each trick over six is one point.

    In bridge it aims for the contract's score, and gives the plan where it has made one. The
    declarer also asks at dummy's turn, and --shows says what the auction meant.
    """
    if samples and seconds:
        raise usage_error(phrase("Give --time or --samples, not both."))
    if new_players and not earlier:
        raise usage_error(phrase("--new-player goes with --earlier."))
    if earlier and plain:
        raise usage_error(phrase("--plain reads nothing into the play, so leave out --earlier."))
    seat, dummy, ending = seen["seat"], seen["dummy"], (seen["unseen"], seen["leader"], seen["won"])
    is_ending = None not in ending
    if not is_ending and (seen["voids"] or ending != (None, None, None)):
        raise usage_error(phrase("For an ending, give all of --unseen, --leader and --won."))
    contract = contract_at_table(setup, dealer, is_ending)
    if contract.is_played and not contract.dummy and dummy is not None:
        raise usage_error(
            phrase(
                "{option} goes with --game {games}.",
                option="--dummy",
                games=any_of(games_that(lambda game: game.has_dummy)),
            )
        )
    if contract.dummy not in (None, seat) and seen["played"] and dummy is None:
        raise usage_error(phrase("Dummy lies face up after the first lead. Give it with --dummy."))
    standing = score.seen_from(seat) if score else None
    view = SeatView.from_text(contract=contract, score=standing, ranges=shows, **seen)
    if earlier:
        from whistsolver.analysis.knowledge.evening import earlier_hands_in
        from whistsolver.cli.options.sources import source_named

        hands = earlier_hands_in(map(source_named, earlier), view, new_players, complain)
        view = replace(view, earlier=hands)
        if not hands:
            complain(learned_from(0))
    try:
        with Progress(phrase("Thinking"), 100, unit="%") as progress:
            advise = partial(
                advise_card,
                view,
                seed=seed,
                plain=plain,
                reasons=True,
                threads=threads,
                memory_mb=memory_mb,
                on_progress=_in_percent(progress),
            )
            if samples or seconds:
                advice = advise(seconds=seconds, samples=samples)
            else:
                advice = _advise_by_default(advise)
    except SearchTimeout:
        complain(phrase("Stopped: no layout was solved in time. Give more --time, or --samples 1."))
        raise click.exceptions.Exit(status.TIMED_OUT) from None
    except HintInterrupted as stop:
        if stop.hint:
            _report(view, stop.hint, as_json, details, stop=stop)
        raise
    _report(view, advice, as_json, details)


def _advise_by_default(advise: partial[Hint]) -> Hint:
    try:
        return advise(seconds=DEFAULT_SECONDS)
    except SearchTimeout:
        # Only the plain method can come back empty-handed, and the user set no limit.
        return advise(samples=1)


def _in_percent(progress: Progress) -> Callable[[float], None]:
    shown, lock = 0, Lock()

    def reach(share: float) -> None:
        nonlocal shown
        with lock:
            steps = int(100 * share) - shown
            shown += steps
            progress.advance(steps)

    return reach


def _report(
    view: SeatView, advice: Hint, as_json: bool, details: bool, stop: BaseException | None = None
) -> None:
    small = view.unnamed_cards
    if as_json:
        from whistsolver.analysis.documents.advice import hint_json
        from whistsolver.analysis.documents.shared import stopped_json

        remembered.warn_of_nollspel(view.small_cards, view.contract.mode)
        reader = replace(plain_reader(), unnamed_cards=small)
        echo_json(hint_json(advice, reader) | stopped_json(stop))
    else:
        terminal = replace(Terminal.detect(), unnamed_cards=small)
        terminal.echo(*hint_text(view, advice, terminal, details=details))
