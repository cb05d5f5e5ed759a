"""What a game against the computer carries from hand to hand."""

from io import BytesIO

import pytest

from tests.cli.running import whist
from tests.computer_games import first, quick_computer, start  # noqa: F401
from whistsolver import Seat
from whistsolver.analysis.play.computer_game import HUMAN, Phase
from whistsolver.analysis.play.saved_game import (
    SavedGameError,
    leads_to,
    read_computer_game,
    saved_text,
)


@pytest.fixture
def second_hand():
    return first(start(), lambda at: len(at.rounds) == 2 and at.phase is Phase.PLAY)


def read(text):
    return read_computer_game(BytesIO(text.encode()))


def test_every_seat_is_given_the_finished_hands_alone(second_hand):
    done = second_hand.rounds[0]
    for game in (second_hand, read(saved_text(second_hand))):
        for seat in Seat:
            (hand,) = game.seat_view(seat).earlier
            assert (hand.deal, hand.played, hand.seats) == (done.deal, done.played, set(Seat))


def test_a_hand_that_is_taken_back_is_hidden_again(second_hand):
    back = second_hand.undo().undo()
    assert len(back.rounds) == 1
    assert back.seat_view(HUMAN).earlier == ()


def test_forgetting_is_saved_and_spares_later_hands(second_hand):
    assert second_hand.forget().earlier == ()
    game = read(saved_text(second_hand.forget([Seat.EAST])))
    assert leads_to(second_hand, game)
    later = first(game, lambda at: len(at.finished) == 2)
    assert [hand.seats for hand in later.earlier] == [set("NSW"), set("NESW")]


def test_a_hand_played_anew_after_forgetting_counts(second_hand):
    back = read(saved_text(second_hand.forget().undo().undo()))
    assert len(first(back, lambda at: at.round.is_over).earlier) == 1


@pytest.mark.parametrize("counts", ["1 1 1", "2 0 0 0", "a b c d"])
def test_a_damaged_tag_is_refused(second_hand, counts):
    with pytest.raises(SavedGameError, match="Forgotten"):
        read(saved_text(second_hand.forget()).replace("1 1 1 1", counts))


def test_the_terminal_learns_and_forgets(second_hand, tmp_path):
    file = tmp_path / "game.pbn"
    file.write_text(saved_text(first(second_hand, lambda at: at.legal_cards)), encoding="utf-8")
    typed = "hint\nforget x\nforget east\nhint\nforget\nhint\nquit\n"
    result = whist("play --threads 1 --resume", file, stdin=typed)
    assert "is not a seat" in result.stderr
    assert "How East played the finished hands is forgotten." in result.stdout
    before, _, after = result.stdout.partition("How everyone played")
    assert [part.count("Learned from 1 earlier hand.") for part in (before, after)] == [2, 0]
    assert read(file.read_text(encoding="utf-8")).earlier == ()
