"""Advice from what one seat can know, and reviews of played hands."""

from .hint import Hint, Outlook, plain_hint
from .review import BidVerdict, PlayVerdict, Review, review_bids, review_play
from .view import SeatView

__all__ = [
    "BidVerdict",
    "Hint",
    "Outlook",
    "PlayVerdict",
    "Review",
    "SeatView",
    "plain_hint",
    "review_bids",
    "review_play",
]
