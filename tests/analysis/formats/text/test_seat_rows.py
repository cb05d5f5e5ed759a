import pytest

from tests.analysis.formats.samples import DEAL, boards

HANDS = dict(zip(["North", "East", "South", "West"], DEAL[2:].split(), strict=True))


def rows(form, seats=HANDS):
    return "".join(
        form.format(*HANDS[seat].split("."), seat=seat, hand=HANDS[seat]) + "\n" for seat in seats
    )


@pytest.mark.parametrize(
    "text",
    [
        "Seat,Hand\n" + rows("{seat},{hand}"),
        "Hand;Plats\n" + rows("{hand};{seat[0]}", reversed(HANDS)),
        "Club night,,\n,,\nPlayer,Seat,Cards\n" + rows("Anna,{seat},{hand}"),
        "Seat,Spades,Hearts,Diamonds,Clubs\n" + rows("{seat},{0},{1},{2},{3}"),
        ";Klöver;Ruter;Hjärter;Spader\n" + rows("{seat};{3};{2};{1};{0}"),
        "\t♠\t♥\t♦\t♣\tHCP\n" + rows("{seat}\t{0}\t{1}\t{2}\t{3}\t10"),
        "Seat,S,H,D,C\n" + rows("{seat[0]},{0},{1},{2},{3}"),
        "Seat,Hand\n" + rows("{seat},♠{0} ♥{1} ♦{2} ♣{3}"),
        "Seat,Hand\n" + rows("{seat},{hand}", ["North", "South", "West"]),
        rows("{seat},{0},{1},{2},{3}"),
        rows("1,{seat},{hand}"),
        rows("{seat},{hand}"),
    ],
)
def test_the_rows_make_one_deal(text):
    assert [str(board.deal) for board in boards(text)] == [DEAL]


def test_each_board_has_its_own_columns():
    text = "Board,Dealer,Mode,Seat,Hand\n" + rows("7,W,noll,{seat},{hand}")
    text += "8,N,,North,A...\n,,,East,K...\n,,,South,Q...\n,,,West,J...\n"
    found = [(b.number, str(b.dealer), b.mode, str(b.deal)) for b in boards(text)]
    assert found == [("7", "W", "nollspel", DEAL), ("8", "N", None, "N:A... K... Q... J...")]


def test_an_empty_cell_is_a_void():
    (board,) = boards("Seat,S,H,D,C\nN,A,,,\nE,-,K,-,-\nS,,,10,\nW,,,,2")
    assert str(board.deal) == "N:A... .K.. ..T. ...2"


def test_a_row_with_no_seat_costs_only_its_board():
    text = "Seat,Hand\n" + rows("{seat},{hand}") * 2
    faulty, sound = boards(text.replace("West", "Wset", 1))
    assert "line 5: 'Wset," in str(faulty.error)
    assert str(sound.deal) == DEAL
