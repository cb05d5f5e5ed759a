"""The engine's trick bounds on their own, without the search around them."""

from random import Random

import pytest

from tests.long_tests import first_in_every_run
from tests.oracles import (
    BATAK_RULES,
    batak_minimax,
    best_of,
    dds,
    minimax,
    random_batak,
    random_position,
)
from tests.solver.search.families import searcher_at, shuffled_between
from whistsolver import Mode, Suit
from whistsolver.search.question import Question


def bound(position, need):
    return searcher_at(position).bound(need)


def check_bounds(seed, tricks, mode, trump, oracle):
    position = random_position(seed, tricks, mode, [trump], mid_trick=False)
    return check_position(seed, position, lambda member: best_of(member, oracle(member)))


def check_position(seed, position, value_of):
    """Check the tightest yes and the tightest no. Return which of them the bounds gave."""
    needs = range(1, position.tricks_left + 1)
    claims = [(need, *found) for need in needs if (found := bound(position, need))]
    tightest = [c for c in claims if c[1]][-1:] + [c for c in claims if not c[1]][:1]
    for need, holds, named in tightest:
        for member in position, shuffled_between(position, named, Random(seed)):
            gains = Question(member).gains(value_of(member))
            assert (gains >= need) == holds, (position, need, named, member)
    return [holds for _, holds, _ in tightest]


@pytest.mark.parametrize("trump", [None, Suit.HEARTS])
def test_bounds_hold_for_every_position_that_shares_the_named_cards(trump):
    answers = [
        holds
        for seed in range(400)
        for holds in check_bounds(
            seed, 4 if seed % 20 == 0 else 2 + seed % 2, Mode.SPEL, trump, minimax
        )
    ]
    assert answers.count(True) > 100
    assert answers.count(False) > 20


@pytest.mark.parametrize("trump", [None, Suit.HEARTS])
@pytest.mark.parametrize("count", first_in_every_run([500, 1500]))
def test_bounds_hold_in_endings_long_enough_for_entries_and_long_suits(trump, count):
    pytest.importorskip("endplay")
    answers = [
        holds
        for seed in range(count)
        for holds in check_bounds(seed, 4 + seed % 4, Mode.SPEL, trump, dds)
    ]
    assert answers.count(True) > count / 3
    assert answers.count(False) > count / 30


def test_the_nollspel_bounds_hold_for_every_position_that_shares_the_named_cards():
    answers = [
        holds
        for seed in range(600)
        for holds in check_bounds(
            seed, 4 if seed % 40 == 0 else 1 + seed % 3, Mode.NOLLSPEL, None, minimax
        )
    ]
    assert answers.count(True) > 150
    assert answers.count(False) > 150


@pytest.mark.parametrize("switches", first_in_every_run(BATAK_RULES))
def test_bounds_hold_in_batak_whatever_the_duties(switches):
    def value_of(position):
        pick = max if position.to_play is position.rules.declarer else min
        alone = pick(batak_minimax(position).values())
        return position.rules.tricks(alone, len(position.deal.north) - alone)

    answers = []
    for seed in range(150):
        tricks = 4 if seed % 15 == 0 else 2 + seed % 2
        position = random_batak(f"{switches} {seed}", tricks, switches, mid_trick=False)
        answers += check_position(seed, position, value_of)
    assert answers.count(True) > 50
    assert answers.count(False) > 20
