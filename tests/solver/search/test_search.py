import os
import subprocess
import sys
from random import Random

import pytest

from tests.oracles import best_of, dds, minimax, random_position, reference
from tests.paths import ROOT
from whistsolver import Card, Deal, Hand, Mode, Position, Seat, Solver, Suit, Tricks

# Beyond this many tricks a nollspel can take seconds; benchmarks/speed/verify.py checks those.
QUICK = 10


def assert_matches_reference(solver, name, most_tricks):
    rows = [row for row in reference(name) if row[0].tricks_left <= most_tricks]
    assert rows
    for position, ns, cards in rows:
        assert solver.tricks(position).ns == ns, position
        assert {str(c): t.ns for c, t in solver.card_values(position).items()} == cards, position


def test_positions_that_other_solvers_got_wrong():
    assert_matches_reference(Solver(), "reported-positions", 13)


def test_reference_nollspel_positions():
    assert_matches_reference(Solver(), "nollspel-positions", QUICK)


def test_reference_nollspel_deals():
    for position, ns, _ in list(reference("nollspel-deals"))[:8]:
        assert Solver().tricks(position).ns == ns, position


@pytest.mark.parametrize("threads", [1, 4])
def test_a_table_of_one_megabyte_gives_the_same_answers(threads):
    assert_matches_reference(Solver(threads, memory_mb=1), "nollspel-positions", 9)


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("trump", [None, *Suit])
def test_every_card_agrees_with_minimax(mode, trump):
    solver = Solver()
    for seed in range(60):
        position = random_position(
            f"{mode} {trump} {seed}", 1 + seed % 4 if seed else 5, mode, [trump]
        )
        expected = minimax(position)
        assert solver.tricks(position) == best_of(position, expected), position
        assert solver.card_values(position) == expected, position


def test_every_card_agrees_with_dds():
    pytest.importorskip("endplay")
    solver = Solver()
    for seed in range(300):
        position = random_position(seed, 2 + seed % 12, Mode.SPEL)
        assert solver.card_values(position) == dds(position), position


@pytest.mark.parametrize("mode", Mode)
def test_turning_the_seats_and_swapping_suits_changes_nothing(mode):
    solver = Solver()
    for seed in range(60):
        position = random_position(seed, 8, mode)
        suits, turn = Random(seed).sample(list(Suit), 4), seed % 4

        def swapped(card, suits=suits):
            return Card(suits[card.suit.value], card.rank)

        twin = Position(
            Deal(*(Hand.of(map(swapped, position.deal[seat.after(-turn)])) for seat in Seat)),
            position.leader.after(turn),
            mode,
            position.trump and suits[position.trump.value],
            tuple(map(swapped, position.played)),
        )
        assert solver.card_values(twin) == {
            swapped(card): Tricks(value.ew, value.ns) if turn % 2 else value
            for card, value in solver.card_values(position).items()
        }


@pytest.mark.parametrize("mode", Mode)
def test_playing_out_the_best_line_gives_the_value(mode):
    solver = Solver()
    for seed in range(60):
        position = random_position(seed, 1 + seed % 9, mode)
        value = solver.tricks(position)
        for card in solver.best_line(position):
            if position.tricks_left <= 3:
                assert minimax(position)[card] == value
            position = position.play(card)
        assert position.is_over
        assert position.tricks_won == value


@pytest.mark.skipif(Solver.build == "portable", reason="the portable build is the one under test")
def test_the_portable_build_passes_these_tests_too():
    environment = {**os.environ, "WHISTSOLVER_BUILD": "portable"}
    command = [sys.executable, "-m", "pytest", "-q", __file__]
    run = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
    assert "the portable build is the one under test" in run.stdout
