"""Picking a table, and never writing into the file that is being read."""

import subprocess

import pytest

from tests.cli.running import PROCESS, refusal, whist, whist_json
from tests.cli.web.records import SOLID


def table(board, contract, declarer):
    tags = {"Board": board, "Deal": SOLID, "Contract": contract, "Declarer": declarer}
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + "\n"


# Whoever has all the trumps takes every trick.
MATCH = table(1, "4S", "N") + table(2, "1C", "W") + table(1, "2H", "E")


@pytest.mark.parametrize("command", ["solve --game bridge", "review --exact-only", "show"])
def test_table_picks_among_the_records_of_a_board(command):
    for number, contract in enumerate(("4S", "2H"), 1):
        answer = whist_json(f"{command} - --board 1 --table {number}", stdin=MATCH)
        (board,) = answer.get("boards", [answer])
        assert board["contract"] == contract
    assert "has 2 records of board '1'" in refusal(f"{command} - --board 1 --table 3", stdin=MATCH)
    assert "Give --board too" in refusal(f"{command} - --table 1", stdin=MATCH)


@pytest.mark.parametrize("command", ["solve --game bridge", "review", "table --game bridge"])
def test_other_tables_are_mentioned_unless_one_is_picked(command):
    told = whist(f"{command} - --board 1", stdin=MATCH).stderr
    assert "played at 2 tables, and this is table 1" in told
    assert whist(f"{command} - --board 1 --table 1", stdin=MATCH).stderr == ""
    assert whist(f"{command} - --board 2", stdin=MATCH).stderr == ""


@pytest.mark.parametrize(
    ("words", "piped_in", "appended_to"),
    [
        ("show c.pbn --pbn", False, True),
        ("show - --pbn", True, True),
        ("solve c.pbn", False, True),
        ("show - --out c.pbn", True, False),
        ("show c.pbn --out ./c.pbn", False, False),
    ],
)
def test_the_file_being_read_is_never_written(tmp_path, words, piped_in, appended_to):
    path = tmp_path / "c.pbn"
    path.write_text(MATCH + "{a comment that converting would lose}\n")
    before = path.read_bytes()
    with path.open() as read, path.open("a") as appended:
        result = subprocess.run(
            [*PROCESS, *words.split()],
            cwd=tmp_path,
            stdin=read if piped_in else subprocess.DEVNULL,
            stdout=appended if appended_to else subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            timeout=60,
        )
    assert (result.returncode, path.read_bytes()) == (2, before)
    assert b"into the file of deals" in result.stderr
