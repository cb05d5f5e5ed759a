"""A document's JSON follows from its annotations."""

from types import SimpleNamespace
from typing import Annotated

import pytest

from whistsolver import Card, Seat, Tricks
from whistsolver.analysis.documents.document import Document, Words, at, if_any, itself, spread
from whistsolver.analysis.documents.shared import Pair, PlayJson
from whistsolver.language import Reader


class Named(Document):
    name: Words = at("seat")


class Sample(Document):
    seat: str
    named: Named = spread(itself)
    rank: int | None = at("card.rank")
    plays: list[PlayJson]
    count: Annotated[int, len] = at("plays")
    won: dict[str, Pair | None]
    notes: list[str] = if_any()
    card: str | None = at(when="is_over")


SUBJECT = {
    "seat": Seat.WEST,
    "card": None,
    "plays": [(Seat.NORTH, Card.parse("SA"))],
    "won": {Seat.EAST: Tricks(6, 7), Seat.SOUTH: None},
    "notes": (),
    "is_over": False,
}


def test_each_key_is_found_and_written_as_its_type_says():
    assert Sample(SimpleNamespace(**SUBJECT), Reader("sv")) == {
        "seat": "W",
        "name": "Väst",
        "rank": None,
        "plays": [{"seat": "N", "card": "SA"}],
        "count": 1,
        "won": {"E": {"ns": 6, "ew": 7}, "S": None},
    }


def test_a_key_that_is_not_always_there_comes_when_it_applies():
    found = Sample(SimpleNamespace(**SUBJECT | {"is_over": True}), notes=[Seat.EAST])
    assert (found["notes"], found["card"]) == (["E"], None)


def test_a_key_is_never_lost_or_made_up_in_silence():
    with pytest.raises(KeyError, match="suit"):
        PlayJson(seat="N", card="SA", suit="S")
    with pytest.raises(AttributeError, match="card"):
        PlayJson(seat="N")
    with pytest.raises(ValueError, match="shorter"):
        PlayJson(("N",))
