"""The parts that several documents have in common."""

from __future__ import annotations

from typing import TypedDict, cast

from whistsolver import Bounds, BySeat, Position, Role, Tricks
from whistsolver.games import Contract, Score
from whistsolver.games.score import Points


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


TricksJson = Pair | Roles
ScoreJson = Pair | Seats | DeclarersPoints


class PlayJson(TypedDict):
    seat: str
    card: str


class TrickJson(TypedDict):
    """`winner` is null until the trick is complete, and `leader` until the bids are in."""

    leader: str | None
    plays: list[PlayJson]
    winner: str | None


def pair_json(counts: tuple[int, int]) -> Pair:
    return {"ns": counts[0], "ew": counts[1]}


def seats_json(counts: BySeat) -> Seats:
    return cast(Seats, counts._asdict())


def sides_json(tricks: Tricks) -> TricksJson:
    return cast(TricksJson, tricks._asdict())


def sheet_json(counts: Tricks | Points) -> Pair | Seats:
    """A number for each column of a score sheet."""
    return seats_json(counts) if isinstance(counts, BySeat) else pair_json(counts)


def tricks_json(bounds: Bounds) -> TricksJson | None:
    return None if bounds.exact is None else sides_json(bounds.exact)


def bounds_json(bounds: Bounds) -> dict[str, tuple[int, int]]:
    return {str(side).lower(): bounds.of(side) for side in bounds.at_least.sides}


def score_json(score: Points | None) -> ScoreJson | None:
    """The three who play against a lone declarer have no score in common."""
    if isinstance(score, Score) and Role.DECLARER in score.sides:
        return DeclarersPoints(declarer=score.of(Role.DECLARER))
    return None if score is None else sheet_json(score)


def contract_json(contract: Contract) -> dict[str, object]:
    bidder = contract.bidder and str(contract.bidder)
    return {
        "mode": str(contract.mode),
        "trump": contract.trump and str(contract.trump),
        "bidder": bidder,
        "leader": str(contract.leader) if contract.is_played else None,
    } | ({"contract": contract.name, "declarer": bidder} if contract.name else {})


def stopped_json(stop: BaseException | None) -> dict[str, str]:
    """The key that a JSON document has only if its work was cut short."""
    if stop is None:
        return {}
    return {"stopped": "interrupt" if isinstance(stop, KeyboardInterrupt) else "timeout"}


def barred_cards(position: Position) -> dict[str, str]:
    """Each card that the seat to play holds but may not play, with the name of the rule."""
    hand, trick = position.hand(position.to_play), position.trick
    return {
        str(card): next(duty.value for duty, able in trick.duties_shirked(card) if hand & able)
        for card in hand - position.legal_cards
    }
