"""Themes of spel about bringing in a long suit, or shutting out an opponent's."""

from __future__ import annotations

from whistsolver import Seat
from whistsolver.analysis.why.advantage import Advantage
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, found, from_the_top, winners
from whistsolver.analysis.why.line import LineTrick
from whistsolver.analysis.why.suits import TEN
from whistsolver.language import counted, phrase

from .entries import run_after

LONG = 4


def unblock(pair: Contrast) -> Finding | None:
    """Kept, the high card wins as the player's last of the suit, and strands partner's winners."""
    card = pair.good.card
    suit = card.suit
    if pair.in_one_suit and pair.bad.card.rank > card.rank:
        return None
    if _is_now_or_never(pair):
        return None
    wins = pair.bad.won((pair.player,), suit)
    if not wins or pair.more(pair.us, suit) <= 0:
        return None
    block = wins[-1]
    if block is pair.bad.first or block.is_ruffed or block.kept(pair.player, suit):
        return None
    stranded = [
        trick
        for trick in pair.only_good(pair.partners, suit)
        if trick.card in block.kept(trick.winner, suit) and _is_master(pair, block, trick)
    ]
    if not stranded or not pair.are_equals(block.card, card):
        return None
    low = pair.good.first.held(pair.player, suit)[-1]
    has_choice = low in pair.position.legal_cards and not pair.are_equals(low, card)
    if has_choice and not pair.all_worse(pair.good, pair.position, [low]):
        return None
    text = counted(
        "{card} gets out of the way of {cards}. After {other}, {seat} wins trick {number} and "
        "has no {suit:one} left to lead, and that winner never scores.",
        "{card} gets out of the way of {cards}. After {other}, {seat} wins trick {number} and "
        "has no {suit:one} left to lead, and those winners never score.",
        len(stranded),
        card=card,
        cards=winners(stranded),
        other=pair.bad.card,
        seat=pair.player,
        number=block.number,
        suit=suit,
    )
    return found(Theme.UNBLOCK, text, block, *stranded, suit=suit)


def short_hand_first(pair: Contrast) -> Finding | None:
    """Kept, the high card falls on the same trick as one of partner's, and both could win."""
    card, suit = pair.good.card, pair.good.card.suit
    both = pair.bad.played(card)
    if (
        _is_now_or_never(pair)
        or both is pair.bad.first
        or both.suit is not suit
        or both.kept(pair.player, suit)
    ):
        return None
    if pair.good.first.card != card or both.winner in pair.them or pair.more(pair.us, suit) <= 0:
        return None
    if not pair.is_lead and pair.bad.first.winner in pair.them:
        return None  # The point is that this trick can be won.
    for seat in pair.partners:
        wasted = both.plays[seat]
        if (
            wasted.suit is suit
            and not both.higher(wasted, pair.them)
            and pair.only_good(pair.us, suit)
        ):
            text = phrase(
                "{card} is taken first, from the shorter hand. After {other} it is in the way, and "
                "falls on the same trick as {seat}'s {wasted}, which could have won another.",
                card=card,
                other=pair.bad.card,
                seat=seat,
                wasted=wasted,
            )
            is_shorter = len(pair.good.first.held(seat, suit)) > len(
                pair.good.first.held(pair.player, suit)
            )
            return found(Theme.UNBLOCK, text, both, suit=suit) if is_shorter else None
    return None


def clear_the_way(pair: Contrast) -> Finding | None:
    """Partner's bare winner is played while the player has an entry to the rest of the suit."""
    good, bad, now, me = pair.good, pair.bad, pair.good.first, pair.player
    if not pair.is_lead or pair.in_one_suit or now.winner not in pair.partners:
        return None
    lost = pair.only_good((me,), now.suit)
    if (
        now.held(now.winner, now.suit) != [now.card]
        or not lost
        or pair.more(pair.us, now.suit) <= 0
    ):
        return None
    first = min(lost, key=lambda trick: trick.number)
    entry = good.run_around(first, (me,))[0]
    spent = bad.played(entry.card)
    if entry.suit is now.suit or spent.number >= bad.played(now.card).number:
        return None
    text = counted(
        "{card} clears {seat}'s bare {bare} while {entry} is still the entry to {cards}. After "
        "{other}, that entry goes first, at trick {number}, and the card never scores.",
        "{card} clears {seat}'s bare {bare} while {entry} is still the entry to {cards}. After "
        "{other}, that entry goes first, at trick {number}, and the cards never score.",
        len(lost),
        card=good.card,
        seat=now.winner,
        bare=now.card,
        entry=entry.card,
        cards=winners(lost),
        other=bad.card,
        number=spent.number,
    )
    return found(Theme.UNBLOCK, text, spent, *lost, suit=now.suit)


