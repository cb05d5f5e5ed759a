"""An exact solver and adviser for Swedish whist and its relatives."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bounds import Bounds, SearchInterrupted, SearchStopped, SearchTimeout
    from .cards import Card, Hand, Suit
    from .deal import Deal
    from .errors import DealError, IllegalPlayError, NotationError, WhistError
    from .play_rules import Duty, PlayRules, SoloRules
    from .position import Mode, Position
    from .seats import BySeat, Role, Seat, Side, SoloTricks, Tricks
    from .solver import Solver
    from .trick import Trick
else:
    from .lazy import load_on_use

    __getattr__, __dir__ = load_on_use(
        __name__,
        ("errors", "seats", "cards", "play_rules", "trick", "deal", "position", "bounds", "solver"),
    )

__all__ = [
    "Bounds",
    "BySeat",
    "Card",
    "Deal",
    "DealError",
    "Duty",
    "Hand",
    "IllegalPlayError",
    "Mode",
    "NotationError",
    "PlayRules",
    "Position",
    "Role",
    "SearchInterrupted",
    "SearchStopped",
    "SearchTimeout",
    "Seat",
    "Side",
    "SoloRules",
    "SoloTricks",
    "Solver",
    "Suit",
    "Trick",
    "Tricks",
    "WhistError",
]
