"""Themes of spel in which an opponent has to play before the card that could beat theirs."""

from __future__ import annotations

from typing import NamedTuple

from whistsolver import Card, Seat, Suit
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, found
from whistsolver.analysis.why.line import LineTrick
from whistsolver.analysis.why.suits import TEN
from whistsolver.language import phrase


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
    is_entry = trick.winner is pair.player and pair.bad.first.winner is not pair.player
    is_entry = trick.winner in pair.partners if pair.is_lead else is_entry
    if tenace is None and is_entry and good.later:
        trick = good.later[0]
        tenace = _tenace(pair, trick)
    if tenace is None or pair.moved_in(trick.suit) <= 0:
        return None
    if all(each.card.rank > tenace.honour.rank for each in good.won(pair.us, trick.suit)):
        return None
    if len(trick.higher(tenace.low, [tenace.victim])) > 1 and not good.won_with(tenace.low):
        return None  # The honours are split, and the low card never scores.
    stays_below = tenace.holder is pair.player and good.card.rank < tenace.honour.rank
    is_taken_now = pair.is_lead or stays_below or trick is not good.first
    if tenace.honour in pair.position.played or not is_taken_now:
        return None
    too_soon = pair.bad.tricks[: 1 + (trick is not good.first)]
    if pair.more(pair.us, trick.suit) <= 0:
        too_soon = pair.bad.tricks
    if any(each.suit is trick.suit and _tenace(pair, each) for each in too_soon):
        return None
    is_free = pair.is_lead and not pair.in_one_suit
    if is_free and not pair.bad.won_with(tenace.honour) and _is_taken_as_often(pair, trick.suit):
        return None  # It works in both lines.
    has_a_choice = is_free or trick is not good.first
    if has_a_choice and pair.runs(trick.hands, trick.leader, trick.suit, _still_won(pair, trick)):
        return None  # The honour drops.
    # A long suit may come in however it lies, and the finesse is still how it comes in here.
    is_the_way_in = pair.more(pair.us, trick.suit) > 1 and not good.won_with(tenace.honour)
    others = [card for card in pair.position.legal_cards if card.suit is not trick.suit]
    is_the_way_in |= is_free and trick is good.first and pair.all_worse(good, pair.position, others)
    if not (is_the_way_in or _must_lie_in_front(pair, trick, tenace.honour, tenace.holder)):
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
    return found(Theme.FINESSE, text, trick, suit=trick.suit)


def _is_taken_as_often(pair: Contrast, suit: Suit) -> bool:
    """Whether the bad line has as many finesses in that suit as the good one."""
    good, bad = (
        sum(trick.suit is suit and bool(_tenace(pair, trick)) for trick in line.tricks)
        for line in (pair.good, pair.bad)
    )
    return bad >= good


def third_hand(pair: Contrast) -> Finding | None:
    """The player stays below an honour that has not been played, and keeps a card above it."""
    now, low, top = pair.good.first, pair.good.card, pair.bad.card
    if len(pair.position.trick.cards) != 2 or not pair.in_one_suit or low.suit is not now.suit:
        return None
    _, victim, _, behind = now.plays
    under = [c for c in now.kept(victim, now.suit) if max(low.rank, TEN - 1) < c.rank < top.rank]
    is_heading = pair.position.trick.add(low).winner is pair.player
    if now.leader in pair.them or not under or not is_heading or pair.moved_in(now.suit) <= 0:
        return None
    if any(low.rank < each.rank < top.rank for each in now.held(behind, now.suit)[1:]):
        return None
    text = phrase(
        "{card} finesses against {victim}'s {honour}, and keeps {other} above it.",
        card=low,
        victim=victim,
        honour=under[0],
        other=top,
    )
    return found(Theme.FINESSE, text, now, suit=now.suit)


def repeat_finesse(pair: Contrast) -> Finding | None:
    """A high lead can be left to run. After a low one, partner wins and cannot finesse again."""
    good, stuck = pair.good, pair.bad.first
    tenace = _tenace(pair, good.first) if pair.is_lead and pair.in_one_suit else None
    if tenace is None or tenace.low != good.card or stuck.winner is not tenace.holder:
        return None
    scored, suit = pair.bad.won_with(tenace.honour), good.card.suit
    can_run = good.first.held(tenace.holder, suit)[-1].rank < good.card.rank
    if not (scored and can_run and _tenace(pair, stuck)) or good.won_with(tenace.honour):
        return None
    text = phrase(
        "{card} finesses against {victim}'s {honour}, and keeps the lead if it is not covered. "
        "After {other}, {holder} wins the trick and is in the wrong hand to finesse again.",
        card=good.card,
        victim=tenace.victim,
        honour=tenace.honour,
        other=pair.bad.card,
        holder=tenace.holder,
    )
    if any(trick.suit is suit and _tenace(pair, trick) for trick in pair.bad.later):
        return None
    return found(Theme.FINESSE, text, scored, suit=suit)


