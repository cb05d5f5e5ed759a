"""An exact solver and adviser for Swedish whist and its relatives."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .cards import Card as Card, Hand as Hand, Suit as Suit
    from .deal import Deal as Deal
    from .errors import (
        DealError as DealError,
        IllegalPlayError as IllegalPlayError,
        NotationError as NotationError,
        WhistError as WhistError,
    )
    from .play_rules import Duty as Duty, PlayRules as PlayRules, SoloRules as SoloRules
    from .position import Mode as Mode, Position as Position
    from .search.bounds import (
        Bounds as Bounds,
        SearchInterrupted as SearchInterrupted,
        SearchStopped as SearchStopped,
        SearchTimeout as SearchTimeout,
    )
    from .search.solver import Solver as Solver
    from .seats import (
        BySeat as BySeat,
        Role as Role,
        Seat as Seat,
        Side as Side,
        SoloTricks as SoloTricks,
        Tricks as Tricks,
    )
    from .trick import Trick as Trick
else:
    from .lazy import load_on_use

    __getattr__, __dir__, __all__ = load_on_use(
        __name__,
        {
            ".cards": "Card Hand Suit",
            ".deal": "Deal",
            ".errors": "DealError IllegalPlayError NotationError WhistError",
            ".play_rules": "Duty PlayRules SoloRules",
            ".position": "Mode Position",
            ".search.bounds": "Bounds SearchInterrupted SearchStopped SearchTimeout",
            ".search.solver": "Solver",
            ".seats": "BySeat Role Seat Side SoloTricks Tricks",
            ".trick": "Trick",
        },
    )
