import pytest

from tests.cli.running import FINESSE, whist_json
from tests.cli.web.clients import SLOW, answer, client_of, events, refusal
from tests.cli.web.records import SOLID
from whistsolver import Deal, IllegalPlayError
from whistsolver.analysis import SeatView
from whistsolver.cli.commands.review import EXAMPLES
from whistsolver.cli.web.routes.deals import MOST_BOARDS

DEAL = "N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874"
EAST = {"seat": "E", "hand": "AK8.643.A9842.65"}
PACK = [suit + rank for suit in "SHDC" for rank in "AKQJT98765432"]


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with client_of(tmp_path_factory.mktemp("games")) as client:
        yield client


def read(client, text):
    return client.post("/api/read", content=text).json()


def example(client, name):
    return read(client, EXAMPLES[name].read_bytes())["boards"][0]["moment"]


def test_games_list_their_house_rules(client):
    swedish, classic, bridge, batak = client.get("/api/games").json()["games"]
    offered = [(game["play"], game["hint"]) for game in (swedish, bridge, batak)]
    assert offered == [(True, True), (False, False), (True, False)]
    assert {"name": "game-to", "default": "13", "choices": None} in swedish["rules"]
    assert {"name": "honours", "default": "no", "choices": ["yes", "no"]} in classic["rules"]


def test_a_typed_hand_and_a_seeded_deal(client):
    assert answer(client, "cards", text="AK...2")["cards"] == ["SA", "SK", "C2"]
    assert answer(client, "random", seed=3)["deal"] == str(Deal.random(3))


def test_a_position_has_the_tricks_and_the_cards_that_follow_suit(client):
    played = ["D4", "D5", "DQ", "DK", "C3"]
    position = answer(client, "position", deal=DEAL, bids="C5 D3", played=played)
    assert (position["to_play"], position["legal"]) == ("E", ["C6", "C5"])
    assert (position["tricks"][0]["winner"], position["won"]) == ("N", {"ns": 1, "ew": 0})
    assert position["trick"]["plays"] == [{"seat": "N", "card": "C3"}]
    assert (position["contract"]["bidder"], position["score"]) == ("S", None)


@pytest.mark.parametrize(
    ("moment", "expected"),
    [
        ({}, ("spel", None, "E", False)),
        ({"trump": "H", "leader": "W"}, ("spel", "H", "W", False)),
        ({"mode": "nollspel", "dealer": "S"}, ("nollspel", None, "W", True)),
        ({"mode": "nollspel", "deal": FINESSE}, ("nollspel", None, "E", False)),
        ({"game": "classic", "bids": "HJ"}, ("spel", "H", "E", True)),
        ({"game": "minnesota", "bidder": "N"}, ("spel", None, "W", True)),
        ({"bidder": "N", "leader": "S"}, ("spel", None, "S", True)),
    ],
)
def test_the_contract_is_settled_only_when_the_moment_says_enough(client, moment, expected):
    found = answer(client, "position", **{"deal": DEAL} | moment)
    assert (found["mode"], found["trump"], found["leader"], bool(found["contract"])) == expected


def test_a_file_gives_titles_and_keeps_the_boards_after_a_faulty_one(client):
    text = f'[Deal "N:AA... K... Q... J..."]\n\n[Event "<b>Cup"]\n[North "Åsa"]\n[Deal "{DEAL}"]\n'
    faulty, sound = read(client, text.encode("cp1252"))["boards"]
    assert (bool(faulty["error"]), faulty["moment"]) == (True, None)
    assert (sound["title"], sound["moment"]["deal"]) == ("<b>Cup · Åsa", DEAL)


def test_a_long_file_is_cut_short_and_says_so(client):
    found = read(client, f'[Deal "{FINESSE}"]\n\n' * (MOST_BOARDS + 1))
    assert (len(found["boards"]), found["truncated"]) == (MOST_BOARDS, True)


