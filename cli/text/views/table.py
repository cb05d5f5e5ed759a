"""A deal's table as text and as JSON."""

from __future__ import annotations

from whistsolver import Seat, Side
from whistsolver.analysis.solving.deal_table import DealTable
from whistsolver.cli.terminal.screen import Terminal, columns
from whistsolver.cli.text.diagram import compass
from whistsolver.cli.text.points import result_text, with_seat_names
from whistsolver.cli.text.tricks import count_text, outcome_text
from whistsolver.games import BidChoice, Contract

from .declarer_table import declarers_text


def table_text(table: DealTable, terminal: Terminal) -> list[str]:
    if table.game.table_by == "declarer":
        return declarers_text(table, terminal)
    lines = list(map(terminal.bold, _verdicts(table, terminal) or _results(table, terminal)))
    for part in (
        compass(table.deal.__getitem__, terminal),
        _outcomes(table, terminal),
        _choices(table, terminal),
        _by_leader(table, terminal),
    ):
        if part:
            lines += ["", *part]
    return lines


def _verdicts(table: DealTable, terminal: Terminal) -> list[str]:
    def result(contract: Contract) -> str:
        outcome = table.outcome(contract)
        points = result_text(contract, outcome.tricks, outcome.score, terminal)
        return f"{with_seat_names(contract, terminal)}. With best play {points}."

    lines = []
    if best := table.best_contract:
        lines.append(f"With all cards seen, {_advice(table, best, terminal)}.")
        lines.append(result(best))
    if table.contract and table.has_points:
        lines.append(("At the table: " if lines else "") + result(table.contract))
    return lines


def _advice(table: DealTable, best: Contract, terminal: Terminal) -> str:
    last, call = best.calls[-1]
    if best.bidder is None:
        return f"everyone should show {call}"
    # A seat that leaves the bid to its partner could often have made it just as well.
    seats = (
        terminal.seat(choice.seat)
        for choice in table.choices[: len(best.calls)]
        if choice.seat.side is last.side and call in choice.scores and not choice.cost(call)
    )
    return f"{' or '.join(seats)} should show {call}"


def _results(table: DealTable, terminal: Terminal) -> list[str]:
    lines = []
    for name, strain in table.game.strains.items():
        leader = table.game.usual_leader(table.dealer)
        if table.contract and strain == (table.contract.mode, table.contract.trump):
            leader = table.contract.leader
        mode, trump = strain
        title = f"{trump.full_name} as trumps" if trump else str(mode)
        lines.append(
            f"{title.capitalize()}, {terminal.seat(leader)} to lead. "
            f"With best play {outcome_text(table.values[name][leader], terminal)}."
        )
    return lines


def _outcomes(table: DealTable, terminal: Terminal) -> list[str]:
    rows = [
        [
            with_seat_names(outcome.contract, terminal),
            terminal.seat(outcome.contract.leader),
            *map(str, outcome.tricks),
            result_text(outcome.contract, outcome.tricks, outcome.score, terminal),
        ]
        for outcome in table.outcomes
    ]
    heading = ["Outcome", "Leader", "N-S", "E-W", "Points"]
    return columns([heading, *rows], "<<>><") if rows else []


def _choices(table: DealTable, terminal: Terminal) -> list[str]:
    choices = table.choices
    if not choices:
        return []
    calls = sorted({call for choice in choices for call in choice.scores})
    made = dict(table.contract.calls) if table.contract else {}
    rows = [["Seat", *map(str.capitalize, calls), "Best", "Shown" if made else ""]]
    for choice in choices:
        points = {call: f"{s.net(choice.seat.side):+}" for call, s in choice.scores.items()}
        rows.append(
            [
                terminal.seat(choice.seat),
                *(points.get(call, "-") for call in calls),
                _best_call(choice),
                _call_made(choice, made.get(choice.seat)),
            ]
        )
    return [
        *columns(rows, "<" + ">" * len(calls) + "<<"),
        "  Points for the seat's own side, if the bidding gets that far and the rest bid best.",
    ]


def _best_call(choice: BidChoice) -> str:
    if choice.is_forced:
        return f"{choice.best} (forced)"
    return choice.best if any(map(choice.cost, choice.scores)) else "either"


def _call_made(choice: BidChoice, call: str | None) -> str:
    if call is None or call not in choice.scores:
        return ""
    return f"{call}, costs {choice.cost(call)}" if choice.cost(call) else call


def _by_leader(table: DealTable, terminal: Terminal) -> list[str]:
    heading = ["Leader"]
    for mode, trump in table.game.strains.values():
        heading += [f"{terminal.suit(trump) if trump else str(mode).capitalize()}: N-S", "E-W"]
    rows = [heading]
    for seat in Seat:
        cells = (count_text(cell[seat], side) for cell in table.values.values() for side in Side)
        rows.append([terminal.seat(seat), *cells])
    return columns(rows, "<" + ">" * (len(heading) - 1))
