"""`whist deal`: seeded random deals."""

from __future__ import annotations

import json
import sys
from collections.abc import Generator, Iterator
from itertools import islice
from secrets import randbits

import click

from whistsolver import Card, Deal
from whistsolver.analysis.deals.dealer import endless_deals
from whistsolver.analysis.deals.ranges import ranges_by_seat
from whistsolver.analysis.documents.shared import SmallCardsJson
from whistsolver.analysis.knowledge.small_cards import known_cards, read_holds
from whistsolver.analysis.solving.reading_notes import small_card_notes
from whistsolver.cli.options import common as options, remembered
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.usage import usage_error
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import Terminal, complain, current_language
from whistsolver.cli.text.diagram import compass
from whistsolver.deal import seeded_deals
from whistsolver.language import phrase


@click.command(
    epilog="""\b
Examples:
  whist deal --diagram
  whist deal --deals 100 --seed 7 > deals.txt
  whist deal --shows "S: 15-17 hcp, balanced" --shows "N: 5431" --holds "N: SA SK"
  whist deal --cards 5 | whist solve - --mode nollspel"""
)
@options.number_option("--deals", "count", default=1, help="How many deals.")
@options.number_option("--cards", most=13, default=13, help="Cards in each hand.")
@options.shows_option
@remembered.holds_option
@options.seed_option()
@click.option("--diagram", is_flag=True, help="Draw each deal under its string.")
@lang_option
@options.json_option
def deal(
    count: int,
    cards: int,
    shows: tuple[str, ...],
    holds: tuple[str, ...],
    seed: int | None,
    diagram: bool,
    as_json: bool,
) -> None:
    """Deal random hands.

    Prints one PBN deal string to a line, which the other commands can read. With --shows and
    --holds, every deal that fits is equally likely.
    """
    if diagram and as_json:
        raise usage_error(phrase("Give --diagram or --json, not both."))
    if (shows or holds) and cards != 13:
        raise usage_error(
            phrase("--shows and --holds are about hands of 13 cards. Leave --cards out.")
        )
    terminal, seed = Terminal.detect(), randbits(128) if seed is None else seed
    known, small = known_cards(read_holds(holds, current_language()))
    ranges = ranges_by_seat(shows)
    deals = endless_deals(seed, known, ranges) if known or ranges else seeded_deals(seed, cards)
    deals = islice(deals, min(count, sys.maxsize))
    # On a screen the deals themselves show the progress, and a bar would get in among them.
    if not sys.stdout.isatty():
        deals = _counted(deals, count)
    if as_json:
        _print_json(deals, small)
        return
    for note in small_card_notes(small):
        complain(note)
    for dealt in deals:
        terminal.echo(str(dealt))
        if diagram:
            terminal.echo("", *compass(dealt.__getitem__, terminal), "")


def _counted(deals: Iterator[Deal], count: int) -> Generator[Deal, None, None]:
    with Progress(phrase("Dealing"), count, phrase("deal")) as progress:
        for dealt in deals:
            yield dealt
            progress.advance()


def _print_json(deals: Iterator[Deal], small: tuple[Card, ...]) -> None:
    """Written piece by piece, so that any count fits in memory."""
    opening = json.dumps(SmallCardsJson(small_cards=small) | {"deals": []})
    click.echo(opening.removesuffix("]}"), nl=False)
    try:
        for place, dealt in enumerate(deals):
            click.echo(f'{", " if place else ""}"{dealt}"', nl=False)
    finally:
        click.echo("]}")
