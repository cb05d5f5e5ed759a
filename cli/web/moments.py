"""From what a request says to the library's setups and positions."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass

from whistsolver import Deal, Mode, Position, Seat, Tricks
from whistsolver.games import Contract
from whistsolver.games.game import bid_words, is_whole
from whistsolver.position import parse_trump

from ..game_options import Setup
from .models import MomentModel, Pair, SetupModel


@dataclass(frozen=True, slots=True)
class Moment:
    """A position, and the contract that scores it, if there is one."""

    position: Position
    contract: Contract | None

    @property
    def topic(self) -> Hashable:
        """What the positions that can share a solver's proofs have in common."""
        return self.position.deal, self.position.mode, self.position.trump

    def score(self, tricks: Tricks) -> Pair | None:
        return Pair.of(self.contract.score(tricks, self.position.deal)) if self.contract else None


def read_setup(asked: SetupModel) -> Setup:
    return Setup(
        asked.game,
        asked.rules,
        tuple(bid_words(asked.bids)),
        Mode.parse(asked.mode) if asked.mode else None,
        Seat.parse(asked.bidder) if asked.bidder else None,
        parse_trump(asked.trump),
    )


def read_moment(asked: MomentModel) -> Moment:
    setup, dealer, deal = read_setup(asked), Seat.parse(asked.dealer), Deal.parse(asked.deal)
    if contract := setup.contract(dealer, deal):
        mode, trump, leader = contract.mode, contract.trump, contract.leader
    else:
        mode, trump, leader = (
            setup.mode or Mode.SPEL,
            setup.trump,
            setup.game().usual_leader(dealer),
        )
    position = Position.from_pbn(deal, asked.leader or leader, mode, trump, asked.played)
    return Moment(position, contract if is_whole(deal) else None)
