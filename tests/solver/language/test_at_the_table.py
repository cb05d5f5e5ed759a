"""A reader who sits at the table, and one who gave small cards as x."""

from whistsolver import Card, Seat, Side
from whistsolver.language import Reader, all_of, phrase


def test_seats_and_sides_are_named_from_the_readers_place_however_deep_they_lie():
    east = Reader(place=Seat.EAST.value)
    assert east.write(phrase("{seats}", seats=all_of(Seat))) == "Right, your hand, Left and Partner"
    assert east.say("{a} beat {b}. {a} won.", a=Side.EW, b=Side.NS) == (
        "Your side beat the other side. Your side won."
    )
    assert Reader("sv", place=Seat.SOUTH.value).write(Seat.WEST) == "Vänster"
    assert east.write(Side.NS, "letter") == "NS"


def test_a_card_that_stands_in_for_an_x_is_written_so_unless_the_choice_is_told():
    two, three = Card.parse("H2"), Card.parse("H3")
    reader = Reader("sv", unnamed_cards=frozenset([two]))
    assert reader.fill("{a} {b} {a:chosen}", {"a": two, "b": three}) == "hjx hj3 hj2"
