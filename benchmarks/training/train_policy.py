"""Train the policy that plays with hidden cards, and write solver/engine/policy/weights/.

    python -m benchmarks.training.train_policy spel nollspel spel-trumps solo

Four copies of the policy play random deals. At every choice each move is played out to the end,
and the policy learns the differences in points between the moves. It starts from noise.
"""

from __future__ import annotations

import zlib
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import click
import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from benchmarks.training.compiling import ENGINE, compile_trainer
from whistsolver import Seat, Side, Tricks
from whistsolver.analysis.deals.arrays import Deals, Floats, holdings, shuffled_deals
from whistsolver.games import Contract, game_named

RULES = {"spel": 0, "spel-trumps": 1, "nollspel": 2, "solo": 5}
DEALS_IN_BATCH = 2000
RATE = 0.016
FIRST_NOISE = 0.02
# Adagrad's sums start here, so that a rare row is not thrown about by its first few hands.
FIRST_SQUARES = 5.0
# Saved weights are rounded to this many units, which makes the file a third as large.
COARSENESS = 8
PASSED, BID = 1, 2
HIGH_CARD_POINTS = np.array([sum(k * (h >> 8 + k & 1) for k in range(1, 5)) for h in range(8192)])


class Hands(NamedTuple):
    """Deals with North on lead, what each seat called, and the points by tricks.

    The points are North-South's, or in a solo game each seat's own, one seat after another.
    """

    deals: Deals
    calls: NDArray[np.uint8]
    points: Floats


def points_by_tricks(contract: Contract) -> list[float]:
    return [float(contract.score(Tricks(ns, 13 - ns)).net(Side.NS)) for ns in range(14)]


def draw_solo_hands(count: int, generator: np.random.Generator) -> Hands:
    """Roughly the strongest hand declares in its best suit, and bids about what it is worth."""
    suits = holdings(shuffled_deals(count, generator))
    strength = HIGH_CARD_POINTS[suits]
    lengths = (suits[..., None] >> np.arange(13) & 1).sum(axis=-1)
    worth = 0.3 * strength.sum(axis=2, keepdims=True) + 0.8 * lengths - 2.6
    worth = (worth + generator.normal(0, 0.3, worth.shape)).reshape(count, 16)
    declarer, trump = np.divmod(worth.argmax(axis=1), 4)
    bids = np.clip(np.rint(worth.max(axis=1) + generator.normal(-0.3, 0.7, count)), 4, 13)
    rows, four = np.arange(count)[:, None, None], np.arange(4)
    turned = suits[rows, (declarer[:, None] + four)[..., None] % 4, trump[:, None, None] ^ four]
    deals = (turned.astype(np.uint64) << (16 * four).astype(np.uint64)).sum(axis=2)
    contracts = [game_named("batak").contract(contract=f"{n}S", bidder="N") for n in range(4, 14)]
    points = [
        [c.own_points(seat, taken) for seat in Seat for taken in range(14)] for c in contracts
    ]
    calls = np.zeros((count, 4), np.uint8)
    calls[:, 0] = bids
    return Hands(deals, calls, np.array(points, float)[calls[:, 0] - 4])


def draw_hands(name: str, count: int, generator: np.random.Generator) -> Hands:
    if name == "solo":
        return draw_solo_hands(count, generator)
    if name == "spel-trumps":
        points = points_by_tricks(game_named("classic").contract(trump="S"))
        silent = np.zeros((count, 4), np.uint8)
        return Hands(shuffled_deals(count, generator), silent, np.tile(points, (count, 1)))

    # The bids only have to be plausible: the more high cards, the likelier a red card.
    deals = shuffled_deals(count * (10 if name == "nollspel" else 2), generator)
    strength = HIGH_CARD_POINTS[holdings(deals)].sum(axis=2)
    red = strength + generator.logistic(scale=1.2, size=strength.shape) > 12.5
    chosen = np.flatnonzero(red.any(axis=1) == (name == "spel"))[:count]
    deals, red = deals[chosen], red[chosen]
    game = game_named()
    if name == "nollspel":
        points = points_by_tricks(game.contract(mode="nollspel"))
        return Hands(deals, np.full((count, 4), PASSED, np.uint8), np.tile(points, (count, 1)))

    bidder, seats = red.argmax(axis=1)[:, None], np.arange(4)
    calls = (PASSED * (seats < bidder) + BID * (seats == bidder)).astype(np.uint8)
    # Some tables let the bidder's left or right lead.
    shift = generator.choice([0, 1, 3], size=(count, 1), p=[0.7, 0.1, 0.2])
    leader = np.where(shift, bidder + shift, 0)
    turned = (leader + seats) % 4
    by_bidder = np.array([points_by_tricks(game.contract(bidder=seat)) for seat in Seat])
    return Hands(
        np.take_along_axis(deals, turned, axis=1),
        np.take_along_axis(calls, turned, axis=1),
        by_bidder[(bidder - leader)[:, 0] % 4],
    )


def train(trainer: ModuleType, name: str, batches: int, seed: int) -> NDArray[np.int16]:
    generator = np.random.default_rng([seed, RULES[name]])
    row_count = trainer.row_count(RULES[name])
    noise = generator.normal(0, FIRST_NOISE * trainer.UNITS, (row_count, trainer.WIDTH))
    precise = noise.astype(np.float32)
    rows = precise.astype(np.int16)
    squares = np.full(row_count, FIRST_SQUARES, np.float32)
    for batch in trange(batches, desc=name, leave=False, disable=None):
        hands = draw_hands(name, DEALS_IN_BATCH, generator)
        luck = generator.random((DEALS_IN_BATCH, 48))
        rate = RATE * min(1, 1.5 * (1 - batch / batches))
        trainer.train(RULES[name], rows, precise, squares, rate, *hands, luck)
    precise[squares == FIRST_SQUARES] = 0
    return (np.round(precise / COARSENESS) * COARSENESS).astype(np.int16)


@click.command(help=__doc__)
@click.argument("names", nargs=-1, required=True, type=click.Choice(list(RULES)))
@click.option("--deals", type=click.IntRange(min=DEALS_IN_BATCH), default=700_000)
@click.option("--seed", type=click.IntRange(min=0), default=0)
@click.option("--folder", type=click.Path(path_type=Path), default=ENGINE / "policy" / "weights")
def main(names: tuple[str, ...], deals: int, seed: int, folder: Path) -> None:
    trainer = compile_trainer("policy_trainer")
    folder.mkdir(exist_ok=True)
    for name in names:
        rows = train(trainer, name, deals // DEALS_IN_BATCH, seed)
        path = folder / f"{name}.bin"
        if path.exists() and len(old := zlib.decompress(path.read_bytes())) == rows.nbytes:
            hands = draw_hands(name, 20_000, np.random.default_rng())
            before = np.frombuffer(old, "<i2").reshape(rows.shape)
            gain = trainer.duel(RULES[name], rows, before, *hands)
            click.echo(f"{name}: {gain:+.3f} points a hand against the policy that it replaces")
        draft = path.with_suffix(".tmp")
        draft.write_bytes(zlib.compress(rows.astype("<i2").tobytes(), 9))
        draft.replace(path)


if __name__ == "__main__":
    main()
