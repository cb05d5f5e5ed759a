"""The cards that stand in for x's fit what was shown and played, and never pass for real."""

import re
from random import Random

import pytest

from tests.analysis.formats.samples import DEAL, RECORD, RECORD_PLAY, one_board, play_of
from tests.cli.running import refusal, whist, whist_json
from tests.cli.web.clients import answer, client_of
from whistsolver import Card, Deal, Position, Seat
from whistsolver.analysis import solve_board

ENDING = "N:Axx... Kxx... QJx... T98..."
VAGUE = re.sub("[2-9]", "x", DEAL)


@pytest.mark.parametrize(
    ("played", "deal"),
    [
        ("S4 SK", "N:A42... K63... QJ5... T98..."),
        ("S7 S2", "N:A73... K42... QJ5... T98..."),
        ("S5 S6", "N:A52... K63... QJ4... T98..."),
    ],
)
def test_an_x_that_is_played_is_that_card(played, deal):
    solved = whist_json("solve --leader N --played", played, ENDING)
    assert solved["deal"] == deal
    assert solved["cards"] == whist_json("solve --leader N --played", played, deal)["cards"]
    assert str(Position.from_pbn(ENDING, "N", played=played).deal) == deal
    assert str(solve_board(ENDING, leader="N", played=played).position.deal) == deal


def test_other_cards_than_the_lowest_are_told_of():
    result = whist("solve --leader N --played S7", ENDING)
    assert "the x's are S7 S5 S4 S3 S2 instead" in result.stderr


@pytest.mark.parametrize(
    ("deal", "played", "cause"),
    [
        (ENDING, "S8", "S8"),
        (ENDING, "S4 S4", "S4"),
        ("N:Ax... Kx... 98... T7...", "SQ", "SQ"),
    ],
)
def test_an_x_is_no_card_that_is_named_elsewhere_and_no_picture(deal, played, cause):
    assert cause in refusal("solve --leader N --played", played, deal).split("Error")[1]


@pytest.mark.parametrize("hands", [4, 3])
def test_any_true_play_fits(hands):
    random = Random(hands)
    for _ in range(20):
        position = Position(Deal.random(random), Seat.EAST)
        for _ in range(random.randrange(53)):
            position = position.play(random.choice(list(position.legal_cards)))
        vague = " ".join(re.sub("[2-9]", "x", str(position.deal)).split()[:hands])
        fitted = Position.from_pbn(vague, "E", played=position.played)
        assert fitted.finished_tricks == position.finished_tricks


def test_an_x_that_was_shown_is_that_card():
    (board,) = whist_json("review --exact-only --bids 'C6 D3' --played", RECORD_PLAY, VAGUE)[
        "boards"
    ]
    assert Deal.parse(board["deal"]).holder(Card.parse("C6")) is Seat.EAST
    assert " ".join(play["card"] for play in board["plays"]) == RECORD_PLAY


@pytest.mark.parametrize("deal", [VAGUE, VAGUE.rpartition(" ")[0] + " -"])
def test_a_records_xs_fit_its_bids_and_play(deal):
    board = one_board(RECORD.replace(DEAL, deal))
    assert (board.error, play_of(board)) == (None, RECORD_PLAY)
    assert not set(board.played) & set(board.small_cards)


def test_a_record_keeps_the_xs():
    assert f'[Deal "{ENDING}"]' in whist("show --pbn", ENDING).stdout


@pytest.mark.parametrize(
    ("command", "name", "count"),
    [
        ("show", "a.svg", 5),
        ("solve --leader N --played S4", "a.svg", 4),
        ("review --exact-only --leader N --played 'S4 SK'", "a.html", 5),
    ],
)
def test_a_picture_draws_an_x(tmp_path, command, name, count):
    assert whist(command, ENDING, "--out", tmp_path / name).exit_code == 0
    picture = (tmp_path / name).read_text().partition("</svg>")[0]
    assert picture.count(">x</text>") == count
    assert "Kxx..." in picture


def test_the_page_is_given_the_xs_and_told_which_cards_they_are(tmp_path):
    client = client_of(tmp_path)
    (board,) = client.post("/api/read", content=ENDING).json()["boards"]
    assert board["moment"]["deal"] == ENDING
    moment = {"deal": ENDING, "leader": "N", "played": ["S4", "SK", "H2"]}
    position = answer(client, "position", **moment, keep_what_fits=True)
    assert (position["to_play"], position["hands"]["N"]) == ("S", ["SA", "S2"])
    assert position["small_cards"] == ["S6", "S5", "S4", "S3", "S2"]
    assert answer(client, "picture", deal=ENDING)["svg"].count(">x</text>") == 5
