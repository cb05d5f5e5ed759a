import csv
import json
import shutil
from itertools import islice

import pytest

from tests.cli.running import FINESSE, refusal, whist, whist_json
from tests.oracles import best_of, minimax
from tests.paths import DATA
from whistsolver import Deal, Position
from whistsolver.cli.commands.review import EXAMPLES
from whistsolver.deal import seeded_deals

ENDINGS = [str(Deal.random(seed, cards=3)) for seed in range(12)]
HARD = "N:AJ962.KT74..Q853 Q853.AJ962.KT74. .Q853.AJ962.KT74 KT74..Q853.AJ962"


@pytest.fixture(autouse=True)
def deals(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "deals.txt"
    path.write_text("\n".join(ENDINGS) + "\n")
    return path


def rows(line, *arguments, stdin=None):
    result = whist(f"batch {line}", *arguments, stdin=stdin)
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def table_rows(line, **options):
    return list(csv.DictReader(whist(f"batch {line} --format csv", **options).stdout.splitlines()))


def test_each_deal_gets_a_row_with_the_values_of_minimax():
    line = "deals.txt --mode nollspel --leader W --values cards"
    for index, (row, cells) in enumerate(zip(rows(line), table_rows(line), strict=True)):
        position = Position.from_pbn(ENDINGS[index], "W", "nollspel")
        expected = minimax(position)
        assert (row["index"], row["deal"]) == (index, ENDINGS[index])
        assert row["tricks"] == best_of(position, expected)._asdict()
        assert row["cards"] == {str(card): tricks._asdict() for card, tricks in expected.items()}
        assert int(cells["ew"]) == row["tricks"]["ew"]
        assert {
            key: int(cells[key]) for key in cells if len(key) == 2 and key.isupper() and cells[key]
        } == {str(card): tricks.ns for card, tricks in expected.items()}
    assert index == 11


@pytest.mark.parametrize("game", ["swedish", "classic", "bridge", "batak"])
def test_a_table_is_that_of_the_table_command(game):
    key = "declarers" if game in ("bridge", "batak") else "leaders"
    line = f"deals.txt --values table --game {game}"
    boards = whist_json(f"table deals.txt --game {game}")["boards"]
    assert [row[key] for row in rows(line)] == [board[key] for board in boards]
    strain, cells = list(boards[5][key].items())[1]
    assert table_rows(line)[5][f"{strain}_W"] == str(
        cells["W"]["ns"] if key == "leaders" else cells["W"]
    )


@pytest.mark.parametrize("name", ["spel", "classic", "bridge", "batak"])
def test_a_record_is_solved_as_the_solve_command_does(name):
    (row,) = rows("", EXAMPLES[name])
    solved = whist_json("solve", EXAMPLES[name])
    assert all(row[key] == solved[key] for key in ("tricks", "leader", "trump", "game", "deal"))


def test_random_deals_are_those_of_the_deal_command():
    assert [row["deal"] for row in rows("--random 3 --seed 4")] == [
        *map(str, islice(seeded_deals(4), 3))
    ]


def test_bad_and_slow_deals_get_error_rows_and_the_rest_go_on():
    lines = ["My deals", FINESSE, "not a deal", "# a comment", "", FINESSE.replace("43", "A3")]
    lines += ["N:garbage", HARD, "Board 9", FINESSE, "x"]
    found = rows("- --timeout 0.3 --leader S", stdin="\r\n".join(lines).encode("utf-16"))
    assert [row["index"] for row in found] == list(range(7))
    assert [row.get("error", "")[:9] for row in found] == [
        *("", "line 3: '", "line 6: N", "line 7: '", "Timeout: ", "", "line 11: ")
    ]
    assert [row.get("tricks") for row in found if "error" not in row] == [{"ns": 2, "ew": 0}] * 2


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("id,deal", "7,N:{0} {1} {2} {3}"),
        ("Deals\n\nid;deal;note", '"7";"N:{0} {1} {2} {3}";"a, b"'),
        ("deal\tleader", "N:{0} {1} {2} {3}\tW"),
        ("id,West,North,East,South", "7,{3},{0},{1},{2}"),
        ("", "N:{0},{1},{2},{3}"),
        ("", '{{"id": 7, "deal": "N:{0} {1} {2} {3}"}}'),
    ],
)
def test_each_row_of_a_table_is_a_deal(header, row):
    lines = [row.format(*deal[2:].split()) for deal in ENDINGS[:3]]
    found = rows("-", stdin="\n".join([header, *lines]))
    assert [each.get("deal") for each in found] == ENDINGS[:3]


