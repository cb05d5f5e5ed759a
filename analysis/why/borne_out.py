"""Tests a theme against the other cards and plays, since two lines may differ by accident."""

from __future__ import annotations

from collections.abc import Mapping

from whistsolver import Card, Mode, Seat, Tricks

from .contrast import Contrast, merit
from .finding import Finding, Theme

Values = Mapping[Card, Tricks]

_WORK_ON_A_SUIT = {Theme.RIGHT_SUIT, Theme.LONG_SUIT, Theme.DRIVE_OUT}
_LOSE_WINNERS = {*_WORK_ON_A_SUIT, Theme.CASH, Theme.CROSS, Theme.UNBLOCK, Theme.ENTRY}
_TURN_ON_A_DISCARD = {Theme.NO_DISCARD, Theme.SHED, Theme.PARTNER_SHEDS}


def is_borne_out(pair: Contrast, finding: Finding, values: Values) -> bool:
    """`values` are the solved results of all the cards that the player may choose."""
    doubts = (
        ({Theme.RESCUE}, _keeping_is_no_help),
        ({Theme.EXIT_CARD, Theme.LOW_CARD}, _low_card_is_no_help),
        (set(Theme), _exits_in_both_lines),
        (_WORK_ON_A_SUIT, _another_suit_will_do),
        (_TURN_ON_A_DISCARD, _the_same_suit_will_do),
        ({Theme.LEAVE_SUIT}, _the_suit_can_be_led),
        ({Theme.LEAVE_SUIT}, _a_low_lead_costs_as_much),
        ({Theme.GUARD, Theme.KEEP_WINNER}, _is_thrown_in_both_lines),
    )
    if any(finding.theme in themes and doubt(pair, finding, values) for themes, doubt in doubts):
        return False
    return not (finding.theme in _LOSE_WINNERS and _can_still_cash(pair, finding))


def any_lead_will_do(pair: Contrast, values: Values) -> bool:
    """If a third suit is as good, then the point lies in what the worse card spoils."""
    suits = {card.suit for card in _as_good(pair, values)} - {pair.good.card.suit}
    return pair.is_lead and not pair.in_one_suit and bool(suits)


def has_own_harm(pair: Contrast, values: Values) -> bool:
    """Whether the worse card costs more than one that neither is like it nor does the work."""
    others = [
        merit(pair.position, tricks)
        for card, tricks in values.items()
        if card.suit is not pair.good.card.suit and not pair.are_equals(card, pair.bad.card)
    ]
    return not others or max(others) > merit(pair.position, pair.bad.result)


def _low_card_is_no_help(pair: Contrast, finding: Finding, values: Values) -> bool:
    """It goes under the same card in both lines, or cards that keep it cost nearly as much."""
    card, now = pair.bad.card, pair.bad.first
    over = finding.facts.get("over")
    if pair.in_one_suit or (isinstance(over, Card) and now.touch(over, now.card, now.winner)):
        return not pair.in_one_suit
    if finding.facts.get("low") != card:
        return False
    keeping = [
        c for c in values if c.suit is not pair.good.card.suit and not pair.are_equals(c, card)
    ]
    # One that is sure to win the trick costs for a reason of its own.
    own = [each for each in keeping if each.suit is card.suit]
    if pair.is_lead and "under" in finding.facts and not any(now.higher(c, pair.them) for c in own):
        keeping, own = [each for each in keeping if each not in own], []
    worth = merit(pair.position, pair.bad.result)
    saved = (merit(pair.position, values[each]) - worth for each in own or keeping)
    return 2 * max(saved, default=pair.gap) < pair.gap


def _exits_in_both_lines(pair: Contrast, finding: Finding, values: Values) -> bool:
    """An exit that is still there when the worse line has use for it was never at stake."""
    card, late = finding.facts.get("exit"), finding.facts.get("winner")
    taken = pair.bad.won_with(late) if isinstance(late, Card) else None
    return all(
        any(t.lead == card and (t.leader in pair.us) != (t.winner in pair.us) for t in tricks)
        for tricks in (pair.good.later, pair.bad.after(taken or pair.bad.first))
    )


