"""JSON Lines with a deal in each row, and the documents of `whist show --json` and its like."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any

from whistsolver import Mode, WhistError
from whistsolver.analysis.formats.board import Board, FormatError, PlayError
from whistsolver.analysis.formats.bridge import BRIDGE
from whistsolver.analysis.formats.statements.obeying import with_statements
from whistsolver.analysis.formats.statements.sentences import statements_in
from whistsolver.analysis.formats.statements.words import (
    Statement,
    label_meaning,
    labelled,
    looks_like_label,
    not_understood,
)
from whistsolver.analysis.formats.tags import DOUBLE_DUMMY_TAGS
from whistsolver.cards import parse_cards
from whistsolver.deal import TypedDeal, read_deal
from whistsolver.errors import quoted
from whistsolver.language import Message, phrase
from whistsolver.notation.captions import is_caption
from whistsolver.notation.recognising import MAX_DEAL_LENGTH, is_deal_string

from .columns import meaning_of
from .typed import with_deal

MAX_DOCUMENT_LENGTH = 20_000_000
_MOST_NOTES = 4
_DOCUMENT = r'\s*(?:\[\s*)?\{\s*"[^"\n]{1,60}"\s*:|\s*\[\s*"[NESW]:'
_DEAL = re.compile(r'"([NESW]:[^"]*)"')
# What `show` writes around its boards, which it gives a line each.
_FRAME = re.compile(r'\{"boards": \[|\]\}')
_LISTS = ("boards", "puzzles", "deals")
# These head rows that JSON does not have.
_TAGS_WITH_ROWS = ("Auction", "Play", "ScoreTable", *DOUBLE_DUMMY_TAGS)


def is_json(head: Sequence[str]) -> bool:
    return bool(re.match(_DOCUMENT, "\n".join(head[:3])))


def is_json_row(text: str) -> bool:
    return text.startswith('{"') and len(_DEAL.findall(text)) == 1


def read_json(
    lines: Iterable[tuple[int, str]], lang: str | None, *, use_columns: bool
) -> Iterator[Board]:
    """A board for each row, faulty or not."""
    notes: list[Message] = []

    def on_title(line: int, text: str) -> None:
        notes.extend(map(not_understood, statements_in(text, line)[0][: _MOST_NOTES - len(notes)]))

    for place, (line, row) in enumerate(_rows(lines, on_title), 1):
        board = Board(number=str(place), line=line, notes=tuple(notes))
        notes.clear()
        try:
            bare = _with_cards(board, row, lang)
        except WhistError as error:
            bare = replace(board, error=FormatError.at(line, error))
        if use_columns and isinstance(row, dict):
            yield replace(_with_keys(bare, row, lang), without_columns=bare)
        else:
            yield bare


def _rows(
    lines: Iterable[tuple[int, str]], on_title: Callable[[int, str], None]
) -> Iterator[tuple[int, object]]:
    """A line that is not JSON comes as text. What stands above the first row is a title."""
    rest = ((line, text.strip()) for line, text in lines if text.strip())
    is_first = True
    for line, text in rest:
        if is_first and text in ("{", "[", "[{"):
            yield from ((line, row) for row in _listed(_document(chain([(line, text)], rest))))
        elif text[0] in '{["' and not _FRAME.fullmatch(text):
            is_first, value = False, text
            with suppress(ValueError, RecursionError):
                value = json.loads(text.removesuffix(","))
            yield from ((line, row) for row in _listed(value))
        elif is_deal_string(text) or not (is_first or text == "]}" or is_caption(text[:200])):
            is_first = False
            yield line, text
        else:
            on_title(line, text)


def _document(lines: Iterable[tuple[int, str]]) -> object:
    numbers, texts, length = [], [], 0
    for line, text in lines:
        numbers.append(line)
        texts.append(text)
        if (length := length + len(text)) > MAX_DOCUMENT_LENGTH:
            cause = phrase(
                "a JSON document may have at most {count:,} characters. Use JSON Lines.",
                count=MAX_DOCUMENT_LENGTH,
            )
            raise FormatError.at(line, cause)
    try:
        return json.loads("\n".join(texts))
    except (ValueError, RecursionError) as error:
        line = numbers[getattr(error, "lineno", 1) - 1]
        raise FormatError.at(line, phrase("this is not valid JSON.")) from None


def _listed(value: object) -> list[object]:
    if isinstance(value, dict):
        value = next((value[key] for key in _LISTS if isinstance(value.get(key), list)), value)
    return value if isinstance(value, list) else [value]


def _with_cards(board: Board, row: object, lang: str | None) -> Board:
    if isinstance(row, str) and is_deal_string(row):
        return with_deal(board, read_deal(row, lang))
    keys = row if isinstance(row, dict) else {}
    named = [cards for key, cards in keys.items() if key == "ending" or meaning_of(key) == "deal"]
    deals = [cards for cards in named if isinstance(cards, str) and len(cards) > 12]
    text = row if isinstance(row, str) else json.dumps(row, ensure_ascii=False)
    if keys and not deals and "tags" in keys and "error" not in keys:
        return board  # Its hands are hidden.
    deals = deals or (_DEAL.findall(text) if keys else [])
    if len(set(deals)) > 1:
        raise WhistError(phrase("the row has two different deals. Keep one to a row."))
    if not deals:
        is_broken = isinstance(row, str) and row[:1] in ("{", "[")
        raise WhistError(
            phrase("this is not valid JSON.")
            if is_broken
            else phrase("{text} is not a deal.", text=quoted(text[:200]))
        )
    return with_deal(board, _with_small_cards(read_deal(deals[0], lang), keys))


def _with_small_cards(typed: TypedDeal, row: Mapping[str, Any]) -> TypedDeal:
    """Cards that were chosen for x's are no more real for having been written down."""
    small = parse_cards(_text(row["small_cards"]), "en") if row.get("small_cards") else ()
    held = tuple(card for card in small if card in typed.deal)
    return typed._replace(small_cards=typed.small_cards or held)