def test_values_come_one_by_one_and_then_the_best_cards(client):
    moment = {"deal": FINESSE, "leader": "S", "played": ["S2", "S6"]}
    *values, done = events(client, "solve", **moment)
    assert {value["card"]: value["tricks"]["ns"] for value in values} == {"SQ": 2, "SA": 1}
    assert done.pop("remarks") == []
    assert done == {"event": "done", "tricks": {"ns": 2, "ew": 0}, "score": None, "best": ["SQ"]}
    assert events(client, "solve", **moment, mode="nollspel")[-1]["best"] == ["SA"]
    assert answer(client, "line", **moment)["line"][0] == "SQ"


def test_a_finished_hand_has_a_score_and_no_best_card(client):
    moment = example(client, "spel")
    position, (done,) = answer(client, "position", **moment), events(client, "solve", **moment)
    # South's spel took six tricks, so it was beaten by one, which pays double.
    assert (position["to_play"], position["score"]) == (None, {"ns": 0, "ew": 2})
    assert (done["tricks"], done["score"], done["best"]) == (position["won"], position["score"], [])


def test_the_time_limit_leaves_bounds_that_hold_the_known_value(tmp_path):
    moment, ns = SLOW[0]
    with client_of(tmp_path, timeout=0.001) as client:
        stopped = events(client, "solve", **moment)[-1]
        assert events(client, "review", **moment) == [{"event": "stopped"}]
        assert "time limit" in refusal(client.post("/api/line", json=moment), 503)
    assert (stopped["event"], len(stopped["cards"])) == ("stopped", 13)
    ends = [(card["at_least"]["ns"], card["at_most"]["ns"]) for card in stopped["cards"].values()]
    assert min(low for low, _ in ends) <= ns <= min(high for _, high in ends)


def test_a_review_is_that_of_the_command_line(client):
    moment = example(client, "classic")
    (board,) = whist_json("review --example classic --exact-only")["boards"]
    found = events(client, "review", **moment)
    exact, done = (event for event in found if event["event"] != "progress")
    assert (exact["event"], done["event"], exact["score"]) == ("exact", "done", board["score"])
    results = [play.pop("tricks") for play in exact["plays"]]
    assert (exact["plays"], results[-1]) == (board["plays"], board["tricks"])
    assert all(play["verdict"] for play in done["plays"] if play["lost"])
    assert [*done["summary"]] == [*"NESW"]


def test_a_seat_is_asked_for_each_bid_in_turn(client):
    own = answer(client, "seat", **EAST)
    assert (own["to_bid"], own["contract"], len(own["possible"])) == ("E", None, 13)
    third = answer(client, "seat", **EAST, bids="C5 C2")
    assert (third["to_bid"], [bid["card"] for bid in third["shown"]]) == ("W", ["C5", "C2"])
    assert set(third["possible"]) == set(PACK) - set(own["possible"]) - {"C2"}
    assert answer(client, "seat", **EAST, game="classic")["to_bid"] == "N"
    assert "no such card" in refusal(client.post("/api/seat", json=EAST | {"bids": "C2"}), 400)


@pytest.mark.parametrize("name", ["spel", "classic"])
def test_the_possible_cards_are_those_that_a_view_accepts(client, name):
    moment = example(client, name)
    seat = {"seat": "W", "hand": moment["deal"].split()[-1]}
    setup = seat | {key: moment[key] for key in ("game", "dealer", "bids")}

    def is_accepted(played):
        try:
            return bool(SeatView.from_text(**setup, played=played))
        except IllegalPlayError:
            return False

    for count in (0, 1, 22, 41, 47, 50):
        played = moment["played"][:count]
        possible = answer(client, "seat", **setup, played=played)["possible"]
        assert possible == [card for card in PACK if is_accepted([*played, card])]
    end = answer(client, "seat", **moment | seat)
    assert (end["to_play"], end["possible"], end["hand"]) == (None, [], [])
    assert end["score"] == answer(client, "position", **moment)["score"]


