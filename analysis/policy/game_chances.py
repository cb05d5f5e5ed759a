"""The chance of winning a game from a score, between sides that are equally good."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache

from whistsolver.errors import WhistError
from whistsolver.games import Game, Score
from whistsolver.language import phrase
from whistsolver.seats import Seat, Team, Tricks

from .bid_policies import policy_of

MOST_POINTS_TO_GO = 100


def chance_of_game(game: Game, score: Score, side: Team) -> float:
    """An estimate from how often computer players score each number of points in a hand."""
    ours, theirs = (game.game_to - score.of(each) for each in (side, side.other))
    if min(ours, theirs) <= 0:
        return float(ours < theirs)
    if max(ours, theirs) > MOST_POINTS_TO_GO:
        raise WhistError(
            phrase(
                "The score can be allowed for only when both sides are within {most} "
                "points of game. Leave it out until then.",
                most=MOST_POINTS_TO_GO,
            )
        )
    return _chances(game)[ours][theirs]


def _points_won(game: Game) -> dict[int, float]:
    """The points of a hand in which somebody scores, and how often. Honours are left out."""
    if (outcomes := policy_of(game).outcomes) is None:
        raise WhistError(
            phrase("Advice in {game} aims at this hand's points. Leave the score out.", game=game)
        )
    often: dict[int, float] = defaultdict(float)
    for mode, shares in outcomes(game).items():
        contract = next(
            contract
            for contract in game.contracts(Seat.WEST)
            if contract.mode == mode and contract.bidder in (None, Seat.NORTH)
        )
        for ns, share in enumerate(shares):
            often[max(contract.score(Tricks(ns, 13 - ns)))] += share
    often.pop(0, None)
    return {points: share / sum(often.values()) for points, share in often.items()}


@lru_cache(maxsize=16)
def _chances(game: Game) -> list[list[float]]:
    """By the points that we need, and those that they need."""
    size, points_won = min(game.game_to, MOST_POINTS_TO_GO) + 1, _points_won(game)
    table = [[float(ours == 0)] * size for ours in range(size)]
    for ours in range(1, size):
        for theirs in range(1, size):
            table[ours][theirs] = sum(
                share / 2 * (table[max(ours - won, 0)][theirs] + table[ours][max(theirs - won, 0)])
                for won, share in points_won.items()
            )
    return table
