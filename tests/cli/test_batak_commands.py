"""Batak in `solve`, `table`, `hint` and `bid`."""

from itertools import product

import pytest

from tests.cli.running import refusal, rows, whist, whist_json
from tests.oracles import batak_minimax
from whistsolver import Deal, Position, Seat, Suit
from whistsolver.play_rules import SoloRules

# Each hand is one whole suit, so whoever has the trumps takes every trick.
A_SUIT_EACH = "N:AKQJT98765432... ...AKQJT98765432 .AKQJT98765432.. ..AKQJT98765432."
DEAL = "N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874"
ENDING = "N:AQ.2.. 43.3.. 52.4.. K6.5.."
SOLVE = "solve --game batak --trump S --declarer N"
ALL_SPADES = "AKQJT98765432..."


@pytest.mark.parametrize(
    ("seed", "switch"),
    list(enumerate(["", "--no-head-trick", "--no-must-trump", "--no-break-trumps"])),
)
def test_every_card_has_the_value_that_a_minimax_gives(seed, switch):
    deal = Deal.random(seed, cards=4)
    rules = SoloRules(Seat.NORTH, *(word not in switch for word in ("head", "must", "break")))
    start = Position(deal, Seat.WEST, trump=Suit.SPADES, rules=rules, trumps_broken=False)
    answer = whist_json(f"{SOLVE} --leader W --no-trumps-broken {switch}", deal)
    values = {str(card): tricks for card, tricks in batak_minimax(start).items()}
    assert answer["cards"] == {c: {"declarer": n, "defence": 4 - n} for c, n in values.items()}
    fewest = min(values.values())
    assert answer["tricks"] == {"declarer": fewest, "defence": 4 - fewest}
    assert set(answer["best"]) == {card for card in values if values[card] == fewest}


def test_the_line_goes_counter_clockwise_and_the_text_says_who_plays_together():
    answer = whist_json(f"{SOLVE} --played H2", ENDING)
    assert (answer["to_play"], answer["line"][:3]) == ("W", ["H5", "H4", "H3"])
    text = whist(SOLVE, ENDING).stdout
    assert "North takes 2 tricks and the other three 1" in text
    assert "the declarer against the other three playing together" in text


def test_a_guess_about_broken_trumps_is_stated_and_can_be_overruled():
    assert set(whist_json(SOLVE, ENDING)["cards"]) == {"SA", "SQ", "H2"}
    assert "Trumps count as broken" in whist(SOLVE, ENDING).stdout
    assert set(whist_json(f"{SOLVE} --no-trumps-broken", ENDING)["cards"]) == {"H2"}
    assert "Trumps count" not in whist(f"{SOLVE} --trumps-broken", ENDING).stdout
    all_trumps = "N:AKQ.2.. JT98... 765.4.. 432.5.."
    assert "Trumps count as unbroken" in whist(SOLVE, all_trumps).stdout
    assert len(whist_json(f"{SOLVE} --trumps-broken", all_trumps)["cards"]) == 4


@pytest.mark.parametrize(
    ("options", "declarer", "score"),
    [
        ("--trump S --declarer N", "N", None),
        ("--contract 7S --declarer N", "N", {"declarer": 13}),
        ("--contract 7 --trump H --declarer N", "N", {"declarer": -7}),
        ("--bids '5 6 pass pass pass H'", "S", {"declarer": 13}),
        ("--bids 'pass pass pass pass' --trump S", "W", {"declarer": -4}),
    ],
)
def test_the_declarer_leads_and_has_points_if_the_bid_is_known(options, declarer, score):
    answer = whist_json(f"solve --game batak {options}", A_SUIT_EACH)
    assert (answer["to_play"], answer["score"]) == (declarer, score)


def test_a_finished_hand_gives_all_four_scores():
    played = " ".join(suit + rank for rank in "AKQJT98765432" for suit in "SDHC")
    text = whist("solve --game batak --contract 7S --declarer N --played", played, A_SUIT_EACH)
    assert "North scores 13, East -7, South -7, West -7 (made)." in text.stdout


def test_a_record_names_the_game_and_its_rules():
    record = f'[Game "batak"]\n[Rules "break-trumps=no"]\n[Deal "{ENDING}"]\n[Bids "7S by N"]\n'
    answer = whist_json("solve - --no-trumps-broken", stdin=record)
    assert (answer["contract"], set(answer["cards"])) == ("7S", {"SA", "SQ", "H2"})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--trump C --declarer N --played CK", "(the rule: break trumps)"),
        ("--trump C --declarer N --played 'H5 H9 H2'", "(the rule: head the trick)"),
        ("--trump C --declarer N --played 'DK D6 D3 DA D2 S2'", "(the rule: must trump)"),
        ("--trump C --declarer N --played 'S2 S8'", "West plays S8, but East holds"),
        ("--bids '6 5'", "call 2: South bids 5, but a bid must be higher"),
        ("--bids 4", "a bid is from 5 to 13"),
        ("--bids '5 pass S'", "East has yet to bid or pass"),
        ("--bids '5 pass pass pass'", "Name them with --trump"),
        ("--trump S", "Name the seat with --declarer"),
        ("--vulnerable ns", "It goes with --game bridge"),
    ],
)
def test_what_the_rules_forbid_is_refused_by_name(options, message):
    assert message in refusal(f"solve --game batak {options}", DEAL)