def test_faulty_rows_keep_their_places_and_a_deal_in_a_comment_has_none():
    lines = ["id,deal", "1,NULL", f"2,{FINESSE}", f"# {ENDINGS[0]}", FINESSE[2:], FINESSE[2:]]
    found = rows("-", stdin="\n".join([*lines, f"5,{FINESSE},{ENDINGS[0]}", f"6,{ENDINGS[1]}"]))
    assert [row.get("deal") for row in found] == [None, FINESSE, None, None, None, ENDINGS[1]]


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
def test_a_batch_reads_the_rows_of_another_but_not_its_own(name):
    whist(f"batch deals.txt --out {name}")
    assert rows(name) == rows("deals.txt")
    assert "into the file of deals" in refusal(f"batch {name} --out ./{name}")


def test_a_file_that_was_saved_again_is_resumed_or_the_change_is_named(deals):
    whist("batch deals.txt --out out.csv")
    out = deals.with_name("out.csv")
    lines = out.read_text().splitlines(keepends=True)[:4]
    for changed, message in [
        ("".join(lines).encode("utf-16"), "it is UTF-16"),
        ("".join(lines).replace(",", ";").encode(), "it has semicolons"),
        ("".join(lines[:2] + lines[3:]).encode(), "line 3: index 1 should be here"),
    ]:
        out.write_bytes(changed)
        assert message in refusal("batch deals.txt --out out.csv")
    with out.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows(csv.reader(lines))
    assert whist_json("batch deals.txt --out out.csv")["kept"] == 3


def test_the_deals_before_unreadable_input_get_their_rows(deals):
    deals.write_bytes((FINESSE + "\n").encode() * 4000 + b"\0\1\2\n")
    assert "line 4001: this is binary" in refusal("batch deals.txt --out out.jsonl")
    assert deals.with_name("out.jsonl").read_text().count("\n") == 4000


@pytest.mark.parametrize("label", ["=1+1", "@SUM(A1)", "-2", "+A1", " =x", "a;=1", "1-2", "007"])
def test_text_from_the_input_stays_text_in_a_spreadsheet(deals, label):
    deals.write_text(f'[Board "{label}"]\n[Deal "{FINESSE}"]\n')
    (row,) = table_rows("deals.txt")
    assert row["board"] in ("'" + label.strip(), "'" + label, "a;'=1")
    assert rows("deals.txt")[0]["board"].strip() == label.strip()


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
def test_a_file_cut_anywhere_is_completed(deals, name):
    deals.write_text("\n".join([*ENDINGS[:2], "=nonsense", ENDINGS[2]]))
    out = deals.with_name(name)
    whist(f"batch deals.txt --out {name}")
    whole = out.read_bytes()
    for size in [*range(0, len(whole), 17), len(whole) - 1, len(whole)]:
        out.write_bytes(whole[:size] + b"\0" * (size % 3 * 50_000))
        summary = whist_json(f"batch deals.txt --out {name}")
        assert out.read_bytes() == whole
        assert (summary["rows"], summary["errors"]) == (4, 1)
    assert summary["kept"] == 4


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
@pytest.mark.parametrize(
    "other",
    [
        "deals.txt --mode nollspel",
        "deals.txt --leader W",
        "deals.txt --trump S",
        "deals.txt --values cards",
        "deals.txt --game bridge",
        "deals.txt --defeat-rate 1",
        "--random 12",
        "reversed.txt",
        "short.txt",
    ],
)
def test_results_of_other_input_or_settings_are_refused_and_left_alone(deals, name, other):
    deals.with_name("reversed.txt").write_text("\n".join([*ENDINGS[:9], *ENDINGS[:8:-1]]))
    deals.with_name("short.txt").write_text("\n".join(ENDINGS[:5]))
    whist(f"batch deals.txt --out {name}")
    out = deals.with_name(name)
    out.write_bytes(torn := out.read_bytes()[:-9])
    assert f"Cannot go on with '{name}'" in refusal(f"batch {other} --out {name}")
    assert out.read_bytes() == torn


