"""Which turning points of a nollspel are told, beside a theme or in place of one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from .contrast import Contrast
from .finding import Finding, Theme
from .turning_points import Turn, TurningPoint, turning_points

# These already name the card that is kept or drawn.
_NAME_THE_MEANS = {Theme.EXIT_CARD, Theme.LOW_CARD, Theme.REMOVE_EXIT, Theme.RESCUE}


def with_chain(
    pair: Contrast, ways: Sequence[Contrast], theme: Finding, tricks: int
) -> list[Finding]:
    """A theme that accounts for so many tricks, and what it leaves unsaid."""
    points = turning_points(pair, ways)
    is_side_issue = pair.is_lead and 2 * tricks <= pair.gap
    if is_side_issue and points and points[0].tricks > tricks:
        return _titled(points)
    return [theme, *_untitled(_linked([each for each in points if _is_news(pair, each, theme)]))]


def chain_alone(rivals: Iterable[Sequence[Contrast]]) -> tuple[Contrast, list[Finding]] | None:
    """A throw-in does not say what allows it, so a step of a single way is told before it."""
    resorts = []
    for ways in rivals:
        for pair in ways:
            points = turning_points(pair, ways)
            if any(each.turn is not Turn.THROW_IN for each in points):
                return pair, _titled(points)
            resorts += [pair] * bool(points)
    chains = [(pair, _untitled(_linked(turning_points(pair)))) for pair in resorts]
    return max(chains, key=lambda chain: len(chain[1]), default=None)


def _titled(points: list[TurningPoint]) -> list[Finding]:
    first, *rest = _linked(points)
    return [first.finding, *_untitled(rest)]


def _untitled(points: list[TurningPoint]) -> list[Finding]:
    """A throw-in has its name wherever it stands."""
    return [
        each.finding if each.turn is Turn.THROW_IN else replace(each.finding, theme=None)
        for each in points
    ]


def _linked(points: list[TurningPoint]) -> list[TurningPoint]:
    """The two that account for most, of different kinds, and cause before effect."""
    chosen = points[:1] + [each for each in points if each.turn is not points[0].turn][:1]
    return sorted(chosen, key=lambda each: each.turn)


def _is_news(pair: Contrast, point: TurningPoint, theme: Finding) -> bool:
    """Beside a theme, a discard or an exit must be a direct result of the card."""
    if point.turn is Turn.THROW_IN:
        is_needed = point.tricks > 1 or theme.theme is Theme.SAFE_TRICK
        return is_needed and not _tells_the_run(theme, point)
    if point.turn is Turn.OPENING:
        return point.finding.theme is not Theme.RIGHT_SUIT  # That is the better card once more.
    if point.finding.theme is theme.theme is Theme.SHED:
        return False
    if pair.in_one_suit or theme.theme in _NAME_THE_MEANS or "thrown" in theme.facts:
        return False
    if point.subject == pair.good.card:
        return False
    return point.is_direct and (point.turn is Turn.EXIT or point.subject not in theme.cards)


def _tells_the_run(theme: Finding, point: TurningPoint) -> bool:
    facts = theme.facts
    if "side" in facts:
        return facts["side"] == point.finding.facts["side"] and facts.get("count") != 1
    return "count" in facts and facts.get("holder", facts.get("seat")) is point.seat
