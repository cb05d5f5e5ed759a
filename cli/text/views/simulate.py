"""A simulation's result, in words and as JSON."""

from __future__ import annotations

from collections.abc import Sequence

from whistsolver import Card, Role, Seat
from whistsolver.analysis.advice.payoffs import POINTS, TRICKS
from whistsolver.analysis.simulation.distribution import Averages, Distribution, Estimate
from whistsolver.analysis.simulation.study import Study
from whistsolver.cli.terminal.screen import Terminal, columns, plural

_LONGEST_BAR = 40


def study_lines(
    study: Study, distributions: Sequence[Distribution], terminal: Terminal
) -> list[str]:
    lines = [_headline(distribution, terminal) for distribution in distributions]
    for distribution in distributions:
        lines += ["", *_distribution_lines(distribution, terminal)]
        if distribution.leads:
            lines += ["", *_lead_lines(distribution, terminal)]
    facts = [fact for seat in Seat if (fact := _facts(study, seat, terminal))]
    return [
        *lines,
        "",
        *facts,
        f"The figures are estimates from {plural(distributions[0].deals, 'random deal')}, each "
        "solved with all four hands seen.",
        "Brackets hold 95% intervals.",
        *_solo_note(distributions[0]),
    ]


def _solo_note(distribution: Distribution) -> list[str]:
    if not isinstance(distribution.side, Role):
        return []
    return [
        "The declarer plays against the other three together. Points are the declarer's, and for "
        "the defence their sign is reversed."
    ]


def _facts(study: Study, seat: Seat, terminal: Terminal) -> str:
    held, ranges = study.known.get(seat), str(study.ranges.get(seat, ""))
    parts = [*([terminal.cards(held)] if held else []), *([ranges] if ranges else [])]
    return f"{terminal.seat(seat)} has {', and '.join(parts)}." if parts else ""


def _headline(distribution: Distribution, terminal: Terminal) -> str:
    verb = "comes" if isinstance(distribution.side, Role) else "come"
    return (
        f"{distribution.contract}: {terminal.side(distribution.side)} {verb} out ahead in "
        f"{_text(distribution.averages.win, '.0%')} of deals."
    )


def _distribution_lines(distribution: Distribution, terminal: Terminal) -> list[str]:
    averages, side = distribution.averages, terminal.side(distribution.side)
    return [
        terminal.bold(f"{distribution.contract}, {terminal.seat(distribution.leader)} to lead"),
        f"  Tricks for {side}: {_text(averages.tricks, '.2f')}",
        *_bars(distribution.histogram(TRICKS), "d", terminal, every_step=True),
        f"  Points for {side}: {_text(averages.points, '+.2f')}",
        *_bars(distribution.histogram(POINTS), "+d", terminal, every_step=False),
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


def _lead_lines(distribution: Distribution, terminal: Terminal) -> list[str]:
    alike: dict[tuple[object, Averages, Estimate], list[Card]] = {}
    for card, (averages, behind) in distribution.by_lead().items():
        alike.setdefault((card.suit, averages, behind), []).append(card)
    rows = [
        (
            terminal.cards(cards),
            f"{averages.tricks.mean:.2f}",
            f"{averages.points.mean:+.2f}",
            f"{averages.win.mean:.0%}",
            _text(behind, ".2f") if place else "best",
            "close" if place and (not behind.interval or behind.interval[0] <= 0) else "",
        )
        for place, ((_, averages, behind), cards) in enumerate(alike.items())
    ]
    heading = (
        f"{terminal.seat(distribution.leader)}'s lead",
        "Tricks",
        "Points",
        "Ahead",
        "Behind best",
        "",
    )
    return [
        f"  Opening leads, for {terminal.side(distribution.leaders_side)}:",
        *columns([heading, *rows], "<>>>><"),
    ]


def _text(estimate: Estimate, form: str) -> str:
    mean = format(estimate.mean, form)
    if estimate.interval is None:
        return mean
    return "{} ({} to {})".format(mean, *(format(end, form) for end in estimate.interval))
