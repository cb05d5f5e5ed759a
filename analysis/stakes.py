"""What each number of tricks is worth to one side."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..games import Contract, Score
from ..games.score import LOVE_ALL
from ..seats import Side, Tricks
from .arrays import Deals, Floats
from .game_chances import chance_of_game

# The measures of a result. GAME is the chance of winning the game.
TRICKS, POINTS, WIN, GAME = range(4)


class Stakes:
    """`table` has a row of measures for each result. `aim` is the measure to maximise."""

    def __init__(self, contract: Contract, side: Side, score: Score | None) -> None:
        self.aim = POINTS if score is None else GAME
        self._honours = list(contract.honour_cards) if contract.counts_honours else []
        scorers = [contract]
        if self._honours:
            scorers = [contract.with_honours(held) for held in range(len(self._honours) + 1)]
        self.table: Floats = np.array(
            [
                _measures(scorer, Tricks(ns, 13 - ns), side, score)
                for scorer in scorers
                for ns in range(14)
            ]
        )

    def results(self, deals: Deals, ns_tricks: NDArray[np.int8]) -> NDArray[np.signedinteger[Any]]:
        """The rows of `table` for North-South's tricks, which have a row for each deal."""
        results = ns_tricks.astype(np.intp)
        for card in self._honours:
            held = (deals[:, 0] | deals[:, 2]) & np.uint64(1 << card.index) != 0
            results += 14 * held[:, None]
        return results


def _measures(contract: Contract, tricks: Tricks, side: Side, score: Score | None) -> list[float]:
    won = contract.score(tricks, None, score or LOVE_ALL)
    game = chance_of_game(contract.game, score.plus(won), side) if score else 0
    return [tricks.of(side), won.net(side), won.net(side) > 0, game]
