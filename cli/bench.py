"""`whist bench`: the solver's speed on a fixed set of deals, with DDS beside it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field

import click

from whistsolver import Mode, Solver
from whistsolver.analysis.bench import (
    DEFAULT_DEALS,
    Summary,
    Timing,
    bench_positions,
    time_dds,
    time_engine,
)
from whistsolver.analysis.machine import cpu_name, peak_memory_mb

from . import options, status
from .progress import Progress
from .render import Terminal, columns, complain, echo_json, plural

MAX_DEALS = 10_000
_DDS = "dds"


@dataclass(slots=True)
class _Results:
    """What has been measured so far, under the name of each mode and of DDS."""

    timings: dict[str, list[Timing]] = field(default_factory=dict)
    peak_mb: dict[str, int | None] = field(default_factory=dict)

    def record(self, name: str, timings: Iterable[Timing], total: int) -> None:
        with Progress(_label(name), total, unit="deal") as progress:
            for timing in timings:
                self.timings.setdefault(name, []).append(timing)
                # DDS runs last, where the process's peak says nothing about it.
                self.peak_mb[name] = None if name == _DDS else peak_memory_mb()
                progress.advance()

    @property
    def beside_dds(self) -> list[tuple[Timing, Timing]]:
        """Our timing and DDS's, for each deal that both have solved."""
        ours, theirs = self.timings.get(Mode.SPEL.value, []), self.timings.get(_DDS, [])
        return list(zip(ours, theirs, strict=False))

    @property
    def disagreements(self) -> list[tuple[Timing, Timing]]:
        return [(ours, dds) for ours, dds in self.beside_dds if ours.tricks != dds.tricks]


@click.command(
    epilog="""\b
Examples:
  whist bench
  whist bench --mode nollspel --deals 100 --json"""
)
@click.option("--mode", type=options.MODE, help="Time only spel or nollspel.  [default: both]")
@click.option(
    "--deals",
    type=click.IntRange(1, MAX_DEALS),
    metavar="N",
    help="Deals for each mode.  [default: {}]".format(
        ", ".join(f"{count} in {mode}" for mode, count in DEFAULT_DEALS.items())
    ),
)
@options.json_option
def bench(mode: Mode | None, deals: int | None, as_json: bool) -> None:
    """Time the solver on a fixed set of deals.

    Each deal is solved for one value, from an empty table, on one thread. If endplay is
    installed, DDS solves the spel deals too, and the answers are compared.
    """
    counts = {each: deals or DEFAULT_DEALS[each] for each in ([mode] if mode else Mode)}
    results = _Results()
    try:
        _measure(counts, results)
    except KeyboardInterrupt:
        if results.timings:
            _report(results, as_json)
        raise
    _report(results, as_json)
    for ours, dds in results.disagreements:
        complain(f"Error: the engine finds {ours.tricks} but DDS {dds.tricks} in {ours.position}")
    if results.disagreements:
        raise click.exceptions.Exit(status.FAILED)


def _measure(counts: Mapping[Mode, int], results: _Results) -> None:
    sets = {mode: bench_positions(mode, count) for mode, count in counts.items()}
    # Peak memory only rises, so spel goes before the hungrier nollspel, and DDS is loaded last.
    for mode, positions in sets.items():
        results.record(mode.value, time_engine(positions), len(positions))
    if spel := sets.get(Mode.SPEL):
        results.record(_DDS, time_dds(spel), len(spel))


def _report(results: _Results, as_json: bool) -> None:
    if as_json:
        echo_json(_document(results))
    else:
        Terminal.detect().echo(*_lines(results))


def _document(results: _Results) -> dict[str, object]:
    runs = {
        name: asdict(Summary.of(timings)) | {"peak_memory_mb": results.peak_mb.get(name)}
        for name, timings in results.timings.items()
    }
    return {"cpu": cpu_name(), "build": Solver.build, "runs": runs}


def _lines(results: _Results) -> list[str]:
    rows = [["", "Deals", "Mean", "Median", "Worst", "Nodes", "Nodes/s", "Peak MB"]]
    for name, timings in results.timings.items():
        summary = Summary.of(timings)
        times = (summary.mean_seconds, summary.median_seconds, summary.worst_seconds)
        counts = (summary.nodes, summary.nodes_per_second, results.peak_mb.get(name))
        rows.append(
            [_label(name), f"{summary.deals:,}"]
            + [f"{1000 * seconds:,.1f}" for seconds in times]
            + ["-" if count is None else f"{count:,}" for count in counts]
        )
    return [
        f"{cpu_name()}, {Solver.build} build.",
        "One value for each deal, in milliseconds of CPU time on one thread.",
        "",
        *columns(rows, "<>>>>>>>"),
        *_comparison(results),
    ]


def _comparison(results: _Results) -> list[str]:
    pairs = results.beside_dds
    dds_seconds = sum(dds.seconds for _, dds in pairs)
    if not dds_seconds:
        return []
    ratio = sum(ours.seconds for ours, _ in pairs) / dds_seconds
    agreed = len(pairs) - len(results.disagreements)
    return [
        "",
        f"Spel takes {ratio:.2f} times as long as DDS. "
        f"The answers agree on {agreed:,} of {plural(len(pairs), 'deal')}.",
    ]


def _label(name: str) -> str:
    return "DDS, spel" if name == _DDS else name.capitalize()
