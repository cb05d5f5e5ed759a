"""A benchmark run as text and as JSON."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence

from whistsolver import Solver
from whistsolver.analysis.bench.machine import cpu_name
from whistsolver.analysis.bench.saved import Comparison
from whistsolver.analysis.bench.timing import BATAK, NOLLSPEL, SPEL, Run, Summary, Timing
from whistsolver.cli.terminal.screen import Terminal, columns, plural

DDS_LABEL, DDS_TRUMPS_LABEL = "DDS, spel", "DDS, trumps"
_TIME_HEADINGS = ("Mean", "Median", "99%", "Worst")
_LONGEST_BAR = 40
# Times span several powers of ten, so the bins grow as 1, 2, 5, 10.
_EDGES_MS = [0] + [step * 10**power for power in range(9) for step in (1, 2, 5)]


def machine_line() -> str:
    return f"{cpu_name()}, {Solver.build} build."


def count_cell(count: int | None) -> str:
    return "-" if count is None else f"{count:,}"


def run_lines(run: Run, terminal: Terminal) -> list[str]:
    rows = [["", "Deals", *_TIME_HEADINGS, "Nodes", "Nodes/s", "Peak MB"]]
    spreads = []
    for mode, timings in run.engine.items():
        label = mode.capitalize()
        rows.append(_row(label, timings, run.peak_mb.get(mode)))
        bars = histogram([timing.seconds for timing in timings], terminal)
        spreads += ["", f"{label}, deals by time:", *bars]
    if run.dds:
        rows.append(_row(DDS_LABEL, run.dds, None))
    if run.dds_trumps:
        rows.append(_row(DDS_TRUMPS_LABEL, run.dds_trumps, None))
    verdicts = _against_dds(run)
    if run.signature is not None:
        verdicts.append(f"Signature: {run.signature}")
    return [
        machine_line(),
        "One value for each deal, in milliseconds of CPU time on one thread.",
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
            f"{_EDGES_MS[index - 1]:,} to {_EDGES_MS[index]:,} ms",
            f"{counts[index]:,}",
            block * max(round(scale * counts[index]), index in counts),
        ]
        for index in range(min(counts), max(counts) + 1)
    ]
    return columns(rows, ">><")


def comparison_lines(comparison: Comparison, saved_signature: int) -> list[str]:
    rows = [["", *_TIME_HEADINGS]] + [
        [mode.capitalize(), *("-" if r is None else f"{r:.2f}" for r in ratios.values())]
        for mode, ratios in comparison.ratios.items()
    ]
    return [
        f"The signature has changed from {saved_signature}, so the search is not the same."
        if comparison.signature_changed
        else "The signature is the same as in the saved run.",
        "",
        "Time as a multiple of the saved run's; below 1 is faster:",
        *columns(rows, "<>>>>"),
    ]


def _row(label: str, timings: Sequence[Timing], peak_mb: int | None) -> list[str]:
    summary = Summary.of(timings)
    times = summary.mean_seconds, summary.median_seconds, summary.p99_seconds, summary.worst_seconds
    return [
        label,
        count_cell(summary.deals),
        *(f"{1000 * seconds:,.1f}" for seconds in times),
        *map(count_cell, (summary.nodes, summary.nodes_per_second, peak_mb)),
    ]


def _against_dds(run: Run) -> list[str]:
    lines = []
    if (ratio := run.dds_ratio(SPEL)) is not None:
        deals = len(run.beside_dds(SPEL))
        lines.append(
            f"Spel takes {ratio:.2f} times as long as DDS. "
            f"The answers agree on {deals - len(run.disagreements):,} of {plural(deals, 'deal')}."
        )
    if (ratio := run.dds_ratio(NOLLSPEL)) is not None:
        deals = len(run.beside_dds(NOLLSPEL))
        lines.append(
            f"Nollspel takes {ratio:.2f} times as long as DDS takes for no trumps "
            f"on the same {plural(deals, 'deal')}."
        )
    if (ratio := run.dds_ratio(BATAK)) is not None:
        lines.append(f"Batak takes {ratio:.2f} times as long as DDS takes with the same trumps.")
    return lines
