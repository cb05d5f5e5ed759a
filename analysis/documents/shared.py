"""The parts that several documents have in common."""

from __future__ import annotations

from whistsolver import Bounds, Position, Role
from whistsolver.games import Contract, Score
from whistsolver.games.score import Points


def tricks_json(bounds: Bounds) -> dict[str, int] | None:
    return None if bounds.exact is None else bounds.exact._asdict()


def bounds_json(bounds: Bounds) -> dict[str, tuple[int, int]]:
    return {str(side).lower(): bounds.of(side) for side in bounds.at_least.sides}


def score_json(score: Points | None) -> dict[str, int] | None:
    """The three who play against a lone declarer have no score in common."""
    if isinstance(score, Score) and Role.DECLARER in score.sides:
        return {str(Role.DECLARER): score.of(Role.DECLARER)}
    return None if score is None else score._asdict()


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
