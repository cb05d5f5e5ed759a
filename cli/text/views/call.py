"""Advice on a call in an open auction, as text."""

from __future__ import annotations

from whistsolver import Seat, Suit
from whistsolver.analysis import BidView, CallAdvice, CallOutlook
from whistsolver.cli.terminal.screen import Terminal, columns
from whistsolver.cli.text.figures import (
    advice_table,
    decimal,
    either,
    own_points_text,
    percent,
    points_cells,
)
from whistsolver.games.bids import spoken
from whistsolver.language import counted, phrase_in

_BIDS_PAST_THE_LIMIT = 2
_LEAST_CHANCE = 0.005


def call_text(view: BidView, advice: CallAdvice, terminal: Terminal) -> list[str]:
    say = terminal.say
    if str(advice.trump) in advice.calls:
        name = terminal.bold(say("Name {suit}", suit=advice.trump))
        lines = [say("{seat} has the contract. {advice} as trumps.", seat=view.seat, advice=name)]
        lines += _close([Suit.parse(call) for call in advice.close], terminal)
        lines += map(terminal.write, advice.reasons)
    else:
        lines = _headline(view.seat, advice, terminal)
        lines += _close([spoken(call) for call in advice.close], terminal)
        lines += [*map(terminal.write, advice.reasons), "", *_calls(advice, terminal)]
    lines.append("")
    if _bids(advice):
        lines.append(say("As declarer at {bid}:", bid=_bids(advice)[0]))
    basis = counted(
        "{count:,} layout bid and played out by computer players",
        "{count:,} layouts bid and played out by computer players",
        advice.samples,
    )
    return [
        *lines,
        *_trumps(advice, terminal),
        "",
        *_chances(advice, terminal),
        "",
        terminal.write(own_points_text(view.seat)),
        say("The figures are estimates, from {basis}.", basis=basis),
    ]


def _bids(advice: CallAdvice) -> list[int]:
    return [int(call) for call in advice.calls if call.isdigit()]


def _headline(seat: Seat, advice: CallAdvice, terminal: Terminal) -> list[str]:
    say, trump = terminal.say, advice.trump
    if not advice.call.isdigit():
        passing = terminal.bold(terminal.write(phrase_in("advice", "Pass")))
        return [
            say("{seat} to bid. {advice}.", seat=seat, advice=passing),
            say("Were you to declare, {suit} would be the best trumps.", suit=trump),
        ]
    bid = terminal.bold(say("Bid {n}", n=advice.call))
    return [
        say(
            "{seat} to bid. {advice}, and name {suit} if you win.",
            seat=seat,
            advice=bid,
            suit=trump,
        ),
        say("The highest bid that does better than a pass is {bid}.", bid=advice.limit),
    ]


def _close(calls: list[object], terminal: Terminal) -> list[str]:
    others = either(calls)
    return [terminal.say("It cannot be told apart from {others}.", others=others)] if calls else []


def _calls(advice: CallAdvice, terminal: Terminal) -> list[str]:
    """Bids far beyond the hand's worth would only bury the others."""
    highest = (advice.limit or _bids(advice)[0] - 1) + _BIDS_PAST_THE_LIMIT
    rows = []
    for call, outlook in advice.calls.items():
        if not call.isdigit() or int(call) <= highest or call in advice.close:
            remark = terminal.say("close") if call in advice.close else ""
            remark = terminal.good(terminal.say("advised")) if call == advice.call else remark
            row = {terminal.say("Call"): terminal.write(spoken(call))}
            rows.append(row | _cells(outlook, terminal) | {"": remark})
    return advice_table(rows)


def _trumps(advice: CallAdvice, terminal: Terminal) -> list[str]:
    return advice_table(
        [
            {terminal.say("Trumps"): terminal.suit(suit)}
            | _cells(outlook, terminal)
            | {"": terminal.good(terminal.say("best")) if suit is advice.trump else ""}
            for suit, outlook in sorted(advice.trumps.items(), key=lambda pair: -pair[1].points)
        ]
    )


def _cells(outlook: CallOutlook, terminal: Terminal) -> dict[str, str]:
    tricks = {terminal.say("Tricks"): decimal(outlook.tricks)}
    return tricks | points_cells(outlook.points, outlook.error)


def _chances(advice: CallAdvice, terminal: Terminal) -> list[str]:
    fewest = min(advice.chances)
    likely = {n: p for n, p in advice.chances.items() if p >= _LEAST_CHANCE or n == fewest}
    rows = [
        [
            terminal.say("Tricks with {suit}", suit=advice.trump),
            *(f"{tricks}+" for tricks in likely),
        ],
        [terminal.say("Chance"), *map(percent, likely.values())],
    ]
    return columns(rows, "<" + ">" * len(likely))
