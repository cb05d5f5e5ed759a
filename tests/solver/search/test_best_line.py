"""Which of several equally good cards the best line plays."""

import pytest

from tests.oracles import random_position
from whistsolver import Mode, Position, Seat, SoloRules, Solver

# North's spades all touch, and so do South's. Nobody else has any say.
SEQUENCES = "N:KQJ... .432.. 432... ..432."


def line(position, **options):
    return " ".join(map(str, Solver(1, 8).best_line(position, **options)))


@pytest.mark.parametrize(
    ("deal", "first_trick"),
    [
        (SEQUENCES, "SK H2 S2 D2"),
        ("N:AKQ... .432.. 432... ..432.", "SK H2 S2 D2"),
        ("N:AK... .32.. 32... ..32.", "SA H2 S2 D2"),
        # South takes every trick, whichever spade North leads.
        ("N:8642... .5432.. AKQJ... 9753...", "S2 H2 SJ S3"),
        ("N:83... .32.. AK... 95...", "S8 H2 SK S5"),
    ],
)
def test_partners_keep_to_the_habits(deal, first_trick):
    assert line(Position.from_pbn(deal, "N")).startswith(first_trick)


def test_in_nollspel_the_highest_of_touching_cards():
    assert line(Position.from_pbn(SEQUENCES, "N", "nollspel")).startswith("SK H4 S4 D4")


@pytest.mark.parametrize(("declarer", "lead"), [("N", "SJ"), ("E", "SK"), ("S", "SJ"), ("W", "SK")])
def test_a_declarer_and_dummy_tell_nobody_anything(declarer, lead):
    assert line(Position.from_pbn(SEQUENCES, "N"), declarer=Seat.parse(declarer)).startswith(lead)


def test_nor_does_anyone_who_plays_alone():
    position = Position.from_pbn(SEQUENCES, "N", trump="C", rules=SoloRules(Seat.EAST))
    assert line(position).startswith("SJ")


@pytest.mark.parametrize("mode", Mode)
def test_no_habit_costs_a_trick(mode):
    solver = Solver(1, 8)
    for seed in range(80):
        position = random_position(f"habits {seed}", 2 + seed % 6, mode)
        value = solver.tricks(position)
        for card in solver.best_line(position, declarer=[None, *Seat][seed % 5]):
            assert solver.card_values(position)[card] == value, position
            position = position.play(card)
        assert position.is_over
