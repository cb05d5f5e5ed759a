import json
import re

import pytest

from tests.cli.running import refusal, rows, whist, whist_json
from tests.paths import SHARED
from whistsolver import Solver

FILES = SHARED / "files"
needs_files = pytest.mark.skipif(not FILES.is_dir(), reason="../shared/files is absent")

# Each seat has a whole suit. Its side takes all with it as trumps, and no declarer takes a trick
# in no trumps. Par is North-South's 7S, since 7NT doubled would be thirteen down.
RANKS = "AKQJT98765432"
SOLID = f"N:{RANKS}... .{RANKS}.. ..{RANKS}. ...{RANKS}"


def table(board, contract, declarer="", result="", deal=SOLID, vulnerable="None"):
    return (
        f'[Board "{board}"][Dealer "N"][Vulnerable "{vulnerable}"][Deal "{deal}"]\n'
        f'[Contract "{contract}"][Declarer "{declarer}"][Result "{result}"]\n\n'
    )


MATCH = table(1, "4S", "N", 13) + table(2, "Pass", vulnerable="NS") + table(1, "3NTX", "E", 2)
CLUB = table(1, "").strip() + (
    '\n[ScoreTable "+Table\\1R;Names;Result\\2R;Contract\\3L;Declarer;Score_NS;Score_EW"]\n'
    '4 "A; B" 12 6S S "980" -\n2 "C D" 1 1N W "300" 0\n1 "" - Pass - - -\n3 "E" - - - - "50"\n'
)


def outcomes(board):
    keys = ("table", "contract", "declarer", "tricks", "best_tricks")
    return [
        (*map(each.get, keys), each["score"] and tuple(each["score"].values()))
        for each in board["tables"]
    ]


def test_the_tables_of_a_board_come_together_wherever_they_are_in_the_file():
    one, two = whist_json("results -", stdin=MATCH)["boards"]
    assert [(b["board"], b["par"]) for b in (one, two)] == [
        ("1", {"ns": 1510}),
        ("2", {"ns": 2210}),
    ]
    assert outcomes(one) == [(1, "4S", "N", 13, 13, (510, 0)), (2, "3NTX", "E", 2, 0, (1700, 0))]
    assert outcomes(two) == [(1, "Pass", None, None, None, (0, 0))]


def test_the_text_sets_each_score_beside_best_play_and_par():
    assert rows(whist("results - --board 1", stdin=MATCH).stdout) == [
        "Board 1, dealt by North, nobody vulnerable",
        "Par is 1510 to North-South: 7S by North or South.",
        "",
        "Table Contract Tricks Score N-S Best play Score N-S Against par",
        "1 4S by North 13 +510 13 +510 -1000",
        "2 3NTX by East 2 +1700 0 +2300 +190",
    ]
    assert (
        "Bord Kontrakt Stick Poäng N-S" in rows(whist("results - --lang sv", stdin=MATCH).stdout)[3]
    )


def test_tables_have_the_numbers_that_other_commands_take():
    text = table(1, "") + MATCH + table("01", "2H", "W", 13, deal="N:- - - -")
    found = whist_json("results - --board 1", stdin=text)["boards"]
    tables = [each for board in found for each in board["tables"]]
    assert [each["table"] for each in tables] == [2, 3, 4]
    for each in tables:
        (shown,) = whist_json(f"show - --board 1 --table {each['table']}", stdin=text)["boards"]
        assert shown["contract"] == each["contract"]


def test_a_deal_is_solved_once(monkeypatch):
    strains, by_leader = [], Solver.by_leader

    def counting(self, deal, *strain, **options):
        strains.append(strain)
        return by_leader(self, deal, *strain, **options)

    monkeypatch.setattr(Solver, "by_leader", counting)
    whist_json("results -", stdin=MATCH)
    assert len(strains) == 5


def test_the_rows_of_a_score_table_are_tables():
    result = whist("results - --json", stdin=CLUB)
    (board,) = json.loads(result.stdout)["boards"]
    assert (result.exit_code, result.stderr) == (0, "")
    assert outcomes(board) == [
        (None, "6S", "S", 12, 13, (980, 0)),
        (None, "1NT", "W", 1, 0, (300, 0)),
        (None, "Pass", None, None, None, (0, 0)),
        (None, None, None, None, None, (0, 50)),
    ]


def test_a_table_that_is_both_a_record_and_a_row_is_listed_once():
    played = CLUB.replace('""][Declarer ""][Result ""]', '"6S"][Declarer "S"][Result "12"]')
    (board,) = whist_json("results -", stdin=f"{played}\n{CLUB}")["boards"]
    places = [(each["table"], each.get("row")) for each in board["tables"]]
    assert places == [(1, None), (None, 2), (None, 3), (None, 4)]


