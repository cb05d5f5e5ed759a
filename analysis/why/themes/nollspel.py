"""Themes of nollspel about the cards that win a trick. The good line is the one with fewer."""

from __future__ import annotations

from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, found
from whistsolver.analysis.why.line import LineTrick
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
    if taken is None or not had_to_win(taken):
        return None
    if pair.more((pair.player,), card.suit) >= 0 or pair.more(pair.us, card.suit) >= 0:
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


def swallow(pair: Contrast) -> Finding | None:
    """Partner's bare card falls under the player's. After a lower one, each has to win a trick."""
    now, taken = pair.bad.first, wins_later(pair)
    if not pair.in_one_suit or pair.good.first.winner is not pair.player or taken is None:
        return None
    if now.winner not in pair.partners or now.held(now.winner, now.suit) != [now.card]:
        return None
    if not had_to_win(now) or not had_to_win(taken) or pair.more(pair.us, now.suit) >= 0:
        return None
    text = phrase(
        "{card} swallows {seat}'s bare {bare}, so the two take one trick. After {other}, {bare} "
        "wins now, and {winner} wins trick {number}.",
        card=pair.good.card,
        seat=now.winner,
        bare=now.card,
        other=pair.bad.card,
        winner=taken.card,
        number=taken.number,
    )
    return found(Theme.PARTNER_SHEDS, text, taken, suit=now.suit)


def right_leader(pair: Contrast) -> Finding | None:
    """The same side wins the trick either way, and the difference goes with the lead."""
    good, bad = pair.good, pair.bad
    right, wrong = good.first.winner, bad.first.winner
    if right is wrong or (right in pair.us) != (wrong in pair.us):
        return None
    taken = pair.rest(good, good.first, right)
    if pair.rest(bad, bad.first, right) > taken:
        return None
    otherwise = pair.rest(good, good.first, wrong)
    if otherwise <= taken:
        return None
    text = phrase(
        "After {card} it is {right} who wins the trick, not {wrong}. The remaining cards give "
        "{side} {taken} with {right} on lead, and {otherwise} with {wrong} on lead.",
        card=good.card,
        right=right,
        wrong=wrong,
        taken=taken,
        side=pair.side,
        otherwise=otherwise,
    )
    return found(Theme.RIGHT_LEADER, text, good.later[0])


def low_card(pair: Contrast) -> Finding | None:
    """Kept, the card later ducks an opponent's. Without it, the player must win in that suit."""
    card, me = pair.bad.card, pair.player
    used = next(trick for trick in pair.good.later if trick.plays[me] == card)
    if used.suit is not card.suit or used.leader is me or used.winner is me or used.is_ruffed:
        return None
    extra = pair.only_bad((me,), card.suit)
    forced = [t for t in extra if t is not pair.bad.first and t.leader is not me and had_to_win(t)]
    if not forced or pair.more(pair.us, card.suit) >= 0 or forced[-1].card.rank < card.rank:
        return None
    if pair.change_with(pair.bad, forced[-1], forced[-1].card, card) >= 0:
        return None
    text = phrase(
        "{card} keeps {other}, to play under {over} at trick {number}. Without it, {seat} has "
        "to win trick {later} with {winner}.",
        card=pair.good.card,
        other=card,
        over=used.card,
        number=used.number,
        seat=me,
        later=forced[-1].number,
        winner=forced[-1].card,
    )
    return found(Theme.LOW_CARD, text, used, forced[-1], suit=card.suit)


