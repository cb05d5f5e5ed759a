from itertools import combinations
from random import Random

import numpy as np
import pytest

from tests.oracles import BATAK_RULES, batak_minimax
from whistsolver import Deal, Hand, IllegalPlayError, Seat, Suit, WhistError
from whistsolver.analysis import BidView, SeatView, advise_call, advise_card, player_named
from whistsolver.analysis.arena.match import Match
from whistsolver.analysis.arena.run import play_match
from whistsolver.analysis.arena.table import Chair, bid_hand
from whistsolver.analysis.policy.batak_bidding import bid_on, model
from whistsolver.games import game_named
from whistsolver.games.batak.auction import BatakAuction
from whistsolver.games.batak.rules import Batak
from whistsolver.games.game import Dealing

BATAK = game_named("batak")


def random_hand(seed, plays, switches=(True, True, True)):
    generator = Random(seed)
    contract = Batak(51, *switches).contract(contract="5H", bidder=Seat(seed % 4))
    position = contract.position(Deal.random(generator))
    for _ in range(plays):
        position = position.play(generator.choice(list(position.legal_cards)))
    seat = position.to_play
    return position, SeatView(seat, position.deal[seat], contract, position.played)


def deals_that_replay(position, view):
    one, two, three = (seat for seat in Seat if seat is not view.seat)
    out = view.cards_out
    for first in map(Hand.of, combinations(out, len(position.hand(one)))):
        for second in map(Hand.of, combinations(out - first, len(position.hand(two)))):
            held = {one: first, two: second, three: out - first - second}
            hands = [
                position.deal[s] - position.hand(s) | held.get(s, position.hand(s)) for s in Seat
            ]
            try:
                yield view.contract.position(Deal(*hands), view.played).deal
            except IllegalPlayError:
                continue


@pytest.mark.parametrize("switches", BATAK_RULES)
def test_the_layouts_are_just_the_deals_in_which_every_card_was_legal(switches):
    for seed in range(3):
        position, view = random_hand(seed, 43 + seed, switches)
        listed = list(view.layouts)
        assert len(listed) == len(set(listed))
        assert set(listed) == set(deals_that_replay(position, view))


def test_a_card_that_its_player_has_denied_is_refused_with_the_rule():
    history = {"seat": "W", "hand": "AKQ73.T4.K85.962", "game": "batak", "bids": "5 p p p S"}
    with pytest.raises(WhistError, match=r"South plays HK .* H2 in trick 1 \(the rule: head"):
        SeatView.from_text(**history, played="HT H2 H3 H5 H4 HK")
    with pytest.raises(WhistError, match=r"South plays S2 .* C3 in trick 1 \(the rule: must trump"):
        SeatView.from_text(**history, played="HT C3 H3 H5 H4 S2")


@pytest.mark.parametrize("seed", range(4))
def test_the_plain_hint_is_the_mean_of_minimax_over_every_layout(seed):
    _, view = random_hand(seed, 42)
    hint = advise_card(view, samples=5000, plain=True)
    values = [batak_minimax(view.contract.position(deal, view.played)) for deal in view.layouts]
    assert hint.exact
    for card, outlook in hint.cards.items():
        alone = np.mean([each[card] for each in values])
        expected = alone if view.seat is view.contract.bidder else 13 - alone
        assert outlook.tricks == pytest.approx(expected)


def test_at_the_last_trick_a_hint_knows_the_askers_own_score():
    position, view = random_hand(2, 51)
    (card,) = position.legal_cards
    taken = position.play(card).tricks_by_seat
    score = view.contract.settle(taken)
    outlook = advise_card(view, samples=5).cards[card]
    assert outlook.tricks == taken.of(view.seat)
    assert outlook.points == pytest.approx((4 * score.of(view.seat) - sum(score)) / 3)


def test_a_seed_gives_the_same_hint_on_any_number_of_threads():
    _, view = random_hand(1, 9)
    assert advise_card(view, samples=30, threads=1) == advise_card(view, samples=30, threads=3)


def test_advice_on_calls():
    def advise(hand, bids=""):
        return advise_call(
            BidView.from_text(seat="W", hand=hand, game="batak", bids=bids), samples=300
        )

    strong = advise("A.AKQJT987.AK.A2")
    assert (strong.trump, strong.chances[11] > 0.9, strong.limit >= 11) == (Suit.HEARTS, True, True)
    assert advise("A.AKQJT987.AK.A2", "5 p p p").call == "H"
    weak = advise("5432.432.432.432")
    assert (weak.call, weak.limit) == ("pass", None)
    with pytest.raises(WhistError, match="It is South's turn"):
        advise("5432.432.432.432", "5")


def test_the_auction_on_arrays_is_that_of_four_policy_players():
    deals = [Deal.random(seed) for seed in range(150)]
    hands = np.array([[hand.bits for hand in deal] for deal in deals], np.uint64)
    ends = bid_on(BatakAuction(Seat.EAST), model().tricks(hands), model().margin)
    chairs = dict.fromkeys(Seat, Chair("", player_named("policy")))
    contracts = [bid_hand(BATAK, Dealing(deal), Seat.EAST, chairs) for deal in deals]
    assert [(c.tricks_bid, c.bidder.value, c.trump.value) for c in contracts] == list(
        zip(*ends, strict=True)
    )


@pytest.mark.parametrize(("a", "b"), [("policy", "rule-of-thumb"), ("rule-of-thumb", "random")])
def test_the_better_player_wins_a_match(a, b):
    result = play_match(Match(a, b, BATAK, bidding=True, seed=3), 40, workers=1)
    assert result.margins["all"].points > 0
