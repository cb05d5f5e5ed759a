"""`whist score`: the points of one hand, or the score sheet of a record."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

import click

from whistsolver import BySeat, Seat, Suit, Tricks, WhistError
from whistsolver.analysis.documents.score_sheet import _line_json, _summary_json
from whistsolver.analysis.formats import FormatError
from whistsolver.analysis.formats.result import counted_tricks, parse_tricks_by_seat, tricks_for
from whistsolver.analysis.review.record_scores import (
    RecordedSheet,
    _enter,
)
from whistsolver.analysis.solving.setup import Setup
from whistsolver.cli.options import common as options
from whistsolver.cli.options.game import GameCommand, game_options
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.sources import dealer_option, source_named
from whistsolver.cli.terminal import status
from whistsolver.cli.terminal.screen import (
    Terminal,
    complain,
    echo_json,
    plural,
    sentence_case,
)
from whistsolver.cli.text.points import board_text, result_text, score_text, with_seat_names
from whistsolver.cli.text.tricks import outcome_text
from whistsolver.cli.text.views.score_sheet import recorded_sheet_text
from whistsolver.deal import TRICKS_IN_A_HAND
from whistsolver.errors import quoted
from whistsolver.games import Contract, Score
from whistsolver.games.score import LOVE_ALL
from whistsolver.search.bounds import exactly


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
            raise click.UsageError("A FILE tells each hand's story. Add only the game and rules.")
        ctx.exit(print_sheets(source, setup, as_json))
    if ns_tricks is not None and taken is not None:
        raise click.UsageError("Give --ns-tricks or --tricks, not both.")
    game, dealer = setup.game(), dealer or Seat.NORTH
    tricks = None if ns_tricks is None else Tricks(ns_tricks, TRICKS_IN_A_HAND - ns_tricks)
    if game.bids_are_cards:
        if taken is not None:
            tricks = _bidders_tricks(setup.required_contract(dealer), taken)
        if tricks is None:
            raise click.UsageError("Give --ns-tricks to score one hand, or a FILE.")
        _print_hand(setup, dealer, tricks, ns_honours, standing or LOVE_ALL, as_json)
    elif ns_honours is not None or standing is not None:
        raise click.UsageError(f"--ns-honours and --score do not count in {game.title}.")
    elif game.is_solo:
        _print_by_seat(setup, dealer, taken, as_json)
    else:
        contract = setup.required_contract(dealer)
        if taken is not None and contract.is_played:
            tricks = _bidders_tricks(contract, taken)
        _print_declared(contract, tricks, as_json)


def _bidders_tricks(contract: Contract, text: str) -> Tricks:
    if contract.bidder is None:
        raise click.UsageError("--tricks are the bidder's, and nobody bid. Give --ns-tricks.")
    tricks = counted_tricks(text.strip(), contract)
    if tricks is None:
        raise WhistError(f"--tricks is a number from 0 to 13, not {quoted(text)}.")
    if not 0 <= tricks <= TRICKS_IN_A_HAND:
        raise WhistError(f"--tricks is a number from 0 to 13, and {quoted(text)} means {tricks}.")
    return tricks_for(contract, tricks)


def _print_declared(contract: Contract, tricks: Tricks | None, as_json: bool) -> None:
    terminal = Terminal.detect()
    title = with_seat_names(contract, terminal)
    if not contract.is_played:
        _print(LOVE_ALL, score_text(LOVE_ALL, terminal), title, as_json=as_json)
        return
    if tricks is None:
        raise click.UsageError("Give the declarer's --tricks, or --ns-tricks.")
    points = contract.score(tricks)
    title += board_text(contract.game, terminal)
    outcome = f"{title}. {outcome_text(exactly(tricks), terminal)}"
    _print(points, result_text(contract, tricks, points, terminal), outcome, as_json=as_json)


def _print_by_seat(setup: Setup, dealer: Seat, text: str | None, as_json: bool) -> None:
    if text is None:
        raise click.UsageError('Give each seat\'s tricks, as in --tricks "N 6 E 4 S 0 W 3".')
    taken, contract = parse_tricks_by_seat(text), _in_any_trumps(setup, dealer)
    if contract.tricks_bid is None or contract.bidder is None:
        raise click.UsageError("The score depends on the bid. Give --contract 7, or --bids.")
    terminal, points = Terminal.detect(), contract.settle(taken)
    remarks = "; ".join(contract.remarks(contract.rules.by_side(taken)))
    outcome = (
        f"{terminal.seat(contract.bidder)} needed {plural(contract.tricks_bid, 'trick')} "
        f"and took {taken.of(contract.bidder)} ({remarks})"
    )
    _print(points, score_text(points, terminal), outcome, as_json=as_json)


def _in_any_trumps(setup: Setup, dealer: Seat) -> Contract:
    """The trump suit may be left unsaid, since the score does not depend on it."""
    with suppress(WhistError):
        return replace(setup, trump=setup.trump or Suit.SPADES).required_contract(dealer)
    return setup.required_contract(dealer)


def _print(points: Score | BySeat, answer: str, outcome: str, *, as_json: bool) -> None:
    if as_json:
        echo_json(points._asdict())
    else:
        terminal = Terminal.detect()
        terminal.echo(terminal.bold(f"{answer}."), f"{outcome}.")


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
    terminal = Terminal.detect()
    title = with_seat_names(named, terminal) if named else sentence_case(game.title)
    outcome = f"{title}. {outcome_text(exactly(tricks), terminal)}"
    _print(points, result_text(contract, tricks, points, terminal), outcome, as_json=as_json)


def print_sheets(source: str, setup: Setup, as_json: bool) -> int:
    """Print each match in the record, and return the exit status."""
    matches: list[RecordedSheet] = []
    any_faulty = False
    for board in source_named(source).boards():
        try:
            _enter(board, setup, matches, complain)
        except WhistError as error:
            any_faulty = True
            place = "" if isinstance(error, FormatError) else f"line {board.line}: "
            complain(f"Error: {place}{error} Board {quoted(board.number)} is not scored.")
    if not matches:
        raise WhistError("The record has no finished hand to score.")
    if as_json:
        hands = [_line_json(*line) for match in matches for line in match.lines]
        echo_json(_summary_json(matches[-1].sheet) | {"hands": hands})
    else:
        terminal = Terminal.detect()
        terminal.echo(
            "\n\n".join("\n".join(recorded_sheet_text(match, terminal)) for match in matches)
        )
    return status.BAD_INPUT if any_faulty else 0
