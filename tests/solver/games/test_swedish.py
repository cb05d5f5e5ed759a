import pytest

from whistsolver import Card, Mode, Seat, Side, Tricks, WhistError
from whistsolver.games.swedish import Bidding, Colour, Score


@pytest.mark.parametrize(
    ("dealer", "bids", "mode", "bidder", "leader"),
    [
        ("N", "H7", Mode.SPEL, Seat.EAST, Seat.EAST),
        ("N", "C2 S5 H7", Mode.SPEL, Seat.WEST, Seat.EAST),
        ("W", "black, RED", Mode.SPEL, Seat.EAST, Seat.NORTH),
        ("S", "C2 black SA D2", Mode.SPEL, Seat.SOUTH, Seat.WEST),
        ("E", "C2 black SA C3", Mode.NOLLSPEL, None, Seat.SOUTH),
    ],
)
def test_the_first_red_bids_spel_and_the_dealers_left_leads(dealer, bids, mode, bidder, leader):
    bidding = Bidding.parse(dealer, bids)
    assert (bidding.mode, bidding.bidder, bidding.leader) == (mode, bidder, leader)


def test_a_bid_keeps_its_card_when_one_is_given():
    assert [(bid.seat, bid.colour, bid.card) for bid in Bidding.parse("N", "C2 red").bids] == [
        (Seat.EAST, Colour.BLACK, Card.parse("C2")),
        (Seat.SOUTH, Colour.RED, None),
    ]


@pytest.mark.parametrize(
    ("bids", "message"),
    [
        ("", "East's bid is missing"),
        ("C2 S5 black", "North's bid is missing"),
        ("H2 S5", "South shows S5, but East's red ended the bidding"),
        ("C2 C2 H3", "East and South both show C2"),
        ("C2 green", "South's bid: 'green' is neither a card nor a colour"),
        ("black " * 5, "there are 5 bids"),
    ],
)
def test_bids_against_the_rules_are_refused(bids, message):
    with pytest.raises(WhistError, match=message):
        Bidding.parse("N", bids)


@pytest.mark.parametrize(
    ("bids", "net_for_ns_by_ns_tricks"),
    [
        ("black red", [-14, -12, -10, -8, -6, -4, -2, 1, 2, 3, 4, 5, 6, 7]),
        ("red", [-7, -6, -5, -4, -3, -2, -1, 2, 4, 6, 8, 10, 12, 14]),
        ("black " * 4, [7, 6, 5, 4, 3, 2, 1, -1, -2, -3, -4, -5, -6, -7]),
    ],
)
def test_every_result_scores_as_the_rules_say(bids, net_for_ns_by_ns_tricks):
    bidding = Bidding.parse("N", bids)
    for ns, net in enumerate(net_for_ns_by_ns_tricks):
        score = bidding.score(Tricks(ns, 13 - ns))
        assert score == Score(max(net, 0), max(-net, 0))
        assert (score.net(Side.NS), score.net(Side.EW)) == (net, -net)
