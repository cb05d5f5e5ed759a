import pytest

from tests.cli.running import refusal, whist, whist_json
from whistsolver import Deal, Hand, Suit

ENDING = "hint --seat S --hand AQ.3.. --unseen K4.AK.QJ.765 --leader S --won 5-5"
EAST = "--seat E --hand AKx.643.A9842.65"
WARNING = "for that choice of them alone"


def test_an_ending_needs_no_bids_and_says_how_it_is_scored():
    document = whist_json(f"{ENDING} --voids 'W: S H' --plain --samples 2000")
    assert (document["exact"], document["samples"]) == (True, 200)  # C(5, 3) C(6, 3)
    assert "small_cards" not in document
    text = whist(f"{ENDING} --samples 5").stdout
    assert text.startswith("Spel, trick 11, South to lead.")
    assert "each trick over six is one point" in text
    assert "No bids" not in whist(f"{ENDING} --samples 5 --bidder N").stdout


@pytest.mark.parametrize(
    ("line", "warns"),
    [
        (f"hint {EAST} --bids red --samples 1 --shows 'W: balanced'", False),
        (f"hint {EAST} --mode nollspel --samples 1", True),
        (f"bid {EAST} --samples 20", True),
        (f"bid {EAST} --samples 20 --game batak --dealer S", False),
        (f"simulate {EAST} --deals 1 --mode spel --shows 'N: 5431'", False),
        (f"simulate {EAST} --deals 1 --mode nollspel", True),
    ],
)
def test_the_small_cards_are_named_and_nollspel_has_a_warning(line, warns):
    text, as_json = whist(line).stdout, whist(line, "--json")
    assert "The cards chosen for x are ♠2." in text
    assert '"small_cards":["S2"]' in "".join(as_json.stdout.split())
    assert (WARNING in text, WARNING in as_json.stderr) == (warns, warns)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("hint --hand AKQJ.AKQ.xx.AKQJ --bids 'C5 HA' --played DA --samples 1", "Play ♦x."),
        ("bid --hand xxx.xxx.xxx.xxxx --samples 20", "x, which"),
    ],
)
def test_advice_names_no_card_that_was_only_chosen_for_an_x(line, advice):
    text, _, chosen = whist(f"{line} --seat S").stdout.partition("The cards chosen for x are ")
    assert advice in text
    assert "♦2" in chosen
    assert not [card for card in chosen.partition(".")[0].split() if card in text]


def test_a_whist_hint_goes_by_what_is_shown_and_repeats_it():
    line = f"hint {EAST} --bids red --samples 1 --shows 'W: 2 aces, 5431'"
    assert whist_json(line)["whereabouts"]["HA"]["W"] == 1
    assert "West is taken to have been dealt 2 aces, 5431." in whist(line).stdout


def test_deals_fit_what_is_shown_and_held():
    line = "deal --deals 30 --seed 1 --shows 'S: 4 aces, 4441' --holds 'N: Kx...'"
    document = whist_json(line)
    assert (document["small_cards"], len(set(document["deals"]))) == (["S2"], 30)
    assert whist(line).stdout.splitlines() == document["deals"]
    for deal in map(Deal.parse, document["deals"]):
        assert sorted(len(deal.south.in_suit(suit)) for suit in Suit) == [1, 4, 4, 4]
        assert not Hand.parse("A.A.A.A") - deal.south
        assert not Hand.parse("K2...") - deal.north


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"hint {EAST} --bids red --voids 'W: S'", "give all of --unseen, --leader and --won"),
        (f"{ENDING} --game classic --trump H --honours", "who held the honours"),
        (f"hint {EAST} --game batak --contract 5D --declarer E --shows 'N: 4333'", "no ranges"),
        ("deal --cards 5 --shows 'N: 4333'", "Leave --cards out"),
        ("deal --json --holds 'N: SA' --holds 'S: SA'", "North and South both hold"),
        ("deal --json --holds 'N: AKQJT9...' --shows 'N: balanced'", "No deal fits"),
    ],
)
def test_what_cannot_be_is_refused(line, message):
    assert message in refusal(line)
