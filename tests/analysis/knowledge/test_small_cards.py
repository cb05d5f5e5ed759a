import re

import pytest

from tests.analysis.histories import random_game
from whistsolver import Hand, WhistError
from whistsolver.analysis import BidView, SeatView

SOUTH = {"seat": "S", "hand": "Jxx.Kxx.JTxxx.Ax", "bids": "C2 D7"}


def test_an_x_is_a_card_shown_or_played_or_else_the_lowest_left():
    view = SeatView.from_text(**SOUTH, played="1. D2 9 Q K 2. S2 3 8 4")
    assert view.hand == Hand.parse("J85.K32.JT973.A3")
    assert " ".join(map(str, view.small_cards)) == "S8 S5 H3 H2 D9 D7 D3 C3"
    assert BidView.from_text(seat="S", hand=SOUTH["hand"]).hand == Hand.parse("J32.K32.JT432.A2")


def test_dummy_and_the_unseen_cards_get_other_small_cards_than_the_hand():
    bridge = {"game": "bridge", "contract": "3NT", "bidder": "S", "dummy": "Axx.Axx.AKQ.xxxx"}
    view = SeatView.from_text(seat="S", hand=SOUTH["hand"], played="S2 S9", **bridge)
    assert (str(view.hand), str(view.dummy)) == ("J43.K32.JT432.A2", "A95.A54.AKQ.6543")
    ending = {"unseen": "Kxxx.x.x.", "leader": "E", "won": "5-6", "played": "S9"}
    view = SeatView.from_text(seat="S", hand="Ax...", **ending)
    assert (str(view.hand), str(view.ending.unseen)) == ("A2...", "K943.2.2.")


@pytest.mark.parametrize("plays", range(0, 52, 3))
def test_any_real_history_is_accepted_with_xs(plays):
    position, view = random_game(plays, plays)
    text = re.sub("[2-9]", "x", str(view.hand))
    told = {"bids": view.contract.bids_text, "played": position.played}
    remembered = SeatView.from_text(seat=view.seat, hand=text, **told)
    assert re.sub("[2-9]", "x", str(remembered.hand)) == text


def test_an_x_is_a_card_that_the_rules_of_batak_leave_to_nobody_else():
    batak = {"game": "batak", "contract": "7S", "bidder": "S", "played": "H8 H5 H6 H7"}
    view = SeatView.from_text(seat="S", hand="AKQ.AKQJT8x.AK.A", **batak)
    assert list(map(str, view.small_cards)) == ["H9"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"played": "D2 DA"}, "South plays DA but was not dealt that card"),
        ({"hand": "xxxxxxxxxxxx..7.", "bids": "S2 D7", "played": "S3"}, "too many x's in spades"),
        ({"hand": "Jxx.Kxx.JTxxx.A"}, "has 12 cards"),
    ],
)
def test_xs_that_cannot_fit_are_refused(change, message):
    with pytest.raises(WhistError, match=message):
        SeatView.from_text(**SOUTH | change)