def test_another_timeout_is_refused_only_where_it_made_a_difference(deals):
    whist("batch deals.txt --out out.jsonl --timeout 50")
    assert whist_json("batch deals.txt --out out.jsonl")["kept"] == 12
    deals.write_text(HARD)
    for _ in range(2):
        assert whist_json("batch deals.txt --out hard.csv --timeout 0.05")["errors"] == 1
    assert "timeout is '0.05' there" in refusal("batch deals.txt --out hard.csv --timeout 1")


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
@pytest.mark.parametrize(
    "text", ["notes", "notes\n", '{"index": 0}\n', "\n\nnotes", "x" * 99_999], ids=len
)
def test_a_file_of_another_kind_is_left_alone(deals, name, text):
    deals.with_name(name).write_text(text)
    assert "Cannot go on" in refusal(f"batch deals.txt --out {name}")
    assert deals.with_name(name).read_text() == text


@pytest.mark.parametrize("name", ["batch-format-1.jsonl", "batch-format-1.csv"])
def test_format_1_is_read_whole_and_extended(deals, name):
    shutil.copy(DATA / name, name)
    summary = whist_json(f"batch --random 3 --seed 1 --values cards --out {name}")
    assert (summary["kept"], summary["rows"]) == (2, 3)
    assert deals.with_name(name).read_bytes().startswith((DATA / name).read_bytes())


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "Give either a FILE"),
        ("deals.txt --seed 1", "--seed only goes with --random"),
        ("missing.txt", "Cannot read 'missing.txt'"),
        ("deals.txt --game classic", "needs the card turned up"),
        ("deals.txt --values table --leader W", "A table has every seat"),
        ("deals.txt --values table --trump S", "has only spel, nollspel"),
        ("deals.txt --threads 1 --scheduler x", "Leave out --threads"),
    ],
)
def test_bad_options_are_refused_before_a_file_is_made(deals, line, message):
    assert message in refusal(f"batch {line} --out out.jsonl")
    assert not deals.with_name("out.jsonl").exists()


def test_a_stray_tag_does_not_hide_the_deal_strings():
    found = rows("-", stdin=f'{FINESSE}\n[Event "x"]\n{FINESSE}\n')
    assert ["tricks" in row for row in found] == [True, False, True]


@pytest.mark.parametrize("out", ["rows.csv", "rows.jsonl"])
@pytest.mark.parametrize(
    ("first", "then", "words"),
    [("sv", "en", "Tiden tog slut"), ("en", "sv", "Timeout: not solved")],
)
def test_an_error_row_is_in_the_language_asked_for_and_resumes_in_either(
    deals, out, first, then, words
):
    command = f"batch deals.txt --mode nollspel --timeout 0.01 --out {out} --lang"
    deals.write_text(f"{HARD}\n")
    whist(command, first)
    deals.write_text(f"{HARD}\n{FINESSE}\n")
    summary = whist_json(command, then)
    assert (summary["kept"], summary["rows"]) == (1, 2)
    assert words in (deals.parent / out).read_text(encoding="utf-8")
