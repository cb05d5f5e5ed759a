"""Find the bidding policy of Swedish whist by self-play, and write swedish_bidding.json.

    python -m benchmarks.training.train_bids

Every deal is played out under every contract by the policy that sees only its own cards, so no
double-dummy bias gets in. Then each place in the bidding in turn fits its best reply to the other
three, over and over. The figures that it prints come from deals that were not fitted.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import click
import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from whistsolver import Seat, Side, Tricks
from whistsolver.analysis.deals.arrays import Deals, Floats, holdings, shuffled_deals
from whistsolver.analysis.jobs import saving
from whistsolver.analysis.policy.card_play import played_out
from whistsolver.analysis.policy.swedish_bidding import (
    MODEL_PATH,
    suit_features,
    unless_forced,
    variant_of,
)
from whistsolver.games import Contract, game_named
from whistsolver.games.swedish import Lead, SwedishWhist

# West deals, so that a seat's number is its place in the bidding.
DEALER = Seat.WEST
SIGNS = (1, -1, 1, -1)
ROUNDS = 10
# Hands near the line decide it, so those within this share of the spread of gains count most.
FOCUS = 0.35
RIDGE = 20.0
# The count that docs/guide/advice.md recommends, by rank from the two.
RULE_OF_THUMB = np.array([-1, -1, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 6])


@dataclass(frozen=True)
class Results:
    """North-South's tricks and net points in each deal: a column for each bidder, then nollspel."""

    game: SwedishWhist
    deals: Deals
    tricks: NDArray[np.int8]
    points: Floats

    def part(self, rows: slice) -> Results:
        return Results(self.game, self.deals[rows], self.tricks[rows], self.points[rows])

    def bids(self, weights: Floats) -> Floats:
        """For each deal and place, 1 if the policy bids."""
        suits = holdings(self.deals)
        gains = [(suit_features() @ weights[p])[suits[:, p]].sum(axis=1) for p in range(4)]
        return unless_forced(self.game, self.deals, (np.stack(gains, axis=1) > 0) * 1.0)

    def gain(self, bids: Floats, place: int) -> tuple[NDArray[np.bool_], Floats]:
        """The deals in which this place gets its turn, and what bidding gains there."""
        passing = self.points[:, 4]
        for later in range(3, place, -1):
            passing = np.where(bids[:, later], self.points[:, later], passing)
        reached = ~bids[:, :place].any(axis=1)
        return reached, SIGNS[place] * (self.points[:, place] - passing)[reached]


def contracts_of(game: SwedishWhist) -> list[Contract]:
    spels = [game.contract(DEALER, bidder=seat) for seat in Seat]
    return [*spels, game.contract(DEALER, mode="nollspel")]


def all_results(deals: Deals) -> Iterator[Results]:
    tricks_in = cache(lambda contract: played_out(contract, deals))
    for lead in Lead:
        played = contracts_of(SwedishWhist(spel_lead=lead))
        played[4] = contracts_of(SwedishWhist())[4]
        tricks = np.stack([tricks_in(contract) for contract in played], axis=1)
        for rate in (2, 1):
            game = replace(SwedishWhist(), spel_lead=lead, defeat_rate=rate)
            table = np.array(
                [
                    [contract.score(Tricks(ns, 13 - ns)).net(Side.NS) for ns in range(14)]
                    for contract in contracts_of(game)
                ],
                float,
            )
            yield Results(game, deals, tricks, table[np.arange(5), tricks])


def best_reply(results: Results, weights: Floats, place: int, features: Floats) -> Floats:
    """Weighted least squares of the gain on the hand's features."""
    reached, gain = results.gain(results.bids(weights), place)
    expected = (features @ weights[place].astype(np.float32))[reached]
    focus = np.exp(-((expected / (FOCUS * expected.std() + 1e-6)) ** 2) / 4) + np.float32(0.02)
    numbers, size = np.flatnonzero(reached), features.shape[1]
    squares, products = RIDGE * np.eye(size), np.zeros(size)
    for part in np.array_split(np.arange(len(numbers)), 50):
        rows = features[numbers[part]] * focus[part, None]
        squares += rows.T @ rows
        products += (gain[part] * focus[part]).astype(np.float32) @ rows
    return np.linalg.solve(squares, products)


