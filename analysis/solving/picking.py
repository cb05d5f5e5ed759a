"""The deals of a source that can be worked on, with a note on each that is passed over."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice

from whistsolver.analysis.formats.board import Board, FormatError, PlayError
from whistsolver.analysis.formats.source import Source
from whistsolver.errors import WhistError, quoted
from whistsolver.games import game_named
from whistsolver.language import Message, phrase
from whistsolver.seats import Seat

from .start import Dealt

OnNote = Callable[[Message], object]


@dataclass(frozen=True, slots=True)
class Faulty:
    """A board that could not be read."""

    board: str
    message: object


def deals_in(
    source: Source,
    board: str | None,
    dealer: Seat | None,
    on_note: OnNote,
    *,
    table: int | None = None,
    needs_play: bool = False,
) -> Iterator[Dealt | Faulty]:
    """Every deal, or just that `board` at that `table`: at least one item, or else an error.

    A fault in a board's play is only a note, unless the caller `needs_play`.
    """
    check_pick(board, table)
    is_lone_text = False
    if board is None:
        read = source.boards()
        ahead = list(islice(read, 2)) if source.is_text else []
        is_lone_text = len(ahead) == 1
        boards: Iterable[Board] = _with_all_hands(chain(ahead, read), source, on_note)
    elif source.is_text and _has_one_board(source):
        raise WhistError(phrase("{@board} picks from a file, but DEAL is a single deal."))
    else:
        boards = [source.table(board, table) if table else _first_table(source, board, on_note)]
    for found in boards:
        if _is_hidden(found):
            raise WhistError(_lacks_hands(found, source))
        if error := found.error:
            if found.deal is None or needs_play or not isinstance(error, PlayError):
                yield Faulty(found.number, source.located(error))
                continue
            on_note(phrase("Warning: {warning}", warning=source.located(error)))
        assert found.deal is not None
        number = None if is_lone_text else found.number
        yield Dealt(found.deal, dealer or found.dealer or Seat.NORTH, number, found)


def check_pick(board: str | None, table: int | None) -> None:
    if table and board is None:
        raise WhistError(phrase("{@table} picks among the tables of one board. Give {@board} too."))


def in_game(
    deals: Iterable[Dealt | Faulty], name: str | None, on_note: OnNote
) -> Iterator[Dealt | Faulty]:
    """Most whist deals come in bridge files, so a game that no tag names must be asked for."""
    is_told = name is not None
    for dealt in deals:
        if isinstance(dealt, Dealt) and dealt.record and (note := game_note(dealt.record, name)):
            if not is_told:
                on_note(note)
            is_told = True
            dealt = replace(dealt, record=replace(dealt.record, game=None, contract=None))
        yield dealt


def without_open_auction(
    deals: Iterable[Dealt | Faulty], on_note: OnNote
) -> Iterator[Dealt | Faulty]:
    """A saved game may end in a hand that is still being bid."""
    for place, dealt in enumerate(deals):
        record = dealt.record if isinstance(dealt, Dealt) else None
        is_unplayed = record and not record.contract and not record.played
        if place and record and is_unplayed and record.game and record.game.is_solo:
            number = quoted(record.number)
            on_note(phrase("Skipped: the auction of board {number} is not over.", number=number))
        else:
            yield dealt


def game_note(record: Board, name: str | None) -> Message | None:
    """What to say of a board that only looks like another game than the one asked for."""
    game = record.game
    if game is None or record.names_game or game.bids_are_cards or game.name == name:
        return None
    return phrase(
        "Note: this looks like {game}, but is solved as {usual}. "
        "For its contract and scores, add {@game} {name}.",
        game=game,
        usual=game_named(),
        name=game.name,
    )


def _with_all_hands(boards: Iterator[Board], source: Source, on_note: OnNote) -> Iterator[Board]:
    any_found = False
    for board in boards:
        if _is_hidden(board):
            on_note(phrase("Skipped: {cause}", cause=_lacks_hands(board, source)))
        else:
            any_found = True
            yield board
    if not any_found:
        raise WhistError(phrase("No deal in {name} has all four hands.", name=source))


def _has_one_board(source: Source) -> bool:
    quietly = Source(source.given, source.lang, source.use_columns)
    return len(list(islice(quietly.boards(), 2))) == 1


def _first_table(source: Source, number: str, on_note: OnNote) -> Board:
    """The first board with that number and, if any has, all four hands."""
    tables = enumerate(source.boards(number), 1)
    table, board = first = next(tables)
    if _is_hidden(board):
        table, board = next((each for each in tables if not _is_hidden(each[1])), first)
    # A bare deal is no table's record, and may be the first of a million.
    if board.tags:
        count = max((later for later, _ in tables), default=table)
        if count > 1:
            on_note(
                phrase(
                    "Note: board {number} was played at {count} tables, and this is table {table}. "
                    "Pick another with {@table}, or compare them with whist results.",
                    number=quoted(number),
                    count=count,
                    table=table,
                )
            )
    return board


def _is_hidden(board: Board) -> bool:
    return board.deal is None and board.error is None


def _lacks_hands(board: Board, source: Source) -> object:
    cause = phrase("board {number} does not show all four hands.", number=quoted(board.number))
    return source.located(FormatError.at(board.line, cause))
