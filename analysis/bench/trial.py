"""Timing any deals under a time limit, against their file's answers and against a rival."""

from __future__ import annotations

import hashlib
from bisect import insort
from dataclasses import dataclass, field
from time import perf_counter
from typing import NamedTuple

from whistsolver import Bounds, SoloRules, Tricks
from whistsolver.analysis.solving.picking import Faulty

from .cases import Case
from .file_answers import Answer
from .machine import peak_memory_mb
from .rival import Rival, can_ask, in_turns
from .timing import SOLO, Attempt, Run, Timing, attempt, warm_solver

DEFAULT_SECONDS = 60
SLOWEST_NAMED = 5


class TimedCase(NamedTuple):
    case: Case
    ours: Attempt


class Difference(NamedTuple):
    """`theirs` lies outside what we have proved. `tag` is where a file has it."""

    case: Case
    ours: Bounds
    theirs: Tricks
    tag: str | None = None
    is_filler: bool = False


@dataclass(slots=True)
class Race:
    """Both sides' times are by the wall clock, the only one that is fair to any program."""

    rival: Rival
    ours: dict[str, list[Timing]] = field(default_factory=dict)
    theirs: dict[str, list[Timing]] = field(default_factory=dict)
    compared: int = 0
    not_asked: int = 0
    timed_out: list[Case] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)

    def ratio(self, series: str) -> float | None:
        """Our time as a multiple of the rival's."""
        theirs = sum(timing.seconds for timing in self.theirs[series])
        return sum(timing.seconds for timing in self.ours[series]) / theirs if theirs else None


class TimeTrial:
    """What the deals added so far have shown. One that runs out of time counts with that time.

    Only the deals that are to be named are kept, since a file may have millions.
    """

    def __init__(self, timeout: float, memory_mb: int, rival: Rival | None = None) -> None:
        self.timeout, self.run = timeout, Run()
        self.race = Race(rival) if rival else None
        self.slowest: list[TimedCase] = []
        self.timed_out: list[TimedCase] = []
        self.skipped: list[Faulty] = []
        self.checked = 0
        self.differences: list[Difference] = []
        self._solver, self._digest = warm_solver(memory_mb), hashlib.sha256()

    @property
    def fingerprint(self) -> str:
        """The same only for the same positions in the same order."""
        return self._digest.hexdigest()[:16]

    @property
    def has_failed(self) -> bool:
        found = self.differences + (self.race.differences if self.race else [])
        return any(not difference.is_filler for difference in found)

    @property
    def has_timed_out(self) -> bool:
        return bool(self.timed_out or (self.race and self.race.timed_out))

    def add(self, case: Case | Faulty) -> None:
        if isinstance(case, Faulty):
            self.skipped.append(case)
            return
        position = case.position
        series = SOLO if isinstance(position.rules, SoloRules) else str(position.mode)
        if self.race and can_ask(position):
            ours = self._race(self.race, case, series)
        else:
            ours = attempt(self._solver, position, self.timeout)
            if self.race:
                self.race.not_asked += 1
        self._digest.update(f"{position}\n".encode())
        self.run.engine.setdefault(series, []).append(Timing(None, None, ours.seconds, ours.nodes))
        self.run.peak_mb[series] = peak_memory_mb()
        insort(self.slowest, TimedCase(case, ours), key=lambda each: -each.ours.seconds)
        del self.slowest[SLOWEST_NAMED:]
        if ours.bounds.exact is None:
            self.timed_out.append(TimedCase(case, ours))
        elif case.answers:
            self.checked += 1
            self._check(case, ours.bounds.exact)

    def _check(self, case: Case, found: Tricks) -> None:
        def is_filler(answer: Answer) -> bool:
            return answer.stands_in_for(found, case.position)

        # One difference for a deal, and a real one before a filler.
        if others := [answer for answer in case.answers if answer.tricks != found]:
            other, ours = min(others, key=is_filler), Bounds(found, found)
            self.differences.append(
                Difference(case, ours, other.tricks, other.tag, is_filler(other))
            )

    def _race(self, race: Race, case: Case, series: str) -> Attempt:
        def solve() -> tuple[Attempt, float]:
            started = perf_counter()
            return attempt(self._solver, case.position, self.timeout), perf_counter() - started

        race.rival.warm_up(case.position)
        (ours, our_seconds), (theirs, their_seconds) = in_turns(
            len(race.ours.get(series, ())), solve, lambda: race.rival.tricks(case.position)
        )
        race.ours.setdefault(series, []).append(Timing(None, None, our_seconds, None))
        race.theirs.setdefault(series, []).append(Timing(None, None, their_seconds, None))
        if theirs is None:
            race.timed_out.append(case)
        elif not ours.bounds.at_least.ns <= theirs.ns <= ours.bounds.at_most.ns:
            race.compared += 1
            race.differences.append(Difference(case, ours.bounds, theirs))
        elif ours.bounds.exact is not None:
            race.compared += 1
        return ours
