import pytest

from tests.cli.running import refusal, rows, whist, whist_json
from whistsolver import Deal


def test_a_seed_gives_the_same_deals_as_text_as_json_and_in_the_library():
    deals = whist("deal --seed 5 --deals 3").stdout.splitlines()
    assert len(set(deals)) == 3
    assert whist_json("deal --seed 5 --deals 3") == {"deals": deals}
    assert deals[0] == str(Deal.random(5))


def test_without_a_seed_the_deals_differ():
    assert whist("deal").stdout != whist("deal").stdout


def test_solve_reads_what_deal_writes():
    deals = whist("deal --seed 1 --deals 2 --cards 3").stdout
    boards = whist_json("solve -", stdin=deals)["boards"]
    assert [board["deal"] for board in boards] == deals.splitlines()
    assert [len(board["line"]) for board in boards] == [12, 12]


def test_the_diagram_shows_the_deal_above_it():
    text, _, name, spades, *_ = rows(whist("deal --seed 7 --diagram").stdout)
    assert (name, spades) == ("North", "♠ " + " ".join(text[2:].split(".")[0]))


@pytest.mark.parametrize("option", ["--deals 0", "--cards 14", "--seed -1", "--diagram --json"])
def test_a_bad_option_is_named(option):
    assert option.split()[0] in refusal(f"deal {option}")
