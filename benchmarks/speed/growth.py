"""How time and nodes grow with the number of tricks, as a Markdown table and a chart.

python -m benchmarks.speed.growth
"""

from __future__ import annotations

from io import BytesIO
from pathlib import Path

import click
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullLocator
from tqdm import tqdm

from whistsolver import Deal, Mode, Position, Seat
from whistsolver.analysis.bench.timing import Summary, time_engine
from whistsolver.analysis.jobs import saving

FEWEST_TRICKS = 7
CHART = Path(__file__).parents[2] / "docs" / "growth.svg"
# Told apart by marker as well as colour.
STYLES = {Mode.SPEL: ("#0072b2", "o"), Mode.NOLLSPEL: ("#d55e00", "s")}

# For each mode, a mean for each number of tricks.
Curves = dict[Mode, dict[int, float]]


def measure(sizes: range, deals: int) -> tuple[Curves, Curves]:
    """Mean milliseconds and mean nodes for one value, in no trumps with East to lead."""
    times: Curves = {mode: {} for mode in Mode}
    nodes: Curves = {mode: {} for mode in Mode}
    for tricks in sizes:
        dealt = [Deal.random(seed, cards=tricks) for seed in range(1, deals + 1)]
        for mode in Mode:
            timings = time_engine([Position(deal, Seat.EAST, mode) for deal in dealt])
            shown = tqdm(timings, f"{mode}, {tricks} tricks", deals, leave=False, disable=None)
            summary = Summary.of(list(shown))
            times[mode][tricks] = 1000 * summary.mean_seconds
            nodes[mode][tricks] = (summary.nodes or 0) / deals
    return times, nodes


def table(times: Curves, nodes: Curves) -> str:
    headings = [f"{mode.value.capitalize()}, {unit}" for mode in Mode for unit in ("ms", "nodes")]
    rows = [["Tricks", *headings], ["---:"] * (1 + len(headings))]
    for tricks in times[Mode.SPEL]:
        rows.append([str(tricks)])
        for mode in Mode:
            rows[-1] += [f"{times[mode][tricks]:,.2f}", f"{nodes[mode][tricks]:,.0f}"]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def chart(times: Curves, nodes: Curves, deals: int) -> Figure:
    figure = Figure(figsize=(9, 3.8), layout="constrained")
    figure.suptitle(f"One value in no trumps: the mean of {deals:,} deals, on one thread")
    panels = {"CPU milliseconds": times, "Nodes": nodes}
    for axes, (quantity, curves) in zip(figure.subplots(1, 2), panels.items(), strict=True):
        for mode, (colour, marker) in STYLES.items():
            sizes, means = zip(*curves[mode].items(), strict=True)
            axes.plot(sizes, means, color=colour, marker=marker, label=mode.value.capitalize())
        axes.set(xlabel="Tricks", xticks=sizes, ylabel=f"{quantity} (log scale)", yscale="log")
        axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,.10g}"))
        axes.yaxis.set_minor_locator(NullLocator())
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", color="0.88")
        axes.legend(edgecolor="none", framealpha=1, loc="upper left", reverse=True)
    return figure


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(min=1), default=80, show_default=True)
@click.option("--tricks", type=click.IntRange(FEWEST_TRICKS, 13), default=13, help="The most.")
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), default=CHART)
def main(deals: int, tricks: int, output: Path) -> None:
    if not output.parent.is_dir():
        raise click.BadParameter("Its folder does not exist.", param_hint="--output")
    times, nodes = measure(range(FEWEST_TRICKS, tricks + 1), deals)
    click.echo(table(times, nodes))
    # With no date and a fixed salt for its ids, the file changes only when the figures do.
    with rc_context({"svg.hashsalt": "growth"}):
        chart(times, nodes, deals).savefig(svg := BytesIO(), format="svg", metadata={"Date": None})
    saving.save(output, [svg.getvalue()], replace=True)


if __name__ == "__main__":
    main()
