"""The whole review of a board: its cards, its bids, its claim and the second verdicts."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .luck import LuckVerdict

from collections.abc import Mapping
from dataclasses import dataclass, field

from whistsolver import BySeat, Card, Seat, Tricks
from whistsolver.deal import is_whole
from whistsolver.games import Contract, Score

from .exact import BidVerdict, PlayVerdict, Review


@dataclass(frozen=True, slots=True)
class Report:
    """What `whist review` found. A `stop` may have come before the review, bids or luck.

    `claim` is the recorded result, where the cards played do not give it. A deal that was passed
    out has no review.
    """

    contract: Contract | None
    review: Review | None = None
    bids: tuple[BidVerdict, ...] = ()
    luck: Mapping[Card, LuckVerdict] = field(default_factory=dict)
    stop: BaseException | None = None
    claim: Tricks | None = None
    claim_by_seat: BySeat | None = None

    @property
    def is_passed_out(self) -> bool:
        return self.contract is not None and not self.contract.is_played

    @property
    def claim_score(self) -> Score | None:
        if self.claim and self.contract and self.contract.has_score:
            return self.contract.score(self.claim)
        return None

    @property
    def seat_scores(self) -> BySeat | None:
        """The score of a finished hand in which each plays for themselves."""
        contract, end = self.contract, self.review and self.review.position
        if not (contract and contract.has_score and end and is_whole(end.deal)):
            return None
        if not contract.game.is_solo or (self.claim and not self.claim_by_seat):
            return None
        taken = self.claim_by_seat or (end.tricks_by_seat if end.is_over else None)
        points = contract.settle(taken) if taken else None
        return points if isinstance(points, BySeat) else None


def player_of(play: PlayVerdict, contract: Contract | None) -> Seat:
    return contract.player_of(play.seat) if contract else play.seat
