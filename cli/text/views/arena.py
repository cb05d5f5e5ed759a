"""A match's result, in words and as JSON."""

from __future__ import annotations

from whistsolver.analysis.arena.result import ALL, MIXED, Margin, MatchResult
from whistsolver.analysis.arena.table import Clock
from whistsolver.cli.terminal.screen import columns, plural, printable

_BIDDING_ROWS = {
    ALL: "All",
    "spel": "Spel at both tables",
    "nollspel": "Nollspel at both",
    MIXED: "One of each",
}


def match_lines(result: MatchResult) -> list[str]:
    match, margins = result.match, result.margins
    if not any(margin.deals for margin in margins.values()):
        return ["No deal was finished."]
    names = {role: printable(str(entrant)) for role, entrant in match.entrants.items()}
    a, b = names["a"], names["b"]
    labels = {name: name if len(match.modes) > 1 else match.game.title for name in margins}
    if match.bidding:
        verdicts = [_verdict("With their own bids", margins[ALL], a, b)]
    else:
        verdicts = [
            _verdict(f"In {labels[mode]}", margin, a, b) for mode, margin in margins.items()
        ]
    rows = [
        _margin_row(_BIDDING_ROWS[name] if match.bidding else labels[name].capitalize(), margin)
        for name, margin in margins.items()
    ]
    if "play_by" in names:
        names = {"a": f"{a} (bids)", "b": f"{b} (bids)", "play_by": f"{names['play_by']} (cards)"}
    clocks = [_clock_row(names[role], clock) for role, clock in result.clocks.items()]
    return [
        *verdicts,
        "",
        *columns([("", "Deals", "Points a deal", "95% interval"), *rows], "<>>>"),
        "",
        *columns([("", "Time a move", "Longest"), *clocks], "<>>"),
        "",
        f"Points a deal are what {a} nets in each hand played: half the sum of the two tables.",
        *["Each has two seats, whose own scores are added up."] * match.game.is_solo,
    ]


def _verdict(where: str, margin: Margin, a: str, b: str) -> str:
    if margin.points is None or margin.interval is None:
        return f"{where}, it takes more than {plural(margin.deals, 'deal')} to tell."
    low, high = margin.interval
    if low <= 0 <= high:
        return f"{where}, {plural(margin.deals, 'deal')} cannot tell {a} and {b} apart."
    winner, loser = (a, b) if low > 0 else (b, a)
    return f"{where}, {winner} beats {loser} by {abs(margin.points):.2f} points a deal."


def _margin_row(label: str, margin: Margin) -> tuple[str, ...]:
    points = "-" if margin.points is None else f"{margin.points:+.2f}"
    interval = "{:+.2f} to {:+.2f}".format(*margin.interval) if margin.interval else "-"
    return label, f"{margin.deals:,}", points, interval


def _clock_row(name: str, clock: Clock) -> tuple[str, ...]:
    if clock.mean is None:
        return name, "-", "-"
    return name, f"{1000 * clock.mean:,.2f} ms", f"{1000 * clock.longest:,.2f} ms"
