"""`whist review`: how well played hands were played, and what to practise."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, starmap
from pathlib import Path

import click

from whistsolver import Card, Seat, Solver
from whistsolver.analysis.documents.review import CoachJson, report_json
from whistsolver.analysis.documents.sharing.picture import players_of, titles_of
from whistsolver.analysis.formats.source import Source
from whistsolver.analysis.review.record_scores import with_standings
from whistsolver.analysis.review.report import Report, review_dealt
from whistsolver.analysis.review.summary import Coach
from whistsolver.analysis.solving.picking import Faulty, deals_in, without_open_auction
from whistsolver.analysis.solving.setup import Setup
from whistsolver.analysis.solving.small_cards import each_fitting_play
from whistsolver.analysis.solving.start import Dealt, Play, Step
from whistsolver.analysis.why.what_if import spare_memory
from whistsolver.cli.options import common as options
from whistsolver.cli.options.game import GameCommand, game_options
from whistsolver.cli.options.output import Output, force_option
from whistsolver.cli.options.sources import dealer_option, picking_options, source_named
from whistsolver.cli.options.usage import usage_error
from whistsolver.cli.terminal.answers import BoardTask, answer_all, answer_in_file, stop_note
from whistsolver.cli.terminal.screen import Terminal, complain, plain_reader
from whistsolver.cli.text.sheet import Sheet
from whistsolver.cli.text.summary import summaries_text
from whistsolver.cli.text.views.review import brief_text, report_text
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
  whist review last-night.pbn --board 3 --full
  whist review january.pbn february.pbn --player Anna
  whist review match.lin --exact-only
  whist review last-night.pbn --out review.html
  whist review hand.txt --dealer N --bids "C5 D3" --played "D4 D5 DQ DK"
""",
)
@click.argument("sources", metavar="[FILE]...", nargs=-1)
@click.option("--example", type=click.Choice(list(EXAMPLES)), help="Review a record that we ship.")
@click.option("--seat", type=options.SEAT, help="Judge only this seat.")
@click.option("--player", metavar="NAME", help="Judge only this player, wherever they sat.")
@click.option("--full", is_flag=True, help="Show every trick, and explain every costly card.")
@click.option("--exact-only", is_flag=True, help="Skip the verdicts of mistake or bad luck.")
@click.option("--out", metavar="FILE", help="Save it as one HTML page, to mail or to print.")
@force_option
@options.signals_option("the record's, else none")
@options.leader_option
@dealer_option
@options.played_option
@picking_options
@game_options
@options.search_options
@click.pass_context
def review(
    ctx: click.Context,
    sources: tuple[str, ...],
    example: str | None,
    seat: Seat | None,
    player: str | None,
    full: bool,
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
    """Say how well hands were played, what was luck, and what to practise.

    FILE is a record, whole or cut short, or - for standard input. It may also be just a deal,
    with the play given by --played. Every real choice and every bid is judged on what its player
    could know, and the hands of all the files are summed up. What a card lost with all four hands
    seen is exact.
    """
    if bool(sources) == (example is not None):
        raise usage_error(phrase("Give a FILE, or try --example spel."))
    if out is not None and as_json:
        raise usage_error(phrase("Give {one} or {other}, not both.", one="--out", other="--json"))
    if seat is not None and player is not None:
        raise usage_error(
            phrase("Give {one} or {other}, not both.", one="--seat", other="--player")
        )

    def deals_of(source: Source) -> Iterator[Dealt | Faulty]:
        deals = with_standings(
            source,
            setup,
            lambda read: deals_in(
                read, board, dealer, complain, table=table_number, needs_play=True
            ),
        )
        if not (played or board or setup.has_contract):
            deals = without_open_auction(deals, complain)
        for dealt in each_fitting_play(deals, setup, Play(leader, played), complain):
            if len(sources) > 1 and isinstance(dealt, Dealt) and dealt.board is not None:
                dealt = replace(dealt, file=source.given)
            yield dealt

    named = [source_named(each, out) for each in sources or [str(EXAMPLES[str(example)])]]
    output = Output.named(out, ["html"], force)
    coach = Coach(seat, player)
    deals = coach.own_deals(chain.from_iterable(map(deals_of, named)))
    # The solver keeps its tables while the explanations, then the second verdicts are worked out.
    luck_mb = 0 if exact_only else max(memory_mb // 4, 1)
    why_mb = spare_memory(memory_mb)
    solver, deadline = Solver(threads, max(memory_mb - max(luck_mb, why_mb), 1)), Deadline(timeout)

    def answer(dealt: Dealt, step: Step) -> Report:
        play, seats = Play(leader, played), coach.seats_in(dealt)
        report = review_dealt(
            solver, dealt, setup, play, deadline, luck_mb, step, signals, why_mb, seats
        )
        coach.note(dealt, report)
        return report

    def steps(dealt: Dealt) -> int:
        cards = len(played or (dealt.record.played if dealt.record else ()))
        return cards if exact_only else 2 * cards

    def closing(terminal: Terminal) -> list[str]:
        lines = summaries_text(coach.summaries, terminal)
        more = terminal.say("Add --full for every trick and every verdict.")
        return [*lines, "", more] if lines and not full else lines

    task = BoardTask[Report](
        answer=answer,
        steps=steps,
        step_name=phrase("verdict"),
        as_text=report_text if full else brief_text,
        as_json=lambda report: report_json(report, plain_reader()),
        closing_text=closing,
        closing_json=lambda: CoachJson(coach, plain_reader()),
    )
    if out is not None:
        ctx.exit(answer_in_file(task, deals, partial(_page, coach), output.write))
    ctx.exit(answer_all(task, deals, deadline, as_json, always_boards=True))


def _page(coach: Coach, reports: Iterator[tuple[Dealt, Report]]) -> Iterable[str]:
    blank = Sheet(plain_reader().language)

    def article(dealt: Dealt, report: Report) -> str:
        record = dealt.record
        sheet = blank
        if record:
            sheet = replace(blank, players=players_of(record), small_cards=record.small_cards)
        stopped = [sheet.write(stop_note(report.stop))] if report.stop else []
        lines = [*report_text(report, sheet), *stopped]
        titles = [*filter(None, [dealt.file]), *(titles_of(record) if record else [])]
        return sheet.article(titles, lines)

    def articles() -> Iterator[str]:
        yield from starmap(article, reports)
        if lines := summaries_text(coach.summaries, blank):
            yield blank.article([phrase("Summary")], lines)

    return blank.document(blank.say("Review"), articles())
