"""Train the engine's move order from nothing, and write solver/engine/move_order/weights/.

    python -m benchmarks.training.tune_order spel spel-trumps nollspel nollspel-trumps solo

Each round solves random deals with the current order, samples nodes that cut off, measures
what every move there costs, and learns to prefer the cheapest. Its deals come from numpy's
generator, so they are none of those that the benchmarks use.
"""

from __future__ import annotations

import os
import zlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from types import ModuleType

import click
import numpy as np
from numpy.typing import NDArray

from benchmarks.training.compiling import ENGINE, compile_trainer
from whistsolver.analysis.jobs import saving

RULES = {"spel": 0, "spel-trumps": 1, "nollspel": 2, "nollspel-trumps": 3, "solo": 5}
# The bases of each feature's index in order.pxi, the least significant first.
DIGITS = [
    (9, 4, 4, 4, 1),
    (9, 4, 4, 4, 1),
    (8, 5, 5, 5, 3),
    (8, 8, 4, 1, 1),
    (6, 6, 6, 6, 1),
    (1, 1, 1, 1, 1),
]
FIXED_POINT = 64
CHUNKS = 8
# In spel the slow deals have voids and long suits, which this makes common.
SKEW = 0.8
# Cards in a hand, and samples to gather. An untrained order can only afford short deals.
ROUNDS = {
    "spel": [(8, 50_000), (11, 200_000), (12, 400_000), (13, 400_000)],
    "spel-trumps": [(8, 50_000), (11, 200_000), (12, 400_000), (13, 400_000)],
    "nollspel": [(7, 50_000), (9, 200_000), (10, 400_000), (11, 700_000), (12, 700_000)],
    "nollspel-trumps": [(7, 50_000), (9, 300_000)],
    "solo": [(8, 100_000), (11, 400_000), (13, 500_000)],
}


def random_deals(
    generator: np.random.Generator, count: int, cards: int, skew: float = 0
) -> NDArray[np.uint64]:
    """A row of four hands for each deal. In every other one, `skew` makes suits uneven."""
    deck = np.array([1 << (16 * suit + rank) for suit in range(4) for rank in range(13)], np.uint64)
    skews = skew * (np.arange(count) % 2)[:, None]
    deals, is_dealt = np.empty((count, 4), np.uint64), np.zeros((count, 52), bool)
    for hand in range(4):
        likings = generator.normal(0, skews, (count, 4)).repeat(13, axis=1)
        likings += generator.gumbel(size=(count, 52))
        taken = np.argsort(np.where(is_dealt, np.inf, -likings))[:, :cards]
        np.put_along_axis(is_dealt, taken, True, axis=1)
        deals[:, hand] = deck[taken].sum(axis=1)
    return generator.permuted(deals, axis=1)


def quantised(weights: NDArray[np.float32]) -> NDArray[np.int16]:
    return np.rint(weights * FIXED_POINT).astype(np.int16)


def save(name: str, weights: NDArray[np.float32]) -> None:
    path = ENGINE / "move_order" / "weights" / f"{name}.bin"
    saving.save(path, [zlib.compress(quantised(weights).astype("<i2").tobytes(), 9)], replace=True)


def weight_parts(starts: Sequence[int], count: int) -> NDArray[np.intc]:
    """For each weight, the learned numbers that it is the sum of: its own, and one for each digit.

    Weights that share a digit of their feature's index share that number, so a layout that
    training never met, as in a full deal's first tricks, still gets a sensible weight.
    """
    columns = [np.arange(count)]
    block, within = np.divmod(columns[0], starts[-1])
    feature = np.searchsorted(starts, within, side="right") - 1
    rest = within - np.array(starts)[feature]
    for place, bases in enumerate(np.array(DIGITS).T):
        rest, digit = np.divmod(rest, bases[feature])
        columns.append(
            count + 64 * ((len(starts) * block + feature) * len(DIGITS[0]) + place) + digit
        )
    return np.ascontiguousarray(np.stack(columns, axis=1), np.intc)


