import json
import signal
import subprocess
import sys

import pytest

from tests.cli.running import FINESSE, PROCESS, rows, whist, whist_json
from tests.paths import DATA
from whistsolver import Bounds, Card, Position, SearchTimeout, Tricks
from whistsolver.analysis.documents.solution import solution_json
from whistsolver.analysis.solving.solution import Solution
from whistsolver.cli.terminal.screen import Terminal
from whistsolver.cli.text.views.solution import solution_text

# Full deals of nollspel take millions of nodes, far more than a millisecond allows.
DEALS = list(map(json.loads, (DATA / "nollspel-deals.jsonl").read_text().splitlines()))
SLOW = DEALS[0]
SOLVE_BRIEFLY = f"solve --mode nollspel --leader {SLOW['leader']} --timeout 0.001"


def test_a_timeout_reports_bounds_that_hold_the_known_value():
    answer = whist_json(SOLVE_BRIEFLY, SLOW["deal"], status=124)
    low, high = answer["bounds"]["tricks"]["ns"]
    assert low <= SLOW["ns"] <= high
    assert answer["bounds"]["tricks"]["ew"] == [13 - high, 13 - low]
    assert len(answer["bounds"]["cards"]) == 13
    assert (answer["stopped"], answer["line"]) == ("timeout", [])


def test_text_says_that_the_search_was_stopped():
    assert "Stopped at the time limit" in whist(SOLVE_BRIEFLY, SLOW["deal"]).stdout


def test_a_stopped_table_has_bounds_for_every_cell():
    answer = whist_json("table --timeout 0.001", SLOW["deal"], status=124)
    cells = answer["bounds"]["leaders"]
    assert [list(cells[mode]) for mode in ("spel", "nollspel")] == [list("NESW")] * 2
    low, high = cells["nollspel"][SLOW["leader"]]["ns"]
    assert low <= SLOW["ns"] <= high


def test_the_timeout_covers_a_whole_file():
    deals = "\n".join(known["deal"] for known in DEALS)
    answer = whist_json(f"{SOLVE_BRIEFLY} -", stdin=deals, status=124)
    assert answer["stopped"] == "timeout"
    assert len(answer["boards"]) <= 1


def test_only_what_is_proved_is_called_best_or_costly():
    def between(low, high):
        return Bounds(Tricks(low, 4 - high), Tricks(high, 4 - low))

    position = Position.from_pbn("N:A.A.A.A K.K.K.K Q.Q.Q.Q J.J.J.J", "N")
    proved = {"SA": (3, 3), "HA": (0, 3), "DA": (0, 2), "CA": (1, 1)}
    cards = {Card.parse(card): between(*bounds) for card, bounds in proved.items()}
    solution = Solution(position, between(3, 3), cards, stop=SearchTimeout())
    assert rows("\n".join(solution_text(solution, Terminal())))[-4:] == [
        "SA 3 1 best",
        "HA 0 to 3 1 to 4",
        "DA 0 to 2 2 to 4 costs 1 or more",
        "CA 1 3 costs 2",
    ]
    assert solution_json(solution)["cards"]["HA"] is None
    assert solution_json(Solution(position, between(3, 4), cards))["best"] == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send SIGINT to a process")
def test_ctrl_c_leaves_one_whole_document(tmp_path):
    path = tmp_path / "deals.txt"
    path.write_text("\n".join([FINESSE, FINESSE, *(known["deal"] for known in DEALS)]))
    with subprocess.Popen(
        [*PROCESS, "solve", path, "--mode", "nollspel", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        start = process.stdout.readline() + process.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.1)
        process.send_signal(signal.SIGINT)
        answer = json.loads(start + process.stdout.read())
        assert "Traceback" not in process.stderr.read()
    assert (process.returncode, answer["stopped"]) == (130, "interrupt")
    assert answer["boards"][0]["tricks"] == {"ns": 1, "ew": 1}
