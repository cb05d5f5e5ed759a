"""`whist solve`, `table` and `review` as calls, for one board, deal, text or file.

Each takes the commands' options as keywords: `game`, `rules`, `dealer`, `bids`, `mode`, `bidder`,
`trump`, `contract` and `lang`, and where they apply `leader`, `played` and `trumps_broken`. A board
fills in what they leave open. A search that is stopped raises, as the Solver's do.
"""

from __future__ import annotations

from collections.abc import Iterable
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from whistsolver import Card, Deal, Seat, Solver, WhistError
from whistsolver.analysis.formats.board import Board, PlayError
from whistsolver.analysis.formats.reader import read_boards
from whistsolver.analysis.formats.source import no_deal_in
from whistsolver.analysis.review.report import Report, review_dealt
from whistsolver.analysis.solving.deal_table import DealTable, find_table
from whistsolver.analysis.solving.setup import Setup
from whistsolver.analysis.solving.small_cards import fitting_play
from whistsolver.analysis.solving.solution import Solution, solve_dealt
from whistsolver.analysis.solving.start import Dealt, PassedOut, Play
from whistsolver.cards import parse_played
from whistsolver.errors import quoted
from whistsolver.language import phrase
from whistsolver.search.deadline import Deadline
from whistsolver.search.habits import Signals
from whistsolver.search.limits import DEFAULT_MEMORY_MB

Given = Board | Deal | str | Path
_Result = TypeVar("_Result", Solution, DealTable, Report)


def solve_board(
    board: Given,
    *,
    why: Card | str | None = None,
    solver: Solver | None = None,
    threads: int | None = None,
    memory_mb: int | None = None,
    timeout: float | None = None,
    **choices: Any,
) -> Solution:
    """The result with best play, the value of every legal card, and one best line.

    `why` names a card to explain.
    """
    dealt, setup, play = _asked(board, **choices)
    card = None if why is None else Card.parse(why, choices.get("lang"))
    solver = _solver(solver, threads, memory_mb)
    solution = solve_dealt(solver, dealt, setup, play, Deadline(timeout), why=card)
    if isinstance(solution, PassedOut):
        raise WhistError(phrase("The deal was passed out, so no card can be played."))
    return _finished(solution)


def tabulate_board(
    board: Given,
    *,
    solver: Solver | None = None,
    threads: int | None = None,
    memory_mb: int | None = None,
    timeout: float | None = None,
    **choices: Any,
) -> DealTable:
    """The result of best play in every strain and for every seat, with the best bids or par."""
    dealt, setup, play = _asked(board, **choices)
    if play != Play():
        raise WhistError(phrase("A table has every leader, and starts before the first card."))
    solver = _solver(solver, threads, memory_mb)
    return _finished(find_table(solver, dealt, setup, Deadline(timeout)))


def review_board(
    board: Given,
    *,
    exact_only: bool = False,
    signals: Signals | str | None = None,
    solver: Solver | None = None,
    threads: int | None = None,
    memory_mb: int | None = None,
    timeout: float | None = None,
    **choices: Any,
) -> Report:
    """What each card and bid cost, and unless `exact_only` whether by mistake or bad luck.

    `signals` are the board's own, unless given.
    """
    board = _board_of(board, choices.get("lang"))
    if board.error:
        raise board.error
    luck_mb = 0 if exact_only else max((memory_mb or DEFAULT_MEMORY_MB) // 4, 1)
    asked = _asked(board, **choices)
    agreed = None if signals is None else Signals.parse(signals)
    solver = _solver(solver, threads, memory_mb)
    return _finished(review_dealt(solver, *asked, Deadline(timeout), luck_mb, signals=agreed))


def _solver(given: Solver | None, threads: int | None, memory_mb: int | None) -> Solver:
    if given is None:
        return Solver(threads, DEFAULT_MEMORY_MB if memory_mb is None else memory_mb)
    if threads is not None or memory_mb is not None:
        raise WhistError(phrase("A solver has its own threads and memory. Give one or the other."))
    return given


def _asked(
    board: Given,
    *,
    dealer: Seat | str | None = None,
    leader: Seat | str | None = None,
    played: Iterable[Card | str] | str = (),
    trumps_broken: bool | None = None,
    lang: str | None = None,
    **choices: Any,
) -> tuple[Dealt, Setup, Play]:
    board = _board_of(board, lang)
    if board.error and not isinstance(board.error, PlayError):
        raise board.error
    if board.deal is None:
        raise WhistError(phrase("This board does not show all four hands."))
    dealer = Seat.parse(dealer or board.dealer or Seat.NORTH)
    cards = parse_played(played if isinstance(played, str) else " ".join(map(str, played)), lang)
    play = Play(Seat.parse(leader) if leader else None, cards, trumps_broken)
    setup = Setup.from_text(**choices, lang=lang)
    return fitting_play(Dealt(board.deal, dealer, record=board), setup, play), setup, play


def _board_of(given: Given, lang: str | None) -> Board:
    """Text is read as a file is, so that what it says around the cards is used."""
    if isinstance(given, Board):
        return given
    if isinstance(given, Deal):
        return Board(number="", line=0, deal=given)
    file = given if isinstance(given, Path) else StringIO(str(given))
    boards = list(islice(read_boards(file, lang), 2))
    if len(boards) > 1:
        raise WhistError(phrase("There is more than one board. Give each of read_boards in turn."))
    if not isinstance(given, Path) and not (boards and (boards[0].deal or boards[0].tags)):
        Deal.parse(given, lang)  # Its error tells a NotationError from a DealError.
    if not boards:
        raise no_deal_in(quoted(given))
    return boards[0]


def _finished(result: _Result) -> _Result:
    if result.stop:
        raise result.stop
    return result
