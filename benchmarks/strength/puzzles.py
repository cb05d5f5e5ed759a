"""Check puzzles against DDS or plain minimax, see who solves them, and time their making.

python -m benchmarks.strength.puzzles --puzzles 1000
"""

from __future__ import annotations

import argparse
from itertools import islice
from statistics import mean
from time import process_time

from tests.analysis.puzzles.claims import is_as_claimed
from whistsolver import Card, Mode, Position, Seat, Solver
from whistsolver.analysis import Player, Puzzle, attempt_puzzle, find_puzzles, player_named
from whistsolver.analysis.puzzles.level import LEVELS, view_in
from whistsolver.deal import seeded_deals

PLAYERS = ("rule-of-thumb", "policy")


def result_of(player: Player, puzzle: Puzzle, solver: Solver) -> tuple[bool, bool]:
    """Whether it finds the first card, and whether it plays the whole puzzle without a fault."""
    cards: list[Card] = []
    while not (attempt := attempt_puzzle(puzzle, cards, solver=solver)).is_solved:
        if attempt.refutation:
            break
        cards.append(player.play(view_in(attempt.position)))
    return cards[0] in puzzle.solution, attempt.is_solved


def nollspel_seconds(deals: int, seed: int) -> float:
    solver, started = Solver(threads=1), process_time()
    for deal in islice(seeded_deals(seed), deals):
        solver.tricks(Position(deal, Seat.EAST, Mode.NOLLSPEL))
    return (process_time() - started) / deals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=1000, help="of all levels together")
    parser.add_argument("--deals", type=int, default=60, help="full nollspel deals to time")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-check", action="store_true", help="skip the oracles, which are slow")
    asked = parser.parse_args()
    solver, every = Solver(threads=1), list[Puzzle]()
    deal = nollspel_seconds(asked.deals, asked.seed)
    print(f"A full nollspel deal: {1000 * deal:.0f} ms")
    print("Level | tricks | ms | of a deal |", " | ".join(f"{p}: first, all" for p in PLAYERS))
    for level in LEVELS:
        started = process_time()
        puzzles = list(islice(find_puzzles(level=level, seed=asked.seed), asked.puzzles // 5))
        seconds = (process_time() - started) / len(puzzles)
        size = mean(puzzle.position.tricks_left for puzzle in puzzles)
        cells = [str(level), f"{size:.1f}", f"{1000 * seconds:.0f}", f"{seconds / deal:.2f}"]
        for player in map(player_named, PLAYERS):
            results = (result_of(player, puzzle, solver) for puzzle in puzzles)
            cells.append(", ".join(f"{mean(each):.0%}" for each in zip(*results, strict=True)))
        print(" | ".join(cells), flush=True)
        every += puzzles
    different = len({puzzle.position for puzzle in every})
    print(f"{different} different puzzles of {len(every)}", flush=True)
    wrong = [] if asked.no_check else [p for p in every if not is_as_claimed(p)]
    if not asked.no_check:
        print(f"{len(wrong)} are not as claimed", *(p.position for p in wrong), sep="\n")
    raise SystemExit(bool(wrong) or different < len(every))


if __name__ == "__main__":
    main()
