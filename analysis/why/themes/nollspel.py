"""Themes of nollspel about the cards that win a trick. The good line is the one with fewer."""

from __future__ import annotations

from dataclasses import replace

from whistsolver import Card, Seat
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Held, Theme, found
from whistsolver.analysis.why.line import LineTrick
from whistsolver.analysis.why.moved_tricks import fate
from whistsolver.language import phrase


def shed(pair: Contrast) -> Finding | None:
    """The card goes at no cost now. Kept, it or its equal wins a trick."""
    good, card = pair.good, pair.good.card
    if pair.is_lead and good.first.winner is pair.player:
        return None
    if pair.in_one_suit and card.rank < pair.bad.card.rank:
        return None
    if good.first.winner in pair.us and pair.bad.first.winner in pair.them:
        return None
    taken = wins_later(pair)
    if taken is None:
        return None
    if good.tricks[taken.number - good.first.number].winner is pair.player:
        taken = pair.bad.won((pair.player,), card.suit)[-1]  # The first is won in both lines.
    is_extra = pair.more((pair.player,), card.suit) < 0 and pair.more(pair.us, card.suit) < 0
    if not (is_extra and (had_to_win(taken) or pair.card_matters(pair.player))):
        return None
    if good.first.winner in pair.us:
        now = phrase(
            "this trick goes to {side} either way, so {card} can go now", side=pair.side, card=card
        )
    else:
        now = phrase("{card} can go now without winning", card=card)
    text = phrase(
        "{now!c}. After {other}, {seat} wins trick {number} with {winner}.",
        now=now,
        other=pair.bad.card,
        seat=pair.player,
        number=taken.number,
        winner=taken.card,
    )
    return found(Theme.SHED, text, taken, suit=card.suit)


def shorten(pair: Contrast) -> Finding | None:
    """The discard is from a suit with more dangerous cards than there is time to throw."""
    good, bad, me = pair.good, pair.bad, pair.player
    if pair.is_lead or pair.in_one_suit or good.won_with(bad.card):
        return None
    extra = pair.only_bad((me,), good.card.suit)
    if not extra or not good.first.is_discard(me) or pair.more(pair.us, good.card.suit) >= 0:
        return None
    text = phrase(
        "The danger lies in {seat}'s {suit}, and not in {other}, which takes no trick. If {other} "
        "goes instead, {seat} has a {suit:one} too many, and {winner} wins trick {number}.",
        seat=me,
        suit=good.card.suit,
        other=bad.card,
        winner=extra[0].card,
        number=extra[0].number,
    )
    return found(Theme.SHED, text, extra[0], suit=good.card.suit)


def void(pair: Contrast) -> Finding | None:
    """With a card less in the suit, the player can discard on a round of it."""
    good, me, suit = pair.good, pair.player, pair.good.card.suit
    free = next((t for t in good.later if t.suit is suit and t.is_discard(me)), None)
    if pair.in_one_suit or free is None or not pair.card_matters(me):
        return None
    thrown = free.plays[me]
    if thrown == pair.bad.card or pair.bad.played(thrown).is_discard(me):
        return None
    rounds = sum(t.suit is suit for t in good.tricks if t.number <= free.number)
    if len(good.first.held(me, suit)) < rounds:
        return None
    text = phrase(
        "{card} empties {seat}'s {suit} in time to discard {thrown} on them at trick {number}. "
        "After {other}, {seat} has a {suit:one} more, and has to follow.",
        card=good.card,
        seat=me,
        suit=suit,
        thrown=thrown,
        number=free.number,
        other=pair.bad.card,
    )
    return found(Theme.SHED, text, free)


def crash(pair: Contrast) -> Finding | None:
    """Two of our cards fall on this trick, where each would otherwise win one."""
    now, bad = pair.good.first, pair.bad
    ours = [(seat, now.plays[seat]) for seat in pair.us if now.plays[seat].suit is now.suit]
    if len(ours) != 2 or now.winner in pair.them or pair.good.card.suit is not now.suit:
        return None
    won = [trick for seat, card in ours if (trick := won_by_equal(pair, seat, card))]
    if pair.in_one_suit and bad.first.winner is now.winner:
        return None  # They would fall together after the other card too.
    if len(won) < 2 or pair.more(pair.us, now.suit) >= 0:
        return None
    last = max(trick.number for trick in won)
    rounds = [t for t in bad.tricks if t.suit is now.suit and t.number <= last]
    same = [t for t in pair.good.tricks if t.suit is now.suit][: len(rounds)]
    if sum(t.winner in pair.us for t in same) >= sum(t.winner in pair.us for t in rounds):
        return None  # Those rounds are ours in both lines, so no trick is saved on them.
    text = phrase(
        "After {card}, {cards} fall on the same trick. After {other}, each of those hands wins a "
        "{suit:one}, at tricks {number} and {later}.",
        card=pair.good.card,
        cards=Held(tuple(ours)),
        other=bad.card,
        suit=now.suit,
        number=min(trick.number for trick in won),
        later=last,
    )
    return found(Theme.CRASH, text, *won, suit=now.suit)


