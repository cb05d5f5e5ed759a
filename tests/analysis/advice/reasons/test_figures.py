"""Every figure of a hint's reasons, against every layout that fits, solved by plain minimax."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest

from tests.long_tests import first_in_every_run
from tests.oracles import batak_minimax, minimax
from whistsolver import Card, Deal, Hand, Position, Seat, Suit, WhistError
from whistsolver.analysis import SeatView, advise_card, deal_of
from whistsolver.analysis.advice.cards.adviser import Adviser
from whistsolver.analysis.advice.cards.reasons.find import with_reasons
from whistsolver.analysis.advice.cards.reasons.gains import Gains, best_split
from whistsolver.analysis.advice.method import OURS, PLAIN
from whistsolver.games import game_named

SEEING = replace(OURS, plays_out=False)
CONTRACTS = {
    "spel": game_named().contract(mode="spel", bidder="E"),
    "nollspel": game_named().contract(mode="nollspel"),
    "trumps": game_named("classic").contract(trump="H"),
    "bridge": game_named("bridge").contract(contract="1NT", bidder="S"),
    "batak": game_named("batak").contract(contract="5S", bidder="N"),
}


def view_of(contract, position):
    seat, deal = contract.player_of(position.to_play), position.deal
    dummy = deal[contract.dummy] if contract.dummy and position.played else None
    return SeatView(seat, deal[seat], contract, position.played, dummy=dummy)


def late_position(contract, seed):
    """With two or three tricks to go, and a choice of cards."""
    generator = Random(seed)
    while True:
        position = contract.position(Deal.random(generator))
        for _ in range(generator.randrange(41, 46)):
            position = position.play(generator.choice(list(position.legal_cards)))
        if len({card.suit for card in position.legal_cards}) + len(position.legal_cards) > 2:
            return position


def fitting_positions(contract, position, view):
    """Every way to share out the unseen cards in which the same play was legal."""
    hidden = [seat for seat in Seat if seat not in view.seen]

    def share(seats, cards):
        if not seats:
            yield {}
            return
        for own in combinations(cards, len(position.hand(seats[0]))):
            for rest in share(seats[1:], [card for card in cards if card not in own]):
                yield {seats[0]: Hand.of(own), **rest}

    gone, tricks = Hand.of(position.played), (*position.finished_tricks, position.trick)
    discards = {(s, t.led) for t in tricks for s, card in t.plays if card.suit is not t.led}
    for left in share(hidden, [card for seat in hidden for card in position.hand(seat)]):
        if any(left[seat].in_suit(suit) for seat, suit in discards if seat in left):
            continue
        hands = (position.deal[s] & gone | left.get(s, position.hand(s)) for s in Seat)
        try:
            yield contract.position(Deal(*hands), position.played)
        except WhistError:
            continue


def points_of(contract, position, seat):
    side = contract.rules.side_of(seat)
    if contract.game.is_solo:
        values = {
            card: contract.rules.tricks(n, 13 - n) for card, n in batak_minimax(position).items()
        }
    else:
        values = minimax(position)
    return {card: contract.score(tricks).net(side) for card, tricks in values.items()}


def is_so(reason, position):
    """What the reason says of a hidden hand, from its documented facts alone."""
    facts = reason.facts
    hand = position.hand(facts["seat"])
    if reason.kind in ("promise", "denial"):
        return any(card in hand for card in facts["cards"]) == (reason.kind == "promise")
    if reason.kind == "length":
        return len(position.deal[facts["seat"]].in_suit(facts["suit"])) >= 4
    if "card" in facts:
        return facts["card"] in hand
    low, high = facts.get("lengths") or [facts.get("count", 0)] * 2
    return low <= len(hand.in_suit(facts["suit"])) <= high


def check(reason, best, positions, weights, points):
    facts = reason.facts
    if "than" in facts:
        gains = np.array([each[best] - each[facts["than"]] for each in points])
    if "seat" in facts and reason.kind != "idea":
        so = np.array([is_so(reason, each) for each in positions])
        assert weights[so].sum() == pytest.approx(facts.get("chance", 1))
        assert so.mean() == pytest.approx(facts.get("bare_chance", so.mean()))
    if reason.kind == "layout":
        then, otherwise = (np.average(gains[s], weights=weights[s]) for s in (so, ~so))
        assert (facts["gain"], facts["gain_otherwise"]) == pytest.approx((then, otherwise))
        assert then > max(otherwise, 0)
        assert facts["error"] == facts["error_otherwise"] == 0
        assert ("it loses" in str(reason)) == (otherwise < -0.02)
    if reason.kind == "always":
        assert facts["least"] == pytest.approx(gains.min())
        assert gains.min() > 0
    if reason.kind == "average":
        assert facts["gain"] == pytest.approx(weights @ gains)
    if reason.kind == "level":
        means = [weights @ [each[card] for each in points] for card in points[0]]
        assert weights @ [each[best] for each in points] == pytest.approx(max(means))
    if reason.kind == "trick":
        trick = positions[0].trick.add(best)
        takes_it = trick.winner is positions[0].to_play
        assert takes_it == (facts["effect"] in ("wins", "must-win"))
        assert trick.is_complete or facts["effect"] in ("ducks", "sheds")


@pytest.mark.parametrize("name", first_in_every_run(CONTRACTS))
def test_every_figure_of_an_exact_hint_is_that_of_an_enumeration(name):
    contract, kinds = CONTRACTS[name], Counter()
    for seed in range(60 if contract.game.has_declarer else 20):
        position = late_position(contract, seed)
        view = view_of(contract, position)
        positions = list(fitting_positions(contract, position, view))
        points = [points_of(contract, each, view.seat) for each in positions]
        # Minimax sees every card, so only the weights can be those of our own method.
        for method in (PLAIN,) if contract.game.is_solo else (PLAIN, SEEING):
            adviser = Adviser(view, method, memory_mb=16)
            hint = with_reasons(view, adviser.advise(None, 2000, 0), adviser.evidence)
            belief = adviser.evidence.belief
            weight_of = dict(zip(map(deal_of, belief.deals), belief.weights, strict=True))
            assert hint.exact
            assert len(weight_of) == len(positions)
            weights = np.array([1 if method is PLAIN else weight_of[p.deal] for p in positions])
            assert hint.reasons
            for reason in hint.reasons:
                check(reason, hint.best, positions, weights / weights.sum(), points)
                kinds[reason.kind] += 1
    assert kinds["layout"] >= 2, kinds


ENDING = {"seat": "S", "hand": "AQ.3..", "unseen": "K4.AK.QJ.765", "leader": "S", "won": "5-5"}


def test_the_figures_from_a_sample_lie_within_their_errors_of_the_whole():
    view = SeatView.from_text(**ENDING)
    adviser = Adviser(view, PLAIN, memory_mb=16)
    assert adviser.advise(None, 2000, 0).exact
    positions = [Position(deal_of(row), Seat.SOUTH) for row in adviser.evidence.belief.deals]
    misses = []
    for seed in range(40):
        hint = advise_card(view, samples=300, seed=seed, plain=True, reasons=True, memory_mb=16)
        (reason,) = (each for each in hint.reasons if each.kind == "layout")
        facts = reason.facts
        assert not hint.exact
        assert "about" in str(reason)
        whole = Gains.of(adviser.evidence, hint.best, facts["than"])
        so = np.array([is_so(reason, each) for each in positions])
        assert facts["chance"] == pytest.approx(so.mean(), abs=0.12)
        misses.append(facts["gain_otherwise"] - whole.points[~so].mean())
        assert abs(misses[-1]) <= 4 * facts["error_otherwise"] + 1e-9
    assert abs(np.mean(misses)) < 0.05


OPENING = SeatView.from_text(seat="E", hand="AK8.643.A9842.65", mode="nollspel")


def made_up(seed, count=600):
    bits = np.random.PCG64(seed)
    deals = OPENING.layouts.numbered(OPENING.layouts.draw(count, bits))
    return Gains(deals, np.ones(count), np.random.Generator(bits).normal(0.3, 1, count))


def test_noise_seldom_passes_for_a_condition_though_it_always_would_on_the_layouts_that_chose_it():
    passed = [best_split(OPENING, made_up(seed), list(Suit), False) for seed in range(100)]
    assert sum(map(bool, passed)) <= 7
    assert all(best_split(OPENING, made_up(seed), list(Suit), True) for seed in range(10))


def test_a_condition_is_found_on_half_of_the_layouts_and_measured_on_the_rest():
    king, gains = Card.parse("DK"), made_up(0)
    has_king = np.array([king in deal_of(row)[Seat.SOUTH] for row in gains.deals])
    gains.points[has_king] += 2
    split = best_split(OPENING, gains, [Suit.DIAMONDS], False)
    assert (split.condition.seat, list(split.condition.cards)) == (Seat.SOUTH, [king])
    points, so = gains.points[1::2], has_king[1::2]
    assert (split.gain, split.gain_otherwise) == pytest.approx(
        (points[so].mean(), points[~so].mean())
    )
