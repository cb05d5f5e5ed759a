"""Themes of spel that turn on when the high cards of one suit are spent."""

from __future__ import annotations

from whistsolver.analysis.why.advantage import Advantage
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, fate, found, winners
from whistsolver.analysis.why.line import LineTrick
from whistsolver.analysis.why.suits import TEN
from whistsolver.language import counted, phrase


def lead_away(pair: Contrast) -> Finding | None:
    """A lead from under an honour lets a lower card win, which otherwise wins nothing."""
    trick, card = pair.bad.first, pair.bad.card
    if not pair.is_lead or pair.in_one_suit or not _is_cheap(pair, trick):
        return None
    above = trick.higher(trick.card, [pair.player])
    if not above or above[0].rank <= TEN or not trick.higher(above[0], pair.them):
        return None  # A top card keeps its trick, so the loss lies elsewhere.
    if not pair.needs_rank(above[0], trick.card):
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
    return found(Theme.LEAD_AWAY, text, trick, suit=card.suit)


def play_high(pair: Contrast) -> Finding | None:
    """Following too low lets a card win that the better card would have beaten."""
    trick, better = pair.bad.first, pair.good.card
    if better.suit is not trick.suit or not _is_cheap(pair, trick):
        return None
    if better.rank < trick.card.rank or (pair.is_lead and trick.higher(trick.card, pair.partners)):
        return None
    if trick.kept(pair.player, better.suit) == [better] and win_now(pair):
        return None  # What counts is that the card is left bare.
    text = phrase(
        "{card} lets {seat} win with {cheap}. {better} is higher, and after it {cheap} takes no "
        "trick.",
        card=pair.bad.card,
        seat=trick.winner,
        cheap=trick.card,
        better=better,
    )
    return found(Theme.PLAY_HIGH, text, trick, suit=trick.suit)


def win_now(pair: Contrast) -> Finding | None:
    """The card can win this trick, and held back it never wins one."""
    good, card = pair.good, pair.good.card
    if pair.is_lead or good.first.card != card or pair.bad.first.winner in pair.us:
        return None
    if pair.bad.won_with(card) or pair.more(pair.us, card.suit) <= 0:
        return None
    text = phrase(
        "{card} can win this trick, and gets no other chance. After {other}, {fate}.",
        card=card,
        other=pair.bad.card,
        fate=fate(pair.bad, card),
    )
    return found(Theme.PLAY_HIGH, text, pair.bad.played(card), suit=card.suit)


def keep_winner(pair: Contrast) -> Finding | None:
    """The card wins nothing now, and if it is kept the player takes more tricks in its suit."""
    card, me = pair.bad.card, pair.player
    if pair.bad.first.winner is me or (pair.is_lead and (card.rank < TEN or not pair.in_one_suit)):
        return None
    if pair.more(pair.us, card.suit) <= 0:
        return None
    if pair.good.first.winner is me and pair.bad.first.winner in pair.partners and not pair.is_lead:
        return None  # The better card overtakes, so it is the lead that counts.
    scored = pair.good.won_with(card)
    if scored and pair.more((me,), card.suit) > 0:
        now, fields = pair.bad.first, {"card": card, "number": scored.number}
        if card.suit is now.card.suit:
            text = phrase(
                "{card} is wasted under {over}. Kept, it takes trick {number}.",
                over=winners([now]),
                **fields,
            )
        else:
            text = phrase("{card} wins nothing now. Kept, it takes trick {number}.", **fields)
        return found(Theme.KEEP_WINNER, text, scored, suit=card.suit)
    return None