def to_the_short_hand(pair: Contrast) -> Finding | None:
    """Low to partner's doubleton lets a suit run that the player's top card would block."""
    now, other, suit = pair.good.first, pair.bad.card, pair.good.card.suit
    if not (pair.is_lead and pair.in_one_suit) or now.winner not in pair.partners:
        return None
    short, long = now.held(now.winner, suit), now.held(pair.player, suit)
    if len(short) != 2 or len(long) < 3 or now.higher(other, pair.them):
        return None
    is_lost = any(trick.winner in pair.them for trick in pair.good.tricks if trick.suit is suit)
    if is_lost or short[0].rank < pair.good.card.rank:
        return None
    won = pair.good.won(pair.us, suit)
    left = {seat: hand.without(pair.bad.first.plays[seat]) for seat, hand in now.hands.items()}
    if len(won) < 3 or pair.runs(left, pair.bad.first.winner, suit, len(won) - 1):
        return None
    text = phrase(
        "{card} goes to {seat}'s shorter holding first, and the {suit} bring {length} tricks. "
        "After {other}, {block} is in the way, or falls together with another winner.",
        card=pair.good.card,
        seat=now.winner,
        suit=suit,
        length=len(won),
        other=other,
        block=short[0],
    )
    return found(Theme.UNBLOCK, text, *won, suit=suit)


def shed_blocker(pair: Contrast) -> Finding | None:
    """On a winner of the player's, partner throws the bare card that the other lead runs into."""
    now, block = pair.good.first, pair.bad.first
    seat, suit = block.winner, block.suit
    if not pair.is_lead or pair.in_one_suit or now.winner is not pair.player:
        return None
    if seat not in pair.partners or block.held(seat, suit) != [block.card]:
        return None
    gone, run = pair.good.played(block.card), run_after(pair, now)
    freed = [trick for trick in run if trick.suit is suit and trick.number > gone.number]
    if not freed or not gone.is_discard(seat):
        return None
    if not Advantage(pair, pair.good).is_cut_off(pair.player, block.number + 1):
        return None
    text = phrase(
        "After {card}, {seat} throws {block} out of the way of {freed}. After {other}, {seat} has "
        "to win with it, and has no {suit:one} to lead back.",
        card=pair.good.card,
        seat=seat,
        block=block.card,
        freed=winners(freed),
        other=pair.bad.card,
        suit=suit,
    )
    return found(Theme.UNBLOCK, text, *freed)


def overtake(pair: Contrast) -> Finding | None:
    """Partner's last card of the suit is overtaken, so that the player can go on with it."""
    good, block, suit = pair.good, pair.bad.first, pair.good.card.suit
    if pair.is_lead or block.winner not in pair.partners or good.first.winner is not pair.player:
        return None
    if block.card not in pair.position.played or block.kept(block.winner, suit):
        return None
    run = [t for t in run_after(pair, good.first) if t in pair.only_good(pair.us, suit)]
    if not run or block.card.suit is not suit:
        return None
    text = phrase(
        "{card} overtakes {last}, which is {seat}'s last {suit:one}, and {player} goes on to "
        "cash {cards}.",
        card=good.card,
        last=block.card,
        seat=block.winner,
        suit=suit,
        player=pair.player,
        cards=from_the_top(trick.card for trick in run),
    )
    return found(Theme.UNBLOCK, text, *run, suit=suit)


def hold_up(pair: Contrast) -> Finding | None:
    """Winning later leaves one opponent with no card to lead to the other's winners."""
    now, suit = pair.bad.first, pair.bad.first.suit
    if now.leader in pair.us or not _ducks(pair):
        return None
    taken = next(iter(pair.good.won(pair.us, suit)), None)
    run = pair.only_bad(pair.them, suit)
    if taken is None or not run:
        return None
    long = run[-1].winner
    for link in pair.bad.later:
        short = link.leader
        reaches = link.suit is suit and short in pair.them and link.winner is long is not short
        if (
            reaches
            and not link.is_ruffed
            and not taken.kept(short, suit)
            and taken.kept(long, suit)
        ):
            text = phrase(
                "{card} keeps {other} back, and after trick {number} {short} has no {suit:one} "
                "left. If it wins at once, {short} later leads {link} to {long}'s {suit}.",
                card=pair.good.card,
                other=pair.bad.card,
                number=taken.number,
                short=short,
                suit=suit,
                link=link.lead,
                long=long,
            )
            return found(Theme.HOLD_UP, text, taken, link, suit=suit)
    return None