def features_by_place(deals: Deals) -> list[Floats]:
    table, suits = suit_features().astype(np.float32), holdings(deals)
    return [sum(table[suits[:, p, suit]] for suit in range(4)) for p in range(4)]


def settle(results: Results, features: list[Floats]) -> Floats:
    weights = np.zeros((4, features[0].shape[1]))
    for done in range(ROUNDS):
        for place in reversed(range(4)):
            # Half steps keep the four from chasing each other in circles.
            step = 0.5 if done else 1
            reply = best_reply(results, weights, place, features[place])
            weights[place] += step * (reply - weights[place])
    return weights.round(3)


def report(fitted: Results, unseen: Results, weights: Floats, features: list[Floats]) -> str:
    """Each place's share of bids, and what other policies would gain there, in points a deal."""
    lines, bids = [variant_of(unseen.game)], unseen.bids(weights)
    for place in range(4):
        reached, gain = unseen.gain(bids, place)
        own = bids[reached, place]
        reply = weights.copy()
        reply[place] = best_reply(fitted, weights, place, features[place])
        by_reply = gain @ (unseen.bids(reply)[reached, place] - own) / len(bids)
        count = rule_of_thumb_count(unseen.deals[reached, place])
        by_count = {line: gain @ ((count >= line) - own) / len(bids) for line in range(30)}
        line = max(by_count, key=by_count.__getitem__)
        lines.append(
            f"  place {place + 1}: bids {own.mean():.0%}; a best reply gains {by_reply:+.4f}; "
            f"bidding on a count of {line} gains {by_count[line]:+.4f}"
        )
    return "\n".join(lines)


def rule_of_thumb_count(hands: Deals) -> Floats:
    return (suit_features()[:, :13] @ RULE_OF_THUMB)[holdings(hands)].sum(axis=1)


def shares(tricks: NDArray[np.int8], total: int) -> list[float]:
    return (np.bincount(tricks, minlength=14) / total).round(5).tolist()


def outcomes(results: Results, weights: Floats) -> dict[str, list[float]]:
    """How hands end: the bidding side's tricks in spel, and the leading side's in nollspel."""
    bids = results.bids(weights)
    column = np.where(bids.any(axis=1), bids.argmax(axis=1), 4)
    tricks = results.tricks[np.arange(len(column)), column]
    tricks = np.where(column % 2, 13 - tricks, tricks)
    return {
        "spel": shares(tricks[column < 4], len(tricks)),
        "nollspel": shares(tricks[column == 4], len(tricks)),
    }


@click.command(help=__doc__)
@click.option("--deals", "count", type=click.IntRange(min=10_000), default=400_000)
@click.option("--seed", type=click.IntRange(min=0), default=0)
def main(count: int, seed: int) -> None:
    deals = shuffled_deals(count, np.random.default_rng([seed, 99]))
    cut = count * 4 // 5
    features = features_by_place(deals[:cut])
    trumps = played_out(game_named("classic").contract(DEALER, trump="S"), deals)
    model = {"weights": {}, "outcomes": {"classic": {"spel": shares(trumps, count)}}}
    for results in tqdm(all_results(deals), total=2 * len(Lead), leave=False, disable=None):
        fitted, unseen = results.part(slice(cut)), results.part(slice(cut, None))
        weights = settle(fitted, features)
        tqdm.write(report(fitted, unseen, weights, features))
        model["weights"][variant_of(results.game)] = weights.tolist()
        model["outcomes"][variant_of(results.game)] = outcomes(results, weights)
    saving.save(MODEL_PATH, [json.dumps(model, separators=(",", ":")) + "\n"], replace=True)


if __name__ == "__main__":
    main()
