"""A benchmark run as text."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence

from whistsolver import Solver
from whistsolver.analysis.bench.machine import cpu_name
from whistsolver.analysis.bench.saved import Comparison
from whistsolver.analysis.bench.timing import NOLLSPEL, SOLO, SPEL, Run, Summary, Timing
from whistsolver.cli.terminal.screen import Terminal, columns, plain_reader
from whistsolver.language import Message, counted, marked, phrase

DDS_LABEL, DDS_TRUMPS_LABEL = "DDS, spel", marked("DDS, trumps")
TIME_HEADINGS = (phrase("Mean"), phrase("Median"), "99%", phrase("Worst"))
_LONGEST_BAR = 40
# Times span several powers of ten, so the bins grow as 1, 2, 5, 10.
_EDGES_MS = [0] + [step * 10**power for power in range(9) for step in (1, 2, 5)]


def machine_line() -> str:
    return plain_reader().say("{cpu}, {build} build.", cpu=cpu_name(), build=Solver.build)


def count_cell(count: int | None) -> str:
    return "-" if count is None else plain_reader().write(count, ",")


def time_cells(summary: Summary, terminal: Terminal) -> list[str]:
    times = summary.mean_seconds, summary.median_seconds, summary.p99_seconds, summary.worst_seconds
    return [terminal.write(1000 * seconds, ",.1f") for seconds in times]


def run_lines(run: Run, terminal: Terminal) -> list[str]:
    say, times = terminal.say, map(terminal.write, TIME_HEADINGS)
    rows = [["", say("Deals"), *times, say("Nodes"), say("Nodes/s"), say("Peak MB")]]
    spreads = []
    for mode, timings in run.engine.items():
        label = mode.capitalize()
        rows.append(_row(label, timings, run.peak_mb.get(mode), terminal))
        bars = histogram([timing.seconds for timing in timings], terminal)
        spreads += ["", say("{label}, deals by time:", label=label), *bars]
    if run.dds:
        rows.append(_row(DDS_LABEL, run.dds, None, terminal))
    if run.dds_trumps:
        rows.append(_row(terminal.translate(DDS_TRUMPS_LABEL), run.dds_trumps, None, terminal))
    verdicts = list(map(terminal.write, _against_dds(run)))
    if run.signature is not None:
        verdicts.append(say("Signature: {signature}", signature=run.signature))
    return [
        machine_line(),
        say("One value for each deal, in milliseconds of CPU time on one thread."),
        "",
        *columns(rows, "<>>>>>>>>"),
        *spreads,
        *(["", *verdicts] if verdicts else []),
    ]


def histogram(seconds: Sequence[float], terminal: Terminal) -> list[str]:
    """A bar for each bin from the fastest deal's to the slowest's. One deal always shows."""
    counts = Counter(bisect_right(_EDGES_MS, 1000 * time) for time in seconds)
    block = "█" if terminal.symbols else "#"
    scale = min(1, _LONGEST_BAR / max(counts.values()))
    rows = [
        [
            terminal.say("{low:,} to {high:,} ms", low=_EDGES_MS[index - 1], high=_EDGES_MS[index]),
            terminal.write(counts[index], ","),
            block * max(round(scale * counts[index]), index in counts),
        ]
        for index in range(min(counts), max(counts) + 1)
    ]
    return columns(rows, ">><")


def comparison_lines(comparison: Comparison, saved_signature: int) -> list[str]:
    reader = plain_reader()
    rows = [["", *map(reader.write, TIME_HEADINGS)]] + [
        [
            mode.capitalize(),
            *("-" if r is None else reader.write(r, ".2f") for r in ratios.values()),
        ]
        for mode, ratios in comparison.ratios.items()
    ]
    return [
        reader.say(
            "The signature has changed from {saved}, so the search is not the same.",
            saved=saved_signature,
        )
        if comparison.signature_changed
        else reader.say("The signature is the same as in the saved run."),
        "",
        reader.say("Time as a multiple of the saved run's; below 1 is faster:"),
        *columns(rows, "<>>>>"),
    ]


def _row(
    label: str, timings: Sequence[Timing], peak_mb: int | None, terminal: Terminal
) -> list[str]:
    summary = Summary.of(timings)
    return [
        label,
        count_cell(summary.deals),
        *time_cells(summary, terminal),
        *map(count_cell, (summary.nodes, summary.nodes_per_second, peak_mb)),
    ]


def _against_dds(run: Run) -> Iterator[Message]:
    def deals(series: str) -> Message:
        return counted("{count:,} deal", "{count:,} deals", len(run.beside_dds(series)))

    if (ratio := run.dds_ratio(SPEL)) is not None:
        yield phrase(
            "Spel takes {ratio:.2f} times as long as DDS. "
            "The answers agree on {same:,} of {deals}.",
            ratio=ratio,
            same=len(run.beside_dds(SPEL)) - len(run.disagreements),
            deals=deals(SPEL),
        )
    if (ratio := run.dds_ratio(NOLLSPEL)) is not None:
        yield phrase(
            "Nollspel takes {ratio:.2f} times as long as DDS takes for no trumps on the same "
            "{deals}.",
            ratio=ratio,
            deals=deals(NOLLSPEL),
        )
    if (ratio := run.dds_ratio(SOLO)) is not None:
        yield phrase(
            "Batak takes {ratio:.2f} times as long as DDS takes with the same trumps.", ratio=ratio
        )