def _keeping_is_no_help(pair: Contrast, finding: Finding, values: Values) -> bool:
    """The other cards of its suit keep the worse card too, and they cost as much."""
    card = pair.bad.card
    if pair.in_one_suit:
        return False
    needed = [each for each in (card, finding.facts.get("exit")) if isinstance(each, Card)]
    keeping = [
        each
        for each in values
        if each.suit is card.suit and not any(pair.are_equals(each, other) for other in needed)
    ]
    if pair.is_lead:  # One that can be left to win the trick costs for a reason of its own.
        held = (pair.bad.first.held(seat, card.suit) for seat in pair.them)
        forced = max((cards[-1].rank for cards in held if cards), default=0)
        keeping = [each for each in keeping if each.rank < forced]
    worth = merit(pair.position, pair.bad.result)
    return bool(keeping) and all(merit(pair.position, values[each]) <= worth for each in keeping)


def _another_suit_will_do(pair: Contrast, finding: Finding, values: Values) -> bool:
    """It is as good to give up the lead in another suit. Cashing a winner first does not count."""
    now = pair.good.first
    tops = {each.suit for seat in pair.us for each in now.hands[seat] if not now.higher(each, Seat)}
    return pair.is_lead and any(
        card.suit not in (finding.suit or pair.good.card.suit, *tops)
        for card in _as_good(pair, values)
    )


def _the_same_suit_will_do(pair: Contrast, finding: Finding, values: Values) -> bool:
    """Another lead in the worse card's suit gives the same discards, and costs nothing."""
    if not pair.is_lead or pair.in_one_suit or "thrown" not in finding.facts:
        return False
    return any(
        card.suit is pair.bad.card.suit and not any(pair.are_equals(card, c) for c in finding.cards)
        for card in _as_good(pair, values)
    )


def _the_suit_can_be_led(pair: Contrast, finding: Finding, values: Values) -> bool:
    return any(card.suit is pair.bad.card.suit for card in _as_good(pair, values))


def _a_low_lead_costs_as_much(pair: Contrast, finding: Finding, values: Values) -> bool:
    """The lead is blamed for spending its card, but those that keep the card are no better."""
    card = pair.bad.card
    if finding.facts.get("spent") != card:
        return False
    low = [c for c in values if c.suit is card.suit and c.rank < card.rank]
    worth = [merit(pair.position, values[c]) for c in low if not pair.are_equals(c, card)]
    return bool(worth) and max(worth) <= merit(pair.position, pair.bad.result)


def _is_thrown_in_both_lines(pair: Contrast, finding: Finding, values: Values) -> bool:
    """By the trick that is cited, the better line has parted with as many of the suit."""
    suit = pair.bad.card.suit
    if pair.in_one_suit or finding.suit is not suit or not pair.bad.first.is_discard(pair.player):
        return False
    good, bad = (
        sum(trick.number < finding.last_trick for trick in line.discards(pair.player, suit))
        for line in (pair.good, pair.bad)
    )
    return good >= bad and not pair.good.won_with(pair.bad.card)


def _as_good(pair: Contrast, values: Values) -> list[Card]:
    return [card for card, tricks in values.items() if tricks == pair.good.result]


def _can_still_cash(pair: Contrast, finding: Finding) -> bool:
    """Whether, at some lead of ours in the worse line, the tricks said to be lost are there."""
    if (suit := finding.suit) is None or pair.position.mode is Mode.NOLLSPEL:
        return False
    won, named = pair.bad.won(pair.us, suit), finding.facts.get("cards")
    wanted = len(pair.good.won(pair.us, suit))
    if finding.theme in (Theme.CASH, Theme.CROSS) and isinstance(named, tuple):
        wanted = len(named)
    return wanted > len(won) and any(
        pair.runs(trick.hands, trick.leader, suit, wanted - taken)
        for trick in pair.bad.later
        if trick.leader in pair.us
        for taken in [sum(each.number < trick.number for each in won)]
    )
