import pytest

from tests.analysis.formats.samples import BATAK, BRIDGE, DEAL
from tests.cli.running import refusal, rows, whist, whist_json

# Whoever leads takes every trick without trumps, as nobody can follow.
A_SUIT_EACH = "N:AKQJT98765432... ...AKQJT98765432 .AKQJT98765432.. ..AKQJT98765432."


def record(game, *hands):
    return "\n".join(
        f'[Game "{game}"]\n[Dealer "{dealer}"]\n[Bids "{bids}"]\n[Result "{result}"]\n'
        '[Deal "N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874"]\n'
        for dealer, bids, result in hands
    )


@pytest.mark.parametrize(
    ("options", "ns", "ew"),
    [
        ("--mode spel --bidder N --ns-tricks 9", 3, 0),
        ("--mode spel --bidder N --ns-tricks 5", 0, 4),
        ("--mode nollspel --ns-tricks 4", 3, 0),
        ("--bidder N --ns-tricks 5 --defeat-rate 1", 0, 2),
        ("--game minnesota --dealer W --bids S2 --ns-tricks 5", 0, 4),
        ("--game classic --ns-tricks 13", 7, 0),
        ("--game classic --book 8 --ns-tricks 8", 0, 0),
        ("--game classic --ns-tricks 8 --ns-honours 1", 2, 2),
        ("--game classic --ns-tricks 8 --ns-honours 1 --game-to 5 --score 0-4", 2, 0),
    ],
)
def test_one_hand_scores_as_the_rules_say(options, ns, ew):
    assert whist_json(f"score {options}") == {"ns": ns, "ew": ew}


def test_a_game_ends_at_13_points():
    text = record(
        "swedish", ("N", "C5 D3", "NS 9"), ("E", "black " * 4, "EW 5"), ("S", "HQ", "EW 2")
    )
    answer = whist_json("score -", stdin=text)
    assert [tuple(hand["total"].values()) for hand in answer["hands"]] == [(3, 0), (3, 2), (13, 2)]
    assert (answer["ns"], answer["ew"], answer["winner"]) == (13, 2, "NS")
    assert whist_json("score - --game-to 14", stdin=text)["winner"] is None
    assert "North-South win the game by 13 points to 2." in whist("score -", stdin=text).stdout


def test_a_rubber_takes_two_games_and_no_points_carry_over():
    hands = [("N", "HA", "NS 13"), ("E", "SA", "NS 8"), ("S", "CA", "NS 0"), ("W", "DQ", "EW 13")]
    lines = rows(whist("score -", stdin=record("classic", *hands)).stdout)
    assert lines[0] == "East-West win the rubber by 2 games to 1."
    assert lines[-1] == "4 West Diamonds are trumps 0-13 7 0-7 grand slam; game to East-West"


def test_a_complete_play_is_counted_and_must_agree_with_the_result():
    play = "".join(f"C{rank} H{rank} D{rank} S{rank}\n" for rank in "AKQJT98765432")
    tags = f'[Game "swedish"]\n[Dealer "N"]\n[Deal "{A_SUIT_EACH}"]\n[Bids "C2 H2"]\n'
    assert whist_json("score -", stdin=f'{tags}[Play "E"]\n{play}')["ew"] == 14
    assert "the play gives" in refusal(
        "score -", stdin=f'{tags}[Result "NS 1"]\n[Play "E"]\n{play}'
    )


def test_a_faulty_hand_is_reported_and_the_others_are_scored():
    text = record("swedish", ("N", "red", "NS 14"), ("E", "red", "NS 9"), ("S", "red", "?"))
    result = whist("score -", stdin=text)
    assert (result.exit_code, rows(result.stdout)[0]) == (
        2,
        "North-South 3, East-West 0, in a game to 13.",
    )
    assert "line 5: The Result tag 'NS 14'" in result.stderr
    assert "board '3' is not finished" in result.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("", "Give --ns-tricks"),
        ("--ns-tricks 9", "Give --bids"),
        ("--ns-tricks 14 --bidder N", "--ns-tricks"),
        ("--ns-tricks 9 --mode spel", "Name the bidder"),
        ("--ns-tricks 9 --bidder N --ns-honours 3", "Swedish whist has no honours"),
        ("--ns-tricks 9 --bidder N --book 8", "not a house rule of Swedish whist"),
        ("--ns-tricks 9 --game classic --honours", "give --ns-honours"),
        ("--ns-tricks 9 --game classic --mode noll", "no bidder or nollspel"),
        ("--ns-tricks 9 --game classic --score 7-0", "is over"),
        ("- --ns-tricks 9", "Add only the game and rules"),
    ],
)
def test_bad_input_is_refused_with_the_cause(options, message):
    assert message in refusal(f"score {options}")


