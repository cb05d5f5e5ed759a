"""Each game's bidding policy, for computer players and for inference."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.knowledge.view import BidView
from whistsolver.cards import Card
from whistsolver.games import Contract
from whistsolver.seats import Seat

from . import batak_bidding, swedish_bidding

_BIDDERS: dict[str, Callable[[BidView], Card | str]] = {
    "swedish": swedish_bidding.policy_bid,
    "batak": batak_bidding.policy_bid,
}
_READERS = {"swedish": swedish_bidding.chance_of_bids, "batak": batak_bidding.chance_of_bids}


def policy_bid(view: BidView) -> Card | str:
    return _BIDDERS[view.game.name](view)


def chance_of_bids(contract: Contract, deals: Deals, ignoring: Seat) -> Floats:
    """For each deal, the chance that the other seats would have called as they did."""
    read = _READERS.get(contract.game.name)
    return read(contract, deals, ignoring) if read else np.ones(len(deals))
