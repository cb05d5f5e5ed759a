"""The learned policy plays as a partner expects, and plays well."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from tests.analysis.policy.carding_cases import hand_with, south, spade
from whistsolver import Deal, Side, Suit, engine
from whistsolver.analysis.policy.card_play import (
    engine_rules_of,
    policy_card,
    policy_scores,
    public_play_of,
)
from whistsolver.cards import CARD_AT, Hand
from whistsolver.engine.policy_file import FORMAT, policy_bytes, read_policy
from whistsolver.games import game_named

SEEDS = range(100)
TRUMPS = {"game": "classic", "trump": "H"}
CONTRACTS = {
    "spel": game_named().contract(bidder="E"),
    "nollspel": game_named().contract(mode="nollspel"),
    "trumps": game_named("classic").contract(trump="H"),
}


def cards_played(holding, played="", held="", without="", **more):
    views = (
        south(hand_with(holding, s, held=held, without=without), played, **more) for s in SEEDS
    )
    return [policy_card(view, public_play_of(view.contract, view.played)) for view in views]


@pytest.mark.parametrize(
    ("holding", "played", "rank"),
    [
        ("K3", "SQ S5", "K"),
        ("A3", "SK S5", "A"),
        ("Q3", "SK S5", "Q"),
        ("A73", "S5", "3"),
        ("K73", "S5", "3"),
        ("KQ4", "S3 S5", "Q"),
        ("A73", "S2 SK S4", "3"),
    ],
)
def test_it_follows_as_a_club_player_does(holding, played, rank):
    assert cards_played(holding, played).count(spade(rank)) >= 90


@pytest.mark.parametrize(
    ("holding", "rank"), [("KQJT4", "K"), ("QJT94", "Q"), ("JT984", "J"), ("KJ742", "4")]
)
def test_it_opens_a_long_suit_with_the_top_of_a_sequence_or_the_fourth_best(holding, rank):
    spades = [card for card in cards_played(holding) if card.suit is Suit.SPADES]
    assert len(spades) >= 30
    assert spades.count(spade(rank)) >= 0.95 * len(spades)


def test_it_mostly_returns_partners_suit_with_the_higher_of_two():
    cards = cards_played("A73", "S5 S6 SA S8", place=2)
    assert cards.count(spade("7")) >= 60
    assert spade("3") not in cards


@pytest.mark.parametrize("played", ["SA S5", "S2 SK S4"])
def test_it_does_not_ruff_partners_winner(played):
    cards = cards_played("", played, held="H3 C2", **TRUMPS)
    assert sum(card.suit is Suit.HEARTS for card in cards) <= 5


def large(public_play, hand):
    scores = dict(public_play.scores(hand))
    return max(public_play.choices(hand), key=lambda choice: scores[choice[0]])[1]


def small(public_play, hand):
    return public_play.quick_card(hand)


def points_against_club(contract, choose, policy, deals):
    total = 0
    for seed in range(deals):
        for side in Side:
            position = contract.position(Deal.random(Random(seed)))
            while not position.is_over:
                told = public_play_of(contract, position.played, policy=policy)
                hand = position.hand(position.to_play).bits
                ours = position.to_play.side is side
                position = position.play(
                    CARD_AT[choose(told, hand) if ours else told.club_card(hand)]
                )
            total += contract.score(position.tricks_won).net(side)
    return total / (2 * deals)


@pytest.mark.parametrize("choose", [large, small])
@pytest.mark.parametrize("name", CONTRACTS)
def test_both_networks_beat_club_and_noise_in_their_place_does_not(name, choose):
    contract = CONTRACTS[name]
    header, weights = read_policy(engine.weights_path(engine_rules_of(contract).kind, "policy"))
    noise = np.random.default_rng(0).permutation(np.frombuffer(weights, np.int16)).tobytes()
    assert points_against_club(contract, choose, None, 80) > 0.2
    assert points_against_club(contract, choose, engine.Policy(header, noise), 20) < 0


def test_a_policy_keeps_its_header_and_two_can_meet(tmp_path):
    header, weights = read_policy(engine.weights_path(engine.Kind.SPEL, "policy"))
    assert (header.format, header.trained_on["name"]) == (FORMAT, "spel")
    blank = replace(header, trained_on={"deals": 0})
    (tmp_path / "blank.bin").write_bytes(policy_bytes(blank, bytes(len(weights))))
    other = engine.load_policy(tmp_path / "blank.bin")
    assert other.header == blank
    view = south(hand_with("KQ4", 0), "S3 S5")
    ours, theirs = (
        policy_scores(view, public_play_of(view.contract, view.played, policy=policy))
        for policy in (None, other)
    )
    assert set(theirs.values()) == {0}
    assert ours[Hand.of([spade("K"), spade("Q")])] > ours[Hand.of([spade("4")])]


def test_a_policy_that_does_not_fit_is_refused(tmp_path):
    path = tmp_path / "policy.bin"
    header, weights = read_policy(engine.weights_path(engine.Kind.SPEL, "policy"))
    path.write_bytes(policy_bytes(replace(header, format="another"), weights))
    with pytest.raises(ValueError, match="is not a policy in the format"):
        engine.load_policy(path)
    with pytest.raises(ValueError, match="do not fit"):
        engine.Policy(header, weights[:-2])
    with pytest.raises(ValueError, match="other rules"):
        public_play_of(CONTRACTS["nollspel"], policy=engine.policy(engine.Kind.SPEL))
