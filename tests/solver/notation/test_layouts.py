"""Diagrams in which only its place tells a row's suit or seat."""

import pytest

from whistsolver import Deal
from whistsolver.deal import read_block
from whistsolver.notation.cutting import find_deals

DEALS = [
    "N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874",
    "N:4.KJ6.7. ..6.A763 3.Q.5.K8 8.4.AJT.",
    "N:.AKQ.. ..AKQ. ...AKQ AKQ...",
    "N:AK.2.. 43.3.. 52.4.. 76.5..",
]


def holdings(deal, void, space=""):
    hands = (hand.split(".") for hand in deal[2:].split())
    return [[space.join(cards).replace("T", "10") or void for cards in hand] for hand in hands]


def signless(deal, void="-", space="", between=" " * 12, rose=False, named=False):
    north, east, south, west = holdings(deal, void, space)
    middle = ["   N    ", "   W   E   ", "   S   ", between] if rose else [between] * 4
    rows = list(map("".join, zip(west, middle, east, strict=True)))
    if named:
        north, rows, south = ["North", *north], ["West     East", *rows], ["South", *south]
    return "\n".join([*(" " * 8 + row for row in north), *rows, *(" " * 8 + row for row in south)])


def stacked(deal, rose="N\nW E\nS", signs="♠♥♦♣", sign=" ", void="", end="\n", **more):
    north, east, south, west = (
        more.get("above", "{}").format(name if more.get("above") else "")
        + more.get("row", end).join(
            f"{signs[suit]}{sign}{cards}" if signs else cards for suit, cards in enumerate(hand)
        )
        + more.get("below", "")
        for name, hand in zip(("North", "East", "South", "West"), holdings(deal, void), strict=True)
    )
    return end.join([north, west, rose, east, south])


FORMS = {
    "no signs": signless,
    "three dashes": lambda deal: signless(deal, "---"),
    "spaced ranks": lambda deal: signless(deal, "--", " "),
    "a compass in the middle": lambda deal: signless(deal, rose=True),
    "one space between": lambda deal: signless(deal, "---", between=" "),
    "a tab between": lambda deal: signless(deal, "\N{EM DASH}", between="\t"),
    "a title with a seat": lambda deal: "Seen from South\n" + signless(deal, "---"),
    "named": lambda deal: signless(deal, "---", named=True),
    "named, with a compass": lambda deal: signless(deal, "---", rose=True, named=True),
    "a web page": stacked,
    "a letter to a line": lambda deal: stacked(deal, "N\nW\nE\nS", void="-"),
    "a compass on one line": lambda deal: stacked(deal, "N W E S", sign=""),
    "a number in the compass": lambda deal: stacked(deal, "N\nW\n12\nE\nS"),
    "Swedish": lambda deal: stacked(deal, "N\nV\tÖ\nS", void="\N{EN DASH}"),
    "signs that were pictures": lambda deal: stacked(deal, signs="", void="---"),
    "letters for suits": lambda deal: stacked(deal, signs="SHDC", void="-"),
    "each cell on a line": lambda deal: stacked(deal, sign="\n"),
    "empty lines": lambda deal: stacked(deal, end="\n\n"),
    "a hand to a line": lambda deal: stacked(deal, row=" "),
    "points below": lambda deal: stacked(deal, below="\n9"),
    "players below": lambda deal: stacked(deal, below="\nBerg, 14 hcp"),
    "seats above": lambda deal: stacked(deal, above="{}\n"),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("between", ["\n\n", "\n---\n", "\nBoard 7\n"])
def test_each_deal_of_a_page_is_read(form, between):
    text = between.join(map(FORMS[form], DEALS))
    blocks = find_deals(enumerate(text.split("\n"), 1))
    assert [str(read_block(block, None).deal) for block in blocks] == DEALS


def test_no_diagram_is_cut_in_a_long_file():
    text = "\n\n".join(FORMS[form](DEALS[1]) for form in ("a web page", "three dashes") * 40)
    blocks = find_deals(enumerate(text.split("\n"), 1))
    assert [str(read_block(block, None).deal) for block in blocks] == [DEALS[1]] * 80


def test_hands_one_under_another_are_not_seated_without_the_compass():
    with pytest.raises(ValueError, match="belongs to no seat"):
        Deal.parse(stacked(DEALS[0], rose=""))


def test_a_slip_names_its_line():
    with pytest.raises(ValueError, match=r"line 16: .*both hold ♠A"):
        Deal.parse(stacked(DEALS[0]).replace("J94", "A94"))
