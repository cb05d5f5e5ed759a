import json
import sys
from functools import partial

import pytest
from click.testing import CliRunner

from tests.paths import DATA
from whistsolver import Deal
from whistsolver.cli.main import main

SAMPLE = DATA / "bench-format-1.json"
TEXT = SAMPLE.read_text()


def bench(*arguments):
    return CliRunner().invoke(main, ["bench", "--deals", "2", *map(str, arguments)])


@pytest.fixture(autouse=True)
def small_deals(monkeypatch):
    monkeypatch.setitem(sys.modules, "whistsolver.analysis.bench.dds", None)
    monkeypatch.setattr(Deal, "random", partial(Deal.random, cards=7))


def test_a_run_compares_with_one_just_saved(tmp_path):
    path = tmp_path / "run.json"
    printed = json.loads(bench("--save", path, "--json").stdout)
    assert json.loads(path.read_text()) == {"format": 1, **printed}
    result = bench("--compare", path)
    assert (result.exit_code, result.stderr) == (0, "")
    assert "The signature is the same" in result.stdout


def test_format_1_gives_ratios_a_changed_signature_and_a_warning():
    result = bench("--compare", SAMPLE, "--json")
    document = json.loads(result.stdout)
    now, comparison = document["runs"]["spel"], document["comparison"]
    saved = {"mean": 0.5, "median": 0.5, "p99": 0.75, "worst": 0.75}
    assert comparison == {
        "signature_changed": True,
        "ratios": {"spel": {key: now[f"{key}_seconds"] / saved[key] for key in saved}},
    }
    assert "another CPU, 'Example CPU'" in result.stderr


def test_a_saved_name_cannot_control_the_terminal(tmp_path):
    path = tmp_path / "run.json"
    path.write_text(TEXT.replace("Example", r"\u001b]0;"))
    result = bench("--compare", path)
    assert "has changed from 1," in result.stdout
    assert "\x1b" not in result.stdout + result.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "it is not JSON"),
        pytest.param("[" * 100_000, "it is not JSON", id="nested"),
        ("[]", '"format" is missing'),
        ('{"format": 2}', "Upgrade whistsolver"),
        ('{"format": 1, "runs": {}}', "neither spel nor nollspel"),
        (TEXT.replace("0.5", '"fast"'), '"mean_seconds" is missing or of the wrong type'),
        (TEXT.replace("0.75", "NaN"), '"p99_seconds" is not a possible time'),
        (TEXT.replace('"deals": 2', '"deals": 9'), "Use --mode spel --deals 9"),
        (TEXT.replace('"spel"', '"nollspel"'), "Use --mode nollspel"),
    ],
)
def test_a_bad_or_unlike_file_is_refused_before_the_run(tmp_path, text, message):
    path = tmp_path / "run.json"
    path.write_text(text)
    result = bench("--mode", "spel", "--compare", path)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize("flag", ["--save", "--compare"])
@pytest.mark.parametrize("name", [".", "missing/run.json"])
def test_an_unusable_path_is_refused_before_the_run(tmp_path, flag, name):
    result = bench(flag, tmp_path / name)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("Error: Cannot")


def test_an_interrupted_run_leaves_the_saved_one_alone(tmp_path, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr("whistsolver.analysis.bench.timing.signature", interrupt)
    path = tmp_path / "run.json"
    path.write_text(TEXT)
    assert bench("--save", path, "--force").exit_code == 130
    assert path.read_text() == TEXT
