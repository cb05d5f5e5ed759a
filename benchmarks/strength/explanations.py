"""How many costly cards get a reason, and how long the reasons take.

    python -m benchmarks.strength.explanations
    python -m benchmarks.strength.explanations --read 40 --seed 900

Four club players play each seeded deal, and every card that cost a trick is explained.
The time is that of `solve --why` over that of `solve`, in CPU seconds within one process, for the
worst lead of each spel deal that has one. Each is the least of three runs, since one slow moment
would make the worst ratio.

With --read, it only prints explanations for somebody to judge. Each is of a card drawn at random
from a deal of its own, by turns from the endings and the middle games.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import chain, cycle, islice
from random import Random
from statistics import median
from time import process_time

import click

from whistsolver import Card, Deal, Mode, Position, Seat, Solver
from whistsolver.analysis import explain_card, player_named, solve_board
from whistsolver.analysis.arena.table import Chair, play_hand
from whistsolver.analysis.why.contrast import merit
from whistsolver.cli.terminal.screen import Terminal
from whistsolver.cli.text.diagram import compass
from whistsolver.cli.text.views.why import why_text
from whistsolver.deal import seeded_deals
from whistsolver.games import game_named
from whistsolver.language import joined

ENDING, MIDDLE_GAME = range(2, 7), range(7, 11)


def played_hands(mode: Mode, seed: int) -> Iterator[list[tuple[Position, Card]]]:
    """Each card of each hand, with the position before it."""
    contract = game_named().contract(mode=mode, bidder=Seat.EAST if mode is Mode.SPEL else None)
    chairs = {seat: Chair("club", player_named("club")) for seat in Seat}
    for deal in seeded_deals(seed):
        if not all(deal[bid.seat] & bid.candidates for bid in contract.shown):
            continue  # A hand of one colour cannot show the other.
        position, plays = contract.position(deal), []
        for card in play_hand(deal, contract, chairs):
            plays.append((position, card))
            position = position.play(card)
        yield plays


def is_costly(position: Position, card: Card, solver: Solver) -> bool:
    values = solver.card_values(position)
    return any(merit(position, each) > merit(position, values[card]) for each in values.values())


def costly_cards(mode: Mode, seed: int, solver: Solver) -> Iterator[tuple[Position, Card]]:
    """One from each hand that has one at the stage whose turn it is."""
    hands, random = played_hands(mode, seed), Random(seed)
    for stage in cycle((ENDING, MIDDLE_GAME)):
        for plays in hands:
            within = [play for play in plays if play[0].tricks_left in stage]
            random.shuffle(within)
            if play := next((each for each in within if is_costly(*each, solver)), None):
                yield play
                break


def print_for_reading(mode: Mode, count: int, seed: int) -> None:
    solver, terminal = Solver(1), Terminal(symbols=True)
    for number, (position, card) in enumerate(islice(costly_cards(mode, seed, solver), count), 1):
        why = explain_card(position, card, solver=solver)
        so_far = " ".join(f"{seat}:{terminal.write(each)}" for seat, each in position.trick.plays)
        heading = (
            f"=== {mode} {number}: {position.to_play.full_name} plays {terminal.write(card)}, "
            f"and {terminal.write(why.better)} is better. This trick so far: {so_far or 'no card'}"
        )
        lines = [heading, *compass(position.hand, terminal), *why_text(why, terminal), ""]
        for line in why.lines:
            tricks = (
                f"{t.leader}: {terminal.write(joined(t.trick.cards, ' '))}" for t in line.tricks
            )
            lines.append(f"  To the end after {terminal.write(line.card)}:  {'  '.join(tricks)}")
        click.echo("\n".join([*lines, ""]))


def coverage(mode: Mode, hands: int, seed: int) -> None:
    counts, themes, solver = Counter[str](), Counter[str](), Solver(1)
    plays = chain.from_iterable(islice(played_hands(mode, seed), hands))
    for position, card in (play for play in plays if is_costly(*play, solver)):
        why = explain_card(position, card, solver=solver)
        counts["costly cards"] += 1
        counts["a theme or an exchange"] += bool(why.themes or why.swaps)
        counts["a theme"] += bool(why.themes)
        counts["an exchange"] += bool(why.swaps)
        counts["cut short"] += why.cut_short
        themes.update(map(str, why.themes))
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
@click.option("--read", type=click.IntRange(min=1), help="Print so many, shared between the modes.")
def main(hands: int, mode: str | None, seed: int, read: int | None) -> None:
    modes = [Mode(mode)] if mode else list(Mode)
    for place, each in enumerate(modes):
        if read:
            print_for_reading(each, len(range(place, read, len(modes))), seed)
            continue
        coverage(each, hands, seed)
        if each is Mode.SPEL:
            timing(hands, seed)


if __name__ == "__main__":
    main()
