"""An exact solver and adviser for Swedish whist and its relatives."""

from importlib import import_module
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
    # Names are loaded when first used, so that `whist --help` need not wait for any of them.
    def __getattr__(name: str) -> object:
        if name in __all__:
            for module in (
                "errors",
                "seats",
                "cards",
                "trick",
                "deal",
                "position",
                "bounds",
                "solver",
            ):
                names = vars(import_module(f".{module}", __name__))
                if name in names:
                    return globals().setdefault(name, names[name])
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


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
