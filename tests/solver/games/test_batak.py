from random import Random

import pytest

from whistsolver import (
    BySeat,
    Deal,
    Hand,
    Position,
    Seat,
    SoloRules,
    SoloTricks,
    Suit,
    Trick,
    Tricks,
    WhistError,
)
from whistsolver.cards import parse_cards
from whistsolver.games import ScoreSheet, game_named
from whistsolver.play_rules import Duty

BATAK = game_named("batak")


@pytest.mark.parametrize(
    ("bids", "callers", "declarer", "bid"),
    [
        ("pass pass pass pass S", "WSEN", "W", 4),
        ("pass pass pass 5 H", "WSEN", "N", 5),
        ("5 pass 6 pass 7 pass D", "WSENWE", "W", 7),
        ("pas 5 6 P 8 9 pass ♣", "WSENSES", "E", 9),
        ("5 13 S", "WS", "S", 13),
        ("5 13 pass pass pass S", "WSENW", "S", 13),
    ],
)
def test_the_auction_goes_counter_clockwise_and_its_winner_leads(bids, callers, declarer, bid):
    contract = BATAK.contract("N", bids)
    assert "".join(str(seat) for seat, _ in contract.calls) == callers
    assert (str(contract.bidder), str(contract.leader), contract.tricks_bid) == (*declarer * 2, bid)
    assert BATAK.contract_from_tags(contract.tags) == contract


@pytest.mark.parametrize(
    ("bids", "given", "message"),
    [
        ("4", {}, "call 1: West bids 4, but a bid is from 5 to 13"),
        ("6 6", {}, "call 2: South bids 6, but a bid must be higher"),
        ("14", {}, "from 5 to 13"),
        ("5 pass pass pass 6", {}, "call 5: '6' comes too late: a pass is for good"),
        ("5 S", {}, "call 2: trumps are named when the auction is over, but South"),
        ("5 pass", {}, "not over: East has yet to bid or pass"),
        ("5 pass pass pass", {}, "West has the contract, and must name trumps"),
        ("5 pass pass pass S H", {}, "naming trumps ends the auction"),
        ("five", {}, "call 1: 'five' is not a call"),
        ("5 pass pass pass S", {"bidder": "N"}, "declarer is W, and cannot also be N"),
        ("", {"contract": "3S", "bidder": "N"}, "4 to 13 tricks"),
        ("", {"contract": "7NT", "bidder": "N"}, "is not a contract"),
        ("", {"trump": "S"}, "the declarer and the trump suit"),
    ],
)
def test_an_illegal_auction_is_refused_with_its_rule(bids, given, message):
    with pytest.raises(WhistError, match=message):
        BATAK.contract("N", bids, **given)


ENDING = "N:5.9.9. K.K3.. 9.5.8. Q2..7."


@pytest.mark.parametrize(
    ("played", "switch", "message"),
    [
        ("S5", "break_trumps", "North plays S5 before any trump has been played.*break trumps"),
        ("H9 D7", "must_trump", r"West plays D7 but cannot follow.*\(S2\).*must trump"),
        ("D9 D7 D8 H3", "must_trump", "East plays H3 .*must trump"),
    ],
)
def test_an_illegal_card_is_refused_with_its_rule_unless_that_is_off(played, switch, message):
    def play(**rules):
        rules = SoloRules("N", **rules)
        return Position.from_pbn(ENDING, "N", "spel", "S", played, rules=rules, trumps_broken=False)

    with pytest.raises(WhistError, match=message):
        play()
    assert len(play(**{switch: False}).played) == len(played.split())


