import os
import signal
from itertools import islice
from threading import Timer

import numpy as np
import pytest

from tests.oracles import batak_minimax, best_of, dds, dds_table_and_pars, minimax, reference
from whistsolver import Deal, Mode, Position, Seat, SoloRules, Suit, WhistError
from whistsolver.analysis import deal_array, deal_of, random_deals, solve_deals, solve_tables
from whistsolver.cards import DECK
from whistsolver.deal import DEALS_IN_BLOCK, seeded_deals

ENDINGS = [Deal.random(seed, cards=1 + seed % 3) for seed in range(40)]


def by_card(row):
    return {card: tricks for card, tricks in zip(DECK, row.tolist(), strict=True) if tricks >= 0}


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(("leader", "trump"), [("N", None), ("E", "S"), ("S", "D"), ("W", "C")])
def test_one_value_and_every_card_agree_with_minimax(mode, leader, trump):
    deals = deal_array(ENDINGS)
    values, cards = (solve_deals(deals, leader, mode, trump, cards=c) for c in (False, True))
    for deal, value, row in zip(ENDINGS, values, cards, strict=True):
        position = Position.from_pbn(deal, leader, mode, trump)
        expected = minimax(position)
        assert by_card(row) == {card: tricks.ns for card, tricks in expected.items()}
        assert value == best_of(position, expected).ns


def test_full_deals_agree_with_dds():
    pytest.importorskip("endplay")
    deals = random_deals(8, 5)
    for row, cards in zip(deals, solve_deals(deals, "W", trump="H", cards=True), strict=True):
        expected = dds(Position.from_pbn(deal_of(row), "W", trump="H"))
        assert by_card(cards) == {card: tricks.ns for card, tricks in expected.items()}
    for row, table in zip(deals[:3], solve_tables(deals[:3], "bridge"), strict=True):
        expected, _ = dds_table_and_pars(deal_of(row))
        assert table.tolist() == [[expected[t, seat] for seat in Seat] for t in (None, *Suit)]


def test_full_nollspel_deals_agree_with_the_reference():
    for position, ns, _ in list(reference("nollspel-deals"))[:3]:
        assert solve_deals(deal_array(position.deal), position.leader, "nollspel").tolist() == [ns]


def test_tables_of_whist_and_batak_agree_with_minimax():
    deals = deal_array(ENDINGS)
    tables = zip(ENDINGS, solve_tables(deals), solve_tables(deals, "batak"), strict=True)
    for deal, whist, batak in tables:
        for seat in Seat:
            for row, mode in zip(whist, Mode, strict=True):
                position = Position(deal, seat, mode)
                assert row[seat.value] == best_of(position, minimax(position)).ns
            for row, trump in zip(batak, Suit, strict=True):
                position = Position(deal, seat, trump=trump, rules=SoloRules(seat))
                assert row[seat.value] == max(batak_minimax(position).values())


def test_in_a_full_deal_of_batak_no_trump_may_be_led():
    (row,) = deals = random_deals(1, 1)
    (cards,) = solve_deals(deals, "S", trump="D", rules=SoloRules("S"), cards=True)
    assert set(by_card(cards)) == {c for c in deal_of(row).south if c.suit is not Suit.DIAMONDS}


def test_any_count_any_layout_in_memory_and_any_number_of_threads():
    deals = np.tile(deal_array(ENDINGS), (500, 1))
    done = []
    found = solve_deals(deals, threads=3, on_progress=done.append)
    assert (found.reshape(500, -1) == solve_deals(deals[:40], threads=1)).all()
    assert done == sorted(done)
    assert done[-1] == len(deals)
    assert (solve_deals(np.asfortranarray(deals[:80:2]).astype(np.int64)) == found[:80:2]).all()
    assert solve_deals(deals[:0], cards=True).shape == (0, 52)


HARD = "N:AJ962.KT74..Q853 Q853.AJ962.KT74. .Q853.AJ962.KT74 KT74..Q853.AJ962"


def test_a_deal_past_the_timeout_has_no_value_and_the_next_is_solved():
    tables = solve_tables(deal_array([HARD, ENDINGS[2]]), "bridge", timeout=0.5, threads=1)
    assert (tables[0] == -1).all()
    assert (tables[1] == solve_tables(deal_array(ENDINGS[2]), "bridge")[0]).all()


def test_ctrl_c_ends_a_search_that_would_take_minutes():
    Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        solve_deals(deal_array([HARD] * 4), mode="nollspel")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ([1, 1, 2, 4], "row 1: North and East both hold S2"),
        ([3, 4, 8, 16], "row 1: The hands must hold equally many"),
        ([0, 0, 0, 0], "row 1: The deal has no cards"),
        ([1, 2, 4, 1 << 13], "row 1: A bit that is set stands for no card"),
        ([1, 2, 4, -1], "row 1: A bit that is set stands for no card"),
    ],
)
def test_a_row_that_is_no_deal_is_refused(row, message):
    with pytest.raises(WhistError, match=message):
        solve_deals(np.array([[1, 2, 4, 8], row], np.int64))


@pytest.mark.parametrize("array", [np.ones((2, 4)), np.ones((2, 52), np.uint64), [[1, 2, 4]]])
def test_an_array_of_another_kind_is_refused(array):
    with pytest.raises(WhistError, match="64-bit integers in the shape"):
        solve_deals(array)


def test_random_deals_are_those_of_the_deal_command_however_they_are_split():
    count = DEALS_IN_BLOCK + 20
    whole = random_deals(count, 7)
    assert (whole == deal_array(islice(seeded_deals(7), count))).all()
    assert deal_of(whole[0]) == Deal.random(7)
    parts = [random_deals(end - start, 7, start=start) for start, end in [(0, 9), (9, count)]]
    assert (np.vstack(parts) == whole).all()
    far = random_deals(3, 7, start=10**15)
    assert (far[1:] == random_deals(2, 7, start=10**15 + 1)).all()


def test_arguments_of_another_shape_are_refused():
    with pytest.raises(WhistError, match="ranges goes by seat"):
        random_deals(1, 0, ranges=["S: 3 aces"])
    with pytest.raises(WhistError, match="A row has four hands"):
        deal_of(random_deals(4, 0))