def wait_to_finesse(pair: Contrast) -> Finding | None:
    """The player leads from the tenace, where partner could have led up to it."""
    suit = pair.bad.card.suit
    trick = next((each for each in pair.good.tricks if each.suit is suit), None)
    if not pair.is_lead or trick is None or pair.more(pair.us, suit) <= 0:
        return None
    tenace = _tenace(pair, trick)
    if tenace is None or tenace.holder is not pair.player:
        return None
    if not _must_lie_in_front(pair, trick, tenace.honour, tenace.holder):
        return None
    text = phrase(
        "{other} leads the {suit} from the wrong hand. After {card}, {leader} leads them at trick "
        "{number}, through {victim}'s {honour} and up to {holder}'s {top}.",
        other=pair.bad.card,
        suit=suit,
        card=pair.good.card,
        leader=trick.leader,
        number=trick.number,
        victim=tenace.victim,
        honour=tenace.honour,
        holder=tenace.holder,
        top=tenace.top,
    )
    return found(Theme.FINESSE, text, trick, suit=suit)


def lead_up(pair: Contrast) -> Finding | None:
    """A low lead towards partner's honour, with the cards that beat it in front of it."""
    is_low = pair.is_lead and not (pair.in_one_suit and pair.bad.card.rank < pair.good.card.rank)
    if pair.is_only_delayed:
        return None
    if is_low and (finding := _lead_up(pair, pair.good.first)):
        return finding
    winner = pair.good.first.winner
    is_entry = winner in pair.us and winner is not pair.bad.first.winner and pair.good.later
    return _lead_up(pair, pair.good.later[0]) if is_entry else None


def _lead_up(pair: Contrast, trick: LineTrick) -> Finding | None:
    card = trick.lead
    for scored in pair.only_good(pair.us, card.suit):
        holder, honour = scored.winner, scored.card
        if (
            holder is trick.leader
            or honour.rank <= max(card.rank, TEN)
            or scored.number < trick.number
        ):
            continue
        front, behind = _around(pair, trick, holder)
        above = trick.higher(honour, front)
        is_bare = any(trick.held(seat, honour.suit) == above for seat in front)
        if not above or is_bare or trick.higher(honour, behind):
            continue
        own = trick.held(trick.leader, honour.suit)
        if any(trick.higher(each, pair.them) == above for each in own):
            continue  # The leader has its equal, which could drive out the top card anywhere.
        ours = (each for seat in pair.us for each in trick.held(seat, honour.suit))
        if sum(trick.higher(each, pair.them) == above for each in ours) > 2:
            continue  # A solid sequence gets its tricks from either side.
        top = max(above, key=lambda each: each.rank)
        if not trick.higher(top, pair.us) and _must_lie_in_front(pair, trick, top, holder):
            fields = {"card": pair.good.card, "holder": holder, "honour": honour, "top": top}
            victim = pair.position.deal.holder(top)
            if trick is pair.good.first:
                text = phrase(
                    "{card} leads towards {holder}'s {honour}. {victim} has {top} but must play "
                    "first, and {honour} scores.",
                    victim=victim,
                    **fields,
                )
            else:
                text = phrase(
                    "{card} puts {leader} on lead, to play towards {holder}'s {honour}. {victim} "
                    "has {top} but must play first, and {honour} scores.",
                    leader=trick.leader,
                    victim=victim,
                    **fields,
                )
            return found(Theme.LEAD_UP, text, scored, suit=card.suit)
    return None


def finessed(pair: Contrast, trick: LineTrick) -> Card | None:
    """The honour that a finesse in that trick gets past."""
    tenace = _tenace(pair, trick)
    return tenace.honour if tenace else None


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
        # A bare top card has to be played, whatever the opponent in front does.
        if len(held) < 2 or any(_can_ruff(pair, trick, seat) for seat in behind):
            continue
        for victim in front:
            played = trick.plays[victim]
            is_covered = played in trick.higher(trick.lead, [victim]) and trick.lead.rank >= TEN
            kept = trick.kept(victim, trick.suit)
            ours = (card for seat in pair.us for card in trick.kept(seat, trick.suit))
            if is_covered and kept and all(card.rank < kept[0].rank for card in ours):
                continue  # The cover promotes the victim's own next card.
            low = trick.lead if is_covered else trick.card
            if not is_covered and played.suit is trick.suit and trick.kept(victim, trick.suit):
                # The honour may go up at once, and then it is the card below it that gains.
                under = [each for each in held if each.rank < played.rank]
                if under and trick.winner is holder and played.rank >= TEN:
                    low = low if trick.higher(low, [victim]) else under[0]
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

    Where nobody there has a card to exchange, it must not score in the good line.
    """
    _, behind = _around(pair, trick, holder)
    small = [card for seat in behind for card in pair.position.hand(seat).in_suit(honour.suit)]
    if small:
        return pair.levelled_by(honour, small[-1]) is not None
    return bool(behind) and not pair.good.won_with(honour)


def _still_won(pair: Contrast, trick: LineTrick) -> int:
    return sum(each.number >= trick.number for each in pair.good.won(pair.us, trick.suit))
