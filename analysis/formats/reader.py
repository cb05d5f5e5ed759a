"""Recognises a file's format by its content."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from io import BytesIO, TextIOBase, TextIOWrapper
from itertools import chain
from os import PathLike
from typing import BinaryIO, TextIO, cast

from whistsolver.analysis.formats.lin.boards import read_lin
from whistsolver.analysis.formats.lin.handviewer import LINK, read_links
from whistsolver.analysis.formats.lin.pairs import STARTS_WITH_COMMAND
from whistsolver.analysis.formats.pbn.boards import read_pbn
from whistsolver.analysis.formats.text.cells import ERROR_VALUE
from whistsolver.analysis.formats.text.columns import find_columns
from whistsolver.analysis.formats.text.deal_list import is_json_row
from whistsolver.analysis.formats.text.solver_lists import is_listed, read_solver_list
from whistsolver.analysis.formats.text.spreadsheet import read_spreadsheet
from whistsolver.analysis.formats.text.typed import read_typed_boards
from whistsolver.notation.blocks import PLAIN_STRING

from .board import Board
from .lines import Line, read_lines
from .match_hands import MATCH_HEADER, read_match

# Room for any title or opening comment.
_LOOK_AHEAD = 1 << 16
_PBN = re.compile(r'^\s*(?:%\s*PBN|\[\s*\w+\s*["“”]|\[\s*Deal\b)|\[\s*Deal\s*"(?!"\w)', re.I)
_LIN_DEAL = re.compile(r"(?<!\w)md\|", re.I)
_LINK_WITH_CARDS = re.compile(r"handviewer|[?&]lin=", re.I)

File = str | PathLike[str] | BinaryIO | TextIO
_Reader = Callable[[Iterable[Line]], Iterator[Board]]


def read_boards(
    stream: File, lang: str | None = None, *, as_list: bool = False, use_columns: bool = False
) -> Iterator[Board]:
    """Read PBN, LIN, handviewer links, CSV, lists or typed deals, as a stream.

    `stream` is a path, or a file that is open.

    `lang` is for typed cards. `use_columns` reads a spreadsheet's board, dealer, leader, mode
    and trump.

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
    head = _head(lines)
    texts = [line.text for line in head if line.text.strip()]
    # One stray tag in a list must not hide every deal string.
    is_list = as_list and texts and re.fullmatch(PLAIN_STRING, texts[0].strip())
    read = None if is_list else _recognise(texts)
    whole = chain(head, lines)
    # As a list, a match file is only its deals, each of them once.
    if texts and MATCH_HEADER.match(texts[0]) and not as_list:
        yield from read_match(whole)
    # A spreadsheet may have a column of links.
    elif read is not read_pbn and (columns := find_columns(head)):
        yield from read_spreadsheet(whole, columns, lang, use_columns=use_columns)
    elif read:
        yield from read(whole)
    elif any(map(is_listed, texts)):
        yield from read_solver_list(whole, lang)
    else:
        has_rows = any(is_json_row(text) or ERROR_VALUE.match(text) for text in texts)
        yield from read_typed_boards(whole, lang, as_list=as_list or has_rows)


def _head(lines: Iterator[Line]) -> list[Line]:
    head, length = [], 0
    for line in lines:
        head.append(line)
        length += len(line.text) + 1
        if length > _LOOK_AHEAD or _PBN.search(line.text):
            break
    return head


def _recognise(head: list[str]) -> _Reader | None:
    if head and _PBN.search(head[-1]):
        return read_pbn
    for text in head:
        if STARTS_WITH_COMMAND.match(text):
            return read_lin
        if _LINK_WITH_CARDS.search(text) and "=" in text:
            return read_links
        if _LIN_DEAL.search(text):
            return read_lin
    # A typed deal may well name the page that it came from.
    return read_links if len(head) == 1 and LINK.match(head[0].strip()) else None
