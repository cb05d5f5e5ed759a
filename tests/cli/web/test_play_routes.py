import io
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice
from threading import Barrier

import pytest
from starlette.testclient import TestClient

from tests.computer_games import first, moments, quick_computer, start  # noqa: F401
from whistsolver import Seat
from whistsolver.analysis.formats import read_boards
from whistsolver.analysis.play import computer_game as computer_game_module
from whistsolver.analysis.play.computer_game import Level
from whistsolver.analysis.play.moves import advance, needs_search
from whistsolver.analysis.play.saved_game import saved_text
from whistsolver.cli.web.app import create_app
from whistsolver.cli.web.routes import play as play_routes
from whistsolver.cli.web.searches import Searches

SEED = 918273645546372819
CARD = re.compile(r"\b[SHDC][2-9TJQKA]\b")
ID = "a" * 32


class CountedSearches(Searches):
    runs = 0

    async def run(self, request, work, topic=None):
        self.runs += 1
        return await super().run(request, work, topic)


def serve(folder, searches=None):
    app = create_app(searches or Searches(threads=1), folder)
    return TestClient(app, base_url="http://127.0.0.1:8013")


@pytest.fixture
def client(tmp_path, monkeypatch):
    monkeypatch.setattr(computer_game_module, "randbits", lambda _: SEED)
    with serve(tmp_path) as client:
        yield client


def new_game(client, **body):
    return client.post("/api/play", json={"level": "easy"} | body).json()


def step(client, state):
    url, body = f"/api/play/{state['id']}", {"move": state["move"]}
    if state["legal_calls"]:
        return client.post(f"{url}/move", json=body | {"call": state["legal_calls"][0]})
    if state["legal"]:
        return client.post(f"{url}/move", json=body | {"card": state["legal"][0]})
    return client.post(f"{url}/advance", json=body)


def keep(folder, computer_game):
    (folder / f"{ID}.pbn").write_text(saved_text(computer_game), encoding="utf-8")
    return f"/api/play/{ID}"


@pytest.mark.parametrize("game", ["swedish", "classic", "batak"])
def test_no_response_of_a_whole_hand_gives_away_a_hidden_card(client, game):
    deal = start(game, seed=SEED).round.deal
    state = new_game(client, game=game)
    url, own = f"/api/play/{state['id']}", set(map(str, deal.south))
    while state["phase"] != "hand-over":
        plays = [play for trick in (*state["tricks"], state["trick"]) for play in trick["plays"]]
        shown = state["contract"]["shown"] if state["contract"] else []
        public = own | {play["card"] for play in plays + shown}
        responses = [client.get(url), client.get(f"{url}/record")]
        responses.append(client.post(f"{url}/advance", json={"move": 0}))
        assert [response.status_code for response in responses] == [200, 400, 409]
        assert responses[0].json() == responses[2].json()["state"] == state
        for response in responses:
            assert set(CARD.findall(response.text)) <= public
            assert not re.search(rf"{SEED}|\.\w*\.\w*\.", response.text)
        if state["legal"] and len(plays) < 8:
            for seat in (Seat.NORTH, Seat.EAST, Seat.WEST):
                *_, card = (str(card) for card in deal[seat] if str(card) not in public)
                refusal = client.post(f"{url}/move", json={"move": state["move"], "card": card})
                assert refusal.json() == {"error": f"South does not hold {card}."}
        following = step(client, state).json()
        assert following["move"] > state["move"]
        state = following
    assert state["sheet"][0]["moment"]["deal"] == str(deal)
    assert state["standing"] == state["sheet"][0]["score"]

    state = step(client, state).json()
    assert state["number"] == 2
    record = client.get(f"{url}/record")
    (board,) = read_boards(io.BytesIO(record.content))
    assert (board.deal, len(board.played)) == (deal, 52)
    assert str(SEED) not in record.text


