"""What each table scored on a board, as text."""

from __future__ import annotations

from whistsolver import BySeat, Seat, Side, Tricks
from whistsolver.analysis.review.table_results import BoardResults, TableScore
from whistsolver.cli.terminal.screen import Terminal, columns
from whistsolver.cli.text.points import board_text
from whistsolver.deal import is_whole
from whistsolver.errors import printable
from whistsolver.games import Par
from whistsolver.games.bids import spoken
from whistsolver.games.score import Points

from .declarer_table import either
from .score_sheet import contract_text


def results_text(board: BoardResults, terminal: Terminal) -> list[str]:
    say = terminal.say
    title = say(
        "Board {number}, dealt by {seat}", number=printable(board.number)[:40], seat=board.dealer
    )
    lines = [terminal.bold(title + board_text(board.game, terminal))]
    if board.par:
        lines.append(_par(board.par, terminal))
    elif board.deal is None or not is_whole(board.deal):
        lines.append(say("Best play is not known, since the file does not give all 52 cards."))
    if not board.tables:
        return [*lines, say("The file has no result on this board.")]
    if board.game.is_solo:
        score = say("Declarer's score")
    else:
        score = say("Score {side}", side=terminal.heading(Side.NS, short=True))
    headings = [say("Table"), say("Contract"), say("Tricks"), score, say("Best play"), score]
    rows = [[*headings, *[say("Against par")] * bool(board.par), ""]]
    rows += (_row(table, board.par, terminal) for table in board.tables)
    return [*lines, "", *columns(rows, "><" + ">" * (len(rows[0]) - 3) + "<")]


def _par(par: Par, terminal: Terminal) -> str:
    say = terminal.say
    declarers: dict[str, list[Seat]] = {}
    for contract in par.contracts:
        if contract.name and contract.bidder:
            declarers.setdefault(contract.name, []).append(contract.bidder)
    ways = "; ".join(
        say("{bid} by {seat}", bid=spoken(name), seat=either(seats, terminal))
        for name, seats in declarers.items()
    )
    points = say("{points} to {side}", points=abs(par.ns), side=Side.NS if par.ns > 0 else Side.EW)
    return say(
        "Par is {points}: {ways}.", points=points if par.ns else 0, ways=ways or say("passed out")
    )


def _row(table: TableScore, par: Par | None, terminal: Terminal) -> list[str]:
    score = _points(table, table.score)
    cells = [
        terminal.say("row {row}", row=table.row) if table.row else str(table.table),
        contract_text(table.contract, terminal) if table.contract else "",
        _tricks(table, table.tricks),
        _signed(score),
        _tricks(table, table.best),
        _signed(_points(table, table.best_score)),
    ]
    if par:
        cells.append(_signed(None if score is None else score - par.ns))
    return [*cells, _remark(table, terminal)]


def _tricks(table: TableScore, tricks: Tricks | None) -> str:
    """The declarer's. Whist has none, and so both sides', as on its score sheet."""
    if tricks and table.contract and not table.contract.game.has_declarer:
        return "-".join(map(str, tricks))
    return "" if tricks is None else str(table.declarers(tricks))


def _points(table: TableScore, score: Points | None) -> int | None:
    """North-South's less East-West's, or a lone declarer's own."""
    if score is None:
        return None
    contract = table.contract
    if isinstance(score, BySeat):
        return score.of(contract.bidder) if contract and contract.bidder else None
    return score.net(score.sides[0])


def _signed(points: int | None) -> str:
    return "" if points is None else f"{points:+}" if points else "0"


def _remark(table: TableScore, terminal: Terminal) -> str:
    if table.error:
        return terminal.say("faulty record")
    if table.score is None and table.tricks is None:
        return terminal.say("no result")
    return terminal.say("at {count:,} tables", count=table.count) if table.count > 1 else ""
