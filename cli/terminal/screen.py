"""Writing to a terminal or a pipe: colour, suit symbols, columns and JSON."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TextIO

import click

from whistsolver import Card, Hand, Position, Role, Seat, Side, Suit, Tricks
from whistsolver.cards import DECK
from whistsolver.errors import printable
from whistsolver.language import Reader, sentence_case

_WITHOUT_DOTS = str.maketrans("åäöéÅÄÖÉ", "aaoeAAOE")
LANGUAGE_KEY = "whist.lang"


class CommandReader(Reader):
    def input_name(self, keyword: str) -> str:
        return f"--{keyword.replace('_', '-')}"


@dataclass(frozen=True)
class Terminal(CommandReader):
    """What standard output can show. Nothing is ever said by colour alone."""

    colour: bool = False
    symbols: bool = False
    line_width: int | None = 96

    @classmethod
    def detect(cls) -> Terminal:
        dumb = os.environ.get("TERM") == "dumb"
        wanted = bool(os.environ.get("FORCE_COLOR")) or (sys.stdout.isatty() and not dumb)
        return cls(
            colour=wanted and not os.environ.get("NO_COLOR"),
            symbols=not dumb and _can_write(sys.stdout, "".join(suit.symbol for suit in Suit)),
            language=current_language() or "en",
        )

    def write(self, value: object, form: str = "") -> str:
        """A suit's letter is its symbol, in colour, where that can be shown."""
        if not (isinstance(value, Suit) and form == "letter"):
            return super().write(value, form)
        mark = value.symbol if self.symbols else super().write(value, form)
        # Black suits keep the terminal's own colour, which shows on any background.
        return click.style(mark, fg="red") if self.colour and value.is_red else mark

    def seat(self, seat: Seat) -> str:
        return self.write(seat)

    def side(self, side: Side | Role | Seat) -> str:
        """Whoever takes tricks or scores: "North-South", "the declarer" or "North"."""
        return self.write(side)

    def heading(self, side: Side | Role | Seat, *, short: bool = False) -> str:
        """The same over a column: "North-South" or if `short` "N-S", "Declarer" or "North"."""
        if isinstance(side, Role):
            return sentence_case(self.write(side, "letter"))
        return "-".join(self.write(side, "letter")) if short else self.write(side)

    def suit(self, suit: Suit) -> str:
        return self.write(suit, "letter")

    def card(self, card: Card) -> str:
        return self.write(card)

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self.card, cards))

    @property
    def rank_width(self) -> int:
        """The room that any rank needs, so that "Kn" and "10" keep cards in their columns."""
        return max(len(self.write(card, "rank")) for card in DECK)

    def holding(self, hand: Hand, suit: Suit, rank_width: int = 1) -> str:
        """One suit of a hand, as in "♠ A K 4", with a dash for a void."""
        ranks = (self.write(card, "rank").ljust(rank_width) for card in hand.in_suit(suit))
        return f"{self.suit(suit)} {' '.join(ranks).rstrip() or '-'}"

    def bold(self, text: str) -> str:
        return click.style(text, bold=True) if self.colour else text

    def good(self, text: str) -> str:
        return click.style(text, fg="green", bold=True) if self.colour else text

    def table(self, rows: Sequence[Sequence[str]], align: str) -> list[str]:
        return columns(rows, align)

    def picture(self, position: Position, values: Mapping[Card, Tricks] | None = None) -> list[str]:
        """A terminal shows none."""
        return []

    def echo(self, *lines: str, newline: bool = True) -> None:
        """Print lines, with "?" for any character that the output's encoding lacks."""
        text, encoding = _folded(sys.stdout, "\n".join(lines)), _encoding(sys.stdout)
        click.echo(text.encode(encoding, "replace").decode(encoding), nl=newline, color=self.colour)


def _encoding(stream: TextIO) -> str:
    return stream.encoding or "ascii"


def _can_write(stream: TextIO, text: str) -> bool:
    try:
        text.encode(_encoding(stream))
    except UnicodeEncodeError:
        return False
    return True


def _folded(stream: TextIO, text: str) -> str:
    """Swedish without its dots and rings, where they cannot be shown."""
    return text if _can_write(stream, "åäö") else text.translate(_WITHOUT_DOTS)


def plain_reader() -> Reader:
    """For errors and JSON, which have the language of --lang but no symbols or colour."""
    return CommandReader(current_language() or "en")


def complain(message: object) -> None:
    """Write an error or a warning, which may quote users' text, to standard error."""
    click.echo(_folded(sys.stderr, printable(plain_reader().write(message))), err=True)


def echo_json(document: object) -> None:
    click.echo(json.dumps(document))


def width(text: str) -> int:
    return len(click.unstyle(text))


def pad(text: str, size: int, align: str = "<") -> str:
    """Like `format`, but colour codes take no room."""
    room = max(size - width(text), 0)
    before = {"<": 0, "^": room // 2, ">": room}[align]
    return " " * before + text + " " * (room - before)


def columns(rows: Sequence[Sequence[str]], align: str) -> list[str]:
    """Lay out rows as an indented table. `align` has one of < ^ > for each column."""
    sizes = [max(map(width, column)) for column in zip(*rows, strict=True)]
    return [("  " + "   ".join(map(pad, row, sizes, align))).rstrip() for row in rows]


def current_language() -> str | None:
    """The running command's --lang, or None where the text itself must show its language."""
    ctx = click.get_current_context(silent=True)
    return None if ctx is None else ctx.meta.get(LANGUAGE_KEY)
