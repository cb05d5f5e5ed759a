"""Games in `solve`, `table` and `hint`."""

import pytest

from tests.cli.running import FINESSE, refusal, rows, whist, whist_json

# Each hand is one whole suit, so the leader takes every trick unless another has the trumps.
A_SUIT_EACH = "N:AKQJT98765432... ...AKQJT98765432 .AKQJT98765432.. ..AKQJT98765432."
# North has every trick, whoever leads and however it is played.
NORTH_WINS = "N:AKQ.AKQ.AKQ.AKQJ JT9.JT9.JT98.T98 876.8765.765.765 5432.432.432.432"
RECORD = (
    f'[Game "swedish"]\n[Rules "spel-lead=bidders-left"]\n[Dealer "N"]\n[Deal "{A_SUIT_EACH}"]\n'
    '[Bids "C2 H2"]\n'
)


@pytest.mark.parametrize(
    ("options", "leader", "ns", "score"),
    [
        ("", "E", 0, None),
        ("--bids 'C2 H2'", "E", 0, {"ns": 0, "ew": 14}),
        ("--bidder S --leader N", "N", 13, {"ns": 7, "ew": 0}),
        ("--game minnesota --bids C2", "N", 13, {"ns": 14, "ew": 0}),
        ("--game classic --turn-up S2 --honours", "E", 13, {"ns": 11, "ew": 0}),
        ("--game classic --trump D --dealer W", "N", 0, {"ns": 0, "ew": 7}),
    ],
)
def test_the_options_give_the_leader_and_the_points(options, leader, ns, score):
    answer = whist_json(f"solve {options}", A_SUIT_EACH)
    assert (answer["to_play"], answer["tricks"]["ns"], answer["score"]) == (leader, ns, score)


def test_a_record_gives_the_contract_unless_the_options_overrule_it():
    answer = whist_json("solve -", stdin=RECORD)
    assert (answer["bidder"], answer["leader"], answer["score"]["ew"]) == ("S", "W", 14)
    assert whist_json("solve - --defeat-rate 1", stdin=RECORD)["score"]["ew"] == 7
    assert whist_json("solve - --spel-lead dealers-left", stdin=RECORD)["leader"] == "E"
    assert whist_json("solve - --mode nollspel", stdin=RECORD)["tricks"] == {"ns": 0, "ew": 13}


def test_without_bids_the_points_are_given_for_either_bidder():
    assert whist("solve", NORTH_WINS).stdout.splitlines()[1:3] == [
        "If North-South bid it, North-South score 7.",
        "If East-West bid it, North-South score 14.",
    ]


def test_bids_that_do_not_fit_one_board_do_not_stop_the_others():
    stdin = f"{NORTH_WINS}\n{A_SUIT_EACH}\n"
    faulty, sound = whist_json("solve - --bids 'C2 H2'", stdin=stdin, status=2)["boards"]
    assert "East shows C2, but West holds that card" in faulty["error"]
    assert sound["bidder"] == "S"


def test_the_table_says_who_should_have_shown_red():
    answer = whist_json("table", NORTH_WINS)
    assert [(o["bidder"], *o["score"].values()) for o in answer["outcomes"]] == [
        ("E", 14, 0),
        ("S", 7, 0),
        ("W", 14, 0),
        ("N", 7, 0),
        (None, 0, 7),
    ]
    assert [bid["best"] for bid in answer["bids"]] == ["black", "black", "black", "red"]
    lines = rows(whist("table --bids H9", NORTH_WINS).stdout)
    assert lines[0].startswith("With all cards seen, South or North should show red")
    assert {"East -7 -14 black red, costs 7", "South +7 +7 either"} <= set(lines)


def test_a_classic_table_has_each_trump_suit():
    answer = whist_json("table --game classic", A_SUIT_EACH)
    by_trump = {trump: {t["ns"] for t in row.values()} for trump, row in answer["leaders"].items()}
    assert by_trump == {"S": {13}, "H": {13}, "D": {0}, "C": {0}}
    assert answer["bids"] == []


def test_a_classic_hint_counts_trumps_and_honours():
    line = "hint --game classic --seat N --hand AKQJT98765432... --turn-up S2 --played 'C2 C3 C4'"
    answer = whist_json(f"{line} --honours --samples 2")
    assert answer["cards"]["S2"].items() >= {"tricks": 13, "points": 11, "error": 0}.items()


def test_a_hint_knows_that_the_dealer_holds_the_turned_up_card():
    line = "hint --game classic --seat W --hand T653.QT9.Q6.9874 --turn-up H5 --played 'H3 H5'"
    assert "South plays H5, but North showed that card" in refusal(line)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--game classic", "needs the card turned up"),
        ("--game classic --turn-up S4", "East holds that card"),
        ("--turn-up SA", "goes with --game classic"),
        ("--bids 'S4 red' --mode nollspel", "make it spel"),
        ("--spel-lead north", "spel-lead is dealers-left or"),
        ("--rules nonsense", "'nonsense' is not a house rule"),
    ],
)
def test_options_that_do_not_fit_are_refused(options, message):
    assert message in refusal(f"solve {options}", FINESSE)
