"""`whist solve`, `table` and `review` as calls, for one board or deal.

Each takes the commands' options as keywords: `game`, `rules`, `dealer`, `bids`, `mode`, `bidder`,
`trump`, `contract` and `lang`, and where they apply `leader`, `played` and `trumps_broken`. A board
fills in what they leave open. A search that is stopped raises, as the Solver's do.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

from whistsolver import Card, Deal, Seat, Solver, WhistError
from whistsolver.analysis.formats.board import Board, PlayError
from whistsolver.analysis.review.report import Report, review_dealt
from whistsolver.analysis.solving.deal_table import DealTable, find_table
from whistsolver.analysis.solving.setup import Setup
from whistsolver.analysis.solving.solution import Solution, solve_dealt
from whistsolver.analysis.solving.start import Dealt, PassedOut, Play
from whistsolver.cards import parse_played
from whistsolver.language import phrase
from whistsolver.search.deadline import Deadline
from whistsolver.search.limits import DEFAULT_MEMORY_MB
from whistsolver.search.natural_card import Signals

_Result = TypeVar("_Result", Solution, DealTable, Report)


def solve_board(
    board: Board | Deal | str,
    *,
    why: Card | str | None = None,
    solver: Solver | None = None,
    timeout: float | None = None,
    **choices: Any,
) -> Solution:
    """The result with best play, the value of every legal card, and one best line.

    `why` names a card to explain.
    """
    dealt, setup, play = _asked(board, **choices)
    card = None if why is None else Card.parse(why, choices.get("lang"))
    solution = solve_dealt(solver or Solver(), dealt, setup, play, Deadline(timeout), why=card)
    if isinstance(solution, PassedOut):
        raise WhistError(phrase("The deal was passed out, so no card can be played."))
    return _finished(solution)


def tabulate_board(
    board: Board | Deal | str,
    *,
    solver: Solver | None = None,
    timeout: float | None = None,
    **choices: Any,
) -> DealTable:
    """The result of best play in every strain and for every seat, with the best bids or par."""
    dealt, setup, play = _asked(board, **choices)
    if play != Play():
        raise WhistError(phrase("A table has every leader, and starts before the first card."))
    return _finished(find_table(solver or Solver(), dealt, setup, Deadline(timeout)))


def review_board(
    board: Board | Deal | str,
    *,
    exact_only: bool = False,
    signals: Signals | str | None = None,
    solver: Solver | None = None,
    timeout: float | None = None,
    **choices: Any,
) -> Report:
    """What each card and bid cost, and unless `exact_only` whether by mistake or bad luck.

    `signals` are the board's own, unless given.
    """
    if isinstance(board, Board) and board.error:
        raise board.error
    luck_mb = 0 if exact_only else DEFAULT_MEMORY_MB // 4
    asked = _asked(board, **choices)
    agreed = None if signals is None else Signals.parse(signals)
    return _finished(
        review_dealt(solver or Solver(), *asked, Deadline(timeout), luck_mb, signals=agreed)
    )


def _asked(
    board: Board | Deal | str,
    *,
    dealer: Seat | str | None = None,
    leader: Seat | str | None = None,
    played: Iterable[Card | str] | str = (),
    trumps_broken: bool | None = None,
    lang: str | None = None,
    **choices: Any,
) -> tuple[Dealt, Setup, Play]:
    if not isinstance(board, Board):
        board = Board(number="", line=0, deal=Deal.parse(board, lang))
    if board.error and not isinstance(board.error, PlayError):
        raise board.error
    if board.deal is None:
        raise WhistError(phrase("This board does not show all four hands."))
    dealer = Seat.parse(dealer or board.dealer or Seat.NORTH)
    cards = parse_played(played if isinstance(played, str) else " ".join(map(str, played)), lang)
    play = Play(Seat.parse(leader) if leader else None, cards, trumps_broken)
    return Dealt(board.deal, dealer, record=board), Setup.from_text(**choices, lang=lang), play


def _finished(result: _Result) -> _Result:
    if result.stop:
        raise result.stop
    return result
