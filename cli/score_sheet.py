"""The score sheet of a record, as text and as JSON."""

from __future__ import annotations

import re
from dataclasses import dataclass

from whistsolver import Seat, Side, Tricks, WhistError
from whistsolver.analysis.formats import Board, FormatError
from whistsolver.errors import quoted
from whistsolver.games import Contract, Score, ScoreSheet
from whistsolver.games.game import TRICKS_IN_A_HAND

from . import status
from .game_options import Setup
from .points import contract_json, with_seat_names
from .render import Terminal, columns, complain, echo_json, printable
from .sources import read_records


@dataclass(frozen=True, slots=True)
class _Line:
    """A board, and the sheet with that board as its last entry."""

    board: str
    sheet: ScoreSheet


def print_sheets(source: str, setup: Setup, as_json: bool) -> int:
    """Print each match in the record, and return the exit status."""
    matches: list[list[_Line]] = []
    any_faulty = False
    for board in read_records(source):
        try:
            _enter(board, setup, matches)
        except WhistError as error:
            any_faulty = True
            place = "" if isinstance(error, FormatError) else f"line {board.line}: "
            complain(f"Error: {place}{error} Board {quoted(board.number)} is not scored.")
    if not matches:
        raise WhistError("The record has no finished hand of whist to score.")
    if as_json:
        hands = [_line_json(line) for match in matches for line in match]
        echo_json(_summary_json(matches[-1][-1].sheet) | {"hands": hands})
    else:
        terminal = Terminal.detect()
        terminal.echo("\n\n".join("\n".join(_match_text(match, terminal)) for match in matches))
    return status.BAD_INPUT if any_faulty else 0


def sheet_text(sheet: ScoreSheet, terminal: Terminal) -> list[str]:
    """A sheet of at least one hand, with the hands numbered from 1."""
    counts = range(1, len(sheet.entries) + 1)
    lines = [_Line(str(n), ScoreSheet(sheet.game, sheet.entries[:n])) for n in counts]
    return _match_text(lines, terminal)


def _enter(board: Board, setup: Setup, matches: list[list[_Line]]) -> None:
    if board.error:
        raise board.error
    game = setup.game(board)
    contract = setup.contract(board.dealer or Seat.NORTH, board.deal, board)
    if contract is None and (board.played or "Result" in board.tags or not board.game):
        raise WhistError(f"No Bids tag says what was played in {game.title}.")
    if contract is None or (tricks := _tricks(board, contract)) is None:
        complain(f"Skipped: line {board.line}: board {quoted(board.number)} is not finished.")
        return
    if contract.counts_honours and board.deal is None:
        raise WhistError("Honours count, but the hands are not given.")
    sheet = matches[-1][-1].sheet if matches else None
    if sheet is None or sheet.winner or sheet.game != game:
        matches.append([_Line(board.number, ScoreSheet(game).add(contract, tricks))])
    else:
        matches[-1].append(_Line(board.number, sheet.add(contract, tricks)))


def _tricks(board: Board, contract: Contract) -> Tricks | None:
    """From the play if it is complete, else from a Result tag that names a side."""
    stated = _stated_tricks(board.tags.get("Result", ""))
    if board.deal and board.played:
        position = contract.position(board.deal, board.played)
        won = position.tricks_won
        if stated and (won.ns > stated.ns or won.ew > stated.ew):
            raise WhistError(f"The Result tag says {stated}, but the play gives {won}.")
        if position.is_over:
            return won
    return stated


def _stated_tricks(result: str) -> Tricks | None:
    counts = re.findall(r"\b(NS|EW) +([0-9]{1,2})\b", result.upper())
    readings = {int(n) if side == "NS" else TRICKS_IN_A_HAND - int(n) for side, n in counts}
    if not readings:
        return None
    ns = readings.pop()
    if readings or not 0 <= ns <= TRICKS_IN_A_HAND:
        raise WhistError(f"The Result tag {quoted(result)} does not add up to 13 tricks.")
    return Tricks(ns, TRICKS_IN_A_HAND - ns)


def _summary_json(sheet: ScoreSheet) -> dict[str, object]:
    return {
        **sheet.entries[-1].total._asdict(),
        "games": sheet.games_won._asdict(),
        "winner": sheet.winner and str(sheet.winner),
    }


def _line_json(line: _Line) -> dict[str, object]:
    entry = line.sheet.entries[-1]
    return {
        "board": line.board,
        "dealer": str(entry.contract.dealer),
        **contract_json(entry.contract),
        "tricks": entry.tricks._asdict(),
        "score": entry.score._asdict(),
        "total": entry.total._asdict(),
        "game_winner": entry.game_winner and str(entry.game_winner),
    }


def _match_text(match: list[_Line], terminal: Terminal) -> list[str]:
    rows = [["Board", "Dealer", "Contract", "Tricks", "N-S", "E-W", "Total", ""]]
    for line in match:
        entry = line.sheet.entries[-1]
        remarks = entry.contract.remarks(entry.tricks)
        if entry.game_winner:
            remarks.append(f"game to {terminal.side(entry.game_winner)}")
        rows.append(
            [
                printable(line.board)[:12],
                terminal.seat(entry.contract.dealer),
                with_seat_names(entry.contract, terminal),
                _pair(entry.tricks),
                *(str(points or "") for points in entry.score),
                _pair(entry.total),
                with_seat_names("; ".join(remarks), terminal),
            ]
        )
    return [terminal.bold(headline(match[-1].sheet, terminal)), "", *columns(rows, "><<>>>><")]


def headline(sheet: ScoreSheet, terminal: Terminal) -> str:
    is_rubber = sheet.game.games_to_win > 1
    if side := sheet.winner:
        final = sheet.games_won if is_rubber else sheet.entries[-1].total
        prize = "the rubber by {} games to {}" if is_rubber else "the game by {} points to {}"
        return f"{terminal.side(side)} win {prize.format(final.of(side), final.of(side.other))}."
    ns, ew = (f"{terminal.side(side)} {sheet.standing.of(side)}" for side in Side)
    games = f" Games won: {_pair(sheet.games_won)}." if is_rubber else ""
    return f"{ns}, {ew}, in a game to {sheet.game.game_to}.{games}"


def _pair(counts: Score | Tricks) -> str:
    return f"{counts.ns}-{counts.ew}"
