"""Diagrams in which only its place tells a row's suit or seat, with those written out.

Each line gets a letter for its shape, and a layout is a pattern of such letters:

    a b c d   a suit, from spades, with its cards     A B C D   the suit's sign alone
    h         cards without a sign, or a void         n         a short number
    p         two such holdings side by side          q         two words: one holding or two
    w         a whole hand                            t         a heading with a seat's name
    N W E S   a point of the compass                  V, R      its middle row, and all of it
    o         anything else
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from .captions import without_captions
from .recognising import DOTTED_HAND
from .typed_text import tidy

_LONGEST_ROW = 120
# Lines are held back until a layout that starts among them must have ended.
_MOST_HELD, _TALLEST = 400, 150
_SIGNS = "♠♥♦♣"
_SEATS = ("North: ", "West: ", "East: ", "South: ")

# Patterns stay as text until they are used, since compiling them all would slow every start.
_HOLDING = r"(?:-{1,3}|VOID|RENONS|(?:(?:10|KN|[2-9AKQJTDEX]) ?){1,13})"
_SUITS = ("♠|SP|S", "♥|HJ|H", "♦|RU|D", "♣|KL|C")
_POINTS = {"N": "N", "W": "W", "E": "E", "S": "S", "WE": "V", "NWES": "R"}
_SEAT_NAMED = r"\b(?:NORTH|EAST|SOUTH|WEST|NORD|[ÖO]ST|SYD|V[ÄA]ST)\b|^[NESWÖOV] ?:"

_BARE = "[hnqE]"
_HAND = rf"(w|A{_BARE}?B{_BARE}?C{_BARE}?D{_BARE}?|[aA][bB][cC][dD]|{_BARE}{{4}})"
_GAP = "[on]{0,3}?"
_ROSE = "(?:N[on]?(?:V|W[on]?E)[on]?S|R)"
_STACKED = rf"{_HAND}{_GAP}{_HAND}{_GAP}({_ROSE}){_GAP}{_HAND}{_GAP}{_HAND}"
_COMPASS = rf"({_BARE}{{4}})[oN]{{0,2}}([pq]{{4}})[oS]{{0,2}}({_BARE}{{4}})"
_LAYOUT = (
    rf"(?P<stacked>{_STACKED})|(?P<compass>{_COMPASS})"
    rf"|(?P<rose>(?<=[wdDhnqE]){_GAP}({_ROSE})(?={_GAP}t))"
    rf"|(?P<headed>[tNWES](?!{_STACKED}|{_COMPASS}){_HAND}|[tV]([pq]{{4}}))"
)


@dataclass(slots=True)
class _Row:
    """`bare` is the text tidied and without its captions, in the same columns."""

    line: int
    text: str
    bare: str
    shape: str

    def rewrite(self, cards: str) -> None:
        """Put these in place of the cards, and keep any caption beside them."""
        whole = tidy(self.text).replace("\t", "  ")
        start, end = len(self.bare) - len(self.bare.lstrip()), len(self.bare.rstrip())
        self.text, self.bare = whole[:start] + cards + whole[end:], " " * start + cards


def spelt_out(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """The same lines, as a stream, with the signs and the seats that a layout implies."""
    held: list[_Row] = []
    try:
        for line, text in lines:
            if len(text) > _LONGEST_ROW or text.count(".") >= 9:
                yield from _released(held, len(held)) if held else ()
                yield line, text
                continue
            held.append(_row(line, text, held[-1].shape if held else ""))
            if len(held) > _MOST_HELD:
                yield from _released(held, len(held) - _TALLEST)
    except ValueError:
        # A line that ends the reading must not cost the deals before it.
        yield from _released(held, len(held))
        raise
    yield from _released(held, len(held))


def _row(line: int, text: str, above: str) -> _Row:
    bare = tidy(text).replace("\t", "  ")
    if (shape := _shape(bare.strip(), above)) in ("o", "t"):
        bare = without_captions(bare)
        shape = _shape(bare.strip(), above) or "o"
    return _Row(line, text, bare, shape)


def _shape(text: str, above: str) -> str:
    """The letter of a tidied line, or nothing for a blank one."""
    if not text:
        return ""
    if point := _POINTS.get(text.replace(" ", "").translate(str.maketrans("VÖO", "WEE"))):
        return point
    if re.fullmatch(r"\d\d?", text):
        return "n"
    # Below hearts a D is diamonds, and elsewhere a queen.
    if re.fullmatch(_HOLDING, text) and not (above == "b" and text[0] == "D"):
        return "q" if text.count(" ") == 1 else "h"
    for letter, names in zip("abcd", _SUITS, strict=True):
        if found := re.fullmatch(rf"(?:{names})[ :]*({_HOLDING})?", text):
            return letter if found[1] else letter.upper()
    if cells := _pair(text):
        return "p" if all(re.fullmatch(_HOLDING, cell) for cell in cells) else _other(text)
    return _other(text)


def _other(text: str) -> str:
    if re.search(_SEAT_NAMED, text):
        return "t"
    is_hand = re.fullmatch(rf"{DOTTED_HAND}\S*|♠[^♠]*♥[^♠]*♦[^♠]*♣[^♠]*", text)
    return "w" if is_hand else "o"


def _pair(text: str) -> tuple[str, str] | None:
    """West's and East's part of a row, which may have a part of the compass between them."""
    cells = re.split(" {2,}", text) if "  " in text else text.split()
    is_pair = len(cells) > 1 and re.fullmatch(r"[NWVEÖOS +|-]*", "".join(cells[1:-1]))
    return (cells[0], cells[-1]) if is_pair else None


def _released(held: list[_Row], count: int) -> Iterator[tuple[int, str]]:
    """Take that many lines from `held`, and the rest of any layout that starts among them."""
    places = [place for place, row in enumerate(held) if row.shape]
    rows = [held[place] for place in places]
    for found in re.finditer(_LAYOUT, "".join(row.shape for row in rows)):
        if places[found.start()] >= count:
            break
        count = max(count, places[found.end() - 1] + 1)
        _spell_out(found, rows)
    released, held[:count] = held[:count], []
    return ((row.line, row.text) for row in released)


def _spell_out(found: re.Match[str], rows: list[_Row]) -> None:
    _, *spans = (span for span in found.regs[1:] if span[0] >= 0)
    parts = [rows[start:end] for start, end in spans]
    if found["stacked"] or found["rose"]:
        _blank(parts.pop(len(parts) // 2))
    elif found["compass"]:
        _blank(row for row in rows[found.start() : found.end()] if row.shape in "NS")
    for part in parts:
        is_pairs = part is parts[1] if found["compass"] else found[0][0] == "V"
        _add_signs(part, is_pairs or any(row.shape == "p" for row in part))
    if found["compass"] and all(part[0].bare.strip().startswith("♠") for part in parts):
        north, west, east, south = _SEATS
        for seat, part in zip((north, west, south), parts, strict=True):
            part[0].rewrite(seat + part[0].bare.strip().replace("  ♠", f"  {east}♠"))
    if found["stacked"]:
        for seat, part in zip(_SEATS, parts, strict=True):
            part[0].rewrite(seat + part[0].bare.strip())
        # Points and players stand between the hands. A board's number before East is still read.
        for (_, end), (start, _) in pairwise(spans):
            _blank(row for row in rows[end:start] if row.shape == "n" or start == spans[-1][0])
        if re.match(f"n(?!{_BARE}{{3}})", found.string[found.end() :]):
            _blank([rows[found.end()]])


def _add_signs(rows: list[_Row], is_pairs: bool) -> None:
    if rows[0].shape in "waA":
        for sign, cards in pairwise(rows):
            if sign.shape in "ABCD" and cards.shape not in "abcdABCD":
                sign.rewrite(f"{sign.bare.strip()} {cards.bare.strip()}")
                cards.rewrite("")
    # An empty line among them may be a void, and then a rule above the hand is none.
    elif len({below.line - above.line for above, below in pairwise(rows)}) == 1:
        for suit, row in zip(_SIGNS, rows, strict=True):
            cells = (_pair(row.bare.strip()) if is_pairs else None) or (row.bare.strip(),)
            row.rewrite("    ".join(f"{suit} {cell}" for cell in cells))


def _blank(rows: Iterable[_Row]) -> None:
    for row in rows:
        row.text = ""
