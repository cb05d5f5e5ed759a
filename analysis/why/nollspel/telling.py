"""Which pair of lines shows a nollspel most clearly, and what is said of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from whistsolver.analysis.why.best_play import LONGEST_ENDING, PLANNED_WAYS, BestPlay
from whistsolver.analysis.why.contrast import Contrast, Pairs, Told
from whistsolver.analysis.why.finding import Finding, Theme, winners
from whistsolver.analysis.why.line import BestLine
from whistsolver.analysis.why.other_cards import Values, as_good, has_own_harm
from whistsolver.language import phrase

from .keeping import keeping, spent_too_soon
from .naming import gains, harms, lost_in_time, needed_later, safe_trick, wins_needlessly
from .plan import Plan
from .steps import steps_of
from .story import after, story
from .this_trick import dropped_under, needs_the_lead, taken_in_time, two_on_one_trick, who_leads

_MOST_STEPS = 3


def told_in_nollspel(rivals: Sequence[Pairs], values: Values, best_play: BestPlay) -> Told:
    first = rivals[0](0)
    is_long = first.position.tricks_left > LONGEST_ENDING
    ways = PLANNED_WAYS[:2] if is_long else PLANNED_WAYS
    # Which card of a suit to play is a question of its own.
    compared = rivals[:1] if is_long or first.in_one_suit else rivals
    pairs = sorted((each(way) for each in compared for way in ways), key=_changes_of_lead)
    if first.in_one_suit or not first.is_lead:
        for pair in pairs[: len(ways) // 2]:
            if not _is_about_the_lead(pair) and (kept := keeping(pair, values, best_play)):
                return kept
    unnamed = []
    for pair in pairs[: len(ways)]:
        findings = _plans(pair, values)
        if any(each.theme for each in findings):
            return pair, findings
        unnamed.append(findings)
    pair = pairs[0]
    point = dropped_under(pair) if pair.in_one_suit else spent_too_soon(pair, values)
    return pair, _said(point, *unnamed[0]) or [_extra_trick(pair)]


def _changes_of_lead(pair: Contrast) -> int:
    """The fewer times the lead changes sides, the easier the lines are to follow."""
    tricks = (pairwise(line.tricks) for line in (pair.good, pair.bad))
    return sum((a.winner in pair.us) != (b.winner in pair.us) for each in tricks for a, b in each)


def _is_about_the_lead(pair: Contrast) -> bool:
    """Whether the better card sends the trick to another hand, and that is what gains."""
    good, right, wrong = pair.good, pair.good.first, pair.bad.first
    later = good.played(pair.bad.card)
    if two_on_one_trick(pair) or taken_in_time(pair):
        return True
    if not pair.is_lead and right.winner is pair.player and wrong.winner in pair.them:
        return not pair.needs_the_kept_card() and needs_the_lead(pair)
    if right.winner in pair.us and not needs_the_lead(pair):
        return False
    if not pair.keeps_the_trick and pair.has_its_equal:
        return right.winner is not wrong.winner
    is_exit = later.winner in pair.them and right.winner is pair.player
    is_led_later = later.lead == pair.bad.card and (pair.is_lead or is_exit)
    if right.winner is wrong.winner or is_led_later or pair.keeps_the_trick:
        return False
    taken, otherwise = (pair.rest(good, right, each.winner) for each in (right, wrong))
    return right.winner in pair.them or otherwise > taken


def _plans(pair: Contrast, values: Values) -> list[Finding]:
    """Our play after the better card, and theirs after the worse. The theme's side comes first."""
    ours, theirs = Plan(pair, pair.good), Plan(pair, pair.bad)
    gain, harm = (story(after(p.line.card), steps_of(p), _MOST_STEPS) for p in (ours, theirs))
    if (pair.in_one_suit or not pair.is_lead) and (lead := who_leads(pair)):
        return _said(lead, gain, _if_ducked(pair), harm)
    suits = {trick.suit for trick in ours.first_spell.tricks} if ours.first_spell else set()
    theme = fault = None
    if all(card.suit in suits for card in as_good(pair, values)):
        theme = next(gains(ours), None)
    is_own_harm = has_own_harm(pair, values)
    # A suit that our plan leads too is not harmful in itself.
    if pair.in_one_suit or pair.bad.card.suit not in suits:
        fault = next(harms(theirs), None)
    their_sheds = theirs.sheds(pair.bad.first)
    spoils_exit = any(each.card.suit is pair.good.card.suit for each in their_sheds)
    is_weightier = spoils_exit if theme in (Theme.EXIT, Theme.LEAD_LOW) else is_own_harm
    if fault is Theme.NO_DISCARD and (is_weightier or theme in (None, Theme.SAFE_TRICK)):
        return _said(_named(harm, fault), gain)
    fault = fault if is_own_harm else None
    if theme not in (Theme.SHED, Theme.PARTNER_SHEDS, Theme.EXIT) and wins_needlessly(theirs):
        # With a discard on that trick, it is open which of the two does the harm.
        is_plain = not any(pair.bad.first.is_discard(each.seat) for each in their_sheds)
        return _said(_named(harm, Theme.STAY_UNDER) if is_plain else harm, gain)
    if theme is Theme.SAFE_TRICK:
        return _said(safe_trick(ours), gain, harm)
    if theme:
        return _said(_named(gain, theme), harm)
    if point := lost_in_time(ours) or needed_later(ours, is_own_harm):
        return _said(point, gain, harm)
    if fault:
        return _said(_named(harm, fault), gain)
    return _said(_named(gain, Theme.LEAVE_SUIT) if ours.opened else gain, harm)


def _named(finding: Finding | None, theme: Theme) -> Finding | None:
    return finding and replace(finding, theme=theme)


def _said(*findings: Finding | None) -> list[Finding]:
    return list(filter(None, findings))


def _if_ducked(pair: Contrast) -> Finding | None:
    """An opponent wins the better card's trick, and could have stayed under it."""
    now = pair.good.first
    if now.winner in pair.us or now.card in pair.position.played:
        return None
    before = pair.good.before(now, now.winner)
    ducked = before.play(list(before.legal_cards)[-1])
    so_far = ducked.played[len(pair.position.played) :]
    line = BestLine.of(pair.position, [*so_far, *pair.what_if.real_line(ducked)])
    if line.first.winner in pair.them:
        return None
    steps = steps_of(Plan(replace(pair, good=line), line, now.number))
    told = story(phrase("If {ducker} ducks,", ducker=now.winner), steps, 2)
    return told and replace(told, last_trick=0)


def _extra_trick(pair: Contrast) -> Finding:
    """No step stands out, so only the outcome is told."""
    trick = pair.extra(pair.bad, pair.us)[0]
    text = phrase(
        "After {other}, {cards} wins trick {number}. After {card} it takes no trick.",
        other=pair.bad.card,
        cards=winners([trick]),
        number=trick.number,
        card=pair.good.card,
    )
    return Finding(text, trick.number)
