"""What the commands and the page say, and do, about all that a file leaves to be assumed."""

import pytest

from tests.cli.running import FINESSE, whist, whist_json
from tests.cli.web.clients import client_of, events
from tests.cli.web.records import DEAL

# North takes both tricks in spel after West, and in nollspel when on lead.
SHEET = f"Board,Leader,Mode,Deal\n7,S,spel,{FINESSE}\n8,N,noll,{FINESSE}\n"
SMALL = "N:AQ... xx... xx... Kx..."
WARNING = "for that choice of them alone"


def three_no_trumps(play):
    tags = f'[Deal "{DEAL}"]\n[Declarer "N"]\n[Contract "3NT"]\n[Result "9"]\n'
    return f'{tags}[Play "E"]\n{play}\n*\n'


def test_columns_are_read_unless_that_is_turned_off():
    unread = whist_json("solve - --no-use-columns", stdin=SHEET)["boards"]
    assert [(b["board"], b["leader"], b["mode"]) for b in unread] == [
        *(("1", "E", "spel"), ("2", "E", "spel"))
    ]
    boards = whist_json("solve -", stdin=SHEET)["boards"]
    found = [(b["board"], b["leader"], b["mode"], b["tricks"]["ns"]) for b in boards]
    assert found == [("7", "S", "spel", 2), ("8", "N", "nollspel", 2)]
    overruled = whist_json("solve - --use-columns --board 8 --mode spel", stdin=SHEET)
    assert (overruled["leader"], overruled["tricks"]["ns"]) == ("N", 1)


def test_the_page_reads_the_columns_too(tmp_path):
    client = client_of(tmp_path)
    _, second = client.post("/api/read?use_columns=true", content=SHEET).json()["boards"]
    assert (second["moment"]["leader"], second["moment"]["mode"]) == ("N", "nollspel")
    assert events(client, "solve", **second["moment"])[-1]["tricks"]["ns"] == 2
    (board,) = client.post("/api/read", content=SMALL).json()["boards"]
    assert sorted(board["small_cards"]) == ["S2", "S3", "S4", "S5", "S6"]
    assert WARNING in board["notes"][-1]


@pytest.mark.parametrize("command", ["solve", "table", "review", "show", "batch"])
def test_every_command_says_which_small_cards_it_chose(command):
    assert "S6 S5 S4 S3 S2" in whist(command, SMALL).stderr


@pytest.mark.parametrize("command", ["solve", "review", "batch"])
def test_only_nollspel_gets_the_warning(command):
    assert WARNING in whist(f"{command} --mode nollspel", SMALL).stderr
    assert WARNING not in whist(f"{command} --mode spel", SMALL).stderr


def test_json_has_small_cards_only_where_some_were_chosen():
    assert sorted(whist_json("solve", SMALL)["small_cards"]) == ["S2", "S3", "S4", "S5", "S6"]
    assert "small_cards" not in whist_json("solve", FINESSE)


@pytest.mark.parametrize("command", ["show", "review --exact-only"])
def test_a_gap_in_the_play_is_not_called_a_claim(command):
    assert "claim" in whist(f"{command} -", stdin=three_no_trumps("D4 D5 DQ DK")).stdout
    gap = three_no_trumps("D4 D5 - DK\nC5 CA C4 C3")
    assert "claim" not in whist(f"{command} -", stdin=gap).stdout


def test_a_first_lead_out_of_turn_is_reviewed_as_it_was_made():
    record = three_no_trumps("D4 ^L D5 DQ DK")
    (board,) = whist_json("review - --exact-only", stdin=record)["boards"]
    assert [play["seat"] for play in board["plays"]] == list("SWNE")
