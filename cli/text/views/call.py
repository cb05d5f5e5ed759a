"""Advice on a call in a Batak auction, as text."""

from __future__ import annotations

from whistsolver import Suit
from whistsolver.analysis import BidView, CallAdvice, CallOutlook
from whistsolver.cli.terminal.screen import Terminal, columns, plural
from whistsolver.cli.text.figures import advice_table, percent, signed

_BIDS_PAST_THE_LIMIT = 2
_LEAST_CHANCE = 0.005


def call_text(view: BidView, advice: CallAdvice, terminal: Terminal) -> list[str]:
    you, trump = terminal.seat(view.seat), advice.trump.full_name
    if str(advice.trump) in advice.calls:
        close = [Suit.parse(call).full_name for call in advice.close]
        lines = [f"{you} has the contract. {terminal.bold(f'Name {trump}')} as trumps."]
        lines += [*_close(close), "", *_trumps(advice, terminal)]
    else:
        lines = [*_headline(you, advice, terminal), *_close(list(advice.close))]
        lines += ["", *_calls(advice, terminal), ""]
        lines += [f"As declarer at {_bids(advice)[0]}:", *_trumps(advice, terminal)]
    return [
        *lines,
        "",
        *_chances(advice),
        "",
        f"Tricks are {you}'s own. Points are {you}'s score minus the mean of the other three.",
        f"The figures are estimates, from {plural(advice.samples, 'layout')} bid and played out "
        "by computer players.",
    ]


def _bids(advice: CallAdvice) -> list[int]:
    return [int(call) for call in advice.calls if call.isdigit()]


def _headline(you: str, advice: CallAdvice, terminal: Terminal) -> list[str]:
    trump = advice.trump.full_name
    if not advice.call.isdigit():
        return [
            f"{you} to bid. {terminal.bold('Pass')}.",
            f"Were you to declare, {trump} would be the best trumps.",
        ]
    return [
        f"{you} to bid. {terminal.bold(f'Bid {advice.call}')}, and name {trump} if you win.",
        f"The highest bid that does better than a pass is {advice.limit}.",
    ]


def _close(calls: list[str]) -> list[str]:
    return [f"It cannot be told apart from {' or '.join(calls)}."] if calls else []


def _calls(advice: CallAdvice, terminal: Terminal) -> list[str]:
    """Bids far beyond the hand's worth would only bury the others."""
    highest = (advice.limit or _bids(advice)[0] - 1) + _BIDS_PAST_THE_LIMIT
    rows = []
    for call, outlook in advice.calls.items():
        if not call.isdigit() or int(call) <= highest or call in advice.close:
            remark = "close" if call in advice.close else ""
            remark = terminal.good("advised") if call == advice.call else remark
            rows.append({"Call": call} | _cells(outlook) | {"": remark})
    return advice_table(rows)


def _trumps(advice: CallAdvice, terminal: Terminal) -> list[str]:
    return advice_table(
        [
            {"Trumps": terminal.suit(suit)}
            | _cells(outlook)
            | {"": terminal.good("best") if suit is advice.trump else ""}
            for suit, outlook in sorted(advice.trumps.items(), key=lambda pair: -pair[1].points)
        ]
    )


def _cells(outlook: CallOutlook) -> dict[str, str]:
    return {
        "Tricks": f"{outlook.tricks:.2f}",
        "Points": signed(outlook.points),
        "Std error": f"{outlook.error:.2f}",
    }


def _chances(advice: CallAdvice) -> list[str]:
    fewest = min(advice.chances)
    likely = {n: p for n, p in advice.chances.items() if p >= _LEAST_CHANCE or n == fewest}
    rows = [
        [f"Tricks with {advice.trump.full_name}", *(f"{tricks}+" for tricks in likely)],
        ["Chance", *map(percent, likely.values())],
    ]
    return columns(rows, "<" + ">" * len(likely))