def test_hints_are_the_same_wherever_the_hidden_cards_lie(client, tmp_path):
    bidding = start(seed=SEED)
    while bidding.round.dealer is not Seat.EAST:
        bidding = start(seed=bidding.seed + 1)
    for computer_game in (bidding, bidding.bid({Seat.SOUTH: next(_red_cards(bidding))})):
        url = keep(tmp_path, computer_game)
        hint = client.post(f"{url}/hint", json={}).json()
        assert hint.get("show", hint.get("best")) in map(str, computer_game.legal_cards)
        north, east, *_ = computer_game.round.deal
        swapped = saved_text(computer_game).replace(f"{north} {east}", f"{east} {north}")
        (tmp_path / f"{ID}.pbn").write_text(swapped.replace(str(computer_game.seed), "5"))
        assert client.post(f"{url}/hint", json={}).json() == hint


def test_an_open_auction_takes_only_legal_calls_and_gives_advice_on_them(client, tmp_path):
    computer_game = first(start("batak"), lambda moment: moment.legal_calls)
    url, move = keep(tmp_path, computer_game), {"move": computer_game.moves}
    state = client.get(url).json()
    assert (state["to_bid"], state["legal"]) == ("S", [])
    assert (state["won"], state["standing"]) == (
        {"declarer": 0, "defence": 0},
        dict.fromkeys("NESW", 0),
    )
    assert list(client.post(f"{url}/hint", json={}).json()["calls"]) == state["legal_calls"]
    for wrong, words in (({"card": "SA"}, "needs a call"), ({"call": "14"}, "from 5 to 13")):
        assert words in client.post(f"{url}/move", json=move | wrong).json()["error"]
    state = client.post(f"{url}/move", json=move | {"call": "13"}).json()
    assert (state["calls"][-1], state["legal_calls"]) == ({"seat": "S", "call": "13"}, [*"SHDC"])
    assert serve(tmp_path).get(url).json() == state


def test_remarks_come_in_parts_as_well_as_in_english(client, tmp_path):
    bidding = first(start("batak"), lambda moment: moment.legal_calls)
    over = first(bidding.call("13").call("S"), lambda moment: moment.round.is_over)
    (line,) = client.get(keep(tmp_path, over)).json()["sheet"]
    short = 13 - line["tricks"]["S"]
    assert line["remarks"] == [
        {"text": f"down {short}", "kind": "down", "number": short, "side": None}
    ]


def _red_cards(computer_game):
    return (card for card in computer_game.legal_cards if card.suit.is_red)


def test_a_restart_loses_nothing(client, tmp_path):
    state = new_game(client, rules="game-to=7")
    assert (state["phase"], state["to_play"], state["game_to"]) == ("bid", None, 7)
    assert state["trick"] == {"leader": None, "plays": [], "winner": None}
    for _ in range(6):
        state = step(client, state).json()
    assert serve(tmp_path).get(f"/api/play/{state['id']}").json() == state


def test_requests_that_race_make_one_move(client, tmp_path, monkeypatch):
    computer_game = first(start(), lambda moment: moment.to_act is Seat.WEST)
    url, all_have_read = keep(tmp_path, computer_game), Barrier(4)

    def together(computer_game):
        all_have_read.wait(30)
        return advance(computer_game)

    monkeypatch.setattr(play_routes, "advance", together)
    with ThreadPoolExecutor(4) as pool:
        body = {"move": computer_game.moves}
        responses = pool.map(lambda _: client.post(f"{url}/advance", json=body), range(4))
        assert sorted(response.status_code for response in responses) == [200, 409, 409, 409]
    assert client.get(url).json()["move"] == computer_game.moves + 1


def test_only_a_move_that_needs_thought_takes_a_search_slot(tmp_path):
    searches = CountedSearches(threads=1)
    late = first(start(), lambda moment: len(moment.round.played) == 36)
    hard = replace(late, level=Level.HARD)
    thinking = first(hard, needs_search)
    forced = first(hard, lambda at: len(at.round.played) >= 48 and at.to_act is Seat.WEST)
    easy = first(late, lambda moment: moment.to_act is Seat.WEST)
    with serve(tmp_path, searches) as client:
        for computer_game, runs in ((easy, 0), (forced, 0), (thinking, 1)):
            response = client.post(
                f"{keep(tmp_path, computer_game)}/advance", json={"move": computer_game.moves}
            )
            assert (response.status_code, searches.runs) == (200, runs)


