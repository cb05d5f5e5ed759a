"""What a club player looks for on the first card, over many hands, and in the hints themselves."""

import pytest

from tests.analysis.policy.carding_cases import hand_with, south, spade
from tests.cli.running import whist_json
from whistsolver import Suit
from whistsolver.analysis import advise_card

SEEDS = range(12)


def hints(holding, played="", place=None):
    for seed in SEEDS:
        yield advise_card(south(hand_with(holding, seed), played, place), samples=8, threads=1)


@pytest.mark.parametrize(("holding", "top"), [("KQJT4", "K"), ("QJT94", "Q"), ("JT984", "J")])
def test_a_sequence_is_led_from_the_top(holding, top):
    led = [hint.best for hint in hints(holding) if hint.best.suit is Suit.SPADES]
    assert len(led) >= 6
    assert set(led) == {spade(top)}


def test_no_card_is_advised_that_the_figures_put_clearly_behind():
    for hint in [*hints("K3", "SQ S5"), *hints("A3", "SK S5")]:
        assert all(-each.behind <= max(0.1, 2 * each.behind_error) for each in hint.cards.values())


def test_second_hand_plays_the_three_from_a73():
    cards = [hint.best for hint in hints("A73", "S4")]
    assert spade("7") not in cards
    assert cards.count(spade("3")) >= 10


def test_partners_suit_is_returned_with_the_seven_from_73():
    played = [hint.best for hint in hints("A73", "S5 S6 SA S8", place=2)]
    returned = [card for card in played if card.suit is Suit.SPADES]
    assert len(returned) >= 4
    assert set(returned) == {spade("7")}


def test_the_command_leads_the_king_and_keeps_it_where_unblocking_costs():
    lead = "hint --seat S --dealer E --bidder W --hand KQJT4.A84.952.86 --samples 20"
    assert whist_json(lead)["best"] == "SK"
    third = "hint --seat S --dealer W --bidder N --hand K3.Q843.J952.863 --samples 40 --played"
    answer = whist_json(third, "SQ S5")
    assert answer["best"] == "S3"
    assert answer["cards"]["S3"]["points"] > answer["cards"]["SK"]["points"]
