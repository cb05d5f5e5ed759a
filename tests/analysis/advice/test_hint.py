from math import sqrt
from statistics import fmean, stdev

import numpy as np
import pytest

from tests.analysis.histories import fitting_deals, random_game
from whistsolver import Card, Deal, Position, SearchTimeout, Seat, Side, Solver, WhistError
from whistsolver.analysis import HintInterrupted, SeatView, advise_card
from whistsolver.analysis.deals.arrays import deal_of
from whistsolver.games import Score, game_named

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


def lowest_cards_game(deal, contract, plays, score=None):
    position = contract.position(deal)
    for _ in range(plays):
        position = position.play(list(position.legal_cards)[-1])
    seat = position.to_play
    return position, SeatView(seat, deal[seat], contract, position.played, score)


@pytest.mark.parametrize("mode", ["spel", "nollspel"])
@pytest.mark.parametrize("seed", range(4))
def test_an_exact_plain_hint_is_the_average_of_minimax_over_every_deal_that_fits(mode, seed):
    position, view = random_game(seed, 41 + seed, mode=mode)
    deals = list(fitting_deals(position, view))
    hint = advise_card(view, samples=len(deals), plain=True)
    assert (hint.exact, hint.samples, hint.effective) == (True, len(deals), len(deals))
    assert set(hint.cards) == set(position.legal_cards)
    for card, outlook in hint.cards.items():
        tricks, points = results(view, deals, card)
        assert (outlook.tricks, outlook.points) == pytest.approx((fmean(tricks), fmean(points)))
        assert outlook.win == pytest.approx(fmean(won > 0 for won in points))
        assert outlook.error == outlook.behind_error == 0
        assert outlook.points <= hint.cards[hint.best].points
    for card, chances in hint.whereabouts.items():
        shares = {seat: fmean(card in deal[seat] for deal in deals) for seat in chances}
        assert chances == pytest.approx(shares, abs=1e-4)


@pytest.mark.parametrize("trump", "SHDC")
def test_classic_points_count_each_layouts_own_honours(trump):
    deal = Deal.random(ord(trump))
    contract = game_named("classic", "honours").contract(trump=trump)
    position, view = lowest_cards_game(deal, contract, 41)
    deals = list(fitting_deals(position, view))
    hint, solver = advise_card(view, samples=len(deals), plain=True), Solver(1)
    for card, outlook in hint.cards.items():
        scores = [
            contract.score(solver.tricks(contract.position(d, [*view.played, card])), d)
            for d in deals
        ]
        assert outlook.points == pytest.approx(fmean(s.net(view.seat.side) for s in scores))


def test_an_estimate_uses_the_same_layouts_for_every_card_and_states_its_errors():
    _, view = random_game(6, 40)
    hint = advise_card(view, samples=10, seed=3, plain=True)
    deals = list(map(deal_of, view.layouts.numbered(view.layouts.draw(10, np.random.PCG64(3)))))
    assert (hint.exact, hint.samples, hint.estimated, hint.playouts) == (False, 10, 0, 0)
    assert any(outlook.error for outlook in hint.cards.values())
    _, best = results(view, deals, hint.best)
    for card, outlook in hint.cards.items():
        _, points = results(view, deals, card)
        gaps = [one - other for one, other in zip(best, points, strict=True)]
        assert (outlook.points, outlook.behind) == pytest.approx((fmean(points), fmean(gaps)))
        assert outlook.error == pytest.approx(stdev(points) / sqrt(10))
        assert outlook.behind_error == pytest.approx(stdev(gaps) / sqrt(10))
        is_close = card != hint.best and fmean(gaps) <= 2 * stdev(gaps) / sqrt(10)
        assert (card in hint.close) == is_close


@pytest.mark.parametrize(("mode", "plays"), [("spel", 1), ("nollspel", 0), ("nollspel", 26)])
def test_a_seed_gives_the_same_hint_on_any_number_of_threads(mode, plays):
    _, view = random_game(2, plays, mode=mode)
    one, three = (advise_card(view, samples=12, seed=4, threads=n) for n in (1, 3))
    assert (one, list(one.cards)) == (three, list(three.cards))
    assert one != advise_card(view, samples=12, seed=5)


@pytest.mark.parametrize("mode", ["spel", "nollspel"])
def test_moving_hidden_cards_never_changes_a_hint(mode):
    position, view = random_game(3, 37, mode=mode)
    deals = list(fitting_deals(position, view))
    hints = []
    for deal in (position.deal, deals[0], deals[-1]):
        contract = game_named().contract("N", view.contract.bids_text, deal)
        played = contract.position(deal, position.played).played
        hints.append(advise_card(SeatView(view.seat, deal[view.seat], contract, played), samples=9))
    assert deals[0] != deals[-1]
    assert hints[0] == hints[1] == hints[2]