def stay_under(pair: Contrast) -> Finding | None:
    """This trick is won by a card of ours that need never win one."""
    return None if _puts_partner_in(pair) else _needless_win(pair)


def spare_partner(pair: Contrast) -> Finding | None:
    """The lead makes partner win with a card that can be thrown on another suit."""
    now = pair.bad.first
    if not _puts_partner_in(pair) or pair.more(pair.us, now.suit) >= 0:
        return None
    finding = _needless_win(pair)
    return finding and replace(finding, theme=Theme.PARTNER_SHEDS)


def _puts_partner_in(pair: Contrast) -> bool:
    now = pair.bad.first
    is_partners = pair.is_lead and now.winner in pair.partners
    return is_partners and pair.good.played(now.card).is_discard(now.winner)


def _needless_win(pair: Contrast) -> Finding | None:
    good, now = pair.good, pair.bad.first
    if now.winner in pair.them or good.won_with(now.card):
        return None
    is_gone_now = good.played(now.card) is good.first and pair.lead_matters()
    if pair.more(pair.us, now.suit) >= 0 and not is_gone_now:
        return None
    if now.card in pair.position.played:
        return None
    if now.is_ruffed or (now.winner is not pair.player and not had_to_win(now)):
        return None
    if pair.in_one_suit and good.first.winner is now.winner:
        return None
    fields = {"other": pair.bad.card, "seat": now.winner, "winner": now.card}
    if now.winner is not pair.player:
        wins = phrase("After {other}, {seat} has to win with {winner}", **fields)
    elif pair.is_lead and now.higher(now.card, pair.them):
        wins = phrase("{other} is left to win, since the opponents can play under it", **fields)
    else:
        wins = phrase("{other} wins a trick that it need not", **fields)
    text = phrase(
        "{wins}. After {card}, {fate}.", wins=wins, card=good.card, fate=fate(good, now.card)
    )
    suit = None if is_gone_now else now.suit
    return found(Theme.STAY_UNDER, text, good.played(now.card), suit=suit)


def lead_low(pair: Contrast) -> Finding | None:
    """An opponent has to win the trick, with a card that otherwise takes none."""
    now = pair.good.first
    if now.winner in pair.us or pair.bad.won_with(now.card):
        return None
    is_forced = now.card in pair.position.played or had_to_win(now)
    is_cause = pair.more(pair.them, now.suit) > 0 or pair.card_matters(now.winner)
    if not is_forced or not is_cause or now.is_ruffed:
        return None
    text = phrase(
        "{card} leaves the trick to {seat}'s {winner}. After {other}, {fate}.",
        card=pair.good.card,
        seat=now.winner,
        winner=now.card,
        other=pair.bad.card,
        fate=fate(pair.bad, now.card),
    )
    theme = Theme.LEAD_LOW if pair.is_lead else Theme.STAY_UNDER
    return found(theme, text, pair.bad.played(now.card))


def wins_later(pair: Contrast) -> LineTrick | None:
    """Where the good card, or one that touches it, wins after the bad card."""
    return won_by_equal(pair, pair.player, pair.good.card, after=pair.bad.first.number)


def had_to_win(trick: LineTrick) -> bool:
    """Whether the winner had no card of that suit that the others' cards would have beaten."""
    rivals = [card for card in trick.trick.cards if card.suit is trick.card.suit]
    lowest = trick.held(trick.winner, trick.card.suit)[-1]
    return not trick.is_ruffed and all(c.rank < lowest.rank for c in rivals if c != trick.card)


def won_by_equal(pair: Contrast, seat: Seat, card: Card, after: int = 0) -> LineTrick | None:
    """Where that card, or one that touches it, wins in the bad line."""
    won = (trick for trick in pair.bad.won((seat,), card.suit) if trick.number > after)
    return next((t for t in won if pair.good.first.touch(t.card, card, seat)), None)
