"""The score sheet of a record, as text."""

from __future__ import annotations

from whistsolver import BySeat, Seat, Side, Tricks
from whistsolver.analysis.review.record_scores import RecordedSheet
from whistsolver.cli.terminal.screen import Terminal, columns
from whistsolver.errors import printable
from whistsolver.games import Contract, Game, Score, ScoreSheet
from whistsolver.games.bids import spoken
from whistsolver.games.game import board_rules
from whistsolver.games.score import Points
from whistsolver.games.sheet import Entry
from whistsolver.language import joined, phrase


def sheet_text(sheet: ScoreSheet, terminal: Terminal) -> list[str]:
    """A sheet of at least one hand, with the hands numbered from 1."""
    lines = [(str(number), entry) for number, entry in enumerate(sheet.entries, 1)]
    return recorded_sheet_text(RecordedSheet(sheet, lines), terminal)


def recorded_sheet_text(match: RecordedSheet, terminal: Terminal) -> list[str]:
    game, total = match.sheet.game, match.sheet.entries[-1].total
    # A running total fits in a column only as two small numbers.
    is_running = bool(game.games_to_win) and isinstance(total, Score)
    say = terminal.say
    vulnerable = [say("Vulnerable")] if _vulnerable(game, terminal) else []
    about = [say("Board"), say("Dealer"), *vulnerable, say("Contract"), say("Tricks")]
    scorers = [terminal.heading(scorer, short=isinstance(scorer, Side)) for scorer in game.scorers]
    rows = [[*about, *scorers, *[say("Total")] * is_running, ""]]
    for board, entry in match.lines:
        contract = entry.contract
        rows.append(
            [
                printable(board)[:12],
                terminal.seat(contract.dealer),
                *_vulnerable(contract.game, terminal),
                contract_text(contract, terminal),
                _dashed(entry.tricks) if contract.is_played else "",
                *(str(points or ("" if len(total) == 2 else 0)) for points in entry.score),
                *[_dashed(entry.total)] * is_running,
                _remarks(entry, terminal),
            ]
        )
    if not is_running and not match.has_several_tables:
        rows.append([say("Total"), *[""] * (len(about) - 1), *map(str, total), ""])
    align = ">" + "<" * (len(about) - 2) + ">" * (1 + len(scorers) + is_running) + "<"
    title = headline(match.sheet, terminal)
    if match.has_several_tables:
        title = say("Several tables played the same boards, so there is no total.")
        title += " " + say("Compare them with whist results.")
    elif not game.games_to_win:
        title = terminal.say_counted(
            "{standing}, over {count:,} board.",
            "{standing}, over {count:,} boards.",
            len(match.lines),
            standing=title.removesuffix("."),
        )
    return [terminal.bold(title), "", *columns(rows, align)]


def _vulnerable(game: Game, terminal: Terminal) -> list[str]:
    """One cell, or none in a game without vulnerability."""
    cells = {"none": terminal.say("none"), "both": terminal.say("both")}
    cells |= {side.name.lower(): terminal.heading(side, short=True) for side in Side}
    who = board_rules(game).get("vulnerable")
    return [cells[who]] if who else []


def contract_text(contract: Contract, terminal: Terminal) -> str:
    if contract.name and contract.bidder:
        return terminal.say("{bid} by {seat}", bid=spoken(contract.name), seat=contract.bidder)
    return terminal.write(contract)


def _remarks(entry: Entry, terminal: Terminal) -> str:
    contract, tricks = entry.contract, entry.tricks
    by_side = contract.rules.by_side(tricks) if isinstance(tricks, BySeat) else tricks
    remarks: list[object] = [*contract.remarks(by_side)]
    if entry.game_winner:
        remarks.append(phrase("game to {winner}", winner=entry.game_winner))
    return terminal.write(joined(remarks, "; "))


def headline(sheet: ScoreSheet, terminal: Terminal) -> str:
    game = sheet.game
    is_rubber = game.games_to_win > 1
    if isinstance(winner := sheet.winner, Seat):
        points = sheet.entries[-1].total.of(winner)
        return terminal.say(
            "{seat} wins the game with {points} points.", seat=winner, points=points
        )
    if winner:
        final = sheet.games_won if is_rubber else sheet.entries[-1].total
        won = {"side": winner, "ours": final.of(winner), "theirs": final.of(winner.other)}
        if is_rubber:
            return terminal.say("{side} win the rubber by {ours} games to {theirs}.", **won)
        return terminal.say("{side} win the game by {ours} points to {theirs}.", **won)
    standing = ", ".join(f"{terminal.side(one)} {sheet.standing.of(one)}" for one in game.scorers)
    if not game.games_to_win:
        return f"{standing}."
    text = terminal.say("{standing}, in a game to {goal}.", standing=standing, goal=game.game_to)
    if is_rubber:
        text += " " + terminal.say("Games won: {games}.", games=_dashed(sheet.games_won))
    return text


def _dashed(counts: Points | Tricks) -> str:
    return "-".join(map(str, counts))
