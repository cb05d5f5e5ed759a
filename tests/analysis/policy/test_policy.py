"""The learned policy plays well, and networks that have learned nothing do not."""

import shutil
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from tests.analysis.policy.carding_cases import hand_with, south
from whistsolver import Deal, Side, Suit, engine
from whistsolver.analysis import PlayerModel
from whistsolver.analysis.policy.card_play import policy_card, public_play_in, public_play_of
from whistsolver.analysis.policy.model import OUR_MODEL, WEIGHTS
from whistsolver.cards import CARD_AT
from whistsolver.engine.policy_file import FORMAT, policy_bytes, read_policy
from whistsolver.games import game_named

SEEDS = range(60)
TRUMPS, NOLLSPEL = {"game": "classic", "trump": "H"}, {"mode": "nollspel"}
CONTRACTS = {
    "spel": game_named().contract(bidder="E"),
    "nollspel": game_named().contract(mode="nollspel"),
    "trumps": game_named("classic").contract(trump="H"),
}


@pytest.fixture(scope="module")
def untrained(tmp_path_factory):
    folder = shutil.copytree(WEIGHTS, tmp_path_factory.mktemp("model") / "weights")
    for path in folder.glob("*.bin"):
        header, weights = read_policy(path)
        path.write_bytes(policy_bytes(header, bytes(len(weights))))
    return PlayerModel(folder)


def cards_played(model, holding, played="", held="", **more):
    views = (south(hand_with(holding, seed, held=held), played, **more) for seed in SEEDS)
    return [policy_card(view, public_play_in(view, model)) for view in views]


def share(model, *cases):
    """How often the cards wanted are played, in the case where that is least often."""

    def of_case(holding, played, wanted, more=None):
        cards = cards_played(model, holding, played, **more or {})
        return np.mean([str(card).startswith(tuple(wanted.split())) for card in cards])

    return min(of_case(*case) for case in cases)


# With no scores the policy wins as cheaply as it can, ducks high and leads low. These ask for more.
JUDGEMENTS = {
    "second hand low, third hand high": [
        ("K73", "S5", "S3"),
        ("A73", "S5", "S3"),
        ("K73", "S4 S5", "SK"),
        ("Q83", "S2 S4", "SQ"),
    ],
    "the lower of touching honours forces": [("KQ7", "S3 S5", "SQ"), ("QJ7", "S3 S5", "SJ")],
    "a solid suit is led, and a lone king is not": [("KQJT94", "", "SK"), ("K", "", "H D C")],
    "in nollspel partner's trick takes our ace": [("A3", "S5 SK S6", "SA", NOLLSPEL)],
    "in nollspel a lone queen goes before a guarded ace": [
        ("", "S4 S5", "HQ", NOLLSPEL | {"held": "HQ DA D5 D4 D3 D2 C9 C7 C6 C5 C4 C3 C2"})
    ],
    "trumps are drawn before a solid suit is run": [
        ("AKQJT", "", "H", TRUMPS | {"held": "HA HK HQ HJ HT H2"}),
    ],
}


@pytest.mark.parametrize("name", JUDGEMENTS)
def test_it_judges_as_a_club_player_does_and_an_untrained_network_does_not(name, untrained):
    assert share(OUR_MODEL, *JUDGEMENTS[name]) >= 0.8
    assert share(untrained, *JUDGEMENTS[name]) < 0.6


def test_it_opens_a_long_suit_oftener_than_a_short_one_and_with_the_fourth_best(untrained):
    def lead(model):
        long, short = (
            [card for card in cards_played(model, holding) if card.suit is Suit.SPADES]
            for holding in ("KJ7432", "K42")
        )
        return long.count("S4") - len(short)

    assert lead(OUR_MODEL) > len(SEEDS) / 3 > lead(untrained)


def large(public_play, hand):
    scores = dict(public_play.scores(hand))
    return max(public_play.choices(hand), key=lambda choice: scores[choice[0]])[1]


def small(public_play, hand):
    return public_play.quick_card(hand)


def points_against_club(contract, choose, model, deals):
    total = 0
    for seed in range(deals):
        for side in Side:
            position = contract.position(Deal.random(Random(seed)))
            while not position.is_over:
                told = public_play_of(contract, position.played, model=model)
                hand = position.hand(position.to_play).bits
                ours = position.to_play.side is side
                position = position.play(
                    CARD_AT[choose(told, hand) if ours else told.club_card(hand)]
                )
            total += contract.score(position.tricks_won).net(side)
    return total / (2 * deals)


@pytest.mark.parametrize("choose", [large, small])
@pytest.mark.parametrize("name", CONTRACTS)
def test_both_networks_beat_club_and_untrained_ones_do_not(name, choose, untrained):
    assert points_against_club(CONTRACTS[name], choose, OUR_MODEL, 80) > 0.2
    assert points_against_club(CONTRACTS[name], choose, untrained, 20) < 0


def test_a_policy_that_does_not_fit_is_refused(tmp_path):
    header, weights = read_policy(WEIGHTS / "spel.bin")
    assert (header.format, header.trained_on["name"]) == (FORMAT, "spel")
    (tmp_path / "spel.bin").write_bytes(policy_bytes(replace(header, format="another"), weights))
    with pytest.raises(ValueError, match="is not a policy in the format"):
        PlayerModel(tmp_path).weights(engine.Kind.SPEL)
    with pytest.raises(ValueError, match="do not fit"):
        engine.Policy(header, weights, b"")
    shutil.copy(WEIGHTS / "spel.bin", tmp_path / "nollspel.bin")
    shutil.copy(WEIGHTS / "spel-styles.npz", tmp_path / "nollspel-styles.npz")
    with pytest.raises(ValueError, match="other rules"):
        public_play_of(CONTRACTS["nollspel"], model=PlayerModel(tmp_path))
