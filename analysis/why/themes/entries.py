"""Themes of spel that turn on reaching a hand's winners, or on keeping an opponent from them."""

from __future__ import annotations

from whistsolver import Seat, Suit
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, found, winners
from whistsolver.analysis.why.line import LineTrick
from whistsolver.language import all_of, counted, phrase

from .honours import TEN

LONG = 4


def unblock(pair: Contrast) -> Finding | None:
    """Kept, the high card wins as the player's last of the suit, and strands partner's winners."""
    card = pair.good.card
    suit = card.suit
    if pair.in_one_suit and pair.bad.card.rank > card.rank:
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


def overtake(pair: Contrast) -> Finding | None:
    """Partner's last card of the suit is overtaken, so that the player can go on with it."""
    good, block, suit = pair.good, pair.bad.first, pair.good.card.suit
    if pair.is_lead or block.winner not in pair.partners or good.first.winner is not pair.player:
        return None
    if block.card not in pair.position.played or block.kept(block.winner, suit):
        return None
    run = [t for t in _run_after(pair, good.first) if t in pair.only_good(pair.us, suit)]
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
        cards=all_of(trick.card for trick in run),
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
    run = [trick for trick in _run_after(pair, entry) if trick in pair.only_good(pair.us, suit)]
    if not run or not any(_is_long(pair, trick) for trick in run):
        return None
    text = phrase(
        "{card} gives up this trick, and keeps {entry} as the entry to {cards}.",
        card=good.card,
        entry=entry.card,
        cards=winners(run),
    )
    return found(Theme.DUCK, text, *run, suit=suit)


def keep_entry(pair: Contrast) -> Finding | None:
    """A hand's last entry goes on this trick, before it has use for it."""
    spent, good = pair.bad.first, pair.good
    for seat in pair.us:
        entry = good.won_with(spent.plays[seat])
        if entry is None or entry is good.first or entry.leader is seat:
            continue
        if any(trick.winner is seat for trick in pair.bad.later):
            continue
        lost = [trick for suit in Suit for trick in pair.only_good(pair.us, suit)]
        if run := [trick for trick in _run_after(pair, entry) if trick in lost]:
            text = counted(
                "{cards} never scores after {other}. {entry} is gone, and {seat} does not get "
                "in again. {card} keeps it as an entry.",
                "{cards} never score after {other}. {entry} is gone, and {seat} does not get "
                "in again. {card} keeps it as an entry.",
                len(run),
                cards=winners(run),
                other=pair.bad.card,
                entry=entry.card,
                seat=seat,
                card=good.card,
            )
            return found(Theme.ENTRY, text, *run, suit=run[0].card.suit)
    return None


def keep_link(pair: Contrast) -> Finding | None:
    """Kept, the card is later led to partner, who otherwise never gets in."""
    good, card = pair.good, pair.bad.card
    link = next((trick for trick in good.later if trick.lead == card), None)
    if pair.is_lead or link is None or link.winner not in pair.partners:
        return None
    if any(trick.winner is link.winner for trick in pair.bad.later):
        return None
    extra = [trick for suit in Suit for trick in pair.only_good(pair.us, suit)]
    if not (lost := [trick for trick in good.run(link, pair.us) if trick in extra]):
        return None
    text = counted(
        "{card} keeps {other}, to lead to {seat}'s {entry} at trick {number}. Without it, {seat} "
        "does not get in again, and {cards} never scores.",
        "{card} keeps {other}, to lead to {seat}'s {entry} at trick {number}. Without it, {seat} "
        "does not get in again, and {cards} never score.",
        len(lost),
        card=good.card,
        other=card,
        seat=link.winner,
        entry=link.card,
        number=link.number,
        cards=winners(lost),
    )
    return found(Theme.ENTRY, text, *lost)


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
    if not any(t.card.rank <= TEN or len(good.first.held(t.winner, suit)) >= enough for t in long):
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


def _run_after(pair: Contrast, entry: LineTrick) -> list[LineTrick]:
    """The tricks that the winner of `entry` goes on to take in a row, in the good line."""
    return pair.good.run(entry, [entry.winner])[1:]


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
