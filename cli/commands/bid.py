"""`whist bid`: which card to show, or how high to bid, seeing only one hand."""

from __future__ import annotations

from dataclasses import replace

import click

from whistsolver import Seat, WhistError
from whistsolver.analysis import BidView
from whistsolver.analysis.advice.bids.batak import DEFAULT_SAMPLES as CALL_SAMPLES
from whistsolver.analysis.advice.bids.by_game import advise_bidding
from whistsolver.analysis.advice.bids.swedish import DEFAULT_SAMPLES
from whistsolver.analysis.advice.cards.adviser import MAX_SAMPLES
from whistsolver.analysis.documents.advice import bid_json
from whistsolver.analysis.solving.setup import Setup
from whistsolver.cards import Remembered
from whistsolver.cli.options import common as options, remembered
from whistsolver.cli.options.game import (
    CONTRACT_OPTIONS,
    GAMES_WITH_PLAYERS,
    GameCommand,
    game_options,
)
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.usage import usage_error
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import Terminal, echo_json, plain_reader
from whistsolver.cli.text.views.bid import bid_text
from whistsolver.games import game_named, games_that
from whistsolver.language import any_of, phrase, phrase_in


@click.command(
    cls=GameCommand,
    games=[name for name in GAMES_WITH_PLAYERS if game_named(name).to_bid(Seat.NORTH)],
    refuses={*CONTRACT_OPTIONS} - {"bids"},
    epilog="""\b
Examples:
  whist bid --seat E --hand AK8.643.A9842.65
  whist bid --seat S --hand J94.K72.JT753.A2 --dealer W --score 11-9
  whist bid --seat E --hand AK8.643.A9842.65 --game minnesota
  whist bid --seat E --hand AK8.643.A9842.65 --game batak --bids "5 pass" --dealer N""",
)
@options.own_seat_option
@remembered.hand_option
@options.own_dealer_option
@options.score_option
@game_options
@options.number_option(
    "--samples",
    most=MAX_SAMPLES,
    default=f"{DEFAULT_SAMPLES} in swedish, {CALL_SAMPLES} in batak",
    help="Play out this many layouts of the other hands.",
)
@options.seed_option(0)
@options.threads_option
@lang_option
@options.json_option
def bid(
    seat: Seat,
    hand: Remembered,
    dealer: Seat,
    score: options.OwnScore | None,
    setup: Setup,
    samples: int | None,
    seed: int,
    threads: int | None,
    as_json: bool,
) -> None:
    """Say whether to show red or black, or in Batak how high to bid.

    In Swedish whist it also picks the card. Your card counts only if everyone before you passes,
    so the figures suppose that they do. It aims for the most points, or with --score for the best
    chance of winning the game.

    In Batak it also says which trump to name. It does not bid bridge hands.
    """
    game = setup.game()
    if not game.has_players:
        raise WhistError(
            phrase(
                "whistsolver does not bid {game} hands. It reads, checks and scores auctions: "
                "give yours as --bids to whist solve, table, hint or score.",
                game=game,
            )
        )
    calls = () if game.bids_are_cards else map(str, setup.bids)
    standing = score.seen_from(seat) if score else None
    view = BidView.from_text(
        seat=seat, hand=hand, dealer=dealer, game=game, score=standing, bids=calls
    )
    small = view.small_cards
    if game.bids_are_cards and setup.has_contract:
        raise usage_error(
            phrase(
                "Everyone picks a card before any is shown, so there are no bids, mode or "
                "trumps to give yet. Once the bidding is over, use whist hint. "
                "For an auction, add --game {games}.",
                games=any_of(games_that(lambda game: game.has_players and not game.bids_are_cards)),
            )
        )
    if replace(setup, bids=()).has_contract:
        raise usage_error(
            phrase(
                "The auction settles the contract, so give only the calls so far, as --bids. "
                "Once it is over, use whist hint."
            )
        )
    terminal = replace(Terminal.detect(), unnamed_cards=frozenset(small))
    with Progress(phrase("Playing out"), unit=phrase_in("unit", "batch")) as progress:
        advice = advise_bidding(
            view, samples, seed=seed, reasons=True, threads=threads, on_progress=progress.advance
        )
    if as_json:
        remembered.warn_of_nollspel(small, view.mode_after_passes)
        reader = replace(plain_reader(), unnamed_cards=frozenset(small))
        echo_json(bid_json(advice, reader, small))
    else:
        terminal.echo(*bid_text(view, advice, terminal))


for _option in bid.params:
    if isinstance(_option, click.Option) and _option.name == "bids":
        _option.help = 'In Batak, the calls so far, from the dealer\'s right: "5 pass".'
