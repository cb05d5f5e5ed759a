"""`whist review`: where the tricks and points of a played hand went."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click

from whistsolver import BySeat, Card, Mode, Position, SearchStopped, Seat, Solver, WhistError
from whistsolver.analysis.documents.review import report_json
from whistsolver.analysis.formats import Board
from whistsolver.analysis.formats.result import final_tricks, tricks_for
from whistsolver.analysis.review.exact import review_bids, review_play
from whistsolver.analysis.review.report import Report
from whistsolver.analysis.solving.picking import Faulty, deals_in
from whistsolver.analysis.solving.start import Dealt, Step
from whistsolver.cli.options import common as options
from whistsolver.cli.options.game import GameCommand, Setup, game_options
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.sources import board_option, dealer_option, source_named
from whistsolver.cli.terminal.answers import BoardTask, answer_all
from whistsolver.cli.terminal.screen import complain
from whistsolver.cli.text.views.review import report_text
from whistsolver.errors import quoted
from whistsolver.games import Contract
from whistsolver.search.deadline import Deadline

EXAMPLES = {
    path.stem: path for path in sorted(Path(__file__).parent.with_name("examples").glob("*.pbn"))
}


@click.command(
    cls=GameCommand,
    epilog="""\b
Examples:
  whist review --example spel
  whist review last-night.pbn --board 3
  whist review match.lin --exact-only
  whist review hand.txt --dealer N --bids "C5 D3" --played "D4 D5 DQ DK"
""",
)
@click.argument("source", metavar="[FILE]", required=False)
@click.option("--example", type=click.Choice(list(EXAMPLES)), help="Review a record that we ship.")
@click.option("--exact-only", is_flag=True, help="Skip the verdicts of mistake or bad luck.")
@options.leader_option
@dealer_option
@options.played_option
@board_option
@game_options
@options.timeout_option
@options.threads_option
@options.memory_option
@lang_option
@options.json_option
@click.pass_context
def review(
    ctx: click.Context,
    source: str | None,
    example: str | None,
    exact_only: bool,
    setup: Setup,
    leader: Seat | None,
    dealer: Seat | None,
    played: tuple[Card, ...],
    board: str | None,
    timeout: float | None,
    threads: int | None,
    memory_mb: int,
    as_json: bool,
) -> None:
    """Replay a hand, and mark each card and bid that cost something.

    FILE is a record, whole or cut short, or - for standard input. It may also be just a deal,
    with the play given by --played. What a card cost is exact, with all four hands seen. A second
    verdict estimates whether it was a mistake on what its player could know, or bad luck.
    """
    if (source is None) == (example is None):
        raise click.UsageError("Give a FILE, or try --example spel.")
    deals = deals_in(
        source_named(source or str(EXAMPLES[str(example)])),
        board,
        dealer,
        complain,
        needs_play=True,
    )
    if not (played or board or setup.has_contract):
        deals = _without_open_auction(deals)
    # The solver keeps its tables while the second verdicts are worked out.
    luck_mb = 0 if exact_only else max(memory_mb // 4, 1)
    solver, deadline = Solver(threads, max(memory_mb - luck_mb, 1)), Deadline(timeout)

    def answer(dealt: Dealt, step: Step) -> Report:
        end, contract = _hand_played(dealt, setup, leader, played)
        if contract and not contract.is_played:
            return Report(contract)
        report = _report(end, contract, solver, deadline, step)
        if dealt.record and not played:
            report = _with_result(report, dealt.record, end)
        return report if exact_only else _with_luck(report, threads, luck_mb, deadline, step)

    def steps(dealt: Dealt) -> int:
        cards = len(played or (dealt.record.played if dealt.record else ()))
        return cards if exact_only else 2 * cards

    task = BoardTask[Report](
        answer=answer,
        steps=steps,
        step_name="verdict",
        as_text=report_text,
        as_json=report_json,
    )
    ctx.exit(answer_all(task, deals, deadline, as_json, always_boards=True))


def _without_open_auction(deals: Iterator[Dealt | Faulty]) -> Iterator[Dealt | Faulty]:
    """A saved game may end in a hand that is still being bid."""
    for place, dealt in enumerate(deals):
        record = dealt.record if isinstance(dealt, Dealt) else None
        is_unplayed = record and not record.contract and not record.played
        if place and record and is_unplayed and record.game and record.game.is_solo:
            complain(f"Skipped: the auction of board {quoted(record.number)} is not over.")
        else:
            yield dealt


def _hand_played(
    dealt: Dealt, setup: Setup, leader: Seat | None, played: tuple[Card, ...]
) -> tuple[Position, Contract | None]:
    record = dealt.record
    contract = setup.contract(dealt.dealer, dealt.deal, record)
    cards = played or (record.played if record else ())
    first = leader or (record.leader if record else None)
    game = setup.game(record)
    if contract and not contract.is_played and played:
        raise WhistError("The deal was passed out, so no card can be played.")
    if contract:
        # A record of whist may have had another leader than its bids give.
        is_as_recorded = not played and game.bids_are_cards
        first = leader or (first if is_as_recorded else None) or contract.leader
        start = Position(dealt.deal, first, contract.mode, contract.trump, rules=contract.rules)
        return replace(start, played=cards), contract
    if game.is_solo:
        # This raises, with what is missing. Without the declarer not even the sides are known.
        setup.required_contract(dealt.dealer, dealt.deal, record)
    is_whist_record = record and record.game and record.game.bids_are_cards
    if is_whist_record and setup.mode is None and cards:
        raise WhistError("The record has no bids, so its mode is not known. Give --bids or --mode.")
    trump = setup.trump or (record.trump if record and not setup.no_trumps else None)
    first = first or game.usual_leader(dealt.dealer)
    return Position.from_pbn(dealt.deal, first, setup.mode or Mode.SPEL, trump, cards), None


def _with_result(report: Report, record: Board, end: Position) -> Report:
    """A recorded result counts unless the options have made it another hand."""
    contract, recorded = report.contract, record.contract
    if not contract or not recorded or record.result is None:
        return report
    if (contract.bidder, contract.trump, end.leader) != (
        recorded.bidder,
        record.trump,
        record.leader,
    ):
        return report
    tricks, final = tricks_for(contract, record.result), final_tricks(record, contract)
    if end.is_over and tricks == end.tricks_won:
        return report
    return replace(report, claim=tricks, claim_by_seat=final if isinstance(final, BySeat) else None)


def _report(
    end: Position, contract: Contract | None, solver: Solver, deadline: Deadline, step: Step
) -> Report:
    found = None
    try:
        found = review_play(
            end, contract, solver=solver, timeout=deadline.seconds_left, on_play=lambda _: step()
        )
        if contract is None:
            return Report(None, found)
        bids = review_bids(end.deal, contract, solver=solver, timeout=deadline.seconds_left)
    except (SearchStopped, KeyboardInterrupt) as stop:
        return Report(contract, found, stop=stop)
    return Report(contract, found, bids)


def _with_luck(
    report: Report, threads: int | None, memory_mb: int, deadline: Deadline, step: Step
) -> Report:
    review, contract = report.review, report.contract
    if report.stop or not contract or not review or not any(play.lost for play in review.plays):
        return report
    try:
        # This loads numpy, which an exact review should not wait for.
        from whistsolver.analysis.review.luck import review_luck

        luck = review_luck(
            review,
            contract,
            threads=threads,
            memory_mb=memory_mb,
            timeout=deadline.seconds_left,
            on_play=lambda _: step(),
        )
    except (SearchStopped, KeyboardInterrupt) as stop:
        return replace(report, stop=stop)
    return replace(report, luck=luck)
