"""`whist hint`: which card to play, seeing only one hand."""

from __future__ import annotations

from dataclasses import asdict
from functools import partial

import click

from whistsolver import Card, Hand, SearchTimeout, Seat, Solver
from whistsolver.analysis import Hint, SeatView, plain_hint
from whistsolver.analysis.hint import DEFAULT_SAMPLES, MAX_SAMPLES

from . import options, status
from .game_options import Setup, game_options
from .language import lang_option
from .points import with_seat_names
from .progress import Progress
from .render import Terminal, columns, complain, echo_json, plural

# Spel is done well within this. Early in a nollspel, it is what ends the wait.
DEFAULT_SECONDS = 10


@click.command(
    epilog="""\b
Examples:
  whist hint --seat E --hand AK8.643.A9842.65 --bids "C5 D3"
  whist hint --seat S --hand J94.K72.JT753.A2 --bids "black red" --played D4 --samples 50
  whist hint --seat E --hand AK8.643.A9842.65 --game classic --turn-up HJ"""
)
@click.option("--seat", type=options.SEAT, required=True, help="Your seat: N, E, S or W.")
@click.option(
    "--hand", type=options.HAND, required=True, help="Your 13 cards as dealt: AK8.643.A9842.65."
)
@click.option("--dealer", type=options.SEAT, default="N", show_default=True, help="Who dealt.")
@options.played_option
@game_options
@click.option("--time", "seconds", type=options.SECONDS, help="Solve layouts for this long.")
@click.option(
    "--samples",
    type=click.IntRange(1, MAX_SAMPLES),
    metavar="N",
    help="Solve this many layouts, however long it takes.  "
    f"[default: {DEFAULT_SAMPLES}, or as many as fit in {DEFAULT_SECONDS} seconds]",
)
@click.option(
    "--plain",
    is_flag=True,
    expose_value=False,
    help="Use the textbook method, where all layouts are equally likely. It is the only method.",
)
@options.seed_option
@options.threads_option
@options.memory_option
@lang_option
@options.json_option
def hint(
    seat: Seat,
    hand: Hand,
    dealer: Seat,
    setup: Setup,
    played: tuple[Card, ...],
    seconds: float | None,
    samples: int | None,
    seed: int | None,
    threads: int | None,
    memory_mb: int,
    as_json: bool,
) -> None:
    """Suggest a card, seeing only one hand.

    Deals the unseen cards in ways that fit the bids and the play, solves each layout double
    dummy, and picks the card with the best average score. Ctrl-C gives the advice so far.
    """
    if samples and seconds:
        raise click.UsageError("Give --time or --samples, not both.")
    view = SeatView(seat, hand, setup.required_contract(dealer), played)
    wanted = None if seconds else min(samples or DEFAULT_SAMPLES, view.layouts.count)
    progress = Progress("Solving", wanted, unit="layout")
    latest: Hint | None = None

    def keep(so_far: Hint) -> None:
        nonlocal latest
        latest = so_far
        progress.advance()

    solver = Solver(threads, memory_mb)
    advise = partial(plain_hint, view, seed=seed or 0, solver=solver, on_progress=keep)
    try:
        with progress:
            if samples or seconds:
                advice = advise(samples=samples or MAX_SAMPLES, seconds=seconds)
            else:
                advice = _advise_by_default(advise)
    except SearchTimeout:
        complain("Stopped: no layout was solved in time. Give more --time, or --samples 1.")
        raise click.exceptions.Exit(status.TIMED_OUT) from None
    except KeyboardInterrupt:
        if latest:
            _report(view, latest, as_json)
        raise
    _report(view, advice, as_json)


def _advise_by_default(advise: partial[Hint]) -> Hint:
    try:
        return advise(seconds=DEFAULT_SECONDS)
    except SearchTimeout:
        # The user set no limit, so finish the first layout. Its proofs are still in the table.
        return advise(samples=1)


def _report(view: SeatView, advice: Hint, as_json: bool) -> None:
    if as_json:
        echo_json(_document(advice))
    else:
        terminal = Terminal.detect()
        terminal.echo(
            _headline(view, advice, terminal),
            _basis(advice),
            "",
            *_table(advice, terminal),
            "",
            f"Tricks are {terminal.side(view.seat.side)}'s. "
            f"Points are their score minus {terminal.side(view.seat.side.other)}'s.",
        )


def _document(advice: Hint) -> dict[str, object]:
    return {
        "best": str(advice.best),
        "samples": advice.samples,
        "exact": advice.exact,
        "cards": {str(card): asdict(outlook) for card, outlook in advice.cards.items()},
    }


def _headline(view: SeatView, advice: Hint, terminal: Terminal) -> str:
    contract = with_seat_names(view.contract, terminal)
    verb = "Play" if view.trick.cards else "Lead"
    return (
        f"{contract}, trick {len(view.tricks)}, {terminal.seat(view.seat)} to {verb.lower()}. "
        f"{terminal.bold(verb)} {terminal.card(advice.best)}."
    )


def _basis(advice: Hint) -> str:
    if advice.layouts == 1:
        return "Only one layout fits, and it was solved double dummy."
    if advice.exact:
        return f"The average over all {advice.layouts:,} layouts that fit, solved double dummy."
    return (
        f"An estimate from {plural(advice.samples, 'random layout')} of the unseen cards, "
        "solved double dummy."
    )


def _table(advice: Hint, terminal: Terminal) -> list[str]:
    best_points = advice.cards[advice.best].points
    rows = [["Card", "Tricks", "Points", "" if advice.exact else "Std error", ""]]
    for card, outlook in advice.cards.items():
        verdict = "equal" if outlook.points == best_points else ""
        rows.append(
            [
                terminal.card(card),
                f"{outlook.tricks:.2f}",
                f"{outlook.points:+.2f}",
                "" if advice.exact else f"{outlook.error:.2f}",
                terminal.good("best") if card == advice.best else verdict,
            ]
        )
    return columns(rows, "<>>><")
