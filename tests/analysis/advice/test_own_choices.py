"""An ending's figures are those of an asker who follows the hints, and never sees a hidden card."""

from dataclasses import replace
from functools import cache
from math import sqrt
from random import Random

import numpy as np
import pytest

from whistsolver import Deal, Hand, Position, Seat, Side
from whistsolver.analysis import PlayerModel, SeatView, advise_card, card_chances
from whistsolver.cards import DECK

# Each seat's style is then its own, so that its chances follow from its own view.
MODEL = PlayerModel(alike=0)
SQUEEZE = {
    "seat": "S",
    "hand": "A.A..2",
    "unseen": "432.5432.AK.",
    "leader": "W",
    "won": "6-4",
    "voids": ["N: D", "E: D"],
    "played": "DA S2 H2",
    "bidder": "S",
}


def seen_by(view, seat, hand, played):
    cards = view.ending.cards(view.seen)
    ending = replace(view.ending, unseen=cards - hand, voids=frozenset())
    return SeatView(seat, hand, view.contract, played, ending=ending)


def followed(view, choose):
    """The asker's mean points and share of wins, over all layouts and all cards of the model."""
    asked = cache(lambda played: choose(replace(view, played=played)))
    chances = cache(lambda *seen: card_chances(seen_by(view, *seen), MODEL))
    totals = np.zeros(3)

    def play_on(position, chance):
        seat, played = position.to_play, position.played
        if position.is_over:
            won = view.ending.won.ns + position.tricks_won.ns
            points = view.contract.score(view.contract.rules.tricks(won, 13 - won)).net(Side.NS)
            totals[:] += chance * np.array([1, points, points > 0])
            return
        options = dict.fromkeys(position.legal_cards, 1)
        if len(options) > 1 and seat is not view.seat:
            options = chances(seat, position.deal[seat], played)
        if len(played) < len(view.played):
            card = view.played[len(played)]
            options = {card: options[card]}
        elif len(options) > 1 and seat is view.seat:
            options = {asked(played): 1}
        for card, share in options.items():
            play_on(position.play(card), chance * share)

    for deal in view.layouts:
        play_on(Position(deal, view.ending.leader, view.contract.mode, view.contract.trump), 1)
    return totals[1:] / totals[0]


def hint_for(view, samples=2000):
    return advise_card(view, samples=samples, threads=1, memory_mb=64, model=MODEL)


def test_a_guess_between_two_aces_is_not_counted_as_right():
    hint = hint_for(view := SeatView.from_text(**SQUEEZE))
    best = hint.cards[hint.best]
    assert (hint.best, hint.exact, best.win_seeing, best.error) == ("C2", True, 1, 0)
    assert 0.4 < best.win < 0.95
    assert followed(view, lambda later: hint_for(later).best) == pytest.approx(
        (best.points, best.win), abs=1e-4
    )


def small_ending(seed, tricks, **game):
    """South is last to play to the first trick, with cards of several suits."""
    generator = Random(seed)
    while True:
        cards = generator.sample([card for card in DECK if card.rank > 9], 4 * tricks)
        deal = Deal(*(Hand.of(cards[place::4]) for place in range(4)))
        position = Position.from_pbn(deal, "W", trump=game.get("trump"))
        for _ in range(3):
            position = position.play(generator.choice(list(position.legal_cards)))
        if len({card.suit for card in position.legal_cards}) == 3:
            hand, won = deal[Seat.SOUTH], (6, 7 - tricks)
            ending = {"unseen": Hand.of(cards) - hand, "leader": "W", "won": won}
            return SeatView.from_text(seat="S", hand=hand, played=position.played, **ending, **game)


@pytest.mark.parametrize(
    "game", [{"bidder": "E"}, {"mode": "nollspel"}, {"game": "classic", "trump": "H"}], ids=str
)
def test_following_exact_hints_brings_what_they_said_and_no_other_first_card_brings_more(game):
    view = small_ending(1, 3, **game)
    hint = hint_for(view)
    assert hint.exact
    for card, outlook in hint.cards.items():

        def choose(later, card=card):
            return card if later.played == view.played else hint_for(later).best

        points, _ = followed(view, choose)
        assert points == pytest.approx(outlook.points, abs=1e-4)
        assert points <= hint.cards[hint.best].points + 1e-4


def test_a_sampled_ending_is_not_called_exact_and_comes_within_its_errors():
    """The exact search has computers play in a style like their own, and playouts in their own."""
    people = PlayerModel(kinds=MODEL.kinds._replace(computer=0))
    misses = []
    for seed in range(4):
        view = small_ending(seed, 4, bidder="E")
        exact, sampled = (advise_card(view, samples=n, threads=1, model=people) for n in (2000, 60))
        assert (exact.exact, sampled.exact) == (True, False)
        misses += [
            (each.points - exact.cards[card].points) / sqrt(each.error**2 + 0.01**2)
            for card, each in sampled.cards.items()
        ]
    assert np.abs(misses).max() < 4
    assert np.mean(misses) < 1
