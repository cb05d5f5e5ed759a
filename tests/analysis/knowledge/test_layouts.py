from collections import Counter
from itertools import product
from math import comb, prod, sqrt

import numpy as np
import pytest

from tests.analysis.histories import fitting_deals, random_game
from whistsolver import Card, Deal, Hand, Seat, Suit
from whistsolver.analysis import SeatView
from whistsolver.analysis.deals.arrays import deal_of
from whistsolver.analysis.knowledge.layouts import Holding, Layouts
from whistsolver.games.shown import Colour

HAND = "AK8.643.A9842.65"


def drawn(layouts, count, seed):
    return list(map(deal_of, layouts.numbered(layouts.draw(count, np.random.PCG64(seed)))))


def assert_chi_square_fits(observed, expected):
    assert observed.keys() <= expected.keys()
    assert min(expected.values()) >= 5
    chi_square = sum((observed[key] - mean) ** 2 / mean for key, mean in expected.items())
    # Wilson and Hilferty's normal approximation. 3.3 is the two-sided 0.1% point.
    spread = 2 / (9 * (len(expected) - 1))
    z = ((chi_square / (len(expected) - 1)) ** (1 / 3) - 1 + spread) / sqrt(spread)
    assert abs(z) < 3.3


@pytest.mark.parametrize(
    ("bids", "count"),
    [
        ("red", comb(39, 13) * comb(26, 13)),
        ("C5 D3", comb(38, 12) * comb(26, 13)),
        # South cannot hold 13 of the 21 unseen black cards.
        ("C5 red", (comb(39, 13) - comb(21, 13)) * comb(26, 13)),
    ],
)
def test_the_count_before_the_lead_matches_the_formula(bids, count):
    assert SeatView.from_text(seat="E", hand=HAND, bids=bids).layouts.count == count


@pytest.mark.parametrize("seed", range(12))
def test_the_layouts_are_those_found_by_brute_force(seed):
    position, view = random_game(seed, 40 + seed % 6, colours_only=seed % 3 == 0)
    assert position.deal in set(view.layouts)
    assert Counter(view.layouts) == Counter(fitting_deals(position, view))


@pytest.mark.parametrize(("east", "south"), list(product(Colour, repeat=2)))
def test_a_colour_means_at_least_one_card_of_it(east, south):
    # East and South are each two cards short, and are known to hold only the other colour.
    unseen = Hand.of(["S2", "C2", "C3", "H2", "H3", "D2"])
    pools = {colour: list(colour.cards - unseen) for colour in Colour}
    other = {Colour.RED: Colour.BLACK, Colour.BLACK: Colour.RED}
    east_known = Hand.of(pools[other[east]].pop() for _ in range(11))
    south_known = Hand.of(pools[other[south]].pop() for _ in range(11))
    rest = pools[Colour.RED] + pools[Colour.BLACK]
    holdings = {Seat.NORTH: Holding(Hand.of(rest[:13])), Seat.WEST: Holding(Hand.of(rest[13:]))}
    free = Layouts(holdings | {Seat.EAST: Holding(east_known), Seat.SOUTH: Holding(south_known)})
    bound = Layouts(
        holdings
        | {
            Seat.EAST: Holding(east_known, colour=east),
            Seat.SOUTH: Holding(south_known, colour=south),
        }
    )
    fitting = {deal for deal in free if deal.east & east.cards and deal.south & south.cards}
    assert len(fitting) < len(set(free)) == 90
    assert Counter(bound) == Counter(fitting)


def test_draws_are_uniform_with_voids_and_shown_cards():
    position, view = random_game(21, 36)
    deals = list(fitting_deals(position, view))
    others = [bid for bid in view.contract.shown if bid.seat is not view.seat]
    assert any(bid.card not in view.played for bid in others)
    assert any(
        card.suit is not trick.led and seat is not view.seat
        for trick in position.finished_tricks
        for seat, card in trick.plays
    )
    draws = Counter(deal for seed in range(5 * len(deals)) for deal in drawn(view.layouts, 2, seed))
    assert_chi_square_fits(draws, dict.fromkeys(deals, 10))


def test_draws_from_a_full_deal_have_hypergeometric_suit_lengths():
    layouts = SeatView.from_text(seat="E", hand=HAND, bids="red").layouts
    draws = Counter(min(len(deal.west.in_suit(Suit.SPADES)), 6) for deal in drawn(layouts, 2000, 1))
    expected = Counter()
    for spades in range(11):
        expected[min(spades, 6)] += 2000 * comb(10, spades) * comb(29, 13 - spades) / comb(39, 13)
    assert_chi_square_fits(draws, expected)


def test_a_draw_of_enough_holds_every_layout_once():
    position, view = random_game(21, 40)
    assert Counter(drawn(view.layouts, 1680, 5)) == Counter(fitting_deals(position, view))


def test_a_seed_always_draws_the_same_layout():
    layouts = SeatView.from_text(seat="E", hand=HAND, bids="C5 D3").layouts
    (first,) = drawn(layouts, 1, 7)
    assert Card.parse("D3") in first.south
    assert [first] != drawn(layouts, 1, 8)
    # Pinned, because a change here changes every seeded hint.
    assert first == Deal.parse(
        "N:7.QT95.T7.KT9843 AK8.643.A9842.65 T9654.AJ87.63.Q2 QJ32.K2.KQJ5.AJ7"
    )


@pytest.mark.parametrize("seed", range(8))
def test_tilted_layouts_come_in_proportion_to_the_product_of_their_odds(seed):
    _, view = random_game(seed, 41 + seed % 3, colours_only=seed % 2 == 0)
    layouts, odds = view.layouts, np.random.default_rng(seed).uniform(0.7, 1.4, (4, 64))
    products = {
        deal: prod(odds[s.value, card.index] for s in Seat for card in deal[s] & layouts.unseen)
        for deal in layouts
    }
    count, total = 100 * len(products), sum(products.values())
    deals, told = layouts.tilted(odds)(np.random.PCG64(seed).random_raw(count))
    rows, firsts, often = np.unique(deals, axis=0, return_index=True, return_counts=True)
    dealt = list(map(deal_of, rows))
    assert told[firsts] == pytest.approx([products[deal] for deal in dealt])
    if len(products) > 1:
        expected = {deal: count * each / total for deal, each in products.items()}
        assert_chi_square_fits(Counter(dict(zip(dealt, often, strict=True))), expected)
