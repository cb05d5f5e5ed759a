"""Does a review tell good players from bad, and do its costs show up in their results?

    python -m benchmarks.strength.coach [--evenings 4] [--deals 200] [--seed 0]

`ours`, `club` and `random` each sit South on the same deals of Swedish whist, with `club` in the
other seats. The first deals are reviewed, 12 to an evening. All of them give results and luck.
"""

from __future__ import annotations

import argparse
from itertools import pairwise
from math import hypot, sqrt
from statistics import fmean, stdev
from time import process_time

from whistsolver import Position, Seat, Solver
from whistsolver.analysis import Report, player_named, summarise
from whistsolver.analysis.arena.table import Chair, bid_hand, play_hand
from whistsolver.analysis.review.deal_luck import luck_of
from whistsolver.analysis.review.report import review_start
from whistsolver.analysis.solving.start import Start
from whistsolver.games import Contract, game_named
from whistsolver.search.deadline import Deadline

PLAYERS = ("ours", "club", "random")
HANDS_AN_EVENING = 12
GAME, SEAT = game_named(), Seat.SOUTH


def played(name: str, number: int, seed: int, samples: int) -> tuple[Contract, Position]:
    dealer = Seat(number % 4)
    dealing = GAME.deal(dealer, 1_000_000 * seed + number)
    names = dict.fromkeys(Seat, "club") | {SEAT: name}
    chairs = {s: Chair(n, player_named(n, samples=samples, seed=seed)) for s, n in names.items()}
    contract = bid_hand(GAME, dealing, dealer, chairs)
    return contract, contract.position(dealing.deal, play_hand(dealing.deal, contract, chairs))


def reviewed(solver: Solver, contract: Contract, end: Position) -> Report:
    start = Start(GAME, contract.dealer, end, contract, (contract,), None)
    return review_start(
        solver, start, None, Deadline(None), 128, lambda: None, seats=[SEAT], exact_bids=False
    )


def mean_and_error(values: list[float]) -> str:
    return f"{fmean(values):+.2f} ± {stdev(values) / sqrt(len(values)):.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=4)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--samples", type=int, default=4, help="for each card of ours")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    solver, judged = Solver(threads=1), options.evenings * HANDS_AN_EVENING
    points, overall, evenings = {}, {}, {}
    for name in PLAYERS:
        numbers = range(max(options.deals, judged))
        hands = [played(name, number, options.seed, options.samples) for number in numbers]
        points[name] = [c.score(end.tricks_won).net(SEAT.side) for c, end in hands]
        started = process_time()
        reports = [reviewed(solver, *hand) for hand in hands[:judged]]
        seconds = (process_time() - started) / options.evenings
        overall[name] = whole = summarise(reports, SEAT)[0]
        evenings[name] = [
            summarise(reports[first : first + HANDS_AN_EVENING], SEAT)[0].cost
            for first in range(0, judged, HANDS_AN_EVENING)
        ]
        print(
            f"{name}: cost {whole.cost:.2f} ± {whole.error:.2f} ({whole.level}), "
            f"{whole.mistakes} mistakes in {whole.decisions} choices, {seconds:.0f} s an evening; "
            f"by evening {' '.join(f'{cost:.2f}' for cost in evenings[name])}",
            flush=True,
        )
    in_order = sum(a < b < c for a, b, c in zip(*evenings.values(), strict=True))
    print(f"ranked in order on {in_order} evenings of {options.evenings}")
    for better, worse in pairwise(PLAYERS):
        one, other = overall[better], overall[worse]
        gains = [float(a - b) for a, b in zip(points[better], points[worse], strict=True)]
        print(
            f"{better} over {worse}: {other.cost - one.cost:+.2f} ± "
            f"{hypot(one.error, other.error):.2f} by costs, {mean_and_error(gains)} by results"
        )
    luck = [luck_of(end.deal, c, solver, Deadline(None))[SEAT] for c, end in hands]
    print(f"luck over {len(luck)} deals: {mean_and_error(luck)}")


if __name__ == "__main__":
    main()
