import json

import pytest

from tests.cli.running import refusal, rows, whist, whist_json
from tests.oracles import best_of, minimax
from tests.paths import DATA
from whistsolver import Position
from whistsolver.analysis.puzzles import mining

FINESSE = "N:AQ.2.. 43.K.. 52.3.. K6.A.. leader=S mode=spel played=S2,S6"
MATCH = DATA / "arena-format-1.jsonl"


def position_of(puzzle):
    return Position.from_pbn(*(puzzle[k] for k in ("deal", "leader", "mode", "trump", "played")))


def test_the_json_has_the_position_and_its_solution():
    line = "puzzle --mode nollspel --level 1 --count 2 --seed 4"
    puzzles = whist_json(line)["puzzles"]
    assert len(puzzles) == 2
    assert whist_json(line)["puzzles"] == puzzles
    for puzzle in puzzles:
        values = minimax(position := position_of(puzzle))
        best = {str(card) for card in values if values[card] == best_of(position, values)}
        assert (set(puzzle["solution"]), puzzle["level"], puzzle["mode"]) == (best, 1, "nollspel")
        assert whist_json("puzzle --position", puzzle["position"])["puzzles"] == [puzzle]


def test_a_wrong_card_is_refuted_and_can_be_tried_again():
    result = whist("puzzle --position", FINESSE, stdin="H2\nA\nQ\nSA\n\n")
    said = rows(result.stdout)
    assert said[0].endswith("North to play. Take two of the last three.")
    assert "still holds a spade" in result.stderr
    failure = said.index("♠A fails. With best play after it you take 1 trick, and the aim is 2.")
    assert failure < said.index("1 South ♠2 ♠6 ♠A ♠3 North") < said.index("Try again.")
    assert any(line.startswith("Finesse: ") for line in said[failure:])
    assert said[-2:] == ["Solved.", "The puzzle's theme: Finesse."]


def test_the_words_of_the_dialogue_in_swedish():
    said = whist("puzzle --lang sv --position", FINESSE, stdin="svar\n" * 3).stdout
    assert "♠D är rätt." in said
    assert "Löst." in said
    said = whist("puzzle --lang sv --level 1 --count 2 --seed 1", stdin="nästa\nnästa\n").stdout
    assert said.endswith("Lösta på första försöket: 0 av 2.\n")


def test_a_file_gives_the_mistakes_that_its_review_finds():
    (puzzle, *_) = puzzles = whist_json("puzzle --seat E --board 2 --table 1", MATCH)["puzzles"]
    assert {each["mistake"]["seat"] for each in puzzles} == {"E"}
    played = json.loads(MATCH.read_text().splitlines()[2])["tables"][0]["played"].split()
    place = 4 * puzzle["mistake"]["trick"] - 4 + len(puzzle["played"])
    assert played[place] == puzzle["mistake"]["card"] not in puzzle["solution"]
    assert not {str(card) for hand in position_of(puzzle).deal for card in hand} & {
        *played[: place - len(puzzle["played"])]
    }


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--theme magic", "'magic' is not a theme"),
        ("--theme squeeze --mode nollspel", "belongs to the mode spel or trumps"),
        ("--theme hold-up --level 1 --seed 1 --json", "No such puzzle turned up"),
        ("--mode bridge", "is not a mode"),
        ("--level 6", "--level"),
        ("--daily --seed 3", "Give --daily or --seed, not both"),
        ("--seat S", "Give a FILE too"),
        ("--position nonsense", "is not a deal"),
        (f"{DATA / 'batak-format-1.pbn'} --json", "a game for two pairs"),
    ],
)
def test_what_cannot_be_had_ends_with_a_message(line, cause, monkeypatch):
    monkeypatch.setattr(mining, "MOST_HANDS", 2)
    assert cause in refusal(f"puzzle {line}")
