"""Race this checkout against another release on slow deals, in CPU time on one thread.

PYTHON is an interpreter that has the release installed. Name some ROWS, or none for all:

\b
first    the first hard deal in no trumps, with four leaders
tables   whole tables of the last three hard deals
slowest  whole tables of the deals of a pool in which the release searches the most nodes
second   the second hard deal in no trumps, with four leaders; this checkout alone
hint     the layouts of plain nine-trick hints in nollspel
voids    deals in which each hand is 5-4-4-0, in no trumps, with four leaders
batak    one value of full Batak deals

\b
python -m benchmarks.speed.against_release PYTHON --seed 9 --ranking ranking.jsonl
python -m benchmarks.speed.against_release PYTHON hint batak --count 5
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import click
from tqdm import tqdm

from benchmarks.peers.release_solver import Ask, Reply, release
from whistsolver import Card, Deal, Hand, Mode, Position, SoloRules, Suit
from whistsolver.analysis.bench.hard import HARD_DEALS
from whistsolver.analysis.bench.rival import in_turns

from .compare import positions

Question = dict[str, Any]

ROWS = ("first", "tables", "slowest", "second", "hint", "voids", "batak")
SLOW_TABLES = (
    "N:AJ74..K974.K8762 82.AT873.QJ865.5 96.QJ964.AT32.AT KQT53.K52..QJ943",
    "N:.A853.AQ52.KJ753 AQ9652..K9.AT984 KJ74.QJ942.J873. T83.KT76.T64.Q62",
    "N:A9752.J864..A952 .QT72.AQT9543.T7 QT83.5.KJ876.Q86 KJ64.AK93.2.KJ43",
)


def table(deal: object) -> Question:
    return {"deal": str(deal), "trumps": ["NT", *map(str, Suit)]}


def no_trumps(deal: object) -> Question:
    return {"deal": str(deal), "trumps": ["NT"]}


def four_voids(random: Random) -> Deal:
    """Each hand is 5-4-4-0, and each is void in a suit of its own."""
    while True:
        voids, fives = random.sample(list(Suit), 4), random.sample(list(Suit), 4)
        if all(void is not five for void, five in zip(voids, fives, strict=True)):
            break
    left = {suit: [Card(suit, rank) for rank in random.sample(range(2, 15), 13)] for suit in Suit}
    return Deal(
        *(
            Hand.of(left[s].pop() for s in Suit if s is not void for _ in range(4 + (s is five)))
            for void, five in zip(voids, fives, strict=True)
        )
    )


def hint(position: Position, samples: int) -> Question:
    """The view of the seat on lead after four tricks of random play."""
    random, dealer = Random(str(position.deal)), position.leader.right
    while position.tricks_left > 9:
        position = position.play(random.choice(list(position.legal_cards)))
    seat = position.to_play
    view = {"seat": seat, "hand": position.deal[seat], "dealer": dealer, "mode": position.mode}
    played = {"played": " ".join(map(str, position.played))}
    return {"view": {key: str(value) for key, value in view.items()} | played, "samples": samples}


def slowest(python: str, pool: int, seed: int, ranking: Path | None) -> list[str]:
    """The deals of the pool, the slowest first. `ranking` keeps their nodes as they are found."""
    deals = [str(position.deal) for position in positions(pool, seed, Mode.SPEL)]
    kept = ranking.read_text().splitlines() if ranking and ranking.exists() else []
    nodes: dict[str, int] = dict(map(json.loads, kept))
    with release(python) as ask:
        for deal in tqdm([d for d in deals if d not in nodes], "Pool", leave=False, disable=None):
            nodes[deal] = ask(table(deal)).nodes
            if ranking:
                with ranking.open("a") as file:
                    print(json.dumps([deal, nodes[deal]]), file=file)
    return sorted(deals, key=lambda deal: -nodes[deal])


def warm_up(ask: Ask) -> None:
    """So that no question pays for loading code."""
    ask(table(Deal.random(0, cards=6)))
    ask(hint(positions(1, 0, Mode.NOLLSPEL)[0], samples=2))


def cost(replies: list[Reply]) -> str:
    seconds, nodes = [reply.seconds for reply in replies], sum(reply.nodes for reply in replies)
    figures = [f"{sum(seconds):.2f} s", f"worst {max(seconds):.2f} s"]
    # A hint has solvers of its own, whose nodes are not told.
    figures += [f"{nodes:,} nodes"] if nodes else []
    return ", ".join([*figures, f"peak {replies[-1].peak_mb} MB"])


def race(row: str, questions: list[Question], python: str, each: bool) -> None:
    ours: list[Reply] = []
    theirs: list[Reply] = []
    with release(sys.executable) as new, release(python) as old:
        warm_up(new)
        warm_up(old)
        for turn, question in enumerate(tqdm(questions, row, leave=False, disable=None)):
            mine, other = in_turns(turn, partial(new, question), partial(old, question))
            ours.append(mine)
            theirs.append(other)
            if each:
                tqdm.write(f"  {mine.seconds:.3f} s against {other.seconds:.3f} s: {question}")
            if None not in (mine.answer, other.answer) and mine.answer != other.answer:
                raise click.ClickException(f"{question}: {mine.answer} against {other.answer}")
    ratio = sum(reply.seconds for reply in theirs) / sum(reply.seconds for reply in ours)
    click.echo(f"{row}: {ratio:.2f} times as fast (ours {cost(ours)}; release {cost(theirs)})")
    stopped = [sum(reply.answer is None for reply in side) for side in (ours, theirs)]
    if any(stopped):
        click.echo("  Timed out, and counted at the limit: ours {}, release {}.".format(*stopped))


def alone(row: str, question: Question) -> None:
    with release(sys.executable) as ask:
        reply = ask(question)
    click.echo(f"{row}: {reply.answer or 'timed out'} ({cost([reply])})")


@click.command(help=__doc__)
@click.argument("python")
@click.argument("rows", nargs=-1, type=click.Choice(ROWS), metavar="[ROWS]...")
@click.option(
    "--count",
    type=click.IntRange(min=1),
    help="Deals in each row.  [default: tables 3, slowest 20, hint 10, voids 20, batak 200]",
)
@click.option("--seed", default=1)
@click.option("--pool", type=click.IntRange(min=1), default=2000, help="Deals to pick from.")
@click.option(
    "--ranking",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Keep the release's nodes for the pool here, and resume from them.",
)
@click.option("--samples", default=200, help="Layouts of each hint.")
@click.option("--timeout", default=600.0, help="Seconds for the four leaders of one strain.")
@click.option("--each", is_flag=True, help="Print the times of each deal.")
def main(
    python: str,
    rows: tuple[str, ...],
    count: int | None,
    seed: int,
    pool: int,
    ranking: Path | None,
    samples: int,
    timeout: float,
    each: bool,
) -> None:
    questions: dict[str, Callable[[], list[Question]]] = {
        "first": lambda: [no_trumps(HARD_DEALS[0])],
        "tables": lambda: list(map(table, SLOW_TABLES[:count])),
        "slowest": lambda: list(map(table, slowest(python, pool, seed, ranking)[: count or 20])),
        "second": lambda: [no_trumps(HARD_DEALS[1])],
        "hint": lambda: [hint(p, samples) for p in positions(count or 10, seed, Mode.NOLLSPEL)],
        "voids": lambda: [no_trumps(four_voids(Random(f"{seed} {i}"))) for i in range(count or 20)],
        "batak": lambda: [
            {"position": str(replace(p, rules=SoloRules(p.leader)))}
            for p in positions(count or 200, seed, Mode.SPEL, trumps=True)
        ],
    }
    for row in rows or ROWS:
        limited = [question | {"timeout": timeout} for question in questions[row]()]
        if row == "second":
            alone(row, *limited)
        else:
            race(row, limited, python, each)


if __name__ == "__main__":
    main()
