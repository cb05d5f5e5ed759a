"""The ScoreTable tag, in which a club's file has a row for each table that played the board."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from whistsolver.analysis.formats.board import Board, PlayError, Section
from whistsolver.errors import quoted
from whistsolver.language import phrase

from .boards import board_of
from .games import PbnGame, TagEntry

# A column may have a sort order before its name, and a width after it: +Score_NS\5R.
_COLUMN = re.compile(r"(?:^|;)[\s+-]*(\w*)[^;]*")
_CELL = re.compile(r'"((?:[^"\\]|\\.)*)"|(\S+)')
_POINTS = re.compile(r"[+-]?[0-9]{1,5}")
_AS_TAGS = ("Contract", "Declarer", "Result", "Score", "Multiplicity")


def score_rows(board: Board) -> Iterator[Board]:
    """Each row as a board without hands, whose tags are its cells."""
    names = _COLUMN.findall(board.tags.get("ScoreTable", "").lower())
    for row in board.sections.get("ScoreTable", Section()).rows:
        cells = [in_quotes or bare for in_quotes, bare in _CELL.findall(row)]
        if len(cells) == len(names):
            yield _row_board(board, dict(zip(names, cells, strict=True)))
        else:
            cause = phrase("{row} does not have one cell for each column.", row=quoted(row))
            yield Board(number=board.number, line=board.line, error=PlayError.at(board.line, cause))


def _row_board(board: Board, cells: dict[str, str]) -> Board:
    tags = {name: cells.get(name.lower(), "") for name in _AS_TAGS}
    tags |= {name: board.tags.get(name, "") for name in ("Dealer", "Vulnerable")}
    points = {side: cells.get(f"score_{side.lower()}", "").strip() for side in ("NS", "EW")}
    known = {side: int(text) for side, text in points.items() if _POINTS.fullmatch(text)}
    if known:
        # Some programs write 0 for the side that did not score.
        side = max(known, key=lambda side: abs(known[side]))
        tags["Score"] = f"{side} {known[side]}"
    game = PbnGame(tuple(TagEntry(board.line, *tag) for tag in tags.items()))
    return replace(board_of(game, board.line), number=board.number)
