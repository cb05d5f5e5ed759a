"""The steps of a plan in words, each with a weight for how much it explains."""

from __future__ import annotations

from collections.abc import Iterator

from whistsolver.analysis.why.finding import winners
from whistsolver.analysis.why.line import LineTrick
from whistsolver.language import Message, all_of, phrase

from .plan import Plan, Shed, Spell
from .story import PlanStep

_MOST_CARDS_NAMED = 4
# What a step gains by coming at once, and by leaving the opponents on lead for good.
_AT_ONCE, FOR_GOOD = 3, 4


def steps_of(plan: Plan) -> list[PlanStep]:
    return [step for step in _steps(plan) if step.first.number > plan.since]


def _steps(plan: Plan) -> Iterator[PlanStep]:
    told = [trick for spell in plan.spells for trick in spell.tricks]
    if first := _worse_lead(plan):
        told.append(first.first)
        yield first
    for trick in plan.line.tricks:
        if trick not in told:
            yield from _on_their_lead(plan, trick)
    for place, spell in enumerate(plan.spells):
        # Our first spell answers the question of what the player should have done.
        bonus = (place == 0) + (spell is plan.first_spell) * (_AT_ONCE if plan.is_ours else 1)
        if spell.cashed:
            yield _cashing(plan, spell, bonus)
        yield _exit(plan, spell, bonus)
    if opened := plan.opened:
        fields = {"leader": opened.leader, "suit": opened.suit, "number": opened.number}
        text = phrase("{when} it is {leader} who opens the {suit}, at trick {number}", **fields)
        gain = phrase(
            "and that saves {side} a trick in the suit", side=plan.side, opened=opened.suit
        )
        yield PlanStep(opened, opened, FOR_GOOD + 1, text, (gain,))
    run = plan.last_run
    if plan.run_gains and len(run) > 1 and all(run[0] is not each.exit for each in plan.spells):
        text = phrase("{when} {side} cannot get off lead", side=plan.side.other)
        rest = phrase("and take the last {count} tricks", count=len(run))
        yield PlanStep(run[0], run[-1], FOR_GOOD, text, (rest,), is_outcome=True)


def in_a_row(plan: Plan, run: list[LineTrick]) -> tuple[Message, ...]:
    side, count = plan.side.other, len(run)
    if count < 2:
        return ()
    if run[-1] is plan.line.tricks[-1]:
        return (phrase("and {side} take the last {count} tricks", side=side, count=count),)
    return (phrase("and {side} take {count} in a row", side=side, count=count),)


def _worse_lead(plan: Plan) -> PlanStep | None:
    """The worse card's trick, if it goes to our side where the better card's goes otherwise."""
    pair, now = plan.pair, plan.line.first
    if plan.is_ours or now.winner in pair.them or not pair.is_lead:
        return None
    if pair.in_one_suit and pair.good.first.winner is now.winner:
        return None
    fields = {"seat": now.winner, "winner": now.card}
    if not any(now.held(seat, now.suit) for seat in pair.them):
        text = phrase(
            "{when} the opponents have no {suit}, and {seat} wins with {winner}",
            suit=now.suit,
            **fields,
        )
    elif now.winner is not pair.player and now.held(now.winner, now.suit) == [now.card]:
        text = phrase(
            "{when} {seat} has to win with the bare {bare}", seat=now.winner, bare=now.card
        )
    elif (above := now.higher(now.card, pair.them)) and not now.is_ruffed:
        text = phrase(
            "{when} the opponents duck, and {seat} wins with {winner}", above=above[0], **fields
        )
    else:
        text = phrase("{when} {seat} wins with {winner}", **fields)
    sheds = plan.sheds(now)
    extra = () if sheds else _as_extra(plan, now)
    weight = 2 + 3 * (not pair.good.won_with(now.card)) + _weight(sheds, _AT_ONCE)
    return PlanStep(now, now, weight, text, (*extra, *_shedding(sheds)))


def _as_extra(plan: Plan, trick: LineTrick) -> tuple[Message, ...]:
    if not plan.is_extra(trick):
        return ()
    return (phrase("a card that takes no trick after {other}", other=plan.other.card),)


def _on_their_lead(plan: Plan, trick: LineTrick) -> Iterator[PlanStep]:
    wait = trick.number - plan.line.first.number
    sheds = [each for each in plan.sheds(trick) if each.card != plan.line.card]
    if wait:
        sheds = [each for each in sheds if each.is_needed and (each.is_dangerous or wait < 3)]
    if not sheds:
        return
    fields = {"lead": trick.lead, "sheds": _getting_rid(sheds)}
    if trick.lead == plan.line.card:
        text = phrase("On {lead}, {sheds}", **fields)
    elif not wait:
        text = phrase("{when} {sheds} on this trick", sheds=fields["sheds"])
    else:
        text = phrase(
            "{when} {leader} leads {lead} at trick {number}, and {sheds}",
            leader=trick.leader,
            number=trick.number,
            **fields,
        )
    yield PlanStep(trick, trick, _weight(sheds, max(_AT_ONCE - wait, 0)), text)