def keep_length(pair: Contrast) -> Finding | None:
    """The discard is from a suit in which every round counts."""
    card, me, suit = pair.bad.card, pair.player, pair.bad.card.suit
    if suit is pair.bad.first.suit or pair.in_one_suit or pair.more(pair.us, suit) <= 0:
        return None
    won = pair.good.won(pair.us, suit)
    if (
        won[-1].winner is not me
        or won[-1].kept(me, suit)
        or not pair.all_worse(pair.good, pair.position, pair.bad.first.held(me, suit))
    ):
        return None
    text = counted(
        "{card} shortens {seat}'s {suit}, and every one of them is needed. The suit brings {side} "
        "{count} trick after {better}, and {fewer} after {card}.",
        "{card} shortens {seat}'s {suit}, and every one of them is needed. The suit brings {side} "
        "{count} tricks after {better}, and {fewer} after {card}.",
        len(won),
        card=card,
        seat=me,
        suit=suit,
        side=pair.side,
        better=pair.good.card,
        fewer=len(pair.bad.won(pair.us, suit)),
    )
    return found(Theme.KEEP_WINNER, text, *won, suit=suit)


def drive_out(pair: Contrast) -> Finding | None:
    """The card costs an opponent a high one, and a lower one of ours then scores."""
    now, suit = pair.good.first, pair.good.card.suit
    if now.winner in pair.us or now.card.suit is not suit or now.card in pair.position.played:
        return None
    if now.is_ruffed or pair.bad.first.card == now.card or pair.is_only_delayed:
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
    return found(Theme.DRIVE_OUT, text, *freed, suit=suit)


def leave_suit(pair: Contrast) -> Finding | None:
    """The lead spends a card of ours that could beat an opponent's honour, which then scores."""
    now, suit = pair.bad.first, pair.bad.card.suit
    if not pair.is_lead or pair.in_one_suit:
        return None
    spent = max((now.plays[seat] for seat in pair.us), key=lambda c: (c.suit is suit, c.rank))
    alike = (t for t in pair.good.later if t.suit is suit and t.winner is now.winner)
    if any(t.leader is pair.player and spent in t.trick.cards for t in alike):
        return None  # The good line spends it in the same way.
    freed = [
        trick
        for trick in pair.only_bad(pair.them, suit)
        if TEN <= trick.card.rank < spent.rank and not trick.is_ruffed
    ]
    if not freed or spent.suit is not suit or not pair.needs_rank(spent, freed[-1].card):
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
    return found(Theme.LEAVE_SUIT, text, *freed, suit=suit)


def keep_stopper(pair: Contrast) -> Finding | None:
    """Cashing the card sets up an opponent's. With that one out of the way, it costs nothing."""
    bad, card = pair.bad, pair.bad.card
    if not pair.is_lead or pair.in_one_suit or bad.first.winner is not pair.player:
        return None
    if all(trick.winner in pair.us for trick in pair.good.tricks):
        return None  # There is nothing to stop.
    ours = [each for seat in pair.us for each in bad.first.held(seat, card.suit)]
    lowest = min(ours, key=lambda each: each.rank)
    kept = pair.good.won_with(card)
    stops_them = kept and kept.leader in pair.them and pair.more(pair.them, card.suit) < 0
    for trick in bad.won(pair.them, card.suit):
        if trick.is_ruffed or pair.good.won_with(trick.card):
            continue
        if not stops_them and trick.leader in pair.us:
            continue
        # Where we have no lower card to give for it, it goes to an opponent who is void.
        thrown = [bad.first.plays[seat] for seat in pair.them if bad.first.is_discard(seat)]
        spare = [lowest] if lowest.rank < trick.card.rank else thrown
        if trick.card.rank < card.rank and (
            stops_them or any(pair.lead_levelled_by(trick.card, c) for c in spare)
        ):
            text = phrase(
                "{other} is a stopper, and cashing it helps to set up {cards}. After {card}, that "
                "card takes no trick.",
                other=card,
                cards=winners([trick]),
                card=pair.good.card,
            )
            return found(Theme.LEAVE_SUIT, text, trick)
    return None


