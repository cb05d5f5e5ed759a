"""What an asker's guesses cost in bridge: hands played out without peeking, beside double dummy."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from math import inf
from time import perf_counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whistsolver import engine
from whistsolver.analysis.advice.belief import Belief
from whistsolver.analysis.advice.cards.estimator import (
    EFFORTS,
    ESTIMATOR_TABLE_BYTES,
    EXACT,
    Effort,
)
from whistsolver.analysis.advice.chains import in_proportion
from whistsolver.analysis.advice.leanings import card_sums
from whistsolver.analysis.advice.payoffs import POINTS, WIN, Payoffs
from whistsolver.analysis.advice.tally import NOT_TRIED, Tally
from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.jobs.thread_team import Chunks, ThreadTeam
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.card_play import engine_rules_of, public_play_in
from whistsolver.cards import CARD_AT, Card, Hand, Suit
from whistsolver.seats import Seat

from .costs import CostedTally
from .plans import Mask, as_results

# By the tricks left: the layouts that the asker chooses a card by. Late ones cost little.
_SAMPLES = (48, 48, 48, 48, 48, 48, 40, 32, 24, 20, 16, 16, 12, 12)
_IMAGINED = 256
_LEAST_CHANCE = 1e-6
_TOTALS = np.arange(14, dtype=np.int16)
# A playout costs about as much as searching every card in so many layouts.
_LAYOUTS_A_PLAYOUT = 6
_PLAYOUTS_WANTED = 80
# With a fixed number of playouts the clock must not decide, so this is what each may cost.
_SECONDS_PER_FIXED_PLAYOUT = 0.012


class _PlayoutsEnd(Exception):
    pass


class Finesse(NamedTuple):
    """A declarer's guess that `seat` has `card`. With no other guess it would bring `chance`."""

    card: Card
    seat: Seat
    chance: float


def best_finesse(view: SeatView, seeing: Tally) -> Finesse | None:
    """Of the honours that the declarer could finesse against, the one whose place matters most."""
    if not view.dummy or view.seat.partner is not view.contract.dummy:
        return None
    ours, (deals, weights, *_) = (view.hand | view.dummy) - Hand.of(view.played), seeing.sample
    wins = np.array([seeing.values(WIN, card) for card in range(len(seeing.means))])
    found = []
    for suit in Suit:
        card = next(iter(view.cards_out.in_suit(suit)), None)
        ranks = [each.rank for each in ours.in_suit(suit)]
        if card and card.rank > 10 and min(ranks, default=15) < card.rank < max(ranks, default=0):
            seats = (view.seat.left, view.seat.right)
            lies = [
                weights * (deals[:, s.value] >> np.uint64(card.index) & np.uint64(1)) for s in seats
            ]
            left, right = ((wins * lie).sum(axis=1) for lie in lies)
            matters = np.abs(left * lies[1].sum() - right * lies[0].sum()).max()
            seat = seats[int(right.max() > left.max())]
            found.append((matters, len(ranks), Finesse(card, seat, max(left.max(), right.max()))))
    return max(found, key=lambda each: each[:2])[2] if found else None


