"""The routes for a table with real cards: corrections, x's, endings and the rubber."""

import pytest

from tests.cli.running import whist_json
from tests.cli.web.clients import answer, client_of, events, refusal
from tests.cli.web.records import ALL_HONOURS, DEAL, SOLID_PLAY

SOUTH = {"seat": "S", "hand": "J94.K72.JT753.A2", "dealer": "N"}
# South has every diamond, and ruffs the first lead.
RUBBER = {"seat": "S", "hand": "..AKQJT98765432.", "game": "classic", "trump": "D"}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    return client_of(tmp_path_factory.mktemp("games"))


def kept(client, bids, played):
    found = answer(client, "seat", **SOUTH, bids=bids, played=played.split(), keep_what_fits=True)
    return " ".join(found["bids"]), " ".join(found["played"]), found["misfit"]


def test_what_fits_is_kept_up_to_the_first_card_that_does_not(client):
    assert kept(client, "C5 D3", "D4 D5 DQ DK C3") == ("C5 D3", "D4 D5 DQ DK C3", None)
    assert kept(client, "C5 D3", "D4 D5 DQ DK DQ C5") == (
        "C5 D3",
        "D4 D5 DQ DK",
        "trick 2: North plays DQ, which has already been played.",
    )
    twice = SOUTH | {"bids": "C5 D3", "played": ["D4", "D4"]}
    assert "already been played" in refusal(client.post("/api/seat", json=twice), 400)


def test_the_play_outlasts_a_change_of_bid(client):
    assert kept(client, "H5 D3", "D4 D5") == ("H5", "D4 D5", None)
    assert kept(client, "C5 S4", "D4 D5") == ("C5 S4", "", None)
    bids, played, misfit = kept(client, "C5 D4", "D2")
    assert (bids, played) == ("C5", "")
    assert "was dealt no such card" in misfit


def test_a_trick_goes_round_from_whoever_now_leads(client):
    # With the ace for the queen West wins the first trick, so South's C2 comes last.
    assert kept(client, "C5 D3", "D4 D5 DA DK C3 C5 C2 C4")[1:] == ("D4 D5 DA DK C4 C3 C5 C2", None)


def test_an_x_is_whichever_small_card_its_holder_plays(client):
    hand = {"seat": "S", "hand": "Jxx.Kxx.JTxxx.Ax", "bids": "red"}
    # The D2 stands in for an x until East leads it.
    assert "D2" in answer(client, "seat", **hand)["possible"]
    following = answer(client, "seat", **hand, played=["D2"])
    assert following["possible"] == [f"D{rank}" for rank in "JT9876543"]
    later = answer(client, "seat", **hand, played=["D2", "D9"])
    assert [card for card in later["hand"] if card[0] == "D"] == ["DJ", "DT", "D4", "D3"]
    assert answer(client, "cards", text="Axx...") == {
        "cards": ["SA", "S3", "S2"],
        "small_cards": ["S3", "S2"],
    }


def test_an_ending_gets_the_hint_of_the_command_line(client):
    ending = {"hand": "AQ.3..", "unseen": "K4.AK.QJ.765", "leader": "E", "voids": "W: H"}
    asked = ending | {"seat": "E", "won": {"ns": 4, "ew": 6}}
    options = [word for key, value in ending.items() for word in (f"--{key}", value)]
    printed, hint = whist_json("hint --seat E --won 6-4", *options), answer(client, "hint", **asked)
    assert hint["exact"]
    assert hint["cards"] == printed["cards"]
    assert answer(client, "seat", **asked)["won"] == {"ns": 4, "ew": 6}


def test_the_map_knows_of_a_void_whoever_is_to_play(client):
    played = ["D4", "D5", "C4", "DK"]
    found = answer(client, "whereabouts", **SOUTH, bids="C5 D3", played=played)["whereabouts"]
    assert len(found) == 39 - 3
    assert (found["DA"]["W"], found["C5"]["E"]) == (0, 1)
    assert all(sum(chances.values()) == pytest.approx(1, abs=0.001) for chances in found.values())


@pytest.mark.parametrize(("before", "after", "winner"), [(0, 1, None), (1, 2, "NS")])
def test_two_games_win_the_rubber(client, before, after, winner):
    asked = RUBBER | {"played": SOLID_PLAY, "score": {"ns": 2, "ew": 5}}
    end = answer(client, "seat", **asked, games={"ns": before, "ew": 1})
    assert (end["total"], end["game_winner"]) == ({"ns": 9, "ew": 5}, "NS")
    assert (end["games"], end["winner"]) == ({"ns": after, "ew": 1}, winner)
    over = client.post("/api/seat", json=asked | {"games": {"ns": 2, "ew": 0}})
    assert "the match is over" in refusal(over, 400)


def test_a_side_one_point_from_game_counts_no_honours_in_a_review(client):
    def reviewed(moment):
        return next(e for e in events(client, "review", **moment) if e["event"] == "exact")["score"]

    first, second = (
        b["moment"] for b in client.post("/api/read", content=ALL_HONOURS).json()["boards"]
    )
    # Seven odd tricks and four honours. The game is to 12, so the second time they stand at 11.
    assert (reviewed(first), second["standing"]) == ({"ns": 11, "ew": 0}, {"ns": 11, "ew": 0})
    assert reviewed(second) == answer(client, "position", **second)["score"] == {"ns": 7, "ew": 0}


def test_the_terminal_counts_honours_from_the_same_standing():
    def points(line, record=ALL_HONOURS):
        found = whist_json(line, stdin=record)
        return [board["score"]["ns"] for board in found.get("boards", [found])]

    assert points("review - --exact-only") == points("solve -") == [11, 7]
    assert points("review - --exact-only --board 2") == [7]
    assert points("review - --exact-only --honours", ALL_HONOURS.replace(" honours=yes", "")) == [
        11,
        7,
    ]
    # In a game to 7 the first hand wins, and the second starts from love all.
    assert points("review - --exact-only --game-to 7") == [11, 11]


def test_a_position_can_stop_before_a_card_that_cannot_be_played(client):
    found = answer(client, "position", deal=DEAL, played=["D4", "D4", "D5"], keep_what_fits=True)
    assert (found["to_play"], len(found["trick"]["plays"])) == ("S", 1)
    assert "already been played" in found["misfit"]
