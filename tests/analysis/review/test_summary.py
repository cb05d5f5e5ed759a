from statistics import fmean, stdev

import pytest

from whistsolver import Card, Deal, Position, Seat, Solver
from whistsolver.analysis import LuckVerdict, review_play
from whistsolver.analysis.play.computer_game import ComputerGame, Level
from whistsolver.analysis.play.replay import is_replay, played_again
from whistsolver.analysis.review.deal_luck import luck_of
from whistsolver.analysis.review.lesson import Lesson
from whistsolver.analysis.review.summary import JudgedHand, PlayerSummary, by_game
from whistsolver.analysis.review.topics import Situation, topic_of
from whistsolver.games import game_named
from whistsolver.language import phrase
from whistsolver.search.deadline import Deadline

SWEDISH = game_named()
DEAL = Deal.parse("N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874")


def hand(cost, *mistakes, game=SWEDISH, seats=1, error=0.1):
    lessons = tuple(
        Lesson(Seat.SOUTH, 0, phrase("mistake"), (), cost=each, topic=topic)
        for topic, each in mistakes
    )
    return JudgedHand(game, seats, 9, cost, error, 1.0, lessons)


def test_costs_count_with_their_sign_and_the_error_comes_from_the_hands():
    summary = PlayerSummary((hand(-0.5), hand(0.5), hand(1.5)))
    assert (summary.cost, summary.decisions) == (0.5, 27)
    assert summary.error == pytest.approx(1 / 3**0.5)
    assert PlayerSummary((hand(1, error=0.3), hand(1, error=0.4))).error == pytest.approx(0.25)


def test_the_weakest_theme_is_that_which_cost_most_and_has_its_worst_example():
    discard, lead = Situation.DISCARD, Situation.OPENING_LEAD
    hands = hand(1, (discard, 0.4), (lead, 0.9)), hand(1, (discard, 0.7))
    found = [(w.topic, w.mistakes, w.place, w.worst.cost) for w in PlayerSummary(hands).weaknesses]
    assert found == [(discard, 2, 1, 0.7), (lead, 1, 0, 0.9)]


def test_the_points_of_different_games_are_kept_apart_and_a_level_is_one_seats():
    bridge = game_named("bridge")
    first, second = by_game([hand(5, game=bridge), hand(5), hand(5)])
    assert [(each.game, str(each.level)) for each in (first, second)] == [
        (SWEDISH, "beginner"),
        (bridge, "expert"),
    ]
    assert PlayerSummary((hand(0.8, seats=2),)).level is PlayerSummary((hand(0.4),)).level


@pytest.mark.parametrize(
    ("played", "trump", "advised", "name"),
    [
        ("S2", None, "H2", "opening-lead"),
        ("S2 S3", None, "SQ", "second-hand"),
        ("S2 S3 S4", None, "SK", "third-hand"),
        ("S2 S3 S4 D2", None, "C2", "discard"),
        ("S2 S3 S4 D2", "C", "C2", "ruff-or-discard"),
        ("S2 S3 S4 D2 SK", None, "H4", "later-lead"),
    ],
)
def test_a_mistake_with_no_theme_is_named_for_its_moment(played, trump, advised, name):
    deal, cards = "N:2.32.. Q3..3. K4.4.. ..2.32", played.split()
    play = review_play(Position.from_pbn(deal, "N", trump=trump, played=cards)).plays[-1]
    before = Position.from_pbn(deal, "N", trump=trump, played=cards[:-1])
    assert str(topic_of(before, play, LuckVerdict(Card.parse(advised), 1, 0), None)) == name


@pytest.mark.parametrize("name", ["swedish", "classic"])
def test_luck_averages_nothing_even_for_the_dealer(name):
    game, solver, luck = game_named(name), Solver(1), []
    for seed in range(2000):
        deal = Deal.random(seed)
        if name == "swedish" or Card.parse("SA") in deal[Seat.NORTH]:
            contract = game.contract("N", "red" if name == "swedish" else "SA")
            luck.append(luck_of(deal, contract, solver, Deadline(None))[Seat.NORTH])
        if len(luck) == 300:
            break
    assert abs(fmean(luck)) < 3 * stdev(luck) / 300**0.5


def test_all_the_top_cards_are_good_luck_whatever_was_bid():
    deal = Deal.parse("N:AKQ.AKQ.AKQ.AKQJ JT9.JT9.JT98.T98 876.8765.765.765 5432.432.432.432")
    one, other = (
        luck_of(deal, SWEDISH.contract("W", bids), Solver(1), Deadline(None))
        for bids in ("red", "black black black black")
    )
    assert one == other
    assert one[Seat.SOUTH] == -one[Seat.EAST] == pytest.approx(7, abs=0.5)


def test_a_hand_played_again_seats_whoever_had_the_choice_as_south():
    contract = SWEDISH.contract("N", "C5 D3")
    moment = contract.position(DEAL, "D4 D5")
    again = played_again(moment, contract, Level.EASY)
    assert again.round.deal[Seat.SOUTH] == DEAL[Seat.WEST]
    assert (again.legal_cards, again.round.contract.bidder) == (moment.legal_cards, Seat.EAST)
    rebid = played_again(moment, contract, Level.EASY, bidder=Seat.EAST)
    assert (rebid.legal_cards, rebid.round.dealer) == (DEAL[Seat.EAST], Seat.EAST)
    assert is_replay(again)
    assert not is_replay(ComputerGame.start(SWEDISH, Level.EASY))
