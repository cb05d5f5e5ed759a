"""A short line that succeeds in every layout that the best plan does.

Many plans win the same layouts, and most would take a page to tell. So each stage of the play
offers a line for each step that it allows, and the stages after a trick then share as few of those
as they can.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from .line import SuitLine, SuitStep, TrickTest, Verb
from .plans import SuitPlans
from .stages import Sequel, Stages, SuitStage

_FROM_TOP_WORDS = 4
# How many of a stage's lines are offered to its fellows.
_OFFERS = 4


class _Branch(NamedTuple):
    """The `places` are those of the sequels that fit its test."""

    test: TrickTest
    line: SuitLine | None
    places: set[int]
    words: int


class LineFinder:
    def __init__(self, plans: SuitPlans) -> None:
        self._plans, self._stages = plans, Stages(plans)
        self._offers = cache(self._find_offers)
        self._serves, self._sequels = cache(self._line_serves), cache(self._stages.sequels)

    def shortest(self, starts: Sequence[SuitStage]) -> SuitLine | None:
        """The shortest line found for any of these, or None if one wins from the top."""
        if any(map(self._stages.wins_from_top, starts)):
            return None
        best = None
        for start in starts:
            for step in sorted(self._stages.steps(start), key=_step_words):
                if best and (self._plans.in_haste or _step_words(step) >= best.length):
                    break
                line = self._line_from(start, step)
                best = line if best is None or line.length < best.length else best
        assert best is not None
        return best

    def _find_offers(self, stage: SuitStage) -> list[SuitLine]:
        if self._stages.wins_from_top(stage):
            return []
        steps = sorted(self._stages.steps(stage), key=_step_words)
        wanted = 1 if self._plans.in_haste else _OFFERS
        return [self._line_from(stage, step) for step in steps[:wanted]]

    def _line_serves(self, line: SuitLine | None, stage: SuitStage) -> bool:
        if line is None:
            return self._stages.wins_from_top(stage)
        sequels = self._sequels(stage, line.step)
        return sequels is not None and all(
            self._serves(then, after)
            for won, west, east, after in sequels
            for then in [then for test, then in line.branches if test.fits(won, west, east)]
            or [line.otherwise]
        )

    def _line_from(self, stage: SuitStage, step: SuitStep) -> SuitLine:
        sequels = self._sequels(stage, step)
        assert sequels is not None
        offered = dict.fromkeys(line for sequel in sequels for line in self._offers(sequel.stage))
        served: dict[SuitLine | None, set[int]] = {}
        for line in (None, *sorted(offered, key=lambda line: line.length)):
            found = {place for place, each in enumerate(sequels) if self._serves(line, each.stage)}
            if not any(found <= others for others in served.values()):
                served[line] = found
            if len(found) == len(sequels):
                break
        branches = [
            _Branch(test, line, _places(sequels, test), _branch_words(test, line))
            for line, found in served.items()
            for test in _tests_within({sequels[place] for place in found}, sequels)
        ]
        every = set(range(len(sequels)))
        lines = (_with_branches(step, then, every - served[then], branches) for then in served)
        return min(lines, key=lambda line: line.length)


def _with_branches(
    step: SuitStep, otherwise: SuitLine | None, unserved: set[int], branches: list[_Branch]
) -> SuitLine:
    """Add the branch that serves most for its words, until every sequel is served."""
    length, chosen = _step_words(step) + (otherwise.length if otherwise else 0), []
    while unserved:
        branches = [each for each in branches if not unserved.isdisjoint(each.places)]
        test, line, found, words = max(
            branches, key=lambda each: len(each.places & unserved) / each.words
        )
        chosen.append((test, line))
        length += words
        unserved -= found
    return SuitLine(length, step, tuple(chosen), otherwise)


def _places(sequels: list[Sequel], test: TrickTest) -> set[int]:
    return {
        place for place, (won, west, east, _) in enumerate(sequels) if test.fits(won, west, east)
    }


def _tests_within(served: set[Sequel], sequels: list[Sequel]) -> Iterator[TrickTest]:
    """Tests that fit only sequels which are served. Between them they fit all those."""
    others = [sequel for sequel in sequels if sequel not in served]
    yield from (TrickTest(won) for won in {s.won for s in served} - {s.won for s in others})
    wests, easts = frozenset(s.west for s in served), frozenset(s.east for s in served)
    bad_wests, bad_easts = {s.west for s in others}, {s.east for s in others}
    if either := (wests | easts) - bad_wests - bad_easts:
        yield TrickTest(either=either)
    if wests - bad_wests:
        yield TrickTest(west=wests - bad_wests)
    if easts - bad_easts:
        yield TrickTest(east=easts - bad_easts)
    for west in wests & bad_wests:
        with_it = frozenset(s.east for s in served if s.west == west)
        yield TrickTest(west=frozenset([west]), east=with_it)
    for east in easts & bad_easts:
        with_it = frozenset(s.west for s in served if s.east == east)
        yield TrickTest(west=with_it, east=frozenset([east]))


def _step_words(step: SuitStep) -> int:
    if step.verb is Verb.LEAD and (step.lead is None) == (step.third is None):
        words = 8 if step.lead is None else 6
    else:
        words = 3 if step.verb is Verb.CASH else 4
    return words + sum(8 + len(reply.runs) for reply in step.replies)


def _branch_words(test: TrickTest, line: SuitLine | None) -> int:
    """A branch within a branch is hard to read, and counts for more."""
    words = 4 + sum(3 + len(runs) for runs in (test.west, test.east, test.either) if runs)
    if line is None:
        return words + _FROM_TOP_WORDS
    return words + line.length + 6 * len(line.branches)
