"""Find Batak's bidding policy by self-play, and write analysis/policy/batak_bidding.json.

    python -m benchmarks.training.train_batak_bids

A linear model learns the tricks that the card-play policy takes as declarer. The margin by which a
hand must exceed its bid is then replaced by the best reply to it, until it stays the same.
"""

from __future__ import annotations

import json

import click
import numpy as np

from whistsolver import Seat
from whistsolver.analysis.advice.bids.batak import results
from whistsolver.analysis.advice.payoffs import POINTS, TRICKS
from whistsolver.analysis.deals.arrays import Deals, Floats, holdings, shuffled_deals
from whistsolver.analysis.jobs import saving
from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.analysis.policy.batak_bidding import (
    LONGEST,
    MODEL_PATH,
    Ends,
    Model,
    Numbers,
    bid_on,
    suit_lengths,
)
from whistsolver.analysis.policy.swedish_bidding import suit_features
from whistsolver.games import game_named
from whistsolver.games.batak.auction import BatakAuction
from whistsolver.search.limits import thread_count

GAME = game_named("batak")
MARGINS = np.arange(-1, 1.01, 0.125).tolist()
RIDGE = 3


def features(hands: Deals, trumps: Numbers) -> Floats:
    rows = np.arange(len(hands))
    suits = holdings(hands)[rows[:, None], (trumps[:, None] + np.arange(4)) % 4]
    lengths = suit_lengths(suits)
    by_lengths = np.zeros((len(hands), (LONGEST + 1) ** 2))
    for side in (1, 2, 3):
        by_lengths[rows, (LONGEST + 1) * lengths[:, 0] + lengths[:, side]] += 1
    each = suit_features()[suits]
    return np.hstack([each[:, 0], each[:, 1:].sum(axis=1), by_lengths])


def fit(deals: Deals, guesses: Floats, generator: np.random.Generator, team: ThreadTeam) -> Floats:
    """Least squares on North's tricks, mostly in its best suit by `guesses`."""
    trumps = (guesses + generator.gumbel(0, 0.5, guesses.shape)).argmax(axis=1)
    bids = np.clip(guesses[np.arange(len(deals)), trumps], 4, 13).astype(np.intp)
    ends = Ends(bids, np.zeros(len(deals), np.intp), trumps)
    tricks = results(GAME, Seat.NORTH, deals, ends, team)[:, TRICKS]
    size = features(deals[:1, 0], trumps[:1]).shape[1]
    squares, products = RIDGE * np.eye(size), np.zeros(size)
    for part in np.array_split(np.arange(len(deals)), 50):
        rows = features(deals[part, 0], trumps[part])
        squares += rows.T @ rows
        products += tricks[part] @ rows
    return np.linalg.solve(squares, products).round(4)


def best_reply(deals: Deals, tricks: Floats, margin: float, team: ThreadTeam) -> float:
    """North's best margin against three players with `margin`, over every dealer."""

    def points(own: float) -> float:
        total = 0.0
        for dealer in Seat:
            part = slice(dealer.value, None, 4)
            ends = bid_on(BatakAuction(dealer), tricks[part], np.array([own, *[margin] * 3]))
            total += results(GAME, Seat.NORTH, deals[part], ends, team)[:, POINTS].mean()
        return total

    return max((own for own in MARGINS if abs(own - margin) <= 0.25), key=points)


@click.command(help=__doc__)
@click.option("--deals", "count", type=click.IntRange(min=1000), default=400_000)
@click.option("--seed", type=click.IntRange(min=0), default=0)
def main(count: int, seed: int) -> None:
    generator, team = np.random.default_rng(seed), ThreadTeam(thread_count(None))
    deals = shuffled_deals(count, generator)
    weights = fit(deals, suit_lengths(holdings(deals[:, 0])).astype(float), generator, team)
    weights = fit(deals, Model.of(weights, 0).tricks(deals[:, 0]), generator, team)
    deals = shuffled_deals(count // 4, generator)
    tricks, tried = Model.of(weights, 0).tricks(deals), [0.0]
    while (margin := best_reply(deals, tricks, tried[-1], team)) not in tried:
        tried.append(margin)
    click.echo(f"Margins tried: {tried}. The best reply to the last is {margin}.")
    model = {"margin": margin, "weights": weights.tolist()}
    saving.save(MODEL_PATH, [json.dumps(model) + "\n"], replace=True)


if __name__ == "__main__":
    main()
