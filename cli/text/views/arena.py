"""A match's result, in words."""

from __future__ import annotations

from collections.abc import Iterator

from whistsolver.analysis.arena.result import ALL, MIXED, Margin, MatchResult
from whistsolver.analysis.arena.table import Clock
from whistsolver.analysis.players.players import ALL_SEEING
from whistsolver.cli.terminal.screen import columns, plain_reader
from whistsolver.errors import printable
from whistsolver.language import Message, Reader, counted, phrase, sentence_case

_BIDDING_ROWS = {
    ALL: phrase("All"),
    "spel": phrase("Spel at both tables"),
    "nollspel": phrase("Nollspel at both"),
    MIXED: phrase("One of each"),
}


def match_lines(result: MatchResult) -> list[str]:
    match, margins, reader = result.match, result.margins, plain_reader()
    say = reader.say
    if not any(margin.deals for margin in margins.values()):
        return [say("No deal was finished.")]
    names = {role: printable(str(entrant)) for role, entrant in match.entrants.items()}
    names |= {role: say("{player} (cheating)", player=names[role]) for role in match.cheats}
    a, b = names["a"], names["b"]
    labels = {name: name if len(match.modes) > 1 else match.game for name in margins}
    if match.bidding:
        verdicts = [_verdict(say("With their own bids"), margins[ALL], a, b, reader)]
    else:
        verdicts = [
            _verdict(say("In {game}", game=labels[mode]), margin, a, b, reader)
            for mode, margin in margins.items()
        ]
    rows = [
        _margin_row(_BIDDING_ROWS[name] if match.bidding else labels[name], margin, reader)
        for name, margin in margins.items()
    ]
    if "play_by" in names:
        cards = say("{player} (cards)", player=names["play_by"])
        names = {role: say("{player} (bids)", player=name) for role, name in names.items()}
        names["play_by"] = cards
    clocks = [_clock_row(names[role], clock, reader) for role, clock in result.clocks.items()]
    return [
        *verdicts,
        "",
        *columns([("", say("Deals"), say("Points a deal"), say("95% interval")), *rows], "<>>>"),
        "",
        *columns([("", say("Time a move"), say("Longest")), *clocks], "<>>"),
        "",
        say(
            "Points a deal are what {a} nets in each hand played: half the sum of the two tables.",
            a=a,
        ),
        *[say("Each has two seats, whose own scores are added up.")] * match.game.is_solo,
        *map(reader.write, _caveats(result)),
    ]


def _caveats(result: MatchResult) -> Iterator[Message]:
    if result.match.cheats:
        yield phrase(
            "{name} cheats: it sees all four hands. It marks a limit that no fair player reaches.",
            name=ALL_SEEING,
        )
    if result.outdated:
        yield counted(
            "{count:,} of these deals was played by another version of the built-in players.",
            "{count:,} of these deals were played by another version of the built-in players.",
            result.outdated,
        )


def _verdict(where: str, margin: Margin, a: str, b: str, reader: Reader) -> str:
    fields = {"where": where, "deals": counted("{count:,} deal", "{count:,} deals", margin.deals)}
    if margin.points is None or margin.interval is None:
        return reader.say("{where}, it takes more than {deals} to tell.", **fields)
    low, high = margin.interval
    if low <= 0 <= high:
        return reader.say("{where}, {deals} cannot tell {a} and {b} apart.", a=a, b=b, **fields)
    return reader.say(
        "{where}, {winner} beats {loser} by {points:.2f} points a deal.",
        where=where,
        winner=a if low > 0 else b,
        loser=b if low > 0 else a,
        points=abs(margin.points),
    )


def _margin_row(label: object, margin: Margin, reader: Reader) -> tuple[str, ...]:
    points, interval = "-" if margin.points is None else reader.write(margin.points, "+.2f"), "-"
    if margin.interval:
        low, high = (reader.write(end, "+.2f") for end in margin.interval)
        interval = reader.say("{low} to {high}", low=low, high=high)
    return sentence_case(reader.write(label)), reader.write(margin.deals, ","), points, interval


def _clock_row(name: str, clock: Clock, reader: Reader) -> tuple[str, ...]:
    if clock.mean is None:
        return name, "-", "-"
    return name, *(f"{reader.write(1000 * s, ',.2f')} ms" for s in (clock.mean, clock.longest))
