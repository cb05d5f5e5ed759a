"""All that advice and computer players need to know of one game, beyond its rules."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.knowledge.bid_view import BidView
from whistsolver.cards import Card
from whistsolver.games import BiddingError, Contract, Game
from whistsolver.language import phrase
from whistsolver.seats import Seat

Outcomes = Mapping[str, Sequence[float]]
"""By mode, the share of all hands in which the bidder's side takes each number of tricks."""


@dataclass(frozen=True, slots=True)
class Bidding:
    """How the learned policy and a club player bid, and what the others' bids say."""

    by_policy: Callable[[BidView], Card | str]
    by_rule_of_thumb: Callable[[BidView], Card | str]
    chance_of_bids: Callable[[Contract, Deals, Seat], Floats]


@dataclass(frozen=True, slots=True)
class GamePolicy:
    """It serves `game` and its subclasses. The `outcomes` give the chance of game."""

    game: type[Game] | None = None
    bidding: Bidding | None = None
    outcomes: Callable[[Game], Outcomes] | None = None


def no_bidding_policy(game: Game) -> BiddingError:
    return BiddingError(phrase("There is no advice on bidding in {game}.", game=game))
