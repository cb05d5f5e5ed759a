"""Text stands for a card, a seat or a suit wherever a person would try it."""

import pickle

import pytest

from whistsolver import Card, Deal, Hand, NotationError, Position, Seat, Side, Solver, Suit, Tricks
from whistsolver.cards import DECK

FINESSE = Position.from_pbn("N:AQ... 43... 52... K6...", leader="S", played="S2 S6")
HAND = Hand.parse("Q72.AJ85.K.KQJT3")


@pytest.mark.parametrize(
    ("held", "lacked"), [("SQ", "SA"), ("qs", "as"), ("♣10", "♥10"), ("hjKn", "spKn")]
)
def test_a_card_is_looked_for_in_any_spelling(held, lacked):
    assert held in HAND
    assert lacked not in HAND
    assert len(HAND.without(held)) == 12


@pytest.mark.parametrize("wrong", ["Q", "SX", "", "SQ S7", Suit.SPADES, 12])
def test_what_is_no_card_gets_no_answer(wrong):
    with pytest.raises(NotationError):
        wrong in HAND  # noqa: B015


def test_a_deal_is_asked_by_name():
    deal = FINESSE.deal
    assert (str(deal["N"]), str(deal["väst"])) == ("AQ...", "K6...")
    assert deal.holder("SK") is Seat.WEST
    assert ("SK" in deal, "HK" in deal) == (True, False)
    assert str(HAND.in_suit("hearts")) == ".AJ85.."
    with pytest.raises(NotationError):
        deal["X"]


def test_values_are_looked_up_in_any_spelling():
    solver = Solver(1)
    values = solver.card_values(FINESSE)
    assert values["SA"] == values["AS"] == values.get("♠A") == Tricks(1, 1)
    assert ("qs" in values, "SK" in values, values.get("SK")) == (True, False, None)
    assert pickle.loads(pickle.dumps(values)) == {"SA": (1, 1), "SQ": (2, 0)}
    with pytest.raises(KeyError):
        values["SK"]
    assert next(solver.many_card_values([FINESSE]))["spD"] == Tricks(2, 0)
    leaders = solver.by_leader(FINESSE.deal)
    assert (leaders["N"], leaders["south"]) == ((1, 1), (2, 0))


@pytest.mark.parametrize("things", [DECK, Seat, Suit, Side])
def test_each_equals_its_own_text_and_no_other(things):
    for thing in things:
        assert [other for other in things if other == str(thing)] == [thing]
        assert [other for other in things if str(thing) != other] == [
            other for other in things if other is not thing
        ]
        assert {thing: 1}[str(thing)] == 1


def test_south_is_not_spades():
    assert Seat.SOUTH != Suit.SPADES
    assert len({Seat.SOUTH, Suit.SPADES}) == 2
    assert FINESSE.to_play == "N"
    assert Tricks(9, 4).of("EW") == 4


def test_cards_sort_from_the_two_of_clubs_to_the_ace_of_spades():
    assert " ".join(map(str, sorted(HAND))) == "C3 CT CJ CQ CK DK H5 H8 HJ HA S2 S7 SQ"
    assert Card.parse("HA") > Card.parse("HK") >= Card.parse("HK")
    for hand in Deal.random(3):
        assert sorted(hand, reverse=True) == list(hand)
