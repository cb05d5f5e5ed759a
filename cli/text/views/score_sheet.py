"""The score sheet of a record, as text and as JSON."""

from __future__ import annotations

from whistsolver import BySeat, Seat, Side, Tricks
from whistsolver.analysis.review.record_scores import (
    RecordedSheet,
)
from whistsolver.cli.terminal.screen import (
    Terminal,
    columns,
    plural,
    printable,
)
from whistsolver.cli.text.points import with_seat_names
from whistsolver.games import Score, ScoreSheet
from whistsolver.games.game import board_rules
from whistsolver.games.score import Points
from whistsolver.games.sheet import Entry


def sheet_text(sheet: ScoreSheet, terminal: Terminal) -> list[str]:
    """A sheet of at least one hand, with the hands numbered from 1."""
    lines = [(str(number), entry) for number, entry in enumerate(sheet.entries, 1)]
    return recorded_sheet_text(RecordedSheet(sheet, lines), terminal)


def recorded_sheet_text(match: RecordedSheet, terminal: Terminal) -> list[str]:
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
