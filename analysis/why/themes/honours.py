"""Themes of spel that turn on where the high cards of one suit lie."""

from __future__ import annotations

from typing import NamedTuple

from whistsolver import Card, Seat
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, found, winners
from whistsolver.analysis.why.line import LineTrick
from whistsolver.language import counted, phrase

TEN = 10


class _Tenace(NamedTuple):
    """The `victim` plays before `holder`, whose `top` beats the `honour`, which beats `low`."""

    victim: Seat
    honour: Card
    holder: Seat
    top: Card
    low: Card


def finesse(pair: Contrast) -> Finding | None:
    """Our side wins with a card below an opponent's honour, or catches that honour."""
    good, trick = pair.good, pair.good.first
    tenace = _tenace(pair, trick)
    if tenace is None and trick.winner in pair.partners and pair.is_lead:
        trick = good.later[0]
        tenace = _tenace(pair, trick)
    if tenace is None or pair.more(pair.us, trick.suit) <= 0:
        return None
    is_taken_now = pair.is_lead or tenace.holder is pair.player
    if tenace.honour in pair.position.played or not is_taken_now:
        return None
    too_soon = pair.bad.tricks[: 1 + (trick is not good.first)]
    if any(each.suit is trick.suit and _tenace(pair, each) for each in too_soon):
        return None
    if not _must_lie_in_front(pair, trick, tenace.honour, tenace.holder):
        return None
    fields = {"card": good.card, **tenace._asdict()}
    if trick is good.first:
        text = phrase(
            "{card} finesses against {victim}'s {honour}. It lies in front of {holder}'s {top}, "
            "and no opponent behind can beat {low}.",
            **fields,
        )
    else:
        text = phrase(
            "{card} puts {leader} on lead, to finesse against {victim}'s {honour}. It lies in "
            "front of {holder}'s {top}, and no opponent behind can beat {low}.",
            leader=trick.leader,
            **fields,
        )
    return found(Theme.FINESSE, text, trick)


def lead_up(pair: Contrast) -> Finding | None:
    """A low lead towards partner's honour, with the cards that beat it in front of it."""
    trick, card = pair.good.first, pair.good.card
    if not pair.is_lead or (pair.in_one_suit and pair.bad.card.rank < card.rank):
        return None
    for scored in pair.only_good(pair.us, card.suit):
        holder, honour = scored.winner, scored.card
        if holder is pair.player or honour.rank <= max(card.rank, TEN):
            continue
        front, behind = _around(pair, trick, holder)
        above = trick.higher(honour, front)
        if not above or trick.higher(honour, behind):
            continue
        top = max(above, key=lambda each: each.rank)
        if not trick.higher(top, pair.us) and _must_lie_in_front(pair, trick, top, holder):
            text = phrase(
                "{card} leads towards {holder}'s {honour}. {victim} has {top} but must play "
                "first, and {honour} scores.",
                card=card,
                holder=holder,
                honour=honour,
                victim=pair.position.deal.holder(top),
                top=top,
            )
            return found(Theme.LEAD_UP, text, scored)
    return None


def lead_away(pair: Contrast) -> Finding | None:
    """A lead from under an honour lets a lower card win, which otherwise wins nothing."""
    trick, card = pair.bad.first, pair.bad.card
    if not pair.is_lead or pair.in_one_suit or not _is_cheap(pair, trick):
        return None
    above = trick.higher(trick.card, [pair.player])
    if not above or above[0].rank <= TEN:
        return None
    text = phrase(
        "{card} leads away from {honour}, and lets {seat} win with {cheap}. After {better} that "
        "card takes no trick.",
        card=card,
        honour=above[0],
        seat=trick.winner,
        cheap=trick.card,
        better=pair.good.card,
    )
    return found(Theme.LEAD_AWAY, text, trick)


def play_high(pair: Contrast) -> Finding | None:
    """Following too low lets a card win that the better card would have beaten."""
    trick, better = pair.bad.first, pair.good.card
    if pair.is_lead or better.suit is not trick.suit or not _is_cheap(pair, trick):
        return None
    if better.rank < trick.card.rank:
        return None
    text = phrase(
        "{card} lets {seat} win with {cheap}. {better} is higher, and after it {cheap} takes no "
        "trick.",
        card=pair.bad.card,
        seat=trick.winner,
        cheap=trick.card,
        better=better,
    )
    return found(Theme.PLAY_HIGH, text, trick)


