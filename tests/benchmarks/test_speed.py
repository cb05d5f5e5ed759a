"""Each benchmark of speed runs to its end on a tiny case. No time is judged."""

import os
import sys
from importlib import import_module

import pytest
from click.testing import CliRunner

from tests import oracles


def run(line):
    script, *words = line.split()
    main = import_module(f"benchmarks.speed.{script}").main
    # `compare builds` sets this for its other process, and the runner puts it back.
    runner = CliRunner(env={"WHISTSOLVER_BUILD": os.environ.get("WHISTSOLVER_BUILD")})
    result = runner.invoke(main, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize(
    ("line", "last"),
    [
        ("compare builds --deals 2", "Trumps: "),
        ("compare threads --leads 1 --batches 0 --seed 3", "All nollspel leads: "),
        ("verify batak --count 8 --tricks 3", "8 positions, 0 wrong"),
        ("suits --count 2 --missing 4", "2 holdings: "),
        ("start_up --rounds 1", "Median: import click "),
        ("suits --missing 12 --runs 2", "11 holdings: "),
        ("reasons --hints 5 --time 0.02", "5 hints: "),
    ],
)
def test_a_benchmark_runs(line, last):
    assert last in run(line)


@pytest.mark.parametrize(
    ("line", "last"),
    [
        ("compare dds --deals 1", "Whole table: "),
        ("compare batak --deals 1", "Batak, no rule of play: "),
        ("verify dds --count 12", "12 positions, 0 wrong"),
        ("verify tables --count 1", "1 positions, 0 wrong"),
        ("batches tables --deals 1", "tables a second against"),
    ],
)
def test_a_race_with_dds_runs(line, last):
    pytest.importorskip("endplay")
    assert last in run(line)


@pytest.mark.skipif(sys.platform != "linux", reason="they ask Linux for a process's peak memory")
@pytest.mark.parametrize(
    ("line", "last"),
    [("rate --deals 2 --rounds 1", "Through Dask: "), ("growth --deals 1", "Peak MB: ")],
)
def test_a_batch_is_measured(line, last):
    assert last in run(f"batches {line}")


def test_the_reference_check_finds_a_wrong_answer(monkeypatch):
    position, ns, cards = min(
        oracles.reference("nollspel-positions"), key=lambda row: len(str(row))
    )
    monkeypatch.setattr(oracles, "reference", lambda _: [(position, ns, cards)])
    assert "3 positions, 0 wrong" in run("verify reference")
    monkeypatch.setattr(oracles, "reference", lambda _: [(position, ns + 1, cards)])
    with pytest.raises(AssertionError, match="3 positions, 6 wrong"):
        run("verify reference")


def test_growth_is_tabled_and_drawn(tmp_path, monkeypatch):
    pytest.importorskip("matplotlib")
    monkeypatch.chdir(tmp_path)
    assert "| 8 |" in run("growth --deals 2 --tricks 8 --output growth.svg")
    assert "<svg" in (tmp_path / "growth.svg").read_text("utf-8")
