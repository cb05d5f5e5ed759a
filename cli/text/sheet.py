"""A view as one HTML file, with no script and nothing to fetch."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape

from whistsolver import Card, Position, Seat, Tricks
from whistsolver.cli.terminal.screen import Terminal
from whistsolver.errors import printable
from whistsolver.language import Reader
from whistsolver.position import position_svg

_STYLE = """
:root { color-scheme: light dark; }
body { font: 16px/1.45 sans-serif; max-width: 46em; margin: 1em auto; padding: 0 1em;
  overflow-wrap: break-word; }
h1 { font-size: 1.4em; }
h2 { font-size: 1.05em; margin: 1.6em 0 .4em; break-after: avoid; }
p { margin: .4em 0; }
svg { display: block; max-width: 100%; height: auto; margin: 1em 0; break-inside: avoid; }
div { overflow-x: auto; margin: 1em 0; break-inside: avoid; }
table { border-collapse: collapse; }
th, td { padding: .15em .5em; text-align: left; border-bottom: 1px solid #8886; }
.right { text-align: right; }
.cards { white-space: nowrap; }
.red { color: #c0202a; }
article + article { break-before: page; margin-top: 3em; }
@media screen and (max-width: 40em) { table { white-space: nowrap; } }
@media screen and (prefers-color-scheme: dark) { .red { color: #ff8a8a; } }
"""
# The selector keeps phones from drawing a suit as an emoji.
_SUITS = str.maketrans(
    {symbol: f"{symbol}\ufe0e" for symbol in "♠♣"}
    | {symbol: f'<span class="red">{symbol}\ufe0e</span>' for symbol in "♥♦"}
)
_ONLY_CARDS = re.compile(r"(?:[♠♥♦♣]\w+\?? *)+")


class Markup(str):
    """HTML. Any other string is text, as is one of these once it is joined to another."""


@dataclass(frozen=True)
class Sheet(Terminal):
    """Stands in for the terminal, so that a view's lines become headings, tables and pictures."""

    symbols: bool = True
    line_width: int | None = None
    players: Mapping[Seat, str] = field(default_factory=dict)
    small_cards: tuple[Card, ...] = ()

    def bold(self, text: str) -> str:
        return Markup(f"<h2>{_html(text)}</h2>")

    def table(self, rows: Sequence[Sequence[str]], align: str) -> list[str]:
        lines = [
            "".join(_cell("td" if place else "th", *cell) for cell in zip(row, align, strict=False))
            for place, row in enumerate(rows)
        ]
        body = "".join(f"<tr>{line}</tr>\n" for line in lines)
        return [Markup(f"<div><table>\n{body}</table></div>")]

    def picture(self, position: Position, values: Mapping[Card, Tricks] | None = None) -> list[str]:
        reader = Reader(self.language)
        return [Markup(position_svg(position, reader, (), self.players, values, self.small_cards))]

    def article(self, titles: Iterable[object], lines: Iterable[str]) -> str:
        title = ". ".join(map(self.write, titles))
        parts = [
            line if isinstance(line, Markup) else f"<p>{_html(line.strip())}</p>"
            for line in lines
            if line.strip()
        ]
        heading = [f"<h1>{_html(title)}</h1>"] if title else []
        return "\n".join(["<article>", *heading, *parts, "</article>\n"])

    def document(self, title: str, articles: Iterable[str]) -> Iterator[str]:
        yield (
            f'<!doctype html>\n<html lang="{self.language}">\n<meta charset="utf-8">\n'
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f"<title>{escape(title)}</title>\n<style>{_STYLE}</style>\n"
        )
        yield from articles
        yield "</html>\n"


def _html(text: str) -> str:
    return escape(printable(text)).translate(_SUITS)


def _cell(tag: str, text: str, align: str) -> str:
    kind = "right" if align == ">" else "cards" if _ONLY_CARDS.fullmatch(text) else ""
    opening = f'{tag} class="{kind}"' if kind else tag
    return f"<{opening}>{_html(text)}</{tag}>"
