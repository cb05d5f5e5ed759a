"""Working out a hint: weigh layouts, play them out, search them, and choose a card."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from math import inf
from time import perf_counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.advice.belief import Belief
from whistsolver.analysis.advice.method import OURS, PLAIN, Method
from whistsolver.analysis.advice.payoffs import Payoffs
from whistsolver.analysis.advice.tally import Tally, Trial
from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.card_play import natural_cards_of, policy_scores, public_play_in
from whistsolver.cards import Card, Hand
from whistsolver.errors import WhistError, quoted
from whistsolver.language import phrase
from whistsolver.position import Mode
from whistsolver.search.bounds import SearchTimeout
from whistsolver.search.limits import DEFAULT_MEMORY_MB, memory_bytes, thread_count, whole_number

from .choice import choose
from .evidence import Evidence
from .hint import Hint, HintInterrupted
from .layout_search import LayoutSearch
from .reasons.find import with_reasons

DEFAULT_SECONDS = 2.0
MAX_SAMPLES = 100_000
MAX_SECONDS = 1_000_000
_MOST_WEIGHED = 400_000
_BYTES_PER_WEIGHED = 200
_NOT_YET = -1

# How much the search counts beside the playouts, and the layouts at which it counts half as much.
_SEARCH_SHARE = {Mode.SPEL: 0.5, Mode.NOLLSPEL: 0.3}
_HALF_SHARE_LAYOUTS = 20
# With less time than this, the search of a longer nollspel is so rough that it only adds noise.
_SECONDS_FOR_LONG_NOLLSPEL, _LONG_NOLLSPEL = 0.25, 9
# With less time than this, and more tricks, a player looks only at the cards that are at most so
# many points behind the policy's favourite.
_SECONDS_FOR_EVERY_CARD, _TRICKS_FOR_EVERY_CARD, _HOPELESS = 0.25, 6, 0.5


class _Budget(NamedTuple):
    """The most layouts for each stage, and the clock at which each ends."""

    weighed: int
    played: int
    searched: int
    weighing_ends: float = inf
    playing_ends: float = inf
    searching_ends: float = inf


def advise_card(
    view: SeatView,
    *,
    seconds: float | None = None,
    samples: int | None = None,
    seed: int = 0,
    plain: bool = False,
    reasons: bool = False,
    threads: int | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
    on_progress: Callable[[float], object] | None = None,
) -> Hint:
    """Advise the seat to play, for `seconds` (2 by default) or from a number of `samples`.

    With `samples`, a seed gives the same hint on any number of threads. `plain` is the textbook
    method: every layout that fits is equally likely, and each is solved exactly. It raises
    SearchTimeout if none is solved in time. `on_progress` is often told the share of the work
    that is done, from any thread, and what it raises ends the work. `Hint.reasons` is empty
    without `reasons`.
    """
    adviser = Adviser(view, PLAIN if plain else OURS, threads, memory_mb, on_progress)
    if not reasons:
        return adviser.advise(seconds, samples, seed)
    try:
        hint = adviser.advise(seconds, samples, seed)
    except HintInterrupted as stop:
        stop.hint = stop.hint and with_reasons(view, stop.hint, adviser.evidence)
        raise
    try:
        return with_reasons(view, hint, adviser.evidence)
    except KeyboardInterrupt:
        raise HintInterrupted(hint) from None


class Adviser:
    """The work on one hint. Once there is a hint, `evidence` is what it was chosen from."""

    evidence: Evidence

    def __init__(
        self,
        view: SeatView,
        method: Method,
        threads: int | None = 1,
        memory_mb: int = DEFAULT_MEMORY_MB,
        on_progress: Callable[[float], object] | None = None,
    ) -> None:
        self._started = perf_counter()
        _check_turn(view)
        contract, method = view.contract, method.for_view(view)
        self._view, self._method, self._on_progress = view, method, on_progress
        self._memory = memory_bytes(memory_mb)
        self._team = ThreadTeam(thread_count(threads), self._report if on_progress else None)
        side, scorer = contract.rules.side_of(view.seat), contract.game.scorer_of(view.seat)
        self._payoffs = Payoffs(contract, side if method.searches else scorer, view.score)
        self._public_play = public_play_in(view)
        self._runs = policy_scores(view, self._public_play)
        self._naturals = natural_cards_of(view, self._public_play)
        self._search: LayoutSearch | None = None
        self._played: NDArray[np.int16] = np.empty((0, 1), np.int16)
        self._seconds: float | None = None

    def best_card(self, seconds: float | None, samples: int | None, seed: int) -> Card:
        """The card alone, for a player, who needs no figures for the hopeless ones."""
        is_rushed = (seconds or inf) < _SECONDS_FOR_EVERY_CARD
        is_early = self._view.tricks_left > _TRICKS_FOR_EVERY_CARD
        if is_rushed and is_early and self._method.asks_policy:
            least = max(self._runs.values()) - _HOPELESS
            self._runs = {run: score for run, score in self._runs.items() if score >= least}
            self._naturals = [each for each in self._naturals if each.run in self._runs]
            if len(self._naturals) == 1:
                return self._naturals[0].card
        return self.advise(seconds, samples, seed).best

    def advise(self, seconds: float | None, samples: int | None, seed: int) -> Hint:
        check_request(seconds, samples, seed)
        self._seconds = None if samples else seconds or DEFAULT_SECONDS
        if self._method.plays_out and self._is_too_rushed_to_search:
            self._method = replace(self._method, searches=False)
        budget = self._budget(samples)
        card_of = {each.run: each.card.index for each in self._naturals}
        cards = np.array([card_of[run] for run in self._runs], np.int8)
        view, team, method, public_play = self._view, self._team, self._method, self._public_play
        try:
            belief = Belief.form(
                view, public_play, method, team, budget.weighed, seed, budget.weighing_ends
            )
        except KeyboardInterrupt:
            raise HintInterrupted(None) from None
        to_play = belief.deals[: budget.played if method.plays_out else 0]
        to_search = belief.deals[: budget.searched if method.searches else 0]
        played = self._played = np.full((len(to_play), len(cards)), _NOT_YET, np.int16)
        memory = max(self._memory - _BYTES_PER_WEIGHED * len(belief), self._memory // 2)
        search = self._search = LayoutSearch(view, public_play, to_search, cards, memory)
        try:
            team.fill(
                lambda part: public_play.play_out(to_play[part], cards, played[part]),
                len(to_play),
                budget.playing_ends,
            )
            search.run(team, budget.searching_ends, self._seconds, may_estimate=method.estimates)
        except KeyboardInterrupt:
            raise HintInterrupted(self._hint(belief, played, search)) from None
        if (hint := self._hint(belief, played, search)) is None:
            raise SearchTimeout
        return hint

    @property
    def _is_too_rushed_to_search(self) -> bool:
        view, seconds = self._view, self._seconds or inf
        is_long = len(view.hand - Hand.of(view.played)) > _LONG_NOLLSPEL
        is_nollspel = view.contract.mode is Mode.NOLLSPEL
        return is_long and is_nollspel and seconds < _SECONDS_FOR_LONG_NOLLSPEL

    def _budget(self, samples: int | None) -> _Budget:
        method, seconds = self._method, self._seconds or 0
        infers = method.reads_bids or method.reads_play
        room = min(self._memory // 2 // _BYTES_PER_WEIGHED, _MOST_WEIGHED)
        if self._view.ranges:
            # Each of these layouts may take thousands of tries to find.
            room = min(room, 5 * (samples or 2000))
        if samples:
            weighed = max(min(200 * samples, room), samples) if infers else samples
            return _Budget(weighed, min(30 * samples, MAX_SAMPLES), samples)
        # Past these numbers the errors are too small to matter, so a late hint comes early.
        searched = min(max(2000, int(1000 * seconds)), MAX_SAMPLES)
        weighed = min(300 + int(40_000 * seconds), room) if infers else searched
        shares = (0.25, 0.6, 0.95) if method.searches else (0.4, 0.95, 0.95)
        ends = (self._started + share * seconds for share in shares)
        played = min((6 if method.searches else 20) * searched, MAX_SAMPLES)
        return _Budget(weighed, played, searched, *ends)

    def _trial(self, belief: Belief, tricks: NDArray[np.int16]) -> Trial | None:
        """The layouts up to the first that is not done."""
        count = int(np.flatnonzero(tricks[:, -1] == _NOT_YET).min(initial=len(tricks)))
        if not count:
            return None
        results = self._payoffs.results(belief.deals[:count], tricks[:count])
        return Trial(belief.first(count), results, 1)

    def _hint(
        self, belief: Belief, played_tricks: NDArray[np.int16], search: LayoutSearch
    ) -> Hint | None:
        tricks, estimated = search.finished()
        count, searched = len(tricks), self._trial(belief, tricks)
        exact = belief.coverage == 1 and count == len(belief) and not estimated
        played = None if exact else self._trial(belief, played_tricks)
        if searched and played:
            effective = searched.sample.effective
            share = effective / (effective + _HALF_SHARE_LAYOUTS)
            share *= _SEARCH_SHARE[self._view.contract.mode]
            searched, played = searched._replace(share=share), played._replace(share=1 - share)
        trials = [trial for trial in (searched, played) if trial]
        if not trials:
            return None
        self.evidence = Evidence(belief, self._payoffs, trials, list(self._runs), self._naturals)
        tally = Tally(self._payoffs, trials)
        cards, close = choose(
            self._naturals, self._method, self._runs, self._payoffs, tally, searched, exact
        )
        return Hint(
            cards,
            close,
            layouts=self._view.candidates.count,
            samples=count,
            estimated=estimated,
            effective=round(trials[0].sample.effective, 1),
            playouts=len(played.results) if played else 0,
            exact=exact,
            whereabouts=belief.whereabouts(self._view),
            view=self._view,
        )

    @property
    def _share_done(self) -> float:
        if self._method.searches:
            return self._search.share_done if self._search else 0
        return float((self._played[:, -1] != _NOT_YET).mean()) if len(self._played) else 0

    def _report(self) -> None:
        assert self._on_progress is not None
        if self._seconds:
            self._on_progress(min((perf_counter() - self._started) / self._seconds, 1))
        else:
            self._on_progress(self._share_done)


def check_request(seconds: float | None, samples: int | None, seed: int = 0) -> None:
    if samples is not None and seconds is not None:
        raise WhistError(phrase("Give a time or a number of samples, not both."))
    if samples is not None:
        whole_number("samples", samples, MAX_SAMPLES)
    if seconds is not None and not 0 < seconds <= MAX_SECONDS:
        raise WhistError(
            phrase(
                "A hint takes above 0 and up to {most:,} seconds, not {given}.",
                most=MAX_SECONDS,
                given=seconds,
            )
        )
    if not isinstance(seed, int) or seed < 0:
        raise WhistError(
            phrase("A seed is a whole number from 0 up, not {given}.", given=quoted(seed))
        )


def _check_turn(view: SeatView) -> None:
    if not view.tricks_left:
        raise WhistError(phrase("All 52 cards have been played, so there is nothing to advise."))
    if not view.is_to_play:
        raise WhistError(
            phrase(
                "trick {number}: it is {to_play}'s turn, not {seat}'s. "
                "Give every card played so far, starting with {leader}'s lead.",
                number=view.trick_number,
                to_play=view.trick.to_play,
                seat=view.seat,
                leader=view.tricks[0].leader,
            )
        )
