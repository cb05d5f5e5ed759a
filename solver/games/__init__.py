"""The games: who acts, what is legal, what is public, and the score."""

from __future__ import annotations

from collections.abc import Callable

from whistsolver.errors import NotationError, quoted
from whistsolver.language import joined, phrase

from .batak.rules import Batak
from .bids import BiddingError
from .bridge.rules import Bridge
from .classic import ClassicWhist
from .game import DEFINED_GAMES, BidChoice, Contract, Dealing, Game, Par
from .remark import Remark
from .score import Score, SoloScore
from .sheet import Entry, ScoreSheet
from .shown import Colour, Shown
from .swedish import SwedishWhist

__all__ = [
    "BidChoice",
    "BiddingError",
    "Colour",
    "Contract",
    "Dealing",
    "Entry",
    "Game",
    "Par",
    "Remark",
    "Score",
    "ScoreSheet",
    "Shown",
    "SoloScore",
    "game_named",
]

GAMES: dict[str, type[Game]] = {
    game.name: game for game in (SwedishWhist, ClassicWhist, Bridge, Batak)
}
DEFAULT_GAME = SwedishWhist.name
GAME_NAMES = (*GAMES, *(preset for game in GAMES.values() for preset in game.presets))


def games_that(has: Callable[[Game], object]) -> list[str]:
    """The names of the games with some feature, for a message that points to them."""
    return [name for name, game in GAMES.items() if has(game())]


def game_named(name: str = DEFAULT_GAME, rules: str = "") -> Game:
    """A game or a preset, with house rules as in a record's Rules tag: "game-to=7"."""
    word = name.strip().lower()
    # Ours come first, so that no other class changes what their names and presets mean.
    for game in (*GAMES.values(), *DEFINED_GAMES.values()):
        if word == game.name.lower():
            return game().with_rules(rules)
        if word in game.presets:
            return game().with_rules(word).with_rules(rules)
    raise NotationError(
        phrase(
            "{text} is not a game. Use one of: {names}.",
            text=quoted(name),
            names=joined(GAME_NAMES),
        )
    )