@pytest.mark.parametrize(
    ("options", "ns", "ew"),
    [
        ("--contract 4HX --declarer S --vulnerable ns --tricks 10", 790, 0),
        ("--contract 4HX --declarer S --vulnerable ns --ns-tricks 8", 0, 500),
        ("--contract 3NT --declarer W --vulnerable ns --tricks 10", 0, 430),
        ("--contract 3NT --declarer W --ns-tricks 5", 50, 0),
        ("--dealer E --bids '1S Pass 6S AP' --vulnerable both --tricks 12", 0, 1430),
        ("--contract pass", 0, 0),
        ("--bids AP --ns-tricks 7", 0, 0),
    ],
)
def test_a_bridge_hand_scores_as_in_the_laws(options, ns, ew):
    assert whist_json(f"score --game bridge {options}") == {"ns": ns, "ew": ew}


@pytest.mark.parametrize(
    ("options", "points"),
    [
        ("--contract 6 --declarer N --tricks 'N 6 E 4 S 0 W 3'", [6, 4, -6, 3]),
        ("--contract 7H --declarer N --tricks 6,4,0,3 --no-blank-penalty", [-7, 4, 0, 3]),
        ("--bids 'pass pass pass pass' --tricks 'W=3 S=3 E=2 N=5'", [5, 2, 3, -4]),
    ],
)
def test_a_batak_hand_scores_by_seat(options, points):
    assert whist_json(f"score --game batak {options}") == dict(zip("NESW", points, strict=True))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("bridge --contract 4H --declarer S", "Give the declarer's --tricks"),
        ("bridge --contract 4H --tricks 9", "needs its declarer"),
        ("bridge --contract 4H --declarer S --tricks 14", "from 0 to 13"),
        ("bridge --contract 4H --declarer S --tricks 9 --ns-tricks 9", "not both"),
        ("bridge --contract 4H --declarer S --tricks 9 --score 1-0", "do not count in bridge"),
        ("batak --contract 6 --declarer N --ns-tricks 6", "each seat's tricks"),
        ("batak --contract 6 --declarer N --tricks 6", "each seat's tricks"),
        ("batak --contract 6 --declarer N --tricks '6 4 3 1'", "add up to 14"),
        ("batak --contract 6 --declarer N --tricks 'N 6 N 4 S 3 W 0'", "four seats once"),
        ("batak --declarer N --tricks '6 4 3 0'", "depends on the bid"),
        ("swedish --mode noll --tricks 4", "nobody bid"),
    ],
)
def test_a_hand_of_bridge_or_batak_that_lacks_something_is_refused(options, message):
    assert message in refusal(f"score --game {options}")


def test_a_bridge_file_is_one_sheet_whatever_the_vulnerability():
    passed_out = f'[Board "6"]\n[Deal "{DEAL}"]\n[Vulnerable "EW"]\n[Contract "Pass"]\n'
    text = f'{BRIDGE}[Vulnerable "NS"]\n\n{passed_out}\n{BRIDGE}[Score "NS -200"]'
    answer = whist_json("score -", stdin=text)
    assert [hand["score"]["ew"] for hand in answer["hands"]] == [200, 0, 100]
    assert (answer["ns"], answer["ew"], answer["winner"]) == (0, 300, None)
    result = whist("score -", stdin=text)
    assert "5 North N-S 4HX by North 9-4 200 down 1" in rows(result.stdout)
    assert "6 North E-W Passed out" in rows(result.stdout)
    assert "says NS -200, but duplicate scoring gives NS -100" in result.stderr


def test_a_game_of_batak_ends_when_one_player_reaches_the_target():
    text = "".join(
        f'[Game "batak"][Rules "game-to=12"][Bids "{bids}"][Tricks "{tricks}"]\n\n'
        for bids, tricks in [("6S by N", "6 4 0 3"), ("5H by E", "7 4 1 1")]
    )
    answer = whist_json("score -", stdin=text)
    assert [answer[key] for key in (*"NESW", "winner")] == [13, -1, -5, 4, "N"]
    lines = rows(whist("score -", stdin=text).stdout)
    assert (lines[0], lines[-1]) == ("North wins the game with 13 points.", "Total 13 -1 -5 4")


def test_the_tricks_tag_must_fit_the_play():
    assert "but the play gives" in refusal("score -", stdin=f'{BATAK}[Tricks "0 5 4 4"]')


def test_bridge_tricks_may_be_counted_from_the_contract():
    line = "score --game bridge --contract 4H --declarer S --tricks"
    scores = [tuple(whist_json(f"{line} {word}").values()) for word in ("=", "+1", "-2")]
    assert scores == [(420, 0), (450, 0), (0, 100)]
    assert "means 14" in refusal(f"{line} +4")
