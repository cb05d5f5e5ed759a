"""Of the themes that hold however the two lines are played, those that tell most."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from whistsolver import Mode

from .best_play import LONGEST_ENDING
from .borne_out import Values, any_lead_will_do, has_own_harm, is_borne_out
from .chain import chain_alone, with_chain
from .contrast import Contrast
from .finding import Finding, Theme
from .gate import passes_gate
from .moved_tricks import moved_tricks
from .themes.rules import CLASSIC, PLAIN, SELF_PROVING, About, Rule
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

    @property
    def theme(self) -> Theme | None:
        return next(iter(self.findings.values())).theme


def chosen_findings(rivals: Iterable[Pairs], values: Values) -> tuple[Contrast, list[Finding]]:
    """The pair to show, and what to say. A classic theme is looked for against every rival."""
    tried = []
    candidates = partial(_candidates, values=values, refuted=set())
    for pairs in rivals:
        tried.append(pairs)
        mode = pairs(0).position.mode
        if classic := list(candidates(pairs, CLASSIC[mode])):
            return _told([*classic, *candidates(pairs, PLAIN[mode])], values)
        if mode is Mode.NOLLSPEL and pairs(0).in_one_suit:
            break  # Which card of a suit to play is a question of its own.
    fallback = None
    for pairs in tried:
        found = list(candidates(pairs, PLAIN[mode]))
        if not _has_cause(found):
            found = list(candidates(pairs, CLASSIC[mode] + PLAIN[mode], is_lenient=True))
        if _has_cause(found) or (found and pairs(0).in_one_suit):
            return _told(found, values)
        fallback = fallback or found
    if fallback:
        return _told(fallback, values)
    if mode is Mode.NOLLSPEL and (chain := chain_alone(map(_ways, tried))):
        return chain
    ways = _ways(tried[0])
    return ways[0], [moved_tricks(ways[0], ways)]


def _ways(pairs: Pairs) -> list[Contrast]:
    return sorted((pairs(way) for way in range(_quorum(pairs(0)).needed)), key=_unlikeness)


def _has_cause(candidates: list[_Candidate]) -> bool:
    return any(each.about is not About.OUTCOME for each in candidates)


def _candidates(
    pairs: Pairs,
    rules: Iterable[tuple[Rule, About]],
    values: Values,
    refuted: set[Rule],
    *,
    is_lenient: bool = False,
) -> Iterator[_Candidate]:
    """Fewer ways may do for a harm, since the opponents choose how to punish a card.

    So they may where the trick goes the same way, and the cause must lie in the card that is kept.
    A harm that fails the gate beside one best card is `refuted`, and is not tried beside another.
    """
    first = pairs(0)
    for rule, about in rules:
        if rule in refuted:
            continue
        needed, ways = _quorum(first, is_lenient and (about is About.HARM or first.is_same_trick))
        needed = 1 if is_lenient and rule in SELF_PROVING else needed
        findings: dict[Contrast, Finding] = {}
        for way in range(ways):
            if len(findings) == needed or len(findings) + ways - way < needed:
                break
            if finding := _passed(pairs(way), rule, values):
                findings[pairs(way)] = finding
        if len(findings) < needed:
            continue
        likest = sorted(findings.items(), key=lambda each: _unlikeness(each[0]))
        if findings := {pair: each for pair, each in likest if passes_gate(pair, each)}:
            yield _Candidate(max(_accounted(*each) for each in findings.items()), about, findings)
        elif about is About.HARM:
            refuted.add(rule)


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
    if finding.suit and finding.theme in (Theme.CRASH, Theme.STAY_UNDER):
        return min(-pair.more(pair.us, finding.suit), pair.gap)
    return min(pair.moved_in(finding.suit), pair.gap) if finding.suit else pair.gap


def _told(candidates: list[_Candidate], values: Values) -> tuple[Contrast, list[Finding]]:
    some = next(iter(candidates[0].findings))
    if some.position.mode is Mode.NOLLSPEL:
        return _theme_and_chain(some, candidates, values)
    return _two_halves(candidates, values)


def _weighty(candidates: list[_Candidate]) -> list[_Candidate]:
    """Those that account for at least half as much as any. Of winners to cash, the most."""
    most = max(each.tricks for each in candidates)
    cashed = max((each.tricks for each in candidates if each.theme is Theme.CASH), default=0)
    return [
        each
        for each in candidates
        if 2 * each.tricks >= most and (each.theme is not Theme.CASH or each.tricks == cashed)
    ]


def _suits_values(some: Contrast, candidate: _Candidate, values: Values) -> bool:
    if candidate.about is About.HARM:
        return some.in_one_suit or has_own_harm(some, values)
    return candidate.about is About.GAIN and not any_lead_will_do(some, values)


def _two_halves(candidates: list[_Candidate], values: Values) -> tuple[Contrast, list[Finding]]:
    """What the better card does and what the worse one spoils are two halves of one point."""
    best = _weighty(candidates)[0]
    second = next((each for each in candidates if _adds_to(best, each, values)), None)
    chosen = [each for each in candidates if each is best or each is second]
    shared = (pair for pair in best.findings if all(pair in each.findings for each in chosen))
    pair = min(shared, key=_unlikeness)
    findings = [each.findings[pair] for each in chosen]
    if not second and (best.about is About.OUTCOME or findings[0].theme is Theme.KEEP_OUT):
        findings.append(moved_tricks(pair, list(best.findings)))
    return pair, findings


def _theme_and_chain(
    some: Contrast, candidates: list[_Candidate], values: Values
) -> tuple[Contrast, list[Finding]]:
    """The other cards show whether the point is what the better does, or what the worse spoils."""
    fit = _weighty(candidates)
    best = next((each for each in fit if _suits_values(some, each, values)), fit[0])
    pair, ways = min(best.findings, key=_unlikeness), list(best.findings)
    findings = with_chain(pair, ways, best.findings[pair], best.tricks)
    if best.about is About.OUTCOME and findings == [best.findings[pair]]:
        findings.append(moved_tricks(pair, ways))
    return pair, findings


def _adds_to(best: _Candidate, other: _Candidate, values: Values) -> bool:
    shared = [pair for pair in best.findings if pair in other.findings]
    if not shared or other is best or other.about is About.OUTCOME:
        return False
    pair = shared[0]
    one, two = best.findings[pair], other.findings[pair]
    is_elsewhere = one.suit and two.suit and one.suit is not two.suit
    if one.theme is two.theme or (set(two.cards) <= set(one.cards) and not is_elsewhere):
        return False
    is_run = one.theme is Theme.CASH or (one.theme is Theme.CROSS and one.suit)
    if is_run and pair.is_lead and two.theme is not Theme.KEEP_OUT:
        return False  # With winners to take, any other lead is wrong for the same reason.
    if 3 * other.tricks <= pair.gap:
        return False
    in_common = set(one.cards) & set(two.cards) - {pair.good.card, pair.bad.card}
    if not in_common and not _suits_values(pair, other, values):
        return False
    if one.suit and two.suit and (pair.in_one_suit or best.about is other.about):
        # Two suits cannot both be where the same trick went.
        return bool(is_elsewhere) and (best.tricks < pair.gap or best.about is not other.about)
    return best.about is not other.about


def _unlikeness(pair: Contrast) -> int:
    good, bad = ({trick.card for trick in line.tricks} for line in (pair.good, pair.bad))
    return len(good ^ bad)
