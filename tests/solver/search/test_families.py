"""What the search proves of one position, and what the table then says of others."""

from random import Random

import pytest

from tests.oracles import best_of, dds, minimax, random_position
from tests.solver.search.families import searcher_at, shuffled_between
from whistsolver import Mode, Suit, engine
from whistsolver.search.question import Question


def gains(position, oracle):
    return Question(position).gains(best_of(position, oracle(position)))


@pytest.mark.parametrize("trump", [None, Suit.HEARTS])
def test_a_proof_of_nollspel_holds_however_the_unnamed_cards_lie(trump):
    changed = 0
    for seed, tricks in enumerate([4, *[3] * 24] * 6):
        position = random_position(seed, tricks, Mode.NOLLSPEL, [trump], mid_trick=False)
        truth = gains(position, minimax)
        for need in {max(truth, 1), min(truth + 1, tricks)}:
            holds, named = searcher_at(position).proof([], need)
            member = shuffled_between(position, named, Random(seed))
            assert holds == (truth >= need) == (gains(member, minimax) >= need), (position, member)
            changed += member.deal != position.deal
    assert changed > 50


def check_one_table(mode, trump, tricks, truth_of, ask):
    """Deals with the same suit lengths meet in the same buckets, where most entries nearly fit."""
    for seed in range(6):
        position = random_position(seed, tricks, mode, [trump], mid_trick=False)
        table, random = engine.ProofTable(1 << 22), Random(seed)
        for _ in range(40):
            # Each deal is close to the last.
            cuts = random.getrandbits(64) | random.getrandbits(64)
            position = shuffled_between(position, cuts, random)
            searcher, truth = searcher_at(position, table), truth_of(position)
            for need in range(1, tricks + 1):
                assert ask(searcher, need) <= {truth >= need}, (position, need)


@pytest.mark.parametrize("tricks", [5, 9])
def test_proofs_of_nollspel_from_other_deals_change_no_answer(tricks):
    def alone(position):
        searcher = searcher_at(position)
        return sum(searcher.reaches([], need, True) for need in range(1, tricks + 1))

    def ask(searcher, need):
        return {searcher.reaches([], need, True)}

    check_one_table(Mode.NOLLSPEL, None, tricks, alone, ask)


@pytest.mark.parametrize("trump", [None, Suit.HEARTS])
def test_relaxed_proofs_from_other_deals_agree_with_dds(trump):
    pytest.importorskip("endplay")

    def ask(searcher, need):
        return {holds for holds in (True, False) if searcher.proof([], need, holds)}

    check_one_table(Mode.SPEL, trump, 7, lambda position: gains(position, dds), ask)
