"""Fit the constants of analysis/advice/cards/choice.py, on tables that are not kept out.

    python -m benchmarks.strength.judged.fit_choice --deals 100 --seed 1

It also measures what the search with all hands seen would add to the choice, and what it costs
never to advise a card that is clearly behind.
"""

from __future__ import annotations

from dataclasses import replace
from itertools import product
from pathlib import Path

import click
import numpy as np

from benchmarks.peers.adviser import view_of
from benchmarks.strength.judged.__main__ import SECONDS, interval
from benchmarks.strength.judged.positions import Row, judged_positions, rows_in
from benchmarks.strength.judged.tables import MODES, TABLES
from whistsolver.analysis.advice.belief import STANDARD_ERRORS
from whistsolver.analysis.advice.cards.adviser import Adviser
from whistsolver.analysis.advice.cards.choice import MOST_BEHIND, TRUST, Opinion, Trust
from whistsolver.analysis.advice.method import OURS
from whistsolver.analysis.advice.payoffs import POINTS
from whistsolver.analysis.deals.arrays import Floats
from whistsolver.analysis.policy.card_play import policy_scores, public_play_in

SEARCHING = replace(OURS, plays_out=False)
TRIED = ((0.07, 0.1, 0.14, 0.2, 0.28), (1, 1.15, 1.3, 1.5, 1.7), (0.02, 0.05, 0.08, 0.12))
# A card that both witnesses put further behind than this is never in question.
IN_QUESTION = 0.6


def witnesses(position: Row) -> Row:
    """For each move, its true price and what each way of judging it says."""
    view = view_of(position["question"])
    adviser, scores = Adviser(view, OURS), policy_scores(view, public_play_in(view))
    adviser.advise(SECONDS, None, 0)
    seeing = Adviser(view, SEARCHING).advise(SECONDS / 2, None, 0)
    moves, tally = adviser.evidence.moves, adviser.evidence.tally
    return {
        "prices": [position["prices"][str(move.card)][0] for move in moves],
        "points": tally.means[:, POINTS].tolist(),
        "errors": [tally.errors(POINTS, less).tolist() for less in range(len(moves))],
        "scores": [scores[move.run] for move in moves],
        "seeing": [seeing.cards[move.card].points for move in moves],
    }


def gains(row: Row, trust: Trust, seeing_share: float = 0) -> Floats:
    points = (1 - seeing_share) * row["points"] + seeing_share * row["seeing"]
    opinion = Opinion(row["scores"], int(row["tricks"]), trust)
    return opinion.blended(points, row["errors"][opinion.favourite])


def misfit(rows: list[Row], trust: Trust, seeing_share: float = 0) -> float:
    total = 0.0
    for row in rows:
        points, scores = row["points"], row["scores"]
        counts = np.maximum(points - points.max(), scores - scores.max()) > -IN_QUESTION
        misses = (gains(row, trust, seeing_share) - row["prices"])[counts]
        total += row["choices"] * misses.var()
    return total / len(rows)


def prices(rows: list[Row], trust: Trust, share: float = 0, most: float = MOST_BEHIND) -> Floats:
    """What the choice gains on the policy's in a deal, by each position."""
    found = []
    for row in rows:
        margins = np.maximum(STANDARD_ERRORS * row["errors"], most)
        is_sound = (row["points"] - row["points"][:, None] <= margins).all(axis=1)
        best = np.where(is_sound, gains(row, trust, share), -np.inf).argmax()
        found.append(row["choices"] * (row["prices"][best] - row["prices"][row["scores"].argmax()]))
    return np.array(found)


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(min=1), default=100, help="For each table and mode.")
@click.option("--seed", type=click.IntRange(min=0), default=1)
@click.option("--folder", type=click.Path(path_type=Path), default="build/judged")
def main(deals: int, seed: int, folder: Path) -> None:
    rows = []
    for table, mode in product(TABLES, MODES[:2]):
        positions = judged_positions(folder, table, mode, seed, deals)
        path = folder / f"witnesses-{table}-{mode}-{seed}.jsonl"
        found = rows_in(path, deals, lambda number, own=positions: witnesses(own[number]))
        for row, position in zip(found, positions, strict=True):
            tricks = len(position["question"]["played"].split()) // 4
            known = row | {"tricks": tricks, "choices": position["choices"]}
            rows.append({key: np.array(value) for key, value in known.items()})
    trust = min(map(Trust._make, product(*TRIED)), key=lambda each: misfit(rows, each))
    best = prices(rows, trust)
    click.echo(f"{trust} fits best. Over the policy it gains {interval(best)} points a deal.")
    click.echo(f"Today's {TRUST}: {interval(prices(rows, TRUST) - best)} beside that.")
    for share in (0.1, 0.2, 0.4, 1):
        lead = interval(prices(rows, trust, share, np.inf) - prices(rows, trust, 0, np.inf))
        fit = misfit(rows, trust, share) / misfit(rows, trust)
        click.echo(f"With a share of {share} for the search: {lead}, and {fit:.3f} of the misfit.")
    for most in (0, 0.05, 0.1, np.inf):
        click.echo(f"At most {most} behind: {interval(prices(rows, trust, 0, most) - best)}.")


if __name__ == "__main__":
    main()
