"""Whether following sampled hints to the end wins as often as the first of them said.

    python -m benchmarks.strength.honesty declarer --tricks 5
    python -m benchmarks.strength.honesty defender --tricks 4
    python -m benchmarks.strength.honesty whist --tricks 5 --layouts 300

The endings are random, and are kept where another hint finds that guessing costs 3% or more. Each
is played in every layout, or in --layouts random ones, against the players that the hint supposed.
A declarer's first trick is not planned, so that it is sampled as in a longer ending. A miss is the
share of wins less the chance given. Its error is the hint's, with that of any sample of layouts.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

import click
import numpy as np

from benchmarks.strength.bridge_endings import LEAST_COST, SOLVER, Played, random_ending
from whistsolver import Deal, Hand, Position, Seat
from whistsolver.analysis import Hint, PlayerModel, SeatView, advise_card, card_chances
from whistsolver.analysis.advice.cards.bridge import declarer
from whistsolver.analysis.advice.cards.bridge.guesses import supposed_cards
from whistsolver.analysis.advice.cards.hint import Basis
from whistsolver.analysis.deals.arrays import Deals, deal_of
from whistsolver.cards import DECK

# Each seat's style is then its own, so that its chances follow from its own view.
PEOPLE = PlayerModel(kinds=PlayerModel().kinds._replace(computer=0), alike=0)


class Followed(NamedTuple):
    """The first hint's chance and its error, the share of wins and its error."""

    said: float
    error: float
    seeing: float
    won: float
    luck: float

    @property
    def miss(self) -> float:
        """In standard errors."""
        return (self.won - self.said) / max(float(np.hypot(self.error, self.luck)), 1e-9)


def hint_for(view: SeatView, samples: int, seed: int = 0) -> Hint:
    model = PlayerModel() if view.dummy else PEOPLE
    return advise_card(view, samples=samples, seed=seed, threads=1, memory_mb=32, model=model)


def follow(view: SeatView, samples: int, layouts: int | None = None, seed: int = 0) -> Followed:
    """`view` is an ending in which nothing has been played."""
    bits, count = np.random.PCG64(seed), view.layouts.count
    numbers = view.layouts.draw(layouts or count, bits)
    deals = view.layouts.numbered(numbers)
    with patch.object(declarer, "MOST_TRICKS", view.tricks_left - 1):
        hints = cache(lambda played: hint_for(replace(view, played=played), samples, seed))
        first = hints(())
        assert not first.exact
        if view.dummy:
            wins = list(_bridge_wins(view, deals, hints))
        else:
            luck = random.Random(seed)
            wins = [_whist_win(view, deal_of(deal), hints, luck) for deal in deals]
    best, won = first.cards[first.best], sum(wins) / len(deals)
    left_out = max(1 - len(deals) / count, 0) if view.dummy else 1
    luck_error = (best.win * (1 - best.win) * left_out / len(deals)) ** 0.5
    return Followed(best.win, best.win_error, best.win_seeing or 0, won, luck_error)


def _bridge_wins(view: SeatView, deals: Deals, hints: Callable[[Played], Hint]) -> Iterator[int]:
    """The number of `deals` won, for each way that the play goes."""
    assert view.ending is not None
    side, bid = view.seat.side, view.contract.tricks_bid or 0
    need = bid if view.seat is view.contract.bidder else 14 - bid
    if view.tricks_won.of(side) >= need:
        yield len(deals)
        return
    if not view.is_to_play:
        cards = supposed_cards(view, deals)
    elif len(view.legal_cards) == 1:
        cards = list(view.legal_cards) * len(deals)
    else:
        # The others make no mistake, so what is lost double dummy needs no more hints.
        starts = (
            Position(deal_of(d), view.ending.leader, trump=view.contract.trump) for d in deals
        )
        takes = [SOLVER.tricks(_after(start, view.played)).of(side) for start in starts]
        deals = deals[view.ending.won.of(side) + np.array(takes) >= need]
        cards = [hints(view.played).best] * len(deals) if len(deals) else []
    for card in dict.fromkeys(cards):
        later = replace(view, played=(*view.played, card))
        if later.tricks_won.of(side) + later.tricks_left >= need:
            yield from _bridge_wins(later, deals[[each == card for each in cards]], hints)


def _after(position: Position, played: Played) -> Position:
    for card in played:
        position = position.play(card)
    return position