class Guesses:
    """Up to `most` playouts for each card, in layouts of `seeing`. The better cards get more.

    With a `finesse`, the asker plays for that lie of the cards.
    """

    def __init__(
        self,
        view: SeatView,
        belief: Belief,
        cards: NDArray[np.int8],
        payoffs: Payoffs,
        seeing: Tally,
        most: int,
        seed: int,
        finesse: Finesse | None = None,
    ) -> None:
        self._view, self._cards, self._payoffs, self._seeing = view, cards, payoffs, seeing
        self._rows = in_proportion(seeing.sample.weights, most)
        self._luck = np.random.PCG64([seed, 3 + bool(finesse)]).random_raw(most).tolist()
        self._imagined = belief.drawn(16 * _IMAGINED).deals
        self._chances = card_sums(*belief.likeliest[:2]) + _LEAST_CHANCE
        if finesse:
            self._chances[finesse.seat.partner.value, finesse.card.index] = _LEAST_CHANCE
            bit = np.uint64(1 << finesse.card.index)
            fitting = self._imagined[self._imagined[:, finesse.seat.value] & bit != 0]
            self._imagined = (
                np.resize(fitting, self._imagined.shape) if len(fitting) else self._imagined
            )
        self._ends = np.full((most, len(cards)), NOT_TRIED, np.int16)
        self._first = int(seeing.means[:, POINTS].round(9).argmax())
        self._chunks, self._wanted = Chunks(0), 0

    @property
    def share_done(self) -> float:
        return self._chunks.taken / max(self._wanted, 1)

    @property
    def count(self) -> int:
        return int((self._ends != NOT_TRIED).sum())

    def run(
        self, team: ThreadTeam, play: engine.PublicPlay, memory: int, end: float, total: int | None
    ) -> None:
        """Until the clock `end`, or else for a `total` of playouts. The first always ends.

        Another call goes on from there, with most for the cards that then look best.
        """
        view, table_bytes = self._view, min(ESTIMATOR_TABLE_BYTES, memory // 2)
        worths = self._payoffs.table[as_results(view, _TOTALS), POINTS].tolist()
        threads = min(team.threads, memory // (2 * table_bytes))
        each = (end - perf_counter()) * threads / _PLAYOUTS_WANTED
        effort = self._finest(_SECONDS_PER_FIXED_PLAYOUT if end == inf else each)
        jobs = self._jobs()[: total and total - self.count]
        self._chunks, self._wanted, is_first = Chunks(len(jobs)), len(jobs), not self.count

        def work() -> None:
            def check() -> None:
                team.deadline.check()
                if (job.start or not is_first) and perf_counter() > end:
                    raise _PlayoutsEnd

            guesser = _guesser(view, play, self._chances, worths, table_bytes, effort, check)
            with suppress(_PlayoutsEnd):
                while job := self._chunks.take(1):
                    check()
                    test, column = jobs[job.start]
                    luck, deal = self._luck[test], self._seeing.sample.deals[self._rows[test]]
                    imagined = self._imagined[luck % (len(self._imagined) - _IMAGINED) :]
                    card = int(self._cards[column])
                    self._ends[test, column] = guesser.play_out(deal, card, imagined, luck)

        team.run(work, threads)

    def tally(self, made: Mask | None = None) -> Tally | None:
        """`made[layout, card]` says where the contract is made, if a plan has settled that."""
        if self._ends[0, self._first] == NOT_TRIED:
            return None
        table, seeing, ends = self._payoffs.table, self._seeing.results, self._ends.copy()
        # One that took long may be missing, and those after it would be no fair sample.
        counts = np.cumprod(ends != NOT_TRIED, axis=0).sum(axis=0)
        if made is not None:
            seeing = self._settled(seeing, made[: len(seeing)])
            ends = self._settled(np.maximum(ends, 0), made[self._rows])
        before = Tally(self._seeing.sample, seeing, table)
        costs = table[seeing[self._rows]] - table[np.maximum(ends, 0)]
        by_card = [costs[:count, column] for column, count in enumerate(counts)]
        return CostedTally(before, by_card, self._first)

    def _jobs(self) -> list[tuple[int, int]]:
        """The playouts that are left, each a row and a column, in the order to take them."""
        tally, (most, cards) = self.tally() or self._seeing, self._ends.shape
        ranking = np.argsort(-tally.means[:, POINTS].round(9), kind="stable")
        turns = np.outer(np.arange(most) + 0.5, 1 + 2 * np.arange(cards))
        tests, ranks = np.divmod(np.argsort(turns, axis=None, kind="stable"), cards)
        is_left = self._ends[tests, ranking[ranks]] == NOT_TRIED
        return list(zip(tests[is_left].tolist(), ranking[ranks[is_left]].tolist(), strict=True))

    def _settled(self, results: NDArray[np.int16], made: Mask) -> NDArray[np.int16]:
        tricks, bid = as_results(self._view, results), self._view.contract.tricks_bid or 0
        settled = np.where(made, np.maximum(tricks, bid), np.minimum(tricks, bid - 1))
        return as_results(self._view, settled)

    def _finest(self, seconds: float) -> Effort:
        def cost(effort: Effort) -> float:
            return _LAYOUTS_A_PLAYOUT * effort.usual_seconds(False, self._view.tricks_left, 10)

        return next((effort for effort in EFFORTS if cost(effort) <= seconds), EFFORTS[-1])


def supposed_cards(view: SeatView, deals: Deals) -> list[Card]:
    """In each deal, the card that playouts suppose of the seat to play, who is not the asker."""
    unused = np.ones((4, 64)), [0.0] * 14
    guesser = _guesser(view, public_play_in(view), *unused, 1 << 20, EXACT, lambda: None)
    return [CARD_AT[guesser.others_card(deal)] for deal in deals]


def _guesser(
    view: SeatView,
    play: engine.PublicPlay,
    chances: Floats,
    worths: list[float],
    table_bytes: int,
    effort: Effort,
    check: Callable[[], None],
) -> engine.Guesser:
    contract, rules = view.contract, engine_rules_of(view.contract)
    assert contract.dummy is not None
    table = engine.ProofTable(table_bytes)
    guesser = engine.Guesser(table, engine.move_order(rules.kind), rules.trump)
    lacks = [view.layouts.holdings[seat].lacks.bits for seat in Seat]
    # Late searches cost little beside the early ones, so they are always exact.
    breadth = [(0,) * 4 if left <= 7 else each for left, each in enumerate(effort.breadth)]
    seats = (view.seat.value, contract.dummy.value, contract.tricks_bid or 0)
    guesser.prepare(play, *seats, lacks, chances, worths, breadth, _SAMPLES, check)
    return guesser
