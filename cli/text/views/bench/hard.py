"""`whist bench --hard`: the value or the proved bounds of each hard deal, and what they cost."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from whistsolver import Side
from whistsolver.analysis.bench.hard import BUDGET_SECONDS
from whistsolver.analysis.bench.timing import Attempt
from whistsolver.cli.terminal.screen import Terminal, columns
from whistsolver.cli.text.tricks import count_text

from .run import count_cell, machine_line


def attempts_lines(
    attempts: Sequence[Attempt], timeout: float | None, terminal: Terminal
) -> list[str]:
    say = terminal.say
    if timeout is None:
        limit = say(
            "No trumps, in CPU time on one thread. Each search has an empty table and a share of "
            "{time:g} s.",
            time=sum(BUDGET_SECONDS[mode] for mode in {each.position.mode for each in attempts}),
        )
    else:
        limit = say(
            "No trumps, in CPU time on one thread. Each search has an empty table and {time:g} s.",
            time=timeout,
        )
    lines = [machine_line(), limit]
    costs = say("Seconds"), say("Nodes"), say("Peak MB")
    headings = [say("Leader"), *map(terminal.write, Side), *costs, ""]
    for (mode, deal), group in groupby(attempts, lambda a: (a.position.mode, a.position.deal)):
        rows = [headings, *(_row(each, terminal) for each in group)]
        lines += ["", f"{mode.value.capitalize()}, {deal}", *columns(rows, "<^^>>><")]
    return lines


def _row(each: Attempt, terminal: Terminal) -> list[str]:
    return [
        terminal.write(each.position.leader),
        *(count_text(each.bounds, side) for side in Side),
        terminal.write(each.seconds, ",.2f"),
        count_cell(each.nodes),
        count_cell(each.peak_mb),
        terminal.say("timed out") if each.bounds.exact is None else "",
    ]
