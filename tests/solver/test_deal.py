from collections import Counter
from random import Random

import pytest

from whistsolver import Card, Deal, DealError, NotationError, Seat


def test_hands_go_clockwise_from_the_named_seat_and_print_from_north():
    assert str(Deal.parse("w:A... .A.. ..A. ...A")) == "N:.A.. ..A. ...A A..."


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ("A... K... Q... J...", NotationError, "Start with the seat"),
        ("X:A... K... Q... J...", NotationError, "'X' is not a seat"),
        ("N:A... K... Q...", NotationError, "four hands, but this one has 3"),
        ("E:A... Z... Q... J...", NotationError, "South's hand: 'Z'"),
        ("N:A... K... Q... A...", DealError, "North and West both hold SA"),
        ("N:A2... K... Q... J...", DealError, "North has 2, East has 1"),
        ("N:... ... ... ...", DealError, "no cards"),
    ],
)
def test_a_bad_deal_is_refused_with_the_cause(text, error, message):
    with pytest.raises(error, match=message):
        Deal.parse(text)


@pytest.mark.parametrize("cards", [1, 5, 13])
def test_a_random_deal_has_the_size_asked_for_and_reads_back(cards):
    deal = Deal.random(cards, cards=cards)
    assert [len(hand) for hand in deal] == [cards] * 4
    assert Deal.parse(str(deal)) == deal


@pytest.mark.parametrize("cards", [0, 14])
def test_a_hand_holds_one_to_thirteen_cards(cards):
    with pytest.raises(DealError, match="1 to 13"):
        Deal.random(cards=cards)


def test_the_seed_decides_the_deal():
    assert Deal.random(1) == Deal.random(1) != Deal.random(2)


@pytest.mark.parametrize("card", ["SA", "C2"])
def test_a_card_is_equally_likely_to_go_to_each_seat(card):
    generator = Random(3)
    holders = Counter(Deal.random(generator).holder(Card.parse(card)) for _ in range(1000))
    chi_square = sum((holders[seat] - 250) ** 2 / 250 for seat in Seat)
    assert chi_square < 16.27  # Three degrees of freedom, p = 0.001.
