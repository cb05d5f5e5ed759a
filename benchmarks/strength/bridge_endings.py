"""A bridge declarer's endings: how many are exact, and how hints fare against plain ones.

    python -m benchmarks.strength.bridge_endings

The endings are random, with as many tricks to take as can be had double dummy in half the layouts.
Those in which the guess costs the advised card 3% or more are played in some layouts by both
methods. The defenders see everything, and play the lowest of their best cards. With --careless they
beat the contract whenever they can, but otherwise play at random.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from time import process_time

import click
import numpy as np

from whistsolver import Card, Deal, Hand, Position, Seat, Side, Solver
from whistsolver.analysis import SeatView, advise_card
from whistsolver.analysis.advice.cards.hint import Basis
from whistsolver.cards import DECK
from whistsolver.position import parse_trump

LEAST_COST = 0.03
SOLVER = Solver(threads=1, memory_mb=16)
Played = tuple[Card, ...]


def some_layout(luck: random.Random, hand: Hand, dummy: Hand, unseen: Hand) -> Deal:
    west = Hand.of(luck.sample(list(unseen), len(hand)))
    return Deal(dummy, unseen - west, hand, west)


def random_ending(luck: random.Random, left: int) -> SeatView:
    while True:
        cards, trump = luck.sample(list(DECK), 4 * left), luck.choice([None, "S"])
        hand, dummy, unseen = map(
            Hand.of, (cards[:left], cards[left : 2 * left], cards[2 * left :])
        )
        deals = (some_layout(luck, hand, dummy, unseen) for _ in range(15))
        positions = (Position(deal, Seat.SOUTH, trump=parse_trump(trump)) for deal in deals)
        need = sorted(SOLVER.tricks(position).ns for position in positions)[7]
        if 2 * need > left:
            return SeatView.from_text(
                game="bridge",
                contract=f"1{trump or 'NT'}",
                bidder="S",
                seat="S",
                hand=hand,
                dummy=dummy,
                unseen=unseen,
                leader="S",
                won=(7 - need, 6 - left + need),
            )


def is_made(
    view: SeatView, deal: Deal, advised: Callable[[Played], Card], luck: random.Random | None
) -> bool:
    position = Position(deal, Seat.SOUTH, trump=view.contract.trump)
    need = 7 - view.tricks_won.of(Side.NS)
    while position.tricks_won.ns < need <= SOLVER.tricks(position).ns:
        if position.to_play.side is Side.EW and luck:
            position = position.play(luck.choice(list(position.legal_cards)))
        elif position.to_play.side is Side.EW:
            values = SOLVER.card_values(position)
            position = position.play(min(values, key=lambda card: (values[card].ns, card.rank)))
        elif len(position.legal_cards) == 1:
            position = position.play(*position.legal_cards)
        else:
            position = position.play(advised(position.played))
    return position.tricks_won.ns >= need


def following(view: SeatView, *, plain: bool) -> Callable[[Played], Card]:
    return cache(
        lambda played: (
            advise_card(replace(view, played=played), plain=plain, threads=1, memory_mb=128).best
        )
    )


@click.command()
@click.option("--tricks", type=click.IntRange(3, 7), multiple=True, default=(4, 5, 6, 7))
@click.option("--endings", default=100)
@click.option("--layouts", default=20)
@click.option("--seed", default=0)
@click.option("--careless", is_flag=True)
def main(tricks: tuple[int, ...], endings: int, layouts: int, seed: int, careless: bool) -> None:
    for left in tricks:
        luck, bases, seconds, rows = random.Random(100 * seed + left), Counter[Basis](), [], []
        for _ in range(endings):
            view, started = random_ending(luck, left), process_time()
            hint = advise_card(view, threads=1)
            seconds.append(process_time() - started)
            bases[hint.basis] += 1
            best, seeing = (
                hint.cards[hint.best],
                max(o.win_seeing or 0 for o in hint.cards.values()),
            )
            if layouts and view.dummy and seeing - best.win >= LEAST_COST:
                hands = (view.hand, view.dummy, view.cards_out)
                deals = [some_layout(luck, *hands) for _ in range(layouts)]
                shares = [
                    np.mean(
                        [
                            is_made(view, deal, advised, random.Random(n) if careless else None)
                            for n, deal in enumerate(deals)
                        ]
                    )
                    for advised in (following(view, plain=False), following(view, plain=True))
                ]
                rows.append([best.win, *shares, shares[0] - shares[1]])
        kinds = ", ".join(f"{bases[basis]} {basis.value}" for basis in Basis if bases[basis])
        click.echo(f"{left} tricks: {kinds}; {np.median(seconds):.2f} s at the median")
        if len(rows) > 1:
            said, made, plain, gain = np.mean(rows, axis=0)
            error = np.std(rows, axis=0, ddof=1)[-1] / len(rows) ** 0.5
            click.echo(
                f"  {len(rows)} with a guess: said {said:.1%}, made {made:.1%}, "
                f"plain made {plain:.1%}, gain {gain:.1%} ± {error:.1%}"
            )


if __name__ == "__main__":
    main()
