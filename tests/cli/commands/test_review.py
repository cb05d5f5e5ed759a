import json

import pytest

from tests.analysis.formats.samples import BRIDGE_PLAY, LIN
from tests.cli.running import FINESSE, refusal, rows, whist, whist_json
from tests.oracles import best_of, dds
from tests.paths import DATA
from whistsolver import Position, SearchTimeout
from whistsolver.cli.commands.review import EXAMPLES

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


@pytest.fixture
def few_samples(monkeypatch):
    monkeypatch.setattr("whistsolver.analysis.review.luck.SAMPLES", (1,))
    monkeypatch.setattr("whistsolver.analysis.review.calls.FIRST_SAMPLES", 200)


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


@pytest.mark.parametrize("name", ["batak", "bridge", "classic", "nollspel", "spel"])
def test_every_example_is_a_whole_hand_with_something_to_learn(name):
    assert EXAMPLES[name].exists()
    (board,) = boards("--example", name, "--exact-only")
    assert board["complete"]
    assert len(board["plays"]) == 52
    assert any(play["lost"] and play["better"] for play in board["plays"])
    assert not any(play["verdict"] for play in board["plays"])


def test_a_typed_deal_and_play_need_no_record():
    # The queen would win too, as West's king has not been played.
    text = whist("review --leader S", "N:AQ... 43... 52... K6...", "--played", "S2 S6 SA").stdout
    assert "North ♠A cost 1 trick. Better: ♠Q" in text
    assert "With best play from here" in text
    assert "With best play throughout" in text
    assert "could know" not in text


def test_each_real_choice_and_no_other_card_gets_a_verdict(few_samples):
    (board,) = boards("--example", "spel", "--seat", "N")
    judged = [play for play in board["plays"] if play["verdict"]]
    assert {play["seat"] for play in judged} == {"N"}
    cards = {play["card"] for play in judged}
    assert {
        play["card"] for play in board["plays"] if play["lost"] and play["seat"] == "N"
    } <= cards
    # North could win the first trick or not, but had only one diamond, and one last card.
    assert "HQ" in cards
    assert not cards & {"DA", "H7"}
    assert judged[0]["verdict"].keys() == {"kind", "advised", "cost", "error", "reasons"}
    assert all(play["verdict"]["kind"] != "bad luck" for play in judged if not play["lost"])


def test_the_second_verdict_is_called_an_estimate(few_samples):
    text = whist("review --example nollspel --seat N --full").stdout
    assert "These are estimates" in text.partition("On what each player could know")[2]
    assert "Every verdict" not in text


@pytest.mark.parametrize(("stop", "status"), [(SearchTimeout, 124), (KeyboardInterrupt, 130)])
def test_a_stop_during_the_second_verdicts_keeps_the_exact_review(monkeypatch, stop, status):
    def stopped(*arguments, **options):
        raise stop

    monkeypatch.setattr("whistsolver.analysis.review.luck.Adviser.advise", stopped)
    (board,) = whist_json("review --example spel", status=status)["boards"]
    assert board.pop("stopped")
    assert [board] == boards("--example", "spel", "--exact-only")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [("D4 D5", "D4 S4", "trick 1: South"), ('[Bids "C5 D3"]\n', "", "no bids")],
)
def test_a_record_that_cannot_be_judged_says_why(tmp_path, old, new, message):
    result = whist("review", saved(tmp_path, RECORD.replace(old, new)))
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_claim_is_scored_as_recorded_and_compared_with_best_play():
    pytest.importorskip("endplay")
    (board,) = boards(LIN, "--exact-only")
    assert (board["tricks"], board["score"]) == ({"ns": 9, "ew": 4}, {"ns": 0, "ew": 200})
    end = Position.from_pbn(DEAL, "E", trump="H", played=BRIDGE_PLAY)
    ns, ew = best_of(end, dds(end))
    assert board["claim"]["best_play"]["tricks"] == {"ns": ns, "ew": ew}
    for claimed, words in [(ns, "agrees with best play"), (ns - 2, "2 tricks fewer than best")]:
        assert words in whist("review --exact-only", LIN.replace("mc|9", f"mc|{claimed}")).stdout


def test_the_declarer_answers_for_dummys_cards():
    # Dummy's ace wastes the finesse.
    line = "review --game bridge --contract 3NT --declarer S --leader S --played 'S2 S6 SA'"
    lines = rows(whist(line, FINESSE).stdout)
    assert any("South ♠A from dummy cost 1 trick" in line for line in lines)
    assert lines[lines.index("Lost by East South West") + 1] == "Tricks 0 1 0"
    play = whist_json(line, FINESSE)["boards"][0]["plays"][2]
    assert (play["seat"], play["player"], play["lost"]) == ("N", "S", 1)


def test_a_board_that_was_passed_out_scores_nothing():
    text = f'[Deal "{DEAL}"][Contract "Pass"]'
    (board,) = boards(text)
    assert (board["plays"], board["score"]) == ([], {"ns": 0, "ew": 0})
    assert "Passed out. Neither side scores." in whist("review", text).stdout


def test_batak_counts_the_declarer_against_a_team_and_scores_by_seat():
    # North bid 6 and took 7, East took 4 and South 2, and West none.
    (board,) = boards("--example", "batak", "--exact-only")
    assert board["tricks"] == {"declarer": 7, "defence": 6}
    assert board["score"] == {"N": 7, "E": 4, "S": 2, "W": -6}
    assert "".join(play["seat"] for play in board["plays"][:4]) == "NWSE"
    assert "three for a team" in whist("review --example batak --exact-only").stdout


def test_batak_cannot_be_judged_without_its_declarer():
    assert "declarer" in refusal("review --game batak --trump S", FINESSE)


def test_a_batak_game_saved_during_an_auction_is_reviewed_up_to_there():
    result = whist("review --exact-only", str(DATA / "saved-batak-format-1.pbn"))
    assert result.exit_code == 0
    assert "is not over" in result.stderr