class Tuner:
    def __init__(self, trainer: ModuleType, rules: int, seed: int) -> None:
        self.trainer = trainer
        self.rules = rules
        self.generator = np.random.default_rng([seed, rules])
        seats = 4 if rules == RULES["solo"] else 1
        self.weights = np.zeros(seats * self.trainer.WEIGHT_COUNT, np.float32)

    def deals(self, generator: np.random.Generator, count: int, cards: int) -> NDArray[np.uint64]:
        """In a solo game, half are deals in which the first hand has the length to name trumps."""
        if self.rules != RULES["solo"]:
            return random_deals(generator, count, cards, 0 if self.rules & 2 else SKEW)
        deals = random_deals(generator, 5 * count, cards)
        trumps = np.array([int(hand & 0x1FFF).bit_count() for hand in deals[:, 0].tolist()])
        trumps[: count // 2] = 13
        return deals[np.sort(np.argsort(-trumps, kind="stable")[:count])]

    def gather(self, cards: int, wanted: int) -> NDArray[np.uint8]:
        """About `wanted` samples, from enough deals that no one deal looms large."""
        weights = quantised(self.weights)
        # Deep nodes are few but decide most, so they are kept more often.
        shape = np.array([0, 0, *(1.35**left for left in range(12))])

        def collect(deals: NDArray[np.uint64], rate: float) -> NDArray[np.uint8]:
            seed = int(deals.sum())
            found = self.trainer.collect(self.rules, weights, deals, shape * rate, wanted, seed)
            return np.asarray(found[0])

        per_deal = (15 if self.rules & 2 else 1) * 1.9 ** (cards - 3)
        trial = collect(self.deals(self.generator, 60, cards), 0.0003)
        rate = 0.0003 * per_deal * 60 / max(len(trial), 1)
        count = int(wanted / per_deal / CHUNKS) + 1
        chunks = [self.deals(self.generator, count, cards) for _ in range(CHUNKS)]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return np.concatenate(list(pool.map(collect, chunks, [rate] * CHUNKS)))

    def fit(
        self,
        samples: NDArray[np.uint8],
        rates: tuple[float, ...] = (0.2, 0.1, 0.04),
        rank_cost: float = 0.02,
        temperature: float = 0.08,
        emphasis: float = 0.4,
    ) -> float:
        """Train afresh. Return the mean regret of the last pass."""
        parts = weight_parts(self.trainer.FEATURE_STARTS, len(self.weights))
        learned = np.zeros(parts.max() + 1, np.float32)
        squares = np.ones_like(learned)
        for rate in rates:
            shuffled = samples[self.generator.permutation(len(samples))]
            regret = self.trainer.train(
                self.rules,
                learned,
                squares,
                parts,
                shuffled,
                rate,
                rank_cost,
                temperature,
                emphasis,
            )
        self.weights = learned[parts].sum(axis=1)
        return float(regret)

    def mean_nodes(self, cards: int, count: int) -> float:
        deals = self.deals(np.random.default_rng(0), count, cards)
        weights = quantised(self.weights)
        return float(self.trainer.collect(self.rules, weights, deals, [0] * 14, 0, 0)[1] / count)


@click.command(help=__doc__)
@click.argument("names", nargs=-1, required=True, type=click.Choice(list(RULES)))
@click.option("--seed", default=1)
def main(names: tuple[str, ...], seed: int) -> None:
    trainer = compile_trainer("order_trainer")
    for name in names:
        tuner = Tuner(trainer, RULES[name], seed)
        earlier = np.zeros((0, trainer.SAMPLE_BYTES), np.uint8)
        for cards, wanted in ROUNDS[name]:
            samples = tuner.gather(cards, wanted)
            regret = tuner.fit(np.concatenate([earlier, samples]))
            earlier = samples
            click.echo(
                f"{name}: {len(samples)} samples from {cards}-card deals, regret {regret:.3f}, "
                f"{tuner.mean_nodes(10, 200):.0f} nodes a 10-card deal"
            )
            save(name, tuner.weights)


if __name__ == "__main__":
    main()
