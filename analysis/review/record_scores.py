"""The score sheets that the boards of a record add up to."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from whistsolver import Seat, Side, WhistError
from whistsolver.analysis.formats import Board, FormatError
from whistsolver.analysis.formats.result import final_tricks
from whistsolver.analysis.solving.picking import OnNote
from whistsolver.analysis.solving.setup import Setup
from whistsolver.errors import quoted
from whistsolver.games import Game, Score, ScoreSheet
from whistsolver.games.sheet import Entry
from whistsolver.language import phrase

_SCORE_TAG = re.compile(r"(NS|EW)? *([+-]?[0-9]{1,5})")


@dataclass(slots=True)
class RecordedSheet:
    """A sheet, and each of its hands with the board's label."""

    sheet: ScoreSheet
    lines: list[tuple[str, Entry]]


def sheets_of(
    boards: Iterable[Board], setup: Setup, on_note: OnNote, on_fault: OnNote
) -> list[RecordedSheet]:
    """A sheet for each match. A faulty board is left out, and the rest are scored."""
    matches: list[RecordedSheet] = []
    for board in boards:
        try:
            _enter(board, setup, matches, on_note)
        except WhistError as error:
            fault = error if isinstance(error, FormatError) else FormatError.at(board.line, error)
            number = quoted(board.number)
            on_fault(
                phrase("Error: {fault} Board {number} is not scored.", fault=fault, number=number)
            )
    if not matches:
        raise WhistError(phrase("The record has no finished hand to score."))
    return matches


def _enter(board: Board, setup: Setup, matches: list[RecordedSheet], on_note: OnNote) -> None:
    if board.error:
        raise board.error
    game = setup.game(board)
    if board.game and board.game.name != game.name:
        board = replace(board, result=None)
    contract = setup.contract(board.dealer or Seat.NORTH, board.deal, board)
    if contract is None and (
        board.played or board.tags.get("Result", "").strip("?") or not board.game
    ):
        raise WhistError(phrase("The record does not say what was bid in {game}.", game=game))
    if contract is None or (tricks := final_tricks(board, contract)) is None:
        on_note(
            phrase(
                "Skipped: line {line}: board {number} is not finished.",
                line=board.line,
                number=quoted(board.number),
            )
        )
        return
    if not contract.has_score:
        raise WhistError(phrase("The record does not say how many tricks were bid."))
    if contract.counts_honours and board.deal is None:
        raise WhistError(phrase("Honours count, but the hands are not given."))
    last = matches[-1] if matches else None
    if last is None or last.sheet.winner or not _is_same(last.sheet.game, game):
        last = RecordedSheet(ScoreSheet(game), [])
    sheet = last.sheet.add(contract, tricks)
    if not last.lines:
        matches.append(last)
    last.lines.append((board.number, sheet.entries[-1]))
    # A running total needs only its last line, and may have very many.
    last.sheet = sheet if game.games_to_win else replace(sheet, entries=sheet.entries[-1:])
    if contract == board.contract:
        _compare_score_tag(board, sheet.entries[-1], on_note)


def _is_same(one: Game, other: Game) -> bool:
    """Whatever changes from board to board does not start a new sheet."""
    return (one.name, one.rules_text) == (other.name, other.rules_text)


def _compare_score_tag(board: Board, entry: Entry, on_note: OnNote) -> None:
    """Only a warning, since the file may be of rubber bridge or hold an adjusted score."""
    tag = _SCORE_TAG.fullmatch(board.tags.get("Score", "").upper())
    if not tag or not isinstance(entry.score, Score) or entry.contract.game.games_to_win:
        return
    side = Side[tag[1]] if tag[1] else (entry.contract.bidder or Seat.NORTH).side
    if (points := entry.score.net(side)) != int(tag[2]):
        on_note(
            phrase(
                "Warning: line {line}: the Score tag of board {number} says {tag}, "
                "but duplicate scoring gives {side:letter} {points}.",
                line=board.line,
                number=quoted(board.number),
                tag=tag[0],
                side=side,
                points=points,
            )
        )
