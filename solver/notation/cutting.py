"""Finds the deals in typed text, among titles, blank lines and tables of results."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from whistsolver.language.vocabulary import LANGUAGES, SEATS

from .blocks import Block, TypedLine, seats_in
from .captions import BOARD_NUMBER, without_captions
from .hands import is_all_cards, tokens_of, words_of
from .labels import (
    SEAT_LABEL,
    SEAT_NAME,
    Label,
    is_prose,
    odd_heading,
    odd_label,
    title_before_string,
)
from .layouts import spelt_out
from .recognising import (
    DOTTED_HAND,
    MAX_DEAL_LENGTH,
    PLAIN_STRING,
    holds_hand,
    is_deal_string,
    starts_hand,
)
from .typed_text import tidy

_is_string = partial(is_deal_string, any_label=True)
_MOST_SPARES = 4
# More hands than this in sentences are a deal of their own.
_MOST_IN_PROSE = 2

# Patterns stay as text until they are used, since compiling them all would slow every start.
_COMMENT = r" *(?:%|//)"
_PLAY = r"\b(?:PLAY|PLAYED|LINE|TRICKS?|SPEL|SPELAT|SPELADE|STICK)\b"
_COLOUR_CODE = r"\x1b\[[\d;]{0,20}M"
_NUMBER_CELL = r"\S  +[+-]?\d+(?:\.\d+| TO \d+)?(?:  |$)|^ *\d+  +[A-ZÖ]"
_MISTYPED_HAND = (
    rf" *(?:(?:{SEAT_NAME})\b[ :]*)?(?:[♠♥♦♣]|(?:[SHDC]|SP|HJ|RU|KL)\b)"
    r"[ :]*[-\dAKQJTDEX]+(?![A-ZÅÄÖ]{2})"
    rf"| *(?:{SEAT_NAME}) ?:.*[\d.♠♥♦♣]|(?: *\w+[ :]+)? *(?=\S*\.[\dAKQJT]){DOTTED_HAND}"
)


def find_deals(lines: Iterable[tuple[int, str]]) -> Iterator[Block]:
    """Cut numbered lines into deals, as a stream."""
    last = None
    try:
        for block in _blocks(lines):
            if _lacks_a_hand(block) or not (last or block.rows):
                block.take_prose()
            if block.has_cards and last and _are_halves(last, block):
                last.extend(block)
            elif block.has_cards:
                if last:
                    yield last
                last = block
            elif last and block.asides:
                last.asides = [*last.asides, *block.asides][:_MOST_SPARES]
    except ValueError:
        # A line that ends the reading must not cost the deal before it.
        yield from [last] if last else []
        raise
    yield from [last] if last else []


def _blocks(lines: Iterable[tuple[int, str]]) -> Iterator[Block]:
    cutter = _Cutter()
    for line, text in spelt_out(lines):
        if not cutter.block.rows and re.fullmatch(PLAIN_STRING, text):
            block, cutter = cutter.block, _Cutter()
            block.add(TypedLine(line, text, text), {SEATS[text[0]]})
            yield block
        elif finished := cutter.take(line, text):
            yield finished
    yield cutter.block


@dataclass(slots=True)
class _Cutter:
    """Words above a hand may be its label or a title, and only later lines can tell.

    `heading` is the last line if it has such words, and `title` those above the first row.
    `is_over` says that the deal ended at the heading, unless a hand follows it.
    """

    block: Block = field(default_factory=Block)
    in_table: bool = False
    heading: TypedLine | None = None
    title: TypedLine | None = None
    is_over: bool = False

    def take(self, line: int, text: str) -> Block | None:
        """Take the next line, and give the deal that it ends, if any."""
        typed = text[: MAX_DEAL_LENGTH + 1]
        whole = re.sub(_COLOUR_CODE, "", tidy(typed)).expandtabs().rstrip()
        whole = re.sub(r"( {100}) +", r"\1", whole)  # Longer gaps would slow the patterns.
        bare = TypedLine(line, typed, without_captions(whole))
        row, is_cards = _classified(bare, whole, self.in_table, self.block)
        if self._is_aside(row, whole, is_cards):
            self.block.asides = [*self.block.asides, row][:_MOST_SPARES]
            return None
        seats = seats_in(row.text) if is_cards else set()
        heading = row if row.label and not is_cards and not re.search(BOARD_NUMBER, whole) else None
        spares = [row] if heading and row.label and words_of(row.label.rest) else []
        self.block.spares = [*self.block.spares, *spares][-_MOST_SPARES:]
        if is_cards and not seats:
            self._use_heading(row)
        finished = None
        ends = self.is_over or (is_cards and _is_string(row.text))
        if self.block.rows and (ends or _ends(self.block, seats, is_cards, whole)):
            if heading and not ends and _lacks_a_hand(self.block):
                self.is_over, self.heading = True, heading
                return None
            finished = self._start_next(spares)
        _note_title(self.block, whole)
        if is_cards:
            if self.title and seats and self.block.rows and not self.block.seats:
                self.block.put_first(self.title)
            self.block.add(row, seats)
            if len(text) > MAX_DEAL_LENGTH:
                self.block.length = len(text)  # The line was cut short, so the deal is refused.
        self.heading = heading if whole else self.heading
        has_columns = self.in_table or bool(re.search(r"\S   +\S", bare.text))
        self.in_table = bool(whole) and not is_cards and has_columns
        return finished

    def _is_aside(self, row: TypedLine, whole: str, is_cards: bool) -> bool:
        if not is_cards:
            return bool(re.match(_COMMENT, whole)) and holds_hand(whole)
        has_room = len(self.block.asides) < _MOST_IN_PROSE
        return has_room and row.label is not None and is_prose(row.label, whole)

    def _use_heading(self, row: TypedLine) -> None:
        if self.heading and _is_headed(row, self.heading, self.block):
            if self.block.rows:
                self.block.add(self.heading, seats_in(self.heading.text))
                self.is_over = False
            else:
                self.title = self.heading

    def _start_next(self, spares: list[TypedLine]) -> Block:
        last = self.block
        self.block = Block() if last.has_cards else Block(number=last.number)
        self.block.spares = spares
        if not last.has_cards:
            self.block.asides, last.asides = last.asides, []
        if self.is_over and self.heading:
            _note_title(self.block, tidy(self.heading.typed))
        self.title, self.is_over = None, False
        return last


def _classified(row: TypedLine, line: str, in_table: bool, block: Block) -> tuple[TypedLine, bool]:
    """The row with a plain label in place of an odd one, and whether it is part of a deal."""
    text = row.text
    if _is_blank(text, block):
        return row, False
    if words_of(title := title_before_string(text)):
        rest = text[len(title) :]
        return row._replace(text=rest, label=Label(title.strip(" :,;"), "", rest, rest)), True
    label = odd_label(text, line)
    if label and _is_labelled_hand(label, block):
        return row._replace(text=label.row, label=label), True
    is_name = label and label.text.isalpha() and not words_of(label.rest)  # "Ada" spells ranks.
    if not is_name and (_is_string(text) or _holds_cards(text, in_table)):
        return row, True
    label = odd_heading(text) or label
    if label and is_all_cards(label.rest):
        return row._replace(text=label.row, label=label), False
    return row, False


def _is_labelled_hand(label: Label, block: Block) -> bool:
    text = label.rest
    is_dotted = re.match(rf" *(?=\S*[\dAKQJTX]){DOTTED_HAND}", text) and is_all_cards(text)
    if holds_hand(text) or (is_dotted and " " not in label.text):
        return True
    # Thirteen cards or so, one by one or without suits. After a whole deal, they are its play.
    words = words_of(text)
    cards = list(filter(is_all_cards, words))
    counts = [
        sum(bool(token.rank) for token in tokens_of(" ".join(cards), each)) for each in LANGUAGES
    ]
    has_room = len(block.seats) < 4 and not (block.rows and _is_string(block.rows[0]))
    if not has_room or re.search(_PLAY, label.text):
        return False
    if len(words) <= 4 and re.search("[2-9]", text) and len(cards) >= len(words) - 1:
        return max(counts) >= 9  # A suit may be lost, or have a slip.
    return cards == words and any(12 <= count <= 14 for count in counts)


def _lacks_a_hand(block: Block) -> bool:
    return 0 < len(block.seats) < 4 and not _is_string(block.rows[0])


def _are_halves(first: Block, second: Block) -> bool:
    """Whether one deal was cut in two where it names a seat for the second time."""
    return (
        _lacks_a_hand(first)
        and _lacks_a_hand(second)
        and bool(first.seats & second.seats)
        and len(first.seats) + len(second.seats) in (3, 4)
        and second.number is None
        and second.line - max(first.lines) <= 2
    )


def _is_headed(row: TypedLine, heading: TypedLine, block: Block) -> bool:
    """Whether a row without a label belongs to the line above, and not to the hand before."""
    first = heading.label.rest if heading.label and words_of(heading.label.rest) else row.text
    if not starts_hand(first) or not block.rows:
        return starts_hand(first)
    indent, own = (len(text) - len(text.lstrip()) for text in (heading.text, first))
    # A player's name may stand between a seat's name and its cards.
    after_cards = words_of(re.sub(SEAT_LABEL, "", block.rows[-1]))
    return _lacks_a_hand(block) and bool(after_cards) and own <= indent + 4


def _is_blank(row: str, block: Block) -> bool:
    """Rules drawn across the page are blank, but a dash within a deal is a void."""
    is_void = block.rows and re.fullmatch(r" *-(?: +-)* *", row)
    return not is_void and not re.search(r"[^\s\-=_~+.,;:]", row)


def _ends(block: Block, seats: set[int], is_cards: bool, line: str) -> bool:
    """Whether the deal so far is over when this line comes."""
    if len(block.rows) == 1 and _is_string(block.rows[0]):
        # Mail wraps a long string, which leaves its last hand alone on the next line.
        is_last_hand = is_cards and not seats and line.count(".") == 3
        return not (is_last_hand and block.rows[0].count(".") == 9)
    if not is_cards:
        if re.match(r"\W*" + BOARD_NUMBER, line) and block.has_cards:
            return True
        return block.looks_whole and (not block.seats or bool(re.search(r"\w", line)))
    if not block.seats:
        if block.has_cards or re.search(SEAT_LABEL, block.rows[0]):
            return bool(seats) and block.looks_whole
        # A title such as "Test" is spelled with cards' letters, but has a suit among its ranks.
        return bool(seats) or bool(re.fullmatch(r" *[AEKT][A-Z]*[SHC][A-Z]+", block.rows[0]))
    return bool(seats & block.seats) or (bool(seats) and len(block.seats) >= 4)


def _note_title(block: Block, line: str) -> None:
    if found := re.search(BOARD_NUMBER, line):
        block.number = found[1]


def _holds_cards(row: str, in_table: bool) -> bool:
    if in_table and re.search(_NUMBER_CELL, row) and not re.search(r"  [♠♥♦♣] ", "  " + row):
        return False
    if is_all_cards(re.sub(SEAT_LABEL, " ", row)):
        return not re.search(rf"\b(?:{SEAT_NAME})[-/](?:{SEAT_NAME})\b", row)
    # A hand with a slip in it must be reported, and not passed over as a title.
    if not in_table and re.match(_MISTYPED_HAND, row) and not _is_sentence(row):
        return True
    return holds_hand(row) and not re.match(_COMMENT, row)


def _is_sentence(row: str) -> bool:
    """Such as "♠3 costs 2 tricks", which only starts like a hand."""
    words = re.findall(r"[^\W\d_]{2,}", re.sub(SEAT_LABEL, " ", row))
    starts_with_card = re.match(r" *(?:[♠♥♦♣SHDC]|SP|HJ|RU|KL)(?:10|KN|\w) ", row)
    return bool(starts_with_card) and sum(not is_all_cards(word) for word in words) >= 2
