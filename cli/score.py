"""`whist score`: the points of one hand, or the score sheet of a record."""

from __future__ import annotations

import re

import click

from whistsolver import Seat, Tricks, WhistError
from whistsolver.errors import quoted
from whistsolver.games import Score
from whistsolver.games.game import TRICKS_IN_A_HAND
from whistsolver.games.score import LOVE_ALL

from . import options
from .game_options import Setup, game_options
from .language import lang_option
from .points import result_text, with_seat_names
from .ranges import exactly, outcome_text
from .render import Terminal, echo_json
from .score_sheet import print_sheets
from .sources import dealer_option


def _parse_standing(text: str) -> Score:
    match = re.fullmatch(r"\s*([0-9]{1,4})\s*-\s*([0-9]{1,4})\s*", text)
    if not match:
        raise WhistError(f"{quoted(text)} is not a score. Write North-South's first, as in 6-3.")
    return Score(int(match[1]), int(match[2]))


@click.command(
    epilog="""\b
Examples:
  whist score --mode spel --bidder N --ns-tricks 9
  whist score --game classic --ns-tricks 8 --ns-honours 3 --score 4-2
  whist score last-night.pbn"""
)
@click.argument("source", metavar="[FILE]", required=False)
@click.option(
    "--ns-tricks",
    type=click.IntRange(0, TRICKS_IN_A_HAND),
    metavar="N",
    help="The tricks that North-South took.",
)
@click.option(
    "--ns-honours",
    type=click.IntRange(0, 4),
    metavar="N",
    help="How many of the A K Q J of trumps North-South were dealt. Implies --honours.",
)
@click.option(
    "--score",
    "standing",
    type=options.Parsed("NS-EW", _parse_standing),
    help="The game's score before the hand, on which honours depend.  [default: 0-0]",
)
@dealer_option
@game_options
@lang_option
@options.json_option
@click.pass_context
def score(
    ctx: click.Context,
    source: str | None,
    ns_tricks: int | None,
    ns_honours: int | None,
    standing: Score | None,
    dealer: Seat | None,
    setup: Setup,
    as_json: bool,
) -> None:
    """Score one hand, or print the score sheet of a record of a whole game or rubber.

    FILE is a PBN record, or - for standard input.
    """
    if source is not None:
        of_one_hand = (ns_tricks, ns_honours, standing, dealer, setup.mode, setup.bidder)
        if setup.bids or setup.trump or any(given is not None for given in of_one_hand):
            raise click.UsageError("A FILE tells each hand's story. Add only the game and rules.")
        ctx.exit(print_sheets(source, setup, as_json))
    if ns_tricks is None:
        raise click.UsageError("Give --ns-tricks to score one hand, or a FILE.")
    tricks = Tricks(ns_tricks, TRICKS_IN_A_HAND - ns_tricks)
    _print_hand(setup, dealer or Seat.NORTH, tricks, ns_honours, standing or LOVE_ALL, as_json)


def _print_hand(
    setup: Setup, dealer: Seat, tricks: Tricks, honours: int | None, standing: Score, as_json: bool
) -> None:
    game, named = setup.game(), setup.contract(dealer)
    if max(standing) >= game.game_to:
        raise WhistError(f"At {standing.ns}-{standing.ew} a game to {game.game_to} is over.")
    contracts = [named] if named else setup.candidates(game, dealer)
    # What is left unsaid, such as the trump suit, is asked for only if the score depends on it.
    if len({contract.score(tricks) for contract in contracts}) != 1:
        if not setup.mode and not setup.trump:
            raise click.UsageError("Give --bids, or --bidder, or --mode nollspel.")
        contracts = [setup.required_contract(dealer)]
    contract = contracts[0]
    if honours is not None:
        contract = contract.with_honours(honours)
    elif contract.counts_honours:
        raise click.UsageError("Honours count, so give --ns-honours.")
    points = contract.score(tricks, standing=standing)
    if as_json:
        echo_json(points._asdict())
        return
    terminal = Terminal.detect()
    title = with_seat_names(named, terminal) if named else game.title[0].upper() + game.title[1:]
    terminal.echo(
        terminal.bold(f"{result_text(contract, tricks, points, terminal)}."),
        f"{title}. {outcome_text(exactly(tricks), terminal)}.",
    )