def _whist_win(
    view: SeatView, deal: Deal, hints: Callable[[Played], Hint], luck: random.Random
) -> bool:
    assert view.ending is not None
    contract, side = view.contract, view.seat.side
    position = Position(deal, view.ending.leader, contract.mode, contract.trump)
    while (
        7 - len(position.deal[Seat.SOUTH]) + len(position.played) // 4
        <= (won := view.ending.won.of(side) + position.tricks_won.of(side))
        < 7
    ):
        seat, cards = position.to_play, list(position.legal_cards)
        if len(cards) > 1 and seat is view.seat:
            cards = [hints(position.played).best]
        elif len(cards) > 1:
            ending = replace(view.ending, unseen=view.ending.cards(view.seen) - deal[seat])
            theirs = SeatView(seat, deal[seat], contract, position.played, ending=ending)
            chances = card_chances(theirs, PEOPLE)
            cards = luck.choices(list(chances), list(chances.values()))
        position = position.play(cards[0])
    return won >= 7


def defenders_ending(luck: random.Random, left: int) -> SeatView:
    """East or West is on lead, and the contract's fate is open."""
    cards, seat = luck.sample(list(DECK), 4 * left), luck.choice("EW")
    need = luck.randint(1, left)
    return SeatView.from_text(
        game="bridge",
        contract=luck.choice(["1NT", "1S"]),
        bidder="S",
        seat=seat,
        hand=Hand.of(cards[:left]),
        dummy=Hand.of(cards[left : 2 * left]),
        unseen=Hand.of(cards[2 * left :]),
        leader=seat,
        won=(7 - need, 6 - left + need),
    )


def whist_ending(luck: random.Random, left: int) -> SeatView:
    """A spel, which the side with seven tricks wins."""
    cards, need = luck.sample(list(DECK), 4 * left), (left + 1) // 2
    hand, unseen, won = Hand.of(cards[:left]), Hand.of(cards[left:]), (7 - need, 6 - left + need)
    return SeatView.from_text(seat="S", hand=hand, unseen=unseen, leader="S", won=won, bidder="E")


ENDINGS = {"declarer": random_ending, "defender": defenders_ending, "whist": whist_ending}


def with_a_guess(asker: str, luck: random.Random, left: int) -> SeatView:
    while True:
        view = ENDINGS[asker](luck, left)
        with patch.object(declarer, "MOST_TRICKS", 0):
            hint = hint_for(view, samples=20, seed=1 << 30)
        best = hint.cards[hint.best]
        is_open = 0.1 < best.win < 0.9 and hint.basis is not Basis.EVERY_WAY
        if is_open and (asker == "whist" or (best.win_seeing or 0) - best.win >= LEAST_COST):
            return view


@click.command(help=__doc__)
@click.argument("asker", type=click.Choice(list(ENDINGS)))
@click.option("--tricks", type=click.IntRange(3, 9), default=5, show_default=True)
@click.option("--endings", default=20, show_default=True)
@click.option("--layouts", type=click.IntRange(1))
@click.option("--samples", default=100, show_default=True, help="For each hint.")
@click.option("--seed", default=0)
def main(
    asker: str, tricks: int, endings: int, layouts: int | None, samples: int, seed: int
) -> None:
    luck, rows = random.Random(100 * seed + tricks), []
    for number in range(endings):
        view = with_a_guess(asker, luck, tricks)
        rows.append(row := follow(view, samples, layouts, seed + number))
        click.echo(
            f"{view.hand} {view.dummy or ''} {view.cards_out}: all seen {row.seeing:.1%}, said "
            f"{row.said:.1%} ± {row.error:.1%}, won {row.won:.1%}, {row.miss:+.1f} errors"
        )
    said, error, seeing, won, _ = np.array(rows).T
    misses = np.array([row.miss for row in rows])
    click.echo(
        f"{endings} endings: all seen {seeing.mean():.1%}, said {said.mean():.1%}, won "
        f"{won.mean():.1%}, a miss of {(won - said).mean():+.1%} ± "
        f"{(won - said).std() / max(endings - 1, 1) ** 0.5:.1%}. A hint's error was "
        f"{error.mean():.1%}. The root mean square miss was {np.sqrt((misses**2).mean()):.2f} "
        f"errors, and {(abs(misses) <= 2).sum()} were within two."
    )


if __name__ == "__main__":
    main()
