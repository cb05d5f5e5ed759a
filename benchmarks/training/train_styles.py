"""Fit the styles in which people play, and write them beside the networks in --folder.

    python -m benchmarks.training.train_styles spel nollspel spel-trumps

Made-up people (people.pxi) play six hands at a time. Each style first learns to play like one of
them. After that everyone teaches the styles that fit them best, part by part, which also shows how
common each style is in each kind of player. The styles are told the small network's scores, so
fit them again after train_policy.py.
"""

from __future__ import annotations

import io
from pathlib import Path
from types import ModuleType

import click
import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from benchmarks.training.compiling import aligned, compile_trainer, networks_in
from benchmarks.training.train_policy import COMPILER_FLAGS, RULES
from benchmarks.training.training_deals import draw_settings
from whistsolver.analysis.jobs import saving
from whistsolver.analysis.policy.model import WEIGHTS, styles_path

SITTINGS_IN_BATCH = 500
# The share of the batches in which each style has one teacher.
SEEDING = 0.06
# The kind of each style's first teacher, and how often each kind teaches after that.
FIRST_TEACHERS = (0, 1, 7, 6, *[2] * 3, *[3] * 8, *[4] * 9, *[5] * 8)
TEACHERS = (0.08, 0.05, 0.12, 0.25, 0.27, 0.16, 0.05, 0.02)
RATE, FIRST_SQUARES = 0.6, 1.0
# How much of the counts so far each batch keeps, and the share of a kind that has any style.
KEPT, ANY_STYLE = 0.8, 0.004
COARSENESS = 8


def shares_of(counts: NDArray[np.float64]) -> NDArray[np.float32]:
    shares = (1 - ANY_STYLE) * counts / counts.sum(axis=1, keepdims=True)
    return (shares + ANY_STYLE / counts.shape[1]).astype(np.float32)


def fit(trainer: ModuleType, name: str, deals: int, seed: int, folder: Path) -> None:
    rules, generator = RULES[name], np.random.default_rng([seed, RULES[name]])
    small, large = networks_in(folder / f"{name}.bin")
    rows, precise = aligned(np.zeros(trainer.SHAPE, np.int16)), np.zeros(trainer.SHAPE, np.float32)
    squares, counts = np.full_like(precise, FIRST_SQUARES), np.ones(trainer.SHARES_SHAPE)
    batches, seats = max(deals // (SITTINGS_IN_BATCH * trainer.HANDS), 2), (SITTINGS_IN_BATCH, 4)

    def people(kinds: NDArray[np.int64]) -> NDArray[np.uint64]:
        """A person is a number, and its remainder is their kind."""
        return (len(TEACHERS) * generator.integers(2**59, size=kinds.shape) + kinds).astype(
            np.uint64
        )

    first = people(np.array(FIRST_TEACHERS))
    for batch in trange(batches, desc=name, leave=False, disable=None):
        is_seeding = batch < SEEDING * batches
        given = generator.integers(len(first), size=seats, dtype=np.intc)
        seated = first[given]
        if not is_seeding:
            seated, given[:] = people(generator.choice(len(TEACHERS), seats, p=TEACHERS)), -1
        settings = draw_settings(name, SITTINGS_IN_BATCH * trainer.HANDS, generator)
        shares, rate = shares_of(counts), RATE * min(1, 2 - 2 * batch / batches)
        counts = np.ones_like(counts) if is_seeding else KEPT * counts
        found = np.zeros_like(counts) if is_seeding else counts
        learning = (rows, precise, squares, rate, shares, found, generator.integers(2**63))
        trainer.train(rules, settings, seated, given, small, large, *learning)
    file, rounded = io.BytesIO(), np.round(precise / COARSENESS) * COARSENESS
    np.savez_compressed(file, rows=rounded.astype(np.int16), shares=shares_of(counts))
    saving.save(styles_path(folder / f"{name}.bin"), [file.getvalue()], replace=True)


@click.command(help=__doc__)
@click.argument("names", nargs=-1, required=True, type=click.Choice(list(RULES)[:-1]))
@click.option("--deals", type=click.IntRange(min=1), default=300_000)
@click.option("--seed", type=click.IntRange(min=0), default=0)
@click.option("--folder", type=click.Path(path_type=Path), default=WEIGHTS)
def main(names: tuple[str, ...], deals: int, seed: int, folder: Path) -> None:
    trainer = compile_trainer("style_trainer", *COMPILER_FLAGS)
    for name in names:
        fit(trainer, name, deals, seed, folder)


if __name__ == "__main__":
    main()