def test_advice_is_that_of_the_command_line(client):
    options = "--seat E --hand AK8.643.A9842.65"
    assert answer(client, "bid", **EAST, seed=1) == whist_json(f"bid {options} --seed 1")
    hint = answer(client, "hint", **EAST, bids="C5 D3", seconds=0.05)
    printed = whist_json(f"hint {options} --bids 'C5 D3' --samples 1")
    assert (hint.keys(), hint["cards"].keys()) == (printed.keys(), printed["cards"].keys())


@pytest.mark.parametrize(
    ("route", "body", "status", "words"),
    [
        ("position", {"deal": DEAL, "played": ["D4", "S4"]}, 400, "still holds a diamond"),
        ("solve", {"deal": DEAL, "game": "poker"}, 400, "is not a game"),
        ("review", {"deal": DEAL, "bids": "C5"}, 400, "South's bid is missing"),
        ("hint", EAST | {"bids": "C5 D3", "played": ["D4"]}, 400, "South's turn"),
        ("bid", EAST | {"game": "classic"}, 400, "no bidding"),
        ("line", {}, 422, "deal: Field required"),
        ("random", {"seed": -1}, 422, "seed"),
        ("nothing", {}, 404, "Not Found"),
    ],
)
def test_bad_input_gets_a_message(client, route, body, status, words):
    assert words in refusal(client.post(f"/api/{route}", json=body), status)


def test_the_description_has_the_streams_events(client):
    paths = client.get("/openapi.json").json()["paths"]
    assert "ValueEvent" in str(paths["/api/solve"]["post"]["responses"]["200"])
    assert "/api/play" in paths


@pytest.mark.parametrize(("ew", "winner"), [(10, None), (11, "EW")])
def test_a_seat_is_told_when_a_hand_wins_the_game(client, ew, winner):
    # South's spel is beaten by one trick, which scores 2.
    moment = example(client, "spel")
    asked = {key: moment[key] for key in ("dealer", "bids", "played")}
    asked |= {"seat": "N", "hand": str(Deal.parse(moment["deal"]).north)}
    seen = answer(client, "seat", **asked, score={"ns": 12, "ew": ew})
    assert (seen["score"], seen["game_winner"]) == ({"ns": 0, "ew": 2}, winner)


def test_a_title_has_no_control_characters(client):
    text = '[Event "Club\x1b]0;x\x07\x9b\u202enight"]\n[North "An\tna"]\n'
    text += '[Deal "N:A... K... Q... J..."]'
    (board,) = client.post("/api/read", content=text.encode()).json()["boards"]
    assert board["title"] == "Club]0;xnight · An na"


@pytest.mark.parametrize(
    ("asked", "remarks"),
    [
        ({"game": "bridge", "contract": "4S", "bidder": "N"}, [("made", 3)]),
        ({"game": "bridge", "contract": "7S", "bidder": "S"}, [("made", None)]),
        ({"game": "bridge", "contract": "1S", "bidder": "E"}, [("down", 7)]),
        # Batak counts the tricks, and has no overtricks.
        ({"game": "batak", "contract": "7S", "bidder": "N"}, [("made", None)]),
        ({"game": "batak", "contract": "7S", "bidder": "W"}, [("down", 7)]),
        ({"game": "bridge", "contract": "4S", "bidder": "N", "deal": FINESSE}, []),
    ],
)
def test_the_answers_say_how_a_contract_fares(client, asked, remarks):
    asked = {"deal": SOLID} | asked
    played = asked | {"played": answer(client, "line", **asked)["line"]}
    review = next(e for e in events(client, "review", **played) if e["event"] == "exact")
    found = [
        events(client, "solve", **asked)[-1]["remarks"],
        answer(client, "position", **played)["remarks"],
        *review["remarks"].values(),
    ]
    assert [[(r["kind"], r["number"]) for r in each] for each in found] == [remarks] * 5
    assert answer(client, "position", **asked)["remarks"] == []


def test_a_position_names_the_hands_that_the_next_player_sees(client):
    asked = {"deal": DEAL, "game": "bridge", "contract": "3NT", "bidder": "S"}
    seen = [answer(client, "position", **asked, played=["S3", "S2"][:n])["seen"] for n in range(3)]
    assert seen == [["W"], ["S", "N"], ["E", "N"]]
