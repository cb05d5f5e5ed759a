"""Two standard errors should cover the truth about 95 times in 100, and one about 68."""

from dataclasses import replace
from functools import cache
from itertools import count

import numpy as np
import pytest

from tests.analysis.histories import random_game
from tests.long_tests import first_in_every_run
from whistsolver import Solver
from whistsolver.analysis import advise_card
from whistsolver.analysis.advice.cards.adviser import Adviser
from whistsolver.analysis.advice.method import OURS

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


@pytest.mark.parametrize("plays", first_in_every_run([22, 10]))
def test_the_errors_of_playouts_cover_the_mean_of_many_hints(plays):
    """Random cards are hard to explain, so late in the hand these layouts come from chains."""
    misses = []
    for game in range(4):
        _, view = random_game(game, plays, mode=("spel", "nollspel")[game % 2])
        hints = [
            Adviser(view, replace(OURS, searches=False)).advise(None, 12, s) for s in range(30)
        ]
        for card in view.legal_cards:
            points, errors = np.array(
                [(h.cards[card].points, h.cards[card].error) for h in hints]
            ).T
            misses += list((points - points.mean()) / errors)
    assert_covers(misses)
