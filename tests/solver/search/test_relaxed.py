"""The relaxed game on its own, in endings far shorter than those that the solver gives it."""

from itertools import product
from random import Random

import pytest

from tests.oracles import best_of, dds, minimax, random_position
from tests.solver.search.families import searcher_at, shuffled_between
from whistsolver import Deal, Hand, Mode, Position, Seat, Solver, Suit
from whistsolver.search.question import Question

in_each_game = pytest.mark.parametrize(
    ("trump", "puts_off"), list(product([None, Suit.HEARTS], [False, True]))
)


def gains(position, oracle):
    return Question(position).gains(best_of(position, oracle(position)))


def proofs(position, puts_off):
    """Each need that the relaxed game settles, its answer, and the cards that it names."""
    searcher, on_table = searcher_at(position), Question(position).on_table
    return [
        (need, *found)
        for need in range(1, position.tricks_left + 1)
        for holds in (True, False)
        if (found := searcher.proof(on_table, need, holds, puts_off))
    ]


def with_cards_lowered(position, side, random):
    """Some cards of one side change places with the card next below, whoever holds that."""
    hands = {seat: [] for seat in Seat}
    for suit in Suit:
        held = [(card, seat) for seat in Seat for card in position.hand(seat).in_suit(suit)]
        held.sort(key=lambda pair: -pair[0].rank)
        owners = [seat for _, seat in held]
        for at in range(len(owners) - 1):
            if owners[at].side is side and random.random() < 0.6:
                owners[at : at + 2] = owners[at + 1], owners[at]
        for (card, _), seat in zip(held, owners, strict=True):
            hands[seat].append(card)
    deal = Deal(*map(Hand.of, hands.values()))
    return Position(deal, position.to_play, position.mode, position.trump)


def check_answers(positions, oracle, puts_off):
    """Return the share of the questions that were settled."""
    asked = settled = 0
    for position in positions:
        truth, found = gains(position, oracle), proofs(position, puts_off)
        assert all(holds == (truth >= need) for need, holds, _ in found), position
        asked, settled = asked + position.tricks_left, settled + len(found)
    return settled / asked


def check_families(positions, oracle, puts_off):
    for seed, position in enumerate(positions):
        found, random, leaders = proofs(position, puts_off), Random(seed), position.to_play.side
        tightest = [each for each in found if each[1]][-1:] + [e for e in found if not e[1]][:1]
        for need, holds, named in tightest:
            member = shuffled_between(position, named, random)
            lowered = with_cards_lowered(member, leaders.other if holds else leaders, random)
            for other in member, lowered:
                assert (gains(other, oracle) >= need) == holds, (position, need, named, other)


@in_each_game
def test_what_it_proves_agrees_with_minimax_at_any_place_in_the_trick(trump, puts_off):
    sizes = [4, *[3] * 7, 2, 2] * 12
    positions = (random_position(seed, n, Mode.SPEL, [trump]) for seed, n in enumerate(sizes))
    assert check_answers(positions, minimax, puts_off) > 0.9


@in_each_game
def test_a_proof_holds_in_its_family_and_when_the_losers_cards_are_lowered(trump, puts_off):
    sizes = [4, *[3] * 19] * 4
    check_families(
        (random_position(s, n, Mode.SPEL, [trump], mid_trick=False) for s, n in enumerate(sizes)),
        minimax,
        puts_off,
    )


@in_each_game
def test_both_hold_in_longer_endings(trump, puts_off):
    pytest.importorskip("endplay")

    def positions(mid_trick):
        for seed in range(300):
            yield random_position(seed, 5 + seed % 4, Mode.SPEL, [trump], mid_trick=mid_trick)

    assert 0.9 < check_answers(positions(True), dds, puts_off) < 1
    check_families(positions(False), dds, puts_off)


def test_a_trick_that_only_a_lowered_card_wins_is_left_to_the_real_game():
    # If North's king could go under South's queen, the diamonds would have an entry.
    position = Position.from_pbn("N:K.32.. 2.AK.. Q..AK. ...432", leader="N")
    assert gains(position, minimax) == 1
    assert (2, False) not in [(need, holds) for need, holds, _ in proofs(position, False)]
    assert Solver().tricks(position).ns == 1


def test_a_squeeze_is_proved_only_if_the_free_side_must_discard():
    # On the club ace West must let go of the heart ace, or of a spade.
    position = Position.from_pbn("N:AJ.K.. ..432. 2.2..A KQ.A..", leader="S")
    assert gains(position, minimax) == 3
    searcher = searcher_at(position)
    assert [bool(searcher.proof([], 3, True, puts_off)) for puts_off in (True, False)] == [0, 1]


def test_the_best_known_hard_deal_takes_millions_of_nodes_and_not_tens_of_millions():
    deal = "N:.Q853.AJ962.KT74 Q853.AJ962.KT74. AJ962.KT74..Q853 KT74..Q853.AJ962"
    searcher = searcher_at(Position.from_pbn(deal, leader="N"))
    assert [searcher.reaches([], need, need == 8) for need in (8, 9)] == [True, False]
    assert searcher.nodes < 10_000_000
