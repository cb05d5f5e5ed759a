"""`whist deal`: seeded random deals."""

from __future__ import annotations

import sys
from collections.abc import Generator, Iterator
from itertools import islice
from secrets import randbits

import click

from whistsolver import Deal
from whistsolver.cli.options import common as options
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.usage import usage_error
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import Terminal
from whistsolver.cli.text.diagram import compass
from whistsolver.deal import seeded_deals
from whistsolver.language import phrase


@click.command(
    epilog="""\b
Examples:
  whist deal --diagram
  whist deal --deals 100 --seed 7 > deals.txt
  whist deal --cards 5 | whist solve - --mode nollspel"""
)
@options.number_option("--deals", "count", default=1, help="How many deals.")
@options.number_option("--cards", most=13, default=13, help="Cards in each hand.")
@options.seed_option()
@click.option("--diagram", is_flag=True, help="Draw each deal under its string.")
@lang_option
@options.json_option
def deal(count: int, cards: int, seed: int | None, diagram: bool, as_json: bool) -> None:
    """Deal random hands.

    Prints one PBN deal string to a line, which the other commands can read.
    """
    if diagram and as_json:
        raise usage_error(phrase("Give --diagram or --json, not both."))
    terminal, seed = Terminal.detect(), randbits(128) if seed is None else seed
    deals: Iterator[Deal] = islice(seeded_deals(seed, cards), min(count, sys.maxsize))
    # On a screen the deals themselves show the progress, and a bar would get in among them.
    if not sys.stdout.isatty():
        deals = _counted(deals, count)
    if as_json:
        _print_json(deals)
        return
    for dealt in deals:
        terminal.echo(str(dealt))
        if diagram:
            terminal.echo("", *compass(dealt.__getitem__, terminal), "")


def _counted(deals: Iterator[Deal], count: int) -> Generator[Deal, None, None]:
    with Progress(phrase("Dealing"), count, phrase("deal")) as progress:
        for dealt in deals:
            yield dealt
            progress.advance()


def _print_json(deals: Iterator[Deal]) -> None:
    """Written piece by piece, so that any count fits in memory."""
    click.echo('{"deals": [', nl=False)
    try:
        for place, dealt in enumerate(deals):
            click.echo(f'{", " if place else ""}"{dealt}"', nl=False)
    finally:
        click.echo("]}")
