"""What a card tells the other players."""

from dataclasses import replace
from itertools import count, islice
from random import Random

import numpy as np
import pytest

from tests.analysis.policy.carding_cases import hand_with, south, spade
from tests.long_tests import first_in_every_run
from whistsolver import Deal, Seat
from whistsolver.analysis import BidView, Kinds, PlayerModel, SeatView
from whistsolver.analysis.advice.belief import Belief
from whistsolver.analysis.advice.leanings import effective_number
from whistsolver.analysis.advice.method import OURS
from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.analysis.players.club import ClubPlayer
from whistsolver.analysis.players.players import PolicyPlayer
from whistsolver.analysis.policy.model import OUR_MODEL
from whistsolver.analysis.policy.others import others_in
from whistsolver.games import game_named
from whistsolver.search.habits import Signals

SEEDS = range(12)
HABITUAL = PlayerModel(kinds=Kinds(computer=1, club=1))


def belief_of(view, signals=Signals.NONE, layouts=3000, model=OUR_MODEL):
    view = replace(view, signals=signals)
    method = OURS.for_contract(view.contract)
    return Belief.form(view, others_in(view, model), method, ThreadTeam(1), layouts, 0)


def chance(view, rank, seat=Seat.NORTH, signals=Signals.NONE, model=OUR_MODEL):
    return belief_of(view, signals, model=model).whereabouts(view)[spade(rank)][seat]


def defending(seed, holding, played, declarer="W"):
    """South's view of three no trumps, with three small spades in dummy."""
    hand = hand_with(holding, seed)
    taken = " ".join(map(str, hand))
    dummy = hand_with("765", seed + 100, without=taken)
    return SeatView.from_text(
        seat="S",
        hand=hand,
        game="bridge",
        contract="3NT",
        bidder=declarer,
        dummy=dummy,
        played=played,
    )


@pytest.mark.parametrize("game", [{}, {"game": "classic", "trump": "H"}])
def test_partners_queen_promises_the_jack(game):
    for seed in SEEDS:
        view = south(hand_with("K3", seed), "SQ S5", **game)
        assert chance(view, "J", model=HABITUAL) > 0.85
        # A stranger may lead an honour that touches nothing.
        assert chance(view, "J") > 0.65


def test_partners_queen_promises_the_jack_and_denies_the_king_in_bridge():
    for seed in SEEDS:
        view = defending(seed, "83", "SQ S5")
        assert chance(view, "J") > 0.85
        assert chance(view, "K") < 0.15


def test_a_declarers_card_says_nothing():
    for seed in SEEDS:
        # A defender's queen would deny the jack. What North led may still say a little.
        assert chance(defending(seed, "A83", "S2 S5 S3 SQ"), "J", Seat.WEST) > 0.3


def test_a_queen_denies_the_king_in_one_who_keeps_the_habits_and_less_in_a_stranger():
    def king_with_leader(model):
        views = (south(hand_with("83", seed), "SQ") for seed in SEEDS)
        return np.mean([chance(view, "K", Seat.EAST, model=model) for view in views])

    assert king_with_leader(HABITUAL) < 0.05 < king_with_leader(OUR_MODEL) < 0.3


def test_in_nollspel_a_card_denies_the_one_just_above():
    for seed in SEEDS:
        view = south(hand_with("K2", seed), "S4 S8", mode="nollspel")
        assert chance(view, "5", model=HABITUAL) < 0.05 < chance(view, "5") < 0.25


@pytest.mark.parametrize(("signals", "asking", "declining"), [("high", 8, 2), ("low", 2, 8)])
def test_agreed_signals_are_read(signals, asking, declining):
    def top_card_with_partner(seed, rank):
        # A partner who bid, or whose queen held, would be placed with a top card in any case.
        view = south(hand_with("QJT94", seed), f"SQ S5 S{rank}", place=0, bidder="E")
        return sum(chance(view, top, signals=Signals(signals)) for top in "AK")

    for seed in SEEDS:
        gap = top_card_with_partner(seed, asking) - top_card_with_partner(seed, declining)
        assert gap > 0.3


def test_one_odd_card_rules_nothing_out():
    for seed in SEEDS:
        # South holds the cards that partner's queen would promise and deny.
        view = south(hand_with("KJ3", seed), "SQ S5")
        belief = belief_of(view)
        assert belief.weights.min() > 0
        assert effective_number(belief.weights) > len(belief) / 20


def hands_played_by(player, mode):
    game, dealer = game_named(), Seat.NORTH
    for seed in count():
        deal, bids = Deal.random(Random(seed)), []
        while seat := game.to_bid(dealer, bids):
            bids.append(player.bid(BidView(seat, deal[seat], dealer, game)))
        contract = game.contract(dealer, bids)
        if contract.mode.value == mode:
            position = contract.position(deal)
            for _ in range(8 + seed % 32):
                position = position.play(player.play(view_of(position, contract)))
            yield deal, view_of(position, contract)


def view_of(position, contract):
    return SeatView(position.to_play, position.deal[position.to_play], contract, position.played)


@pytest.mark.parametrize(
    "player",
    first_in_every_run([ClubPlayer(), PolicyPlayer()]),
    ids=["club", "policy"],
)
@pytest.mark.parametrize("mode", first_in_every_run(["spel", "nollspel"]))
def test_of_the_cards_placed_with_about_80_percent_so_many_are_there(player, mode):
    there = [
        card in deal[seat]
        for deal, view in islice(hands_played_by(player, mode), 300)
        for card, chances in belief_of(view, layouts=3000).whereabouts(view).items()
        for seat, placed in chances.items()
        if 0.7 < placed < 0.9
    ]
    assert len(there) > 300
    assert 0.75 < np.mean(there) < 0.85
