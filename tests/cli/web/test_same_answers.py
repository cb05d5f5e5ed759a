"""Each question that the command, the page and a notebook share, asked in all three ways."""

from io import BytesIO

import pytest

from tests.cli.running import whist_json
from tests.cli.web.clients import answer, client_of, events
from tests.cli.web.records import BRIDGE, DEAL, SOLID
from tests.long_tests import first_in_every_run
from tests.paths import ROOT
from whistsolver import Solver
from whistsolver.analysis import review_board, solve_board, tabulate_board, to_json
from whistsolver.analysis.formats import read_boards


def example(name, tricks=13):
    head, _, play = (ROOT / "cli" / "examples" / f"{name}.pbn").read_text().rpartition('"]\n')
    return f'{head}"]\n' + "".join(play.splitlines(keepends=True)[:tricks]) + "*\n"


CUT_BATAK = example("batak", 3).replace('[Result "7"]', '[Tricks "N 7 E 3 S 3 W 0"]')
RECORDS = {
    "swedish": example("spel"),
    "classic": example("classic", 5),
    "bridge claim": BRIDGE.partition("\n\n")[0],
    "bridge ruling": example("bridge").replace('[Result "', '[Result "^3"]\n[Was "'),
    "batak": example("batak"),
    "batak cut short": CUT_BATAK,
}
ENDING = "N:4.KJ6.7. ..6.A763 3.Q.5.K8 8.4.AJT."
POSITIONS = [
    {"deal": DEAL, "bids": "C5 D3"},
    {"deal": DEAL, "rules": "defeat-rate=1", "dealer": "S"},
    {"deal": ENDING, "mode": "nollspel", "leader": "N", "played": ["S4"]},
    {"deal": DEAL, "game": "classic", "trump": "H"},
    {"deal": DEAL, "game": "bridge", "contract": "3NT", "bidder": "S"},
    {"deal": DEAL, "game": "bridge", "trump": "C", "bidder": "S"},
    {"deal": DEAL, "game": "batak", "contract": "5C", "bidder": "N"},
]


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    return client_of(tmp_path_factory.mktemp("games"))


def command(name, deal, played=(), **choices):
    words = [word for key, value in choices.items() for word in (f"--{key}", value)]
    document = whist_json(name, deal, *words, *(["--played", " ".join(played)] if played else []))
    del document["deal"]
    return document


def page_review(client, text):
    (board,) = client.post("/api/read", content=text).json()["boards"]
    return next(e for e in events(client, "review", **board["moment"]) if e["event"] == "exact")


@pytest.mark.parametrize("asked", POSITIONS)
def test_a_solution_is_the_same(client, asked):
    printed = command("solve", **asked)
    *values, done = events(client, "solve", **asked)
    assert {each["card"]: each["tricks"] for each in values} == printed["cards"]
    assert {each["card"]: each["score"] for each in values} == printed["scores"]
    assert all(done[key] == printed[key] for key in ("tricks", "score", "best"))
    assert answer(client, "line", **asked)["line"] == printed["line"]
    position = answer(client, "position", **asked)
    assert all(position[key] == printed[key] for key in ("leader", "to_play", "mode", "trump"))
    choices = {key: value for key, value in asked.items() if key != "deal"}
    assert to_json(solve_board(asked["deal"], **choices)) == printed


@pytest.mark.parametrize(
    ("game", "deal"),
    [("swedish", ENDING), ("classic", ENDING), ("bridge", SOLID), ("batak", ENDING)],
)
def test_a_table_is_the_same(client, game, deal):
    printed = command("table", deal, game=game)
    declared = {"bidder": "N", "trump": "S"} if game == "batak" else {}
    *strains, done = events(client, "table", deal=deal, game=game, **declared)
    own = printed.get("declarers") or {
        strain: {seat: both["ns" if seat in "NS" else "ew"] for seat, both in cells.items()}
        for strain, cells in printed["leaders"].items()
    }
    assert {each["strain"]: each["tricks"] for each in strains} == own
    assert (done["par"] and {"ns": done["par"]["ns"]}) == printed.get("par")
    assert to_json(tabulate_board(deal, game=game)) == printed


@pytest.mark.parametrize("name", first_in_every_run(RECORDS))
def test_a_review_is_the_same(client, name):
    (printed,) = whist_json("review - --exact-only", stdin=RECORDS[name])["boards"]
    shown = page_review(client, RECORDS[name])
    for play in shown["plays"]:
        del play["tricks"]
    for key in ("lessons", "plays", "tricks", "score", "claim", "best_play", "bids", "complete"):
        assert shown[key] == printed[key], key
    (board,) = read_boards(BytesIO(RECORDS[name].encode()))
    del printed["board"], printed["deal"]
    assert to_json(review_board(board, exact_only=True, solver=Solver(1))) == printed


def test_a_batak_record_cut_short_scores_all_four_seats_on_the_page(client):
    # North bid 6 and took 7. West took none, and so loses the bid.
    assert page_review(client, CUT_BATAK)["score"] == {"N": 7, "E": 3, "S": 3, "W": -6}


def test_advice_on_a_bid_is_the_same(client):
    hand = "AK8.643.A9842.65"
    printed = whist_json("bid --seat E --seed 4 --hand", hand)
    assert answer(client, "bid", seat="E", hand=hand, seed=4) == printed
