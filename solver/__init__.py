"""An exact solver and adviser for Swedish whist and its relatives."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bounds import Bounds, SearchInterrupted, SearchStopped, SearchTimeout
    from .cards import Card, Hand, Suit
    from .deal import Deal
    from .errors import DealError, IllegalPlayError, NotationError, WhistError
    from .position import Mode, Position
    from .seats import Seat, Side, Tricks
    from .solver import Solver
    from .trick import Trick
else:
    from .lazy import load_on_use

    __getattr__, __dir__ = load_on_use(
        __name__, ("errors", "seats", "cards", "trick", "deal", "position", "bounds", "solver")
    )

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