def _weight(sheds: list[Shed], bonus: int = 0) -> int:
    return max((bonus + 2 * each.is_needed + each.is_dangerous for each in sheds), default=0)


def _getting_rid(sheds: list[Shed]) -> object:
    return all_of(
        phrase(
            "{seat} gets rid of {thrown}",
            seat=seat,
            thrown=all_of(each.card for each in sheds if each.seat is seat),
        )
        for seat in dict.fromkeys(each.seat for each in sheds)
    )


def _shedding(sheds: list[Shed]) -> tuple[Message, ...]:
    return (phrase("while {sheds}", sheds=_getting_rid(sheds)),) if sheds else ()


def _cashing(plan: Plan, spell: Spell, bonus: int) -> PlanStep:
    cashed, first = spell.cashed, spell.cashed[0]
    sheds = [each for trick in cashed for each in plan.sheds(trick)]
    sheds = [each for each in sheds if each.is_needed or spell is plan.first_spell]
    removed, must_wait = plan.exits_removed(spell), plan.must_wait(spell)
    if len(cashed) > _MOST_CARDS_NAMED:
        suits = all_of(dict.fromkeys(trick.suit for trick in cashed))
        text = phrase(
            "{when} {side} take {count} tricks in {suits}",
            side=plan.side,
            count=len(cashed),
            suits=suits,
        )
    elif all(trick.winner is first.leader for trick in cashed):
        cards = all_of(trick.card for trick in cashed)
        text = phrase("{when} {seat} cashes {cards}", seat=first.leader, cards=cards)
    elif len(cashed) == 1:
        text = phrase(
            "{when} {leader} leads {lead} to {entry}",
            leader=first.leader,
            lead=first.lead,
            entry=winners(cashed),
        )
    else:
        text = phrase("{when} {side} win with {cards}", side=plan.side, cards=winners(cashed))
    if must_wait and spell is plan.first_spell and plan.is_ours:
        text = phrase("{step} before giving up the lead", step=text)
    riders = _shedding(sheds)
    if removed:
        seat = next((each for each, _ in removed if each is spell.exit.winner), removed[0][0])
        own = [suit for each, suit in removed if each is seat]
        strips = phrase("which takes away {seat}'s exit in {suits}", seat=seat, suits=all_of(own))
        riders = (strips, *riders)
    weight = bonus + must_wait + 2 * bool(removed) + _weight(sheds)
    return PlanStep(
        first, cashed[-1], weight + (plan.is_for_good(spell) and bool(riders)), text, riders
    )


def _exit(plan: Plan, spell: Spell, bonus: int) -> PlanStep:
    trick, is_for_good = spell.exit, plan.is_for_good(spell)
    run = plan.line.run(trick, plan.opponents)
    sheds = [each for each in plan.sheds(trick) if each.is_needed or spell is plan.first_spell]
    fields = {"exit": trick.lead, "seat": trick.winner, "winner": trick.card}
    thrown_in = {"exit": trick.lead, "victim": trick.winner, "winner": trick.card}
    where = {"leader": trick.leader, "number": trick.number}
    is_long = len(run) > (1 if is_for_good else 2)
    is_throw_in = is_long and (
        plan.is_forced(trick) or (is_for_good and not plan.can_be_ducked(trick))
    )
    if trick.lead == plan.line.card and is_throw_in:
        text = phrase("{exit} throws {victim} in with {winner}", **thrown_in)
    elif trick.lead == plan.line.card:
        text = phrase("{exit} gives the lead to {seat}'s {winner}", **fields)
    elif is_throw_in:
        text = phrase(
            "{when} {leader}'s {exit} at trick {number} throws {victim} in with {winner}",
            **thrown_in,
            **where,
        )
    else:
        text = phrase(
            "{when} {leader} gets off lead at trick {number}, with {exit} to {seat}'s {winner}",
            **fields,
            **where,
        )
    lacks_low = plan.lacks_low_card(trick)
    riders: tuple[Message, ...] = ()
    if lacks_low:
        riders = (phrase("as {low} is no longer there to duck with", low=plan.pair.bad.card),)
    elif trick is plan.line.first and plan.is_forced(trick) and not (is_long or sheds):
        riders = _as_extra(plan, trick)
    rest = in_a_row(plan, run) if is_long else ()
    same = plan.other.played(trick.lead)
    is_new = same.lead != trick.lead or same.winner in plan.seats
    weight = bonus + FOR_GOOD * is_for_good + 3 * lacks_low + _weight(sheds)
    weight += 2 * (plan.is_ours and spell is not plan.first_spell and trick.lead == plan.other.card)
    weight += is_new + (not plan.other.won_with(trick.card))
    last = run[-1] if rest else trick
    return PlanStep(trick, last, weight, text, (*riders, *_shedding(sheds), *rest))