def keep_winner(pair: Contrast) -> Finding | None:
    """The card wins nothing now, and if it is kept the player takes more tricks in its suit."""
    card, me = pair.bad.card, pair.player
    if pair.bad.first.winner is me or (pair.is_lead and card.rank < TEN):
        return None
    if pair.more(pair.us, card.suit) <= 0 or pair.more((me,), card.suit) <= 0:
        return None
    won = pair.good.won((me,), card.suit)
    if scored := pair.good.won_with(card):
        text = phrase(
            "{card} wins nothing now. Kept, it takes trick {number}.",
            card=card,
            number=scored.number,
        )
        return found(Theme.KEEP_WINNER, text, scored)
    if card.suit is pair.bad.first.suit or pair.in_one_suit or won[-1].kept(me, card.suit):
        return None
    text = counted(
        "{card} shortens {seat}'s {suit}. They take {count} trick after {better}, and {fewer} "
        "after {card}.",
        "{card} shortens {seat}'s {suit}. They take {count} tricks after {better}, and {fewer} "
        "after {card}.",
        len(won),
        card=card,
        seat=me,
        suit=card.suit,
        better=pair.good.card,
        fewer=len(pair.bad.won((me,), card.suit)),
    )
    return found(Theme.KEEP_WINNER, text, *won)


def drive_out(pair: Contrast) -> Finding | None:
    """The lead costs an opponent a high card, and a lower one of ours then scores."""
    now, suit = pair.good.first, pair.good.card.suit
    if not pair.is_lead or pair.in_one_suit or now.winner in pair.us or now.is_ruffed:
        return None
    freed = [trick for trick in pair.only_good(pair.us, suit) if trick.card.rank < now.card.rank]
    if not freed or any(trick.is_ruffed for trick in freed):
        return None
    text = counted(
        "{card} drives out {seat}'s {stopper}, and {cards} scores. After {other} it does not.",
        "{card} drives out {seat}'s {stopper}, and {cards} score. After {other} they do not.",
        len(freed),
        card=pair.good.card,
        seat=now.winner,
        stopper=now.card,
        cards=winners(freed),
        other=pair.bad.card,
    )
    return found(Theme.DRIVE_OUT, text, *freed)


def leave_suit(pair: Contrast) -> Finding | None:
    """The lead spends a card of ours that could beat an opponent's honour, which then scores."""
    now, suit = pair.bad.first, pair.bad.card.suit
    if not pair.is_lead or pair.in_one_suit:
        return None
    spent = max((now.plays[seat] for seat in pair.us), key=lambda c: (c.suit is suit, c.rank))
    freed = [
        trick
        for trick in pair.only_bad(pair.them, suit)
        if TEN <= trick.card.rank < spent.rank and not trick.is_ruffed
    ]
    if not freed:
        return None
    text = counted(
        "Leading {suit} spends {spent}, and {cards} scores. After {card} it does not.",
        "Leading {suit} spends {spent}, and {cards} score. After {card} they do not.",
        len(freed),
        suit=suit,
        spent=spent,
        cards=winners(freed),
        card=pair.good.card,
    )
    return found(Theme.LEAVE_SUIT, text, *freed)


def _is_cheap(pair: Contrast, trick: LineTrick) -> bool:
    return (
        trick.winner in pair.them
        and not trick.is_ruffed
        and not pair.good.won_with(trick.card)
        and pair.more(pair.them, trick.suit) < 0
    )


def _around(pair: Contrast, trick: LineTrick, seat: Seat) -> tuple[list[Seat], list[Seat]]:
    """The opponents who play before that seat, and those who play after it."""
    order = list(trick.plays)
    place = order.index(seat)
    return (
        [each for each in order[:place] if each in pair.them],
        [each for each in order[place:] if each in pair.them],
    )


def _tenace(pair: Contrast, trick: LineTrick) -> _Tenace | None:
    if trick.leader not in pair.us or trick.winner not in pair.us or trick.is_ruffed:
        return None
    for holder in (seat for seat in pair.us if seat is not trick.leader):
        front, behind = _around(pair, trick, holder)
        held = trick.held(holder, trick.suit)
        if any(_can_ruff(pair, trick, seat) for seat in behind):
            continue
        for victim in front:
            played = trick.plays[victim]
            is_covered = played in trick.higher(trick.lead, [victim]) and trick.lead.rank >= TEN
            low = trick.lead if is_covered else trick.card
            above = trick.higher(low, [victim])
            if not (held and above and behind) or trick.higher(low, behind):
                continue
            if held[0].rank > above[0].rank >= TEN:
                return _Tenace(victim, above[0], holder, held[0], low)
    return None


def _can_ruff(pair: Contrast, trick: LineTrick, seat: Seat) -> bool:
    trump = pair.position.trump
    return bool(trump and trick.held(seat, trump)) and not trick.held(seat, trick.suit)


def _must_lie_in_front(pair: Contrast, trick: LineTrick, honour: Card, holder: Seat) -> bool:
    """Whether the gain vanishes when the honour lies behind `holder`.

    Where nobody there has a card to exchange, it must score in the bad line only.
    """
    _, behind = _around(pair, trick, holder)
    small = [card for seat in behind for card in pair.position.hand(seat).in_suit(honour.suit)]
    if small:
        return pair.levelled_by(honour, small[-1]) is not None
    return bool(behind and pair.bad.won_with(honour)) and not pair.good.won_with(honour)
