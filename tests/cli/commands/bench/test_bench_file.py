import json

import pytest

from tests.cli.running import FINESSE, refusal, whist, whist_json
from tests.paths import SHARED
from whistsolver import SearchInterrupted, Solver
from whistsolver.analysis.bench import trial
from whistsolver.analysis.bench.hard import HARD_DEALS

# Each seat holds one suit. In no trumps the leader takes all, and otherwise whoever has the trumps.
SUITS = "AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
# For North, South, East and West as declarer, in NT, S, H, D and C.
TRUE_TABLE = "0d0d0" * 2 + "00d0d" * 2
SLOW = "N:A65.A873.AK85.AJ J3.KJ42.QT96.T63 T98.Q6.J732.9842 KQ742.T95.4.KQ75"


@pytest.fixture(autouse=True)
def quick_signature(monkeypatch):
    monkeypatch.setattr("whistsolver.cli.commands.bench.signature", lambda: 1)


def pbn(tags):
    return f'[Board "7"]\n[Deal "N:{SUITS}"]\n{tags}\n'


def test_the_slowest_deals_are_named_in_order(monkeypatch):
    monkeypatch.setattr(trial, "SLOWEST_NAMED", 2)
    clock = iter([0, 3, 0, 1, 0, 8])
    monkeypatch.setattr("whistsolver.analysis.bench.timing.process_time", lambda: next(clock))
    found = whist_json("bench - --leader W", stdin=f"{FINESSE}\n" * 3)
    assert [(each["board"], each["seconds"]) for each in found["slowest"]] == [("3", 8), ("1", 3)]
    assert found["slowest"][0]["tricks"] == {"ns": 2, "ew": 0}
    assert (found["runs"]["spel"]["deals"], found["runs"]["spel"]["mean_seconds"]) == (3, 4)


def test_columns_give_each_deal_its_series():
    text = f"deal,mode,leader\n{FINESSE},spel,N\n{FINESSE},nollspel,N\n{FINESSE},spel,W\n"
    found = whist_json("bench - --use-columns --deals 2", stdin=text)
    assert {name: run["deals"] for name, run in found["runs"].items()} == {"spel": 1, "nollspel": 1}


def test_batak_is_a_series_of_its_own_and_ignores_a_bridge_table():
    line = "bench - --game batak --trump S --declarer N"
    found = whist_json(line, stdin=pbn(f'[DoubleDummyTricks "{"8" * 20}"]'))
    assert (list(found["runs"]), found["checked"]) == (["batak"], 0)
    assert found["slowest"][0]["tricks"] == {"declarer": 13, "defence": 0}


def test_a_deal_that_cannot_be_read_is_skipped():
    text = f"N:AQ... A3... 52... K6...\n{FINESSE}\n"
    found = whist_json("bench -", stdin=text)
    assert found["runs"]["spel"]["deals"] == 1
    assert ["line 1" in each["error"] for each in found["skipped"]] == [True]
    assert "Skipped 1 deal:" in whist("bench -", stdin=text).stdout


def test_a_file_with_no_usable_deal_is_refused():
    assert "No deal can be timed" in refusal("bench -", stdin='[Deal "N:AQ... - - -"]')


def test_a_deal_that_times_out_is_named_and_the_rest_still_run():
    text = f"{HARD_DEALS[1]}\n{FINESSE}\n"
    found = whist_json("bench - --mode nollspel --timeout 0.3", stdin=text, status=124)
    assert [(each["board"], each["tricks"]) for each in found["timed_out"]] == [("1", None)]
    assert found["runs"]["nollspel"]["deals"] == 2


def test_ctrl_c_reports_the_deals_that_are_done(monkeypatch):
    solve = Solver.tricks

    def endings_only(self, position, **limits):
        if position.tricks_left == 13:
            raise SearchInterrupted
        return solve(self, position, **limits)

    monkeypatch.setattr(Solver, "tricks", endings_only)
    found = whist_json("bench -", stdin=f"{FINESSE}\n{SLOW}\n", status=130)
    assert found["runs"]["spel"]["deals"] == 1


