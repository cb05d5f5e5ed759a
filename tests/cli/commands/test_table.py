from tests.cli.running import FINESSE, rows, whist, whist_json

SHARED, BOTH = {"ns": 1, "ew": 1}, {"ns": 2, "ew": 0}


def test_json_has_both_modes_for_each_leader():
    assert whist_json("table", FINESSE)["leaders"] == {
        "spel": {"N": SHARED, "E": BOTH, "S": BOTH, "W": BOTH},
        "nollspel": {"N": BOTH, "E": SHARED, "S": SHARED, "W": SHARED},
    }


def test_text_leads_with_the_dealers_left_and_has_a_row_for_each_leader():
    lines = rows(whist("table --dealer W", FINESSE).stdout)
    assert lines[0].startswith("Spel, North to lead. With best play North-South take 1 trick ")
    assert lines[1].startswith("Nollspel, North to lead. With best play North-South take 2 ")
    assert lines[-4:] == ["North 1 1 2 0", "East 2 0 1 1", "South 2 0 1 1", "West 2 0 1 1"]
