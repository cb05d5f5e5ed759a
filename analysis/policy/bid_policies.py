"""Finding a game's policy by its class, for computer players and for inference."""

from __future__ import annotations

import numpy as np

from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.knowledge.bid_view import BidView
from whistsolver.cards import Card
from whistsolver.games import Contract, Game
from whistsolver.seats import Seat

from . import batak_bidding, classic_outcomes, swedish_bidding
from .game_policy import Bidding, GamePolicy, no_bidding_policy

POLICIES = [swedish_bidding.POLICY, classic_outcomes.POLICY, batak_bidding.POLICY]


def policy_of(game: Game) -> GamePolicy:
    """That of the nearest class that has one, or else an empty one."""
    by_class = {policy.game: policy for policy in POLICIES}
    return next((by_class[cls] for cls in type(game).mro() if cls in by_class), GamePolicy())


def bidding_of(game: Game) -> Bidding:
    if bidding := policy_of(game).bidding:
        return bidding
    raise no_bidding_policy(game)


def policy_bid(view: BidView) -> Card | str:
    return bidding_of(view.game).by_policy(view)


def chance_of_bids(contract: Contract, deals: Deals, ignoring: Seat) -> Floats:
    """For each deal, the chance that the other seats would have called as they did."""
    bidding = policy_of(contract.game).bidding
    return bidding.chance_of_bids(contract, deals, ignoring) if bidding else np.ones(len(deals))
