"""Recognises a file's format by its content."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from io import BytesIO, TextIOBase, TextIOWrapper
from itertools import chain
from os import PathLike
from typing import BinaryIO, TextIO, cast

from whistsolver.analysis.formats.lin.boards import read_lin
from whistsolver.analysis.formats.lin.handviewer import LINK, read_links
from whistsolver.analysis.formats.lin.links import has_cards
from whistsolver.analysis.formats.lin.pairs import STARTS_WITH_COMMAND
from whistsolver.analysis.formats.pbn.boards import read_pbn
from whistsolver.analysis.formats.text.cells import ERROR_VALUE
from whistsolver.analysis.formats.text.columns import find_columns
from whistsolver.analysis.formats.text.json_rows import is_json, is_json_row, read_json
from whistsolver.analysis.formats.text.seat_rows import find_seat_rows, read_seat_rows
from whistsolver.analysis.formats.text.solver_lists import is_listed, read_solver_list
from whistsolver.analysis.formats.text.spreadsheet import read_spreadsheet
from whistsolver.analysis.formats.text.typed import read_typed_boards
from whistsolver.notation.recognising import PLAIN_STRING

from .board import Board
from .lines import Line, read_lines
from .match_hands import MATCH_HEADER, read_match
from .mixed import RecordReader, with_other_deals

# Room for any title or opening comment.
_LOOK_AHEAD = 1 << 16
_PBN = re.compile(r'^\s*(?:%\s*PBN|\[\s*\w+\s*["“”]|\[\s*Deal\b)|\[\s*Deal\s*"(?!"\w)', re.I)
_LIN_DEAL = re.compile(r"(?<!\w)md\|", re.I)
_WEB_PAGE = re.compile(r"\s*<(?:!doctype html|html)", re.I)

File = str | PathLike[str] | BinaryIO | TextIO


def read_boards(
    stream: File, lang: str | None = None, *, as_list: bool = False, use_columns: bool = True
) -> Iterator[Board]:
    """Read PBN, LIN, handviewer links, CSV, JSON, lists or typed deals, as a stream.

    `stream` is a path, or a file that is open.

    `lang` is for typed cards. Without `use_columns`, what a spreadsheet's other columns or a JSON
    row's other keys say of a board is left unread.

    A faulty board comes with its `error`, and the rest follow. Binary data, and a line or a game
    past the limits, raise `FormatError`. With `as_list`, a line of other text among deal strings
    is a faulty board, and not a title.
    """
    with _opened(stream) as data:
        yield from _boards(read_lines(data), lang, as_list, use_columns)


def _opened(file: File) -> AbstractContextManager[BinaryIO]:
    """Only a file that is opened here is closed here."""
    if isinstance(file, str | PathLike):
        return open(file, "rb")
    if isinstance(file, TextIOWrapper):
        return nullcontext(cast(BinaryIO, file.buffer))
    if isinstance(file, TextIOBase):
        return BytesIO(file.read().encode())
    return nullcontext(cast(BinaryIO, file))


def _boards(
    lines: Iterator[Line], lang: str | None, as_list: bool, use_columns: bool
) -> Iterator[Board]:
    head, has_tag = _head(lines)
    texts = [line.text for line in head if line.text.strip()]
    # One stray tag in a list must not hide every deal string.
    is_list = as_list and texts and re.fullmatch(PLAIN_STRING, texts[0].strip())
    read = None if is_list else _recognise(texts)
    whole = chain(head, lines)
    # As a list, a match file is only its deals, each of them once.
    if texts and MATCH_HEADER.match(texts[0]) and not as_list:
        yield from read_match(whole)
    elif is_json(texts):
        yield from read_json(whole, lang, use_columns=use_columns)
    # A spreadsheet may have a column of links, or tags in a quoted cell.
    elif (is_list or not has_tag) and (columns := find_columns(head)):
        yield from read_spreadsheet(whole, columns, lang, use_columns=use_columns)
    elif read:
        yield from with_other_deals(read, whole, lang)
    elif any(map(is_listed, texts)):
        yield from read_solver_list(whole, lang)
    elif any(map(is_json_row, texts)):
        yield from read_json(whole, lang, use_columns=use_columns)
    elif seats := find_seat_rows(head):
        yield from read_seat_rows(whole, seats, lang, use_columns=use_columns)
    else:
        has_rows = any(map(ERROR_VALUE.match, texts))
        yield from read_typed_boards(whole, lang, as_list=as_list or has_rows)


def _head(lines: Iterator[Line]) -> tuple[list[Line], bool]:
    """The first lines, and whether they end at a PBN tag that is in no quoted cell."""
    head, length, quotes = [], 0, 0
    for line in lines:
        head.append(line)
        length += len(line.text) + 1
        if quotes % 2 == 0 and _PBN.search(line.text):
            return head, True
        if length > _LOOK_AHEAD:
            break
        quotes += line.text.count('"')
    return head, False


def _recognise(head: list[str]) -> RecordReader | None:
    if any(map(_PBN.search, head)):
        return read_pbn
    for text in head:
        if STARTS_WITH_COMMAND.match(text):
            return read_lin
        if has_cards(text):
            return read_links
        if _LIN_DEAL.search(text):
            return read_lin
    # A saved page may have any amount of styles and scripts before its first link.
    if head and _WEB_PAGE.match(head[0]) and sum(map(len, head)) > _LOOK_AHEAD // 2:
        return read_links
    # A typed deal may well name the page that it came from.
    return read_links if len(head) == 1 and LINK.match(head[0].strip()) else None
