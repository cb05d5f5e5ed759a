"""Bridge and Batak in the API."""

import pytest

from tests.cli.web.clients import answer, client_of, events, refusal
from tests.cli.web.records import BATAK, BRIDGE, DEAL, DUTIES, SOLID

SOLO = {"game": "batak", "deal": DUTIES, "bidder": "N", "trump": "S"}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with client_of(tmp_path_factory.mktemp("games")) as client:
        yield client


def boards(client, text):
    return client.post("/api/read", content=text).json()["boards"]


@pytest.mark.parametrize(
    ("contract", "vulnerable", "score"),
    [
        ("7S", "none", {"ns": 1510, "ew": 0}),
        ("7S", "ns", {"ns": 2210, "ew": 0}),
        # East leads, and runs thirteen hearts.
        ("1NT", "both", {"ns": 0, "ew": 700}),
    ],
)
def test_a_bridge_contract_scores_by_its_vulnerability(client, contract, vulnerable, score):
    moment = {"deal": SOLID, "game": "bridge", "contract": contract, "bidder": "N"}
    assert events(client, "solve", **moment, vulnerable=vulnerable)[-1]["score"] == score
    position = answer(client, "position", **moment)
    assert (position["to_play"], position["contract"]["dummy"]) == ("E", "S")


def test_the_table_and_par_are_those_of_dds(client):
    dds, types = pytest.importorskip("endplay.dds"), pytest.importorskip("endplay.types")
    known = dds.calc_dd_table(types.Deal(DEAL))
    *strains, done = events(client, "table", deal=DEAL, game="bridge", vulnerable="ns")
    assert {event["strain"]: event["tricks"] for event in strains} == {
        strain: {seat: known[types.Denom.find(strain), types.Player.find(seat)] for seat in "NESW"}
        for strain in ("NT", *"SHDC")
    }
    assert done["par"]["ns"] == dds.par(known, types.Vul.ns, types.Player.north).score


def test_a_batak_table_has_each_declarers_own_tricks_and_no_par(client):
    *strains, done = events(client, "table", **SOLO | {"deal": SOLID})
    assert (strains[0]["strain"], strains[0]["by"]) == ("S", "declarer")
    assert (strains[0]["tricks"], done["par"]) == ({"N": 13, "E": 0, "S": 0, "W": 0}, None)


def test_batak_goes_counter_clockwise_and_names_the_rule_that_bars_a_card(client):
    position = answer(client, "position", **SOLO, played=["H5", "H9"])
    assert (position["to_play"], position["barred"]) == ("S", {"H2": "head the trick"})
    assert position["sides"] == {"N": "declarer", "E": "defence", "S": "defence", "W": "defence"}
    position = answer(client, "position", **SOLO, played=["H5", "H9", "HK"])
    assert (position["legal"], position["barred"]) == (["S4"], {"C4": "must trump"})
    ducked = SOLO | {"played": ["H5", "H9", "H2"]}
    assert "head the trick" in refusal(client.post("/api/position", json=ducked), 400)
    assert answer(client, "position", **ducked, rules="head-trick=no")["to_play"] == "E"


def test_batak_counts_tricks_by_role_and_scores_a_finished_hand_by_seat(client):
    moment = SOLO | {"deal": SOLID, "contract": "7"}
    done = events(client, "solve", **moment)[-1]
    assert (done["tricks"], done["score"]) == ({"declarer": 13, "defence": 0}, {"declarer": 13})
    moment["played"] = answer(client, "line", **moment)["line"]
    end, review = answer(client, "position", **moment), events(client, "review", **moment)[-1]
    assert end["taken"] == review["taken"] == {"N": 13, "E": 0, "S": 0, "W": 0}
    assert end["score"] == review["score"] == {"N": 13, "E": -7, "S": -7, "W": -7}
    assert answer(client, "position", **moment | {"contract": None})["score"] is None


def test_a_bridge_file_brings_its_auction_its_claim_and_its_passed_out_board(client):
    claimed, passed = boards(client, BRIDGE)
    assert (claimed["contract"]["name"], claimed["error"]) == ("4SX", None)
    assert claimed["contract"]["calls"][1] == {"seat": "E", "call": "X"}
    review = events(client, "review", **claimed["moment"])[-1]
    # Doubled and vulnerable: 790, and 200 for each overtrick.
    assert (review["tricks"], review["score"]) == ({"ns": 12, "ew": 1}, {"ns": 1190, "ew": 0})
    assert review["claim"]["best_play"]["score"] == {"ns": 1390, "ew": 0}
    assert not answer(client, "position", **passed["moment"])["contract"]["is_played"]
    assert events(client, "review", **passed["moment"])[-1]["score"] is None


def test_a_batak_record_brings_its_rules_and_its_order_of_play(client):
    (board,) = boards(client, BATAK)
    moment = board["moment"]
    assert (moment["game"], moment["rules"]) == ("batak", "must-trump=no")
    assert (moment["played"], board["contract"]["name"]) == (["S2", "C2", "D2", "H2"], "7S")
    assert answer(client, "position", **moment)["won"] == {"declarer": 1, "defence": 0}


@pytest.mark.parametrize(
    ("moment", "words"),
    [
        ({"game": "batak"}, "declarer"),
        ({"game": "batak", "bidder": "N"}, "must name trumps"),
        ({"game": "batak", "bids": "6 5"}, "must be higher"),
        ({"game": "bridge", "contract": "8S", "bidder": "N"}, "is not a contract"),
        ({"game": "bridge", "contract": "4S"}, "needs its declarer"),
        ({"game": "bridge", "vulnerable": "we"}, "Vulnerable is"),
        ({"contract": "4S"}, "no such contracts"),
    ],
)
def test_a_contract_that_is_wrong_or_missing_is_explained(client, moment, words):
    assert words in refusal(client.post("/api/position", json={"deal": DEAL} | moment), 400)


@pytest.mark.parametrize("route", ["seat", "bid", "hint"])
@pytest.mark.parametrize("game", ["bridge", "batak"])
def test_the_routes_for_one_seat_refuse_games_with_auctions(client, route, game):
    body = {"game": game, "seat": "E", "hand": "AK8.643.A9842.65"}
    assert f"whist hint --game {game}" in refusal(client.post(f"/api/{route}", json=body), 400)


def test_bridge_cannot_be_played_against_the_computer(client):
    assert "does not bid" in refusal(client.post("/api/play", json={"game": "bridge"}), 400)