def _with_keys(board: Board, row: Mapping[str, Any], lang: str | None) -> Board:
    given = row["tags"] if isinstance(row.get("tags"), dict) else {}
    tags = {
        name: value
        for name, value in given.items()
        if isinstance(value, str) and name.isidentifier() and name not in _TAGS_WITH_ROWS
    }
    is_shown = "tags" in row
    # `show` names the game even where it only looked like bridge.
    is_inferred = is_shown and "Game" not in tags and row.get("game") == BRIDGE.name
    # A contract's leader and trumps follow from it, and do not hold in another game.
    is_implied = is_shown and row.get("contract") and "Leader" not in tags
    implied = ("trump", "leader") if is_implied else ()
    skipped = {*implied, *(["game"] if is_inferred else [])}
    statements = [
        labelled(key, _text(value), board.line)
        for key, value in row.items()
        if value not in (None, []) and key not in skipped
        if label_meaning(key) or looks_like_label(key) or _names_mode(key, value)
    ]
    calls = row["auction"] if isinstance(row.get("auction"), list) else []
    bids = tags.get("Bids") or _text([call.get("call") for call in calls if isinstance(call, dict)])
    others = {"bids": bids, "rules": tags.get("Rules"), "result": is_shown and row.get("result")}
    statements += [
        Statement(meaning, str(value), board.line, f"{meaning}: {value}")
        for meaning, value in others.items()
        if value not in (None, "") and value is not False
    ]
    board = with_statements(replace(board, tags=tags), statements, lang)
    if is_shown and board.deal and not board.error and isinstance(row.get("error"), str):
        return replace(board, error=PlayError.at(board.line, quoted(row["error"], 300)))
    return board


def _names_mode(key: str, value: object) -> bool:
    """A batch's `strains` are the rows of its table."""
    return key != "strains" and isinstance(value, str) and value.lower() == Mode.NOLLSPEL.value


def _text(value: object) -> str:
    words = value if isinstance(value, list) else [value]
    return " ".join(map(str, words))[:MAX_DEAL_LENGTH]
