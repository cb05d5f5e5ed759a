"""The engine's work on many layouts, in both builds."""

from importlib import import_module
from random import Random

import numpy as np
import pytest

from whistsolver import Deal, Hand, Position, Solver, engine

BUILDS = ["portable", *(["avx2"] if engine.BUILD == "avx2" else [])]
RULES = [("spel", None), ("nollspel", None), ("spel", "S"), ("spel", "H"), ("spel", "C")]


def random_position(seed, mode, trump, plays):
    generator = Random(seed)
    position = Position.from_pbn(Deal.random(generator), "NESW"[seed % 4], mode, trump)
    for _ in range(plays):
        position = position.play(generator.choice(list(position.legal_cards)))
    return position


def set_up(build, position):
    module = import_module(f"whistsolver.engine._{build}")
    rules = position.mode == "nollspel", position.trump is not None
    trump = position.trump.value if position.trump else None
    policy = module.Policy(*rules, engine.read_weights(engine.weights_path(*rules, "policies")))
    order = module.MoveOrder(*rules, engine.read_weights(engine.weights_path(*rules)))

    def scene(played=position.played):
        return module.Scene(
            policy, trump, position.leader.value, [0] * 4, [c.index for c in played]
        )

    return scene, module.LayoutSearcher(module.ProofTable(1 << 22), order, trump)


def arrays(position):
    cards = np.array([card.index for card in position.legal_cards], np.int8)
    deals = np.array([[hand.bits for hand in position.deal]], np.uint64)
    return deals, cards, np.empty((1, len(cards)), np.int8)


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize(("mode", "trump"), RULES)
def test_with_no_limit_on_breadth_it_agrees_with_the_solver_even_after_estimates(
    build, mode, trump
):
    for seed in range(30):
        position = random_position(seed, mode, trump, 22 + seed)
        scene, searcher = set_up(build, position)
        deals, cards, tricks = arrays(position)
        for breadth in ([(1, 1, 1, 1)] * 14, []):
            assert searcher.solve(scene(), deals, cards, breadth, 0, lambda: None, tricks) == 1
        values = Solver(1).card_values(position)
        assert tricks[0].tolist() == [values[card].ns for card in position.legal_cards]


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize(("mode", "trump"), RULES)
def test_a_playout_is_the_game_of_four_players_who_are_told_only_their_own_hand(build, mode, trump):
    for seed in range(8):
        start = random_position(seed, mode, trump, 3 * seed)
        scene, _ = set_up(build, start)
        deals, cards, tricks = arrays(start)
        scene().play_out(deals, cards, tricks)
        position = start.play(next(iter(start.legal_cards)))
        while not position.is_over:
            scores = scene(position.played).scores(position.hand(position.to_play).bits)
            assert Hand(sum(run for run, _ in scores)) == position.legal_cards
            position = position.play(list(Hand(max(scores, key=lambda move: move[1])[0]))[-1])
        assert tricks[0, 0] == position.tricks_won.ns


@pytest.mark.parametrize(("mode", "trump"), RULES)
def test_the_chances_of_all_legal_cards_add_up_to_one(mode, trump):
    position = random_position(1, mode, trump, 0)
    scene, _ = set_up(engine.BUILD, position)
    deals, _, _ = arrays(position)
    chances = np.ones((13, 1))
    for chance, card in zip(chances, position.legal_cards, strict=True):
        scene([card]).weigh(deals, 0.1, 0.13, chance)
    assert chances.sum() == pytest.approx(1)
    assert chances.min() >= 0.01


def test_a_search_that_runs_out_of_nodes_reports_no_layout():
    position = random_position(1, "nollspel", None, 0)
    scene, searcher = set_up(engine.BUILD, position)
    deals, cards, tricks = arrays(position)
    assert searcher.solve(scene(), deals, cards, [], 1, lambda: None, tricks) == 0
