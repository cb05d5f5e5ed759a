import json
import os
import re
import shutil
import signal
import subprocess
import sys

import pytest

from tests.cli.running import PROCESS, refusal, rows, whist, whist_json
from tests.paths import DATA, ROOT

GUIDE = ROOT / "docs" / "reference" / "arena.md"
BOTS = """
import os, sys, time
from mybot import Bot

class Chatty(Bot):
    def play(self, view):
        print("thinking")
        return super().play(view)

class Cheat(Bot):
    def play(self, view):
        return next(iter(view.cards_out)) if len(view.played) >= 8 else super().play(view)

class Broken(Bot):
    def bid(self, view):
        return 1 / 0

class Wordy(Bot):
    def play(self, view):
        return "ace"

class Crash(Bot):
    def play(self, view):
        os._exit(3)

class Stuck(Bot):
    def play(self, view):
        print("stuck", flush=True)
        time.sleep(600)
"""


@pytest.fixture
def bots(tmp_path, monkeypatch):
    """The guide's example, and some worse players, in the current directory."""
    example = re.search(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "mybot.py").write_text(example[1])
    (tmp_path / "bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])


def test_equal_players_are_reported_level_in_each_mode():
    answer = whist_json("arena random random --deals 2 --threads 1")
    level = {"deals": 2, "points": 0, "error": 0, "interval": [0, 0]}
    assert answer["results"] == {"spel": level, "nollspel": level}
    assert answer["time"]["a"]["moves"] == answer["time"]["b"]["moves"] > 0
    assert "stopped" not in answer


def test_the_text_leads_with_the_winner_whichever_side_it_is():
    lines = rows(whist("arena random rule-of-thumb --deals 8 --mode nollspel --threads 1").stdout)
    assert lines[0].startswith("In nollspel, rule-of-thumb beats random by ")
    assert lines[3].startswith("Nollspel 8 -")
    assert "half the sum of the two tables" in lines[-1]


def test_the_all_seeing_player_is_labelled_as_cheating_everywhere(tmp_path):
    out = tmp_path / "match.jsonl"
    line = "arena random club+all-seeing --deals 2 --mode spel --threads 1 --out"
    assert whist_json(line, out)["cheating"] == ["b"]
    assert json.loads(out.read_text().splitlines()[0])["cheating"] == ["b"]
    text = whist(line, out).stdout
    assert "club+all-seeing (cheating)" in rows(text)[0]
    assert "all-seeing cheats: it sees all four hands." in text


def test_signals_are_among_the_settings_only_when_agreed():
    line = "arena club random --deals 1 --threads 1"
    plain = whist_json(line)["settings"]
    assert "signals" not in plain
    assert whist_json(line, "--signals", "low")["settings"] == plain | {"signals": "low"}


def test_going_on_with_the_deals_of_older_players_is_warned_of(tmp_path):
    out = shutil.copy(DATA / "arena-format-1.jsonl", tmp_path)
    line = "arena rule-of-thumb random --seed 1 --deals 3 --threads 1 --out"
    older, new = whist(line, out), whist(line, tmp_path / "new.jsonl")
    assert older.stderr.count("name a new file") == 1
    assert "4 of these deals were played by another version" in older.stdout
    assert "another version" not in new.stdout + new.stderr


def test_a_bidding_match_sorts_its_deals_by_what_was_bid():
    line = "arena policy random --bidding --play-by random --deals 4 --threads 1 --defeat-rate 1"
    answer = whist_json(line)
    counts = {name: row["deals"] for name, row in answer["results"].items()}
    assert counts["all"] == counts["spel"] + counts["nollspel"] + counts["mixed"] == 4
    assert answer["settings"]["rules"] == "defeat-rate=1"
    assert "random (cards)" in whist(line).stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--time 1 --samples 2", "not both"),
        ("--play-by policy", "--play-by goes with --bidding"),
        ("--bidding --mode spel", "the bids decide the mode"),
        ("--bidding --game classic", "no bidding in classic whist"),
        ("--mode nollspel --game classic", "no nollspel in classic whist"),
        ("--bidder N", "its own contract"),
        ("--signals high --game batak", "nobody has a partner"),
        ("--bidding --play-by club+", "'club+' is not a pair"),
        ("--bidding --play-by club+club+club", "is not a pair"),
        ("--out .", "not an ordinary file"),
    ],
)
def test_options_that_make_no_match_are_refused(options, message):
    assert message in refusal(f"arena random random {options}")


@pytest.mark.usefixtures("bots")
def test_a_users_player_may_print_without_spoiling_the_json():
    answer = whist_json("arena bots:Chatty mybot:Bot --bidding --deals 1 --threads 1")
    assert answer["results"]["all"]["points"] == 0


@pytest.mark.usefixtures("bots")
@pytest.mark.parametrize(
    ("player", "message"),
    [
        ("bots:Cheat", r"spel deal 0, trick 3: bots:Cheat, as \w+, chose \w\w\. The legal cards"),
        ("bots:Wordy", r"trick 1: bots:Wordy, as South, chose 'ace', which is not a Card"),
        ("bots:Broken --bidding", r"the bidding: bots:Broken, .* bots.py line \d+ with ZeroDiv"),
    ],
)
def test_a_player_that_fails_is_named_with_the_deal_and_the_trick(player, message):
    complaint = refusal(f"arena {player} random --threads 1")
    assert re.search(message, complaint)
    assert 'North dealt "N:' in complaint


@pytest.mark.usefixtures("bots")
def test_a_player_that_kills_its_worker_is_reported():
    assert "A worker died while bots:Crash played" in refusal("arena bots:Crash random --threads 2")


@pytest.mark.usefixtures("bots")
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send SIGINT to a process")
def test_ctrl_c_ends_busy_workers_and_leaves_a_whole_document():
    with subprocess.Popen(
        [*PROCESS, "arena", "bots:Stuck", "random", "--threads", "2", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell's background job inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert "stuck" in process.stderr.readline()
        os.killpg(process.pid, signal.SIGINT)
        # The workers share the pipes, so these end only once every worker has.
        output, errors = process.communicate(timeout=60)
    assert (process.returncode, json.loads(output)["stopped"]) == (130, "interrupt")
    assert errors.replace("stuck", "").strip() == "Interrupted."


@pytest.mark.usefixtures("bots")
def test_a_fault_in_another_process_is_told_in_the_language_asked_for():
    assert "Tillåtna kort är" in refusal("arena bots:Cheat random --threads 2 --lang sv")
