"""Timing solvers on a fixed, seeded set of deals, in CPU time on one thread."""

from __future__ import annotations

import math
import statistics
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from time import process_time
from typing import NamedTuple

from whistsolver.cards import Hand, Suit
from whistsolver.deal import Deal
from whistsolver.games import DEFAULT_GAME, games_that
from whistsolver.language import phrase
from whistsolver.play_rules import SoloRules
from whistsolver.position import Mode, Position
from whistsolver.search.bounds import Bounds, SearchTimeout
from whistsolver.search.limits import DEFAULT_MEMORY_MB
from whistsolver.search.solver import Solver
from whistsolver.seats import Seat, Tricks

from .machine import peak_memory_mb

# A series is one of the default game's modes, or the game in which one plays alone.
SPEL, NOLLSPEL = str(Mode.SPEL), str(Mode.NOLLSPEL)
SOLO = games_that(lambda game: game.is_solo)[0]
# A nollspel takes some 50 times as long as a spel, so the set holds fewer of them. Peak memory
# only rises, so the hungriest comes last.
DEFAULT_DEALS = {SOLO: 50, SPEL: 100, NOLLSPEL: 6}

# Small enough to cost a run next to nothing. A change here makes every saved signature differ.
_SIGNATURE_TRICKS = {Mode.SPEL: 12, Mode.NOLLSPEL: 9}
_SIGNATURE_DEALS = 8

# Solved before the clock starts, so that no deal pays for loading code. Seed 0 is not in the set.
_WARM_UP = Position(Deal.random(0, cards=6), Seat.EAST)


@dataclass(frozen=True, slots=True)
class Timing:
    """One solved position. `nodes` is None for other solvers, which count them in other ways.

    A run that may have millions keeps neither the position nor the tricks.
    """

    position: Position | None
    tricks: Tricks | None
    seconds: float
    nodes: int | None


@dataclass(frozen=True, slots=True)
class Attempt:
    """One search under a time limit. Its bounds have met unless the time ran out."""

    position: Position
    bounds: Bounds
    seconds: float
    nodes: int
    peak_mb: int | None = None


@dataclass(frozen=True, slots=True)
class Summary:
    """The figures for one solver in one series. `nodes` is the total."""

    deals: int
    mean_seconds: float
    median_seconds: float
    p99_seconds: float
    worst_seconds: float
    nodes: int | None
    nodes_per_second: int | None

    @classmethod
    def of(cls, timings: Sequence[Timing]) -> Summary:
        times = sorted(timing.seconds for timing in timings)
        counts = [timing.nodes for timing in timings if timing.nodes is not None]
        return cls(
            deals=len(times),
            mean_seconds=statistics.fmean(times),
            median_seconds=statistics.median(times),
            # By nearest rank, so that it is a time that some deal took.
            p99_seconds=times[math.ceil(99 * len(times) / 100) - 1],
            worst_seconds=times[-1],
            nodes=sum(counts) if counts else None,
            nodes_per_second=round(sum(counts) / sum(times)) if counts and any(times) else None,
        )


@dataclass(slots=True)
class Run:
    """What has been measured so far. A stopped run lacks the later parts."""

    engine: dict[str, list[Timing]] = field(default_factory=dict)
    peak_mb: dict[str, int | None] = field(default_factory=dict)
    dds: list[Timing] = field(default_factory=list)
    dds_trumps: list[Timing] = field(default_factory=list)
    signature: int | None = None

    def beside_dds(self, series: str) -> list[tuple[Timing, Timing]]:
        """Our timing and DDS's with the same trumps, for each deal that both have solved."""
        theirs = self.dds_trumps if series == SOLO else self.dds
        return list(zip(self.engine.get(series, []), theirs, strict=False))

    def dds_ratio(self, series: str) -> float | None:
        """Our time as a multiple of DDS's on the same deals."""
        pairs = self.beside_dds(series)
        theirs = sum(dds.seconds for _, dds in pairs)
        return sum(ours.seconds for ours, _ in pairs) / theirs if theirs else None

    @property
    def disagreements(self) -> list[tuple[Timing, Timing]]:
        pairs = self.beside_dds(SPEL)
        return [(ours, dds) for ours, dds in pairs if ours.tricks != dds.tricks]