@pytest.mark.parametrize(
    "options", ["--no-head-trick", "--trumps-broken", "--bids '5 pass pass pass S'"]
)
def test_an_option_of_batak_asks_for_the_game(options):
    assert "--game batak" in refusal(f"solve {options}", DEAL)


def test_the_table_has_each_declarers_own_tricks():
    deal = Deal.random(5, cards=4)
    table = whist_json("table --game batak", deal)["declarers"]
    assert list(table) == ["S", "H", "D", "C"]
    for trump, seat in product(Suit, Seat):
        values = batak_minimax(Position(deal, seat, trump=trump, rules=SoloRules(seat)))
        assert table[str(trump)][str(seat)] == max(values.values())
    lines = rows(whist("table --game batak --contract 8H --declarer N", A_SUIT_EACH).stdout)
    assert lines[1].endswith("it takes 0 tricks: North scores -8 (down 8).")
    assert "West 0 0 13 0" in lines


def test_a_stopped_search_has_bounds_for_the_declarer_and_the_defence():
    bounds = whist_json(f"{SOLVE} --timeout 0.000001", DEAL, status=124)["bounds"]["tricks"]
    low, high = bounds["declarer"]
    assert bounds["defence"] == [13 - high, 13 - low]
    line = "table --game batak --timeout 0.000001"
    assert whist_json(line, DEAL, status=124)["bounds"]["declarers"]["C"]["W"] == [0, 13]
    assert "not complete" in whist(line, DEAL).stdout


def test_a_hint_is_from_playouts_and_says_what_its_points_are():
    line = f"hint --game batak --contract 7S --declarer N --seat N --hand {ALL_SPADES} --samples 3"
    answer = whist_json(line)
    # Thirteen for the tricks, while each of the others scores minus the bid.
    assert (answer["method"], answer["cards"]["SA"]["points"]) == ("playouts", 20)
    text = whist(line).stdout
    assert "North's score minus the mean of the other three" in text
    assert "playouts" in text
    assert whist_json(f"{line} --plain")["cards"]["SA"]["points"] == 13
    assert "against the other three playing together" in whist(f"{line} --plain").stdout


def test_a_hint_knows_that_whoever_did_not_head_the_trick_could_not():
    line = "hint --game batak --contract 5D --declarer N --seat S --hand J94.K72.JT753.A2"
    places = whist_json(f"{line} --played 'H8 H3' --samples 5")["whereabouts"]
    assert [places[card]["W"] for card in ("HA", "HQ", "HJ", "HT", "H9")] == [0] * 5


def test_a_hand_of_trumps_bids_and_a_hand_of_nothing_passes():
    bid = "bid --game batak --seat E --bids '5 pass' --samples 100 --hand"
    strong, weak = whist_json(bid, ALL_SPADES), whist_json(bid, "432.432.432.5432")
    assert (strong["trump"], strong["limit"], strong["chances"]["13"]) == ("S", 13, 1)
    assert list(strong["calls"]) == ["pass", *map(str, range(6, 14))]
    assert (weak["call"], weak["limit"]) == ("pass", None)
    assert "and name spades if you win" in whist(bid, ALL_SPADES).stdout
    assert whist(bid, "432.432.432.5432").stdout.startswith("East to bid. Pass.")


def test_the_winner_of_the_auction_is_told_which_trump_to_name():
    line = "bid --game batak --seat W --bids 'p p p p' --samples 100 --hand 2.AKQJT98.32.432"
    assert whist_json(line)["call"] == "H"
    assert whist(line).stdout.startswith("West has the contract. Name hearts as trumps.")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--seat S", "It is West's turn to call"),
        ("--seat E --bids '6 6'", "must be higher"),
        ("--seat W --bids '5 p p p S'", "The auction is over"),
        ("--seat W --trump S", "give only the calls so far"),
    ],
)
def test_a_bid_out_of_turn_or_after_the_auction_is_refused(options, message):
    assert message in refusal(f"bid --game batak --hand {ALL_SPADES} {options}")


@pytest.mark.parametrize(
    ("options", "contract", "declarer"),
    [("7", "7H", "W"), ("7 --declarer S", "7H", "S"), ("7D", "7D", "W")],
)
def test_a_record_supplies_the_trumps_of_another_bid(options, contract, declarer):
    record = f'[Game "batak"][Deal "{A_SUIT_EACH}"][Bids "5 pass pass pass H"]'
    answer = whist_json(f"solve - --contract {options}", stdin=record)
    assert (answer["contract"], answer["declarer"]) == (contract, declarer)
