"""`whist bid`: which card to show, seeing only one hand."""

from __future__ import annotations

import click

from whistsolver import Hand, Seat
from whistsolver.analysis import BidView, advise_bid
from whistsolver.analysis.advice_json import bid_json
from whistsolver.analysis.adviser import MAX_SAMPLES
from whistsolver.analysis.bid import DEFAULT_SAMPLES

from . import options
from .bid_views import bid_text
from .game_options import Setup, game_options
from .language import lang_option
from .progress import Progress
from .render import Terminal, echo_json

# Not offered in the help, but still read, so that whoever tries one is told why it cannot apply.
_INAPPLICABLE = ("bids", "mode", "bidder", "turn_up", "trump", "book", "honours")


@click.command(
    epilog="""\b
Examples:
  whist bid --seat E --hand AK8.643.A9842.65
  whist bid --seat S --hand J94.K72.JT753.A2 --dealer W --score 11-9
  whist bid --seat E --hand AK8.643.A9842.65 --game minnesota"""
)
@options.own_seat_option
@options.own_hand_option
@options.own_dealer_option
@options.score_option
@game_options
@click.option(
    "--samples",
    type=click.IntRange(1, MAX_SAMPLES),
    default=DEFAULT_SAMPLES,
    show_default=True,
    metavar="N",
    help="Play out this many layouts of the other hands.",
)
@options.seed_option
@options.threads_option
@lang_option
@options.json_option
def bid(
    seat: Seat,
    hand: Hand,
    dealer: Seat,
    score: options.OwnScore | None,
    setup: Setup,
    samples: int,
    seed: int | None,
    threads: int | None,
    as_json: bool,
) -> None:
    """Say whether to show red or black, and which card.

    Your card counts only if everyone before you passes, so the figures suppose that they do. It
    aims for the most points, or with --score for the best chance of winning the game.
    """
    view = BidView(seat, hand, dealer, setup.game(), score.seen_from(seat) if score else None)
    if setup.bids or setup.mode or setup.bidder or setup.trump:
        raise click.UsageError(
            "Everyone picks a card before any is shown, so there are no bids, mode or trumps to "
            "give yet. Once the bidding is over, use whist hint."
        )
    with Progress("Playing out", unit="batch") as progress:
        advice = advise_bid(
            view, samples=samples, seed=seed or 0, threads=threads, on_progress=progress.advance
        )
    if as_json:
        echo_json(bid_json(advice))
    else:
        terminal = Terminal.detect()
        terminal.echo(*bid_text(view, advice, terminal))


for _option in bid.params:
    if isinstance(_option, click.Option) and _option.name in _INAPPLICABLE:
        _option.hidden = True
