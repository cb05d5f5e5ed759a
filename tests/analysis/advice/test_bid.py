import pytest

from whistsolver import Seat, Side, WhistError
from whistsolver.analysis import BidView, advise_bid
from whistsolver.analysis.policy.game_chances import chance_of_game
from whistsolver.analysis.policy.swedish_bidding import policy_bid
from whistsolver.games import Score, game_named

STRONG, WEAK = "AKQ4.AK3.KQJ2.A5", "6432.532.432.742"


def view_of(hand, seat="E", **more):
    return BidView.from_text(seat=seat, hand=hand, **more)


@pytest.mark.parametrize("seat", "NESW")
@pytest.mark.parametrize(
    ("game", "bids", "passes"), [("swedish", "red", "black"), ("minnesota", "black", "red")]
)
def test_a_strong_hand_bids_and_a_weak_one_passes(seat, game, bids, passes):
    for hand, call in ((STRONG, bids), (WEAK, passes)):
        view = view_of(hand, seat, game=game)
        advice = advise_bid(view, samples=300)
        assert (advice.call, advice.is_close) == (call, False)
        assert advice.show == policy_bid(view)
        assert advice.show in view.hand
        assert advice.show.suit.is_red == (call == "red")
        assert advice.show.rank < 10


def test_thirteen_top_cards_on_lead_score_seven():
    red = advise_bid(view_of("AKQ.AKQ.AKQ.AKQJ"), samples=100).calls["red"]
    assert (red.points, red.error, red.win) == (7, 0, 1)


def test_the_dealers_pass_always_ends_in_nollspel():
    advice = advise_bid(view_of(WEAK, "N"), samples=200)
    assert advice.nollspel == 1
    assert advice.nollspel_points == pytest.approx(advice.calls["black"].points)
    assert 0 < advise_bid(view_of(WEAK, "E"), samples=200).nollspel < 0.5


def test_the_double_penalty_makes_a_doubtful_bid_worse():
    double, single = (
        advise_bid(view_of(WEAK, game=game_named("swedish", rule)), samples=300).calls["red"]
        for rule in ("defeat-rate=2", "defeat-rate=1")
    )
    assert double.points < single.points - 1


def test_a_hand_of_one_colour_has_no_choice():
    view = view_of("AKQJT98...AKQJT9")
    advice = advise_bid(view, samples=50)
    assert (advice.call, advice.is_forced, advice.calls["red"].show) == ("black", True, None)
    assert policy_bid(view) in view.hand


def test_a_seed_gives_the_same_advice_on_any_number_of_threads():
    one, three = (advise_bid(view_of(WEAK), samples=400, seed=2, threads=n) for n in (1, 3))
    assert one == three != advise_bid(view_of(WEAK), samples=400, seed=3)


def test_at_game_point_the_game_goes_with_the_hand():
    advice = advise_bid(view_of("AK8.643.A9842.65", score=(12, 12)), samples=200)
    assert all(outlook.game == outlook.win for outlook in advice.calls.values())


@pytest.mark.parametrize("name", ["swedish", "classic"])
def test_the_chances_of_game_are_fair_and_grow_with_the_score(name):
    game = game_named(name)
    chances = [chance_of_game(game, Score(ns, 3), Side.NS) for ns in range(game.game_to + 1)]
    assert chances == sorted(set(chances))
    assert (chances[3], chances[-1]) == pytest.approx((0.5, 1))
    assert chance_of_game(game, Score(5, 3), Side.EW) == pytest.approx(1 - chances[5])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"hand": "AK.AK.AK.AK"}, "East's hand has 8 cards"),
        ({"game": "classic"}, "no bidding in classic whist"),
        ({"score": (13, 2)}, "0 to 12 points"),
        ({"game": game_named("swedish", "game-to=500"), "score": (0, 0)}, "within 100 points"),
    ],
)
def test_a_request_that_has_no_answer_is_refused(change, message):
    with pytest.raises(WhistError, match=message):
        advise_bid(BidView.from_text(**{"seat": Seat.EAST, "hand": WEAK} | change), samples=5)
