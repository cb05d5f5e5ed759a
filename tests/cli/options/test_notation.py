import pytest

from tests.cli.running import refusal, rows, whist, whist_json

ENDING = "N:AQ.T.. 43..J. .J9..Q K6...T"


@pytest.mark.parametrize("command", ["solve", "solve --mode nollspel", "table", "show"])
@pytest.mark.parametrize("lang", ["en", "sv"])
@pytest.mark.parametrize(
    "terminal", [{}, {"charset": "ascii"}, {"FORCE_COLOR": "1"}], ids=["plain", "ascii", "colour"]
)
def test_whole_output_can_be_pasted_back(command, lang, terminal):
    printed = whist(f"{command} --lang {lang}", ENDING, **terminal).stdout
    assert whist_json("solve -", stdin=printed)["deal"] == ENDING


@pytest.mark.parametrize("lang", ["en", "sv"])
@pytest.mark.parametrize("charset", ["utf-8", "ascii"])
def test_a_shown_record_can_be_pasted_back(lang, charset):
    deal = "N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874"
    record = f'[Dealer "S"]\n[Deal "{deal}"]\n[Play "E"]\nD4 D5 DQ DK\nC5 CA C4 C3\n*'
    printed = whist(f"show - --lang {lang}", stdin=record, charset=charset).stdout
    [board] = whist_json("show -", stdin=printed)["boards"]
    assert (board["deal"], board["dealer"]) == (deal, "S")


@pytest.mark.parametrize("lang", ["en", "sv"])
def test_dealt_diagrams_can_be_pasted_back(lang):
    dealt = whist_json("deal --seed 5 --deals 20")["deals"]
    printed = whist(f"deal --seed 5 --deals 20 --diagram --lang {lang}").stdout
    assert [board["deal"] for board in whist_json("show -", stdin=printed)["boards"]] == dealt


def test_swedish_output_names_cards_and_seats_in_swedish():
    printed = rows(whist("solve --lang sv", ENDING).stdout)
    assert {"Nord", "♠ E D", "♥ 10", "Väst Öst", "Syd", "♥ Kn 9"} <= set(printed)


def test_swedish_output_keeps_to_ascii_where_it_must():
    printed = rows(whist("solve --lang sv", ENDING, charset="ascii").stdout)
    assert {"sp E D", "Vast Ost"} <= set(printed)


def test_json_is_the_same_in_either_language():
    swedish = whist_json("solve --leader Väst --played spK --lang sv", ENDING)
    assert swedish == whist_json("solve --leader W --played SK", ENDING)


def test_lang_says_what_d_means():
    deal = "North: S K D 5\nEast: S 2 3 4\nSouth: S 6 7 8\nWest: S 9 T A"
    assert whist_json("solve --lang sv", deal)["deal"] == "N:KQ5... 432... 876... AT9..."
    assert "North has 2" in refusal("solve --lang en", deal)
