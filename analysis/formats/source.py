"""Where boards come from: a deal as text, a handviewer link, a file, or standard input."""

from __future__ import annotations

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import BinaryIO

from whistsolver.errors import WhistError, quoted
from whistsolver.language import Reader, phrase
from whistsolver.language.system import cause_of

from .board import Board, FormatError
from .reader import read_boards

_NAME_LIMIT = 200
_NEVER_IN_A_PATH = re.compile(r"[\r\n|]|^\s*https?://|handviewer\S*\?|\[\s*Deal\b", re.I)
_FILE_ENDING = re.compile(r"\.(?:pbn|lin|txt|url)$", re.I)


@dataclass(frozen=True, slots=True)
class Source:
    """`given` is the text itself, a path, or "-". `lang` is for typed deals."""

    given: str
    lang: str | None = None

    @property
    def is_text(self) -> bool:
        """Even a mistyped deal should get a message about cards, and not about a missing file."""
        given = self.given
        if given == "-" or os.path.exists(given):
            return False
        if _NEVER_IN_A_PATH.search(given):
            return True
        if "/" in given or "\\" in given or _FILE_ENDING.search(given):
            return False
        has_marks = given.count(".") >= 3 or any(mark in given for mark in ":♠♥♦♣")
        return has_marks or len(given.split()) >= 4 or not given.strip()

    def boards(self, *, as_list: bool = False) -> Iterator[Board]:
        """Every board, faulty or not: at least one, or else an error."""
        is_empty = True
        try:
            with self._open() as stream:
                for board in read_boards(stream, self.lang, as_list=as_list):
                    is_empty = False
                    yield board
        except OSError as error:
            raise WhistError(
                phrase("Cannot read {name}: {cause}.", name=self, cause=cause_of(error))
            ) from None
        except FormatError as error:
            raise WhistError(self.located(error)) from None
        if is_empty:
            raise no_deal_in(self)

    def located(self, error: FormatError) -> object:
        """The error with its file. Text of one line needs no place."""
        if self.is_text and len(self.given.splitlines()) <= 1:
            return error.cause
        return phrase("{name}, {error}", name=self, error=error)

    def lacks_board(self, number: str) -> WhistError:
        return WhistError(
            phrase("There is no board {number} in {name}.", number=quoted(number), name=self)
        )

    def in_words(self, reader: Reader, form: str = "") -> str:
        if self.given == "-":
            return reader.say("standard input")
        return reader.say("the text given") if self.is_text else quoted(self.given, _NAME_LIMIT)

    def _open(self) -> AbstractContextManager[BinaryIO]:
        if self.given == "-":
            return nullcontext(sys.stdin.buffer)
        if self.is_text:
            return io.BytesIO(self.given.encode("utf-8", "surrogateescape"))
        return open(self.given, "rb")


def no_deal_in(name: object) -> WhistError:
    return WhistError(
        phrase(
            "There is no deal in {name}: it is empty, or is not PBN, LIN, a handviewer link or "
            'hands such as "N:AK4.QT9..J876532 ...".',
            name=name,
        )
    )


def has_number(board: Board, number: str) -> bool:
    return board.number.lstrip("0") == number.strip().lstrip("0")
