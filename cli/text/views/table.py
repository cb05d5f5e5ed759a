"""A deal's table as text."""

from __future__ import annotations

from whistsolver import Seat, Side
from whistsolver.analysis.solving.deal_table import DealTable
from whistsolver.cli.terminal.screen import Terminal, columns
from whistsolver.cli.text.diagram import compass
from whistsolver.cli.text.points import result_text, strain_text
from whistsolver.cli.text.tricks import count_text, outcome_text
from whistsolver.games import BidChoice, Contract
from whistsolver.games.bids import spoken
from whistsolver.language import sentence_case

from .declarer_table import declarers_text, either


def table_text(table: DealTable, terminal: Terminal) -> list[str]:
    if table.game.has_declarer:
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
    def best_play(contract: Contract) -> str:
        outcome = table.outcome(contract)
        points = result_text(contract, outcome.tricks, outcome.score, terminal)
        return terminal.say("With best play {outcome}.", outcome=points)

    lines = []
    if best := table.best_contract:
        lines += [_advice(table, best, terminal), f"{terminal.write(best)}. {best_play(best)}"]
    if (own := table.contract) and table.has_points:
        title = terminal.say("At the table: {contract}.", contract=own)
        lines.append(f"{title if lines else terminal.write(own) + '.'} {best_play(own)}")
    return lines


def _advice(table: DealTable, best: Contract, terminal: Terminal) -> str:
    _, call = best.calls[-1]
    if best.bidder is None:
        return terminal.say("With all cards seen, everyone should show {call}.", call=spoken(call))
    return terminal.say(
        "With all cards seen, {seat} should show {call}.",
        seat=either(table.best_bidders, terminal),
        call=spoken(call),
    )


def _results(table: DealTable, terminal: Terminal) -> list[str]:
    lines = []
    for name, strain in table.game.strains.items():
        leader = table.game.usual_leader(table.dealer)
        if table.contract and strain == (table.contract.mode, table.contract.trump):
            leader = table.contract.leader
        mode, trump = strain
        title = sentence_case(strain_text(trump, terminal) if trump else terminal.write(mode))
        turn = terminal.say("{title}, {seat} to lead.", title=title, seat=leader)
        outcome = outcome_text(table.values[name][leader], terminal)
        lines.append(f"{turn} " + terminal.say("With best play {outcome}.", outcome=outcome))
    return lines


def _outcomes(table: DealTable, terminal: Terminal) -> list[str]:
    rows = [
        [
            terminal.write(outcome.contract),
            terminal.seat(outcome.contract.leader),
            *map(str, outcome.tricks),
            result_text(outcome.contract, outcome.tricks, outcome.score, terminal),
        ]
        for outcome in table.outcomes
    ]
    sides = (terminal.heading(side, short=True) for side in Side)
    heading = [terminal.say("Outcome"), terminal.say("Leader"), *sides, terminal.say("Points")]
    return columns([heading, *rows], "<<>><") if rows else []


def _choices(table: DealTable, terminal: Terminal) -> list[str]:
    choices = table.choices
    if not choices:
        return []
    calls = sorted({call for choice in choices for call in choice.scores})
    made = dict(table.contract.calls) if table.contract else {}
    say, names = terminal.say, (sentence_case(terminal.write(spoken(call))) for call in calls)
    rows = [[say("Seat"), *names, say("Best"), say("Shown") if made else ""]]
    for choice in choices:
        points = {call: f"{s.net(choice.seat.side):+}" for call, s in choice.scores.items()}
        rows.append(
            [
                terminal.seat(choice.seat),
                *(points.get(call, "-") for call in calls),
                _best_call(choice, terminal),
                _call_made(choice, made.get(choice.seat), terminal),
            ]
        )
    legend = say(
        "Points for the seat's own side, if the bidding gets that far and the rest bid best."
    )
    return [*columns(rows, "<" + ">" * len(calls) + "<<"), f"  {legend}"]


def _best_call(choice: BidChoice, terminal: Terminal) -> str:
    best = terminal.write(spoken(choice.best))
    if choice.is_forced:
        return terminal.say("{call} (forced)", call=best)
    return best if any(map(choice.cost, choice.scores)) else terminal.say("either")


def _call_made(choice: BidChoice, call: str | None, terminal: Terminal) -> str:
    if call is None or call not in choice.scores:
        return ""
    name, cost = terminal.write(spoken(call)), choice.cost(call)
    return terminal.say("{call}, costs {cost}", call=name, cost=cost) if cost else name


def _by_leader(table: DealTable, terminal: Terminal) -> list[str]:
    heading = [terminal.say("Leader")]
    ns, ew = (terminal.heading(side, short=True) for side in Side)
    for mode, trump in table.game.strains.values():
        strain = terminal.suit(trump) if trump else sentence_case(terminal.write(mode))
        heading += [f"{strain}: {ns}", ew]
    rows = [heading]
    for seat in Seat:
        results = (by_leader[seat] for by_leader in table.values.values())
        cells = (count_text(bounds, side, terminal) for bounds in results for side in Side)
        rows.append([terminal.seat(seat), *cells])
    return columns(rows, "<" + ">" * (len(heading) - 1))
