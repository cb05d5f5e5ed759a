"""The score of the game, where advice can play to it."""

from __future__ import annotations

from whistsolver.errors import WhistError
from whistsolver.games import (
    Game,
    Score,
)
from whistsolver.language import phrase


def plays_to_score(game: Game) -> bool:
    """Whether advice can aim to win the game, which it does for a race between two sides."""
    return game.games_to_win > 0 and not game.is_solo


def check_score(game: Game, score: Score | None) -> None:
    if score is not None and not plays_to_score(game):
        raise WhistError(
            phrase("Advice in {game} aims at this hand's points. Leave the score out.", game=game)
        )
    if score is not None and not all(0 <= points < game.game_to for points in score):
        raise WhistError(
            phrase(
                "In a game to {target} that is not over, a side has 0 to {most} points, "
                "so the score cannot be {score}.",
                target=game.game_to,
                most=game.game_to - 1,
                score=score,
            )
        )
