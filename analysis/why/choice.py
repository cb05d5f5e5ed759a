"""Of the themes that hold however the two lines are played, those that tell most."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from whistsolver import Mode

from .best_play import LONGEST_ENDING
from .borne_out import Values, any_lead_will_do, is_borne_out
from .contrast import Contrast
from .finding import Finding, Theme
from .moved_tricks import moved_tricks
from .themes.rules import CLASSIC, PLAIN, About, Rule
from .what_if import OutOfWork

# The two lines of one rival, by the way in which they are played.
Pairs = Callable[[int], Contrast]


class _Quorum(NamedTuple):
    needed: int
    ways: int


_STRICT, _LENIENT, _EARLY = _Quorum(3, 4), _Quorum(2, 4), _Quorum(2, 2)


class _Candidate(NamedTuple):
    tricks: int
    about: About
    findings: dict[Contrast, Finding]


def chosen_findings(rivals: Iterable[Pairs], values: Values) -> tuple[Contrast, list[Finding]]:
    """The pair to show, and what to say. A classic theme is looked for against every rival."""
    tried = []
    for pairs in rivals:
        tried.append(pairs)
        mode = pairs(0).position.mode
        if classic := list(_candidates(pairs, CLASSIC[mode], values)):
            return _told([*classic, *_candidates(pairs, PLAIN[mode], values)], values)
        if mode is Mode.NOLLSPEL and pairs(0).in_one_suit:
            break  # Which card of a suit to play is a question of its own.
    fallback = None
    for pairs in tried:
        found = list(_candidates(pairs, PLAIN[mode], values))
        if not _has_cause(found):
            found = list(_candidates(pairs, CLASSIC[mode] + PLAIN[mode], values, is_lenient=True))
        if _has_cause(found) or (found and pairs(0).in_one_suit):
            return _told(found, values)
        fallback = fallback or found
    if fallback:
        return _told(fallback, values)
    ways = [tried[0](way) for way in range(_quorum(tried[0](0)).needed)]
    pair = min(ways, key=_unlikeness)
    return pair, [moved_tricks(pair, ways)]


def _has_cause(candidates: list[_Candidate]) -> bool:
    return any(each.about is not About.OUTCOME for each in candidates)


def _candidates(
    pairs: Pairs, rules: Iterable[tuple[Rule, About]], values: Values, *, is_lenient: bool = False
) -> Iterator[_Candidate]:
    """Fewer ways may do for a harm, since the opponents choose how to punish a card.

    So they may where the trick goes the same way, and the cause must lie in the card that is kept.
    """
    first = pairs(0)
    is_same_trick = not first.is_lead and first.good.first.winner is first.bad.first.winner
    for rule, about in rules:
        needed, ways = _quorum(first, is_lenient and (about is About.HARM or is_same_trick))
        findings: dict[Contrast, Finding] = {}
        for way in range(ways):
            if len(findings) == needed or len(findings) + ways - way < needed:
                break
            if finding := _passed(pairs(way), rule, values):
                findings[pairs(way)] = finding
        if len(findings) == needed:
            yield _Candidate(max(_accounted(*each) for each in findings.items()), about, findings)


def _quorum(pair: Contrast, is_lenient: bool = False) -> _Quorum:
    if pair.position.tricks_left > LONGEST_ENDING:
        return _EARLY
    return _LENIENT if is_lenient else _STRICT


def _passed(pair: Contrast, rule: Rule, values: Values) -> Finding | None:
    """A rule whose test cannot be finished has not passed."""
    with suppress(OutOfWork):
        finding = rule(pair)
        if finding and _accounted(pair, finding) > 0 and is_borne_out(pair, finding, values):
            return finding
    return None


def _accounted(pair: Contrast, finding: Finding) -> int:
    return min(pair.moved_in(finding.suit), pair.gap) if finding.suit else pair.gap


def _told(candidates: list[_Candidate], values: Values) -> tuple[Contrast, list[Finding]]:
    """What the better card does and what the worse one spoils are two halves of one point."""
    some = next(iter(candidates[0].findings))
    if some.position.mode is Mode.NOLLSPEL and any_lead_will_do(some, values):
        candidates = [each for each in candidates if each.about is About.HARM] or candidates
    most = max(each.tricks for each in candidates)
    best = next(each for each in candidates if 2 * each.tricks >= most)
    second = next((each for each in candidates if _adds_to(best, each)), None)
    chosen = [each for each in candidates if each is best or each is second]
    shared = (pair for pair in best.findings if all(pair in each.findings for each in chosen))
    pair = min(shared, key=_unlikeness)
    findings = [each.findings[pair] for each in chosen]
    if not second and (best.about is About.OUTCOME or findings[0].theme is Theme.KEEP_OUT):
        findings.append(moved_tricks(pair, list(best.findings)))
    return pair, findings


def _adds_to(best: _Candidate, other: _Candidate) -> bool:
    shared = [pair for pair in best.findings if pair in other.findings]
    if not shared or other is best or other.about is About.OUTCOME:
        return False
    pair = shared[0]
    one, two = best.findings[pair], other.findings[pair]
    is_elsewhere = one.suit and two.suit and one.suit is not two.suit
    if one.theme is two.theme or (set(two.cards) <= set(one.cards) and not is_elsewhere):
        return False
    if one.suit and two.suit and (pair.in_one_suit or best.about is other.about):
        return bool(is_elsewhere)
    return best.about is not other.about


def _unlikeness(pair: Contrast) -> int:
    good, bad = ({trick.card for trick in line.tricks} for line in (pair.good, pair.bad))
    return len(good ^ bad)
