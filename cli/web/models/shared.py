"""The shapes that the API's routes share. Cards are "SA", seats "N", suits "S" and sides "NS"."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from pydantic import BaseModel, Field

from whistsolver import Seat, Trick, Tricks
from whistsolver.games import DEFAULT_GAME, Contract
from whistsolver.games.score import Points
from whistsolver.games.shown import Shown
from whistsolver.search.habits import Signals
from whistsolver.seats import ByRole, BySeat
from whistsolver.trick import tricks_by_seat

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


class Roles(BaseModel):
    """Tricks in Batak: the declarer's, and those of the other three together."""

    declarer: int
    defence: int


class Seats(BaseModel):
    """Each player's own tricks or points."""

    N: int
    E: int
    S: int
    W: int


class DeclarersPoints(BaseModel):
    """All that best play settles of a Batak score, since the other three have none in common."""

    declarer: int


TricksModel = Pair | Roles
ScoreModel = Pair | Seats | DeclarersPoints


class ErrorModel(BaseModel):
    error: str
    busy: bool = False


class ShownModel(BaseModel):
    """A bid, or the card turned up. `card` is null where only its colour is known."""

    seat: str
    card: str | None
    colour: str


class CallModel(BaseModel):
    seat: str
    call: str


class ContractModel(BaseModel):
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
    won: TricksModel
    taken: Seats
    to_play: str | None


class SetupModel(BaseModel):
    """The game and its contract. `bids` are cards, colours, the turn-up or calls, as text."""

    game: Word = DEFAULT_GAME
    rules: Text = ""
    dealer: Word = "N"
    bids: Text = ""
    mode: Word | None = None
    bidder: Word | None = None
    trump: Word | None = None


class MomentModel(SetupModel):
    """A moment in a deal with all hands seen. `leader` overrides the contract's.

    `vulnerable` counts only in bridge. `result` is the declarer's tricks in a record that stops
    short, as after a claim, and `taken` each seat's where they score apart. With `ruling`, the
    result stands even against a complete play. `signals` count only in a review. `standing` is
    the game's score before the hand, on which honours depend. With `keep_what_fits`,
    /api/position answers for the cards before one that cannot be played.
    """

    contract: Word | None = None
    vulnerable: Word | None = None
    result: Annotated[int, Field(ge=0, le=13)] | None = None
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


def tricks_model(tricks: Tricks) -> TricksModel:
    return Roles(**tricks._asdict()) if isinstance(tricks, ByRole) else Pair.of(tricks)


def sheet_model(counts: Tricks | Points) -> Pair | Seats:
    """A number for each column of a score sheet."""
    return Seats(**counts._asdict()) if isinstance(counts, BySeat) else Pair.of(counts)


def score_model(score: Points | None) -> ScoreModel | None:
    if isinstance(score, ByRole):
        return DeclarersPoints(declarer=score.declarer)
    return None if score is None else sheet_model(score)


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


def table_fields(tricks: Sequence[Trick], length: int = 13) -> dict[str, Any]:
    """The fields of a `TableModel`, from the finished tricks and last the one in progress."""
    *finished, current = tricks
    taken = tricks_by_seat(finished)
    return {
        "tricks": list(map(_trick_model, finished)),
        "trick": _trick_model(current),
        "won": tricks_model(current.rules.by_side(taken)),
        "taken": sheet_model(taken),
        "to_play": None if len(finished) == length else str(current.to_play),
    }


def _trick_model(trick: Trick) -> TrickModel:
    return TrickModel(
        leader=str(trick.leader),
        plays=[PlayModel(seat=str(seat), card=str(card)) for seat, card in trick.plays],
        winner=str(trick.winner) if trick.is_complete else None,
    )
