"""The chance of winning a game from a score, between sides that are equally good."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache

from whistsolver.errors import WhistError
from whistsolver.games import Game, Score
from whistsolver.games.swedish import SwedishWhist
from whistsolver.seats import Seat, Team, Tricks

from .swedish_bidding import model, variant_of

MOST_POINTS_TO_GO = 100


def chance_of_game(game: Game, score: Score, side: Team) -> float:
    """An estimate from how often computer players score each number of points in a hand."""
    ours, theirs = (game.game_to - score.of(each) for each in (side, side.other))
    if min(ours, theirs) <= 0:
        return float(ours < theirs)
    if max(ours, theirs) > MOST_POINTS_TO_GO:
        raise WhistError(
            f"The score can be allowed for only when both sides are within {MOST_POINTS_TO_GO} "
            "points of game. Leave it out until then."
        )
    return _chances(game)[ours][theirs]


def _points_won(game: Game) -> dict[int, float]:
    """The points of a hand in which somebody scores, and how often. Honours are left out."""
    if isinstance(game, SwedishWhist):
        outcomes = model()["outcomes"][variant_of(game)]
    else:
        outcomes = model()["outcomes"][game.name]
    often: Counter[int] = Counter()
    for mode, shares in outcomes.items():
        contract = next(
            contract
            for contract in game.contracts(Seat.WEST)
            if contract.mode == mode and contract.bidder in (None, Seat.NORTH)
        )
        for ns, share in enumerate(shares):
            often[max(contract.score(Tricks(ns, 13 - ns)))] += share
    del often[0]
    return {points: share / often.total() for points, share in often.items()}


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
