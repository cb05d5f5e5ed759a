"""The theme of a nollspel that turns on the lead: what our plan does, or what theirs exploits.

The surest comes first.
"""

from __future__ import annotations

from collections.abc import Iterator

from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, winners
from whistsolver.analysis.why.line import LineTrick
from whistsolver.language import counted, phrase

from .plan import Plan, Shed


def gains(plan: Plan) -> Iterator[Theme]:
    pair, now, spell = plan.pair, plan.line.first, plan.first_spell
    if spell is None or not pair.is_lead:
        return
    sheds = [
        (each, Theme.SHED if each.seat is pair.player else Theme.PARTNER_SHEDS)
        for trick in spell.tricks
        for each in plan.sheds(trick)
        if trick is now or trick.is_discard(each.seat)
        if each.is_needed and each.is_dangerous and plan.is_only_chance(each)
    ]
    yield from (
        theme
        for shed, theme in sheds
        if shed.card == plan.other.first.card or plan.is_thrown_in_with(shed.seat, shed.card)
    )
    is_stuck = spell.exit in plan.last_run[:-1]
    is_removed = any(suit is now.suit for _, suit in plan.exits_removed(spell))
    # An opponent who may win at once keeps the low card, and then a discard may be the point.
    is_sure = not any(map(plan.sheds, spell.cashed)) or not plan.may_go_to(pair.them)
    if is_removed and is_stuck and is_sure and plan.is_used_exit(now.suit):
        yield Theme.REMOVE_EXIT
    if _unavoidable(plan):
        yield Theme.SAFE_TRICK
    yield from (theme for shed, theme in sheds if shed.trick.suit is now.suit)
    if spell.cashed or not plan.is_forced(now):
        return
    if all(trick.winner in pair.us for trick in plan.other.tricks):
        yield Theme.EXIT
    if is_stuck and plan.run_gains:
        yield Theme.STRAND
    higher = now.higher(now.card, [pair.player])
    if plan.is_extra(now) and (not higher or plan.all_cost(now, pair.player, higher)):
        yield Theme.LEAD_LOW


def harms(plan: Plan) -> Iterator[Theme]:
    pair, now = plan.pair, plan.line.first
    is_new_suit = pair.is_lead and not pair.in_one_suit
    discarding = (
        each.seat
        for each in plan.sheds(now)
        if now.is_discard(each.seat) and not (now.card == now.lead and _is_one_of_many(each))
        if each.is_dangerous or _has_to_beat(pair, each)
    )
    if is_new_suit and any(plan.must_throw_the_suit(now, seat) for seat in discarding):
        yield Theme.NO_DISCARD
    if any(plan.lacks_low_card(spell.exit) for spell in plan.spells):
        yield Theme.LOW_CARD
    dropped = (each for each in plan.sheds(now) if not now.is_discard(each.seat))
    is_dropped = any(each.is_needed and each.is_dangerous for each in dropped)
    if is_new_suit and is_dropped and pair.whole_suit_costs:
        yield Theme.LEAVE_SUIT


def _is_one_of_many(shed: Shed) -> bool:
    """Whether the hand keeps two or more of the suit, and all are the card's equals."""
    kept = shed.trick.kept(shed.seat, shed.card.suit)
    return len(kept) > 1 and all(shed.trick.touch(each, shed.card, shed.seat) for each in kept)


def _has_to_beat(pair: Contrast, shed: Shed) -> bool:
    """Whether it is that hand's only card of the better lead's suit, and a higher one."""
    lead = pair.good.card
    return pair.good.first.held(shed.seat, lead.suit) == [shed.card] and shed.card.rank > lead.rank


def wins_needlessly(plan: Plan) -> bool:
    """The worse lead is left to win, and that one trick is all that it costs."""
    pair, now = plan.pair, plan.line.first
    is_ducked = now.card == now.lead == plan.line.card and bool(now.higher(now.card, pair.them))
    return is_ducked and pair.gap == 1 and plan.is_extra(now)


def safe_trick(plan: Plan) -> Finding:
    tricks = _unavoidable(plan)
    text = counted(
        "{cards} wins a trick anyway, and is played while there is still a way off lead.",
        "{cards} win tricks anyway, and are played while there is still a way off lead.",
        len(tricks),
        cards=winners(tricks),
    )
    return Finding(text, tricks[-1].number, Theme.SAFE_TRICK)


def _unavoidable(plan: Plan) -> list[LineTrick]:
    """Tricks that are cashed at once, and that otherwise come after an exit has been lost."""
    spell, other = plan.first_spell, plan.other
    if spell is None or not plan.is_needed(spell):
        return []
    theirs = Plan(plan.pair, other)
    drawn = [
        each.exit.number
        for each in theirs.spells
        if (spell.exit.leader, spell.exit.suit) in theirs.exits_removed(each)
    ]

    def is_late(trick: LineTrick) -> bool:
        there = other.won_with(trick.card)
        if there is None or there not in theirs.last_run:
            return False
        is_after = any(number <= there.number for number in drawn)
        return is_after or plan.is_thrown_in_with(trick.winner, trick.card)

    def can_come_first(trick: LineTrick) -> bool:
        now = plan.line.first
        leads = now.held(now.leader, trick.suit)
        return trick is now or (bool(leads) and not plan.all_cost(now, now.leader, leads))

    early = (trick for trick in spell.cashed[:3] if is_late(trick) and can_come_first(trick))
    return [trick for trick in early if plan.wins_anyway(trick.card)]


def needed_later(plan: Plan, is_own_harm: bool) -> Finding | None:
    """The worse lead is one that our plan has to make, but later."""
    pair, card = plan.pair, plan.pair.bad.card
    trick = plan.line.played(card)
    others = [each for each in trick.hands[trick.leader] if each != trick.lead]
    if trick.suit is not card.suit or trick.leader in pair.them or not pair.is_lead:
        return None
    if pair.keeping_is_no_help:
        return None
    if trick is plan.line.later[0]:
        return None  # It is the trick before it that counts.
    if trick.leader is not pair.player and (
        trick.card != card or trick.higher(card, [pair.player])
    ):
        return None
    if trick.winner is trick.leader or not plan.all_cost(trick, trick.leader, others):
        return None
    fields = {"other": card, "number": trick.number}
    if trick.winner in pair.them:
        text = phrase("{other} is an exit that is needed later, at trick {number}.", **fields)
        is_late = plan.first_spell is None or trick not in plan.first_spell.tricks
        return Finding(text, trick.number, Theme.EXIT_CARD if is_late and is_own_harm else None)
    text = phrase(
        "{other} is needed later, to get the lead to {seat} at trick {number}.",
        seat=trick.winner,
        **fields,
    )
    return Finding(text, trick.number)


def lost_in_time(plan: Plan) -> Finding | None:
    """The lead loses its trick now. Kept, it is what the opponents throw the player in with."""
    pair, card = plan.pair, plan.line.card
    there = plan.other.won_with(card)
    if not (pair.is_lead and there and plan.is_forced(plan.line.first)) or there.leader in pair.us:
        return None
    if plan.line.first.winner in pair.us:
        return None
    text = phrase(
        "{card} loses its trick now. Kept, it lets {leader} put {seat} on lead.",
        card=card,
        leader=there.leader,
        seat=pair.player,
    )
    return Finding(text, there.number, Theme.SHED)
