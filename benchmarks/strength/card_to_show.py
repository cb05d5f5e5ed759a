"""Which card of its colour a player of Swedish whist should show.

python -m benchmarks.strength.card_to_show --hands 100000
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from itertools import product
from random import Random

import click
from tqdm import tqdm

from benchmarks.strength.check_bids import DEALER, GAME, bids_by_policy
from benchmarks.strength.matches import echo_heading, echo_row
from whistsolver import Card, Deal, Seat, Suit, Tricks
from whistsolver.analysis import deal_array
from whistsolver.analysis.arena.result import Margin
from whistsolver.analysis.policy.card_play import played_out

RANKS: dict[str, Callable[[Card], float]] = {
    "Lowest": lambda card: card.rank,
    "Nearest the six": lambda card: abs(card.rank - 6.3),
    "Nearest the nine": lambda card: abs(card.rank - 8.7),
    "Highest": lambda card: -card.rank,
}
SUITS: dict[str, Callable[[list[list[Card]]], list[Card]]] = {
    "either suit": lambda suits: [card for cards in suits for card in cards],
    "longer suit": lambda suits: max(suits, key=len),
    "shorter suit": lambda suits: min(suits, key=len),
}
CHOICES = list(product(RANKS, SUITS))
BIDDING, PASSING = "Bidding", "Passing"
COLUMNS = (BIDDING, PASSING, "Passing, then spel", "Passing, then nollspel")


def trial(generator: Random) -> tuple[list[str], list[int]]:
    """The columns of a random hand that gets its turn, and what each choice gains there."""
    while True:
        deal, place = Deal.random(generator), generator.randrange(4)
        if place < len(shown := bids_by_policy(deal, [])):
            break
    seat, usual, row = DEALER.after(place + 1), shown[place], deal_array([deal])
    colour = (suit for suit in Suit if suit.is_red == usual.suit.is_red)
    suits = [cards for suit in colour if (cards := list(deal[seat].in_suit(suit)))]

    @cache
    def points(card: Card) -> int:
        contract = GAME.contract(DEALER, [*shown[:place], card, *shown[place + 1 :]])
        ns = int(played_out(contract, row)[0])
        return contract.score(Tricks(ns, 13 - ns)).net(seat.side)

    cards = (min(SUITS[suit](suits), key=RANKS[rank]) for rank, suit in CHOICES)
    return columns_of(seat, shown), [points(card) - points(usual) for card in cards]


def columns_of(seat: Seat, shown: list[Card]) -> list[str]:
    contract = GAME.contract(DEALER, shown)
    return [BIDDING] if contract.bidder is seat else [PASSING, f"{PASSING}, then {contract.mode}"]


def figure(gains: list[int]) -> str:
    margin = Margin.of(gains)
    if margin.interval is None:
        return "-"
    return "{:+.3f} ({:+.3f} to {:+.3f})".format(margin.points, *margin.interval)


@click.command()
@click.option("--hands", type=click.IntRange(min=100), default=100_000, show_default=True)
@click.option("--seed", type=click.IntRange(min=0), default=0, show_default=True)
def main(hands: int, seed: int) -> None:
    """Print the points that each choice gains on the card that we show, with 95% intervals.

    One seat changes its card, but not its colour. The quick policy, which is told the cards shown,
    then plays all four hands, seeing one at a time.
    """
    generator, gains = Random(f"show {seed}"), defaultdict(list)
    for _ in tqdm(range(hands), leave=False, disable=None):
        columns, by_choice = trial(generator)
        for column in columns:
            gains[column].append(by_choice)
    echo_heading("Card shown", *(f"{name}: {len(gains[name]):,} hands" for name in COLUMNS))
    for number, choice in enumerate(CHOICES):
        echo_row(", ".join(choice), *(figure([row[number] for row in gains[c]]) for c in COLUMNS))


if __name__ == "__main__":
    main()