@pytest.mark.parametrize(
    ("row", "score", "warning"),
    [
        ('5 "" 12 6S S "1430" -', (980, 0), "says NS 1430, but duplicate scoring gives NS 980"),
        ('5 "" - Avg - "60%" "40%"', None, "'Avg' is not a contract"),
        ('5 "" 15 6S S "980" -', (980, 0), "'15' is not a result"),
        ("5 12 6S S", None, "does not have one cell for each column"),
    ],
)
def test_an_odd_row_is_a_warning(row, score, warning):
    result = whist("results - --json", stdin=CLUB + row)
    assert (result.exit_code, outcomes(json.loads(result.stdout)["boards"][0])[4][5]) == (0, score)
    assert "row 5 of the ScoreTable" in result.stderr
    assert warning in result.stderr


def test_a_board_without_hands_has_scores_but_no_best_play():
    text = '[Board "3"][Vulnerable "EW"][Contract "4H"][Declarer "W"][Result "10"]'
    (board,) = whist_json("results -", stdin=text)["boards"]
    assert (board["par"], outcomes(board)) == (None, [(1, "4H", "W", 10, None, (0, 620))])
    assert "Best play is not known" in whist("results -", stdin=text).stdout


def test_a_board_that_nobody_played_has_only_par():
    (board,) = whist_json("results", SOLID)["boards"]
    assert (board["par"], board["tables"]) == ({"ns": 1510}, [])


def test_a_faulty_or_unfinished_table_is_listed_without_a_score():
    text = table(1, "4S", "N", 14) + table(1, "4S", "N") + table(1, "4S", "N", 10)
    (board,) = whist_json("results -", stdin=text, status=2)["boards"]
    assert [each[5] for each in outcomes(board)] == [None, None, (420, 0)]
    assert "line 2: '14' is not a result" in board["tables"][0]["error"]


def test_whist_and_batak_have_best_play_but_no_par():
    deal = f'[Dealer "N"][Deal "{SOLID}"]'
    text = (
        f'[Game "swedish"]{deal}[Bids "red"][Result "EW 9"]\n\n'
        f'[Game "batak"]{deal}[Bids "6S by N"][Tricks "6 4 0 3"]'
    )
    spel, batak = whist_json("results -", stdin=text)["boards"]
    assert (spel["par"], batak["par"]) == (None, None)
    # East, on the dealer's left, leads and takes every trick.
    assert outcomes(spel) == [(1, "spel", "E", 9, 13, (0, 3))]
    assert outcomes(batak) == [(1, "6S", "N", 6, 13, (6, 4, -6, 3))]
    assert "1 6S by North 6 +6 13 +13" in rows(whist("results -", stdin=text).stdout)


def test_a_timeout_keeps_the_scores_and_claims_no_best_play():
    hard = "N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874"
    text = table(1, "3NT", "N", 9, deal=hard)
    answer = whist_json("results - --timeout 0.000001", stdin=text, status=124)
    assert (answer["stopped"], answer["boards"][0]["par"]) == ("timeout", None)
    assert outcomes(answer["boards"][0]) == [(1, "3NT", "N", 9, None, (400, 0))]


def test_ctrl_c_still_gives_one_document(monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(Solver, "by_leader", interrupt)
    assert whist_json("results -", stdin=MATCH, status=130)["stopped"] == "interrupt"


def test_score_does_not_add_tables_together():
    lines = rows(whist("score -", stdin=MATCH).stdout)
    assert "whist results" in lines[0]
    assert not any("2210" in line or line.startswith("Total") for line in lines)
    assert whist_json("score -", stdin=MATCH)["ns"] == 510 + 1700
    assert "whist results" in refusal("score -", stdin=CLUB)
    assert "Total 510 0" in rows(whist("score -", stdin=MATCH.rpartition("[Board")[0]).stdout)


@needs_files
def test_a_clubs_scores_are_those_that_its_program_wrote():
    text = (FILES / "ruter-club-results.pbn").read_text(encoding="utf-8")
    points = re.findall(r'(?m)^\d \d+ +\d+ +\d+ \d.* (?:"(\d+)" +-|- +"(\d+)") ', text)
    # Without hands nothing is solved, and without the scores none can be copied.
    bare = re.sub(r'\[Deal ".*', "", text).replace("Score_", "Other_")
    found = whist_json("results -", stdin=bare)["boards"]
    scores = [each[5] for board in found for each in outcomes(board)]
    assert (len(found), len(scores)) == (21, 21 * 8)
    assert scores == [(int(ns or 0), int(ew or 0)) for ns, ew in points]


@needs_files
def test_a_match_has_the_scores_and_the_par_that_its_program_wrote():
    path = FILES / "realbridge-teams.pbn"
    text, found = path.read_text(encoding="utf-8"), whist_json("results", path)["boards"]
    scores = [each[5][0] - each[5][1] for board in found for each in outcomes(board)]
    # Two tables that passed the board out have no Score tag.
    tags = (re.search(r'\[Score "NS (.*)"', game) for game in text.split("[Event ")[1:])
    assert scores == [int(tag[1]) if tag else 0 for tag in tags]
    assert found[0]["par"] == {"ns": int(re.search(r'OptimumScore "NS (.*)"', text)[1])}
    assert "2960" not in whist("score", path).stdout
