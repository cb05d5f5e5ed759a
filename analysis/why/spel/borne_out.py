"""Tests a theme against the other cards and plays, since two lines may differ by accident."""

from __future__ import annotations

from whistsolver import Card
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme
from whistsolver.analysis.why.other_cards import Values, any_lead_will_do, as_good

_WORK_ON_A_SUIT = {Theme.RIGHT_SUIT, Theme.LONG_SUIT, Theme.DRIVE_OUT}
_LOSE_WINNERS = {*_WORK_ON_A_SUIT, Theme.CASH, Theme.CROSS, Theme.UNBLOCK, Theme.ENTRY}


def is_borne_out(pair: Contrast, finding: Finding, values: Values) -> bool:
    doubts = (
        ({*_WORK_ON_A_SUIT, Theme.FINESSE, Theme.LEAD_UP}, _another_suit_will_do),
        ({Theme.CASH, Theme.DRIVE_OUT, Theme.RIGHT_SUIT, Theme.UNBLOCK}, _only_that_suit_costs),
        ({Theme.UNBLOCK, Theme.ENTRY}, _they_just_cash),
        ({Theme.LEAVE_SUIT}, _the_suit_can_be_led),
        ({Theme.ENTRY}, _another_lead_spends_it_too),
        ({Theme.LEAVE_SUIT, Theme.LEAD_AWAY}, _the_suit_is_led_next),
        ({Theme.LEAVE_SUIT}, _a_low_lead_costs_as_much),
        ({Theme.GUARD, Theme.KEEP_WINNER}, _is_thrown_in_both_lines),
    )
    if any(finding.theme in themes and doubt(pair, finding, values) for themes, doubt in doubts):
        return False
    return not (finding.theme in _LOSE_WINNERS and _can_still_cash(pair, finding))


def _another_suit_will_do(pair: Contrast, finding: Finding, values: Values) -> bool:
    """It is as good to give up the lead in another suit. Cashing a winner first does not count."""
    now = pair.good.first
    suits = (finding.suit or pair.good.card.suit, pair.position.trump)

    def loses(card: Card) -> bool:
        ours = [card, *(each for seat in pair.partners for each in now.held(seat, card.suit))]
        return all(now.higher(each, pair.them) for each in ours)

    return pair.is_lead and any(c.suit not in suits and loses(c) for c in as_good(pair, values))


def _only_that_suit_costs(pair: Contrast, finding: Finding, values: Values) -> bool:
    """There is no hurry if every lead outside the worse card's suit is as good, in two suits."""
    others = {card for card in values if card.suit is not pair.bad.card.suit}
    if not any_lead_will_do(pair, values) or not others <= {*as_good(pair, values)}:
        return False
    if finding.theme is Theme.UNBLOCK:
        return _another_suit_will_do(pair, finding, values)
    if finding.theme is not Theme.CASH:
        return True
    ours = [trick for trick in pair.good.tricks if trick.winner in pair.us]
    is_all_we_get = len(ours) > 2 and all(trick.suit is finding.suit for trick in ours)
    return not is_all_we_get and _another_suit_will_do(pair, finding, values)


def _they_just_cash(pair: Contrast, finding: Finding, values: Values) -> bool:
    """The worse lead lets them take their tricks at once, and all the rest are ours."""
    bad = pair.bad
    rest = bad.after(bad.run(bad.first, pair.them)[-1])
    is_let_in = pair.is_lead and not pair.in_one_suit and bad.first.winner in pair.them
    return is_let_in and bool(rest) and all(trick.winner in pair.us for trick in rest)


def _the_suit_can_be_led(pair: Contrast, finding: Finding, values: Values) -> bool:
    return any(card.suit is pair.bad.card.suit for card in as_good(pair, values))


def _the_suit_is_led_next(pair: Contrast, finding: Finding, values: Values) -> bool:
    return pair.is_led_next


def _another_lead_spends_it_too(pair: Contrast, finding: Finding, values: Values) -> bool:
    """Partner's entry goes on the worse lead, and another card of that suit costs nothing."""
    spent = [pair.bad.first.plays[seat] for seat in pair.partners]
    is_blamed = pair.is_lead and not pair.in_one_suit and finding.facts.get("entry") in spent
    return is_blamed and _the_suit_can_be_led(pair, finding, values)


def _a_low_lead_costs_as_much(pair: Contrast, finding: Finding, values: Values) -> bool:
    """The lead is blamed for spending its card, but those that keep the card are no better."""
    card = pair.bad.card
    if finding.facts.get("spent") != card:
        return False
    low = [c for c in values if c.suit is card.suit and c.rank < card.rank]
    worth = [pair.worth(values[c]) for c in low if not pair.are_equals(c, card)]
    return bool(worth) and max(worth) <= pair.worth(pair.bad.result)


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


def _can_still_cash(pair: Contrast, finding: Finding) -> bool:
    """Whether, at some lead of ours in the worse line, the tricks said to be lost are there."""
    if (suit := finding.suit) is None:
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
