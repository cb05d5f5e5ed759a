"""Where boards come from: a deal as text, a handviewer link, a file, or standard input."""

from __future__ import annotations

import io
import os
import re
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from typing import BinaryIO, cast

from whistsolver.deal import plain_deal
from whistsolver.errors import WhistError, quoted
from whistsolver.language import Reader, counted, phrase
from whistsolver.language.system import cause_of
from whistsolver.notation.recognising import PLAIN_STRING
from whistsolver.search.bounds import SearchTimeout
from whistsolver.search.deadline import Deadline

from .board import Board, FormatError

_NAME_LIMIT = 200
_PATIENCE_BYTES = 1 << 17
_NEVER_IN_A_PATH = re.compile(r"[\r\n|]|^\s*https?://|handviewer\S*\?|[?&]\w+=|\[\s*Deal\b", re.I)
_FILE_ENDING = re.compile(r"\.(?:pbn|lin|txt|url|csv|tsv|jsonl)$", re.I)


@dataclass(slots=True)
class _Watched:
    """A stream that stops at a deadline, but only in a long stretch that gives no board."""

    stream: BinaryIO
    deadline: Deadline
    since_board: int = 0

    def read(self, size: int) -> bytes:
        if self.since_board >= _PATIENCE_BYTES:
            self.deadline.check()
        self.since_board += size
        return self.stream.read(size)


@dataclass(frozen=True, slots=True)
class Source:
    """`given` is the text itself, a path, or "-". `lang` is for typed deals.

    `on_read` is given each board that is wanted, and the first, whose notes may concern them all.
    `on_any` is given every board that is read, wanted or not. Past the `deadline`, a long search
    for the next board raises `SearchTimeout`.
    """

    given: str
    lang: str | None = None
    use_columns: bool = True
    on_read: Callable[[Source, Board], object] = lambda *_: None
    on_any: Callable[[Board], object] = lambda _: None
    deadline: Deadline | None = None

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

    def is_same_file(self, out: str | None) -> bool:
        """Whether writing to `out`, or for None to standard output, would change this source."""
        with suppress(OSError, ValueError):
            read = os.stat(sys.stdin.fileno() if self.given == "-" else self.given)
            written = os.stat(sys.stdout.fileno() if out in (None, "-") else str(out))
            return stat.S_ISREG(read.st_mode) and os.path.samestat(read, written)
        return False

    def boards(self, number: str | None = None, *, as_list: bool = False) -> Iterator[Board]:
        """Every board, or those with that `number`, faulty or not: at least one, or an error."""
        is_empty, is_found = True, False
        try:
            with self._open() as stream:
                watched = _Watched(stream, self.deadline or Deadline())
                for board in self._read(cast(BinaryIO, watched), as_list):
                    self.on_any(board)
                    is_wanted = number is None or has_number(board, number)
                    if is_wanted or is_empty:
                        self.on_read(self, board)
                    is_empty, is_found = False, is_found or is_wanted
                    if is_wanted:
                        watched.since_board = 0
                        yield board
        except SearchTimeout:
            raise  # It is an OSError too.
        except OSError as error:
            raise WhistError(
                phrase("Cannot read {name}: {cause}.", name=self, cause=cause_of(error))
            ) from None
        except FormatError as error:
            raise WhistError(self.located(error)) from None
        if is_empty:
            raise no_deal_in(self)
        if not is_found:
            raise self.lacks_board(str(number))

    def table(self, number: str, table: int) -> Board:
        """The board as that table played it. Tables count from 1, in the order of the file."""
        tables = 0
        for tables, board in enumerate(self.boards(number), 1):
            if tables == table:
                return board
        raise WhistError(
            counted(
                "There is no table {table}: {name} has one record of board {number}. "
                "See whist results.",
                "There is no table {table}: {name} has {count} records of board {number}. "
                "See whist results.",
                tables,
                table=table,
                name=self,
                number=quoted(number),
            )
        )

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

    def _read(self, stream: BinaryIO, as_list: bool) -> Iterable[Board]:
        """The readers take longer to load than an ending to solve, and a PBN string needs none."""
        if self.is_text and re.fullmatch(PLAIN_STRING, self.given):
            with suppress(WhistError):
                if deal := plain_deal(self.given):
                    return [Board(number="1", line=1, deal=deal)]
        from .reader import read_boards

        return read_boards(stream, self.lang, as_list=as_list, use_columns=self.use_columns)

    def _open(self) -> AbstractContextManager[BinaryIO]:
        if self.given == "-":
            return nullcontext(sys.stdin.buffer)
        if self.is_text:
            return io.BytesIO(self.given.encode("utf-8", "surrogateescape"))
        return open(self.given, "rb")


def no_deal_in(name: object) -> WhistError:
    return WhistError(
        phrase(
            "There is no deal in {name}: it is empty, or is not PBN, LIN, CSV, a handviewer link "
            'or hands such as "N:AK4.QT9..J876532 ...".',
            name=name,
        )
    )


def has_number(board: Board, number: str) -> bool:
    return board.number.lstrip("0") == number.strip().lstrip("0")
