"""The kind of advice that a game's bidding calls for."""

from __future__ import annotations

from typing import Any

from whistsolver.analysis.knowledge.bid_view import BidView

from .batak import CallAdvice, advise_call
from .swedish import BidAdvice, advise_bid


def advise_bidding(view: BidView, samples: int | None, **work: Any) -> BidAdvice | CallAdvice:
    """Which card to show, or in an open auction what to call. `work` is as for `advise_bid`."""
    advise = advise_bid if view.game.bids_are_cards else advise_call
    return advise(view, samples=samples, **work) if samples else advise(view, **work)
