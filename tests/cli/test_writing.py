"""Every command that writes a file: it destroys nothing, and writes what the name promises."""

import json
import os
import sys
from functools import partial

import pytest

from tests.analysis.formats.samples import BRIDGE_PLAY, LIN, RECORD
from tests.cli.running import FINESSE, refusal, whist, whist_json
from whistsolver import Deal

PLAYED = f'[Deal "{FINESSE}"]\n[Play "E"]\nS4 S5 SK SA\n*\n'
FAULTY = '[Deal "N:AQ... 43... 52... A6..."]\n[Play "E"]\n*\n'
WRITERS = [
    ("show - --out", "a.pbn", "% PBN"),
    ("show - --out", "a.lin", "qx|"),
    ("show - --out", "a.json", '{"boards"'),
    ("show - --out", "a.svg", "<svg"),
    ("solve - --out", "a.svg", "<svg"),
    ("review - --exact-only --out", "a.html", "<!doctype html"),
    ("bench - --save", "a.json", '{\n  "format"'),
]
every_writer = pytest.mark.parametrize(("line", "name", "start"), WRITERS)


@pytest.fixture(autouse=True)
def quick_bench(monkeypatch):
    monkeypatch.setitem(sys.modules, "whistsolver.analysis.bench.dds", None)
    monkeypatch.setattr(Deal, "random", partial(Deal.random, cards=4))


def files(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


@every_writer
def test_a_file_is_replaced_only_with_force(tmp_path, line, name, start):
    (out := tmp_path / name).write_text("precious")
    assert "add --force" in refusal(line, out, stdin=PLAYED)
    assert files(tmp_path) == {name: "precious"}
    assert whist(line, out, "--force", stdin=PLAYED).exit_code == 0
    (text,) = files(tmp_path).values()
    assert text.lower().startswith(start.lower())


@every_writer
@pytest.mark.parametrize("text", [FAULTY, f"{PLAYED}\n{FAULTY}", f"{FAULTY}\n{PLAYED}", ""])
def test_faulty_input_replaces_nothing_even_with_force(tmp_path, line, name, start, text):
    (out := tmp_path / name).write_text("precious")
    assert whist(line, out, "--force", stdin=text).exit_code == 2
    assert files(tmp_path) == {name: "precious"}


def test_a_new_file_gets_a_faulty_board_as_it_was_read(tmp_path):
    assert whist("show - --out", tmp_path / "a.pbn", stdin=f"{PLAYED}\n{FAULTY}").exit_code == 2
    assert files(tmp_path)["a.pbn"].count("[Deal ") == 2


def test_a_stopped_search_replaces_nothing(tmp_path):
    (out := tmp_path / "a.svg").write_text("precious")
    result = whist("solve - --mode nollspel --timeout 1e-9 --force --out", out, stdin=RECORD)
    assert (result.exit_code, files(tmp_path)) == (124, {"a.svg": "precious"})
    assert "not finished" in result.stderr


def test_the_seeded_bench_is_refused_before_it_runs(tmp_path):
    (out := tmp_path / "run.json").write_text("precious")
    assert "add --force" in refusal("bench --mode spel --deals 1 --save", out)
    assert whist("bench --mode spel --deals 1 --force --save", out).exit_code == 0
    assert json.loads(out.read_text())["runs"]["spel"]["deals"] == 1


def test_force_does_not_write_into_the_file_being_read(tmp_path):
    (path := tmp_path / "a.pbn").write_text(RECORD)
    assert "into the file of deals" in refusal("show", path, "--force", "--out", path)


@pytest.mark.skipif(os.name == "nt", reason="needs links and devices")
def test_a_link_guards_its_file_and_a_device_needs_no_force(tmp_path):
    (tmp_path / "real.pbn").write_text("precious")
    (link := tmp_path / "link.pbn").symlink_to("real.pbn")
    assert "add --force" in refusal("show - --out", link, stdin=RECORD)
    assert whist("show - --out /dev/null", stdin=RECORD).exit_code == 0


@pytest.mark.parametrize(
    ("line", "name", "advice"),
    [
        *(("show - --out", f"a.{e}", ".json or .svg") for e in ("csv", "PNG", "pdf", "xlsx")),
        ("show - --json --out", "a.pbn", ".json"),
        ("show - --pbn --out", "a.svg", ".pbn"),
        ("show - --lin --out", "a.json", ".lin"),
        ("show - --double-dummy --out", "a.lin", "PBN or JSON"),
        *(("solve - --out", f"a.{e}", ".svg") for e in ("pbn", "png", "json", "txt")),
        *(("review - --out", f"a.{e}", ".html") for e in ("pdf", "pbn", "svg")),
        ("bench - --save", "a.csv", ".json"),
        ("batch - --out", "a.pbn", ".jsonl or .csv"),
        ("batch - --format csv --out", "a.jsonl", ".csv"),
        ("arena random random --out", "a.csv", ".jsonl"),
        ("play --file", "a.lin", ".pbn"),
    ],
)
def test_a_name_that_promises_another_format_is_refused(tmp_path, line, name, advice):
    assert f"{advice}.\n" in refusal(line, tmp_path / name, stdin=PLAYED)
    assert files(tmp_path) == {}


def test_lin_is_saved_or_printed(tmp_path):
    out = tmp_path / "a.lin"
    assert whist("show - --out", out, stdin=LIN).output == ""
    assert out.read_text(encoding="utf-8") == whist("show - --lin", stdin=LIN).stdout
    (board,) = whist_json("show", out)["boards"]
    assert (board["contract"], board["result"], board["vulnerable"]) == ("4HX", 9, "ns")
    assert board["played"] == BRIDGE_PLAY.split()


def test_what_lin_cannot_hold_is_told_once_for_all_boards():
    nollspel = RECORD.replace("C5 D3", "C5 C2 C4 C3")
    told = whist("show - --lin", stdin=f"{RECORD}\n{nollspel}\n{RECORD}").stderr.splitlines()
    assert len(told) == 3
    assert told[0].startswith("Warning: board '1' and 2 others: LIN holds only bridge")
    assert told[2] == "Warning: board '2': LIN cannot say that a hand is nollspel."


def test_a_lone_deal_that_cannot_be_drawn_has_no_board_number(tmp_path):
    told = refusal("solve --played SA --out", tmp_path / "a.svg", FINESSE)
    assert told.startswith("Error: trick 1")
