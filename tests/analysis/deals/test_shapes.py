from collections import Counter
from itertools import permutations, product
from math import comb, factorial, prod, sqrt

import numpy as np
import pytest

from tests.analysis.histories import fitting_deals, random_game
from whistsolver import Deal, Hand, Seat, Suit
from whistsolver.analysis import Ranges, SeatView, deal_of, random_deals
from whistsolver.analysis.deals.dealer import Dealer
from whistsolver.analysis.deals.ranges import ranges_by_seat
from whistsolver.analysis.knowledge import ranged_layouts
from whistsolver.language import Reader

BALANCED = {(4, 3, 3, 3), (4, 4, 3, 2), (5, 3, 3, 2)}


def lengths(hand):
    return tuple(len(hand.in_suit(suit)) for suit in Suit)


def shape(hand):
    return tuple(sorted(lengths(hand), reverse=True))


def assert_in_proportion(found, weights):
    """By chi-squared, with room for five standard deviations."""
    assert set(found) <= set(weights)
    scale = sum(found.values()) / sum(weights.values())
    misfit = sum((found[key] - scale * n) ** 2 / (scale * n) for key, n in weights.items())
    assert misfit < len(weights) + 5 * sqrt(2 * len(weights))


@pytest.mark.parametrize(
    ("text", "shapes"),
    [
        ("12+ hcp, balanced", BALANCED),
        ("Jämn fördelning 12+ hp", BALANCED),
        ("12+ hp balanserad hand", BALANCED),
        ("hcp=12+ shape=5431", {(5, 4, 3, 1)}),
        ("5-4-3-1 12+ hcp", {(5, 4, 3, 1)}),
        ("12+ hcp 5431/4441 eller 10111", {(5, 4, 3, 1), (4, 4, 4, 1), (10, 1, 1, 1)}),
        ("balanced or 5422, 12+ hcp", {*BALANCED, (5, 4, 2, 2)}),
    ],
)
def test_shapes_as_people_write_them(text, shapes):
    ranges = Ranges.parse(text)
    assert ranges == Ranges(hcp=(12, 37), shapes=tuple(shapes))
    assert Ranges.parse(str(ranges)) == ranges == Ranges.parse(Reader("sv").write(ranges))


@pytest.mark.parametrize(
    ("text", "hands"),
    [("4333", 66_905_856_160), ("5431", 82_111_732_560), ("7600", 35_335_872), ("13000", 4)],
)
def test_a_shape_has_the_textbook_number_of_hands(text, hands):
    count = Dealer({}, ranges_by_seat([f"E: {text}"])).rough_count
    assert count == pytest.approx(hands * factorial(39) / factorial(13) ** 3, rel=1e-12)


def test_two_shapes_and_known_cards_come_in_their_exact_proportions():
    known, held, free = {"N": "AKQ2.2..", "W": "..AK."}, (4, 1, 0, 0), (9, 12, 11, 13)
    weights = Counter()
    for north, east in product(
        {order for each in BALANCED for order in permutations(each) if order[0] >= 4},
        set(permutations((5, 4, 3, 1))),
    ):
        weights[north, east] = prod(
            comb(left, n - had) * comb(left - n + had, e)
            for left, n, had, e in zip(free, north, held, east, strict=True)
        )
    rows = random_deals(20_000, 1, known=known, ranges={"N": "balanced", "E": "5431"})
    deals = list(map(deal_of, rows))
    assert all(not Hand.parse(known["N"]) - deal.north for deal in deals)
    assert_in_proportion(Counter((lengths(d.north), lengths(d.east)) for d in deals), weights)


def test_the_rarest_shapes_are_dealt_at_once():
    deals = random_deals(50, 1, ranges=dict.fromkeys("NESW", "7600"))
    assert {shape(hand) for row in deals for hand in deal_of(row)} == {(7, 6, 0, 0)}


@pytest.mark.parametrize("is_listed", [True, False])
@pytest.mark.parametrize("seed", [0, 3, 6])
def test_a_hint_draws_evenly_from_the_deals_with_the_shape(seed, is_listed, monkeypatch):
    position, view = random_game(seed, 36, colours_only=seed == 3)
    other = view.seat.left
    wanted = shape(position.deal[other])
    deals = [deal for deal in fitting_deals(position, view) if shape(deal[other]) == wanted]
    assert any(view.voids.values())
    if not is_listed:
        monkeypatch.setattr(ranged_layouts, "_MOST_LISTED", 0)
    layouts = ranged_layouts.RangedLayouts(view.layouts, {other: Ranges(shapes=(wanted,))})
    drawn = layouts.numbered(layouts.draw(8 * len(deals), np.random.PCG64(1)))
    if is_listed:
        assert Counter(map(deal_of, drawn)) == Counter(deals)
    else:
        assert_in_proportion(Counter(map(deal_of, drawn)), dict.fromkeys(deals, 1))


def test_ranges_keep_to_a_colour_that_was_shown():
    ranges = {"S": "0 hearts, 0-1 diamonds"}
    view = SeatView.from_text(seat="E", hand="A2.AKQJT.AKQJT.2", bids="black red", ranges=ranges)
    drawn = view.candidates.numbered(view.candidates.draw(4000, np.random.PCG64(1)))
    weights = {(n, 0, 1, 12 - n): comb(11, n) * comb(12, 12 - n) for n in range(2, 11)}
    found = Counter(lengths(deal_of(row)[Seat.SOUTH]) for row in drawn)
    assert {each[1:3] for each in found} == {(0, 1)}
    assert_in_proportion(Counter({key: found[key] for key in weights}), weights)


def test_a_seed_without_shapes_gives_the_deal_of_the_first_release():
    (row,) = random_deals(1, 7, known={"S": "AK..."}, ranges={"N": "12+ hcp, 5+ S"})
    assert deal_of(row) == Deal.parse(
        "N:J8765.AT4.AKT.A3 Q432.Q5.632.QJ42 AK.K976.QJ954.T9 T9.J832.87.K8765"
    )
