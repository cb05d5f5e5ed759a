"""`whist arena` as a call, for players by name or as objects."""

from __future__ import annotations

import os
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import cast

from whistsolver.analysis.players.players import Player, PlayerError, Thinking
from whistsolver.analysis.policy.model import OUR_MODEL, PlayerModel
from whistsolver.games import DEFAULT_GAME, Game, game_named
from whistsolver.language import phrase
from whistsolver.position import Mode
from whistsolver.search.habits import Signals

from .match import Entrant, Match
from .result import MatchResult
from .run import play_match

AnyPlayer = str | Player | Callable[[], Player]


def run_match(
    a: AnyPlayer,
    b: AnyPlayer,
    deals: int = 100,
    *,
    game: Game | str = DEFAULT_GAME,
    mode: Mode | str | None = None,
    bidding: bool = False,
    play_by: AnyPlayer | None = None,
    seconds: float | None = None,
    samples: int | None = None,
    seed: int = 0,
    signals: Signals | str = Signals.NONE,
    model: PlayerModel = OUR_MODEL,
    threads: int | None = 1,
    out: str | os.PathLike[str] | None = None,
) -> MatchResult:
    """A duplicate match. A player is a name, a class or function that makes one, or an object.

    `model` is for the players that are named. More `threads` are processes, so the players must
    then pickle, and a script needs Python's usual `if __name__ == "__main__"`.
    """
    enter = partial(_entrant, is_kept=out is not None)
    match = Match(
        enter(a),
        enter(b),
        game_named(game) if isinstance(game, str) else game,
        Mode.parse(mode) if mode else None,
        bidding,
        None if play_by is None else enter(play_by),
        seconds,
        samples,
        seed,
        Signals.parse(signals),
        model,
    )
    return play_match(match, deals, workers=threads, out=out)


def _entrant(player: AnyPlayer, is_kept: bool) -> Entrant | str:
    if isinstance(player, str):
        return player
    is_maker = isinstance(player, type) or (callable(player) and not hasattr(player, "play"))
    named = player if hasattr(player, "__qualname__") else type(player)
    name = f"{named.__module__}:{getattr(named, '__qualname__', '')}"
    # Two objects of one class, or two lambdas, may play differently under the same name.
    if is_kept and (named is not player or "<" in name):
        raise PlayerError(
            phrase(
                "A match file knows its players by name, and {name} has none of its own. "
                "Give a name, or a class or a function of a module.",
                name=name,
            )
        )
    # Each seat gets a copy, so that none remembers partner's hand or the other table.
    make = player if is_maker and callable(player) else partial(deepcopy, player)
    return Entrant(name, partial(_made, name, make))


def _made(name: str, make: Callable[[], object], _: Thinking) -> Player:
    player = make()
    for method in ("bid", "play"):
        if not callable(getattr(player, method, None)):
            cannot = phrase("Cannot load the player {name}", name=name)
            raise PlayerError(
                phrase("{cannot}: it has no method {method}(view).", cannot=cannot, method=method)
            )
    return cast(Player, player)
