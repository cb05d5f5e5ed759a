"""Reading what a player types."""

from __future__ import annotations

import sys

from whistsolver import Card, Hand, NotationError
from whistsolver.cards import lone_rank
from whistsolver.errors import printable
from whistsolver.language import phrase

from .screen import Terminal, current_language


class Quit(Exception):
    """The player has had enough, or the input has ended."""


def is_live() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def read_line(prompt: str, terminal: Terminal) -> str:
    terminal.echo(prompt + "> ", newline=False)
    try:
        line = sys.stdin.readline()
    except UnicodeDecodeError:
        raise NotationError(phrase("That is not text in the terminal's encoding.")) from None
    if not line or not is_live():
        terminal.echo(printable(line))
    if not line:
        raise Quit
    return line.strip()


def typed_card(line: str, legal_cards: Hand) -> Card:
    """A card in any notation, a rank if the suit is certain, or nothing for the only card."""
    legal, lang = list(legal_cards), current_language()
    if not line:
        if len(legal) > 1:
            raise NotationError(phrase("Type a card, or help."))
        return legal[0]
    if (rank := lone_rank(line, lang)) is None:
        return Card.parse(line, lang)
    if len({card.suit for card in legal}) > 1:
        raise NotationError(
            phrase("Name the suit too: the rank is enough only when you follow suit.")
        )
    return Card(legal[0].suit, rank)
