import pytest

from tests.oracles import best_of, dds, minimax, random_position
from tests.paths import SHARED
from whistsolver import Card, Deal, Mode, Position, Seat, Solver
from whistsolver.analysis import review_bids, review_play
from whistsolver.analysis.formats import read_boards
from whistsolver.analysis.review import report
from whistsolver.analysis.solving.setup import Setup
from whistsolver.analysis.solving.start import Dealt, Play
from whistsolver.games import game_named
from whistsolver.search.deadline import Deadline

FILES = SHARED / "files"
# Each seat holds one suit, so whoever leads takes every trick.
ONE_SUIT_EACH = Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")


def assert_agrees(end, oracle):
    review = review_play(end)
    position = Position(end.deal, end.leader, end.mode, end.trump)
    for play, card in zip(review.plays, end.played, strict=True):
        values = oracle(position)
        best = best_of(position, values)
        assert (play.seat, play.card, play.tricks) == (position.to_play, card, values[card])
        assert play.lost == abs(best.ns - values[card].ns)
        assert set(play.better) == {c for c in values if play.lost and values[c] == best}
        position = position.play(card)
    return review


def played_out(position):
    while not position.is_over:
        position = position.play(next(iter(position.legal_cards)))
    return position


@pytest.mark.parametrize("mode", Mode)
def test_each_card_costs_what_minimax_says(mode):
    lost = 0
    for seed in range(25):
        end = played_out(Position(Deal.random(seed, cards=4), Seat.WEST, mode))
        review = assert_agrees(end, minimax)
        assert review.tricks == end.tricks_won
        assert review.score is None
        lost += sum(play.lost for play in review.plays)
    assert lost > 10


def test_a_play_cut_short_is_valued_with_best_play_from_there():
    pytest.importorskip("endplay")
    end = random_position(4, 5, Mode.SPEL)
    assert end.played
    assert assert_agrees(end, dds).tricks == best_of(end, dds(end))


def test_the_losses_account_for_the_gap_between_the_score_and_best_play():
    deal = Deal.random(3)
    contract = game_named().contract("N", "black red", deal)
    review = review_play(played_out(contract.position(deal)), contract)
    assert review.score == contract.score(review.position.tricks_won)
    signed = [(1 if play.seat.value % 2 else -1, play) for play in review.plays]
    tricks = sum(sign * play.lost for sign, play in signed)
    points = sum(sign * play.points_lost for sign, play in signed)
    assert any(play.lost for play in review.plays)
    assert review.tricks.ns - review.best_tricks.ns == tricks
    assert review.score.net(Seat.NORTH.side) - review.best_score.net(Seat.NORTH.side) == points


def test_a_forced_bid_costs_nothing():
    contract = game_named().contract("N", "HA", ONE_SUIT_EACH)
    (bid,) = review_bids(ONE_SUIT_EACH, contract)
    assert (bid.choice.seat, bid.call, bid.points_lost) == (Seat.EAST, "red", 0)
    assert bid.choice.scores == {"red": (0, 7)}


def test_a_bid_costs_the_gap_to_the_better_colour():
    # East leads and runs thirteen tricks, which scores 7. After a black card South must show red,
    # and beating that spel scores 14.
    deal = Deal.parse("N:KQJT98765432.2.. A.AKQJT9876543.. ..AKQJT98765432. ...AKQJT98765432")
    (bid,) = review_bids(deal, game_named().contract("N", "red", deal))
    assert bid.choice.scores == {"black": (0, 14), "red": (0, 7)}
    assert bid.points_lost == 7


def test_reviewing_reuses_the_table():
    reviewer, solver = Solver(threads=1), Solver(threads=1)
    for seed in range(6):
        start = Position(Deal.random(seed), Seat.EAST)
        solver.card_values(start)
        review_play(played_out(start), solver=reviewer)
    assert reviewer.nodes < 3 * solver.nodes


@pytest.mark.skipif(not FILES.exists(), reason="the folder of real files is absent")
def test_real_plays_agree_with_dds_card_by_card():
    pytest.importorskip("endplay")
    reviewed = 0
    for path in FILES.iterdir():
        if path.suffix in (".pbn", ".lin", ".url"):
            with path.open("rb") as stream:
                for board in read_boards(stream):
                    if board.deal and len(board.played) == 52:
                        end = Position(
                            board.deal, board.leader, Mode.SPEL, board.trump, board.played
                        )
                        assert_agrees(end, dds)
                        reviewed += 1
    assert reviewed


def test_progress_counts_a_costly_card_once_it_is_explained(monkeypatch):
    log = []
    monkeypatch.setattr(report, "explain_card", lambda _, card, **__: log.append(str(card)))
    dealt = Dealt(Deal.parse("N:AQ... 43... 52... K6..."), Seat.NORTH)
    play = Play(Seat.SOUTH, tuple(map(Card.parse, ["S2", "S6", "SA", "S3"])))
    report.review_dealt(Solver(1), dealt, Setup(), play, Deadline(), 0, lambda: log.append("step"))
    assert log == ["step", "step", "step", "SA", "step"]
