"""Tests a theme against the other cards and plays, since two lines may differ by accident."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import product

from whistsolver import Card, Hand, Seat, Suit, Tricks

from .contrast import Contrast, merit
from .finding import Finding, Theme

Values = Mapping[Card, Tricks]

_KEEP_THE_CARD = {Theme.LOW_CARD, Theme.EXIT_CARD, Theme.RESCUE}
_WORK_ON_A_SUIT = {Theme.RIGHT_SUIT, Theme.LONG_SUIT, Theme.DRIVE_OUT}
_LOSE_WINNERS = {*_WORK_ON_A_SUIT, Theme.CASH, Theme.CROSS, Theme.UNBLOCK, Theme.ENTRY}
_TURN_ON_A_DISCARD = {Theme.NO_DISCARD, Theme.SHED, Theme.PARTNER_SHEDS}


def is_borne_out(pair: Contrast, finding: Finding, values: Values) -> bool:
    """`values` are the solved results of all the cards that the player may choose."""
    doubts = (
        (_KEEP_THE_CARD, _keeping_is_no_help),
        (_WORK_ON_A_SUIT, _another_suit_will_do),
        (_TURN_ON_A_DISCARD, _the_same_suit_will_do),
        ({Theme.LEAVE_SUIT}, _the_suit_can_be_led),
    )
    if any(finding.theme in themes and doubt(pair, finding, values) for themes, doubt in doubts):
        return False
    return not (finding.theme in _LOSE_WINNERS and _can_still_cash(pair, finding))


def _keeping_is_no_help(pair: Contrast, finding: Finding, values: Values) -> bool:
    """The other cards of its suit keep the worse card too, and they cost as much."""
    card, position = pair.bad.card, pair.position
    if pair.in_one_suit or "exit" in finding.facts:  # That exit is partner's.
        return False
    keeping = [
        each for each in values if each.suit is card.suit and not pair.are_equals(each, card)
    ]
    if pair.is_lead:  # One that can be left to win the trick costs for a reason of its own.
        held = (pair.bad.first.held(seat, card.suit) for seat in pair.them)
        forced = max((cards[-1].rank for cards in held if cards), default=0)
        keeping = [each for each in keeping if each.rank < forced]
    worth = merit(position, pair.bad.result)
    return bool(keeping) and all(merit(position, values[each]) <= worth for each in keeping)


def _another_suit_will_do(pair: Contrast, finding: Finding, values: Values) -> bool:
    """It is as good to give up the lead in another suit. Cashing a winner first does not count."""
    now = pair.good.first
    tops = {each.suit for seat in pair.us for each in now.hands[seat] if not now.higher(each, Seat)}
    return pair.is_lead and any(
        card.suit not in (finding.suit, *tops) for card in _as_good(pair, values)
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


def _as_good(pair: Contrast, values: Values) -> list[Card]:
    return [card for card, tricks in values.items() if tricks == pair.good.result]


def _can_still_cash(pair: Contrast, finding: Finding) -> bool:
    """Whether, at some lead of ours in the worse line, the tricks said to be lost are there."""
    if (suit := finding.suit) is None:
        return False
    won, named = pair.bad.won(pair.us, suit), finding.facts.get("cards")
    wanted = len(pair.good.won(pair.us, suit))
    if finding.theme in (Theme.CASH, Theme.CROSS) and isinstance(named, tuple):
        wanted = len(named)
    return wanted > len(won) and any(
        _runs(pair, trick.hands, trick.leader, suit, wanted - taken)
        for trick in pair.bad.later
        if trick.leader in pair.us
        for taken in [sum(each.number < trick.number for each in won)]
    )


def _runs(pair: Contrast, hands: Mapping[Seat, Hand], leader: Seat, suit: Suit, count: int) -> bool:
    """Whether we take that many rounds in a row from the top, with no finesse and no ruff."""
    if count <= 0:
        return True
    held = {seat: cards for seat in Seat if (cards := list(hands[seat].in_suit(suit)))}
    trump = pair.position.trump
    if leader not in held or (
        trump and any(seat not in held and hands[seat].in_suit(trump) for seat in pair.them)
    ):
        return False
    ours = [seat for seat in pair.us if seat in held]
    theirs = {seat: held[seat][-1] for seat in pair.them if seat in held}
    to_beat = max((held[seat][0].rank for seat in theirs), default=0)
    for chosen in product(*({held[seat][0], held[seat][-1]} for seat in ours)):
        plays = {**theirs, **dict(zip(ours, chosen, strict=True))}
        winner, top = max(plays.items(), key=lambda play: play[1].rank)
        left = {**hands, **{seat: hands[seat].without(card) for seat, card in plays.items()}}
        if top.rank > to_beat and _runs(pair, left, winner, suit, count - 1):
            return True
    return False
