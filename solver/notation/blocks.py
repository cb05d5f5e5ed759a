"""Finds the deals in typed text, among titles, blank lines and tables of results."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from whistsolver.language.vocabulary import SEATS

from .hands import is_all_cards, words_of
from .typed_text import tidy

MAX_DEAL_LENGTH = 5_000

# Patterns stay as text until they are used, since compiling them all would slow every start.
_SEAT = "|".join(sorted(SEATS, key=len, reverse=True))
SEAT_LABEL = rf"(?<![\w.♠♥♦♣])({_SEAT})(?:'S(?: HAND)?)?(?![\w.])(?: ?[:=])?"
DOTTED_HAND = r"(?:[^\s.,;]{0,20}\.){3}"
PLAIN_STRING = r"[NESW]:(?:[2-9AKQJT.]{3,16} ){3}[2-9AKQJT.]{3,16}"
_COLOUR_CODE = r"\x1b\[[\d;]{0,20}M"
_NUMBER = r"\b(?:BOARD|DEAL|HAND|BRICKA|GIV) ?(?:NO\.? ?|NR\.? ?|#)?(\d{1,9})\b[.:,]?"
_DEALER = (
    rf"\b(?:DEALER|DEALT BY|GIVARE|GIV)\b[ :=]{{1,9}}({_SEAT})\b(?![:-])"
    rf"|\b({_SEAT}) (?:DEALS|DEALT|GER|GAV)\b|\b({_SEAT})(?= ?\((?:DEALER|GIVARE|GIV)\))"
)
_SIDES = r"(?:NONE|NIL|LOVE|ALL|BOTH|INGEN|ALLA|N[-/]?S|[EÖ][-/]?[WV])"
_CAPTION = (
    rf"\b(?:VUL(?:NERABLE)?|ZON)\b[ .:]{{1,9}}{_SIDES}\b|\b{_SIDES} VUL(?:NERABLE)?\b\.?"
    rf"|\b\d\d? (?:HCP|HP)\b|\([^()♠♥♦♣]{{1,40}}\)(?!\S*\.)|^ *\[?(?:DEAL|GIV|PBN)\b:?"
    rf"|^ *(?:\d{{1,9}}[.):,;]?|[-•]) +(?=\"?(?:{_SEAT}):)|^[ #>]+| # .*|[\"\[\]*`|]|\+-+\+|[─-╿]"
)
# The letters in the middle of a printed diagram, between West's cards and East's.
_ROSE = r"(?<=\S  ) *(?:N|S|[WV] +[EÖO])(?=  +[♠♥♦♣])"
_NUMBER_CELL = r"\S  +[+-]?\d+(?:\.\d+| TO \d+)?(?:  |$)|^ *\d+  +[A-ZÖ]"
_MISTYPED_HAND = (
    rf" *(?:(?:{_SEAT})\b[ :]*)?(?:[♠♥♦♣]|(?:[SHDC]|SP|HJ|RU|KL)\b)"
    r"[ :]*[-\dAKQJTDEX]+(?![A-ZÅÄÖ]{2})"
    rf"| *(?:{_SEAT}) ?:.*[\d.♠♥♦♣]|(?: *\w+[ :]+)? *(?=\S*\.[\dAKQJT]){DOTTED_HAND}"
)


@dataclass(slots=True)
class Block:
    """The tidied lines of one deal, and what its title says. Seats are numbers."""

    line: int = 0
    rows: list[str] = field(default_factory=list)
    number: str | None = None
    dealer: int | None = None
    seats: set[int] = field(default_factory=set)
    length: int = 0

    def add(self, line: int, row: str, seats: set[int]) -> None:
        self.line = self.line if self.rows else line
        self.seats |= seats
        if self.rows and re.match(r" *(?:♠|SP|S\b)", row):
            heading = self.rows[-1].strip(" :")
            if heading in ("S", "E"):  # Only the next row shows that these were seats.
                self.seats.add(SEATS[heading])
        if self.length <= MAX_DEAL_LENGTH:
            self.rows.append(row)
            self.length += len(row)

    @property
    def has_cards(self) -> bool:
        """False for stray seat names, and for a title such as "2" or "Test"."""
        text = "\n".join(self.rows)
        if self.length > MAX_DEAL_LENGTH or re.search(r"\.\w*\.\w*\.|[♠♥♦♣] ?\w", text):
            return True
        return len(words_of(re.sub(SEAT_LABEL, "", text))) > (0 if self.seats else 3)

    @property
    def looks_whole(self) -> bool:
        return len(self.seats) >= 3 if self.seats else len(self.rows) >= 12


def find_deals(lines: Iterable[tuple[int, str]]) -> Iterator[Block]:
    """Cut numbered lines into deals, as a stream."""
    return (block for block in _blocks(lines) if block.has_cards)


def is_caption(text: str) -> bool:
    """Whether a line is a comment, a rule, or a note such as "Board 3, dealer West"."""
    line = tidy(text).strip()
    is_note = re.match(r"[#%;]|//", line) or re.search(f"{_NUMBER}|{_DEALER}", line)
    return bool(is_note) or not re.search(r"[^\s\-=_~+.,;:]", _without_captions(line))


def _blocks(lines: Iterable[tuple[int, str]]) -> Iterator[Block]:
    block, in_table = Block(), False
    for line, text in lines:
        if not block.rows and re.fullmatch(PLAIN_STRING, text):
            block.add(line, text, {SEATS[text[0]]})
            yield block
            block = Block()
            continue
        whole = re.sub(_COLOUR_CODE, "", tidy(text[: MAX_DEAL_LENGTH + 1])).expandtabs().rstrip()
        whole = re.sub(r"( {100}) +", r"\1", whole)  # Longer gaps would slow the patterns.
        row = _without_captions(whole)
        is_string = _is_deal_string(row)
        is_cards = is_string or (not _is_blank(row, block) and _holds_cards(row, in_table))
        seats = _seats(row) if is_cards else set()
        if block.rows and (is_string or _ends(block, seats, is_cards, whole)):
            yield block
            block = Block() if block.has_cards else Block(number=block.number, dealer=block.dealer)
        _note_title(block, whole)
        if is_cards:
            block.add(line, row, seats)
            if len(text) > MAX_DEAL_LENGTH:
                block.length = len(text)  # The line was cut short, so the deal must be refused.
        if not whole or is_cards:
            in_table = False
        elif re.search(r"\S   +\S", row):
            in_table = True
    yield block


def _is_deal_string(row: str) -> bool:
    """A seat and three or four hands, or what was meant as that."""
    return row.count(".") >= 9 and bool(re.match(rf" *\w+ ?: *{DOTTED_HAND}", row))


def _is_blank(row: str, block: Block) -> bool:
    """Rules drawn across the page are blank, but a dash within a deal is a void."""
    is_void = block.rows and re.fullmatch(r" *-(?: +-)* *", row)
    return not is_void and not re.search(r"[^\s\-=_~+.,;:]", row)


def _ends(block: Block, seats: set[int], is_cards: bool, line: str) -> bool:
    """Whether the deal so far is over when this line comes."""
    if len(block.rows) == 1 and _is_deal_string(block.rows[0]):
        # Mail wraps a long string, which leaves its last hand alone on the next line.
        is_last_hand = is_cards and not seats and line.count(".") == 3
        return not (is_last_hand and block.rows[0].count(".") == 9)
    if not is_cards:
        if re.match(r"\W*" + _NUMBER, line) and block.has_cards:
            return True
        return block.looks_whole and (not block.seats or bool(re.search(r"\w", line)))
    if not block.seats:
        if block.has_cards or re.search(SEAT_LABEL, block.rows[0]):
            return bool(seats) and block.looks_whole
        # A title such as "Test" is spelled with cards' letters, but has a suit among its ranks.
        return bool(seats) or bool(re.fullmatch(r" *[AEKT][A-Z]*[SHC][A-Z]+", block.rows[0]))
    return bool(seats & block.seats)


def _without_captions(line: str) -> str:
    """Blank out notes beside the cards, keeping the columns."""

    def blank(found: re.Match[str]) -> str:
        return found[0] if found.lastindex == 3 else " " * len(found[0])

    for pattern in (_DEALER, _NUMBER, _CAPTION):
        line = re.sub(pattern, blank, line)
    return re.sub(_ROSE, blank, line) if line.lstrip().startswith(tuple("♠♥♦♣")) else line


def _note_title(block: Block, line: str) -> None:
    if found := re.search(_NUMBER, line):
        block.number = found[1]
    if found := re.search(_DEALER, line):
        block.dealer = SEATS[found[1] or found[2] or found[3]]


def _holds_cards(row: str, in_table: bool) -> bool:
    if in_table and re.search(_NUMBER_CELL, row) and not re.search(r"  [♠♥♦♣] ", "  " + row):
        return False
    if is_all_cards(re.sub(SEAT_LABEL, " ", row)):
        return not re.search(rf"\b(?:{_SEAT})[-/](?:{_SEAT})\b", row)
    # A hand with a slip in it must be reported, and not passed over as a title.
    return not in_table and bool(re.match(_MISTYPED_HAND, row))


def _seats(row: str) -> set[int]:
    """The seats that the row surely names: S may be spades, and E an ace."""
    seats = set()
    for label in re.finditer(SEAT_LABEL, row):
        at_start = not row[: label.start()].strip()
        starts_hand = re.match(rf" *(?:♠|SP|{DOTTED_HAND})| ?S\b", row[label.end() :])
        is_east = label[0] == "E:" or row.split() in (["W", "E"], ["V", "E"])
        if label[1] not in ("S", "E") or (at_start and starts_hand) or is_east:
            seats.add(SEATS[label[1]])
    return seats
