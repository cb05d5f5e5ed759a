"""Of the themes that pass, the one that accounts for most of the tricks between the two cards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from .borne_out import Values, is_borne_out
from .contrast import Contrast
from .finding import Finding, Theme
from .themes.rules import CLASSIC, PLAIN, passed

# The two halves of one play: take the trick that draws their exit, and then use one's own.
_GO_TOGETHER = {Theme.REMOVE_EXIT, Theme.SAFE_TRICK}


class _Candidate(NamedTuple):
    tricks: int
    pair: Contrast
    finding: Finding


def chosen_themes(pairs: Iterable[Contrast], values: Values) -> tuple[Contrast, list[Finding]]:
    """The pair that is explained best, and its themes. Pairs are drawn only while they may help."""
    tried, found = list[Contrast](), list[_Candidate]()
    for pair in pairs:
        tried.append(pair)
        found += _candidates(pair, passed(pair, CLASSIC[pair.position.mode]), values)
        if any(each.tricks == pair.gap for each in found):
            break
    else:
        for rule in PLAIN[tried[0].position.mode]:
            for pair in tried:
                found += _candidates(pair, passed(pair, [rule]), values)
    if not found:
        return tried[0], []
    best, *others = sorted(found, key=lambda each: -each.tricks)
    second = [each.finding for each in others if _adds_to(best, each)]
    return best.pair, [best.finding, *second[:1]]


def _candidates(pair: Contrast, findings: Iterable[Finding], values: Values) -> list[_Candidate]:
    """A theme about a suit in which no trick moves accounts for nothing."""
    sound = (each for each in findings if is_borne_out(pair, each, values))
    counted = ((pair.moved_in(each.suit) if each.suit else pair.gap, each) for each in sound)
    return [_Candidate(min(n, pair.gap), pair, each) for n, each in counted if n > 0]


def _adds_to(best: _Candidate, other: _Candidate) -> bool:
    one, two = best.finding, other.finding
    if other.pair is not best.pair or one.theme is two.theme:
        return False
    is_the_rest = best.tricks < best.pair.gap and two.suit is not one.suit
    return is_the_rest or {one.theme, two.theme} == _GO_TOGETHER
