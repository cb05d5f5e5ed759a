"""The positions to time: those that `whist solve` would make of a file, or the seeded ones."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from whistsolver import Position, Seat, WhistError
from whistsolver.analysis.formats.board import Board, FormatError, PlayError
from whistsolver.analysis.formats.source import Source
from whistsolver.analysis.solving.picking import Faulty, OnNote, in_game
from whistsolver.analysis.solving.setup import Setup
from whistsolver.analysis.solving.start import Dealt, PassedOut, Play, start_of
from whistsolver.language import phrase

from .file_answers import Answer, answers_in
from .timing import bench_positions


class Case(NamedTuple):
    """`board` is the file's own label, or the seed of a random deal."""

    board: str
    position: Position
    answers: tuple[Answer, ...] = ()


def seeded_cases(counts: Mapping[str, int]) -> Iterator[Case]:
    for series, count in counts.items():
        for seed, position in enumerate(bench_positions(series, count), 1):
            yield Case(str(seed), position)


def file_cases(
    source: Source, setup: Setup, leader: Seat | None, dealer: Seat | None, on_note: OnNote
) -> Iterator[Case | Faulty]:
    def faulty(board: Board, cause: object) -> Faulty:
        return Faulty(board.number, source.located(FormatError.at(board.line, cause)))

    def read(board: Board) -> Dealt | Faulty:
        if board.error and (board.deal is None or not isinstance(board.error, PlayError)):
            return Faulty(board.number, source.located(board.error))
        if board.deal is None:
            return faulty(board, phrase("it does not show all four hands."))
        return Dealt(board.deal, dealer or board.dealer or Seat.NORTH, board.number, board)

    any_has_started = False
    for dealt in in_game(map(read, source.boards(as_list=True)), setup.name, on_note):
        if isinstance(dealt, Faulty):
            yield dealt
            continue
        board = dealt.record
        assert board
        try:
            start = start_of(dealt, setup, Play(leader))
        except WhistError as error:
            # Options that lack something would make every deal faulty.
            if not (any_has_started or board.error or board.contract or board.game):
                raise
            yield faulty(board, error)
            continue
        if isinstance(start, PassedOut):
            yield faulty(board, phrase("The deal was passed out, so it has no play."))
        else:
            any_has_started = True
            yield Case(board.number, start.position, tuple(answers_in(board, start.position)))
