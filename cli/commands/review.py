"""`whist review`: where the tricks and points of a played hand went."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import starmap
from pathlib import Path

import click

from whistsolver import Card, Seat, Solver
from whistsolver.analysis.documents.review import report_json
from whistsolver.analysis.documents.sharing.picture import players_of, titles_of
from whistsolver.analysis.review.record_scores import with_standings
from whistsolver.analysis.review.report import Report, review_dealt
from whistsolver.analysis.solving.picking import deals_in, without_open_auction
from whistsolver.analysis.solving.setup import Setup
from whistsolver.analysis.solving.small_cards import each_fitting_play
from whistsolver.analysis.solving.start import Dealt, Play, Step
from whistsolver.analysis.why.what_if import spare_memory
from whistsolver.cli.options import common as options
from whistsolver.cli.options.game import GameCommand, game_options
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.output import Output, force_option
from whistsolver.cli.options.sources import (
    board_option,
    columns_option,
    dealer_option,
    source_named,
    table_option,
)
from whistsolver.cli.options.usage import usage_error
from whistsolver.cli.terminal.answers import BoardTask, answer_all, answer_in_file, stop_note
from whistsolver.cli.terminal.screen import complain, plain_reader
from whistsolver.cli.text.sheet import Sheet
from whistsolver.cli.text.views.review import report_text
from whistsolver.language import phrase
from whistsolver.search.deadline import Deadline
from whistsolver.search.habits import Signals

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
  whist review last-night.pbn --out review.html
  whist review hand.txt --dealer N --bids "C5 D3" --played "D4 D5 DQ DK"
""",
)
@click.argument("source", metavar="[FILE]", required=False)
@click.option("--example", type=click.Choice(list(EXAMPLES)), help="Review a record that we ship.")
@click.option("--exact-only", is_flag=True, help="Skip the verdicts of mistake or bad luck.")
@click.option("--out", metavar="FILE", help="Save it as one HTML page, to mail or to print.")
@force_option
@options.signals_option("the record's, else none")
@options.leader_option
@dealer_option
@options.played_option
@board_option
@table_option
@columns_option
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
    out: str | None,
    force: bool,
    signals: Signals | None,
    setup: Setup,
    leader: Seat | None,
    dealer: Seat | None,
    played: tuple[Card, ...],
    board: str | None,
    table_number: int | None,
    timeout: float | None,
    threads: int | None,
    memory_mb: int,
    as_json: bool,
) -> None:
    """Replay a hand, and say which cards and bids cost something, and why.

    FILE is a record, whole or cut short, or - for standard input. It may also be just a deal,
    with the play given by --played. What a card cost is exact, with all four hands seen. A second
    verdict estimates whether it was a mistake on what its player could know, or bad luck.
    """
    if (source is None) == (example is None):
        raise usage_error(phrase("Give a FILE, or try --example spel."))
    if out is not None and as_json:
        raise usage_error(phrase("Give {one} or {other}, not both.", one="--out", other="--json"))
    deals = with_standings(
        source_named(source or str(EXAMPLES[str(example)]), out),
        setup,
        lambda read: deals_in(read, board, dealer, complain, table=table_number, needs_play=True),
    )
    output = Output.named(out, ["html"], force)
    if not (played or board or setup.has_contract):
        deals = without_open_auction(deals, complain)
    deals = each_fitting_play(deals, setup, Play(leader, played), complain)
    # The solver keeps its tables while the explanations, then the second verdicts are worked out.
    luck_mb = 0 if exact_only else max(memory_mb // 4, 1)
    why_mb = spare_memory(memory_mb)
    solver, deadline = Solver(threads, max(memory_mb - max(luck_mb, why_mb), 1)), Deadline(timeout)

    def answer(dealt: Dealt, step: Step) -> Report:
        return review_dealt(
            solver, dealt, setup, Play(leader, played), deadline, luck_mb, step, signals, why_mb
        )

    def steps(dealt: Dealt) -> int:
        cards = len(played or (dealt.record.played if dealt.record else ()))
        return cards if exact_only else 2 * cards

    task = BoardTask[Report](
        answer=answer,
        steps=steps,
        step_name=phrase("verdict"),
        as_text=report_text,
        as_json=lambda report: report_json(report, plain_reader()),
    )
    if out is not None:
        ctx.exit(answer_in_file(task, deals, _page, output.write))
    ctx.exit(answer_all(task, deals, deadline, as_json, always_boards=True))


def _page(reports: Iterator[tuple[Dealt, Report]]) -> Iterable[str]:
    blank = Sheet(plain_reader().language)

    def article(dealt: Dealt, report: Report) -> str:
        record = dealt.record
        sheet = blank
        if record:
            sheet = replace(blank, players=players_of(record), small_cards=record.small_cards)
        stopped = [sheet.write(stop_note(report.stop))] if report.stop else []
        lines = [*report_text(report, sheet), *stopped]
        return sheet.article(titles_of(record) if record else [], lines)

    return blank.document(blank.say("Review"), starmap(article, reports))
