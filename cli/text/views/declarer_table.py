"""A table by declarer, as in bridge and Batak, as text and as JSON."""

from __future__ import annotations

from whistsolver import Role, Seat, Side
from whistsolver.analysis.solving.deal_table import DealTable, outcome_if_known
from whistsolver.cli.terminal.screen import Terminal, columns, plural
from whistsolver.cli.text.diagram import compass
from whistsolver.cli.text.points import ALONE, board_text, result_text, with_seat_names
from whistsolver.deal import TRICKS_IN_A_HAND, is_whole
from whistsolver.games import Par
from whistsolver.play_rules import Duty


def declarers_text(table: DealTable, terminal: Terminal) -> list[str]:
    par = table.par
    headline = _par(table, par, terminal) if par else _best_strains(table, terminal)
    return [
        terminal.bold(headline),
        *_own_contract(table, par, terminal),
        "",
        *compass(table.deal.__getitem__, terminal),
        "",
        *_grid(table, terminal),
        *_legend(table),
    ]


def _par(table: DealTable, par: Par, terminal: Terminal) -> str:
    declarers: dict[tuple[str | None, str], list[str]] = {}
    for contract in par.contracts:
        if contract.bidder:
            remarks = ", ".join(contract.remarks(table.outcome(contract).tricks))
            declarers.setdefault((contract.name, remarks), []).append(
                terminal.seat(contract.bidder)
            )
    ways = "; ".join(
        f"{name} by {' or '.join(seats)} ({remarks})"
        for (name, remarks), seats in declarers.items()
    )
    points = f"{abs(par.ns)} to {terminal.side(Side.NS if par.ns > 0 else Side.EW)}"
    board = f"Dealer {terminal.seat(table.dealer)}{board_text(table.game, terminal)}"
    return f"{board}. Par is {points if par.ns else 0}: {ways or 'passed out'}."


def _best_strains(table: DealTable, terminal: Terminal) -> str:
    if table.stop is not None:
        return "The table is not complete."
    parts = []
    for seat in Seat:
        tricks = {strain: table.own_tricks(strain, seat)[0] for strain in table.values}
        most = max(tricks.values())
        best = (_strain(table, strain, terminal) for strain in tricks if tricks[strain] == most)
        parts.append(f"{terminal.seat(seat)} {most} in {' or '.join(best)}")
    return f"The most tricks as declarer: {', '.join(parts)}."


def _own_contract(table: DealTable, par: Par | None, terminal: Terminal) -> list[str]:
    contract = table.contract
    if contract is None or (outcome := outcome_if_known(table, contract)) is None:
        return []
    title = f"At the table: {with_seat_names(contract, terminal)}."
    against_par = _against_par(outcome.score.net(Side.NS), par, terminal) if par else ""
    if contract.bidder is None:
        return [f"{title} Neither side scores{against_par}."]
    side = contract.rules.side_of(contract.bidder)
    line = f"{title} With best play it takes {plural(outcome.tricks.of(side), 'trick')}"
    if contract.has_score:
        line += f": {result_text(contract, outcome.tricks, outcome.score, terminal)}{against_par}"
    if table.result is None:
        return [f"{line}."]
    counts = (table.result, TRICKS_IN_A_HAND - table.result)
    taken = contract.rules.tricks(*(counts if side is contract.rules.sides[0] else counts[::-1]))
    recorded = f"The record has {plural(table.result, 'trick')}"
    if contract.has_score:
        recorded += f": {result_text(contract, taken, contract.score(taken), terminal)}"
    return [f"{line}.", f"{recorded}."]


def _against_par(ns: int, par: Par, terminal: Terminal) -> str:
    if ns == par.ns:
        return ", which is par"
    gainers = Side.NS if ns > par.ns else Side.EW
    return f", {abs(ns - par.ns)} better than par for {terminal.side(gainers)}"


def _grid(table: DealTable, terminal: Terminal) -> list[str]:
    rows = [["Declarer", *(_strain(table, strain, terminal) for strain in table.values)]]
    for seat in Seat:
        spans = (table.own_tricks(strain, seat) for strain in table.values)
        cells = (str(low).rjust(2) if low == high else f"{low} to {high}" for low, high in spans)
        rows.append([terminal.seat(seat), *cells])
    return columns(rows, "<" + ">" * len(table.values))


def _legend(table: DealTable) -> list[str]:
    rules = table.game.table_position(table.deal, next(iter(table.values)), Seat.NORTH).rules
    if Role.DECLARER not in rules.sides:
        return ["  Tricks for the declarer's side, with best play."]
    lines = ["  Tricks for the declarer, who leads, with best play.", f"  {ALONE}"]
    if Duty.SPARE_TRUMPS in rules.duties and not is_whole(table.deal):
        lines.append("  Trumps count as broken where this ending lacks any of them.")
    return lines


def _strain(table: DealTable, name: str, terminal: Terminal) -> str:
    _, trump = table.game.strains[name]
    return terminal.suit(trump) if trump else name
