"""`whist bench --hard`: the value or the proved bounds of each hard deal, and what they cost."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from whistsolver import Mode, SearchTimeout, Side
from whistsolver.analysis.bench.hard import Attempt, attempt, hard_positions
from whistsolver.analysis.documents.bench import _attempt_json, machine_json
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import Terminal, columns, echo_json
from whistsolver.cli.text.tricks import count_text

from .bench import count_cell, machine_line


def bench_hard(modes: Sequence[Mode], timeout: float, as_json: bool) -> None:
    positions = hard_positions(modes)
    attempts: list[Attempt] = []
    try:
        with Progress("Hard deals", len(positions), unit="search") as progress:
            for position in positions:
                attempts.append(attempt(position, timeout))
                progress.advance()
    except KeyboardInterrupt:
        if attempts:
            _report(attempts, timeout, as_json)
        raise
    _report(attempts, timeout, as_json)
    if any(each.bounds.exact is None for each in attempts):
        raise SearchTimeout


def _report(attempts: Sequence[Attempt], timeout: float, as_json: bool) -> None:
    if as_json:
        echo_json(machine_json() | {"hard": [_attempt_json(each) for each in attempts]})
    else:
        terminal = Terminal.detect()
        terminal.echo(*_lines(attempts, timeout, terminal))


def _lines(attempts: Sequence[Attempt], timeout: float, terminal: Terminal) -> list[str]:
    lines = [
        machine_line(),
        f"No trumps, in CPU time on one thread. Each search has an empty table and {timeout:g} s.",
    ]
    headings = ["Leader", *map(terminal.side, Side), "Seconds", "Nodes", "Peak MB", ""]
    for (mode, deal), group in groupby(attempts, lambda a: (a.position.mode, a.position.deal)):
        rows = [headings, *(_row(each, terminal) for each in group)]
        lines += ["", f"{mode.value.capitalize()}, {deal}", *columns(rows, "<^^>>><")]
    return lines


def _row(each: Attempt, terminal: Terminal) -> list[str]:
    return [
        terminal.seat(each.position.leader),
        *(count_text(each.bounds, side) for side in Side),
        f"{each.seconds:,.2f}",
        count_cell(each.nodes),
        count_cell(each.peak_mb),
        "timed out" if each.bounds.exact is None else "",
    ]