def no_waste(pair: Contrast) -> Finding | None:
    """A low card is enough for our side to win the trick, and the high one takes another."""
    now, card = pair.good.first, pair.bad.card
    scored = pair.good.won_with(card)
    if not pair.in_one_suit or card.rank < pair.good.card.rank or now.winner in pair.them:
        return None
    is_cheaper = now.winner is pair.player and not pair.is_lead
    is_in_suit = pair.more(pair.us, card.suit) > 0
    if scored is None or not (is_in_suit or (is_cheaper and pair.card_matters(pair.player))):
        return None
    if Advantage(pair, pair.good).may_go_to(pair.them):
        return None
    text = phrase(
        "{other} is not needed here. After {card}, {seat} wins this trick with {winner}, and "
        "{other} takes trick {number}.",
        other=card,
        card=pair.good.card,
        seat=now.winner,
        winner=now.card,
        number=scored.number,
    )
    # Where both cards win a trick in both lines, none is saved, and it is the order that counts.
    theme = None if pair.bad.won_with(now.card) and pair.bad.won_with(card) else Theme.PLAY_LOW
    return Finding(text, scored.number, theme, card.suit if is_in_suit else None)


def bare_stopper(pair: Contrast) -> Finding | None:
    """An opponent's top card has to be played, so a high one of ours is wasted under it."""
    now, card = pair.good.first, pair.bad.card
    if not pair.in_one_suit or card.rank < pair.good.card.rank or now.card != pair.bad.first.card:
        return None
    if now.winner in pair.us or now.held(now.winner, card.suit) != [now.card]:
        return None
    if now.card in pair.position.played or not (scored := pair.only_good(pair.us, card.suit)):
        return None
    text = counted(
        "{seat}'s {stopper} is bare, and has to be played even on {card}. {other} is wasted under "
        "it, and {cards} no longer scores.",
        "{seat}'s {stopper} is bare, and has to be played even on {card}. {other} is wasted under "
        "it, and {cards} no longer score.",
        len(scored),
        seat=now.winner,
        stopper=now.card,
        card=pair.good.card,
        other=card,
        cards=winners(scored),
    )
    return found(Theme.PLAY_LOW, text, *scored, suit=card.suit)


def bare_partner(pair: Contrast) -> Finding | None:
    """A high card falls together with partner's bare honour, which could have done its work."""
    now, card = pair.bad.first, pair.bad.card
    if not pair.in_one_suit or card.rank < max(TEN, pair.good.card.rank):
        return None
    for seat in pair.partners:
        bare = now.plays[seat]
        if bare in pair.position.played or now.suit is not card.suit:
            continue
        if now.higher(bare, pair.them) == now.higher(pair.good.card, pair.them):
            continue  # It does no more than the lower card would.
        if (
            now.held(seat, card.suit) == [bare]
            and max(TEN - 1, pair.good.card.rank) < bare.rank < card.rank
        ):
            text = phrase(
                "{seat}'s {bare} is bare, so {other} puts two high cards on one trick. {card} "
                "leaves the work to {bare}.",
                seat=seat,
                bare=bare,
                other=card,
                card=pair.good.card,
            )
            return found(Theme.PLAY_LOW, text, now, suit=card.suit)
    return None


def play_low(pair: Contrast) -> Finding | None:
    """A high card goes on this trick, and an opponent's card that it could have beaten scores."""
    card, suit = pair.bad.card, pair.bad.first.suit
    if not pair.in_one_suit or card.suit is not suit or card.rank < pair.good.card.rank:
        return None
    freed = [
        trick
        for trick in pair.bad.won(pair.them, suit)
        if trick is not pair.bad.first
        and pair.good.card.rank < trick.card.rank < card.rank
        and not pair.good.won_with(trick.card)
    ]
    if not freed or any(trick.is_ruffed for trick in freed):
        return None
    text = counted(
        "{other} is spent too soon, and {cards} scores later. {card} keeps it back, and that card "
        "takes no trick.",
        "{other} is spent too soon, and {cards} score later. {card} keeps it back, and those cards "
        "take no trick.",
        len(freed),
        other=card,
        cards=winners(freed),
        card=pair.good.card,
    )
    return found(Theme.PLAY_LOW, text, *freed, suit=suit)


def _is_cheap(pair: Contrast, trick: LineTrick) -> bool:
    return (
        trick.winner in pair.them
        and not trick.is_ruffed
        and not pair.good.won_with(trick.card)
        and pair.more(pair.them, trick.suit) < 0
        and not Advantage(pair, pair.bad).may_go_to(pair.us)
    )
