import numpy as np
import pytest

from tests.oracles import dds
from whistsolver import Card, Deal, Seat, Solver, Suit, WhistError
from whistsolver.analysis import SeatView, advise_card, review_luck, review_play
from whistsolver.analysis.deals.arrays import deal_of
from whistsolver.games import game_named

DEAL = Deal.parse("N:52.JT3.AQ75.K873 T986.65.J93.QJT4 A73.AKQ94.K8.962 KQJ4.872.T642.A5")
CONTRACT = game_named("bridge").contract(contract="4H", bidder="S")
SOUTH = {"seat": "S", "hand": DEAL.south, "game": "bridge", "contract": "4H", "bidder": "S"}
PLAYING = SOUTH | {"played": "SK", "dummy": DEAL.north}


def position_after(plays):
    start = CONTRACT.position(DEAL)
    return CONTRACT.position(DEAL, Solver().best_line(start)[:plays])


@pytest.mark.parametrize("plays", [41, 42, 43, 44])
def test_a_late_plain_hint_is_the_mean_score_over_every_layout_by_dds(plays):
    pytest.importorskip("endplay")
    position = position_after(plays)
    seat = CONTRACT.player_of(position.to_play)
    view = SeatView(seat, DEAL[seat], CONTRACT, position.played, dummy=DEAL.north)
    hint = advise_card(view, samples=1000, plain=True)
    values = [dds(CONTRACT.position(deal, view.played)) for deal in view.layouts]
    assert hint.exact
    assert set(hint.cards) == set(position.legal_cards)
    for card, outlook in hint.cards.items():
        scores = [CONTRACT.score(each[card]).net(seat.side) for each in values]
        assert outlook.points == pytest.approx(np.mean(scores))


def test_a_defender_with_no_later_choice_gets_an_exact_hint():
    position = next(filter(lambda p: p.to_play is Seat.WEST, map(position_after, range(44, 48))))
    hint = advise_card(SeatView(Seat.WEST, DEAL.west, CONTRACT, position.played, dummy=DEAL.north))
    assert hint.exact
    assert all(each.win == each.win_seeing and not each.error for each in hint.cards.values())


def test_the_declarer_picks_dummys_card_and_nobody_guesses_at_dummy():
    hint = advise_card(SeatView.from_text(**PLAYING), samples=5)
    assert set(map(str, hint.cards)) == {"S5", "S2"}
    assert set(hint.whereabouts) == set(DEAL.east | DEAL.west) - {Card.parse("SK")}
    assert all(set(where) == {Seat.EAST, Seat.WEST} for where in hint.whereabouts.values())


@pytest.mark.parametrize("plays", [1, 33])
def test_layouts_keep_within_the_ranges(plays):
    played = position_after(plays).played
    view = SeatView.from_text(**PLAYING | {"played": played}, ranges={"W": "9-11 hcp, 4+ spades"})
    layouts = view.candidates
    deals = list(map(deal_of, layouts.numbered(layouts.draw(200, np.random.PCG64(1)))))
    assert len(set(deals)) > 1
    for deal in deals:
        assert 9 <= sum(max(card.rank - 10, 0) for card in deal.west) <= 11
        assert len(deal.west.in_suit(Suit.SPADES)) >= 4
        assert CONTRACT.position(deal, played).played == played
        assert (deal.north, deal.south) == (DEAL.north, DEAL.south)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"dummy": None}, "Dummy, North, lies face up"),
        ({"played": ""}, "Dummy is not seen until"),
        ({"seat": "N"}, "Ask as the declarer, South"),
        ({"dummy": "A2.JT3.AQ75.K873"}, "South and dummy both hold SA"),
        ({"played": "SK H3"}, "North plays H3 but still holds a spade"),
        ({"played": "DA"}, "West plays DA, but North holds that card"),
        ({"ranges": {"W": "16+ hcp"}}, "West has at most 14 hcp"),
        ({"ranges": {"E": "1+ spades"}, "played": "SK S2 H2"}, "East has shown out of spades"),
        ({"contract": "Pass"}, "passed out"),
        ({"score": (0, 0)}, "Leave the score out"),
    ],
)
def test_a_view_that_cannot_be_is_refused(change, message):
    with pytest.raises(WhistError, match=message):
        SeatView.from_text(**PLAYING | change)


def test_a_costly_card_from_dummy_is_judged_as_the_declarers_choice():
    position = position_after(0)
    solver = Solver()
    while True:
        values = solver.card_values(position)
        worst = min(values, key=lambda card: values[card].ns)
        if position.to_play is Seat.NORTH and values[worst] != solver.tricks(position):
            break
        position = position.play(solver.best_line(position)[0])
    review = review_play(position.play(worst), CONTRACT)
    assert review_luck(review, CONTRACT)[worst].advised in position.legal_cards