@pytest.mark.parametrize(
    ("deal", "played", "legal", "wrong", "message"),
    [
        ("N:.92.. .54.. .76.. .K3..", "H9", ".K..", "H3", r"beat H9 with HK \(the rule: head"),
        ("N:.92.. .54.. K3... 9..2.", "H9 S9", "K...", "S3", "beat S9 with SK .*must overtrump"),
        ("N:.92.. .54.. .K3.. 9..2.", "H9 S9", ".K3..", "", ""),
        ("N:.92.. .54.. 3..A. 9..2.", "H9 S9", "3...", "DA", "must trump"),
        ("N:.92.. .54.. .76.. .K.3.", "H9", ".K..", "D3", "still holds a heart"),
    ],
)
def test_heading_and_overtrumping(deal, played, legal, wrong, message):
    position = Position.from_pbn(deal, "N", "spel", "S", played, rules=SoloRules("N"))
    assert str(position.legal_cards) == legal
    if wrong:
        with pytest.raises(WhistError, match=message):
            position.play(wrong)


@pytest.mark.parametrize(
    ("rules", "taken", "points"),
    [
        ("", (7, 3, 2, 1), (7, 3, 2, 1)),
        ("", (5, 4, 3, 1), (-6, 4, 3, 1)),
        ("", (6, 7, 0, 0), (6, 7, -6, -6)),
        ("blank-penalty=no", (6, 7, 0, 0), (6, 7, 0, 0)),
        ("blank-penalty=no", (0, 7, 6, 0), (-6, 7, 6, 0)),
    ],
)
def test_scores(rules, taken, points):
    contract = game_named("batak", rules).contract(contract="6S", bidder="N")
    assert contract.settle(BySeat(*taken)) == points
    assert contract.score(SoloTricks(taken[0], 13 - taken[0])).declarer == points[0]
    with pytest.raises(WhistError, match="not the sides of Batak"):
        contract.score(Tricks(7, 6))


def test_a_game_is_won_by_the_one_seat_that_is_ahead_at_the_target():
    game = game_named("batak", "game-to=5")
    contract = game.contract(contract="5S", bidder="N")
    sheet = ScoreSheet(game).add(contract, BySeat(5, 5, 2, 1))
    assert sheet.winner is None
    sheet = sheet.add(contract, BySeat(4, 1, 4, 4))
    assert (sheet.standing, sheet.winner) == ((0, 6, 6, 5), None)
    assert sheet.add(contract, BySeat(5, 2, 3, 3)).winner is Seat.SOUTH


def test_random_auctions_end_and_read_back():
    generator, dealer = Random(1), Seat.NORTH
    for _ in range(200):
        deal, bids = Deal.random(generator), []
        while seat := BATAK.to_bid(dealer, bids):
            assert (seat, "pass") not in BATAK.calls(dealer, bids) or bids == ["pass"] * 4
            bids.append(generator.choice(BATAK.legal_bids(deal[seat], bids)[:4]))
        assert BATAK.contract(dealer, bids).bids_text == " ".join(bids)
        dealer = BATAK.next_dealer(dealer)


@pytest.mark.parametrize(
    ("played", "hand", "duty"),
    [
        ("", "A2.K..", Duty.SPARE_TRUMPS),
        ("", "A2...", None),
        ("", ".K.Q.", None),
        ("H9", "A.K2..", Duty.HEAD),
        ("H9", "A.KQ..", Duty.FOLLOW),
        ("H9", ".32..", Duty.FOLLOW),
        ("H9 S5", "A.K2..", Duty.FOLLOW),
        ("H9 S5", "A2..K.", Duty.OVERTRUMP),
        ("H9 S5", "A2...", Duty.OVERTRUMP),
        ("H9 S5", "AK..K.", Duty.TRUMP),
        ("H9 S5", "32..K.", Duty.TRUMP),
        ("H9 S5", "AK...", None),
        ("H9", "..K.Q", None),
        ("S9", "A2.K..", Duty.HEAD),
    ],
)
def test_the_duty_that_binds_a_hand_is_the_plainest_that_gives_its_legal_cards(played, hand, duty):
    trick = Trick(Seat.NORTH, parse_cards(played), Suit.SPADES, SoloRules(Seat.NORTH))
    assert trick.binding_duty(Hand.parse(hand)) is duty