@pytest.mark.parametrize("trump", ["NT", "S", "H", "D", "C"])
@pytest.mark.parametrize("leader", ["N", "E"])
def test_a_true_table_agrees(trump, leader):
    text = pbn(f'[DoubleDummyTricks "{TRUE_TABLE}"]')
    found = whist_json(f"bench - --trump {trump} --leader {leader}", stdin=text)
    assert (found["checked"], found["differences"]) == (1, [])


@pytest.mark.parametrize(
    ("tags", "trump", "theirs", "is_filler"),
    [
        (f'[DoubleDummyTricks "{TRUE_TABLE.replace("0", "1")}"]', "NT", 1, True),
        (f'[DoubleDummyTricks "{TRUE_TABLE.replace("0", "6")}"]', "NT", 6, True),
        (f'[DoubleDummyTricks "6{TRUE_TABLE[1:]}"]', "NT", 6, False),
        (f'[DoubleDummyTricks "{"6" * 20}"]', "S", 6, False),
        ('[OptimumResultTable "Result\\2R;Declarer;Denomination\\2R"]\n12 N S', "S", 12, False),
    ],
)
def test_a_filler_below_seven_is_told_from_a_real_difference(tags, trump, theirs, is_filler):
    line = f"bench - --leader E --trump {trump}"
    (found,) = whist_json(line, stdin=pbn(tags), status=int(not is_filler))["differences"]
    assert (found["board"], found["theirs"]["ns"], found["filler"]) == ("7", theirs, is_filler)
    text = whist(line, stdin=pbn(tags)).stdout
    assert ("below 7" in text, "differs from the file" in text) == (is_filler, not is_filler)


@pytest.mark.parametrize(
    ("options", "table"), [("--mode nollspel", "8" * 20), ("", "88"), ("", "?" * 20)]
)
def test_an_answer_to_another_question_or_to_none_is_not_used(options, table):
    text = pbn(f'[DoubleDummyTricks "{table}"]')
    assert whist_json(f"bench - {options}", stdin=text)["checked"] == 0


@pytest.mark.parametrize(("options", "checked"), [("", 1), ("--leader N", 0), ("--trump S", 0)])
def test_the_cards_of_a_dds_list_answer_only_for_its_leader_and_trumps(options, checked):
    text = f'PBN 0 0 4 3 "{FINESSE}"\nFUT 2 0 0 13 6 0 0 0 0\n'
    found = whist_json(f"bench - {options}", stdin=text)
    assert (found["checked"], found["differences"]) == (checked, [])


@pytest.mark.skipif(not (SHARED / "lists").is_dir(), reason="needs the shared lists")
@pytest.mark.parametrize("name", ["dds-list.txt", "gib-library.txt"])
@pytest.mark.parametrize("options", ["", "--leader W --trump H", "--leader S --trump C"])
def test_the_published_lists_agree(name, options):
    found = whist_json(f"bench {options}", SHARED / "lists" / name)
    assert (found["checked"], found["differences"]) == (10, [])


def test_a_saved_run_of_a_file_compares_only_with_the_same_positions(tmp_path):
    saved = tmp_path / "saved.json"
    whist_json("bench", FINESSE, "--save", saved)
    assert json.loads(saved.read_text())["format"] == 1
    assert list(whist_json("bench", FINESSE, "--compare", saved)["comparison"]["ratios"]) == [
        "spel"
    ]
    assert "comparison" not in whist_json("bench --leader N", FINESSE, "--compare", saved, status=2)
    assert "is of a file" in refusal("bench --mode spel --deals 1 --compare", saved)


def test_a_run_is_not_saved_over_its_deals(tmp_path):
    deals = tmp_path / "deals.txt"
    deals.write_text(FINESSE)
    refusal("bench", deals, "--save", deals)
    assert deals.read_text() == FINESSE


@pytest.mark.parametrize("option", ["--leader N", "--trump S", "--game bridge"])
def test_options_for_a_file_are_refused_without_one(option):
    assert "needs a file" in refusal(f"bench {option}")
