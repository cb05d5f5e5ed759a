"""Following sampled hints to the end, in every layout, wins as often as the first one said."""

from random import Random

import pytest
from click.testing import CliRunner

from benchmarks.strength import honesty
from tests.analysis.advice.test_bridge_plans import TWO_WAY, ending
from tests.analysis.advice.test_own_choices import SQUEEZE, followed, hint_for, small_ending
from whistsolver.analysis import SeatView


@pytest.mark.parametrize(
    "view",
    [ending(4, **TWO_WAY), ending(3, ".K7.KJ.3", "Q.9.AT7.", "K54.6.Q8432.A", trump="S")],
    ids=["two-way", "trumps"],
)
def test_a_declarer_makes_the_contract_as_often_as_was_said(view):
    play = honesty.follow(view, samples=300)
    assert play.luck == 0
    assert abs(play.won - play.said) < 2 * play.error < play.seeing - play.won


def test_a_defender_beats_the_contract_as_often_as_was_said():
    luck = Random(4)
    plays = [honesty.follow(honesty.with_a_guess("defender", luck, 4), 200) for _ in range(4)]
    assert all(abs(play.won - play.said) < 2 * play.error < 0.15 for play in plays)
    assert abs(sum(play.won - play.said for play in plays) / 4) < 0.02
    assert sum(play.seeing - play.won for play in plays) / 4 > 0.08


@pytest.mark.parametrize("view", [SeatView.from_text(**SQUEEZE), small_ending(1, 3, bidder="E")])
def test_a_whist_player_gets_what_was_said(view):
    hint = hint_for(view, samples=20)
    best = hint.cards[hint.best]
    points, wins = followed(view, lambda later: hint_for(later, samples=20).best)
    assert not hint.exact
    assert abs(points - best.points) < 2.5 * best.error
    assert abs(wins - best.win) < 2.5 * best.win_error < 0.06


def test_the_benchmark_runs():
    words = ["whist", "--tricks", "4", "--endings", "1", "--layouts", "3", "--samples", "5"]
    assert "1 endings: " in CliRunner().invoke(honesty.main, words, catch_exceptions=False).output