def duck(pair: Contrast) -> Finding | None:
    """A trick is lost early, and the top card later brings in the small ones of its suit."""
    good, suit = pair.good, pair.good.first.suit
    if not _ducks(pair):
        return None
    entry = next(iter(good.won((pair.player,), suit)), None)
    if entry is None or entry.leader is pair.player or entry.is_ruffed:
        return None
    run = [trick for trick in run_after(pair, entry) if trick in pair.only_good(pair.us, suit)]
    if not run or not any(_is_long(pair, trick) for trick in run):
        return None
    text = phrase(
        "{card} gives up this trick, and keeps {entry} as the entry to {cards}.",
        card=good.card,
        entry=entry.card,
        cards=winners(run),
    )
    return found(Theme.DUCK, text, *run, suit=suit)


def long_suit(pair: Contrast) -> Finding | None:
    """The suit is led until the opponents have none, at the price of a trick or a ruff."""
    good, suit = pair.good, pair.good.card.suit
    if not pair.is_lead or pair.in_one_suit or suit is pair.position.trump:
        return None
    if pair.more(pair.us, suit) <= 0 or pair.is_only_delayed:
        return None
    long = [
        trick
        for trick in good.won(pair.us, suit)
        if _is_long(pair, trick)
        and good.first.higher(trick.card, pair.them)
        and not pair.bad.won_with(trick.card)
    ]
    # A king that is left after the ace is not a long suit.
    enough = max(LONG, *(len(good.first.held(seat, suit)) + 1 for seat in pair.them))
    if not any(
        t.card.rank <= TEN or (len(long) > 1 and len(good.first.held(t.winner, suit)) >= enough)
        for t in long
    ):
        return None
    ready = min(trick.number for trick in long)
    rounds = [trick for trick in good.tricks if trick.suit is suit and trick.number < ready]
    # A suit that runs from the top needed no setting up.
    if not any((trick.winner in pair.them) != trick.is_ruffed for trick in rounds):
        return None
    text = counted(
        "{card} starts on the {suit}, and {cards} scores once the opponents have none left.",
        "{card} starts on the {suit}, and {cards} score once the opponents have none left.",
        len(long),
        card=good.card,
        suit=suit,
        cards=winners(long),
    )
    return found(Theme.LONG_SUIT, text, *long, suit=suit)


def _is_now_or_never(pair: Contrast) -> bool:
    """Whether the other lead loses more than a blockage would: a whole suit that could be run."""
    suit = pair.good.card.suit
    if not pair.is_lead or pair.in_one_suit or pair.bad.first.winner in pair.us or pair.gap < 2:
        return False
    return pair.runs(pair.good.first.hands, pair.player, suit, len(pair.good.won(pair.us, suit)))


def _ducks(pair: Contrast) -> bool:
    """Whether the good card leaves the opponents a trick that the bad one wins, in its suit."""
    good, bad = pair.good, pair.bad
    return (
        pair.in_one_suit
        and good.card.rank < bad.card.rank
        and bad.first.winner is pair.player
        and not bad.first.is_ruffed
        and good.first.winner in pair.them
    )


def _is_long(pair: Contrast, trick: LineTrick) -> bool:
    return not trick.is_ruffed and not any(trick.held(seat, trick.suit) for seat in pair.them)


def _is_master(pair: Contrast, block: LineTrick, scored: LineTrick) -> bool:
    """Whether the card would win in its turn, if its holder could lead the suit from the top."""
    suit = scored.card.suit
    turn = block.kept(scored.winner, suit).index(scored.card)

    def stops(seat: Seat) -> bool:
        kept = block.kept(seat, suit)
        return len(kept) > turn and kept[0].rank > scored.card.rank

    return not any(map(stops, pair.them))


def keep_lead(pair: Contrast) -> Finding | None:
    """After the other card, partner has to win with a bare one, and cannot go on with the suit."""
    good, block, suit = pair.good, pair.bad.first, pair.good.card.suit
    if not pair.in_one_suit or good.first.winner is not pair.player or block.suit is not suit:
        return None
    if block.winner not in pair.partners or block.held(block.winner, suit) != [block.card]:
        return None
    run = [trick for trick in run_after(pair, good.first) if trick.suit is suit]
    if block.card in pair.position.played or not any(t in pair.extra(good, pair.us) for t in run):
        return None
    text = phrase(
        "{card} swallows {seat}'s bare {bare} and keeps the lead, to cash {cards}. After {other}, "
        "{seat} has to win, and has no {suit:one} to lead back.",
        card=good.card,
        seat=block.winner,
        bare=block.card,
        cards=from_the_top(trick.card for trick in run),
        other=pair.bad.card,
        suit=suit,
    )
    return found(Theme.UNBLOCK, text, *run, suit=suit)
