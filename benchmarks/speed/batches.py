"""What a batch adds to the engine's work, in wall time on every core. Needs Linux.

python -m benchmarks.speed.batches rate --deals 6000 --seed 9
python -m benchmarks.speed.batches growth --deals 2000 --seed 9
python -m benchmarks.speed.batches tables --deals 1000 --seed 9
"""

from __future__ import annotations

import os
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import click
import numpy as np
from tqdm import tqdm

from whistsolver import Hand, Seat, Suit
from whistsolver.analysis import deal_of, random_deals, solve_tables
from whistsolver.analysis.deals.arrays import Deals
from whistsolver.analysis.solving.row_solver import Limits, solve_rows
from whistsolver.search.limits import thread_count
from whistsolver.search.opening import Opening

CORES = thread_count(None)
# The most tables that DDS takes in one call.
DDS_BATCH = 40

seed_option = click.option("--seed", default=1)


def run_batch(*words: object) -> tuple[float, float]:
    """The seconds of the whole command, start-up included, and its peak megabytes."""
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "whistsolver.cli", "batch", *map(str, words)]
        started = perf_counter()
        with subprocess.Popen(
            [*command, "--out", f"{folder}/out.jsonl"], stderr=subprocess.DEVNULL
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = status
        if status:
            raise click.ClickException(f"{' '.join(command)} failed.")
        return perf_counter() - started, usage.ru_maxrss / 1024


def run_engine(deals: Deals) -> float:
    """Nothing but calls to the engine, on as many threads as there are cores."""
    limits, started = Limits((512 << 20) // CORES), perf_counter()
    with ThreadPoolExecutor(CORES) as pool:
        parts = np.array_split(deals, len(deals) // 20 + 1)
        list(pool.map(lambda part: solve_rows(part, [Opening(Seat.EAST)], Hand(), limits), parts))
    return perf_counter() - started


@contextmanager
def loopback_cluster() -> Iterator[str]:
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=CORES, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        yield cluster.scheduler_address


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--deals", "count", default=6000)
@click.option("--rounds", default=2)
@seed_option
def rate(count: int, rounds: int, seed: int) -> None:
    """One spel value: the command's rate as a share of the engine's own."""
    deals, seconds = random_deals(count, seed), Counter[str]()
    random = "--random", count, "--seed", seed

    def through_dask() -> float:
        with loopback_cluster() as address:
            return run_batch(*random, "--scheduler", address)[0]

    with TemporaryDirectory() as folder:
        file = Path(folder, "deals.txt")
        file.write_text("".join(f"{deal_of(row)}\n" for row in deals))
        ways = {
            "--random": lambda: run_batch(*random)[0],
            "A file": lambda: run_batch(file)[0],
            "The engine alone": lambda: run_engine(deals),
            "Through Dask": through_dask,
        }
        # There and back, so that a drift in the machine's speed cancels.
        turns = [name for turn in range(rounds) for name in list(ways)[:: -1 if turn % 2 else 1]]
        for name in tqdm(turns, disable=None, leave=False):
            seconds[name] += ways[name]()
    for name, total in seconds.items():
        share = seconds["The engine alone"] / total
        click.echo(f"{name}: {count * rounds / total:.1f} deals a second, {share:.0%}")


@main.command()
@click.option("--deals", "count", default=2000)
@click.option("--memory", default=8, help="Small, so that the tables are soon full.")
@seed_option
def growth(count: int, memory: int, seed: int) -> None:
    """Time and peak memory with ten times the deals."""
    few, many = (
        run_batch("--random", deals, "--seed", seed, "--memory", memory)
        for deals in (count, 10 * count)
    )
    for what, one, ten in zip(("Seconds", "Peak MB"), few, many, strict=True):
        click.echo(f"{what}: {one:.1f} and {ten:.1f}, {ten / one:.2f} times as much")


def dds_tables(deals: Deals) -> tuple[list[list[list[int]]], float]:
    from endplay import types
    from endplay.dds import calc_all_tables

    theirs = [types.Deal(str(deal_of(row))) for row in deals]
    strains = [types.Denom.find(str(trump or "NT")) for trump in (None, *Suit)]
    started = perf_counter()
    found = calc_all_tables(theirs)
    seconds = perf_counter() - started
    return [[[t[s, player] for player in types.Player] for s in strains] for t in found], seconds


def set_dds_threads(threads: int) -> None:
    from endplay import _dds

    _dds.SetMaxThreads(threads)


@main.command()
@click.option("--deals", "count", default=1000)
@seed_option
def tables(count: int, seed: int) -> None:
    """Bridge tables against DDS's own batch call, on one thread and on every core."""
    deals, seconds = random_deals(count, seed), Counter[tuple[str, int]]()
    spawn = get_context("spawn")
    pools = {n: ProcessPoolExecutor(1, spawn, set_dds_threads, (n,)) for n in (1, CORES)}
    for start in tqdm(range(0, count, DDS_BATCH), disable=None, leave=False):
        part = deals[start : start + DDS_BATCH]
        for threads, pool in pools.items():
            expected, theirs = pool.submit(dds_tables, part).result()
            started = perf_counter()
            found = solve_tables(part, "bridge", threads=threads)
            seconds["ours", threads] += perf_counter() - started
            seconds["DDS", threads] += theirs
            if found.tolist() != expected:
                raise click.ClickException(f"A table from number {start} on differs from DDS's.")
    for threads, pool in pools.items():
        pool.shutdown()
        ours, theirs = seconds["ours", threads], seconds["DDS", threads]
        click.echo(
            f"Threads: {threads}. {theirs / ours:.2f} times as fast "
            f"({count / ours:.1f} tables a second against {count / theirs:.1f})"
        )


if __name__ == "__main__":
    main()
