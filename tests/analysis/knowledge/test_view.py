import numpy as np
import pytest

from tests.analysis.histories import random_game
from whistsolver import WhistError
from whistsolver.analysis import SeatView
from whistsolver.analysis.deals.arrays import deal_of

EAST = {"seat": "E", "hand": "AK8.643.A9842.65", "bids": "C5 D3"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"hand": "AK8.643.A9842.6"}, "East's hand has 12 cards"),
        ({"hand": "AK8.643.A9842.6Y"}, "East's hand: 'Y' in the clubs"),
        ({"bids": "C4 D3"}, "East shows C4 but was dealt no such card"),
        ({"hand": "AKQJT98...765432", "bids": "red"}, "East shows red but was dealt no such card"),
        ({"bids": "C5 DA"}, "South shows DA, but East holds that card"),
        ({"played": "SQ"}, "trick 1: East plays SQ but was not dealt that card"),
        ({"played": "SA SK"}, "trick 1: South plays SK, but East holds that card"),
        ({"played": "SA S2 S2"}, "trick 1: West plays S2, which has already been played"),
        ({"played": "DA D5 D3"}, "trick 1: West plays D3, but South showed that card"),
        ({"played": "DA H2"}, r"trick 1: South plays H2 but still holds a diamond \(D3\)"),
        ({"played": "S8 SQ S2 S3 HA H2 H5 C5"}, r"trick 2: East plays C5 .* a heart \(H3\)"),
        ({"played": "SA H2 S2 S3 SK S4"}, "trick 2: South plays S4 .* follow spades in trick 1"),
        ({"played": "SA H2 H5 H7"}, "trick 1: North plays H7, but then no deal fits"),
        ({"played": "SA H2 H5 H7 DA D3"}, "trick 1: North plays H7, but then no deal fits"),
        ({"played": "SA S2 S3 S4 XX"}, "trick 2: 'XX' is not a card"),
        ({"played": "SA " * 53}, "52 plays, but 53"),
    ],
)
def test_a_history_that_cannot_have_happened_is_refused(change, message):
    with pytest.raises(WhistError, match=message):
        SeatView.from_text(**EAST | change)


def test_a_shown_card_must_be_played_by_the_last_trick():
    tricks = [f"S{rank} H{rank} D{rank} C{rank}" for rank in "AKQJT9876543"]
    history = {"seat": "N", "hand": "...AKQJT98765432", "bids": "S2 H2"}
    with pytest.raises(WhistError, match="trick 13: East plays D2, but their last card is the S2"):
        SeatView.from_text(**history, played=" ".join([*tricks, "D2"]))


def test_a_seat_that_showed_red_cannot_be_void_in_both_red_suits():
    history = {"seat": "E", "hand": "432.A432.A432.32", "played": "HA S5 H5 H6 DA S6"}
    assert SeatView.from_text(**history, bids="red").layouts.count > 0
    with pytest.raises(WhistError, match="trick 2: South plays S6, but then no deal fits"):
        SeatView.from_text(**history, bids="black red")


@pytest.mark.parametrize("plays", range(0, 53, 4))
def test_every_real_history_is_accepted_and_its_layouts_replay(plays):
    position, view = random_game(plays, plays, colours_only=plays % 8 == 0)
    assert view.trick == position.trick
    deal = deal_of(view.layouts.numbered(view.layouts.draw(1, np.random.PCG64(0)))[0])
    assert deal[view.seat] == view.hand
    assert position.from_pbn(deal, "E", played=view.played).tricks_won == position.tricks_won
