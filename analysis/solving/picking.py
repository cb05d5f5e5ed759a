"""The deals of a source that can be worked on, with a note on each that is passed over."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice

from whistsolver.analysis.formats.board import Board, FormatError, PlayError
from whistsolver.analysis.formats.source import Source, has_number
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
    needs_play: bool = False,
) -> Iterator[Dealt | Faulty]:
    """Every deal, or just that `board`: at least one item, or else an error.

    A fault in a board's play is only a note, unless the caller `needs_play`.
    """
    boards = source.boards()
    is_lone_text = False
    if source.is_text:
        first_two = list(islice(boards, 2))
        boards, is_lone_text = chain(first_two, boards), len(first_two) == 1
    if is_lone_text and board is not None:
        raise WhistError(phrase("--board picks from a file, but DEAL is a single deal."))
    if board is None:
        boards = _with_all_hands(boards, source, on_note)
    for found in boards if board is None else [_pick(boards, board, source)]:
        if error := found.error:
            if found.deal is None or needs_play or not isinstance(error, PlayError):
                yield Faulty(found.number, source.located(error))
                continue
            on_note(phrase("Warning: {warning}", warning=source.located(error)))
        assert found.deal is not None
        number = None if is_lone_text else found.number
        yield Dealt(found.deal, dealer or found.dealer or Seat.NORTH, number, found)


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
        "For its contract and scores, add --game {name}.",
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


def _pick(boards: Iterator[Board], number: str, source: Source) -> Board:
    """The first board with that number and all four hands."""
    hidden = None
    for board in boards:
        if has_number(board, number):
            if not _is_hidden(board):
                return board
            hidden = hidden or board
    raise WhistError(_lacks_hands(hidden, source)) if hidden else source.lacks_board(number)


def _is_hidden(board: Board) -> bool:
    return board.deal is None and board.error is None


def _lacks_hands(board: Board, source: Source) -> object:
    cause = phrase("board {number} does not show all four hands.", number=quoted(board.number))
    return source.located(FormatError.at(board.line, cause))
