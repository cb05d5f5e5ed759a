"""The views under --lang sv. The results can be read off the cards."""

import pytest

from tests.cli.running import FINESSE, refusal, rows, whist
from tests.cli.web.records import BRIDGE, DUTIES, SOLID

WIDE_RANKS = "N:AQ.T.. 43..J. .J9..Q K6...T"


def swedish(line, *arguments, **options):
    result = whist(line, *arguments, "--lang", "sv", **options)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def test_a_solution():
    printed = rows(swedish("solve --leader N", FINESSE))
    assert printed[0] == (
        "Spel, Nord spelar ut. Nord-Syd tar 1 stick och Öst-Väst 1 vid bästa spel."
    )
    assert "Nords utspel Nord-Syd Öst-Väst" in printed
    assert "Stick Utspel Bästa spel Togs av N-S Ö-V" in printed


def test_a_solution_for_one_against_three():
    printed = swedish("solve --game batak --trump S --declarer E", DUTIES)
    assert "Öst tar 1 stick och de tre andra 1 vid bästa spel." in printed
    assert "Spelet går motsols." in printed


def test_a_table_of_bids():
    printed = rows(swedish("table --bids 'H2'", SOLID))
    assert printed[0].startswith("Med öppna kort bör Öst visa rött")
    assert "Utfall Utspel N-S Ö-V Poäng" in printed
    assert any(row.startswith("Öst - +7 rött (tvunget)") for row in printed)


def test_a_table_by_declarer():
    printed = swedish("table - --game bridge --board 1", stdin=BRIDGE)
    assert "Nord-Syd i zonen. Par är 2210 till Nord-Syd: 7♠ av Nord eller Syd" in printed
    assert "Enligt protokollet blev det 12 stick: Nord-Syd får 1190 poäng" in printed


def test_a_review_of_a_claim_and_of_a_deal_passed_out():
    printed = rows(swedish("review - --game bridge", stdin=BRIDGE))
    assert "Enligt anspråket 12 stick, 1190 poäng 1 stick" in printed
    assert "Anspråket ger spelföraren 1 stick mindre än bästa spel skulle ge." in printed
    assert "Rundpass. Ingen sida får poäng." in printed


def test_a_score_sheet():
    printed = rows(swedish("score - --game bridge", stdin=BRIDGE))
    assert printed[0] == "Nord-Syd 1190, Öst-Väst 0, efter 2 brickor."
    assert "Bricka Givare I zonen Kontrakt Stick N-S Ö-V" in printed
    assert "2 Öst ingen Rundpass" in printed


def test_a_rubber_that_is_won():
    board = f'[Game "classic"]\n[Dealer "N"]\n[Deal "{SOLID}"]\n[Bids "S2"]\n[Result "NS 13"]\n\n'
    printed = swedish("score -", stdin=2 * board)
    assert printed.startswith("Nord-Syd vinner robberten med 2 partier mot 0.")
    assert printed.count("parti till Nord-Syd") == 2


def test_a_record_with_its_calls():
    printed = rows(swedish("show -", stdin=BRIDGE))
    assert printed[0] == "Bricka 1, givare Nord, Nord-Syd i zonen"
    assert "4♠ X Pass Pass" in printed
    assert any("efter anspråk i stick 2. Nord-Syd får 1190 poäng." in row for row in printed)


def test_estimates_have_decimal_commas():
    line = "simulate --seat N --hand AKQJT98765432... --game classic --trump S --deals 2"
    printed = rows(swedish(line))
    assert any(row.startswith("Stick för Nord-Syd: 13,00") for row in printed)
    assert any(row.startswith("13 100,0 %") for row in printed)
    assert any("från 2 slumpade givar" in row for row in printed)


@pytest.mark.parametrize("charset", ["utf-8", "ascii"])
def test_wide_ranks_keep_cards_in_columns(charset):
    lines = swedish("solve --game classic --trump H", WIDE_RANKS, charset=charset).splitlines()
    [jack_nine] = (line for line in lines if line.endswith(" Kn 9"))
    [ace_queen] = (line for line in lines if line.split()[1:] == ["E", "D"])
    assert jack_nine.index("9") == ace_queen.index("D")
    suits = ("♠", "♥", "♦", "♣", "sp", "hj", "ru", "kl")
    starts = [[at for at in range(len(t)) if t.startswith(suits, at)] for t in lines[-3:]]
    assert len(starts[0]) == 4
    assert starts[0] == starts[1] == starts[2]


def test_an_ascii_terminal_gets_swedish_without_its_dots():
    printed = swedish("solve --leader N", FINESSE, charset="ascii")
    assert "Ost-Vast 1 vid basta spel." in printed
    assert "?" not in printed
    error = refusal("solve --lang sv --played SA", FINESSE, charset="ascii")
    assert "Ost" in error
    assert error.isascii()
