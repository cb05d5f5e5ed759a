"""A table by declarer, as in bridge and Batak, as text."""

from __future__ import annotations

from collections.abc import Iterable

from whistsolver import Role, Seat, Side
from whistsolver.analysis.formats.result import tricks_for
from whistsolver.analysis.solving.deal_table import DealTable, outcome_if_known
from whistsolver.cli.terminal.screen import Terminal, columns
from whistsolver.cli.text.diagram import compass
from whistsolver.cli.text.points import ALONE, board_text, result_text, score_text
from whistsolver.cli.text.tricks import span_text, tricks_text
from whistsolver.deal import is_whole
from whistsolver.games import Par
from whistsolver.games.bids import spoken
from whistsolver.language import Message, joined, phrase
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
        *("  " + terminal.write(line) for line in _legend(table)),
    ]


def _par(table: DealTable, par: Par, terminal: Terminal) -> str:
    declarers: dict[tuple[str, str], list[Seat]] = {}
    for contract in par.contracts:
        if contract.name and contract.bidder:
            remarks = terminal.write(joined(contract.remarks(table.outcome(contract).tricks)))
            declarers.setdefault((contract.name, remarks), []).append(contract.bidder)
    say = terminal.say
    ways = "; ".join(
        say("{bid} by {seat}", bid=spoken(name), seat=either(seats, terminal)) + f" ({remarks})"
        for (name, remarks), seats in declarers.items()
    )
    points = say("{points} to {side}", points=abs(par.ns), side=Side.NS if par.ns > 0 else Side.EW)
    return say(
        "Dealer {dealer}{vulnerability}. Par is {points}: {ways}.",
        dealer=table.dealer,
        vulnerability=board_text(table.game, terminal),
        points=points if par.ns else 0,
        ways=ways or say("passed out"),
    )


def either(choices: Iterable[object], terminal: Terminal) -> str:
    """Has "or" between every two, so that it can stand in a list with commas."""
    word = terminal.say("or")
    return terminal.write(joined(choices, f" {word} "))


def _best_strains(table: DealTable, terminal: Terminal) -> str:
    if table.stop is not None:
        return terminal.say("The table is not complete.")
    parts = []
    for seat in Seat:
        tricks = {strain: table.own_tricks(strain, seat)[0] for strain in table.values}
        most = max(tricks.values())
        best = (_strain(table, strain, terminal) for strain in tricks if tricks[strain] == most)
        suits = either(best, terminal)
        parts.append(phrase("{seat} {most} in {suits}", seat=seat, most=most, suits=suits))
    return terminal.say("The most tricks as declarer: {each}.", each=joined(parts))


def _own_contract(table: DealTable, par: Par | None, terminal: Terminal) -> list[str]:
    contract, say = table.contract, terminal.say
    if contract is None or (outcome := outcome_if_known(table, contract)) is None:
        return []
    title = say("At the table: {contract}.", contract=contract)
    against_par = f", {_against_par(outcome.score.net(Side.NS), par, terminal)}" if par else ""
    if contract.bidder is None:
        return [f"{title} {score_text(outcome.score, terminal)}{against_par}."]
    side = contract.rules.side_of(contract.bidder)
    best = tricks_text(outcome.tricks.of(side), terminal)
    line = f"{title} " + say("With best play it takes {tricks}", tricks=best)
    if contract.has_score:
        line += f": {result_text(contract, outcome.tricks, outcome.score, terminal)}{against_par}"
    if table.result is None:
        return [f"{line}."]
    recorded = say("The record has {tricks}", tricks=tricks_text(table.result, terminal))
    if contract.has_score:
        taken = tricks_for(contract, table.result)
        recorded += f": {result_text(contract, taken, contract.score(taken), terminal)}"
    return [f"{line}.", f"{recorded}."]


def _against_par(ns: int, par: Par, terminal: Terminal) -> str:
    if ns == par.ns:
        return terminal.say("which is par")
    gainers = Side.NS if ns > par.ns else Side.EW
    return terminal.say("{gap} better than par for {side}", gap=abs(ns - par.ns), side=gainers)


def _grid(table: DealTable, terminal: Terminal) -> list[str]:
    rows = [[terminal.say("Declarer"), *(_strain(table, name, terminal) for name in table.values)]]
    for seat in Seat:
        spans = (table.own_tricks(strain, seat) for strain in table.values)
        cells = (span_text(low, high, terminal).rjust(2) for low, high in spans)
        rows.append([terminal.seat(seat), *cells])
    return columns(rows, "<" + ">" * len(table.values))


def _legend(table: DealTable) -> list[Message]:
    rules = table.game.table_position(table.deal, next(iter(table.values)), Seat.NORTH).rules
    if Role.DECLARER not in rules.sides:
        return [phrase("Tricks for the declarer's side, with best play.")]
    lines = [phrase("Tricks for the declarer, who leads, with best play."), ALONE]
    if Duty.SPARE_TRUMPS in rules.duties and not is_whole(table.deal):
        lines.append(phrase("Trumps count as broken where this ending lacks any of them."))
    return lines


def _strain(table: DealTable, name: str, terminal: Terminal) -> str:
    _, trump = table.game.strains[name]
    return terminal.suit(trump) if trump else name
