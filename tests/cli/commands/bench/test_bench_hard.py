import json

import pytest
from click.testing import CliRunner

from whistsolver import Bounds, SearchInterrupted, SearchTimeout, Solver, Tricks
from whistsolver.analysis.bench import hard as bench_hard
from whistsolver.cli.main import main


def bench(*arguments):
    return CliRunner().invoke(main, ["bench", *arguments])


@pytest.fixture
def leader_takes_all(monkeypatch):
    """Each seat holds a suit of its own, so the leader wins every trick in either mode."""
    monkeypatch.setattr(bench_hard, "HARD_DEALS", ["N:AK... .AK.. ..AK. ...AK"])


@pytest.mark.usefixtures("leader_takes_all")
def test_each_leader_is_solved_in_each_mode():
    result = bench("--hard", "--json")
    assert result.exit_code == 0
    assert [(a["mode"], a["leader"], a["tricks"]) for a in json.loads(result.stdout)["hard"]] == [
        (mode, leader, {"ns": ns, "ew": 2 - ns})
        for mode in ("spel", "nollspel")
        for leader, ns in zip("NESW", (2, 0, 2, 0), strict=True)
    ]


def test_every_hard_deal_is_tried_though_the_time_runs_out():
    result = bench("--hard", "--mode", "spel", "--timeout", "1e-9", "--json")
    assert result.exit_code == 124
    values = [attempt["tricks"] for attempt in json.loads(result.stdout)["hard"]]
    assert values == [None] * 4 * len(bench_hard.HARD_DEALS)


def test_time_that_one_search_leaves_goes_to_the_rest_of_its_mode(monkeypatch):
    given = []

    def north_is_quick(self, position, timeout):
        given.append(0 if str(position.leader) == "N" else timeout)
        return Tricks(6, 7)

    monkeypatch.setattr(Solver, "tricks", north_is_quick)
    monkeypatch.setattr(bench_hard, "monotonic", lambda: sum(given))
    assert "a share of 200 s" in bench("--hard").stdout
    assert (sum(given[:8]), sum(given[8:])) == pytest.approx((160, 40))
    assert given[1] == pytest.approx(160 / 7)


def test_a_search_that_runs_out_shows_what_it_has_proved(monkeypatch):
    def run_out(self, position, timeout):
        raise SearchTimeout(Bounds(Tricks(4, 7), Tricks(6, 9)))

    monkeypatch.setattr(Solver, "tricks", run_out)
    row = " ".join(bench("--hard").stdout.splitlines()[-1].split())
    assert row.startswith("West 4 to 6 7 to 9 ")
    assert row.endswith("timed out")


@pytest.mark.usefixtures("leader_takes_all")
def test_ctrl_c_reports_the_searches_that_are_done(monkeypatch):
    def north_only(self, position, timeout):
        if str(position.leader) != "N":
            raise SearchInterrupted
        return Tricks(2, 0)

    monkeypatch.setattr(Solver, "tricks", north_only)
    result = bench("--hard")
    assert result.exit_code == 130
    assert result.stdout.splitlines()[-1].split()[:3] == ["North", "2", "0"]


@pytest.mark.parametrize(
    "arguments",
    [
        "--hard deals.pbn",
        "--hard --against x",
        "--hard --deals 1",
        "--hard --save x",
        "--hard --compare x",
        "--timeout 1",
    ],
)
def test_options_that_do_not_go_together_are_refused(arguments):
    result = bench(*arguments.split())
    assert result.exit_code == 2
    assert "--hard" in result.stderr
