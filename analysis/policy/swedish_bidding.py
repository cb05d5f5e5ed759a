"""The bidding policy of Swedish whist, which benchmarks/training/train_bids.py finds by self-play.

For each place in the bidding, every suit of a hand adds something to the points that bidding spel
gains over passing. Computer players bid when the sum is positive. Inference allows for players
who judge otherwise.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from whistsolver.analysis.deals.arrays import Deals, Floats, holdings
from whistsolver.analysis.knowledge.bid_view import BidView
from whistsolver.cards import Card, Hand, Suit
from whistsolver.games import Contract, Game
from whistsolver.games.swedish import SwedishWhist
from whistsolver.seats import Seat

from .game_policy import Bidding, GamePolicy, no_bidding_policy

MODEL_PATH = Path(__file__).with_name("swedish_bidding.json")
# A sensible player's judgement of a hand is off by about this many points,
_SPREAD = 0.35
# and this share of anyone's bids follow no rule.
_SLIPS = 0.04
# Ranks from the least telling. A high card matters in spel, and a low one in nollspel.
_RANKS_TO_PASS_WITH = (6, 7, 5, 8, 4, 9, 3, 10, 2, 11, 12, 13, 14)
_WORTH = {14: 3, 13: 2, 12: 1}
# Each card after the fourth in a suit adds one, so an average hand is worth about seven.
_WORTH_TO_BID = 9


@cache
def model() -> dict[str, Any]:
    loaded: dict[str, Any] = json.loads(MODEL_PATH.read_text(encoding="utf-8"))
    return loaded


def _swedish(game: Game) -> SwedishWhist:
    if isinstance(game, SwedishWhist):
        return game
    raise no_bidding_policy(game)


def variant_of(game: Game) -> str:
    """The house rules that change which hands should bid, or the nearest that were learned."""
    rules = _swedish(game)
    return f"spel-lead={rules.spel_lead.value} defeat-rate={2 if rules.defeat_rate > 1 else 1}"


@cache
def suit_features() -> Floats:
    """A row for each of the 8,192 holdings in a suit.

    Its columns: each rank held, from the two; then which of the top three cards it has, and
    which of the bottom three, each by length up to seven.
    """
    holding = np.arange(1 << 13)
    ranks = holding[:, None] >> np.arange(13) & 1
    length = np.minimum(ranks.sum(axis=1), 7)
    features = np.zeros((len(holding), 13 + 2 * 64))
    features[:, :13] = ranks
    features[holding, 13 + 8 * length + (holding >> 10)] = 1
    features[holding, 13 + 64 + 8 * length + (holding & 7)] = 1
    return features


@cache
def _suit_gains(variant: str) -> Floats:
    gains: Floats = np.einsum("pf,hf->ph", np.array(model()["weights"][variant]), suit_features())
    return gains


def place_in_bidding(seat: Seat, dealer: Seat) -> int:
    return (seat.value - dealer.value - 1) % 4


def gain_of_bidding(game: Game, place: int, hands: Deals) -> Floats:
    """The points by which bidding beats passing, for each hand, once all before have passed."""
    gains: Floats = _suit_gains(variant_of(game))[place][holdings(hands)].sum(axis=-1)
    return gains


def chance_of_bidding(game: Game, place: int, hands: Deals) -> Floats:
    """How often a player whom we do not know would bid with each hand."""
    judged = 1 / (1 + np.exp(-gain_of_bidding(game, place, hands) / _SPREAD))
    return unless_forced(game, hands, _SLIPS / 2 + (1 - _SLIPS) * judged)


def unless_forced(game: Game, hands: Deals, chances: Floats) -> Floats:
    """The chances of bidding, put right for hands of one colour."""
    to_bid_with = hands & np.uint64(_swedish(game).spel_colour.cards.bits)
    return np.where(to_bid_with == 0, 0.0, np.where(to_bid_with == hands, 1.0, chances))


def chance_of_bids(contract: Contract, deals: Deals, ignoring: Seat) -> Floats:
    """For each deal, the chance that the other seats would have called as they did."""
    chances = np.ones(len(deals))
    for place, (seat, _) in enumerate(contract.calls):
        if seat is not ignoring:
            bids = chance_of_bidding(contract.game, place, deals[:, seat.value])
            chances *= bids if seat is contract.bidder else 1 - bids
    return chances


def card_to_show(view: BidView, bids: bool) -> Card:
    """The card that gives least away, of the colour that bids or passes if the hand has it.

    benchmarks/strength/card_to_show.py finds none better.
    """
    spel = _swedish(view.game).spel_colour
    colour = spel if bids else spel.other
    cards: Hand = view.hand & colour.cards or view.hand
    if bids:
        return min(cards, key=lambda card: card.rank)
    return min(cards, key=lambda card: _RANKS_TO_PASS_WITH.index(card.rank))


def policy_bid(view: BidView) -> Card:
    place = place_in_bidding(view.seat, view.dealer)
    gain = gain_of_bidding(view.game, place, np.array([view.hand.bits], np.uint64))
    return card_to_show(view, bool(gain[0] > 0))


def _rule_of_thumb_bid(view: BidView) -> Card:
    """Bid spel on aces, kings or a long suit."""
    honours = sum(_WORTH.get(card.rank, 0) for card in view.hand)
    length = sum(max(len(view.hand.in_suit(suit)) - 4, 0) for suit in Suit)
    return card_to_show(view, honours + length >= _WORTH_TO_BID)


POLICY = GamePolicy(
    SwedishWhist,
    Bidding(policy_bid, _rule_of_thumb_bid, chance_of_bids),
    lambda game: model()["outcomes"][variant_of(game)],
)
