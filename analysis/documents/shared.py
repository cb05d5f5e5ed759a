"""The parts that several documents have in common."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, TypedDict

from whistsolver import Bounds, Position, Role
from whistsolver.games import Score
from whistsolver.games.game import board_rules
from whistsolver.games.score import Points

from .document import Document, at, if_any


class Pair(TypedDict):
    """Tricks, points or games, for each side."""

    ns: int
    ew: int


class Roles(TypedDict):
    """Tricks in Batak: the declarer's, and those of the other three together."""

    declarer: int
    defence: int


class Seats(TypedDict):
    """Each player's own tricks or points."""

    N: int
    E: int
    S: int
    W: int


class DeclarersPoints(TypedDict):
    """All that best play settles of a Batak score, since the other three have none in common."""

    declarer: int


def _score(score: Points) -> Mapping[str, int]:
    """The three who play against a lone declarer have no score in common."""
    if isinstance(score, Score) and Role.DECLARER in score.sides:
        return {"declarer": score.of(Role.DECLARER)}
    return score._asdict()


def _proved(bounds: Bounds) -> Mapping[str, int] | None:
    return bounds.exact and bounds.exact._asdict()


def _ranges(bounds: Bounds) -> Mapping[str, tuple[int, int]]:
    return {str(side).lower(): bounds.of(side) for side in bounds.at_least.sides}


TricksJson = Pair | Roles
SheetJson = Pair | Seats
ScoreJson = Annotated[Pair | Seats | DeclarersPoints, _score]
ProvedJson = Annotated[TricksJson | None, _proved]
BoundsJson = Annotated[dict[str, tuple[int, int]], _ranges]
BoardRulesJson = Annotated[dict[str, str], board_rules]


class PlayJson(Document):
    seat: str
    card: str


class SeatCallJson(Document):
    seat: str
    call: str


class TrickJson(Document):
    """`winner` is null until the trick is complete, and `leader` until the bids are in."""

    leader: str | None
    plays: list[PlayJson]
    winner: str | None = at(lambda trick: trick.winner if trick.is_complete else None)


class ContractJson(Document):
    mode: str
    trump: str | None
    bidder: str | None
    leader: str | None = at(lambda contract: contract.leader if contract.is_played else None)
    contract: str = if_any("name")
    declarer: str | None = at("bidder", when="name")


class ParJson(Document):
    """`ns` is North-South's points less East-West's."""

    ns: int


class SmallCardsJson(Document):
    """The key that a document has only if cards were chosen for x's."""

    small_cards: list[str] = if_any()


def stopped_json(stop: BaseException | None) -> dict[str, str]:
    """The key that a JSON document has only if its work was cut short."""
    if stop is None:
        return {}
    return {"stopped": "interrupt" if isinstance(stop, KeyboardInterrupt) else "timeout"}


StoppedJson = Annotated[dict[str, str], stopped_json]


def barred_cards(position: Position) -> dict[str, str]:
    """Each card that the seat to play holds but may not play, with the name of the rule."""
    hand, trick = position.hand(position.to_play), position.trick
    return {
        str(card): next(duty.value for duty, able in trick.duties_shirked(card) if hand & able)
        for card in hand - position.legal_cards
    }
