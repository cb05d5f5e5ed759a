"""Where a table can agree on signals. This loads no numpy, so an exact review may ask."""

from __future__ import annotations

from whistsolver.errors import WhistError
from whistsolver.games import Game
from whistsolver.language import phrase
from whistsolver.search.habits import Signals


def check_signals(game: Game, signals: Signals) -> None:
    if signals is not Signals.NONE and game.is_solo:
        raise WhistError(
            phrase("In {game} nobody has a partner to signal to. Leave the signals out.", game=game)
        )
