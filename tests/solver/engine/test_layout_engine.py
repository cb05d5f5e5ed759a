"""The engine's work on many layouts, in both builds."""

from functools import cache
from importlib import import_module
from random import Random

import numpy as np
import pytest

from whistsolver import Deal, Hand, Position, SoloRules, Solver, engine
from whistsolver.cards import CARD_AT
from whistsolver.engine.policy_file import read_policy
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


@cache
def policy_of(module, kind):
    path, styles = engine.weights_path(kind, "policy"), b""
    if kind is not engine.Kind.SOLO:
        with np.load(path.with_name(f"{path.stem}-styles.npz")) as file:
            styles = file["rows"].tobytes()
    return module.Policy(*read_policy(path), styles)


def set_up(build, position):
    module = import_module(f"whistsolver.engine._{build}")
    engine_rules = EngineRules.of(position.start.trick, position.mode)
    policy = policy_of(module, engine_rules.kind)
    order = module.MoveOrder(
        engine_rules.kind, engine.read_weights(engine.weights_path(engine_rules.kind))
    )

    def public_play(played=position.played, signals=0):
        cards = [card.index for card in played]
        return module.PublicPlay(policy, engine_rules, [0] * 4, 5, [0] * 4, signals, cards)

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
            told, hand = public_play(position.played), position.hand(position.to_play).bits
            scores = told.scores(hand)
            assert Hand(sum(run for run, _ in scores)) == position.legal_cards
            position = position.play(CARD_AT[told.quick_card(hand)])
        if mode == "batak":
            seats = [start.leader, start.leader.right, start.leader.partner]
            digits = np.unravel_index(tricks[0, 0], (14, 14, 14))
            assert list(digits) == list(map(position.tricks_by_seat.of, seats))
        else:
            assert tricks[0, 0] == position.tricks_won.ns


@pytest.mark.parametrize("signals", range(3))
@pytest.mark.parametrize(("mode", "trump"), RULES)
def test_the_chances_of_the_legal_cards_add_up_to_one_in_every_build(mode, trump, signals):
    def read(build, position, played):
        public_play, chance = set_up(build, position)[0](played, signals), np.empty(1)
        shares, earlier = np.full((4, 4, 32, 8), 1 / 32, np.float32), np.ones((4, 8))
        others = import_module(f"whistsolver.engine._{build}").Others(
            public_play, range(4), shares, earlier, [1 / 8] * 8, 0.5, 1
        )
        others.weigh(arrays(position)[0], chance)
        return chance[0]

    for seed in range(22):
        position = random_position(seed, mode, trump, 2 * seed + seed % 3)
        before, *again = (read(build, position, position.played) for build in BUILDS)
        after = [read(BUILDS[-1], position, [*position.played, c]) for c in position.legal_cards]
        assert sum(after) / before == pytest.approx(1, rel=1e-3)
        assert min(after) > 0
        assert all(chance == before for chance in again)


@pytest.mark.parametrize(("mode", "trump"), RULES)
def test_every_build_gives_the_same_scores(mode, trump):
    for seed in range(10):
        position = random_position(seed, mode, trump, 3 * seed)
        hand = position.hand(position.to_play).bits
        first, *others = (dict(set_up(build, position)[0]().scores(hand)) for build in BUILDS)
        assert all(scores == first for scores in others)


def test_a_search_that_runs_out_of_nodes_reports_no_layout():
    position = random_position(1, "nollspel", None, 0)
    public_play, searcher = set_up(engine.BUILD, position)
    deals, cards, tricks = arrays(position)
    assert searcher.solve(public_play(), deals, cards, [], 1, lambda: None, tricks) == 0
