"""Recognises a file's format by its content."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, dropwhile
from typing import BinaryIO

from .board import Board
from .deal_list import read_deal_list
from .lines import read_lines
from .pbn import read_pbn

# A seat and a colon, then a hand with its three dots.
_DEAL_STRING = re.compile(r"\s*[A-Za-z]+\s*:\s*(?:[^\s.]*\.){3}")


def read_boards(stream: BinaryIO) -> Iterator[Board]:
    """Read PBN, or one deal string to a line, as a stream.

    A faulty board comes with its `error`, and the rest follow. Binary data, and a line or a game
    past the limits, raise `FormatError`.
    """
    lines = dropwhile(lambda line: not line.text.strip(), read_lines(stream))
    if first := next(lines, None):
        read = read_deal_list if _DEAL_STRING.match(first.text) else read_pbn
        yield from read(chain([first], lines))