class Stage(NamedTuple):
    """A part of a run, which times one deal for each of its `steps`."""

    label: object
    deals: int
    steps: Iterator[None]


def series_of(game: str | None, mode: Mode | None, deals: int | None) -> dict[str, int]:
    """How many deals to time in each series that `game` and `mode` leave."""
    return {
        series: deals or usual
        for series, usual in DEFAULT_DEALS.items()
        if game in (None, SOLO if series == SOLO else DEFAULT_GAME)
        and (mode is None or series == str(mode))
    }


def stages(counts: Mapping[str, int], run: Run, memory_mb: int) -> Iterator[Stage]:
    """Going through every step fills in `run`."""

    def ours(series: str) -> Iterator[None]:
        for timing in time_engine(bench_positions(series, counts[series]), memory_mb):
            run.engine.setdefault(series, []).append(timing)
            run.peak_mb[series] = peak_memory_mb()
            yield

    def theirs(series: str, count: int, timings: list[Timing]) -> Iterator[None]:
        return map(timings.append, time_dds(bench_positions(series, count)))

    # Peak memory only rises, so DDS is loaded last.
    for series, count in counts.items():
        yield Stage(series.capitalize(), count, ours(series))
    run.signature = signature()
    count = max((count for series, count in counts.items() if series != SOLO), default=0)
    yield Stage(phrase("DDS, spel"), count, theirs(SPEL, count, run.dds))
    count = counts.get(SOLO, 0)
    yield Stage(phrase("DDS, trumps"), count, theirs(SOLO, count, run.dds_trumps))


def bench_positions(series: str, count: int) -> list[Position]:
    """The deals of seeds 1, 2, 3 and so on, with East to lead.

    There are no trumps, except in the solo game, where East declares in its longest suit.
    """
    deals = (Deal.random(seed) for seed in range(1, count + 1))
    if series == SOLO:
        rules = SoloRules(Seat.EAST)
        return [Position(deal, Seat.EAST, trump=_longest(deal.east), rules=rules) for deal in deals]
    return [Position(deal, Seat.EAST, Mode(series)) for deal in deals]


def _longest(hand: Hand) -> Suit:
    return max(Suit, key=lambda suit: len(hand.in_suit(suit)))


def warm_solver(memory_mb: int) -> Solver:
    solver = Solver(threads=1, memory_mb=memory_mb)
    solver.tricks(_WARM_UP)
    return solver


def attempt(solver: Solver, position: Position, timeout: float) -> Attempt:
    """Search from an empty table."""
    nodes, started = solver.nodes, process_time()
    solver.clear()
    try:
        value = solver.tricks(position, timeout=timeout)
        bounds = Bounds(value, value)
    except SearchTimeout as stop:
        if stop.bounds is None:
            raise
        bounds = stop.bounds
    return Attempt(position, bounds, process_time() - started, solver.nodes - nodes)


def time_engine(
    positions: Sequence[Position], memory_mb: int = DEFAULT_MEMORY_MB
) -> Iterator[Timing]:
    """Solve each position from an empty table."""
    solver = warm_solver(memory_mb)
    for position in positions:
        nodes, started = solver.nodes, process_time()
        # On the clock, because DDS too empties its table when it is handed an unrelated deal.
        solver.clear()
        tricks = solver.tricks(position)
        yield Timing(position, tricks, process_time() - started, solver.nodes - nodes)


def signature() -> int:
    """The nodes searched in a fixed set of endings: both modes, with and without trumps.

    It changes with the search and its move order, but not with the machine or the build.
    """
    endings = [
        Position(Deal.random(seed, cards=tricks), Seat(seed % 4), mode, trump)
        for mode, tricks in _SIGNATURE_TRICKS.items()
        for seed in range(1, _SIGNATURE_DEALS + 1)
        for trump in (None, Suit(seed // 2 % 4))
    ]
    return sum(timing.nodes or 0 for timing in time_engine(endings))


def time_dds(positions: Sequence[Position]) -> Iterator[Timing]:
    """Solve each deal as bridge with DDS. Yields nothing where endplay cannot be loaded."""
    try:
        from .dds import prepare
    except (ImportError, OSError):
        return
    prepare(_WARM_UP)()
    for position in positions:
        solve = prepare(position)
        started = process_time()
        tricks = solve()
        yield Timing(position, tricks, process_time() - started, None)
