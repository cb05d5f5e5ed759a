"""The engine's work on many layouts, in both builds."""

from importlib import import_module
from random import Random

import numpy as np
import pytest

from whistsolver import Deal, Hand, Position, SoloRules, Solver, engine
from whistsolver.search.engine_rules import EngineRules

BUILDS = ["portable", *(["avx2"] if engine.BUILD == "avx2" else [])]
RULES = [("spel", None), ("nollspel", None), ("spel", "S"), ("spel", "H"), ("spel", "C")]
RULES += [("batak", "S"), ("batak", "D")]


def random_position(seed, mode, trump, plays):
    generator = Random(seed)
    deal, leader = Deal.random(generator), "NESW"[seed % 4]
    if mode == "batak":
        position = Position.from_pbn(deal, leader, trump=trump, rules=SoloRules(leader))
    else:
        position = Position.from_pbn(deal, leader, mode, trump)
    for _ in range(plays):
        position = position.play(generator.choice(list(position.legal_cards)))
    return position


def set_up(build, position):
    module = import_module(f"whistsolver.engine._{build}")
    engine_rules = EngineRules.of(position.start.trick, position.mode)
    policy = module.Policy(
        engine_rules.kind, engine.read_weights(engine.weights_path(engine_rules.kind, "policy"))
    )
    order = module.MoveOrder(
        engine_rules.kind, engine.read_weights(engine.weights_path(engine_rules.kind))
    )

    def public_play(played=position.played):
        return module.PublicPlay(policy, engine_rules, [0] * 4, 5, [card.index for card in played])

    return public_play, module.LayoutSearcher(module.ProofTable(1 << 22), order, engine_rules.trump)


def arrays(position):
    cards = np.array([card.index for card in position.legal_cards], np.int8)
    deals = np.array([[hand.bits for hand in position.deal]], np.uint64)
    return deals, cards, np.empty((1, len(cards)), np.int16)


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize(("mode", "trump"), RULES)
def test_with_no_limit_on_breadth_it_agrees_with_the_solver_even_after_estimates(
    build, mode, trump
):
    for seed in range(30):
        position = random_position(seed, mode, trump, 22 + seed)
        public_play, searcher = set_up(build, position)
        deals, cards, tricks = arrays(position)
        for breadth in ([(1, 1, 1, 1)] * 14, []):
            assert (
                searcher.solve(public_play(), deals, cards, breadth, 0, lambda: None, tricks) == 1
            )
        values = Solver(1).card_values(position)
        assert tricks[0].tolist() == [values[card][0] for card in position.legal_cards]


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize(("mode", "trump"), RULES)
def test_a_playout_is_the_game_of_four_players_who_are_told_only_their_own_hand(build, mode, trump):
    for seed in range(8):
        start = random_position(seed, mode, trump, 3 * seed)
        public_play, _ = set_up(build, start)
        deals, cards, tricks = arrays(start)
        public_play().play_out(deals, cards, tricks)
        position = start.play(next(iter(start.legal_cards)))
        while not position.is_over:
            scores = public_play(position.played).scores(position.hand(position.to_play).bits)
            assert Hand(sum(run for run, _ in scores)) == position.legal_cards
            position = position.play(list(Hand(max(scores, key=lambda move: move[1])[0]))[-1])
        if mode == "batak":
            seats = [start.leader, start.leader.right, start.leader.partner]
            digits = np.unravel_index(tricks[0, 0], (14, 14, 14))
            assert list(digits) == list(map(position.tricks_by_seat.of, seats))
        else:
            assert tricks[0, 0] == position.tricks_won.ns


@pytest.mark.parametrize(("mode", "trump"), RULES)
def test_the_chances_of_all_legal_cards_add_up_to_one(mode, trump):
    position = random_position(1, mode, trump, 0)
    public_play, _ = set_up(engine.BUILD, position)
    deals, _, _ = arrays(position)
    chances = np.ones((len(position.legal_cards), 1))
    for chance, card in zip(chances, position.legal_cards, strict=True):
        public_play([card]).weigh(deals, 0.1, 0.13, chance)
    assert chances.sum() == pytest.approx(1)
    assert chances.min() >= 0.01


def test_a_search_that_runs_out_of_nodes_reports_no_layout():
    position = random_position(1, "nollspel", None, 0)
    public_play, searcher = set_up(engine.BUILD, position)
    deals, cards, tricks = arrays(position)
    assert searcher.solve(public_play(), deals, cards, [], 1, lambda: None, tricks) == 0
