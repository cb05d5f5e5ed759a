"""Classic honours depend on the game's score before the hand, in every command."""

import json

import pytest

from tests.cli.running import whist_json

# With spades as trumps and East on lead, North-South hold A K Q of trumps and take three tricks
# with them. East has ten trumps, and takes the rest.
DEAL = "N:AKQ.AKQJT98765.. JT98765432..AKQ. .432.JT98765432. ...AKQJT98765432"
# Each side has two of the honours in hearts.
EVEN = "N:Q72.AJ85.K.KQJT3 AK8.K43.A9842.65 J94.762.JT753.A2 T653.QT9.Q6.9874"


def board(number, deal, trump, ns):
    return (
        f'[Board "{number}"]\n[Game "classic"]\n[Rules "honours=yes"]\n[Dealer "N"]\n'
        f'[Deal "{deal}"]\n[Bids "{trump}"]\n[Result "NS {ns}"]\n\n'
    )


def after(ns_tricks, then_ns):
    return board(1, EVEN, "H", ns_tricks) + board(2, DEAL, "S", then_ns)


@pytest.mark.parametrize("pick", ["", "--board 2"])
@pytest.mark.parametrize(
    ("first", "score", "best"),
    [
        (6, {"ns": 2, "ew": 3}, {"ns": 2, "ew": 4}),  # 0-1: nobody makes game.
        (4, {"ns": 2, "ew": 3}, {"ns": 0, "ew": 4}),  # 0-3: only ten tricks make game.
        (3, {"ns": 0, "ew": 3}, {"ns": 0, "ew": 4}),  # 0-4: nine tricks do.
        (12, {"ns": 0, "ew": 3}, {"ns": 0, "ew": 4}),  # 6-0: one from game counts no honours.
    ],
)
def test_results_count_honours_by_the_score(first, score, best, pick):
    text = after(first, 4)
    (table,) = whist_json(f"results - --threads 1 {pick}", stdin=text)["boards"][-1]["tables"]
    assert (table["score"], table["best_score"]) == (score, best)


@pytest.mark.parametrize(("first", "honours"), [(6, 2), (3, 0), (12, 0)])
def test_a_table_counts_honours_by_the_score(first, honours):
    table = whist_json("table - --threads 1 --board 2", stdin=after(first, 4))
    (spades,) = (outcome for outcome in table["outcomes"] if outcome["trump"] == "S")
    assert spades["score"] == {"ns": honours, "ew": 4}


def test_each_table_of_an_arenas_match_starts_from_nothing(tmp_path):
    out = tmp_path / "match.jsonl"
    line = "arena random random --game classic --honours --game-to 3 --deals 4 --threads 1 --out"
    whist_json(line, out)
    rows = [json.loads(row) for row in out.read_text().splitlines()[1:]]
    boards = whist_json("results --threads 1", out)["boards"]
    for row, found in zip(rows, boards, strict=True):
        nets = [table["score"]["ns"] - table["score"]["ew"] for table in found["tables"]]
        assert [nets[0], -nets[1]] == [table["points"] for table in row["tables"]]
