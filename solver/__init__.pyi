# The public names. Type checkers read this, and so does `load_on_use`.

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
