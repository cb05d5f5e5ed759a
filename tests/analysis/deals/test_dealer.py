from collections import Counter
from itertools import combinations
from math import comb

import numpy as np
import pytest

from whistsolver import Deal, Hand, Seat, Suit, WhistError
from whistsolver.analysis import Ranges
from whistsolver.analysis.deals.arrays import deal_of
from whistsolver.analysis.deals.dealer import Dealer, NoDealFits, random_deals
from whistsolver.analysis.deals.ranges import ranges_by_seat
from whistsolver.language import Reader


def points(hand):
    return sum(max(card.rank - 10, 0) for card in hand)


@pytest.mark.parametrize(
    "text",
    [
        "15-17 hcp, 5+ spades, 0-2 hearts, 2 aces",
        "hcp=15-17 S=5+ H<3 aces 2",
        "15 \u2013 17 points; ♠>=5 ♥ 2-, 2 ess",
        "5+S <=2H 2aces 15-17HCP",
    ],
)
def test_ranges_as_people_write_them(text):
    ranges = Ranges.parse(text)
    assert ranges == Ranges(hcp=(15, 17), aces=(2, 2), spades=(5, 13), hearts=(0, 2))
    assert Ranges.parse(str(ranges)) == ranges


@pytest.mark.parametrize(
    ("ranges", "message"),
    [
        (["N: 17-15 hcp"], "No hand has 17-15 hcp"),
        (["N: 14 spades"], "No hand has 14 spades"),
        (["N: strong"], "not a list of ranges"),
        (["N: 5432"], "'5432' is not a shape"),
        (["N: 3541"], "longest suit first"),
        (["N: balanced, 6+ S"], "North's shape does not go with"),
        (["W: 4441, 0-1 S"], "West has at least 2 spades"),
        (["N: 13000", "E: 13000", "S: 13000", "W: 4333"], "cannot all hold at once"),
        (["N: 5 cups"], "'5 cups' is not a range"),
        (["N: 5 S", "N: 4 spades"], "two ranges for spades"),
        (["5 S"], "names no seat"),
        (["N: 21+ hcp", "S: 20+ hcp"], "at least 48 hcp, but the pack has 40"),
        (["N: 7+ S", "S: 7+ S"], "at least 16 spades, but the pack has 13"),
        (["N: 7+ S, 7+ H"], "North's suits add up to at least 14"),
        (["W: 0-6 hcp"], "West has at least 7 hcp"),
        (["N: 3 aces, 0-11 hcp"], "too rare to sample, or impossible"),
    ],
)
def test_ranges_that_cannot_be_used_are_refused(ranges, message):
    with pytest.raises(WhistError, match=message):
        Dealer({Seat.WEST: Hand.parse("AK...")}, ranges_by_seat(ranges))


def test_deals_do_not_depend_on_how_the_work_is_split():
    for ranges in ([], ["N: 12+ hcp, 5+ S"]):
        dealer = Dealer({}, ranges_by_seat(ranges))
        whole = dealer.deals(100, 7)
        assert (np.vstack([dealer.deals(33, 7), dealer.deals(67, 7, 33)]) == whole).all()
        assert len({row.tobytes() for row in np.vstack([whole, dealer.deals(100, 8)])}) == 200


def test_free_deals_have_the_textbook_suit_lengths():
    deals = Dealer({}, {}).deals(40_000, 1)
    for seat, suit in [(0, 0), (3, 3), (1, 2)]:
        lengths = Counter(
            (hand >> 16 * suit & 0x1FFF).bit_count() for hand in deals[:, seat].tolist()
        )
        for length in range(8):
            expected = 40_000 * comb(13, length) * comb(39, 13 - length) / comb(52, 13)
            assert abs(lengths[length] - expected) < 4 * expected**0.5


def test_every_fitting_deal_is_equally_likely_and_no_other_is_dealt():
    open_cards = Hand.parse("A32.K2.Q2.2")
    rest = [card for hand in Deal.random(3) for card in hand if card not in open_cards]
    known = {seat: Hand.of(rest[11 * seat.value :][:11]) for seat in Seat}
    spades, least = len(known[Seat.NORTH].in_suit(Suit.SPADES)) + 1, points(known[Seat.EAST]) + 2
    fitting = set()
    for north in map(Hand.of, combinations(open_cards, 2)):
        for east in map(Hand.of, combinations(open_cards - north, 2)):
            for south in map(Hand.of, combinations(open_cards - north - east, 2)):
                if north.in_suit(Suit.SPADES) and points(east) >= 2:
                    extra = north, east, south, open_cards - north - east - south
                    fitting.add(Deal(*(known[seat] | extra[seat.value] for seat in Seat)))
    dealer = Dealer(known, ranges_by_seat([f"N: {spades}+ spades", f"E: {least}+ hcp"]))
    rows, counts = np.unique(dealer.deals(50 * len(fitting), 1), axis=0, return_counts=True)
    assert set(map(deal_of, rows)) == fitting
    chi_squared = ((counts - 50) ** 2 / 50).sum()
    assert abs(chi_squared - len(fitting)) < 4 * (2 * len(fitting)) ** 0.5


def test_ranges_and_their_faults_read_in_swedish():
    swedish, ranges = Reader("sv"), Ranges.parse("15-17 hcp, 2 aces, 7+ hearts")
    assert swedish.write(ranges) == "15-17 hp, 2 ess, 7+ hjärter"
    assert Ranges.parse(swedish.write(ranges)) == ranges
    with pytest.raises(NoDealFits, match="at least 14 hearts, but the pack has 13") as caught:
        random_deals(1, 1, ranges={"N": ranges, "E": "7 hearts"})
    assert "minst 14 hjärter, men leken har 13" in swedish.write(caught.value)
