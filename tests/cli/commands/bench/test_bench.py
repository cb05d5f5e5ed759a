import json
import sys
from functools import partial

import pytest
from click.testing import CliRunner

from whistsolver import Deal, SearchInterrupted, Solver, Tricks
from whistsolver.cli.main import main
from whistsolver.cli.terminal.screen import Terminal
from whistsolver.cli.text.views.bench.run import histogram


def bench(*arguments):
    return CliRunner().invoke(main, ["bench", *arguments])


@pytest.fixture
def without_dds(monkeypatch):
    monkeypatch.setitem(sys.modules, "whistsolver.analysis.bench.dds", None)


@pytest.mark.usefixtures("without_dds")
def test_json_reports_each_mode_and_the_machine(monkeypatch):
    # A full nollspel would take seconds.
    monkeypatch.setattr(Deal, "random", partial(Deal.random, cards=8))
    document = json.loads(bench("--deals", "1", "--json").stdout)
    assert document["cpu"]
    assert document["build"] in ("avx2", "portable")
    assert list(document["runs"]) == ["batak", "spel", "nollspel"]
    for run in document["runs"].values():
        assert run["deals"] == 1
        assert run["nodes"] > 0
        assert 5 < run["peak_memory_mb"] < 50_000


def test_dds_is_shown_beside_spel_and_agrees():
    pytest.importorskip("endplay")
    result = bench("--mode", "spel", "--deals", "4")
    assert result.exit_code == 0
    assert "DDS, spel" in result.stdout
    assert "agree on 4 of 4 deals" in result.stdout
    assert "Nollspel" not in result.stdout


def test_an_answer_that_differs_from_dds_fails_the_run(monkeypatch):
    pytest.importorskip("endplay")
    monkeypatch.setattr(Solver, "tricks", lambda self, position: Tricks(13, 0))
    result = bench("--mode", "spel", "--deals", "1")
    assert result.exit_code == 1
    assert "the engine finds NS 13, EW 0 but DDS" in result.stderr


def test_ctrl_c_reports_what_has_been_measured(monkeypatch):
    solve = Solver.tricks

    def spel_only(self, position):
        if position.mode == "nollspel":
            raise SearchInterrupted
        return solve(self, position)

    monkeypatch.setattr(Solver, "tricks", spel_only)
    result = bench("--deals", "2", "--json")
    assert result.exit_code == 130
    assert {name: run["deals"] for name, run in json.loads(result.stdout)["runs"].items()} == {
        "batak": 2,
        "spel": 2,
    }


@pytest.mark.parametrize("deals", ["0", "10001"])
def test_a_number_of_deals_out_of_range_is_refused(deals):
    assert bench("--deals", deals).exit_code == 2


def test_batak_is_measured_against_dds_with_trumps():
    pytest.importorskip("endplay")
    runs = json.loads(bench("--game", "batak", "--deals", "3", "--json").stdout)["runs"]
    assert list(runs) == ["batak", "dds_trumps"]
    ours, theirs = runs.values()
    assert ours["dds_ratio"] == pytest.approx(ours["mean_seconds"] / theirs["mean_seconds"])


def test_nollspel_alone_is_measured_against_dds(monkeypatch):
    pytest.importorskip("endplay")
    monkeypatch.setattr(Deal, "random", partial(Deal.random, cards=8))
    runs = json.loads(bench("--mode", "nollspel", "--deals", "3", "--json").stdout)["runs"]
    assert list(runs) == ["nollspel", "dds"]
    ours, theirs = runs.values()
    assert ours["dds_ratio"] == pytest.approx(ours["mean_seconds"] / theirs["mean_seconds"])


@pytest.mark.usefixtures("without_dds")
def test_the_signature_does_not_depend_on_the_options(monkeypatch):
    monkeypatch.setattr(Deal, "random", partial(Deal.random, cards=6))
    signature = json.loads(bench("--mode", "spel", "--deals", "1", "--json").stdout)["signature"]
    assert f"Signature: {signature}\n" in bench("--mode", "nollspel", "--deals", "3").stdout


@pytest.mark.parametrize(("symbols", "block"), [(True, "█"), (False, "#")])
def test_the_histogram_keeps_empty_bins_and_shows_a_lone_deal(symbols, block):
    lines = histogram([0.0015] * 400 + [0.003] * 100 + [0.012], Terminal(symbols=symbols))
    assert [" ".join(line.split()) for line in lines] == [
        "1 to 2 ms 400 " + block * 40,
        "2 to 5 ms 100 " + block * 10,
        "5 to 10 ms 0",
        "10 to 20 ms 1 " + block,
    ]
