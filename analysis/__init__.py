"""Advice from what one seat can know."""

from .hint import Hint, Outlook, plain_hint
from .view import SeatView

__all__ = ["Hint", "Outlook", "SeatView", "plain_hint"]
