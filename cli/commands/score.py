"""`whist score`: the points of one hand, or the score sheet of a record."""

from __future__ import annotations

import click

from whistsolver import Seat
from whistsolver.analysis.documents.score_sheet import sheets_json
from whistsolver.analysis.review.hand_score import score_hand
from whistsolver.analysis.review.record_scores import sheets_of
from whistsolver.analysis.solving.setup import Setup
from whistsolver.cli.options import common as options
from whistsolver.cli.options.game import GameCommand, game_options
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.sources import columns_option, dealer_option, source_named
from whistsolver.cli.options.usage import usage_error
from whistsolver.cli.terminal import status
from whistsolver.cli.terminal.screen import Terminal, complain, echo_json
from whistsolver.cli.text.views.hand_score import hand_score_text
from whistsolver.cli.text.views.score_sheet import recorded_sheet_text
from whistsolver.deal import TRICKS_IN_A_HAND
from whistsolver.games import Score
from whistsolver.language import phrase


@click.command(
    cls=GameCommand,
    epilog="""\b
Examples:
  whist score --mode spel --bidder N --ns-tricks 9
  whist score --game classic --ns-tricks 8 --ns-honours 3 --score 4-2
  whist score --game bridge --contract 4HX --declarer S --vulnerable ns --tricks 9
  whist score --game batak --contract 6 --declarer N --tricks "N 6 E 4 S 0 W 3"
  whist score last-night.pbn""",
)
@click.argument("source", metavar="[FILE]", required=False)
@options.number_option(
    "--ns-tricks", least=0, most=TRICKS_IN_A_HAND, help="The tricks that North-South took."
)
@click.option(
    "--tricks",
    "taken",
    metavar="TRICKS",
    help="The tricks of the declarer's side, in bridge also as =, +1 or -2. "
    'In Batak, each seat\'s: "N 6 E 4 S 0 W 3".',
)
@options.number_option(
    "--ns-honours",
    least=0,
    most=4,
    help="How many of the A K Q J of trumps North-South were dealt. Implies --honours.",
)
@click.option(
    "--score",
    "standing",
    type=options.NS_EW,
    help="The game's score before this hand, on which honours depend.  [default: 0-0]",
)
@dealer_option
@columns_option
@game_options
@lang_option
@options.json_option
@click.pass_context
def score(
    ctx: click.Context,
    source: str | None,
    ns_tricks: int | None,
    taken: str | None,
    ns_honours: int | None,
    standing: Score | None,
    dealer: Seat | None,
    setup: Setup,
    as_json: bool,
) -> None:
    """Score one hand, or print the score sheet of a record.

    FILE is a record of a game or rubber, a bridge file in PBN or LIN, or - for standard input.
    """
    if source is not None:
        of_one_hand = (ns_tricks, taken, ns_honours, standing, dealer)
        if setup.has_contract or any(given is not None for given in of_one_hand):
            raise usage_error(
                phrase("A FILE tells each hand's story. Add only the game and rules.")
            )
        ctx.exit(_print_sheets(source, setup, as_json))
    if ns_tricks is not None and taken is not None:
        raise usage_error(phrase("Give --ns-tricks or --tricks, not both."))
    hand = score_hand(setup, dealer or Seat.NORTH, ns_tricks, taken, ns_honours, standing)
    if as_json:
        echo_json(hand.points._asdict())
    else:
        terminal = Terminal.detect()
        terminal.echo(*hand_score_text(hand, terminal))


def _print_sheets(source: str, setup: Setup, as_json: bool) -> int:
    """Print each match in the record, and return the exit status."""
    exit_status = 0

    def report(fault: object) -> None:
        nonlocal exit_status
        exit_status = status.BAD_INPUT
        complain(fault)

    matches = sheets_of(source_named(source).boards(), setup, complain, report)
    if as_json:
        if any(match.has_several_tables for match in matches):
            complain(phrase("Note: the totals add up several tables. See whist results."))
        echo_json(sheets_json(matches))
    else:
        terminal = Terminal.detect()
        sheets = ("\n".join(recorded_sheet_text(match, terminal)) for match in matches)
        terminal.echo("\n\n".join(sheets))
    return exit_status
