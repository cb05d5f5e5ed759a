"""How many costly cards get a reason, and how long the reasons take.

    python -m benchmarks.strength.explanations

Four rule-of-thumb players play each seeded deal, and every card that cost a trick is explained.
The time is that of `solve --why` over that of `solve`, in CPU seconds within one process, for the
worst lead of each spel deal that has one. Each is the least of three runs, since one slow moment
would make the worst ratio.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from statistics import median
from time import process_time

import click

from whistsolver import Deal, Mode, Position, Seat, Solver
from whistsolver.analysis import Why, explain_card, player_named, review_play, solve_board
from whistsolver.analysis.arena.table import Chair, play_hand
from whistsolver.cli.terminal.screen import Terminal
from whistsolver.cli.text.diagram import compass
from whistsolver.cli.text.views.why import why_text
from whistsolver.deal import seeded_deals
from whistsolver.games import game_named


def explanations(mode: Mode, hands: int, seed: int) -> Iterator[Why]:
    contract = game_named().contract(mode=mode, bidder=Seat.EAST if mode is Mode.SPEL else None)
    chairs = {seat: Chair("rule-of-thumb", player_named("rule-of-thumb")) for seat in Seat}
    solver = Solver(1)
    for deal in islice(seeded_deals(seed), hands):
        position = end = contract.position(deal)
        for card in play_hand(deal, contract, chairs):
            end = end.play(card)
        for play in review_play(end, solver=solver).plays:
            if play.lost:
                yield explain_card(position, play.card, solver=solver)
            position = position.play(play.card)


def coverage(mode: Mode, hands: int, seed: int, show: int) -> None:
    counts, themes = Counter[str](), Counter[str]()
    for place, why in enumerate(explanations(mode, hands, seed)):
        counts["costly cards"] += 1
        counts["a theme or an exchange"] += bool(why.themes or why.swaps)
        counts["a theme"] += bool(why.themes)
        counts["an exchange"] += bool(why.swaps)
        counts["cut short"] += why.cut_short
        themes.update(map(str, why.themes))
        if place < show:
            position, terminal = why.line.position, Terminal(symbols=True)
            lines = [*compass(position.hand, terminal), *why_text(why, terminal)]
            click.echo("\n".join([str(position), *lines, ""]))
    click.echo(f"{mode}, {hands} hands")
    for name, count in counts.items():
        click.echo(f"  {name}: {count} ({count / counts['costly cards']:.0%})")
    click.echo("  " + ", ".join(f"{name} {count}" for name, count in themes.most_common()))


def seconds(deal: Deal, why: str | None) -> float:
    started = process_time()
    solve_board(deal, solver=Solver(1), why=why)
    return process_time() - started


def timing(hands: int, seed: int) -> None:
    times = []
    for deal in islice(seeded_deals(seed), hands):
        values = Solver(1).card_values(Position(deal, Seat.EAST))
        if len(set(values.values())) > 1:
            worst = min(values, key=lambda card: values[card].ew)
            runs = [(seconds(deal, None), seconds(deal, str(worst))) for _ in range(3)]
            times.append(tuple(map(min, zip(*runs, strict=True))))
    ratios = [explained / plain for plain, explained in times]
    plain, explained = map(sum, zip(*times, strict=True))
    click.echo(
        f"--why over solve, {len(times)} deals: in all {explained / plain:.1f}, "
        f"median {median(ratios):.1f}, worst {max(ratios):.1f}"
    )


@click.command(help=__doc__)
@click.option("--hands", type=click.IntRange(min=1), default=200, show_default=True)
@click.option("--mode", type=click.Choice(["spel", "nollspel"]), help="[default: both]")
@click.option("--seed", type=click.IntRange(min=0), default=1, show_default=True)
@click.option("--show", type=click.IntRange(min=0), default=0, help="Print so many in full.")
def main(hands: int, mode: str | None, seed: int, show: int) -> None:
    for each in [Mode(mode)] if mode else Mode:
        coverage(each, hands, seed, show)
        if each is Mode.SPEL:
            timing(hands, seed)


if __name__ == "__main__":
    main()
