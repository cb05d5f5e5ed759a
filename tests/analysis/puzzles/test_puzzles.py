"""Puzzles against plain minimax."""

from dataclasses import replace
from datetime import date
from itertools import islice

import pytest

from tests.analysis.puzzles.claims import is_as_claimed
from tests.oracles import best_of, minimax
from whistsolver import Card, Mode, Position, SearchTimeout, Seat, SoloRules, WhistError
from whistsolver.analysis import (
    NoPuzzleError,
    Theme,
    attempt_puzzle,
    find_mistakes,
    find_puzzles,
    puzzle_at,
    puzzle_of_the_day,
)
from whistsolver.analysis.puzzles import mining
from whistsolver.language import Reader

# After a small spade from South and West, only the queen brings a second trick.
FINESSE = "N:AQ.2.. 43.K.. 52.3.. K6.A.. leader=S mode=spel"
# Only the spade reaches North's three winners.
ENTRY = "N:AQ9... .Q7.T. 6.84.. 7.A6.. leader=S mode=spel"


def some(count, **choices):
    return list(islice(find_puzzles(**choices), count))


def short(count, **choices):
    """Those that plain minimax solves quickly."""
    return [puzzle for puzzle in some(count, **choices) if puzzle.position.tricks_left <= 4]


def wrong_cards(position):
    values = minimax(position)
    return [card for card in values if values[card] != best_of(position, values)]


@pytest.mark.parametrize("mode", ["spel", "nollspel", "trumps"])
def test_a_puzzle_has_just_the_solution_that_it_claims(mode):
    puzzles = some(6, mode=mode, level=1, seed=5)
    assert len({puzzle.position for puzzle in puzzles}) == 6
    for puzzle in puzzles:
        position = puzzle.position
        assert is_as_claimed(puzzle)
        assert (position.mode is Mode.NOLLSPEL, bool(position.trump)) == (
            mode == "nollspel",
            mode == "trumps",
        )
        assert position.to_play is Seat.SOUTH
        assert 3 <= position.tricks_left == len(position.deal.north) <= 8


@pytest.mark.parametrize("level", range(1, 6))
def test_a_seed_and_a_text_give_the_same_puzzle_again(level):
    first, _ = some(2, level=level, seed=3)
    assert first.level == level
    assert some(1, level=level, seed=3) == [first] == [puzzle_at(str(first.position))]


@pytest.mark.parametrize("mode", ["spel", "nollspel"])
def test_the_check_sees_a_false_claim(mode):
    (puzzle,) = some(1, mode=mode, level=1, seed=1)
    wrong = next(card for card in puzzle.position.legal_cards if card not in puzzle.solution)
    assert not is_as_claimed(replace(puzzle, solution=(wrong,)))
    assert not any(is_as_claimed(replace(puzzle, target=puzzle.target + by)) for by in (-1, 1))


def test_each_day_has_its_puzzle():
    one, same, other = (puzzle_of_the_day(date(2026, 1, day)) for day in (30, 30, 31))
    assert one == same != other


@pytest.mark.parametrize(
    ("text", "solution", "aim"),
    [
        (ENTRY, "S6", "South to lead. Take all of the last three."),
        (f"{FINESSE} played=S2,S6", "SQ", "North to play. Take two of the last three."),
        (
            "N:.32.2. AKQ... 2.A.A. JT9... leader=S mode=nollspel",
            "S2",
            "South to lead. Take none of the last three.",
        ),
    ],
)
def test_the_text_of_a_link_opens_as_this_puzzle(text, solution, aim):
    puzzle = puzzle_at(text)
    assert is_as_claimed(puzzle)
    assert (" ".join(map(str, puzzle.solution)), str(puzzle.aim)) == (solution, aim)


def test_the_aim_in_swedish():
    aim = puzzle_at(f"{FINESSE} played=S2,S6").aim
    assert Reader("sv").write(aim) == "Nord spelar. Ta två av de tre sista sticken."


