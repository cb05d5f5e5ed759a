"""The reasons for a bid speak for the call that is advised, and rest on no noise."""

import numpy as np
import pytest

from whistsolver.analysis import BidView, advise_bid
from whistsolver.analysis.advice.belief import Belief
from whistsolver.analysis.advice.bids.telling_cards import TellingCards

WEAK, STRONG = "T76.QT9532.932.3", "AKQJ984.93.KT9.Q"


def advised(hand, seat="E", **more):
    view = BidView.from_text(seat=seat, hand=hand, **more)
    advice = advise_bid(view, samples=5000, reasons=True, threads=1)
    return advice, {reason.kind: reason.facts for reason in advice.reasons}


def test_black_opens_with_what_speaks_for_a_pass():
    advice, facts = advised(WEAK)
    assert advice.call == "black"
    assert list(facts) == ["risk", "low-cards", "defence", "spel", "nollspel"]
    assert facts["risk"]["chance"] == pytest.approx(1 - advice.calls["red"].win)
    assert all(card.rank <= 5 for card in facts["low-cards"]["cards"])
    assert all(each["tricks"] < 0 for each in facts["low-cards"]["holdings"])
    assert facts["defence"]["chance"] < 1 - advice.nollspel


def test_nobody_bids_after_the_dealer():
    assert "defence" not in advised(WEAK, "N")[1]


def test_red_opens_with_the_cards_that_take_tricks():
    advice, facts = advised(STRONG)
    assert (advice.call, list(facts)) == ("red", ["spel", "nollspel"])
    assert str(facts["spel"]["cards"][0]) == "SA"


def test_with_a_score_the_reasons_are_in_chances_of_game():
    advice, facts = advised(WEAK, score=(10, 8))
    risk, calls = facts["risk"], advice.calls
    assert (risk["game"], risk["game_otherwise"]) == (calls["red"].game, calls["black"].game)
    assert facts["low-cards"]["holdings"][0]["game"] > 0
    assert facts["defence"]["game"] > 0


def test_results_that_are_only_noise_name_no_card():
    view, bits = BidView.from_text(seat="E", hand="AK2.Q543.T876.J2"), np.random.PCG64(0)
    random = np.random.Generator(bits)
    belief = Belief.ranked(np.zeros((100, 4), np.uint64), np.ones(100), bits)
    cards = TellingCards(view.hand, belief, 100)
    tries = [cards.for_spel(lambda deals: random.normal(6, 3, (100, 1))) for _ in range(100)]
    assert sum(bool(each.facts["cards"]) for each in tries) <= 2
