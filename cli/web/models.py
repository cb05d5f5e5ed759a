"""The shapes that the API's routes share. Cards are "SA", seats "N", suits "S" and sides "NS"."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from pydantic import BaseModel, Field

from whistsolver import Side, Trick
from whistsolver.games import Contract
from whistsolver.games.shown import Shown

# Far more than any real input needs, so that the library gives the message and parsing stays quick.
Word = Annotated[str, Field(max_length=40)]
Text = Annotated[str, Field(max_length=4000)]
Played = Annotated[list[Word], Field(max_length=100)]


class Pair(BaseModel):
    """Tricks, points or games, for each side."""

    ns: int
    ew: int

    @classmethod
    def of(cls, counts: tuple[int, int]) -> Pair:
        return cls(ns=counts[0], ew=counts[1])


class ErrorModel(BaseModel):
    error: str
    busy: bool = False


class ShownModel(BaseModel):
    """A bid, or the card turned up. `card` is null where only its colour is known."""

    seat: str
    card: str | None
    colour: str


class ContractModel(BaseModel):
    mode: str
    trump: str | None
    bidder: str | None
    leader: str
    shown: list[ShownModel]


class PlayModel(BaseModel):
    seat: str
    card: str


class TrickModel(BaseModel):
    """`winner` is null until the trick is complete, and `leader` until the bids are in."""

    leader: str | None
    plays: list[PlayModel]
    winner: str | None


class TableModel(BaseModel):
    """The finished tricks, and the one in progress. `to_play` is null when the hand is over."""

    tricks: list[TrickModel]
    trick: TrickModel
    won: Pair
    to_play: str | None


class SetupModel(BaseModel):
    """The game and its contract. `bids` are cards, colours or the turn-up, as text."""

    game: Word = "swedish"
    rules: Text = ""
    dealer: Word = "N"
    bids: Text = ""
    mode: Word | None = None
    bidder: Word | None = None
    trump: Word | None = None


class MomentModel(SetupModel):
    """A moment in a deal with all hands seen. `leader` overrides the contract's."""

    deal: Text
    leader: Word | None = None
    played: Played = []


def names(things: Iterable[object]) -> list[str]:
    return list(map(str, things))


def name_of(thing: object) -> str | None:
    return None if thing is None else str(thing)


def shown_models(shown: Iterable[Shown]) -> list[ShownModel]:
    return [
        ShownModel(seat=str(bid.seat), card=name_of(bid.card), colour=str(bid.colour))
        for bid in shown
    ]


def contract_model(contract: Contract) -> ContractModel:
    return ContractModel(
        mode=str(contract.mode),
        trump=name_of(contract.trump),
        bidder=name_of(contract.bidder),
        leader=str(contract.leader),
        shown=shown_models(contract.shown),
    )


def table_fields(tricks: Sequence[Trick], length: int = 13) -> dict[str, Any]:
    """The fields of a `TableModel`, from the finished tricks and last the one in progress."""
    *finished, current = tricks
    ns = sum(trick.winner.side is Side.NS for trick in finished)
    return {
        "tricks": list(map(_trick_model, finished)),
        "trick": _trick_model(current),
        "won": Pair(ns=ns, ew=len(finished) - ns),
        "to_play": None if len(finished) == length else str(current.to_play),
    }


def _trick_model(trick: Trick) -> TrickModel:
    return TrickModel(
        leader=str(trick.leader),
        plays=[PlayModel(seat=str(seat), card=str(card)) for seat, card in trick.plays],
        winner=str(trick.winner) if trick.is_complete else None,
    )