def test_the_start_of_a_nollspel_is_estimated_and_the_end_is_solved():
    early, late = (advise_card(random_game(5, n, mode="nollspel")[1], samples=8) for n in (0, 28))
    assert (early.samples, early.estimated) == (8, 8)
    assert (late.samples, late.estimated) == (8, 0)


def test_a_single_layout_claims_no_precision():
    hint = advise_card(random_game(2, 24)[1], samples=1, plain=True)
    assert (hint.samples, hint.exact) == (1, False)
    # Half the range from -14 to 7.
    assert hint.cards[hint.best].error == pytest.approx(10.5)


def test_however_short_the_time_there_is_a_hint_unless_it_must_be_plain():
    hint = advise_card(OPENING, seconds=1e-9)
    assert hint.samples >= 1
    assert set(hint.cards) == set(OPENING.hand)
    with pytest.raises(SearchTimeout):
        advise_card(OPENING, seconds=1e-9, plain=True)


def test_ctrl_c_keeps_the_layouts_that_are_done():
    def interrupt(share):
        if share > 0.01:
            raise KeyboardInterrupt

    with pytest.raises(HintInterrupted) as stop:
        advise_card(random_game(2, 24)[1], samples=900, threads=1, on_progress=interrupt)
    assert 9 < stop.value.hint.playouts < 30 * 900


@pytest.mark.parametrize("seed", range(6))
def test_random_play_never_leaves_it_without_an_answer(seed):
    position, view = random_game(seed, 20 + 6 * seed, mode=("spel", "nollspel")[seed % 2])
    hint = advise_card(view, samples=20)
    assert set(hint.cards) == set(position.legal_cards)
    assert all(np.isfinite([o.points, o.error]).all() for o in hint.cards.values())
    assert 1 <= hint.effective <= hint.samples


def test_a_red_bid_makes_the_bidder_likelier_to_hold_an_ace():
    ace = Card.parse("HA")
    plain, ours = (advise_card(OPENING, samples=10, plain=p).whereabouts[ace] for p in (1, 0))
    assert sum(plain.values()) == pytest.approx(1, abs=1e-3)
    assert ours[Seat.SOUTH] > 0.45 > max(ours[Seat.WEST], ours[Seat.NORTH])


def test_a_player_who_lets_a_cheap_trick_go_is_unlikely_to_hold_the_winner():
    view = SeatView.from_text(
        seat="E", hand="9876.643.A984.65", bids="red", played="S9 S2 S3 S4"
    )  # fmt: skip
    chances = advise_card(view, samples=10).whereabouts[Card.parse("ST")]
    # North played last to the trick, and would have taken it. A king might have been held up.
    assert chances[Seat.NORTH] < 0.15 < chances[Seat.WEST]


@pytest.mark.parametrize("plain", [True, False])
def test_with_nothing_at_stake_the_ace_is_kept(plain):
    # West has only spades, and takes every trick whatever North throws.
    deal = Deal.parse("N:.A5432.A432.A432 .KQJT.KQJT9.KQJT .9876.8765.98765 AKQJT98765432...")
    contract = game_named().contract("S", "black red")
    _, view = lowest_cards_game(deal, contract, 41)
    assert {card.rank for card in view.legal_cards} > {14}
    assert advise_card(view, samples=50, plain=plain).best.rank < 14


@pytest.mark.parametrize("seed", range(3))
def test_at_game_point_the_game_goes_with_the_hand(seed):
    _, view = random_game(seed, 32)
    view = SeatView.from_text(
        seat=view.seat, hand=view.hand, bidder="N", played=view.played, score=(12, 12)
    )
    hint = advise_card(view, samples=40, plain=True)
    assert [o.game for o in hint.cards.values()] == [o.win for o in hint.cards.values()]
    assert hint.cards[hint.best].win == max(outlook.win for outlook in hint.cards.values())


def test_once_the_game_is_decided_points_still_count():
    differed = False
    for seed in range(40):
        position, view = random_game(seed, 32)
        if max(position.tricks_won) >= 7:
            view = SeatView(view.seat, view.hand, view.contract, view.played, Score(12, 12))
            outlooks = list(advise_card(view, samples=30).cards.values())
            assert outlooks[0].points >= max(outlook.points for outlook in outlooks) - 0.02
            differed |= outlooks[-1].points < outlooks[0].points - 0.2
    assert differed


@pytest.mark.parametrize(
    ("view", "limits", "message"),
    [
        (OPENING, {"samples": 0}, "from 1 to 100000"),
        (OPENING, {"samples": 10**7}, "from 1 to 100000"),
        (OPENING, {"samples": 1, "seconds": 1}, "not both"),
        (OPENING, {"seconds": float("nan")}, "seconds, not nan"),
        (OPENING, {"seed": -1}, "A seed is"),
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
        advise_card(view, **limits)
