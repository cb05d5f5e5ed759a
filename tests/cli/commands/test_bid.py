import pytest

from tests.cli.running import refusal, whist, whist_json

# East leads, and so takes all thirteen tricks in a spel.
TOPS = "bid --seat E --hand AKQ.AKQ.AKQ.AKQJ --samples 100"
# The dealer bids last, so a pass is nollspel for sure.
DEALER = "bid --seat N --hand AKQ2.AKJ.AQ92.K3 --samples 200"


def test_thirteen_sure_tricks_score_seven_as_the_bidder():
    document = whist_json(TOPS)
    assert document["red"].items() >= {"points": 7, "error": 0, "win": 1}.items()
    assert document["black"].keys() >= {"points", "error"}
    assert document["show"] == document[document["call"]]["show"]


@pytest.mark.parametrize(
    ("game", "call", "suits"), [("swedish", "red", "HD"), ("minnesota", "black", "SC")]
)
def test_a_strong_dealer_shows_the_colour_that_bids_spel(game, call, suits):
    document = whist_json(DEALER, "--game", game)
    assert (document["call"], document["forced"], document["close"]) == (call, False, False)
    assert document["show"][0] in suits
    assert document["nollspel"]["chance"] == 1
    assert "which bids spel" in whist(DEALER, "--game", game).stdout


def test_a_hand_of_one_colour_has_no_choice_but_figures_for_both():
    line = "bid --seat N --hand AKQJ942...AKQ532 --samples 100"
    document = whist_json(line)
    assert (document["call"], document["forced"], document["red"]["show"]) == ("black", True, None)
    assert document["red"]["points"] > document["black"]["points"]
    assert "no red card" in whist(line).stdout


def test_the_text_says_what_the_estimates_suppose():
    text = whist(DEALER).stdout
    assert "estimates, from 200 layouts played out, given that everyone before you passes" in text
    assert "a pass makes it nollspel" in text
    first = whist(TOPS).stdout
    assert "chance of nollspel" in first
    assert "before you" not in first


def test_it_names_the_cards_that_tell_in_spel_and_in_nollspel():
    line = "bid --seat E --hand AKQ.432.5432.432 --samples 100"
    reasons = whist_json(line)["reasons"]
    *_, spel, nollspel = reasons
    assert (spel["kind"], nollspel["kind"]) == ("spel", "nollspel")
    assert spel["cards"] == nollspel["cards"] == ["SA", "SK", "SQ"]
    assert spel["holdings"][0]["instead"] == ["S2", "S3", "S4"]
    printed = " ".join(whist(line, charset="ascii").stdout.split())
    assert all(reason["text"] in printed for reason in reasons)


def test_a_hand_of_the_lowest_cards_has_none_to_name():
    reasons = whist_json("bid --seat E --hand 432.432.5432.432 --samples 100")["reasons"]
    assert [reason["cards"] for reason in reasons[-2:]] == [[], []]


def test_in_batak_it_names_the_cards_that_count_with_the_best_trumps():
    line = "bid --game batak --seat E --dealer S --hand AKQJT98.32.32.32 --samples 100"
    (reason,) = whist_json(line)["reasons"]
    assert (reason["kind"], reason["trump"], reason["length"]) == ("declarer", "S", 7)
    assert reason["cards"] == ["SA", "SK", "SQ", "SJ", "ST"]
    assert "With spades as trumps you hold 7 of them" in whist(line).stdout


def test_seven_points_win_the_game_from_six():
    assert whist_json(TOPS, "--score", "6-12")["red"]["game"] == 1
    assert "The score is East-West 6, North-South 12" in whist(TOPS, "--score", "6-12").stdout


def test_the_seed_alone_decides_the_layouts():
    first, again, other = (
        whist_json(DEALER, "--seed", seed, "--threads", threads)
        for seed, threads in ("11", "12", "21")
    )
    assert first == again != other


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("--game classic", "no bidding in classic whist"),
        ("--hand AK.Q.J.T", "5 cards"),
        ("--bids black", "before any is shown"),
        ("--score 7-0 --game-to 7", "0 to 6"),
        ("--samples 0", "--samples"),
    ],
)
def test_bad_input_gets_status_2_and_a_message(change, message):
    assert message in refusal(f"{TOPS} {change}")
