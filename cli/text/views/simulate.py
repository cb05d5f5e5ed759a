"""A simulation's result, in words and as JSON."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from whistsolver import Card, Role, Seat
from whistsolver.analysis.advice.payoffs import POINTS, TRICKS
from whistsolver.analysis.simulation.distribution import Estimate, Outlook, Spread
from whistsolver.analysis.simulation.study import Study
from whistsolver.cli.terminal.screen import Terminal, columns, plural

_LONGEST_BAR = 40


def study_json(study: Study, spreads: Sequence[Spread]) -> dict[str, Any]:
    return {
        "game": study.contracts[0].game.name,
        "seat": str(study.seat),
        "holds": {str(seat): str(hand) for seat, hand in study.known.items()},
        "shows": {str(seat): str(ranges) for seat, ranges in study.ranges.items()},
        "seed": study.seed,
        "deals": spreads[0].deals,
        "results": {str(spread.contract.mode): _spread_json(spread) for spread in spreads},
    }


def _spread_json(spread: Spread) -> dict[str, Any]:
    contract = spread.contract
    document = {
        "contract": contract.name,
        "bidder": contract.bidder and str(contract.bidder),
        "trump": contract.trump and str(contract.trump),
        "leader": str(spread.leader),
        **_outlook_json(spread.outlook),
        "histogram": {"tricks": spread.histogram(TRICKS), "points": spread.histogram(POINTS)},
    }
    if spread.leads:
        document["leads"] = {
            str(card): _outlook_json(outlook) | {"behind": behind._asdict()}
            for card, (outlook, behind) in spread.by_lead().items()
        }
    return document


def _outlook_json(outlook: Outlook) -> dict[str, Any]:
    return {name: estimate._asdict() for name, estimate in outlook._asdict().items()}


def study_lines(study: Study, spreads: Sequence[Spread], terminal: Terminal) -> list[str]:
    lines = [_headline(spread, terminal) for spread in spreads]
    for spread in spreads:
        lines += ["", *_spread_lines(spread, terminal)]
        if spread.leads:
            lines += ["", *_lead_lines(spread, terminal)]
    facts = [fact for seat in Seat if (fact := _facts(study, seat, terminal))]
    return [
        *lines,
        "",
        *facts,
        f"The figures are estimates from {plural(spreads[0].deals, 'random deal')}, each solved "
        "with all four hands seen.",
        "Brackets hold 95% intervals.",
        *_solo_note(spreads[0]),
    ]


def _solo_note(spread: Spread) -> list[str]:
    if not isinstance(spread.side, Role):
        return []
    return [
        "The declarer plays against the other three together. Points are the declarer's, and for "
        "the defence their sign is reversed."
    ]


def _facts(study: Study, seat: Seat, terminal: Terminal) -> str:
    held, ranges = study.known.get(seat), str(study.ranges.get(seat, ""))
    parts = [*([terminal.cards(held)] if held else []), *([ranges] if ranges else [])]
    return f"{terminal.seat(seat)} has {', and '.join(parts)}." if parts else ""


def _headline(spread: Spread, terminal: Terminal) -> str:
    verb = "comes" if isinstance(spread.side, Role) else "come"
    return (
        f"{spread.contract}: {terminal.side(spread.side)} {verb} out ahead in "
        f"{_text(spread.outlook.win, '.0%')} of deals."
    )


def _spread_lines(spread: Spread, terminal: Terminal) -> list[str]:
    outlook, side = spread.outlook, terminal.side(spread.side)
    return [
        terminal.bold(f"{spread.contract}, {terminal.seat(spread.leader)} to lead"),
        f"  Tricks for {side}: {_text(outlook.tricks, '.2f')}",
        *_bars(spread.histogram(TRICKS), "d", terminal, every_step=True),
        f"  Points for {side}: {_text(outlook.points, '+.2f')}",
        *_bars(spread.histogram(POINTS), "+d", terminal, every_step=False),
    ]


def _bars(counts: dict[int, int], form: str, terminal: Terminal, *, every_step: bool) -> list[str]:
    block, total = "█" if terminal.symbols else "#", sum(counts.values())
    values = range(min(counts), max(counts) + 1) if every_step else counts
    scale = _LONGEST_BAR / max(counts.values())
    rows = [
        (
            format(value, form).rjust(5),
            f"{counts.get(value, 0) / total:.1%}",
            block * max(round(scale * counts.get(value, 0)), value in counts),
        )
        for value in values
    ]
    return columns(rows, ">><")


def _lead_lines(spread: Spread, terminal: Terminal) -> list[str]:
    alike: dict[tuple[object, Outlook, Estimate], list[Card]] = {}
    for card, (outlook, behind) in spread.by_lead().items():
        alike.setdefault((card.suit, outlook, behind), []).append(card)
    rows = [
        (
            terminal.cards(cards),
            f"{outlook.tricks.mean:.2f}",
            f"{outlook.points.mean:+.2f}",
            f"{outlook.win.mean:.0%}",
            _text(behind, ".2f") if place else "best",
            "close" if place and (not behind.interval or behind.interval[0] <= 0) else "",
        )
        for place, ((_, outlook, behind), cards) in enumerate(alike.items())
    ]
    heading = (
        f"{terminal.seat(spread.leader)}'s lead",
        "Tricks",
        "Points",
        "Ahead",
        "Behind best",
        "",
    )
    return [
        f"  Opening leads, for {terminal.side(spread.leaders_side)}:",
        *columns([heading, *rows], "<>>>><"),
    ]


def _text(estimate: Estimate, form: str) -> str:
    mean = format(estimate.mean, form)
    if estimate.interval is None:
        return mean
    return "{} ({} to {})".format(mean, *(format(end, form) for end in estimate.interval))
