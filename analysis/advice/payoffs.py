"""What each number of tricks is worth to one side, or to a seat that plays for itself."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.policy.game_chances import chance_of_game
from whistsolver.games import Contract, Score
from whistsolver.games.score import LOVE_ALL
from whistsolver.seats import Seat, Team, Tricks

from .belief import Sample
from .tally import NOT_TRIED, Tally

# The measures of a result. GAME is the chance of winning the game.
TRICKS, POINTS, WIN, GAME = range(4)


class Payoffs:
    """`table` has a row of measures for each result. `aim` is the measure to maximise.

    For a side, a result is the first side's tricks. For a seat, it is the tricks of the declarer
    and of the next two to play, as digits in base 14.
    """

    def __init__(self, contract: Contract, side: Team | Seat, score: Score | None) -> None:
        self.aim = POINTS if score is None else GAME
        self._honours = list(contract.honour_cards) if contract.counts_honours else []
        if isinstance(side, Seat):
            self.table: Floats = _own_measures(contract, side)
            return
        scorers = [contract]
        if self._honours:
            scorers = [contract.with_honours(held) for held in range(len(self._honours) + 1)]
        self.table = np.array(
            [
                _measures(scorer, contract.rules.tricks(first, 13 - first), side, score)
                for scorer in scorers
                for first in range(14)
            ],
            float,
        )

    def tally(self, sample: Sample, ends: NDArray[np.int16]) -> Tally:
        """From the engine's results, which have a row for each layout."""
        results = ends + self.first_results(sample.deals)[:, None] * (ends != NOT_TRIED)
        return Tally(sample, results, self.table)

    def first_results(self, deals: Deals) -> NDArray[np.int16]:
        """Each deal's row for the first result, which depends on who holds any honours."""
        rows = np.zeros(len(deals), np.int16)
        for card in self._honours:
            rows[(deals[:, 0] | deals[:, 2]) & np.uint64(1 << card.index) != 0] += 14
        return rows


def _own_measures(contract: Contract, seat: Seat) -> Floats:
    rules = contract.rules
    seats = [rules.after(rules.first_seat, turns) for turns in range(4)]
    digits = np.indices((14, 14, 14)).reshape(3, -1)
    # Rows of more than 13 tricks are never used.
    taken = np.vstack([digits, np.maximum(13 - digits.sum(axis=0), 0)])
    by_tricks = np.array([[contract.own_points(each, n) for n in range(14)] for each in seats])
    points, own = np.take_along_axis(by_tricks, taken, axis=1), seats.index(seat)
    net = points[own] - (points.sum(axis=0) - points[own]) / 3
    return np.stack([taken[own], net, net > 0, np.zeros_like(net)], axis=1)


def _measures(contract: Contract, tricks: Tricks, side: Team, score: Score | None) -> list[float]:
    won = contract.score(tricks, None, score or LOVE_ALL)
    game = chance_of_game(contract.game, score.plus(won), side) if score else 0
    return [tricks.of(side), won.net(side), won.net(side) > 0, game]
