"""Reading a card and playing one are one function, and a seat's style is learned from its play."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from tests.analysis.histories import random_game
from tests.analysis.policy.carding_cases import hand_with, south
from whistsolver import Deal, Seat, WhistError
from whistsolver.analysis import (
    EarlierHand,
    Kinds,
    PlayerModel,
    SeatView,
    advise_card,
    card_chances,
    deal_array,
    player_named,
)
from whistsolver.analysis.advice import belief
from whistsolver.analysis.advice.method import OURS
from whistsolver.analysis.advice.whereabouts import estimate_whereabouts
from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.analysis.policy.model import OUR_MODEL
from whistsolver.analysis.policy.others import others_in
from whistsolver.games import game_named

PEOPLE = PlayerModel(kinds=OUR_MODEL.kinds._replace(computer=0), alike=0)
SPEL = game_named().contract("N", bidder="W")


def view_of(position, contract=SPEL, **more):
    seat = position.to_play
    return SeatView(seat, position.deal[seat], contract, position.played, **more)


@pytest.mark.parametrize("mode", ["spel", "nollspel"])
def test_every_legal_card_has_a_chance_and_the_chances_multiply_to_that_of_the_play(mode):
    position, view = random_game(4, 30, mode=mode)
    product, now = 1, position.start
    for card in position.played:
        if now.to_play is not view.seat:
            chances = card_chances(view_of(now, view.contract), PEOPLE)
            assert set(chances) == set(now.legal_cards)
            assert min(chances.values()) > 0
            product *= chances[card]
        now = now.play(card)
    others_in(view, PEOPLE).weigh(deal_array(position.deal), whole := np.empty(1))
    assert whole[0] == pytest.approx(product, rel=1e-3, abs=0)


def test_playouts_draw_cards_with_the_chances_that_reading_gives_them():
    def mean_tricks(position):
        if position.is_over:
            return position.tricks_won.ns
        chances = card_chances(view_of(position, view.contract), PEOPLE)
        return sum(chance * mean_tricks(position.play(card)) for card, chance in chances.items())

    spreads = []
    for seed in range(12):
        position, view = random_game(seed, 44)
        card, count = next(iter(position.legal_cards)), 4000
        deals, luck = deal_array([position.deal] * count), np.random.PCG64(seed).random_raw(count)
        cards, ends = np.array([card.index], np.int8), np.empty((count, 1), np.int16)
        others_in(view, PEOPLE).play_out(deals, luck, cards, [], ends)
        assert ends.mean() == pytest.approx(mean_tricks(position.play(card)), abs=0.04)
        spreads.append(ends.std())
    assert max(spreads) > 0.1


def test_a_model_of_club_players_expects_the_card_that_club_plays():
    club, model = player_named("club"), PlayerModel(kinds=Kinds(club=1))
    position, chances = SPEL.position(Deal.random(3)), []
    while position.tricks_left > 1:
        card = club.play(view := view_of(position))
        chances.append(card_chances(view, model)[card])
        position = position.play(card)
    assert np.mean(chances) > 0.9


def test_chains_of_exchanges_find_the_whereabouts_that_a_list_of_every_layout_gives(monkeypatch):
    def whereabouts(most):
        found = belief.Belief.form(view, others_in(view), OURS, ThreadTeam(2), most, 0)
        return found.coverage, [c for own in found.whereabouts(view).values() for c in own.values()]

    monkeypatch.setattr(belief, "_WORTH_OF_AN_EXCHANGE", 2)
    views = (random_game(seed, 30, colours_only=seed % 2)[1] for seed in range(99))
    for view in [each for each in views if 60_000 < each.layouts.count < 200_000][:2]:
        (everything, listed), (none, found) = whereabouts(view.layouts.count), whereabouts(60_000)
        assert (everything, none) == (1, 0)
        assert np.abs(np.subtract(found, listed)).mean() < 0.02


def hand_with_an_east_who_leads_aces(seed, contract=SPEL):
    club, position = player_named("club"), contract.position(Deal.random(Random(seed)))
    while not position.is_over:
        aces = [card for card in position.legal_cards if card.rank == 14]
        leads_ace = position.to_play is Seat.EAST and aces and not position.trick.cards
        position = position.play(aces[0] if leads_ace else club.play(view_of(position, contract)))
    return EarlierHand(position.deal, contract, position.played)


def test_a_player_who_has_led_aces_and_now_leads_none_is_said_to_lack_one():
    earlier = tuple(map(hand_with_an_east_who_leads_aces, range(12)))
    view = replace(south(hand_with("Q63", 1, held="HA", without="DA CA"), "S4"), contract=SPEL)
    known = replace(view, earlier=earlier)
    before, after = (estimate_whereabouts(each)["SA"]["E"] for each in (view, known))
    assert after < before / 2
    reasons = advise_card(known, samples=10, reasons=True).reasons
    (learned,) = (reason for reason in reasons if reason.kind == "learned")
    assert learned.facts["trait"] in ("leads-aces", "leads-winners")
    assert (learned.facts["seat"], learned.facts["card"]) == ("E", "SA")
    assert learned.facts["chance"] == pytest.approx(after, abs=0.06)

    others = frozenset(Seat) - {Seat.EAST}
    forgotten = replace(view, earlier=tuple(replace(hand, seats=others) for hand in earlier))
    assert estimate_whereabouts(forgotten)["SA"]["E"] > 1.5 * after


def test_the_hand_in_play_is_never_learned_from():
    hand = hand_with_an_east_who_leads_aces(0)
    view = view_of(SPEL.position(hand.deal, hand.played[:9]))
    told = replace(view, earlier=(hand,))
    assert advise_card(told, samples=4) == advise_card(view, samples=4)


@pytest.mark.parametrize("given", [{"kinds": Kinds()}, {"kinds": Kinds(-1, 2)}, {"alike": 2}])
def test_a_model_with_impossible_shares_is_refused(given):
    with pytest.raises(WhistError, match="share"):
        PlayerModel(**given)
