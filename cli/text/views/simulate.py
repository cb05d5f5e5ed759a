"""A simulation's result, in words."""

from __future__ import annotations

from collections.abc import Sequence

from whistsolver import Card, Role, Seat
from whistsolver.analysis.advice.payoffs import POINTS, TRICKS
from whistsolver.analysis.simulation.distribution import Averages, Distribution, Estimate
from whistsolver.analysis.simulation.study import Study
from whistsolver.analysis.solving.reading_notes import small_card_notes
from whistsolver.cli.terminal.screen import Terminal, columns
from whistsolver.language import phrase

_LONGEST_BAR = 40
_CLAIRVOYANT_NOTE = phrase(
    "That supposes that everyone sees all four hands, so the leader finds the best lead in "
    "every deal."
)
_HIDDEN_NOTE = phrase(
    "With hidden cards, the learned policy plays the same deals, each seat seeing only its "
    "own hand."
)
_SOLO_NOTE = phrase(
    "The declarer plays against the other three together. Points are the declarer's, and for the "
    "defence their sign is reversed."
)


def study_lines(
    study: Study, distributions: Sequence[Distribution], terminal: Terminal
) -> list[str]:
    lines = [_headline(distribution, terminal) for distribution in distributions]
    if study.leads:
        lines += [terminal.write(_CLAIRVOYANT_NOTE)]
    if hidden := [each.hidden for each in distributions if each.hidden]:
        lines += ["", terminal.say("With hidden cards, as an estimate:")]
        lines += [_headline(distribution, terminal) for distribution in hidden]
    for distribution in distributions:
        lines += ["", *_distribution_lines(distribution, terminal)]
        if distribution.leads:
            side = distribution.leaders_side
            title = terminal.say("Opening leads, for {side}, with all hands seen:", side=side)
            lines += ["", f"  {title}", *_lead_lines(distribution, terminal)]
        if distribution.hidden:
            title = terminal.say("The same leads with hidden cards, as an estimate:")
            lines += ["", f"  {title}", *_lead_lines(distribution.hidden, terminal)]
    facts = [fact for seat in Seat if (fact := _facts(study, seat, terminal))]
    return [
        *lines,
        "",
        *facts,
        *map(terminal.write, small_card_notes(study.small_cards, study.most_delicate_mode)),
        terminal.say_counted(
            "The figures are estimates from {count:,} random deal, each solved with all four "
            "hands seen.",
            "The figures are estimates from {count:,} random deals, each solved with all four "
            "hands seen.",
            distributions[0].deals,
        ),
        *[terminal.write(_HIDDEN_NOTE)] * bool(hidden),
        terminal.say("Brackets hold 95% intervals."),
        *[terminal.write(_SOLO_NOTE)] * isinstance(distributions[0].side, Role),
    ]


def _facts(study: Study, seat: Seat, terminal: Terminal) -> str:
    cards, ranges = (
        terminal.cards(study.known.get(seat, ())),
        terminal.write(study.ranges.get(seat, "")),
    )
    if cards and ranges:
        return terminal.say(
            "{seat} has {cards}, and {ranges}.", seat=seat, cards=cards, ranges=ranges
        )
    known = cards or ranges
    return terminal.say("{seat} has {known}.", seat=seat, known=known) if known else ""


def _headline(distribution: Distribution, terminal: Terminal) -> str:
    share = _text(distribution.averages.win, ".0%", terminal)
    fields = {"contract": distribution.contract, "side": distribution.side, "share": share}
    if isinstance(distribution.side, Role):
        return terminal.say("{contract}: {side} comes out ahead in {share} of deals.", **fields)
    return terminal.say("{contract}: {side} come out ahead in {share} of deals.", **fields)


def _distribution_lines(distribution: Distribution, terminal: Terminal) -> list[str]:
    averages, side, say = distribution.averages, distribution.side, terminal.say
    title = say("{title}, {seat} to lead", title=distribution.contract, seat=distribution.leader)
    tricks, points = (
        _text(averages.tricks, ".2f", terminal),
        _text(averages.points, "+.2f", terminal),
    )
    return [
        terminal.bold(title),
        "  " + say("Tricks for {side}", side=side) + f": {tricks}",
        *_bars(distribution.histogram(TRICKS), "d", terminal, every_step=True),
        "  " + say("Points for {side}", side=side) + f": {points}",
        *_bars(distribution.histogram(POINTS), "+d", terminal, every_step=False),
    ]


def _bars(counts: dict[int, int], form: str, terminal: Terminal, *, every_step: bool) -> list[str]:
    block, total = "█" if terminal.symbols else "#", sum(counts.values())
    values = range(min(counts), max(counts) + 1) if every_step else counts
    scale = _LONGEST_BAR / max(counts.values())
    rows = [
        (
            format(value, form).rjust(5),
            terminal.write(counts.get(value, 0) / total, ".1%"),
            block * max(round(scale * counts.get(value, 0)), value in counts),
        )
        for value in values
    ]
    return columns(rows, ">><")


def _lead_lines(distribution: Distribution, terminal: Terminal) -> list[str]:
    say = terminal.say
    alike: dict[tuple[object, Averages, Estimate], list[Card]] = {}
    for card, (averages, behind) in distribution.by_lead().items():
        alike.setdefault((card.suit, averages, behind), []).append(card)
    rows = [
        (
            terminal.cards(cards),
            terminal.write(averages.tricks.mean, ".2f"),
            terminal.write(averages.points.mean, "+.2f"),
            terminal.write(averages.win.mean, ".0%"),
            _text(behind, ".2f", terminal) if place else say("best"),
            say("close") if place and (not behind.interval or behind.interval[0] <= 0) else "",
        )
        for place, ((_, averages, behind), cards) in enumerate(alike.items())
    ]
    lead = say("{seat}'s lead", seat=distribution.leader)
    heading = (lead, say("Tricks"), say("Points"), say("Ahead"), say("Behind best"), "")
    return columns([heading, *rows], "<>>>><")


def _text(estimate: Estimate, form: str, terminal: Terminal) -> str:
    mean = terminal.write(estimate.mean, form)
    if estimate.interval is None:
        return mean
    low, high = (terminal.write(end, form) for end in estimate.interval)
    return terminal.say("{mean} ({low} to {high})", mean=mean, low=low, high=high)
