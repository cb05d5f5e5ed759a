import pytest

from whistsolver import Card, Deal, Mode, Seat, Suit, Tricks, WhistError
from whistsolver.games import Score, game_named

CLASSIC = game_named("classic")
# North-South hold two spade honours, three in hearts, two in diamonds and all four in clubs.
DEAL = Deal.parse("N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874")


def test_the_turned_up_card_is_the_dealers_and_names_trumps():
    contract = CLASSIC.contract("W", "H9", DEAL)
    assert (contract.mode, contract.trump, contract.leader) == (Mode.SPEL, Suit.HEARTS, Seat.NORTH)
    assert [(shown.seat, shown.card) for shown in contract.shown] == [(Seat.WEST, Card.parse("H9"))]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({}, "needs the card turned up"),
        ({"bids": "H9"}, "North deals and turns up H9, but West holds that card"),
        ({"bids": "H5 H8"}, "only the one card"),
        ({"bids": "red"}, "The card turned up: .* is not a card"),
        ({"bids": "H5", "trump": "S"}, "trumps are H, not S"),
        ({"bids": "H5", "mode": "noll"}, "no bidder or nollspel"),
    ],
)
def test_a_trump_against_the_rules_or_the_deal_is_refused(given, message):
    with pytest.raises(WhistError, match=message):
        CLASSIC.contract("N", deal=DEAL, **given)


@pytest.mark.parametrize(
    ("rules", "points_by_tricks"),
    [
        ("", [0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7]),
        ("book=8", [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5]),
    ],
)
def test_every_result_scores_its_odd_tricks_and_slams_carry_no_bonus(rules, points_by_tricks):
    contract = game_named("classic", rules).contract("N", "CK", DEAL)
    slams = {0: ["grand slam"], 1: ["small slam"], 12: ["small slam"], 13: ["grand slam"]}
    for ns in range(14):
        tricks = Tricks(ns, 13 - ns)
        assert contract.score(tricks) == (points_by_tricks[ns], points_by_tricks[13 - ns])
        assert contract.remarks(tricks) == slams.get(ns, [])


@pytest.mark.parametrize(
    ("trump", "ns", "standing", "score"),
    [
        ("S", 8, (0, 0), (2, 0)),
        ("H", 8, (0, 0), (4, 0)),
        ("C", 8, (0, 0), (6, 0)),
        ("C", 5, (0, 0), (4, 2)),
        ("C", 5, (5, 4), (4, 2)),
        ("C", 5, (6, 4), (0, 2)),
        ("C", 5, (5, 5), (0, 2)),
    ],
)
def test_honours_count_after_tricks_and_not_one_point_from_game(trump, ns, standing, score):
    game, tricks = game_named("classic", "honours"), Tricks(ns, 13 - ns)
    assert game.contract("N", trump, DEAL).score(tricks, standing=Score(*standing)) == score
    turned = Deal(DEAL.east, DEAL.south, DEAL.west, DEAL.north)
    unseen = game.contract("N", trump)
    assert unseen.score(Tricks(13 - ns, ns), turned, Score(*standing[::-1])) == score[::-1]


def test_a_book_of_8_brings_a_game_of_5_unless_another_is_named():
    games = [game_named("classic", rules) for rules in ("", "book=8", "game-to=7 book=8")]
    assert [game.game_to for game in games] == [7, 5, 7]


def test_the_jack_of_hearts_turned_up_is_a_card_and_not_the_swedish_for_hearts():
    classic = game_named("classic")
    assert classic.contract("N", "HJ").bids_text == "HJ"
    assert classic.contract("N", "hj").bids_text == "H"
