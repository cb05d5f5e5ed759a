from math import sqrt
from statistics import fmean, stdev

import pytest

from tests.analysis.histories import fitting_deals, random_game
from whistsolver import Position, SearchTimeout, Side, Solver, Tricks, WhistError
from whistsolver.analysis import SeatView, plain_hint

# North-South's score minus East-West's, by North-South's tricks. North has bid the spel.
NET_FOR_NS = {
    "spel": [-14, -12, -10, -8, -6, -4, -2, 1, 2, 3, 4, 5, 6, 7],
    "nollspel": [7, 6, 5, 4, 3, 2, 1, -1, -2, -3, -4, -5, -6, -7],
}
OPENING = SeatView.from_text(seat="E", hand="AK8.643.A9842.65", bids="C5 D3")


def minimax(position):
    if position.is_over:
        return position.tricks_won.ns
    wants_more = (position.to_play.side is Side.NS) == (position.mode == "spel")
    return (max if wants_more else min)(minimax(position.play(c)) for c in position.legal_cards)


def results(view, deals, card):
    """The asker's tricks and points in each deal."""
    mode = view.contract.mode
    ns = [
        minimax(Position.from_pbn(deal, "E", mode, played=view.played).play(card)) for deal in deals
    ]
    if view.seat.side is Side.NS:
        return ns, [NET_FOR_NS[mode][n] for n in ns]
    return [13 - n for n in ns], [-NET_FOR_NS[mode][n] for n in ns]


class Indifferent:
    """A solver to which all cards are equal, and whose time runs out after three layouts."""

    def card_values(self, position, *, timeout=None):
        return dict.fromkeys(position.legal_cards, Tricks(7, 6))

    def many_card_values(self, positions, *, timeout):
        yield self.card_values(next(positions))
        yield self.card_values(next(positions))
        raise SearchTimeout


@pytest.mark.parametrize("mode", ["spel", "nollspel"])
@pytest.mark.parametrize("seed", range(4))
def test_an_exact_hint_is_the_average_of_minimax_over_every_deal_that_fits(mode, seed):
    position, view = random_game(seed, 41 + seed, mode=mode)
    deals = list(fitting_deals(position, view))
    hint = plain_hint(view, samples=len(deals))
    assert (hint.exact, hint.samples) == (True, len(deals))
    assert set(hint.cards) == set(position.legal_cards)
    for card, outlook in hint.cards.items():
        tricks, points = results(view, deals, card)
        assert (outlook.tricks, outlook.points) == pytest.approx((fmean(tricks), fmean(points)))
        assert outlook.error == 0
        assert outlook.points <= hint.cards[hint.best].points


def test_an_estimate_uses_the_same_layouts_for_every_card_and_states_its_error():
    _, view = random_game(6, 40)
    hint = plain_hint(view, samples=10, seed=3)
    deals = list(view.layouts.shuffled(3))
    assert (hint.exact, hint.samples) == (False, 10)
    assert any(outlook.error for outlook in hint.cards.values())
    for card, outlook in hint.cards.items():
        _, points = results(view, deals[:10], card)
        assert outlook.points == pytest.approx(fmean(points))
        assert outlook.error == pytest.approx(stdev(points) * sqrt(1 / 10 - 1 / len(deals)))


def test_a_seed_gives_the_same_hint_on_any_number_of_threads():
    _, view = random_game(2, 24, mode="nollspel")
    one, three = (plain_hint(view, samples=30, seed=4, solver=Solver(n)) for n in (1, 3))
    assert list(one.cards.items()) == list(three.cards.items())
    assert one != plain_hint(view, samples=30, seed=5)


def test_a_single_layout_claims_no_precision():
    _, view = random_game(2, 24)
    hint = plain_hint(view, samples=1)
    assert (hint.samples, hint.exact) == (1, False)
    # Half the range from -14 to 7.
    assert hint.cards[hint.best].error == pytest.approx(10.5, rel=0.01)


def test_a_timeout_keeps_the_layouts_that_are_done():
    seen = []
    hint = plain_hint(OPENING, seconds=1000, solver=Indifferent(), on_progress=seen.append)
    assert [so_far.samples for so_far in seen] == [1, 2, 3]
    assert hint == seen[-1]


@pytest.mark.parametrize(
    ("bids", "seat", "played", "natural"),
    [
        ("black red", "S", "HQ", "HK"),
        ("black red", "S", "HA", "H2"),
        ("black red", "S", "D2", "H2"),
        ("black " * 4, "E", "", "H2"),
        ("black " * 4, "S", "HQ", "H9"),
        ("black " * 4, "S", "D2", "SA"),
        ("black " * 4, "S", "S2", "S5"),
        ("black " * 4, "N", "S2 S3 S4", "SA"),
    ],
)
def test_among_equal_cards_the_natural_one_is_best(bids, seat, played, natural):
    view = SeatView.from_text(seat=seat, hand="AJ85.K972..QJT93", bids=bids, played=played)
    assert str(plain_hint(view, solver=Indifferent()).best) == natural


@pytest.mark.parametrize(
    ("view", "limits", "message"),
    [
        (OPENING, {"samples": 0}, "1 to 1,000,000 samples"),
        (OPENING, {"samples": 10**7}, "1 to 1,000,000 samples"),
        (OPENING, {"seconds": float("nan")}, "seconds, not nan"),
        (random_game(1, 52)[1], {}, "All 52 cards have been played"),
        (
            SeatView.from_text(seat="W", hand=OPENING.hand, bids="red", played="S2"),
            {},
            "trick 1: it is South's turn, not West's",
        ),
    ],
)
def test_a_request_that_has_no_answer_is_refused(view, limits, message):
    with pytest.raises(WhistError, match=message):
        plain_hint(view, **limits)