def test_a_move_out_of_turn_changes_nothing(client, tmp_path):
    computer_game = first(start(), lambda moment: moment.to_act is Seat.WEST)
    url = keep(tmp_path, computer_game)
    # It is West's own legal card, so only the turn can be at fault.
    body = {
        "move": computer_game.moves,
        "card": str(next(iter(computer_game.round.position.legal_cards))),
    }
    for route in ("move", "hint"):
        assert client.post(f"{url}/{route}", json=body).json() == {"error": "It is West's turn."}
    assert client.get(url).json()["move"] == computer_game.moves


@pytest.mark.parametrize("name", [ID, "game", ID.upper(), ID + "%0A", "..%5Cgame"])
def test_an_unknown_id_is_not_found(client, tmp_path, name):
    (tmp_path / "game.pbn").write_text(saved_text(start()))
    response = client.get(f"/api/play/{name}")
    assert (response.status_code, response.json()) == (404, {"error": "There is no such game."})


def test_a_damaged_game_is_refused_without_its_cards_and_is_left_alone(client, tmp_path):
    computer_game = first(start(), lambda moment: len(moment.round.played) == 5)
    text = saved_text(computer_game).replace('[Play "', '[Play "X')
    (tmp_path / f"{ID}.pbn").write_text(text)
    response = client.post(f"/api/play/{ID}/advance", json={"move": computer_game.moves})
    assert response.status_code == 422
    assert "damaged" in response.text
    assert not CARD.search(response.text)
    assert (tmp_path / f"{ID}.pbn").read_text() == text


def test_a_bad_level_is_named(client):
    assert "'brutal' is not a level" in new_game(client, level="brutal")["error"]


def take(client, state, route, **choice):
    seen = {key: state[key] for key in ("move", "version")}
    return client.post(f"/api/play/{state['id']}/{route}", json=seen | choice)


def test_undo_and_redo_go_between_souths_choices_and_are_safe_to_send_twice(client, tmp_path):
    choices = [m for m in islice(moments(start()), 58) if len(m.legal_cards) > 1]
    states = [client.get(keep(tmp_path, each)).json() for each in choices]
    assert {state["number"] for state in states} == {1, 2}
    assert [state["can_undo"] for state in states[:2]] == [False, True]
    state = states[-1]
    for earlier in reversed(states[:-1]):
        undone = take(client, state, "undo").json()
        assert undone == earlier | {"can_redo": True} == take(client, state, "undo").json()["state"]
        state = undone
    assert take(client, state, "undo").json() == {"error": "There is nothing to undo."}
    for later in states[1:]:
        state = take(serve(tmp_path), state, "redo").json()
        assert state == later | {"can_redo": later is not states[-1]}
    assert take(client, state, "redo").json() == {"error": "There is nothing to redo."}


def test_another_card_after_an_undo_ends_the_redo_and_makes_the_old_state_stale(client, tmp_path):
    choice = first(start("classic"), lambda moment: len(moment.legal_cards) > 1)
    state = client.get(keep(tmp_path, choice)).json()
    one = take(client, state, "move", card=state["legal"][0]).json()
    other = take(client, take(client, one, "undo").json(), "move", card=state["legal"][1]).json()
    assert (other["move"], client.get(f"/api/play/{ID}").json()["can_redo"]) == (one["move"], False)
    assert take(client, one, "undo").status_code == 409


def test_unfinished_games_are_listed_and_a_new_one_sent_twice_is_one(client, tmp_path):
    assert client.get("/api/play").json() == {"games": []}
    *_, over = moments(start(rules="game-to=1"))
    keep(tmp_path, over)
    (tmp_path / f"{'d' * 32}.pbn").write_text("damaged")
    asked = {"id": "e" * 32, "game": "classic"}
    assert (
        client.post("/api/play", json=asked).json() == client.post("/api/play", json=asked).json()
    )
    (listed,) = client.get("/api/play").json()["games"]
    assert (listed["id"], listed["game"], listed["number"]) == ("e" * 32, "classic", 1)
    assert client.post("/api/play", json={"id": "../" + "e" * 32}).status_code == 422
