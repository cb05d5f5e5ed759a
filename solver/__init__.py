"""An exact solver and adviser for Swedish whist and its relatives."""

from .bounds import Bounds, SearchInterrupted, SearchStopped, SearchTimeout
from .cards import Card, Hand, Suit
from .deal import Deal
from .errors import DealError, IllegalPlayError, NotationError, WhistError
from .position import Mode, Position
from .seats import Seat, Side, Tricks
from .solver import Solver
from .trick import Trick

__all__ = [
    "Bounds",
    "Card",
    "Deal",
    "DealError",
    "Hand",
    "IllegalPlayError",
    "Mode",
    "NotationError",
    "Position",
    "SearchInterrupted",
    "SearchStopped",
    "SearchTimeout",
    "Seat",
    "Side",
    "Solver",
    "Suit",
    "Trick",
    "Tricks",
    "WhistError",
]