@pytest.mark.parametrize(
    "position",
    [
        "N:AQ... 43... 52... K6... leader=S",
        "N:8..A.Q2 ..6.K94 ..T95.A JT...J7 leader=W played=SJ,S8,D6",
        "N:AKQ... 543... .AKQ.. 876... leader=N",
        "N:4.KJ6.7. ..6.A763 3.Q.5.K8 8.4.AJT. leader=N mode=nollspel",
        Position.from_pbn(ENTRY.split(" leader")[0], "S", trump="S", rules=SoloRules(Seat.SOUTH)),
    ],
)
def test_other_positions_are_refused(position):
    with pytest.raises(WhistError, match="puzzle"):
        puzzle_at(position)


def test_the_defence_is_exact_and_every_wrong_card_is_refuted():
    refuted = 0
    for puzzle in short(8, level=2, seed=8):
        cards = []
        while not (attempt := attempt_puzzle(puzzle, cards)).is_solved:
            position = attempt.position
            assert position.to_play.side is puzzle.side
            assert best_of(position, minimax(position)).of(puzzle.side) == puzzle.target
            for card in wrong_cards(position):
                failed, refuted = attempt_puzzle(puzzle, [*cards, card]), refuted + 1
                assert failed.end.is_over
                assert failed.end.tricks_won == minimax(position)[card]
                assert (failed.position, failed.is_solved) == (position, False)
            cards.append(attempt.right_card())
        with pytest.raises(WhistError, match="is over"):
            attempt_puzzle(puzzle, [*cards, "SA"])
    assert refuted > 3


@pytest.mark.long
def test_of_equal_cards_the_defence_leaves_the_most_ways_to_go_wrong():
    def ways(position):
        """Wrong runs: a wrong card starts one unless the next higher card in play is in hand."""
        live = [card for seat in Seat for card in position.hand(seat)] + [*position.trick.cards]
        starts = 0
        for card in wrong_cards(position):
            above = [each for each in live if each.suit is card.suit and each.rank > card.rank]
            starts += min(above, key=lambda c: c.rank, default=None) not in position.legal_cards
        return starts

    mattered = 0
    for puzzle in short(120, level=1, seed=2):
        before = puzzle.position.play(puzzle.solution[0])
        reached = attempt_puzzle(puzzle, puzzle.solution[:1]).position
        if len(reached.played) == len(before.played) + 1 and len(before.trick.cards) in (1, 2):
            equal = set(before.legal_cards) - set(wrong_cards(before))
            counts = [ways(before.play(card)) for card in equal]
            mattered += len(set(counts)) > 1
            assert ways(reached) == max(counts) or max(counts) == 0
    assert mattered


def test_a_theme_is_found_in_its_own_mode():
    (puzzle,) = some(1, theme="shed", seed=1)
    assert Theme.SHED in puzzle.themes
    assert puzzle.position.mode is Mode.NOLLSPEL
    with pytest.raises(NoPuzzleError, match="belongs to the mode trumps"):
        find_puzzles(theme="ruff", mode="spel")


def test_a_search_in_vain_ends(monkeypatch):
    monkeypatch.setattr(mining, "MOST_HANDS", 2)
    with pytest.raises(NoPuzzleError, match="in 2 hands"):
        some(1, theme="hold-up", level=1, seed=1)
    with pytest.raises(SearchTimeout):
        some(1, timeout=0)


def test_a_mistake_becomes_a_puzzle_for_whoever_made_it():
    end = Position.parse(f"{FINESSE} played=S2,S6,SA,S3")
    (mistake,) = find_mistakes(end)
    assert (mistake.seat, mistake.trick, mistake.card) == (Seat.NORTH, 1, Card.parse("SA"))
    assert mistake.puzzle.solution == (Card.parse("SQ"),)
    assert list(find_mistakes(end, seat="S")) == []