def high_now(pair: Contrast) -> Finding | None:
    """The trick is ours anyway, so the high card goes and the low one is kept to duck with."""
    good, bad, me = pair.good, pair.bad, pair.player
    if not pair.in_one_suit or good.card.rank < bad.card.rank or good.first.winner in pair.them:
        return None
    fields = {"card": good.card, "other": bad.card}
    for trick in bad.won((me,), bad.card.suit):
        if trick is bad.first or trick.leader is me or not had_to_win(trick):
            continue
        rest = [card for card in trick.trick.cards if card.suit is trick.suit]
        over = max((card for card in rest if card != trick.card), key=lambda card: card.rank)
        held = next((c for c in trick.held(me, trick.suit) if pair.are_equals(c, good.card)), None)
        if held and over.rank > bad.card.rank and pair.change_with(bad, trick, held, bad.card) < 0:
            text = phrase(
                "{card} goes now, and {other} is kept to duck with. Without it, {seat} cannot get "
                "under {over} at trick {number}, and has to win with {winner}.",
                seat=me,
                over=over,
                number=trick.number,
                winner=trick.card,
                **fields,
            )
            return found(Theme.LOW_CARD, text, trick)
    used = next(trick for trick in good.later if trick.plays[me] == bad.card)
    if used.suit is not bad.card.suit or used.leader is me or used.winner in pair.us:
        return None
    if used.is_ruffed or used.card.rank > good.card.rank:
        return None
    if pair.change_with(good, used, bad.card, good.card) <= 0:
        return None
    text = phrase(
        "{card} goes now, and {other} is kept to play under {over} at trick {number}. With {card} "
        "left in its place, {side} would take more.",
        over=used.card,
        number=used.number,
        side=pair.side,
        **fields,
    )
    return found(Theme.LOW_CARD, text, used)


def lead_through(pair: Contrast) -> Finding | None:
    """Partner plays after an opponent's card, which has to win. Partner cannot lead it as well."""
    good, suit = pair.good, pair.good.card.suit
    victim, partner = pair.player.left, pair.player.partner
    if not pair.is_lead or pair.in_one_suit or partner not in pair.us:
        return None
    held = good.first.held(partner, suit)
    caught = [t for t in pair.only_good((victim,), suit) if good.first.higher(t.card, [partner])]
    if not caught or pair.more(pair.them, suit) <= 0 or held[-1].rank > caught[0].card.rank:
        return None
    opened = next((trick for trick in pair.bad.tricks if trick.suit is suit), None)
    if (opened and opened.leader is pair.player) or not pair.is_worse_from(partner, held):
        return None
    text = phrase(
        "{card} leads through {victim}'s {honour}, so that {seat} plays after it, and it has to "
        "win trick {number}. After {other}, that card takes none.",
        card=good.card,
        victim=victim,
        honour=caught[0].card,
        seat=partner,
        number=caught[0].number,
        other=pair.bad.card,
    )
    return found(Theme.LEAD_LOW, text, caught[0], suit=suit)


def stay_under(pair: Contrast) -> Finding | None:
    """The card wins a trick that could be left to an opponent, and need never win one."""
    good, card = pair.good, pair.bad.card
    if pair.is_lead or pair.bad.first.winner is not pair.player or good.first.winner in pair.us:
        return None
    if good.won_with(card) or pair.more(pair.us, card.suit) >= 0:
        return None
    text = phrase(
        "{other} wins this trick. {card} leaves it to {seat}, and {other} then takes none.",
        other=card,
        card=good.card,
        seat=good.first.winner,
    )
    return found(Theme.STAY_UNDER, text, good.first, suit=card.suit)


def lead_low(pair: Contrast) -> Finding | None:
    """An opponent has to win the lead, with a card that otherwise takes no trick."""
    now = pair.good.first
    if not pair.is_lead or now.winner in pair.us or not had_to_win(now):
        return None
    if pair.bad.won_with(now.card) or pair.more(pair.them, now.suit) <= 0:
        return None
    text = phrase(
        "{card} leaves the trick to {seat}'s {winner}. After {other}, that card takes none.",
        card=pair.good.card,
        seat=now.winner,
        winner=now.card,
        other=pair.bad.card,
    )
    return found(Theme.LEAD_LOW, text, now, suit=now.suit)


def wins_later(pair: Contrast) -> LineTrick | None:
    """Where the good card, or one that touches it, wins after the bad card."""
    card, now = pair.good.card, pair.bad.first
    for trick in pair.bad.won((pair.player,), card.suit):
        if trick is not now and pair.are_equals(trick.card, card):
            return trick
    return None


def had_to_win(trick: LineTrick) -> bool:
    """Whether the winner had no card of that suit that the others' cards would have beaten."""
    rivals = [card for card in trick.trick.cards if card.suit is trick.card.suit]
    lowest = trick.held(trick.winner, trick.card.suit)[-1]
    return not trick.is_ruffed and all(c.rank < lowest.rank for c in rivals if c != trick.card)
