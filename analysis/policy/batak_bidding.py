"""The bidding policy of Batak, which benchmarks/training/train_batak_bids.py finds by self-play.

A linear model gives the tricks that a hand takes as declarer with each suit as trumps. Computer
players raise by one while their best suit is worth the bid and a margin.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.deals.arrays import Deals, Floats, holdings, suit_sizes
from whistsolver.analysis.knowledge.bid_view import BidView
from whistsolver.cards import Hand, Suit
from whistsolver.games import Contract
from whistsolver.games.batak.auction import BASE, HIGHEST_BID, PASS, BatakAuction
from whistsolver.games.batak.rules import Batak, auction_of
from whistsolver.seats import Seat

from .game_policy import Bidding, GamePolicy
from .swedish_bidding import suit_features

MODEL_PATH = Path(__file__).with_name("batak_bidding.json")
LONGEST = 8
# A sensible player's count of a hand is off by about this many tricks,
_SPREAD = 0.4
# and this share of anyone's calls follow no rule.
_SLIPS = 0.04
# What an ace, a king and a queen bring, if the suit is long enough to guard them.
_AS_TRUMPS = {14: 1, 13: 1, 12: 0.75}
_AS_SIDE = {14: 1, 13: 0.75, 12: 0.25}

Numbers = NDArray[np.intp]


@dataclass(frozen=True, slots=True)
class Model:
    """What each holding adds as trumps and as a side suit, and by trump and side-suit length."""

    as_trumps: Floats
    as_side: Floats
    by_lengths: Floats
    margin: float

    @classmethod
    def of(cls, weights: Floats, margin: float) -> Model:
        features = suit_features()
        trumps, side, lengths = np.split(weights, [features.shape[1], 2 * features.shape[1]])
        as_trumps, as_side = (np.einsum("hf,f->h", features, part) for part in (trumps, side))
        return cls(as_trumps, as_side, lengths.reshape(LONGEST + 1, -1), margin)

    def tricks(self, hands: Deals) -> Floats:
        """The declarer's tricks, with a new last axis for the trump suit."""
        suits = holdings(hands)
        lengths, side = suit_lengths(suits), self.as_side[suits]
        tricks: Floats = self.as_trumps[suits] + side.sum(axis=-1, keepdims=True) - side
        for steps in (1, 2, 3):
            tricks += self.by_lengths[lengths, np.roll(lengths, steps, axis=-1)]
        return tricks


class Ends(NamedTuple):
    """How the auction ends in each of many deals."""

    bids: Numbers
    declarers: Numbers
    trumps: Numbers


@cache
def model() -> Model:
    saved = json.loads(MODEL_PATH.read_text(encoding="utf-8"))
    return Model.of(np.array(saved["weights"]), saved["margin"])


def suit_lengths(suits: Numbers) -> Numbers:
    lengths: Numbers = np.minimum(suit_sizes()[suits], LONGEST).astype(np.intp)
    return lengths


def bid_on(auction: BatakAuction, tricks: Floats, margins: Floats | float) -> Ends:
    """Finish the auction by the policy. `tricks` go by deal, seat and trump suit."""
    limits = np.minimum(tricks.max(axis=2) - margins, HIGHEST_BID)
    bids = np.full(len(tricks), auction.bid)
    declarers = np.full(len(tricks), auction.declarer.value)
    # A seat that would not raise now never will, so only the earlier passes need remembering.
    seat, quiet_turns = auction.to_call, 0
    while seat and quiet_turns < 4:
        raises = (limits[:, seat.value] >= bids + 1) & ((declarers != seat.value) | (bids == BASE))
        raises &= seat not in auction.passed
        bids, declarers = bids + raises, np.where(raises, seat.value, declarers)
        seat, quiet_turns = seat.right, 0 if raises.any() else quiet_turns + 1
    return Ends(bids, declarers, tricks[np.arange(len(tricks)), declarers].argmax(axis=1))


def chance_of_calls(calls: Iterable[tuple[Seat, str]], deals: Deals, ignoring: Seat) -> Floats:
    """For each deal, the chance that the other seats would have called as they did."""
    highest: dict[Seat, int] = {}
    declined: dict[Seat, int] = {}
    bid = BASE
    for seat, call in calls:
        if call == PASS:
            declined[seat] = bid + 1
        else:
            highest[seat] = bid = int(call)
    chances = np.ones(len(deals))
    for seat in (seat for seat in highest | declined if seat is not ignoring):
        limit = model().tricks(deals[:, seat.value]).max(axis=1) - model().margin
        if seat in highest:
            chances *= _judged(limit - highest[seat])
        if seat in declined:
            chances *= _judged(declined[seat] - limit)
    return chances


def chance_of_bids(contract: Contract, deals: Deals, ignoring: Seat) -> Floats:
    """The chance of the calls, and of the declarer's choice of trumps."""
    declarer, trump, bid = contract.bidder, contract.trump, contract.tricks_bid or BASE
    assert declarer is not None
    assert trump is not None
    calls = contract.calls or [(declarer, str(bid))] * (bid > BASE)
    chances = chance_of_calls(calls, deals, ignoring)
    if declarer is not ignoring:
        tricks = model().tricks(deals[:, declarer.value])
        liking = np.exp(2 * (tricks - tricks.max(axis=1, keepdims=True)) / _SPREAD)
        chances *= _SLIPS / 4 + (1 - _SLIPS) * liking[:, trump.value] / liking.sum(axis=1)
    return chances


def policy_bid(view: BidView) -> str:
    auction = auction_of(view.dealer, view.bids)
    (tricks,) = model().tricks(np.array([view.hand.bits], np.uint64))
    if auction.to_call is None:
        return str(Suit(int(tricks.argmax())))
    return str(auction.bid + 1) if tricks.max() - model().margin >= auction.bid + 1 else PASS


def _judged(surplus: Floats) -> Floats:
    chances: Floats = _SLIPS / 2 + (1 - _SLIPS) / (1 + np.exp(-surplus / _SPREAD))
    return chances


def _rule_of_thumb_bid(view: BidView) -> str:
    """Count guarded honours and long trumps, and raise by one while that is enough."""
    trump = max(Suit, key=lambda suit: _count(view.hand, suit))
    if PASS not in view.legal_bids:
        return str(trump)
    lowest = view.legal_bids[1]
    return lowest if _count(view.hand, trump) >= int(lowest) else PASS


def _count(hand: Hand, trump: Suit) -> float:
    tricks = float(max(len(hand.in_suit(trump)) - 3, 0))
    for card in hand:
        if len(hand.in_suit(card.suit)) > 14 - card.rank:
            tricks += (_AS_TRUMPS if card.suit is trump else _AS_SIDE).get(card.rank, 0)
    return tricks


POLICY = GamePolicy(Batak, Bidding(policy_bid, _rule_of_thumb_bid, chance_of_bids))
