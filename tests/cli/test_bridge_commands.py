"""Bridge in `solve`, `table`, `hint` and `bid`."""

import re

import pytest

from tests.cli.running import FINESSE, refusal, rows, whist, whist_json
from tests.oracles import dds_table_and_pars
from whistsolver import Deal

# Each hand is one whole suit, so the side with the trumps takes every trick.
A_SUIT_EACH = "N:AKQJT98765432... ...AKQJT98765432 .AKQJT98765432.. ..AKQJT98765432."
BOARD = (
    f'[Dealer "E"]\n[Vulnerable "NS"]\n[Deal "{A_SUIT_EACH}"]\n[Result "13"]\n'
    '[Auction "E"]\nPass 1H Pass 4S\nPass Pass Pass\n'
)
# DDS gives South 9 tricks in no trumps, and par is 4H.
DEAL = "N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874"
NORTH, EAST, SOUTH, WEST = DEAL[2:].split()
HINT = "hint --game bridge --contract 3NT --declarer S --samples 4"


@pytest.mark.parametrize(
    ("options", "leader", "ns", "score"),
    [
        ("--bids '2S Pass 4S AP'", "E", 13, {"ns": 510, "ew": 0}),
        ("--bids '2S P 4S P P P' --dealer S --vulnerable all", "W", 13, {"ns": 710, "ew": 0}),
        ("--contract 4HX --declarer S --vulnerable ns", "W", 13, {"ns": 1390, "ew": 0}),
        ("--contract 1DX --bidder N --vulnerable ew", "E", 0, {"ns": 0, "ew": 1700}),
        ("--trump H --declarer W", "N", 13, None),
        ("--trump C --leader S", "S", 0, None),
        ("", "E", 0, None),
    ],
)
def test_the_options_give_the_leader_and_the_duplicate_score(options, leader, ns, score):
    answer = whist_json(f"solve --game bridge {options}", A_SUIT_EACH)
    assert (answer["to_play"], answer["tricks"]["ns"], answer["score"]) == (leader, ns, score)


@pytest.mark.parametrize(
    ("options", "contract", "leader", "trump", "points"),
    [
        ("", "4S", "E", "S", 710),
        ("--vulnerable none", "4S", "E", "S", 510),
        ("--dealer W", "4S", "E", "S", 710),
        ("--declarer S", "4S", "W", "S", 710),
        ("--contract 7S", "7S", "E", "S", 2210),
        ("--trump NT", None, "E", None, None),
    ],
)
def test_a_board_fills_in_what_the_options_leave_out(options, contract, leader, trump, points):
    answer = whist_json(f"solve - --game bridge {options}", stdin=BOARD)
    assert (answer["contract"], answer["leader"], answer["trump"]) == (contract, leader, trump)
    assert (answer["score"] or {}).get("ns") == points


@pytest.mark.parametrize("command", ["solve", "table"])
def test_a_bridge_file_is_whist_unless_a_tag_or_an_option_says_so(command):
    short = f'[Deal "{FINESSE}"]\n[Contract "1S"]\n[Declarer "N"]\n'
    result = whist(f"{command} - --json", stdin=f"{short}\n{short}")
    assert result.stdout.count('"game": "swedish"') == 2
    assert result.stderr.count("add --game bridge") == 1
    assert whist_json(f"{command} -", stdin=f'[Game "bridge"]\n{short}')["game"] == "bridge"
    assert not whist(f"{command} - --game classic --trump S", stdin=short).stderr


def test_a_whist_record_needs_no_game_tag():
    result = whist("solve -", stdin=f'[Deal "{A_SUIT_EACH}"]\n[Bids "C2 H2"]\n')
    assert (result.stdout.count("Spel bid by South"), result.stderr) == (1, "")


def test_calls_are_not_read_as_cards_when_the_record_names_the_game():
    answer = whist_json("solve - --bids '2C 2H AP'", stdin=f'[Game "bridge"]\n{BOARD}')
    assert (answer["contract"], answer["declarer"]) == ("2H", "S")


def test_a_passed_out_board_has_no_play_and_scores_nothing():
    answer = whist_json("solve --game bridge --bids 'P P P P'", A_SUIT_EACH)
    assert (answer["contract"], answer["tricks"], answer["cards"]) == ("Pass", None, {})
    assert answer["score"] == {"ns": 0, "ew": 0}
    assert "Passed out" in whist("solve --game bridge --bids AP --random").stdout
    text = whist("table --game bridge --bids AP", A_SUIT_EACH).stdout
    assert "Passed out. Neither side scores, 1510 better than par for East-West." in text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--bids '1S 1H AP'", "call 2: East calls 1H, but a bid must be higher"),
        ("--bids '1S P X AP'", "only an opponent's bid may be doubled"),
        ("--bids '1S XX AP'", "only an opponent's double may be redoubled"),
        ("--bids '1S P P P 2S'", "the auction has ended"),
        ("--bids '1S P'", "South has yet to call"),
        ("--bids '1S P 4S AP' --declarer S", "the first of the side to name the strain"),
        ("--bids AP --played C2", "passed out"),
        ("--contract 4S", "Name the seat with --declarer"),
        ("--contract 8S --declarer N", "'8S' is not a contract"),
        ("--contract 4S --declarer N --trump NT", "cannot also be in no trumps"),
        ("--contract 3NT --declarer S --played 'S3 HA'", "still holds a spade"),
        ("--vulnerable red", "none or ns or ew or both"),
        ("--mode nollspel", "no nollspel"),
        ("--honours", "It goes with --game classic"),
    ],
)
def test_what_the_rules_forbid_is_refused_by_name(options, message):
    assert message in refusal(f"solve --game bridge {options}", DEAL)


