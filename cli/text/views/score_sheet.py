"""The score sheet of a record, as text and as JSON."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from whistsolver import BySeat, Seat, Side, Tricks, WhistError
from whistsolver.analysis.formats import Board, FormatError
from whistsolver.analysis.formats.result import final_tricks
from whistsolver.cli.game_setup import Setup
from whistsolver.cli.options.sources import read_records
from whistsolver.cli.terminal import status
from whistsolver.cli.terminal.screen import (
    Terminal,
    columns,
    complain,
    echo_json,
    plural,
    printable,
)
from whistsolver.cli.text.points import board_rules, contract_json, with_seat_names
from whistsolver.errors import quoted
from whistsolver.games import Game, Score, ScoreSheet
from whistsolver.games.score import Points
from whistsolver.games.sheet import Entry

_SCORE_TAG = re.compile(r"(NS|EW)? *([+-]?[0-9]{1,5})")


@dataclass(slots=True)
class _Match:
    """A sheet, and each of its hands with the board's label."""

    sheet: ScoreSheet
    lines: list[tuple[str, Entry]]


def print_sheets(source: str, setup: Setup, as_json: bool) -> int:
    """Print each match in the record, and return the exit status."""
    matches: list[_Match] = []
    any_faulty = False
    for board in read_records(source):
        try:
            _enter(board, setup, matches)
        except WhistError as error:
            any_faulty = True
            place = "" if isinstance(error, FormatError) else f"line {board.line}: "
            complain(f"Error: {place}{error} Board {quoted(board.number)} is not scored.")
    if not matches:
        raise WhistError("The record has no finished hand to score.")
    if as_json:
        hands = [_line_json(*line) for match in matches for line in match.lines]
        echo_json(_summary_json(matches[-1].sheet) | {"hands": hands})
    else:
        terminal = Terminal.detect()
        terminal.echo("\n\n".join("\n".join(_match_text(match, terminal)) for match in matches))
    return status.BAD_INPUT if any_faulty else 0


def sheet_text(sheet: ScoreSheet, terminal: Terminal) -> list[str]:
    """A sheet of at least one hand, with the hands numbered from 1."""
    lines = [(str(number), entry) for number, entry in enumerate(sheet.entries, 1)]
    return _match_text(_Match(sheet, lines), terminal)


def _enter(board: Board, setup: Setup, matches: list[_Match]) -> None:
    if board.error:
        raise board.error
    game = setup.game(board)
    if board.game and board.game.name != game.name:
        board = replace(board, result=None)
    contract = setup.contract(board.dealer or Seat.NORTH, board.deal, board)
    if contract is None and (
        board.played or board.tags.get("Result", "").strip("?") or not board.game
    ):
        raise WhistError(f"The record does not say what was bid in {game.title}.")
    if contract is None or (tricks := final_tricks(board, contract)) is None:
        complain(f"Skipped: line {board.line}: board {quoted(board.number)} is not finished.")
        return
    if not contract.has_score:
        raise WhistError("The record does not say how many tricks were bid.")
    if contract.counts_honours and board.deal is None:
        raise WhistError("Honours count, but the hands are not given.")
    last = matches[-1] if matches else None
    if last is None or last.sheet.winner or not _is_same(last.sheet.game, game):
        last = _Match(ScoreSheet(game), [])
    sheet = last.sheet.add(contract, tricks)
    if not last.lines:
        matches.append(last)
    last.lines.append((board.number, sheet.entries[-1]))
    # A running total needs only its last line, and may have very many.
    last.sheet = sheet if game.games_to_win else replace(sheet, entries=sheet.entries[-1:])
    if contract == board.contract:
        _compare_score_tag(board, sheet.entries[-1])


def _is_same(one: Game, other: Game) -> bool:
    """Whatever changes from board to board does not start a new sheet."""
    return (one.name, one.rules_text) == (other.name, other.rules_text)


def _compare_score_tag(board: Board, entry: Entry) -> None:
    """Only a warning, since the file may be of rubber bridge or hold an adjusted score."""
    tag = _SCORE_TAG.fullmatch(board.tags.get("Score", "").upper())
    if not tag or not isinstance(entry.score, Score) or entry.contract.game.games_to_win:
        return
    side = Side[tag[1]] if tag[1] else (entry.contract.bidder or Seat.NORTH).side
    if (points := entry.score.net(side)) != int(tag[2]):
        complain(
            f"Warning: line {board.line}: the Score tag of board {quoted(board.number)} says "
            f"{tag[0]}, but duplicate scoring gives {side} {points}."
        )


