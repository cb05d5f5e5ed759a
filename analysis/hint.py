"""The textbook hint: solve layouts that fit the cards seen, and average each card's result."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import islice, tee
from math import sqrt
from time import monotonic
from typing import NamedTuple

from ..bounds import SearchTimeout
from ..cards import Card
from ..custom import unusualness
from ..deal import Deal
from ..errors import WhistError
from ..position import Position
from ..seats import Tricks
from ..solver import Solver
from .view import SeatView

DEFAULT_SAMPLES = 200
MAX_SAMPLES = 1_000_000
MAX_SECONDS = 1_000_000

_ALL_RESULTS = tuple(Tricks(ns, 13 - ns) for ns in range(14))


@dataclass(frozen=True, slots=True)
class Outlook:
    """What the asker's side can expect from one card.

    `points` is its score minus the other side's, and `error` the standard error of `points`.
    """

    tricks: float
    points: float
    error: float


@dataclass(frozen=True, slots=True)
class Hint:
    """Every legal card, best first, judged on `samples` of the `layouts` that fit."""

    cards: Mapping[Card, Outlook]
    samples: int
    layouts: int

    @property
    def best(self) -> Card:
        return next(iter(self.cards))

    @property
    def exact(self) -> bool:
        """Whether every layout was solved. If not, the figures are estimates."""
        return self.samples == self.layouts


def plain_hint(
    view: SeatView,
    *,
    samples: int = DEFAULT_SAMPLES,
    seconds: float | None = None,
    seed: int = 0,
    solver: Solver | None = None,
    on_progress: Callable[[Hint], object] | None = None,
) -> Hint:
    """Advise the seat to play, taking every layout that fits as equally likely.

    Solves `samples` different layouts, or all if there are no more. After `seconds` it settles
    for those that are done, and raises SearchTimeout if none is. `on_progress` gets the hint so
    far after each layout, so a caller has something to show after Ctrl-C.
    """
    _check_request(view, samples, seconds)
    to_solve, to_score = tee(islice(view.layouts.shuffled(seed), samples))
    positions = (view.contract.position(deal, view.played) for deal in to_solve)
    tally = _Tally(view)
    with closing(_solve_in_time(solver or Solver(), positions, seconds)) as solved:
        for values, deal in zip(solved, to_score, strict=False):
            tally.add(deal, values)
            if on_progress:
                on_progress(tally.hint())
    return tally.hint()


def _check_request(view: SeatView, samples: int, seconds: float | None) -> None:
    if not 1 <= samples <= MAX_SAMPLES:
        raise WhistError(f"A hint takes 1 to {MAX_SAMPLES:,} samples, not {samples}.")
    if seconds is not None and not 0 < seconds <= MAX_SECONDS:
        raise WhistError(f"A hint takes above 0 and up to {MAX_SECONDS:,} seconds, not {seconds}.")
    if len(view.played) == 52:
        raise WhistError("All 52 cards have been played, so there is nothing to advise.")
    if view.trick.to_play is not view.seat:
        raise WhistError(
            f"trick {len(view.tricks)}: it is {view.trick.to_play.full_name}'s turn, not "
            f"{view.seat.full_name}'s. Give every card played so far, "
            f"starting with {view.contract.leader.full_name}'s lead."
        )


def _solve_in_time(
    solver: Solver, positions: Iterator[Position], seconds: float | None
) -> Generator[dict[Card, Tricks], None, None]:
    started = monotonic()
    # Every core works on the first layout, so that there is an answer as early as can be.
    yield solver.card_values(next(positions), timeout=seconds)
    time_left = None if seconds is None else started + seconds - monotonic()
    if time_left is None or time_left > 0:
        with suppress(SearchTimeout):
            yield from solver.many_card_values(positions, timeout=time_left)


class _Result(NamedTuple):
    tricks: int
    points: int


class _Tally:
    """How often each card has led to each result. Whole numbers keep ties exact."""

    def __init__(self, view: SeatView) -> None:
        self._view = view
        self._trick = view.trick
        self._results: defaultdict[Card, Counter[_Result]] = defaultdict(Counter)
        self._samples = 0
        self._points_range = 0

    def add(self, deal: Deal, values: Mapping[Card, Tricks]) -> None:
        if not self._samples:
            possible = [self._result(deal, tricks).points for tricks in _ALL_RESULTS]
            self._points_range = max(possible) - min(possible)
        self._samples += 1
        for card, tricks in values.items():
            self._results[card][self._result(deal, tricks)] += 1

    def _result(self, deal: Deal, tricks: Tricks) -> _Result:
        # Honours make the points depend on the layout too.
        side = self._view.seat.side
        return _Result(tricks.of(side), self._view.contract.score(tricks, deal).net(side))

    def hint(self) -> Hint:
        outlooks = {card: self._outlook(results) for card, results in self._results.items()}
        mode = self._view.contract.mode
        ranked = sorted(
            outlooks,
            key=lambda card: (
                -outlooks[card].points,
                unusualness(card, self._trick, mode),
                card.index,
            ),
        )
        return Hint(
            {card: outlooks[card] for card in ranked}, self._samples, self._view.layouts.count
        )

    def _outlook(self, results: Counter[_Result]) -> Outlook:
        n = self._samples
        tricks = sum(times * result.tricks for result, times in results.items())
        points = sum(times * result.points for result, times in results.items())
        squares = sum(times * result.points**2 for result, times in results.items())
        if n > 1:
            variance = (n * squares - points**2) / (n * (n - 1))
        else:
            # One layout shows no spread, so assume the widest that the scoring allows.
            variance = self._points_range**2 / 4
        # No layout is drawn twice, so the error shrinks to nothing as they run out.
        unsolved_share = 1 - n / self._view.layouts.count
        return Outlook(tricks / n, points / n, sqrt(variance / n * unsolved_share))
