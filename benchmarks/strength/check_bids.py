"""Whether the points that `advise_bid` predicts come true when the hands are played unseen.

python -m benchmarks.strength.check_bids --deals 400 --time 0.05
"""

from __future__ import annotations

from bisect import bisect
from contextlib import closing
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

import click
from tqdm import tqdm

from benchmarks.strength.matches import echo_heading, echo_row, match_options
from whistsolver import Card, Deal, Mode, Seat, Solver
from whistsolver.analysis import BidView, advise_bid
from whistsolver.analysis.arena.result import Margin
from whistsolver.analysis.arena.table import Chair, play_hand, tricks_won
from whistsolver.analysis.jobs.workers import as_finished
from whistsolver.analysis.players.players import SearchPlayer, Thinking
from whistsolver.analysis.policy.swedish_bidding import policy_bid
from whistsolver.games import game_named
from whistsolver.search.limits import thread_count

GAME = game_named("swedish")
DEALER = Seat.NORTH
EDGES = (-0.5, 0, 0.5, 1.5)
BINS = ("below -0.5", "-0.5 to 0", "0 to 0.5", "0.5 to 1.5", "1.5 or more")
# The noise of a prediction is then about 0.05 points, far below that of playing the hand.
SAMPLES = 4000


class Trial(NamedTuple):
    """Net points for the side that asked. Only a spel is solved double dummy."""

    predicted: float
    played: float
    double_dummy: float | None
    asker_bid: bool
    side_bid: bool


def bids_by_policy(deal: Deal, shown: list[Card], until: Seat | None = None) -> list[Card]:
    while (seat := GAME.to_bid(DEALER, shown)) not in (None, until):
        shown = [*shown, policy_bid(BidView(seat, deal[seat], DEALER, GAME))]
    return shown


def trial(thinking: Thinking, number: int) -> Trial:
    generator, seat = Random(f"bids {thinking.seed} {number}"), DEALER.after(number)
    while True:
        deal = Deal.random(generator)
        earlier = bids_by_policy(deal, [], until=seat)
        if GAME.to_bid(DEALER, earlier) is seat:
            break
    view = BidView(seat, deal[seat], DEALER, GAME)
    advice = advise_bid(view, samples=SAMPLES, seed=thinking.seed_for(view), threads=1)
    contract = GAME.contract(DEALER, bids_by_policy(deal, [*earlier, advice.show]))
    played = play_hand(deal, contract, dict.fromkeys(Seat, Chair("ours", SearchPlayer(thinking))))
    double_dummy = None
    if contract.mode is Mode.SPEL:
        tricks = Solver(threads=1).tricks(contract.position(deal))
        double_dummy = contract.score(tricks).net(seat.side)
    return Trial(
        advice.calls[advice.call].points,
        contract.settle(tricks_won(contract, played)).net(seat.side),
        double_dummy,
        asker_bid=contract.bidder is seat,
        side_bid=contract.bidder in (seat, seat.partner),
    )


def echo_predictions(groups: dict[str, list[Trial]]) -> None:
    echo_heading("Predicted points", "Hands", "Predicted", "Played", "Played less predicted")
    for name, own in groups.items():
        if own:
            predicted = f"{fmean(t.predicted for t in own):+.2f}"
            miss = Margin.of([t.played - t.predicted for t in own])
            echo_row(name, len(own), predicted, Margin.of([t.played for t in own]), miss)


def echo_double_dummy(groups: dict[str, list[Trial]]) -> None:
    echo_heading("Spel only", "Hands", "Played", "Double dummy", "Double dummy less played")
    for name, own in groups.items():
        if pairs := [(t.played, t.double_dummy) for t in own if t.double_dummy is not None]:
            means = (f"{fmean(column):+.2f}" for column in zip(*pairs, strict=True))
            echo_row(name, len(pairs), *means, Margin.of([seen - blind for blind, seen in pairs]))


def for_the_bidder(spel: Trial) -> Trial:
    """Over both sides the bias of double dummy would cancel."""
    if spel.side_bid or spel.double_dummy is None:
        return spel
    return spel._replace(played=-spel.played, double_dummy=-spel.double_dummy)


@click.command()
@match_options
def main(deals: int, seconds: float, seed: int, threads: int | None) -> None:
    """Print two Markdown tables, with 95% intervals.

    The seats take turns to ask. Those before the asker have passed, those after it bid by the
    policy, and our search player then plays all four hands, seeing one at a time.
    """
    work = partial(trial, Thinking(seconds, seed=seed))
    with closing(as_finished(work, range(deals), thread_count(threads))) as finished:
        trials = list(tqdm(finished, total=deals, leave=False, disable=None))
    bins = {
        name: [t for t in trials if bisect(EDGES, t.predicted) == place]
        for place, name in enumerate(BINS)
    }
    calls = {
        "Advised to bid": [t for t in trials if t.asker_bid],
        "Advised to pass": [t for t in trials if not t.asker_bid],
    }
    echo_predictions(bins | calls | {"All": trials})
    click.echo()
    echo_double_dummy(bins | {"All, for the bidder's side": list(map(for_the_bidder, trials))})


if __name__ == "__main__":
    main()