def _summary_json(sheet: ScoreSheet) -> dict[str, object]:
    return {
        **sheet.entries[-1].total._asdict(),
        "games": sheet.games_won._asdict(),
        "winner": sheet.winner and str(sheet.winner),
    }


def _line_json(board: str, entry: Entry) -> dict[str, object]:
    contract = entry.contract
    return {
        "board": board,
        "dealer": str(contract.dealer),
        **board_rules(contract.game),
        **contract_json(contract),
        "tricks": (entry.tricks if contract.is_played else Tricks(0, 0))._asdict(),
        "score": entry.score._asdict(),
        "total": entry.total._asdict(),
        "game_winner": entry.game_winner and str(entry.game_winner),
    }


def _match_text(match: _Match, terminal: Terminal) -> list[str]:
    game, total = match.sheet.game, match.sheet.entries[-1].total
    # A running total fits in a column only as two small numbers.
    is_running = bool(game.games_to_win) and isinstance(total, Score)
    about = ["Board", "Dealer", *map(str.capitalize, board_rules(game)), "Contract", "Tricks"]
    scorers = [terminal.heading(scorer, short=isinstance(scorer, Side)) for scorer in game.scorers]
    rows = [[*about, *scorers, *["Total"] * is_running, ""]]
    for board, entry in match.lines:
        contract = entry.contract
        rows.append(
            [
                printable(board)[:12],
                terminal.seat(contract.dealer),
                *map(_side_word, board_rules(contract.game).values()),
                _contract_text(entry, terminal),
                _dashed(entry.tricks) if contract.is_played else "",
                *(str(points or ("" if len(total) == 2 else 0)) for points in entry.score),
                *[_dashed(entry.total)] * is_running,
                _remarks(entry, terminal),
            ]
        )
    if not is_running:
        rows.append(["Total", *[""] * (len(about) - 1), *map(str, total), ""])
    align = ">" + "<" * (len(about) - 2) + ">" * (1 + len(scorers) + is_running) + "<"
    title = headline(match.sheet, terminal)
    if not game.games_to_win:
        title = f"{title[:-1]}, over {plural(len(match.lines), 'board')}."
    return [terminal.bold(title), "", *columns(rows, align)]


def _side_word(word: str) -> str:
    return "-".join(word.upper()) if word.upper() in Side.__members__ else word


def _contract_text(entry: Entry, terminal: Terminal) -> str:
    contract = entry.contract
    if contract.name and contract.bidder:
        return f"{contract.name} by {terminal.seat(contract.bidder)}"
    return with_seat_names(contract, terminal)


def _remarks(entry: Entry, terminal: Terminal) -> str:
    contract, tricks = entry.contract, entry.tricks
    by_side = contract.rules.by_side(tricks) if isinstance(tricks, BySeat) else tricks
    remarks: list[str] = [*contract.remarks(by_side)]
    if entry.game_winner:
        remarks.append(f"game to {entry.game_winner.full_name}")
    return with_seat_names("; ".join(remarks), terminal)


def headline(sheet: ScoreSheet, terminal: Terminal) -> str:
    game = sheet.game
    is_rubber = game.games_to_win > 1
    if isinstance(winner := sheet.winner, Seat):
        points = sheet.entries[-1].total.of(winner)
        return f"{terminal.seat(winner)} wins the game with {points} points."
    if winner:
        final = sheet.games_won if is_rubber else sheet.entries[-1].total
        prize = "the rubber by {} games to {}" if is_rubber else "the game by {} points to {}"
        won = prize.format(final.of(winner), final.of(winner.other))
        return f"{terminal.side(winner)} win {won}."
    standing = ", ".join(f"{terminal.side(one)} {sheet.standing.of(one)}" for one in game.scorers)
    target = f", in a game to {game.game_to}" if game.games_to_win else ""
    games = f" Games won: {_dashed(sheet.games_won)}." if is_rubber else ""
    return f"{standing}{target}.{games}"


def _dashed(counts: Points | Tricks) -> str:
    return "-".join(map(str, counts))
