"""Two standard errors should cover the truth about 95 times in 100, and one about 68."""

from functools import cache
from itertools import count

import numpy as np
import pytest

from tests.analysis.histories import random_game
from tests.long_tests import first_in_every_run
from whistsolver import Solver
from whistsolver.analysis import advise_card
from whistsolver.analysis.advice.belief import Belief
from whistsolver.analysis.advice.method import OURS
from whistsolver.analysis.advice.payoffs import POINTS, Payoffs
from whistsolver.analysis.advice.tally import Tally, Trial
from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.analysis.policy.card_play import public_play_of

SEEDS = range(100)


@cache
def endings():
    """Views with few enough layouts to solve them all, and the first card's result in each."""
    found, solver = [], Solver(1)
    for seed in count():
        _, view = random_game(seed, 36, mode=("spel", "nollspel")[len(found) % 2])
        if 1000 < view.layouts.count < 2500:
            card = next(iter(view.legal_cards))
            after = [*view.played, card]
            tricks = [solver.tricks(view.contract.position(deal, after)) for deal in view.layouts]
            if np.std([each.ns for each in tricks]) > 0.5:
                found.append((view, card, tricks))
        if len(found) == 4:
            return found


def assert_covers(misses):
    assert 0.58 < np.mean(np.abs(misses) < 1) < 0.78
    assert 0.89 < np.mean(np.abs(misses) < 2) < 0.99


def test_a_plain_hints_errors_cover_the_enumerated_truth():
    misses = []
    for view, card, tricks in endings():
        truth = np.mean([view.contract.score(each).net(view.seat.side) for each in tricks])
        for seed in SEEDS:
            outlook = advise_card(view, samples=60, seed=seed, plain=True, threads=1).cards[card]
            misses.append((outlook.points - truth) / outlook.error)
    assert_covers(misses)


@pytest.mark.parametrize("weighed", first_in_every_run([900, 2500]))
def test_the_errors_of_a_weighted_blend_cover_the_enumerated_truth(weighed):
    misses = []
    for view, card, tricks in endings():
        public_play = public_play_of(view.contract, view.played)
        payoffs = Payoffs(view.contract, view.seat.side, None)
        deals = view.layouts.numbered(np.arange(view.layouts.count, dtype=np.uint64))
        number_of = {deal.tobytes(): number for number, deal in enumerate(deals)}
        solved, played = np.array([[each.ns] for each in tricks]), np.empty((len(deals), 1), "i2")
        public_play.play_out(deals, np.array([card.index], np.int8), played)
        blend = (
            0.4 * payoffs.table[solved[:, 0], POINTS] + 0.6 * payoffs.table[played[:, 0], POINTS]
        )
        everything = Belief.form(view, public_play, OURS, ThreadTeam(1), len(deals), 0, np.inf)
        numbers = [number_of[deal.tobytes()] for deal in everything.deals]
        truth = np.average(blend[numbers], weights=everything.weights)

        for seed in SEEDS:
            belief = Belief.form(view, public_play, OURS, ThreadTeam(1), weighed, seed, np.inf)
            numbers = [number_of[deal.tobytes()] for deal in belief.deals[:150]]
            few = Trial(belief.first(50), solved[numbers[:50]], 0.4)
            tally = Tally(payoffs, [few, Trial(belief.first(150), played[numbers], 0.6)])
            misses.append((tally.means[0, POINTS] - truth) / tally.errors(POINTS)[0])
    assert_covers(misses)
