"""The shapes that the API's routes share. Cards are "SA", seats "N", suits "S" and sides "NS"."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from whistsolver import Trick
from whistsolver.analysis.documents.document import Document, at, itself
from whistsolver.analysis.documents.shared import Pair, SeatCallJson, Seats, TrickJson, TricksJson
from whistsolver.games import DEFAULT_GAME
from whistsolver.search.habits import Signals
from whistsolver.trick import tricks_by_seat

# Far more than any real input needs, so that the library gives the message and parsing stays quick.
Word = Annotated[str, Meta(max_length=40)]
Text = Annotated[str, Meta(max_length=4000)]
Played = Annotated[list[Word], Meta(max_length=100)]


class ShownModel(Document):
    """A bid, or the card turned up. `card` is null where only its colour is known."""

    seat: str
    card: str | None
    colour: str


class ContractModel(Document):
    """`name` is such as "4HX" or "Pass" in bridge and "7S" in Batak, where `bidder` declares."""

    game: str = at("game.name")
    name: str | None
    tricks_bid: int | None
    is_played: bool
    dummy: str | None
    calls: list[SeatCallJson]
    mode: str
    trump: str | None
    bidder: str | None
    leader: str
    shown: list[ShownModel]


class RemarkModel(Document):
    """`text` is in English. Its parts are `kind`, such as "down" or "honours", and the rest."""

    text: str = at(itself)
    kind: str
    number: int | None
    side: str | None


class TableModel(Document):
    """The finished tricks, and the one in progress. `to_play` is null when the hand is over."""

    tricks: list[TrickJson]
    trick: TrickJson
    won: TricksJson
    taken: Seats
    to_play: str | None


class SetupModel(Struct, kw_only=True):
    """The game and its contract. `bids` are cards, colours, the turn-up or calls, as text."""

    game: Word = DEFAULT_GAME
    rules: Text = ""
    dealer: Word = "N"
    bids: Text = ""
    mode: Word | None = None
    bidder: Word | None = None
    trump: Word | None = None


class MomentModel(SetupModel, kw_only=True):
    """A moment in a deal with all hands seen. `leader` overrides the contract's.

    `vulnerable` counts only in bridge. `result` is the declarer's tricks in a record that stops
    short, as after a claim, and `taken` each seat's where they score apart. With `ruling`, the
    result stands even against a complete play. `signals` count only in a review. `standing` is
    the game's score before the hand, on which honours depend. With `keep_what_fits`,
    /api/position answers for the cards before one that cannot be played.
    """

    contract: Word | None = None
    vulnerable: Word | None = None
    result: Annotated[int, Meta(ge=0, le=13)] | None = None
    taken: Seats | None = None
    ruling: bool = False
    deal: Text
    leader: Word | None = None
    played: Played = []
    signals: Word | None = None
    standing: Pair | None = None
    keep_what_fits: bool = False


def names(things: Iterable[object]) -> list[str]:
    return list(map(str, things))


def name_of(thing: object) -> str | None:
    return None if thing is None else str(thing)


def signals_name(signals: Signals) -> str | None:
    """As a moment has them, where none are left out so that links stay short."""
    return None if signals is Signals.NONE else str(signals)


def table_model(tricks: Sequence[Trick], length: int = 13) -> TableModel:
    """From the finished tricks and last the one in progress."""
    *finished, current = tricks
    taken, to_play = tricks_by_seat(finished), None if len(finished) == length else current.to_play
    return TableModel((finished, current, current.rules.by_side(taken), taken, to_play))
