import json

import pytest
from click.testing import CliRunner

from tests.analysis.histories import fitting_deals, random_game
from whistsolver import SearchInterrupted, Solver
from whistsolver.cli.main import main

SOUTH = ["--seat", "S", "--hand", "J94.K72.JT753.A2", "--bids", "black red", "--played", "D4"]


def hint(*arguments):
    return CliRunner().invoke(main, ["hint", *arguments])


def arguments_for(view):
    return [
        *("--seat", str(view.seat), "--hand", str(view.hand), "--dealer", "N"),
        *("--bids", " ".join(map(str, view.contract.shown))),
        *("--played", " ".join(map(str, view.played))),
    ]


def test_json_has_the_promised_keys_and_every_legal_card():
    document = json.loads(hint(*SOUTH, "--plain", "--samples", "2", "--json").stdout)
    assert document.keys() == {"best", "samples", "exact", "cards"}
    assert (document["samples"], document["exact"]) == (2, False)
    assert document["cards"].keys() == {"DJ", "DT", "D7", "D5", "D3"}
    assert all(card.keys() == {"tricks", "points", "error"} for card in document["cards"].values())
    points = {card: outlook["points"] for card, outlook in document["cards"].items()}
    assert points[document["best"]] == max(points.values())


def test_thirteen_top_cards_make_a_slam_in_every_layout():
    east = ("--seat", "E", "--hand", "AKQ.AKQ.AKQ.AKQJ", "--bids", "HA")
    document = json.loads(hint(*east, "--samples", "3", "--json").stdout)
    assert document["cards"]["SA"] == {"tricks": 13, "points": 7, "error": 0}


def test_a_sampled_hint_is_called_an_estimate():
    _, view = random_game(2, 28, mode="nollspel")
    text = hint(*arguments_for(view), "--samples", "5").stdout
    assert text.startswith(f"Nollspel, trick 8, {view.seat.full_name} to lead. Lead ")
    assert "An estimate from 5 random layouts" in text
    assert "Std error" in text


@pytest.mark.parametrize("limit", [[], ["--time", "1000"]])
def test_a_hint_that_solves_every_layout_says_so(limit):
    position, view = random_game(1, 41)
    text = hint(*arguments_for(view), *limit).stdout
    assert f"all {len(list(fitting_deals(position, view)))} layouts that fit" in text
    assert "estimate" not in text


def test_the_seed_alone_decides_the_layouts():
    arguments = [*arguments_for(random_game(2, 28)[1]), "--samples", "20", "--json"]
    first, again, other = (
        hint(*arguments, "--seed", seed, "--threads", threads).stdout
        for seed, threads in ("11", "12", "21")
    )
    assert first == again != other


def test_a_time_too_short_for_one_layout_gets_status_124():
    result = hint(*SOUTH, "--time", "1e-9", "--json")
    assert (result.exit_code, result.stdout) == (124, "")
    assert "no layout was solved" in result.stderr


def test_without_a_limit_there_is_always_an_answer(monkeypatch):
    monkeypatch.setattr("whistsolver.cli.hint.DEFAULT_SECONDS", 1e-9)
    assert json.loads(hint(*SOUTH, "--json").stdout)["samples"] == 1


def test_ctrl_c_reports_the_layouts_done_so_far(monkeypatch):
    def interrupted(self, positions, *, timeout):
        yield self.card_values(next(positions))
        raise SearchInterrupted

    monkeypatch.setattr(Solver, "many_card_values", interrupted)
    result = hint(*arguments_for(random_game(2, 28)[1]), "--json")
    assert result.exit_code == 130
    assert json.loads(result.stdout)["samples"] == 2


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (["--time", "1", "--samples", "5"], "not both"),
        (["--samples", "0"], "--samples"),
        (["--time", "inf"], "--time"),
        (["--bids", "black"], "South's bid is missing"),
        (["--played", "DJ"], "trick 1: East plays DJ, but South holds that card"),
        (["--played", ""], "it is East's turn"),
    ],
)
def test_bad_input_gets_status_2_and_a_message(change, message):
    result = hint(*SOUTH, "--json", *change)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
