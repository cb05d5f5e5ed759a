"""The estimator's error against the exact search, and its cost, at each depth.

    python -m benchmarks.strength.estimator

Positions come from random deals played by the policy, half at a lead and half in mid-trick. The
error is the mean over the legal cards of the tricks by which a card's value is off. The loss is
what the estimator's favourite cards cost in that layout, beside the loss of a random card.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, islice
from time import process_time
from typing import NamedTuple

import click
import numpy as np
from numpy.typing import NDArray

from whistsolver import Deal, Hand, Mode, Seat, Side, engine
from whistsolver.analysis.advice.cards.estimator import (
    EFFORTS,
    ESTIMATOR_TABLE_BYTES,
    EXACT,
    Effort,
)
from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.policy.card_play import public_play_of
from whistsolver.games import game_named


class Case(NamedTuple):
    public_play: engine.PublicPlay
    deal: Deals
    cards: NDArray[np.int8]
    sign: int  # makes more better for the player to move


def cases(mode: Mode, tricks_left: int, seed: int) -> Iterator[Case]:
    contract = game_named().contract(mode=mode, bidder=Seat.EAST if mode is Mode.SPEL else None)
    for number in count():
        deal = Deal.random(1_000_000 * seed + number)
        position = contract.position(deal)
        plays = 4 * (13 - tricks_left) + (number % 2) * (1 + number % 3)
        while True:
            public_play = public_play_of(contract, position.played)
            scores = dict(public_play.scores(deal[position.to_play].bits))
            if len(position.played) == plays:
                break
            position = position.play(next(iter(Hand(max(scores, key=scores.__getitem__)))))
        if len(scores) > 1:
            yield Case(
                public_play,
                np.array([[hand.bits for hand in deal]], np.uint64),
                np.array([run.bit_length() - 1 for run in scores], np.int8),
                1 if (position.to_play.side is Side.NS) == (mode is Mode.SPEL) else -1,
            )


def search(mode: Mode, effort: Effort, chosen: list[Case]) -> tuple[list[Floats], float]:
    """Each case's values, and the mean milliseconds."""
    order = engine.move_order(engine.Kind[mode.name])
    table = engine.ProofTable(512 << 20 if effort is EXACT else ESTIMATOR_TABLE_BYTES)
    searcher = engine.LayoutSearcher(table, order, None)
    values, started = [], process_time()
    for public_play, deal, cards, sign in chosen:
        tricks = np.empty((1, len(cards)), np.int16)
        searcher.solve(public_play, deal, cards, effort.breadth, 0, lambda: None, tricks)
        values.append(sign * tricks[0].astype(float))
    return values, 1000 * (process_time() - started) / len(chosen)


def row(mode: Mode, tricks_left: int, chosen: list[Case]) -> list[str]:
    truths, milliseconds = search(mode, EXACT, chosen)
    random_loss = np.mean([truth.max() - truth.mean() for truth in truths])
    cells = [mode.value.capitalize(), str(tricks_left), f"{milliseconds:.2f}"]
    for effort in EFFORTS[1:]:
        values, milliseconds = search(mode, effort, chosen)
        pairs = list(zip(values, truths, strict=True))
        error = np.mean([np.abs(value - truth).mean() for value, truth in pairs])
        loss = np.mean([truth.max() - truth[value == value.max()].mean() for value, truth in pairs])
        cells.append(f"{milliseconds:.2f}, {error:.2f}, {loss:.2f}")
    return [*cells, f"{random_loss:.2f}"]


@click.command(help=__doc__)
@click.option("--positions", type=click.IntRange(min=1), default=60, show_default=True)
@click.option("--tricks", type=click.IntRange(4, 13), default=13, help="The most tricks left.")
@click.option("--seed", type=click.IntRange(min=0), default=1, show_default=True)
def main(positions: int, tricks: int, seed: int) -> None:
    names = [f"{effort.name.capitalize()}: ms, error, loss" for effort in EFFORTS[1:]]
    click.echo(f"| Mode | Tricks left | Exact, ms | {' | '.join(names)} | Random card's loss |")
    click.echo("|---|" + "--:|" * (3 + len(names)))
    for mode in Mode:
        for left in range(tricks, 3, -1):
            chosen = list(islice(cases(mode, left, seed), positions))
            click.echo(f"| {' | '.join(row(mode, left, chosen))} |")


if __name__ == "__main__":
    main()
