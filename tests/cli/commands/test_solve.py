import json

import click
import pytest

from tests.cli.running import FINESSE, refusal, rows, whist, whist_json
from tests.paths import DATA
from whistsolver import Deal, Position

KNOWN = map(json.loads, (DATA / "nollspel-positions.jsonl").read_text().splitlines())
ENDINGS = [known for known in KNOWN if len(Deal.parse(known["deal"]).north) <= 6][::17]


@pytest.mark.parametrize("known", ENDINGS, ids=lambda known: known["deal"])
def test_json_gives_the_known_answer_and_a_line_that_reaches_it(known):
    settings = [known[key] for key in ("deal", "leader", "mode", "trump", "played")]
    position = Position.from_pbn(*settings)
    answer = whist_json(
        f"solve --mode nollspel --leader {known['leader']} --trump {known['trump'] or 'NT'}",
        known["deal"],
        "--played",
        " ".join(map(str, position.played)),
    )
    assert answer["tricks"] == {"ns": known["ns"], "ew": len(position.deal.north) - known["ns"]}
    assert {card: tricks["ns"] for card, tricks in answer["cards"].items()} == known["cards"]
    assert set(answer["best"]) == {card for card, ns in known["cards"].items() if ns == known["ns"]}
    for card in answer["line"]:
        position = position.play(card)
    assert position.is_over
    assert position.tricks_won.ns == known["ns"]


@pytest.mark.parametrize(
    ("options", "to_play", "ns"),
    [("", "E", 2), ("--dealer W", "N", 1), ("--dealer W --leader S", "S", 2)],
)
def test_the_dealers_left_leads_unless_a_leader_is_named(options, to_play, ns):
    answer = whist_json(f"solve {options}", FINESSE)
    assert (answer["to_play"], answer["tricks"]["ns"]) == (to_play, ns)


def test_a_small_trump_beats_an_ace():
    deal = "N:A... .2.. K... Q..."
    assert whist_json("solve --leader N", deal)["tricks"] == {"ns": 1, "ew": 0}
    assert whist_json("solve --leader N --trump H", deal)["tricks"] == {"ns": 0, "ew": 1}


def test_text_leads_with_the_answer_and_marks_the_best_card():
    lines = rows(whist("solve --leader S --played 'S2 S6'", FINESSE).stdout)
    assert lines[0] == (
        "Spel, North to play. With best play North-South take 2 tricks and East-West 0."
    )
    assert "On the table: South ♠2, West ♠6" in lines
    assert "♠ K ♠ 4 3" in lines
    assert lines.index("♠Q 2 0 best") < lines.index("♠A 1 1 costs 1")
    assert lines[-2].startswith("1 South ♠2 ♠6 ♠Q")
    assert lines[-1].endswith("♠5 ♠K North 2 0")


def test_in_nollspel_the_best_card_takes_fewest():
    lines = rows(whist("solve --mode nollspel --leader S --played 'S2 S6'", FINESSE).stdout)
    assert lines.index("♠A 1 1 best") < lines.index("♠Q 2 0 costs 1")


def test_a_finished_hand_has_a_result_and_nobody_to_play():
    line = "solve --leader N --played 'SA S3 S2 S6 SQ S4 S5 SK'"
    answer = whist_json(line, FINESSE)
    assert answer["tricks"] == {"ns": 1, "ew": 1}
    assert [answer[key] for key in ("to_play", "cards", "best", "line")] == [None, {}, [], []]
    assert "North-South take 1 trick and East-West 1." in whist(line, FINESSE).stdout


def test_a_random_deal_is_that_of_its_seed_and_can_be_copied():
    deal = whist("deal --seed 7").stdout.strip()
    assert f'"{deal}"' in whist("solve --random --seed 7").stdout


def test_colour_changes_nothing_but_colour():
    plain = whist("solve", FINESSE).stdout
    coloured = whist("solve", FINESSE, FORCE_COLOR="1").stdout
    assert "\x1b" not in plain
    assert "\x1b[31m♥" in coloured
    assert click.unstyle(coloured) == plain
    assert whist("solve", FINESSE, FORCE_COLOR="1", NO_COLOR="1").stdout == plain


@pytest.mark.parametrize("charset", ["ascii", "cp1252"])
def test_suits_are_letters_where_symbols_cannot_be_written(charset):
    text = whist("solve", FINESSE, charset=charset).stdout
    assert text.isascii()
    assert {"S A Q", "S4 S3 2 0 best"} <= set(rows(text))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("'N:A... A... Q... J...'", "North and East both hold SA"),
        ("'N:A... Z... Q... J...'", "East's hand: 'Z'"),
        ("'N:A2... K... Q... J...'", "North has 2, East has 1"),
        ("'A... K... Q... J...'", "Start with the seat"),
        (f"'{FINESSE}' --played SA", "East plays SA, but North holds that card"),
        (f"'{FINESSE}' --played 'S4 Z9'", "'Z9' is not a card"),
        ("'N:A.2.. K.3.. Q.4.. J.5..' --played 'SK H4'", "South plays H4 but still holds a spade"),
        (f"'{FINESSE}' --board 2", "--board picks from a file"),
        (f"'{FINESSE}' --random", "takes no DEAL"),
        (f"'{FINESSE}' --seed 1", "only goes with --random"),
        ("", "Give a DEAL"),
        ("--random --mode grand", "'grand' is not a mode"),
        ("--random --timeout nan", "not a number of seconds"),
        ("--random --timeout 0", "not a number of seconds"),
        ("--random --threads 0", "--threads"),
        ("--random --memory 0", "--memory"),
    ],
)
def test_bad_input_is_refused_with_the_cause(arguments, message):
    assert message in refusal(f"solve {arguments}")
