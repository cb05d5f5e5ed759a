"""Working out a hint: weigh layouts, play them out, search them, and choose a card."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from math import inf
from time import perf_counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.advice.belief import Belief
from whistsolver.analysis.advice.chains import GROUPS
from whistsolver.analysis.advice.method import OURS, PLAIN, Method
from whistsolver.analysis.advice.payoffs import WIN, Payoffs
from whistsolver.analysis.advice.tally import Tally
from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.card_play import habitual_cards_of, policy_scores, public_play_in
from whistsolver.analysis.policy.model import OUR_MODEL, PlayerModel
from whistsolver.analysis.policy.others import others_in
from whistsolver.cards import Card
from whistsolver.errors import WhistError, quoted
from whistsolver.language import phrase
from whistsolver.search.bounds import SearchTimeout
from whistsolver.search.limits import DEFAULT_MEMORY_MB, memory_bytes, thread_count, whole_number

from .bridge.judge import BridgeJudge, Figures
from .choice import Opinion, choose, contenders
from .every_way import every_way, seconds_for_every_way
from .evidence import Evidence
from .hint import Basis, Hint, HintInterrupted
from .layout_search import LayoutSearch
from .plan import Step
from .playouts import Playouts
from .reasons.find import with_reasons

DEFAULT_SECONDS = 2.0
MAX_SAMPLES = 100_000
MAX_SECONDS = 1_000_000
_MOST_WEIGHED = 400_000
_BYTES_PER_WEIGHED = 200
# The share of the time that goes to the belief.
_WEIGHING, _WEIGHING_AT_BRIDGE = 0.3, 0.1
# With so few tricks left the asker plans, on some groups of layouts, and judges on the others.
_MOST_PLANNED, _MOST_SCENES = 5, 6000
_PLANNING, _JUDGING = range(GROUPS // 3), range(GROUPS // 3, GROUPS)
# The shares of the time left for an exact ending, and then for a plan.
_EVERY_WAY, _PLANNING_SHARE = 0.85, 0.5
# With a number of samples the clock must not decide, so this is what an exact ending may cost.
_SECONDS_FOR_EVERY_WAY = 2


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
    model: PlayerModel = OUR_MODEL,
) -> Hint:
    """Advise the seat to play, for `seconds` (2 by default) or from a number of `samples`.

    With `samples`, a seed gives the same hint on any number of threads. `plain` is the textbook
    method: every layout that fits is equally likely, and each is solved exactly. It raises
    SearchTimeout if none is solved in time. `on_progress` is often told the share of the work
    that is done, from any thread, and what it raises ends the work. `Hint.reasons` and
    `Hint.plan` need `reasons`. `model` says how the others are taken to play.
    """
    view = replace(view, earlier=()) if plain and view.earlier else view
    adviser = Adviser(view, PLAIN if plain else OURS, threads, memory_mb, on_progress, model)
    if not reasons:
        return adviser.advise(seconds, samples, seed)
    try:
        hint = adviser.advise(seconds, samples, seed)
    except HintInterrupted as stop:
        stop.hint = stop.hint and with_reasons(view, stop.hint, adviser.evidence)
        raise
    try:
        hint = replace(hint, plan=adviser.plan_after(hint.best))
        return with_reasons(view, hint, adviser.evidence)
    except KeyboardInterrupt:
        raise HintInterrupted(hint) from None


class Adviser:
    """The work on one hint. Once there is a hint, `evidence` is what it was chosen from.

    With `among`, only those cards are tried, and each of them on every layout.
    """

    evidence: Evidence

    def __init__(
        self,
        view: SeatView,
        method: Method,
        threads: int | None = 1,
        memory_mb: int = DEFAULT_MEMORY_MB,
        on_progress: Callable[[float], object] | None = None,
        model: PlayerModel = OUR_MODEL,
        among: Collection[Card] = (),
    ) -> None:
        self._started = perf_counter()
        view.check_turn()
        contract, method = view.contract, method.for_view(view)
        self._view, self._method, self._model, self._on_progress = view, method, model, on_progress
        self._memory = memory_bytes(memory_mb)
        self._team = ThreadTeam(thread_count(threads), self._report if on_progress else None)
        side, scorer = contract.rules.side_of(view.seat), contract.game.scorer_of(view.seat)
        self._payoffs = Payoffs(contract, scorer if method.plays_out else side, view.score)
        self._public_play = public_play_in(view, model)
        self._others = others_in(view, model, self._public_play)
        self._moves = habitual_cards_of(view, self._public_play)
        if among:
            self._moves = [move for move in self._moves if any(c in move.run for c in among)]
        self._gives_up = not among
        scores = policy_scores(view, self._public_play)
        by_move = np.array([scores[move.run] for move in self._moves])
        self._opinion = Opinion(by_move, view.trick_number - 1)
        self._every_way: Tally | None = None
        self._playouts: Playouts | None = None
        self._bridge: BridgeJudge | None = None
        self._search: LayoutSearch | None = None
        self._seconds: float | None = None

    def best_card(self, seconds: float | None, samples: int | None, seed: int) -> Card:
        """The card alone, for a player, who needs no figures beside those that choose it."""
        if self._method.plays_out:
            self._method = replace(self._method, searches=False)
        if len(self._moves) == 1:
            return self._moves[0].card
        return self.advise(seconds, samples, seed).best

    def plan_after(self, card: Card) -> Step | None:
        """Once there is a hint that advises the card."""
        return self._bridge.steps(card) if self._bridge else None

    def advise(self, seconds: float | None, samples: int | None, seed: int) -> Hint:
        check_request(seconds, samples, seed)
        self._seconds = None if samples else seconds or DEFAULT_SECONDS
        budget = self._budget(samples)
        cards = np.array([move.card.index for move in self._moves], np.int8)
        team, method = self._team, self._method

        def believe(view: SeatView) -> Belief:
            others = self._others if view is self._view else others_in(view, self._model)
            end = budget.weighing_ends if view is self._view else inf
            return Belief.form(view, others, method, team, budget.weighed, seed, end)

        try:
            belief = believe(self._view)
        except KeyboardInterrupt:
            raise HintInterrupted(None) from None
        try:
            if method.plays_out:
                self._play(belief, cards, budget, seed)
            if method.guesses:
                self._judge_bridge(belief, believe, cards, budget, samples, seed)
            elif method.searches:
                self._see(belief, cards, budget.searched, budget.searching_ends)
        except KeyboardInterrupt:
            raise HintInterrupted(self._hint(belief)) from None
        if (hint := self._hint(belief)) is None:
            raise SearchTimeout
        return hint

    def _see(self, belief: Belief, cards: NDArray[np.int8], most: int, end: float) -> None:
        deals, memory = belief.deals[:most], self._memory_beside(belief)
        self._search = LayoutSearch(self._view, self._public_play, deals, cards, memory)
        self._search.run(self._team, end, self._seconds, may_estimate=self._method.estimates)

    def _seeing(self, belief: Belief) -> Tally | None:
        tricks = self._search.finished()[0] if self._search else np.empty(0, np.int16)
        return self._payoffs.tally(belief.first(len(tricks)), tricks) if len(tricks) else None

    def _memory_beside(self, belief: Belief) -> int:
        return max(self._memory - _BYTES_PER_WEIGHED * len(belief), self._memory // 2)

    def _judge_bridge(
        self,
        belief: Belief,
        believe: Callable[[SeatView], Belief],
        cards: NDArray[np.int8],
        budget: _Budget,
        samples: int | None,
        seed: int,
    ) -> None:
        moves, memory = [move.card for move in self._moves], self._memory_beside(belief)
        judge = BridgeJudge(self._view, moves, self._payoffs, self._team, memory, belief)
        self._bridge, end = judge, budget.searching_ends
        seeing_ends = judge.plan(believe, samples, end)
        if not judge.is_planned:
            self._see(judge.belief, cards, budget.searched, seeing_ends)
            if seeing := self._seeing(judge.belief):
                judge.guess(self._public_play, seeing, samples, end, seed)

    def _play(self, belief: Belief, cards: NDArray[np.int8], budget: _Budget, seed: int) -> None:
        """The asker searches their own later cards: all of them if there is time, else a sample."""
        view, team, others, payoffs = self._view, self._team, self._others, self._payoffs
        can_plan = self._method.plans and view.tricks_left <= _MOST_PLANNED
        end = budget.playing_ends

        def after(share: float) -> float:
            return share * end + (1 - share) * perf_counter()

        if can_plan:
            time = (after(_EVERY_WAY) - perf_counter()) * min(team.threads, len(cards))
            if not self._seconds:
                time = _SECONDS_FOR_EVERY_WAY * (len(belief) <= budget.searched)
            if seconds_for_every_way(view, len(cards)) < time:
                limits = (team, self._memory // 2, after(_EVERY_WAY))
                self._every_way = every_way(others, belief, cards, payoffs, *limits)
                if self._every_way:
                    return
        sample = belief.drawn(budget.played, _JUDGING if can_plan else range(GROUPS))
        self._playouts = Playouts(others, sample, cards, payoffs, seed)
        if can_plan and view.tricks_left > 2:
            deals = belief.drawn(min(budget.played, _MOST_SCENES), _PLANNING).deals
            self._playouts.plan(team, deals, seed, after(_PLANNING_SHARE))
        if self._gives_up:
            self._playouts.run(team, end, partial(contenders, self._opinion, payoffs))
        else:
            self._playouts.run(team, end, lambda _: np.ones(len(cards), bool))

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
        played = min(2000 + int(20_000 * seconds), MAX_SAMPLES, room)
        weighed = min(300 + int(100_000 * seconds), room) if infers else searched
        weighing = _WEIGHING_AT_BRIDGE if method.guesses else _WEIGHING
        shares = (weighing, 0.85 if method.searches else 0.96, 0.95)
        ends = (self._started + share * seconds for share in shares)
        return _Budget(weighed, played, searched, *ends)

    def _figures(self, seeing: Tally | None) -> Figures | None:
        """A bridge hint with no plans or playouts has the double-dummy figures, and says so."""
        if self._every_way:
            return Figures(self._every_way, Basis.EVERY_WAY, 0)
        if self._method.plays_out:
            played = self._playouts and self._playouts.tally()
            return Figures(played, Basis.PLAYOUTS, len(played.results)) if played else None
        figures = self._bridge.figures() if self._bridge else None
        return figures or (Figures(seeing, Basis.SEEING, 0) if seeing else None)

    def _hint(self, belief: Belief) -> Hint | None:
        belief = self._bridge.belief if self._bridge else belief
        seeing, estimated = self._seeing(belief), self._search.finished()[1] if self._search else 0
        if not (figures := self._figures(seeing)):
            return None
        tally, basis, playouts, eligible, wins_seeing = figures
        searched = len(seeing.results) if seeing else 0
        exact = basis in (Basis.EVERY_WAY, Basis.BEST_PLAN) or (
            basis is Basis.SEEING
            and belief.coverage == 1
            and searched == len(belief)
            and not estimated
        )
        self.evidence = Evidence(self._model, belief, tally, self._moves)
        witness = self._opinion if self._method.asks_policy and not exact else None
        cards, close = choose(self._moves, witness, self._payoffs, tally, eligible)
        if wins_seeing is not None:
            searched, estimated = len(belief), 0
        elif seeing:
            wins_seeing = seeing.means[:, WIN]
        if wins_seeing is not None:
            wins = {card: wins_seeing[n] for n, move in enumerate(self._moves) for card in move.run}
            cards = {c: replace(o, win_seeing=round(float(wins[c]), 9)) for c, o in cards.items()}
        return Hint(
            cards,
            close,
            layouts=self._view.candidates.count,
            samples=searched,
            estimated=estimated,
            effective=round((seeing or tally).sample.effective, 1),
            playouts=playouts,
            exact=exact,
            whereabouts=belief.whereabouts(self._view),
            view=self._view,
            basis=basis,
        )

    def _report(self) -> None:
        assert self._on_progress is not None
        if self._seconds:
            self._on_progress(min((perf_counter() - self._started) / self._seconds, 1))
        else:
            stages = (self._playouts, self._search, self._bridge)
            count = self._method.plays_out + self._method.searches + self._method.guesses
            self._on_progress(sum(stage.share_done for stage in stages if stage) / count)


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
