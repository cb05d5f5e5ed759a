"""Of the themes that hold however the two lines are played, those that tell most."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from whistsolver.analysis.why.best_play import LONGEST_ENDING, RANDOM_WAYS, BestPlay
from whistsolver.analysis.why.contrast import Contrast, Pairs, Told
from whistsolver.analysis.why.finding import Finding, Theme
from whistsolver.analysis.why.other_cards import Values, any_lead_will_do, has_own_harm
from whistsolver.analysis.why.what_if import OutOfWork

from .borne_out import is_borne_out
from .gate import passes_gate
from .scoring import scoring
from .themes.rules import CLASSIC, PLAIN, About, Rule
from .themes.small_cards import small_card

# The themes whose sentences already say what a cause would.
_IMPLYING = {
    Theme.CASH: {Theme.CROSS, Theme.UNBLOCK, Theme.ENTRY},
    Theme.ENTRY: {Theme.UNBLOCK, Theme.DUCK, Theme.CASH},
    Theme.FINESSE: {Theme.LEAD_UP},
    Theme.LEAD_UP: {Theme.FINESSE},
    Theme.LEAVE_SUIT: {Theme.PLAY_LOW},
    Theme.LEAD_AWAY: {Theme.LEAVE_SUIT, Theme.GUARD, Theme.CASH},
    Theme.KEEP_OUT: {Theme.LEAD_AWAY},
    Theme.DRIVE_OUT: {
        *(Theme.LONG_SUIT, Theme.LEAD_UP, Theme.FINESSE, Theme.PLAY_LOW, Theme.PLAY_HIGH),
        *(Theme.GUARD, Theme.KEEP_WINNER, Theme.UNBLOCK, Theme.DUCK, Theme.HOLD_UP),
    },
}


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


def told_in_spel(rivals: Sequence[Pairs], values: Values, best_play: BestPlay) -> Told:
    """A classic theme is looked for against every rival."""
    candidates = partial(_candidates, values=values, refuted=set())
    for pairs in rivals:
        if classic := list(candidates(pairs, CLASSIC)):
            return _two_halves([*classic, *candidates(pairs, PLAIN)], values)
    kept = small_card(rivals[0](0), best_play)
    # Where the card never wins, the plain rules see only what comes of its task.
    if kept and not any(pair.good.won_with(pair.bad.card) for pair in (kept[0], rivals[0](0))):
        return kept
    fallback = None
    for pairs in rivals:
        found = list(candidates(pairs, PLAIN))
        if not _has_cause(found):
            found = list(candidates(pairs, CLASSIC + PLAIN, is_lenient=True))
        if _has_cause(found) or (found and pairs(0).in_one_suit):
            return _two_halves(found, values)
        fallback = fallback or found
    if kept:
        return kept
    if fallback:
        return _two_halves(fallback, values)
    return max(map(_without_a_theme, rivals), key=lambda each: len(each[1]))


def _without_a_theme(pairs: Pairs) -> Told:
    """Each side's extra tricks, in the way that shows most of how they come about."""
    ways = [pairs(way) for way in range(_quorum(pairs(0)).ways)]
    told = []
    for pair in sorted(ways, key=_unlikeness):
        sides = [each for ours in (True, False) if (each := scoring(pair, ways, is_ours=ours))]
        causes = [each for each in sides if each.causes]
        findings = _titled_once([each.finding for each in causes or sides[:1]])
        told.append((len(causes), pair, findings))
    return max(told, key=lambda each: each[0])[1:]


def _titled_once(findings: list[Finding]) -> list[Finding]:
    first, *rest = sorted(findings, key=lambda each: each.theme is None)
    return [first, *(replace(each, theme=None) for each in rest)]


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
        findings: dict[Contrast, Finding] = {}
        for way in range(ways):
            if len(findings) == needed or len(findings) + ways - way < needed:
                break
            if finding := _passed(pairs(way), rule, values):
                findings[pairs(way)] = finding
        if len(findings) < needed or not _is_firm(pairs, rule, values):
            continue
        likest = sorted(findings.items(), key=lambda each: _unlikeness(each[0]))
        if findings := {pair: each for pair, each in likest if passes_gate(pair, each)}:
            tricks = max(_accounted(*each) for each in findings.items())
            yield _Candidate(tricks, about, findings)
        elif about is About.HARM:
            refuted.add(rule)


def _is_firm(pairs: Pairs, rule: Rule, values: Values) -> bool:
    """Whether it passes in half of the ways in which nobody keeps to the habits."""
    if pairs(0).position.tricks_left > LONGEST_ENDING:
        return True
    passes = (way for way in RANDOM_WAYS if _passed(pairs(way), rule, values))
    return len(list(islice(passes, 2))) == 2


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


def _two_halves(candidates: list[_Candidate], values: Values) -> Told:
    """What the better card does and what the worse one spoils are two halves of one point."""
    best = _weighty(candidates)[0]
    second = next((c for c in candidates if _adds_to(best, c, values)), None)
    chosen = [each for each in candidates if each is best or each is second]
    shared = (pair for pair in best.findings if all(pair in each.findings for each in chosen))
    pair = min(shared, key=_unlikeness)
    findings = [each.findings[pair] for each in chosen]
    return pair, [*findings, *_unsaid(pair, list(best.findings), chosen)]


def _unsaid(pair: Contrast, ways: list[Contrast], chosen: list[_Candidate]) -> list[Finding]:
    """How one side's extra tricks come about, where the themes leave that out."""
    told, about = [each.findings[pair] for each in chosen], chosen[0].about
    room = 2 - len(chosen) + (about is About.OUTCOME)
    news = []
    for is_ours in (about is not About.GAIN, about is About.GAIN):
        each = scoring(pair, ways, is_ours=is_ours)
        if each is None or not each.is_sure:
            continue
        is_other_half = is_ours and told[0].theme is Theme.KEEP_OUT
        if is_other_half or any(_is_news(cause.kind, told[0].theme) for cause in each.causes):
            news.append(replace(each.finding, theme=None))
    return news[:room]


def _is_news(cause: Theme, told: Theme | None) -> bool:
    return told is not cause and told not in _IMPLYING.get(cause, ())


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
