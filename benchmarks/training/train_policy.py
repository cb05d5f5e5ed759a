"""Train the networks that play with hidden cards, from noise, and write them to --folder.

    python -m benchmarks.training.train_policy spel nollspel spel-trumps solo

The large network plays random deals among made-up people (people.pxi) and copies of itself. At
every choice the moves are played out, and it learns the differences in points between them. The
small one learns from the large one's scores. Batak has only the small one, which learns from the
playouts.

Work in progress is kept in --folder, and the same command resumes it.
"""

from __future__ import annotations

from dataclasses import asdict, dataclass
from io import BytesIO
from pathlib import Path
from types import ModuleType
from typing import Any

import click
import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from benchmarks.training.compiling import aligned, compile_trainer
from benchmarks.training.training_deals import draw_settings
from whistsolver.analysis.jobs import saving
from whistsolver.analysis.policy.model import WEIGHTS
from whistsolver.engine.policy_file import UNITS_PER_POINT, PolicyHeader, policy_bytes

RULES = {"spel": 0, "spel-trumps": 1, "nollspel": 2, "solo": 5}
# The deals that made the weights that we ship.
DEALS = {"spel": 3_600_000, "spel-trumps": 2_400_000, "nollspel": 2_400_000, "solo": 600_000}
DEALS_IN_BATCH = 6000
BATCHES_BETWEEN_SAVES = 50
BATCHES_OF_WARMING = 3
SMALL_RATE = 0.012
# Adagrad's sums start here, so that a rare row is not thrown about by its first few hands.
FIRST_SQUARES = 5.0
# Saved weights are rounded to this many units, which makes the file a third as large.
COARSENESS = 8
# The first lets sums use vectors. GCC does not vectorise the layers without the second.
COMPILER_FLAGS = ("-funsafe-math-optimizations", "-fno-loop-unroll-and-jam")

Arrays = dict[str, NDArray[Any]]


@dataclass(frozen=True)
class Plan:
    name: str
    deals: int
    seed: int
    rate: float


def first_arrays(trainer: ModuleType, plan: Plan) -> Arrays:
    generator = np.random.default_rng([plan.seed, RULES[plan.name]])
    small = generator.normal(0, 0.02 * UNITS_PER_POINT, trainer.small_shape(RULES[plan.name]))
    large = np.zeros((4, *trainer.LARGE_SHAPE), np.float32)
    large[0] = generator.normal(0, 0.03, trainer.LARGE_SHAPE)
    large[0, trainer.FIRST_LAYER_ROW :] *= 2.5
    return {
        "small": small.astype(np.float32),
        "squares": np.full(len(small), FIRST_SQUARES, np.float32),
        "large": large,
        "batches": np.array(0),
    }


def train_batch(trainer: ModuleType, plan: Plan, arrays: Arrays) -> None:
    batch, rules = int(arrays["batches"]), RULES[plan.name]
    generator = np.random.default_rng([plan.seed, rules, batch])
    left = 1 - batch * DEALS_IN_BATCH / plan.deals
    trainer.train(
        rules,
        draw_settings(plan.name, DEALS_IN_BATCH, generator),
        arrays["small"],
        aligned(arrays["small"].astype(np.int16)),
        arrays["squares"],
        SMALL_RATE * min(1, 1.5 * left),
        arrays["large"],
        plan.rate * left * min(1, (batch + 1) / BATCHES_OF_WARMING),
        generator.integers(2**63),
    )
    arrays["batches"] += 1


def save(trainer: ModuleType, plan: Plan, arrays: Arrays, path: Path) -> None:
    small = arrays["small"]
    large = arrays["large"][0, : 0 if plan.name == "solo" else trainer.KEPT_ROWS] * UNITS_PER_POINT
    # Rows that no feature picks still hold their first noise.
    large[~arrays["large"][3, : len(large)].any(axis=1)] = 0
    weights = np.concatenate([np.round(small / COARSENESS) * COARSENESS, large.round()], axis=None)
    trained_on = asdict(plan) | {"deals": int(arrays["batches"]) * DEALS_IN_BATCH}
    header = PolicyHeader(RULES[plan.name], small.shape, large.shape, trained_on)
    saving.save(path, [policy_bytes(header, weights.astype("<i2").tobytes())], replace=True)


def train(trainer: ModuleType, plan: Plan, folder: Path) -> None:
    progress = folder / f"{plan.name}-{plan.deals}-{plan.seed}-{plan.rate}.npz"
    arrays = dict(np.load(progress)) if progress.exists() else first_arrays(trainer, plan)
    arrays = {name: aligned(array) for name, array in arrays.items()}
    batches = plan.deals // DEALS_IN_BATCH
    for batch in trange(int(arrays["batches"]), batches, desc=plan.name, leave=False, disable=None):
        train_batch(trainer, plan, arrays)
        if (batch + 1) % BATCHES_BETWEEN_SAVES == 0 or batch + 1 == batches:
            save(trainer, plan, arrays, folder / f"{plan.name}.bin")
            np.savez(packed := BytesIO(), allow_pickle=False, **arrays)
            saving.save(progress, [packed.getvalue()], replace=True)
    progress.unlink()


@click.command(help=__doc__)
@click.argument("names", nargs=-1, required=True, type=click.Choice(list(RULES)))
@click.option("--deals", type=click.IntRange(min=DEALS_IN_BATCH), help="[default: as shipped]")
@click.option("--seed", type=click.IntRange(min=0), default=0)
@click.option("--rate", type=click.FloatRange(min=0), default=0.0015, help="The large network's.")
@click.option("--folder", type=click.Path(path_type=Path), default=WEIGHTS)
def main(names: tuple[str, ...], deals: int | None, seed: int, rate: float, folder: Path) -> None:
    trainer = compile_trainer("policy_trainer", *COMPILER_FLAGS)
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        train(trainer, Plan(name, deals or DEALS[name], seed, rate), folder)


if __name__ == "__main__":
    main()
