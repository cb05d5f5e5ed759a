from itertools import product
from random import Random

import pytest

from whistsolver import Card, Deal, Hand, Mode, Seat, Side, Tricks, WhistError
from whistsolver.games import Score, game_named

SWEDISH = game_named("swedish")
DEAL = Deal.parse("N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874")
A_SUIT_EACH = Deal.parse("N:AKQJT98765432... ...AKQJT98765432 .AKQJT98765432.. ..AKQJT98765432.")


@pytest.mark.parametrize(
    ("rules", "dealer", "bids", "bidder", "leader"),
    [
        ("", "N", "H7", Seat.EAST, "E"),
        ("", "N", "C2 S5 H7", Seat.WEST, "E"),
        ("", "W", "black, RED", Seat.EAST, "N"),
        ("", "W", "svart röd", Seat.EAST, "N"),
        ("", "S", "C2 black SA D2", Seat.SOUTH, "W"),
        ("", "E", "C2 black SA C3", None, "S"),
        ("spel-lead=bidders-right", "N", "C2 S5 H7", Seat.WEST, "S"),
        ("spel-lead=bidders-left", "N", "C2 S5 H7", Seat.WEST, "N"),
        ("spel-lead=bidders-left", "N", "black " * 4, None, "E"),
        ("spel-colour=black", "N", "H2 D5 S7", Seat.WEST, "E"),
        ("minnesota", "N", "S7", Seat.EAST, "N"),
        ("minnesota", "N", "red " * 4, None, "E"),
    ],
)
def test_the_bids_and_house_rules_give_the_mode_and_leader(rules, dealer, bids, bidder, leader):
    contract = game_named("swedish", rules).contract(dealer, bids)
    assert (contract.bidder, str(contract.leader), contract.trump) == (bidder, leader, None)
    assert contract.mode is (Mode.SPEL if bidder else Mode.NOLLSPEL)


def test_a_bid_keeps_its_card_when_one_is_given():
    shown = SWEDISH.contract("N", "C2 red").shown
    assert [(bid.seat, str(bid.colour), bid.card) for bid in shown] == [
        (Seat.EAST, "black", Card.parse("C2")),
        (Seat.SOUTH, "red", None),
    ]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({}, "East's bid is missing"),
        ({"bids": "C2 S5 black"}, "North's bid is missing"),
        ({"bids": "H2 S5"}, "South shows S5, but East's red ended the bidding"),
        ({"bids": "C2 C2 H3"}, "East and South both show C2"),
        ({"bids": "C2 green"}, "South's bid: 'green' is neither a card nor a colour"),
        ({"bids": "black " * 5}, "there are 5 bids"),
        ({"bids": "C5 DK", "deal": DEAL}, "South shows DK, but North holds that card"),
        ({"bids": "red", "deal": A_SUIT_EACH}, "East shows red but holds only black cards"),
        ({"mode": "noll", "deal": A_SUIT_EACH}, "South shows black but holds only red cards"),
        ({"bids": "red", "mode": "noll"}, "make it spel, not nollspel"),
        ({"bids": "red", "bidder": "W"}, "West cannot be the bidder"),
        ({"mode": "noll", "bidder": "W"}, "West cannot be the bidder"),
        ({"mode": "spel"}, "Name the bidder"),
        ({"bids": "red", "trump": "H"}, "no trumps"),
    ],
)
def test_bids_against_the_rules_or_the_deal_are_refused(given, message):
    with pytest.raises(WhistError, match=message):
        SWEDISH.contract("N", **given)


@pytest.mark.parametrize(
    ("rules", "bids", "net_for_ns_by_ns_tricks"),
    [
        ("", "black red", [-14, -12, -10, -8, -6, -4, -2, 1, 2, 3, 4, 5, 6, 7]),
        ("", "red", [-7, -6, -5, -4, -3, -2, -1, 2, 4, 6, 8, 10, 12, 14]),
        ("", "black " * 4, [7, 6, 5, 4, 3, 2, 1, -1, -2, -3, -4, -5, -6, -7]),
        ("defeat-rate=1", "red", [-7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7]),
        ("minnesota", "black", [-7, -6, -5, -4, -3, -2, -1, 2, 4, 6, 8, 10, 12, 14]),
    ],
)
def test_every_result_scores_as_the_rules_say(rules, bids, net_for_ns_by_ns_tricks):
    contract = game_named("swedish", rules).contract("N", bids)
    for ns, net in enumerate(net_for_ns_by_ns_tricks):
        score = contract.score(Tricks(ns, 13 - ns))
        assert score == Score(max(net, 0), max(-net, 0))
        assert (score.net(Side.NS), score.net(Side.EW)) == (net, -net)


def test_an_ending_has_no_score():
    with pytest.raises(WhistError, match="13 tricks"):
        SWEDISH.contract("N", "red").score(Tricks(2, 1))


def test_a_hand_of_one_colour_has_no_choice():
    assert SWEDISH.legal_bids(Hand.parse("AKQJT98...765432")) == ("black",)
    assert SWEDISH.legal_bids(DEAL.north) == ("black", "red")
    assert [str(c) for c in SWEDISH.contracts(Seat.NORTH, A_SUIT_EACH)] == ["Spel bid by South"]
    choices = SWEDISH.bid_values(A_SUIT_EACH, Seat.NORTH, lambda *_: Tricks(0, 13))
    assert [dict(choice.scores) for choice in choices[:2]] == [{"black": (0, 14)}, {"red": (0, 14)}]


@pytest.mark.parametrize("seed", range(20))
def test_bid_values_are_those_of_a_minimax_over_the_bidding(seed):
    generator = Random(seed)
    ns_tricks = {key: generator.randint(0, 13) for key in product(Mode, Seat)}
    order = [Seat.EAST, Seat.SOUTH, Seat.WEST, Seat.NORTH]

    def net_for_ns(place, call):
        if call == "red":
            ns = ns_tricks[Mode.SPEL, order[place].right]
            made = (ns > 6) == (order[place].side is Side.NS)
            return (ns - 6 if ns > 6 else ns - 7) * (1 if made else 2)
        if place == 3:
            ns = ns_tricks[Mode.NOLLSPEL, Seat.EAST]
            return 7 - ns if ns < 7 else 6 - ns
        return (min if place % 2 else max)(net_for_ns(place + 1, c) for c in ("black", "red"))

    def tricks_of(mode, trump, leader):
        return Tricks(ns_tricks[mode, leader], 13 - ns_tricks[mode, leader])

    game = game_named("swedish", "spel-lead=bidders-right")
    choices = game.bid_values(DEAL, Seat.NORTH, tricks_of)
    assert [choice.seat for choice in choices] == order
    for (place, choice), call in product(enumerate(choices), ("black", "red")):
        assert choice.scores[call].net(Side.NS) == net_for_ns(place, call)
        assert choice.cost(call) == abs(net_for_ns(place, choice.best) - net_for_ns(place, call))
