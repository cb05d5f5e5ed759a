"""What stands before a hand: a seat's name, or other words, such as "Me:" or "Väst Anna:"."""

from __future__ import annotations

import re
from typing import NamedTuple

from whistsolver.language.vocabulary import SEATS, SUITS

from .hands import is_all_cards
from .recognising import DOTTED_HAND, holds_hand
from .typed_text import NO_SEAT

# Patterns stay as text until they are used, since compiling them all would slow every start.
SEAT_NAME = "|".join(sorted(SEATS, key=len, reverse=True))
SEAT_LABEL = rf"(?<![\w.♠♥♦♣])({SEAT_NAME}|{NO_SEAT})(?:'S(?: HAND)?)?(?![\w.])(?: ?[:=])?"
LABEL_NUMBERS = SEATS | {NO_SEAT: 4}

_SUIT_NAMES = SUITS["en"] | SUITS["sv"]
# These spell cards too.
_VERBS = ("HAS", "HAD", "HAR", "HADE")
# "West's partner" and "Left of South" name another seat than their own.
_RELATION = r"S PARTNER|\b(?:OF|OM|TILL)\b"
_LONGEST_LABEL, _MOST_WORDS = 40, 4


class Label(NamedTuple):
    """`row` has a plain label in place of `text`: the `seat` that it names, or NO_SEAT."""

    text: str
    seat: str
    row: str
    rest: str


def odd_label(row: str, line: str) -> Label | None:
    """Other words than a seat's name, before cards or alone. `line` still has its captions."""
    end = _label_end(row)
    if not end or re.match(r" *(?:%|//)", row):
        return None
    text, rest = line[:end].strip(" :="), row[end:]
    if re.search(r"\S {3,}\S", text):
        return None
    names = [word for word in re.findall(r"\w+", text) if word in SEATS]
    names = [name for name in names if len(name) > 1] or names
    is_named = len({SEATS[name] for name in names}) == 1 and not re.search(_RELATION, text)
    seat = names[0] if is_named else NO_SEAT
    seat = "SOUTH" if seat == "S" else seat
    indent = " " * (len(row) - len(row.lstrip()))
    return Label(text, seat, f"{indent}{seat}:".ljust(end) + rest, rest)


def _label_end(row: str) -> int:
    """Where the odd words end, or 0. They never take in a suit's name or a holding."""
    if found := re.match(r" *((?:[^\W\d_]|[-'., ]){0,60}?\d{0,2}) ?:", row):
        words = found[1].split()
        is_odd = found[1].isdigit() or not is_all_cards(re.sub(SEAT_LABEL, " ", found[1]))
        if is_odd and found[1].count(".") < 3 and _SUIT_NAMES.keys().isdisjoint(words):
            return found.end()
    head = re.split(r"[.♠♥♦♣]", row.lstrip()[:_LONGEST_LABEL])[0]
    head = row[: len(row) - len(row.lstrip()) + len(head)]
    end = 0
    for word in list(re.finditer(r"([^\s:=,;]+)( *[:=])?", head))[:_MOST_WORDS]:
        name, has_colon = word[1].removesuffix("'S"), bool(word[2])
        is_seat = name in SEATS or (name == "HAND" and "'S" in head)
        if not is_seat and (name in _SUIT_NAMES or row[word.end(1) :].startswith(".")):
            break
        if is_seat:
            end = word.end() if end and has_colon else end
        elif not is_all_cards(name) or name in _VERBS or (has_colon and name.isalpha()):
            end = word.end()
        elif not name.isalpha() and name != "-":
            break
        if has_colon:
            break
    return end


def odd_heading(row: str) -> Label | None:
    """Two hands' headings side by side, of which just one names a seat."""
    found = re.fullmatch(r" *(\S+(?: \S+)?) {3,}(\S+(?: \S+)?)", row)
    odd = [part for part in (1, 2) if found and not re.fullmatch(SEAT_LABEL, found[part])]
    if not found or len(odd) != 1:
        return None
    start, end = found.span(odd[0])
    plain = row[:start] + NO_SEAT.ljust(end - start) + row[end:]
    return Label(found[odd[0]].strip(":"), NO_SEAT, plain, "")


def title_before_string(row: str) -> str:
    """The words before a deal string on its line."""
    found = re.match(rf"([^.♠♥♦♣]*?[\s:,;])[NESW]: ?(?=\S*\.){DOTTED_HAND}", row)
    is_comment = re.match(r" *(?:%|//)", row)
    return found[1] if found and row.count(".") >= 9 and not is_comment else ""


def is_prose(label: Label, row: str) -> bool:
    """Whether a hand stands in a sentence, which may only speak of a deal that is given whole."""
    if not (label.text[:1].isalpha() and holds_hand(label.rest)) or row.count(".") >= 9:
        return False
    if not is_all_cards(label.rest):
        return ":" not in row[: len(row) - len(label.rest)]
    return label.seat == NO_SEAT and " " in label.text
