import json

import pytest

from tests.analysis.formats.samples import (
    BATAK,
    BRIDGE,
    BRIDGE_PLAY,
    DEAL,
    LIN,
    LINK,
    RECORD,
    RECORD_PLAY,
)
from tests.cli.running import FINESSE, refusal, rows, whist, whist_json

REVOKE = RECORD.replace("CA C4", "CA S3")


def test_text_has_the_contract_the_hands_and_the_tricks():
    lines = rows(whist("show -", stdin=RECORD).stdout)
    assert lines[:2] == ["Board 1, dealt by North", "Swedish whist. Spel bid by South. East leads."]
    assert "♣ K Q J T 3" in lines
    assert lines[-2:] == ["1 East ♦4 ♦5 ♦Q ♦K North", "2 North ♣3 ♣5 ♣A ♣4 South"]


@pytest.mark.parametrize("text", [BRIDGE, LIN, LIN.strip(), LINK])
def test_any_format_may_be_given_as_the_argument(text):
    (board,) = whist_json("show", text)["boards"]
    assert (board["deal"], board["played"]) == (DEAL, BRIDGE_PLAY.split())


def test_only_a_whole_deal_is_a_deal():
    hidden, ending = whist_json("show -", stdin=f'[Deal "N:A... - - -"][Deal "{FINESSE}"]')[
        "boards"
    ]
    assert (hidden["deal"], ending["deal"], ending["ending"]) == (None, None, FINESSE)


def test_a_faulty_play_is_reported_with_its_deal_and_the_next_board_follows():
    faulty, sound = whist_json("show -", stdin=f"{REVOKE}\n{RECORD}", status=2)["boards"]
    assert (faulty["deal"], sound["played"]) == (DEAL, RECORD_PLAY.split())
    assert faulty["error"].startswith("line 7: trick 2")
    assert "standard input, line 7" in whist("show -", stdin=REVOKE).stderr


def test_a_revoke_that_the_record_marks_is_only_a_warning():
    result = whist("show -", stdin=REVOKE.replace("S3", "^R S3"))
    assert (result.exit_code, result.stderr[:8]) == (0, "Warning:")


def test_board_picks_every_table_that_played_it():
    assert len(whist_json("show - --board 5", stdin=f"{BRIDGE}\n{RECORD}\n{BRIDGE}")["boards"]) == 2
    assert "no board '9'" in refusal("show - --json --board 9", stdin=RECORD)


def test_out_saves_pbn_or_json_by_its_name(tmp_path):
    for name in ("a.pbn", "a.json"):
        assert whist("show - --out", tmp_path / name, stdin=LIN).output == ""
    assert (tmp_path / "a.pbn").read_text() == whist("show - --pbn", stdin=LIN).stdout
    assert whist_json("show", tmp_path / "a.pbn")["boards"][0]["played"] == BRIDGE_PLAY.split()
    assert json.loads((tmp_path / "a.json").read_text())["boards"][0]["deal"] == DEAL


@pytest.mark.parametrize("text", [f"{RECORD}\n{RECORD}\n{RECORD}\0", "N:A... K...", ""])
def test_a_failed_conversion_leaves_the_old_file_and_nothing_else(tmp_path, text):
    out = tmp_path / "old.pbn"
    out.write_text("precious")
    refusal("show - --force --out", out, stdin=text)
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(out, "precious")]


def test_out_refuses_the_source_itself_and_a_missing_folder(tmp_path):
    path = tmp_path / "a.pbn"
    path.write_text(RECORD)
    assert "into the file of deals" in refusal("show", path, "--out", path)
    assert "Cannot write" in refusal("show", path, "--out", tmp_path / "no" / "b.pbn")


@pytest.mark.parametrize("form", ["", "--pbn", "--json"])
def test_a_tag_cannot_control_the_terminal(form):
    result = whist(f"show - {form}", stdin=BRIDGE.replace('"5"', '"\x1b]0;x\x07\x9b"'))
    assert "]0;x" in result.stdout
    assert not set(result.stdout) & set("\x1b\x07\x9b")


def test_a_bridge_board_has_its_auction_contract_and_result():
    lines = rows(whist("show -", stdin=LIN).stdout)
    assert lines[:2] == [
        "Board 5, dealt by North, North-South vulnerable",
        "Bridge. 4HX by North. East leads.",
    ]
    assert "North East South West\n1H Pass 4H X\nPass Pass Pass" in "\n".join(lines)
    assert lines[-1] == (
        "The declarer took 9 tricks (down 1), by a claim at trick 3. East-West score 200."
    )
    (board,) = whist_json("show -", stdin=LIN)["boards"]
    keys = ("game", "vulnerable", "contract", "declarer", "result", "score")
    assert [board[key] for key in keys] == ["bridge", "ns", "4HX", "N", 9, {"ns": 0, "ew": 200}]
    assert board["auction"][3] == {"seat": "W", "call": "X"}


def test_batak_is_shown_counter_clockwise():
    lines = rows(whist("show -", stdin=BATAK).stdout)
    assert "West South East North\n5 pass pass pass" in "\n".join(lines)
    assert "1 West ♦6 ♦T ♦A ♦K East" in lines
