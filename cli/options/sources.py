"""The DEAL argument: a deal as text, a handviewer link, a file, or standard input."""

from __future__ import annotations

import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import BinaryIO

import click

from whistsolver import Deal, Seat, WhistError
from whistsolver.analysis.formats import Board, FormatError, read_boards
from whistsolver.analysis.formats.board import PlayError
from whistsolver.cli.terminal.screen import complain
from whistsolver.errors import quoted

from .common import SEAT
from .language import current_language

_NAME_LIMIT = 200
_NEVER_IN_A_PATH = re.compile(r"[\r\n|]|^\s*https?://|handviewer\S*\?|\[\s*Deal\b", re.I)
_FILE_ENDING = re.compile(r"\.(?:pbn|lin|txt|url)$", re.I)

board_option = click.option("--board", metavar="NUMBER", help="Take only this board of a file.")
dealer_option = click.option(
    "--dealer", type=SEAT, help="Who dealt.  [default: the record's, else N]"
)


@dataclass(frozen=True, slots=True)
class Dealt:
    """A deal to work on. Only one from a file has a board number. `record` is all that was read."""

    deal: Deal
    dealer: Seat
    board: str | None = None
    record: Board | None = None


@dataclass(frozen=True, slots=True)
class Faulty:
    """A board that could not be read."""

    board: str
    message: str


def read_source(
    source: str, board: str | None, dealer: Seat | None, *, needs_play: bool = False
) -> Iterator[Dealt | Faulty]:
    """What DEAL names: at least one item, or else an error.

    A fault in a board's play is only a warning, unless the command `needs_play`.
    """
    boards = read_records(source)
    is_lone_text = False
    if _is_deal_text(source):
        first_two = list(islice(boards, 2))
        boards, is_lone_text = chain(first_two, boards), len(first_two) == 1
    if is_lone_text and board is not None:
        raise click.UsageError("--board picks from a file, but DEAL is a single deal.")
    picked = _with_all_hands(boards, source) if board is None else [_pick(boards, board, source)]
    for found in picked:
        is_harmless = isinstance(found.error, PlayError) and not needs_play
        if found.deal is None or (found.error and not is_harmless):
            yield Faulty(found.number, located(source, found.error))
            continue
        if found.error:
            complain(f"Warning: {located(source, found.error)}")
        number = None if is_lone_text else found.number
        yield Dealt(found.deal, dealer or found.dealer or Seat.NORTH, number, found)


def in_game(deals: Iterable[Dealt | Faulty], name: str | None) -> Iterator[Dealt | Faulty]:
    """Most whist deals come in bridge files, so a game that no tag names must be asked for."""
    is_told = name is not None
    for dealt in deals:
        if (
            isinstance(dealt, Faulty)
            or not (record := dealt.record)
            or not (game := record.game)
            or record.names_game
            or game.bids_are_cards
            or game.name == name
        ):
            yield dealt
        else:
            if not is_told:
                complain(
                    f"Note: this looks like {game.title}, but is solved as Swedish whist. "
                    f"For its contract and scores, add --game {game.name}."
                )
            is_told = True
            yield replace(dealt, record=replace(record, game=None, contract=None))


def read_records(source: str, *, as_list: bool = False) -> Iterator[Board]:
    """Every board, faulty or not: at least one, or else an error."""
    is_empty = True
    try:
        with _open(source) as stream:
            for board in read_boards(stream, current_language(), as_list=as_list):
                is_empty = False
                yield board
    except OSError as error:
        raise WhistError(f"Cannot read {_name(source)}: {error.strerror or error}.") from None
    except FormatError as error:
        raise WhistError(located(source, error)) from None
    if is_empty:
        raise WhistError(
            f"There is no deal in {_name(source)}: it is empty, or is not PBN, LIN, a handviewer "
            'link or hands such as "N:AK4.QT9..J876532 ...".'
        )


def located(source: str, error: FormatError | None) -> str:
    """The error with its file. Text of one line needs no place."""
    if _is_deal_text(source) and len(source.splitlines()) <= 1:
        return str(error).removeprefix("line 1: ")
    return f"{_name(source)}, {error}"


def has_number(board: Board, number: str) -> bool:
    return board.number.lstrip("0") == number.strip().lstrip("0")


def no_such_board(source: str, number: str) -> WhistError:
    return WhistError(f"There is no board {quoted(number)} in {_name(source)}.")


def _is_deal_text(source: str) -> bool:
    """Even a mistyped deal should get a message about cards, and not about a missing file."""
    if source == "-" or os.path.exists(source):
        return False
    if _NEVER_IN_A_PATH.search(source):
        return True
    if "/" in source or "\\" in source or _FILE_ENDING.search(source):
        return False
    has_marks = source.count(".") >= 3 or any(mark in source for mark in ":♠♥♦♣")
    return has_marks or len(source.split()) >= 4 or not source.strip()


def _name(source: str) -> str:
    if source == "-":
        return "standard input"
    return "the text given" if _is_deal_text(source) else quoted(source, _NAME_LIMIT)


def _open(source: str) -> AbstractContextManager[BinaryIO]:
    if source == "-":
        return nullcontext(sys.stdin.buffer)
    if _is_deal_text(source):
        return io.BytesIO(source.encode("utf-8", "surrogateescape"))
    return open(source, "rb")


def _with_all_hands(boards: Iterator[Board], source: str) -> Iterator[Board]:
    any_found = False
    for board in boards:
        if _is_hidden(board):
            complain(f"Skipped: {_lacks_hands(board, source)}")
        else:
            any_found = True
            yield board
    if not any_found:
        raise WhistError(f"No deal in {_name(source)} has all four hands.")


def _pick(boards: Iterator[Board], number: str, source: str) -> Board:
    """The first board with that number and all four hands."""
    hidden = None
    for board in boards:
        if has_number(board, number):
            if not _is_hidden(board):
                return board
            hidden = hidden or board
    raise WhistError(_lacks_hands(hidden, source)) if hidden else no_such_board(source, number)


def _is_hidden(board: Board) -> bool:
    return board.deal is None and board.error is None


def _lacks_hands(board: Board, source: str) -> str:
    cause = f"board {quoted(board.number)} does not show all four hands."
    return located(source, FormatError.at(board.line, cause))