def test_a_board_with_an_illegal_auction_has_a_table_but_no_contract_to_solve():
    board = BOARD.replace("4S", "1D")
    assert "must be higher" in refusal("solve - --game bridge", stdin=board)
    assert whist_json("table - --game bridge", stdin=board)["contract"] is None
    assert whist_json("solve - --game bridge --trump S", stdin=board)["tricks"]["ns"] == 13


@pytest.mark.parametrize(
    "options", ["--contract 4S --declarer N", "--vulnerable ns", "--bids '1S P 4S AP'"]
)
def test_an_option_of_bridge_asks_for_the_game(options):
    assert "--game bridge" in refusal(f"solve {options}", DEAL)


@pytest.mark.parametrize(
    ("seed", "dealer", "vulnerable"), [(1, "N", "none"), (2, "E", "ns"), (4, "W", "both")]
)
def test_the_table_and_par_are_those_of_dds(seed, dealer, vulnerable):
    pytest.importorskip("endplay")
    deal = Deal.random(seed)
    table, pars = dds_table_and_pars(deal)
    answer = whist_json(f"table --game bridge --dealer {dealer} --vulnerable {vulnerable}", deal)
    found = answer["declarers"]
    assert list(found) == ["NT", "S", "H", "D", "C"]
    assert {(t, seat): found[str(t or "NT")][str(seat)] for t, seat in table} == table
    par = {(str(seat), word): ns for (seat, word), ns in pars.items()}[dealer, vulnerable]
    assert answer["par"] == {"ns": par}
    assert {c["score"]["ns"] - c["score"]["ew"] for c in answer["par_contracts"]} == {par}


def test_the_boards_contract_stands_beside_par():
    # 7S vulnerable scores 2210, and 7NT doubled would cost East-West 3500.
    lines = rows(whist("table - --game bridge", stdin=BOARD).stdout)
    assert "North-South vulnerable. Par is 2210 to North-South: 7H" in lines[1]
    assert lines[1].endswith("; 7S by North or South (made).")
    assert lines[2].endswith("score 710 (made +3), 1500 better than par for East-West.")
    assert lines[3].startswith("The record has 13 tricks")
    assert "East 0 0 0 13 13" in lines


def test_an_ending_has_a_table_but_no_par():
    answer = whist_json("table --game bridge", FINESSE)
    assert (answer["declarers"]["NT"], answer["par"]) == ({"N": 2, "E": 0, "S": 2, "W": 1}, None)


def test_a_stopped_search_has_bounds_and_no_par():
    answer = whist_json("table --game bridge --timeout 0.000001", DEAL, status=124)
    low, high = answer["bounds"]["declarers"]["NT"]["S"]
    assert low <= 9 <= high
    assert (answer["par"], answer["declarers"]["C"]["N"]) == (None, None)
    line = "solve --game bridge --contract 3NT --declarer S --timeout 0.000001"
    low, high = whist_json(line, DEAL, status=124)["bounds"]["tricks"]["ns"]
    assert low <= 9 <= high
    assert "0 to 13" in whist("table --game bridge --timeout 0.000001", DEAL).stdout


def test_an_opening_lead_that_beats_the_contract_by_force_has_its_score():
    line = "hint --game bridge --contract 7NTX --declarer S --vulnerable ns --seat W --samples 3"
    outlook = whist_json(line, "--hand", "AKQJT98765432...")["cards"]["SA"]
    assert (outlook["tricks"], outlook["points"], outlook["win"]) == (13, 3800, 1)


def test_the_declarer_is_advised_on_dummys_card():
    line = f"{HINT} --seat S --hand {SOUTH} --dummy {NORTH} --played S3"
    assert set(whist_json(line)["cards"]) == {"SQ", "S7", "S2"}
    text = whist(line).stdout
    assert re.search(r"North to play\. Play .. from dummy\.", text)
    assert "Make it" in text


def test_a_defender_sees_dummy_and_trusts_what_the_auction_showed():
    line = f"{HINT} --seat E --hand {EAST} --dummy {NORTH} --played 'S3 S2'"
    line += " --shows 'W: 0 aces' --shows 'W: 0-0 hearts'"
    places = whist_json(line)["whereabouts"]
    assert places["CA"] == places["H2"] == {"S": 1, "W": 0}
    text = whist(line).stdout
    assert "Beat it" in text
    assert "West is taken to have been dealt 0 aces, 0 hearts." in text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--shows 'N: 20+ hcp' --shows 'S: 20+ hcp'", "No deal fits"),
        ("--shows 'E: 10+ spades'", "No deal fits"),
        ("--shows '15-17 hcp'", "names no seat"),
        ("--shows 'E: strong'", "is not a list of ranges"),
        (f"--dummy {NORTH}", "not seen until the first card"),
        ("--played S3", "Give it with --dummy"),
        ("--score 1-0", "Leave the score out"),
    ],
)
def test_a_hint_refuses_what_cannot_be(options, message):
    assert message in refusal(f"{HINT} --seat W --hand {WEST} {options}")


def test_a_dummy_belongs_to_bridge():
    line = f"hint --seat E --hand {EAST} --bidder E --dummy Q72.AJ85.K.KQJT3"
    assert "--dummy goes with --game bridge" in refusal(line)


def test_bridge_hands_are_not_bid():
    assert "does not bid bridge hands" in refusal(f"bid --game bridge --seat N --hand {NORTH}")
