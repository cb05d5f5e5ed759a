"""The DEAL argument: a deal as text, a file, or standard input."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass

import click

from whistsolver import Deal, Seat, WhistError
from whistsolver.analysis.formats import Board, FormatError, read_boards
from whistsolver.errors import quoted

from .options import SEAT
from .render import complain

_NAME_LIMIT = 200

board_option = click.option("--board", metavar="NUMBER", help="Take only this board of a file.")
dealer_option = click.option(
    "--dealer", type=SEAT, help="Who dealt.  [default: the file's dealer, else N]"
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


def read_source(source: str, board: str | None, dealer: Seat | None) -> Iterator[Dealt | Faulty]:
    """What DEAL names: at least one item, or else an error."""
    if _is_deal_text(source):
        if board is not None:
            raise click.UsageError("--board picks from a file, but DEAL is a single deal.")
        yield Dealt(Deal.parse(source), dealer or Seat.NORTH)
        return
    name = "standard input" if source == "-" else quoted(source, _NAME_LIMIT)
    boards = _read_file(source, name)
    for found in _with_all_hands(boards, name) if board is None else [_pick(boards, board, name)]:
        if found.deal is None:
            yield Faulty(found.number, f"{name}, {found.error}")
        else:
            yield Dealt(found.deal, dealer or found.dealer or Seat.NORTH, found.number, found)


def _is_deal_text(source: str) -> bool:
    """Even a mistyped deal should get a message about cards, and not about a missing file."""
    if source == "-" or os.path.exists(source) or "/" in source or "\\" in source:
        return False
    return ":" in source or source.count(".") >= 3 or not source.strip()


def _read_file(source: str, name: str) -> Iterator[Board]:
    try:
        with nullcontext(sys.stdin.buffer) if source == "-" else open(source, "rb") as stream:
            yield from read_boards(stream)
    except OSError as error:
        raise WhistError(f"Cannot read {name}: {error.strerror or error}.") from None
    except FormatError as error:
        raise WhistError(f"{name}, {error}") from None


def _with_all_hands(boards: Iterator[Board], name: str) -> Iterator[Board]:
    any_found = any_hidden = False
    for board in boards:
        if board.deal or board.error:
            any_found = True
            yield board
        else:
            any_hidden = True
            complain(f"Skipped: {_lacks_hands(board, name)}")
    if any_hidden and not any_found:
        raise WhistError(f"No deal in {name} has all four hands.")
    if not any_found:
        raise WhistError(
            f"There is no deal in {name}: it is empty, or has neither "
            '[Deal "N:..."] tags nor a deal string on each line.'
        )


def _pick(boards: Iterator[Board], number: str, name: str) -> Board:
    """The first board with that number and all four hands."""
    hidden = None
    for board in boards:
        if board.number.lstrip("0") == number.strip().lstrip("0"):
            if board.deal or board.error:
                return board
            hidden = hidden or board
    if hidden:
        raise WhistError(_lacks_hands(hidden, name))
    raise WhistError(f"There is no board {quoted(number)} in {name}.")


def _lacks_hands(board: Board, name: str) -> str:
    return f"{name}, line {board.line}: board {quoted(board.number)} does not show all four hands."
