"""`whist review` as a coach: verdicts on bids, and the summary of several files."""

import pytest

from tests.cli.running import refusal, whist, whist_json
from whistsolver import SearchTimeout
from whistsolver.analysis.review.luck import CardJudge

CLOSE = "N:2.T76.AJT962.AJ8 KJ93.KQ5.3.T5432 8765.A932.KQ8.K9 AQT4.J84.754.Q76"
# North is sure of 13 tricks, so showing black is a mistake.
TOPS = "N:AKQ.AKQ.AKQ.AKQJ JT9.JT9.JT98.T98 876.8765.765.765 5432.432.432.432"
PASSES = "black black black black"


def record(north, south, bids=PASSES):
    return (
        f'[Game "swedish"]\n[North "{north}"]\n[South "{south}"]\n[Dealer "W"]\n[Deal "{TOPS}"]\n'
        f'[Bids "{bids}"]\n[Play "N"]\nSA S9 S6 S2\n*\n\n'
    )


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr("whistsolver.analysis.review.luck.SAMPLES", (1,))
    monkeypatch.setattr("whistsolver.analysis.review.calls.FIRST_SAMPLES", 100)


@pytest.fixture
def files(tmp_path):
    (tmp_path / "one.pbn").write_text(record("Åsa", "Bo") + record("Åsa", "Bo", "red"))
    (tmp_path / "two.pbn").write_text(record("Bo", "åsa") + record("Bo", "Cia"))
    return tmp_path / "one.pbn", tmp_path / "two.pbn"


def test_the_bid_that_we_advise_is_never_the_lesson():
    advised = whist_json("bid --seat N --hand 2.T76.AJT962.AJ8 --dealer E")["call"]
    line = f"review '{CLOSE}' --dealer E --bids '{PASSES}' --played H3 --seat N"
    for options in ([], ["--exact-only"]):
        (board,) = whist_json(line, *options)["boards"]
        (bid,) = (each for each in board["bids"] if each["seat"] == "N")
        assert (bid["call"], bid["points_lost"], board["lessons"]) == (advised, 5, [])
        assert options or bid["verdict"] == {
            "kind": "bad luck",
            "advised": advised,
            "cost": 0,
            "error": 0,
        }


def test_a_hand_opens_with_its_lesson_and_fits_a_screen():
    lines = whist("review --example nollspel").stdout.splitlines()
    assert "was better" in lines[2]
    assert len(lines) <= 24


def test_a_player_is_followed_through_files_and_seats(files):
    document = whist_json("review --player ÅSA", *files)
    assert [board["file"] for board in document["boards"]] == [*map(str, [files[0], *files])]
    ((name, summary),) = document["summary"].items()
    assert (name, summary["hands"], summary["themes"]["bidding"]) == ("ÅSA", 3, 1)
    assert summary["weaknesses"][0]["worst"]["call"] == "black"
    verdicts = [
        each["verdict"]
        for board in document["boards"]
        for each in board["plays"] + board["bids"]
        if each["verdict"]
    ]
    assert summary["decisions"] == len(verdicts)
    assert summary["cost"] == pytest.approx(sum(each["cost"] for each in verdicts) / 3, abs=1e-3)


def test_the_summary_reaches_the_terminal_and_the_html(files, tmp_path):
    whist("review --seat N --out", tmp_path / "all.html", *files)
    for text in (
        whist("review --seat N", *files).stdout,
        (tmp_path / "all.html").read_text("utf-8"),
    ):
        assert "Choosing a bid: 3 mistakes" in text.partition("What to practise: North")[2]


def test_an_unknown_player_is_refused_with_the_names_that_there_are(files):
    assert "'Cia'" in refusal("review --player Dag", *files)
    assert "name no players" in refusal("review --player Dag --example spel")
    assert "not both" in refusal("review --player Bo --seat N", *files)


@pytest.mark.parametrize(("stop", "status"), [(SearchTimeout, 124), (KeyboardInterrupt, 130)])
def test_a_stopped_review_sums_up_the_hands_that_it_finished(files, monkeypatch, stop, status):
    judged, card = [], CardJudge.card

    def until_the_third(*arguments):
        if len(judged) == 2:
            raise stop
        judged.append(card(*arguments))
        return judged[-1]

    monkeypatch.setattr(CardJudge, "card", until_the_third)
    document = whist_json("review --seat N", *files, status=status)
    assert document["stopped"]
    assert (len(document["boards"]), document["summary"]["N"]["hands"]) == (3, 2)


def test_the_calls_of_an_open_auction_are_judged():
    (board,) = whist_json("review --example batak --seat N")["boards"]
    assert [bid["call"] for bid in board["bids"]][-2:] == ["6", "S"]
    assert all(bid["verdict"]["advised"] for bid in board["bids"])
