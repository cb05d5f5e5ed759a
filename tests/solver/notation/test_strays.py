"""A seat that is named twice, and a word that belongs to no hand, are pointed out as such."""

from io import BytesIO

import pytest

from whistsolver.analysis.formats import read_boards

HANDS = ["2.T76.AJT962.AJ8", "KJ93.KQ5.3.T5432", "8765.A932.KQ8.K9", "AQT4.J84.754.Q76"]


def labelled(seats, between="\n"):
    return between.join(f"{seat}: {hand}" for seat, hand in zip(seats, HANDS, strict=False))


def faults(text):
    return [board.error and str(board.error) for board in read_boards(BytesIO(text.encode()))]


@pytest.mark.parametrize("between", ["\n", "\n\n", " "])
@pytest.mark.parametrize(
    ("seats", "twice"),
    [
        ("N N S W", "North"),
        ("N E N W", "North"),
        ("N W S W", "West"),
        ("N E E", "East"),
        ("Nord Syd Syd Väst", "South"),
    ],
)
def test_a_seat_named_twice_is_one_faulty_deal(seats, twice, between):
    (fault,) = faults(labelled(seats.split(), between))
    assert fault.endswith(f"{twice} is named twice.")


def test_a_short_deal_does_not_cost_its_neighbour():
    assert faults(f"{labelled('NES')}\n{labelled('NES')}") == [None, None]
    assert faults(f"{labelled('NE')}\n{labelled('NESW')}")[1:] == [None]


@pytest.mark.parametrize(
    "text",
    [
        f"N:{' '.join(HANDS)} rt",
        f"N:{HANDS[0]} rt {' '.join(HANDS[1:])}",
        "North ♠A rt\nEast ♠K\nSouth ♠Q\nWest ♠J",
        "Nord: sp E rt 2\nÖst: sp K ru 3\nSyd: sp D ru 4\nVäst: sp Kn ru 5",
    ],
)
def test_a_stray_word_is_quoted_whole(text):
    (fault,) = faults(text)
    assert "'rt' " in fault
