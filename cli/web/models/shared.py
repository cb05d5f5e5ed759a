"""The shapes that the API's routes share. Cards are "SA", seats "N", suits "S" and sides "NS"."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Annotated, TypedDict

from msgspec import Meta, Struct

from whistsolver import Seat, Trick
from whistsolver.analysis.documents.shared import (
    Pair,
    PlayJson,
    Seats,
    TrickJson,
    TricksJson,
    seats_json,
    sides_json,
)
from whistsolver.games import DEFAULT_GAME, Contract
from whistsolver.games.shown import Shown
from whistsolver.search.habits import Signals
from whistsolver.trick import tricks_by_seat

# Far more than any real input needs, so that the library gives the message and parsing stays quick.
Word = Annotated[str, Meta(max_length=40)]
Text = Annotated[str, Meta(max_length=4000)]
Played = Annotated[list[Word], Meta(max_length=100)]


class ShownModel(Struct):
    """A bid, or the card turned up. `card` is null where only its colour is known."""

    seat: str
    card: str | None
    colour: str


class CallModel(Struct):
    seat: str
    call: str


class ContractModel(Struct):
    """`name` is such as "4HX" or "Pass" in bridge and "7S" in Batak, where `bidder` declares."""

    game: str
    name: str | None
    tricks_bid: int | None
    is_played: bool
    dummy: str | None
    calls: list[CallModel]
    mode: str
    trump: str | None
    bidder: str | None
    leader: str
    shown: list[ShownModel]


class TableModel(TypedDict):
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


def call_models(calls: Iterable[tuple[Seat, str]]) -> list[CallModel]:
    return [CallModel(seat=str(seat), call=call) for seat, call in calls]


def shown_models(shown: Iterable[Shown]) -> list[ShownModel]:
    return [
        ShownModel(seat=str(bid.seat), card=name_of(bid.card), colour=str(bid.colour))
        for bid in shown
    ]


def contract_model(contract: Contract) -> ContractModel:
    return ContractModel(
        game=contract.game.name,
        name=contract.name,
        tricks_bid=contract.tricks_bid,
        is_played=contract.is_played,
        dummy=name_of(contract.dummy),
        calls=call_models(contract.calls),
        mode=str(contract.mode),
        trump=name_of(contract.trump),
        bidder=name_of(contract.bidder),
        leader=str(contract.leader),
        shown=shown_models(contract.shown),
    )


def table_fields(tricks: Sequence[Trick], length: int = 13) -> TableModel:
    """From the finished tricks and last the one in progress."""
    *finished, current = tricks
    taken = tricks_by_seat(finished)
    return {
        "tricks": list(map(_trick_model, finished)),
        "trick": _trick_model(current),
        "won": sides_json(current.rules.by_side(taken)),
        "taken": seats_json(taken),
        "to_play": None if len(finished) == length else str(current.to_play),
    }


def _trick_model(trick: Trick) -> TrickJson:
    return TrickJson(
        leader=str(trick.leader),
        plays=[PlayJson(seat=str(seat), card=str(card)) for seat, card in trick.plays],
        winner=str(trick.winner) if trick.is_complete else None,
    )
