"""A deal or a position as SVG.

It brings its own background, and has no style sheet, script, id or font to fetch. So it looks the
same on a light page and on a dark one, and any number of them can share a page.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from html import escape
from textwrap import wrap
from typing import NamedTuple
from unicodedata import east_asian_width

from .cards import Card, Hand, Suit
from .errors import printable
from .language import ENGLISH, Reader, joined, phrase
from .seats import Seat

_FELT, _PAPER, _GOLD = "#1d5c42", "#fffdf8", "#ffd45e"
_INK, _RED, _GREY, _BLUE = "#1b1b1b", "#c0202a", "#5a5a5a", "#14479e"
# Drawn in a square of 12, since phones turn the suits' characters into emoji.
_PIPS = {
    Suit.SPADES: "M6 0C4 3 .5 5 .5 7.5c0 2.5 3.5 3 4.9 1L4 12h4L6.6 8.5"
    "c1.4 2 4.9 1.5 4.9-1C11.5 5 8 3 6 0z",
    Suit.HEARTS: "M6 12C4 9 .3 6.5 .3 3.5 .3 0 5-.5 6 3c1-3.5 5.7-3 5.7 .5C11.7 6.5 8 9 6 12z",
    Suit.DIAMONDS: "M6 0l5 6-5 6-5-6z",
    Suit.CLUBS: "M4.4 5A2.7 2.7 0 1 1 7.6 5a2.7 2.7 0 1 1-1 3.4L8 12H4l1.4-3.6"
    "A2.7 2.7 0 1 1 4.4 5z",
}
_MARGIN, _GAP, _LINE, _CELL, _VALUE, _CENTRE = 14, 8, 21, 23, 18, 124
_FEWEST_CELLS = 4
# The room to allow for a letter, since the reader's font is not known.
_LETTER = 8.4


class CardValue(NamedTuple):
    tricks: int
    is_best: bool


def deal_svg(
    hands: Iterable[Hand],
    reader: Reader = ENGLISH,
    titles: Sequence[object] = (),
    names: Mapping[Seat, str] | None = None,
    small_cards: Collection[Card] = (),
) -> str:
    """`hands` go from North. `titles` and the players' `names` may be any text.

    The `small_cards` only stand in for x's, and are drawn so.
    """
    return Drawing(list(hands), reader, names or {}, small_cards).svg(titles, ())


class Drawing:
    """Four hands round the cards of a trick."""

    def __init__(
        self,
        hands: Sequence[Hand],
        reader: Reader,
        names: Mapping[Seat, str],
        small_cards: Collection[Card],
        to_play: Seat | None = None,
        plays: Sequence[tuple[Seat, Card]] = (),
        values: Mapping[Card, CardValue] | None = None,
    ) -> None:
        self._hands, self._reader, self._names = hands, reader, names
        self._to_play, self._plays, self._values = to_play, plays, values or {}
        self._small = Hand.of(card for hand in hands for card in hand if card in small_cards)
        longest = max(len(hand.in_suit(suit)) for hand in hands for suit in Suit)
        self._panel = 34 + _CELL * max(longest, _FEWEST_CELLS)
        self._width = 2 * (_MARGIN + self._panel + _GAP) + _CENTRE

    def svg(self, titles: Sequence[object], notes: Sequence[object]) -> str:
        north, east, south, west = Seat
        parts, y = self._paragraphs(titles, _MARGIN, 'font-weight="bold"')
        y += _GAP * bool(titles)
        middle = (self._width - self._panel) // 2
        parts += self._hand(north, middle, y)
        y += self._height(north) + _GAP
        row = max(self._height(west), self._height(east), _CENTRE)
        for seat, x in ((west, _MARGIN), (east, self._width - _MARGIN - self._panel)):
            parts += self._hand(seat, x, y + (row - self._height(seat)) // 2)
        parts += self._centre(self._width // 2, y + row // 2)
        y += row + _GAP
        parts += self._hand(south, middle, y)
        if self._small:
            chosen = phrase("The cards chosen for x are {cards}.", cards=joined(self._small, " "))
            notes = [*notes, chosen]
        y += self._height(south) + _GAP * bool(notes)
        below, y = self._paragraphs(notes, y, 'font-size="13"')
        size = f'width="{self._width}" height="{y + _MARGIN}"'
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img" '
                f'viewBox="0 0 {self._width} {y + _MARGIN}" font-family="sans-serif" '
                'font-size="14">',
                f"<title>{_safe(self._description(titles))}</title>",
                f'<rect {size} rx="12" fill="{_FELT}"/>',
                *parts,
                *below,
                "</svg>\n",
            ]
        )

    def _description(self, titles: Sequence[object]) -> str:
        write = self._reader.write

        def holding(cards: Hand) -> str:
            return write(cards - self._small).strip(".") + "x" * len(cards & self._small)

        def text(hand: Hand) -> str:
            by_suit = (holding(hand.in_suit(suit)) for suit in Suit)
            return ".".join(by_suit) if hand & self._small else write(hand)

        hands = (f"{write(seat)} {text(self._hands[seat.value])}" for seat in Seat)
        return " ".join([*map(write, titles), ", ".join(hands)])

    def _paragraphs(self, texts: Sequence[object], y: int, style: str) -> tuple[list[str], int]:
        room, parts = int((self._width - 2 * _MARGIN) / _LETTER), []
        for text in texts:
            for line in wrap(printable(self._reader.write(text)), room, break_on_hyphens=False):
                parts.append(_text(_MARGIN, y + 14, _fitted(line, room), _PAPER, style))
                y += _LINE - 2
        return parts, y

    def _rows(self, seat: Seat) -> list[tuple[Suit, list[Card], int]]:
        """Each suit with its cards and the height of its row."""
        hand = self._hands[seat.value]
        suits = ((suit, sorted(hand.in_suit(suit), key=self._small.__contains__)) for suit in Suit)
        return [
            (suit, cards, _LINE + _VALUE * any(card in self._values for card in cards))
            for suit, cards in suits
        ]

    def _heading(self, seat: Seat) -> list[str]:
        name = _fitted(printable(self._names.get(seat, "")), int((self._panel - 12) / _LETTER))
        return [self._reader.write(seat), *([name] if name.strip() else [])]

    def _height(self, seat: Seat) -> int:
        return 12 + _VALUE * len(self._heading(seat)) + sum(row[2] for row in self._rows(seat))

    def _hand(self, seat: Seat, x: int, y: int) -> list[str]:
        frame = f' stroke="{_GOLD}" stroke-width="4"' * (seat is self._to_play)
        parts = [_box(x, y, self._panel, self._height(seat), _PAPER, frame)]
        y += 5
        for line, weight in zip(self._heading(seat), ("bold", "normal"), strict=False):
            parts.append(_text(x + 9, y + 13, line, _GREY, f'font-weight="{weight}"'))
            y += _VALUE
        for suit, cards, height in self._rows(seat):
            parts.append(_pip(suit, x + 9, y + 4))
            if not cards:
                parts.append(_rank(x + 37, y + 16, "\N{EN DASH}", _GREY))
            for place, card in enumerate(cards):
                parts += self._card(card, x + 37 + _CELL * place, y)
            y += height
        return parts

    def _card(self, card: Card, x: int, y: int) -> list[str]:
        parts = [_rank(x, y + 16, self._rank_of(card), _colour(card.suit))]
        if value := self._values.get(card):
            if value.is_best:
                parts.append(_box(x - 10, y + _LINE, 20, 16, _GOLD, f' stroke="{_INK}"'))
            style = 'font-size="12" font-weight="bold" text-anchor="middle"'
            parts.append(_text(x, y + 33, str(value.tricks), _BLUE, style))
        return parts

    def _centre(self, x: int, y: int) -> list[str]:
        half = _CENTRE // 2
        parts = [_box(x - half, y - half, _CENTRE, _CENTRE, "#164a35")]
        played = dict(self._plays)
        for seat, (across, down) in zip(Seat, ((0, -38), (34, 0), (0, 38), (-34, 0)), strict=True):
            left, top = x + across - 23, y + down - 15
            if card := played.get(seat):
                parts += [_box(left, top, 46, 30, _PAPER), _pip(card.suit, left + 5, top + 9)]
                parts.append(_rank(left + 31, top + 21, self._rank_of(card), _colour(card.suit)))
            else:
                letter = self._reader.write(seat, "letter")
                parts.append(_rank(left + 23, top + 21, letter, "#9cc7b2"))
        return parts

    def _rank_of(self, card: Card) -> str:
        if card in self._small:
            return "x"
        return "10" if card.rank == 10 else self._reader.write(card, "rank")


def _safe(text: str) -> str:
    return escape(printable(text))


def _fitted(text: str, room: int) -> str:
    """Cut to that many letters, of which a wide one counts as two."""
    for place, letter in enumerate(text):
        room -= 2 if east_asian_width(letter) in "WF" else 1
        if room < 0:
            return text[: place - 1] + "\N{HORIZONTAL ELLIPSIS}"
    return text


def _colour(suit: Suit) -> str:
    return _RED if suit.is_red else _INK


def _text(x: int, y: int, text: str, colour: str, style: str) -> str:
    return f'<text x="{x}" y="{y}" fill="{colour}" {style}>{_safe(text)}</text>'


def _rank(x: int, y: int, text: str, colour: str) -> str:
    tight = ' letter-spacing="-1"' * (len(text) > 1)
    return _text(x, y, text, colour, f'font-size="16" text-anchor="middle"{tight}')


def _box(x: int, y: int, width: int, height: int, colour: str, more: str = "") -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="6" fill="{colour}"{more}/>'


def _pip(suit: Suit, x: int, y: int) -> str:
    return f'<path transform="translate({x} {y})" fill="{_colour(suit)}" d="{_PIPS[suit]}"/>'
