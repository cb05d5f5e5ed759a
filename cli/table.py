"""`whist table`: spel and nollspel for each leader."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import click

from whistsolver import Bounds, Deal, Mode, SearchStopped, Seat, Side, Solver, Tricks

from . import options
from .answers import Question, Step, answer_all
from .deadline import Deadline
from .diagram import compass
from .ranges import bounds_json, count_text, exactly, outcome_text, tricks_json, unsearched
from .render import Terminal, columns
from .sources import Dealt, board_option, dealer_option, read_source


@dataclass(frozen=True, slots=True)
class LeaderTable:
    """The bounds have met unless `stop` cut the search short."""

    deal: Deal
    leader: Seat
    values: Mapping[Mode, Mapping[Seat, Bounds]]
    stop: BaseException | None


@click.command(
    epilog="""\b
Examples:
  whist table "N:AQ.2.. 43.3.. 52.4.. K6.5.."
  whist table club-night.pbn --board 3
  whist deal --seed 3 | whist table - --json"""
)
@click.argument("source", metavar="DEAL")
@dealer_option
@board_option
@options.timeout_option
@options.threads_option
@options.memory_option
@options.json_option
@click.pass_context
def table(
    ctx: click.Context,
    source: str,
    dealer: Seat | None,
    board: str | None,
    timeout: float | None,
    threads: int | None,
    memory_mb: int,
    as_json: bool,
) -> None:
    """Show the tricks in spel and nollspel for each leader.

    DEAL is a PBN deal string, a PBN file, a file with a deal string on each line, or - for
    standard input.
    """
    solver, deadline = Solver(threads, memory_mb), Deadline(timeout)
    question = Question[LeaderTable](
        answer=lambda dealt, step: _find_table(solver, dealt, deadline, step),
        steps=lambda _: len(Mode) * len(Seat),
        step_name="result",
        as_text=_table_text,
        as_json=_table_json,
    )
    ctx.exit(answer_all(question, read_source(source, board, dealer), deadline, as_json))


def _find_table(solver: Solver, dealt: Dealt, deadline: Deadline, step: Step) -> LeaderTable:
    unknown = unsearched(Tricks(0, 0), len(dealt.deal.north))
    values = {mode: dict.fromkeys(Seat, unknown) for mode in Mode}
    for mode in Mode:
        try:
            found = solver.by_leader(
                dealt.deal, mode, timeout=deadline.seconds_left, on_value=lambda _s, _t: step()
            )
        except SearchStopped as stop:
            values[mode].update(stop.leaders)
            return LeaderTable(dealt.deal, dealt.dealer.left, values, stop)
        values[mode].update({seat: exactly(tricks) for seat, tricks in found.items()})
    return LeaderTable(dealt.deal, dealt.dealer.left, values, None)


def _table_text(result: LeaderTable, terminal: Terminal) -> list[str]:
    spel, nollspel = (outcome_text(result.values[mode][result.leader]) for mode in Mode)
    rows = [["Leader", "Spel: N-S", "E-W", "Nollspel: N-S", "E-W"]]
    for seat in Seat:
        counts = (count_text(result.values[mode][seat], side) for mode in Mode for side in Side)
        rows.append([seat.full_name, *counts])
    turn = f"{result.leader.full_name} to lead. With best play"
    return [
        terminal.bold(f"Spel, {turn} {spel}."),
        terminal.bold(f"Nollspel, {turn} {nollspel}."),
        "",
        *compass(result.deal.__getitem__, terminal),
        "",
        *columns(rows, "<>>>>"),
    ]


def _table_json(result: LeaderTable) -> dict[str, object]:
    def cells(view: Callable[[Bounds], object]) -> dict[str, object]:
        return {
            str(mode): {str(seat): view(bounds) for seat, bounds in by_seat.items()}
            for mode, by_seat in result.values.items()
        }

    document: dict[str, object] = {"leaders": cells(tricks_json)}
    if result.stop is not None:
        document["bounds"] = {"leaders": cells(bounds_json)}
    return document
