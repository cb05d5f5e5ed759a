"""Advice from what one seat can know, computer players, and reviews of played hands."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .adviser import advise_card
    from .array_solver import solve_deals, solve_tables
    from .arrays import deal_array, deal_of
    from .bid import BidAdvice, BidOutlook, advise_bid
    from .call import CallAdvice, CallOutlook, advise_call
    from .dealer import random_deals
    from .hint import Hint, HintInterrupted, Outlook
    from .luck import LuckVerdict, review_luck
    from .players import Player, player_named
    from .ranges import Ranges
    from .review import BidVerdict, PlayVerdict, Review, review_bids, review_play
    from .view import BidView, SeatView
else:
    from ..lazy import load_on_use

    __getattr__, __dir__ = load_on_use(
        __name__,
        (
            "hint",
            "review",
            "ranges",
            "arrays",
            "dealer",
            "array_solver",
            "view",
            "adviser",
            "bid",
            "call",
            "luck",
            "players",
        ),
    )

__all__ = [
    "BidAdvice",
    "BidOutlook",
    "BidVerdict",
    "BidView",
    "CallAdvice",
    "CallOutlook",
    "Hint",
    "HintInterrupted",
    "LuckVerdict",
    "Outlook",
    "PlayVerdict",
    "Player",
    "Ranges",
    "Review",
    "SeatView",
    "advise_bid",
    "advise_call",
    "advise_card",
    "deal_array",
    "deal_of",
    "player_named",
    "random_deals",
    "review_bids",
    "review_luck",
    "review_play",
    "solve_deals",
    "solve_tables",
]
