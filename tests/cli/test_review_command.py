import json

import pytest

from tests.cli.running import whist
from tests.oracles import best_of, dds
from whistsolver import Position
from whistsolver.cli.review import EXAMPLES

DEAL = "N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874"
RECORD = f"""[Game "swedish"]
[Dealer "N"]
[Deal "{DEAL}"]
[Bids "C5 D3"]
[Play "E"]
D4 D5 DQ DK
C5 CA C4 C3
*
"""


def boards(*arguments):
    result = whist("review --json", *arguments)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)["boards"]


def saved(tmp_path, text):
    (tmp_path / "hand.pbn").write_text(text)
    return str(tmp_path / "hand.pbn")


def test_a_record_cut_short_is_judged_in_playing_order(tmp_path):
    pytest.importorskip("endplay")
    (board,) = boards(saved(tmp_path, RECORD), "--exact-only")
    order = "D4 D5 DQ DK C3 C5 CA C4"
    assert [play["card"] for play in board["plays"]] == order.split()
    assert "".join(play["seat"] for play in board["plays"]) == "ESWNNESW"
    end = Position.from_pbn(DEAL, "E", played=order)
    ns, ew = best_of(end, dds(end))
    assert board["tricks"] == {"ns": ns, "ew": ew}
    assert board["score"] == {"ns": max(ns - 6, 0), "ew": 2 * max(ew - 6, 0)}
    assert not board["complete"]
    assert [(bid["seat"], bid["call"]) for bid in board["bids"]] == [("E", "black"), ("S", "red")]


@pytest.mark.parametrize("name", ["classic", "nollspel", "spel"])
def test_every_example_is_a_whole_hand_with_something_to_learn(name):
    assert EXAMPLES[name].exists()
    (board,) = boards("--example", name)
    assert board["complete"]
    assert len(board["plays"]) == 52
    assert any(play["lost"] and play["better"] for play in board["plays"])


def test_a_typed_deal_and_play_need_no_record():
    # The queen would win too, as West's king has not been played.
    text = whist("review --leader S", "N:AQ... 43... 52... K6...", "--played", "S2 S6 SA").stdout
    assert "North ♠A cost 1 trick. Better: ♠Q" in text
    assert "With best play from here" in text


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [("D4 D5", "D4 S4", "trick 1: South"), ('[Bids "C5 D3"]\n', "", "no bids")],
)
def test_a_record_that_cannot_be_judged_says_why(tmp_path, old, new, message):
    result = whist("review", saved(tmp_path, RECORD.replace(old, new)))
    assert result.exit_code == 2
    assert message in result.stderr
