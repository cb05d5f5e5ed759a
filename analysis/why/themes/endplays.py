"""Themes of spel in which a player has to give something up: guards, squeezes and throw-ins."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from whistsolver import Hand, Mode, Seat, Suit
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, found, winners
from whistsolver.analysis.why.line import BestLine, LineTrick
from whistsolver.language import any_of, counted, phrase

# An endplay further ahead than this is seldom what the present card is about.
MOST_TRICKS_AHEAD = 3
# With more tricks to go, a lead is a burden without anybody calling it a throw-in.
LONGEST_THROW_IN = 5


def guard(pair: Contrast) -> Finding | None:
    """The discard lets an opponent's card score that the player could have beaten."""
    card, now = pair.bad.card, pair.bad.first
    suit = card.suit
    if suit in (now.suit, pair.position.trump) or pair.in_one_suit:
        return None
    held = now.held(pair.player, suit)
    if pair.good.won_with(card) and not now.higher(card, pair.them):
        return None  # That is a winner thrown away.

    def is_unguarded(trick: LineTrick) -> bool:
        rounds = len(now.higher(trick.card, pair.them))
        could_beat = held[0].rank > trick.card.rank and len(held) > rounds
        return could_beat and not trick.higher(trick.card, [pair.player])

    freed = list(filter(is_unguarded, pair.only_bad(pair.them, suit)))
    if not freed:
        return None
    fields = {"other": card, "seat": pair.player, "suit": suit}
    if len(held) > 1:
        harm = phrase("{other} weakens {seat}'s guard in {suit}", **fields)
    else:
        harm = phrase("{other} gives up {seat}'s guard in {suit}", **fields)
    text = counted(
        "{harm}, and {cards} scores. After {card} it does not.",
        "{harm}, and {cards} score. After {card} they do not.",
        len(freed),
        harm=harm,
        cards=winners(freed),
        card=pair.good.card,
    )
    return found(Theme.GUARD, text, *freed, suit=suit)


def squeeze(pair: Contrast) -> Finding | None:
    """An opponent must discard, and every card of that hand guards one of two suits or more."""
    seen = _squeeze_in(pair, pair.good, MOST_TRICKS_AHEAD)
    if seen is None or _squeeze_in(pair, pair.bad, len(pair.bad.tricks)):
        return None
    trick, victim, suits, scored = seen
    if trick.card == pair.good.card:
        discard = phrase("{victim} has to discard on {card}", victim=victim, card=trick.card)
    else:
        discard = phrase(
            "After {card}, {victim} has to discard at trick {number}",
            card=pair.good.card,
            victim=victim,
            number=trick.number,
        )
    text = phrase(
        "{discard}, and must give up the guard in {suits}. {promoted} then scores.",
        discard=discard,
        suits=any_of(suits),
        promoted=winners([scored]),
    )
    return found(Theme.SQUEEZE, text, scored)


def throw_in(pair: Contrast) -> Finding | None:
    """An opponent is given the lead, and that is worth more than having it in any of our hands."""
    return _throw_in(pair, 1)


def strip_and_throw_in(pair: Contrast) -> Finding | None:
    """Winners are cashed first. It may be that partner, if reached, could lead as well."""
    return _throw_in(pair, 0) if pair.is_lead and pair.good.first.winner in pair.us else None


def _throw_in(pair: Contrast, margin: int) -> Finding | None:
    good = pair.good
    trick = next((each for each in good.tricks if each.winner in pair.them), None)
    if trick is None or trick.number - good.first.number > MOST_TRICKS_AHEAD:
        return None
    if not _throws_in(pair, good, trick, margin):
        return None
    same = next(each for each in pair.bad.tricks if each.winner in pair.them)
    if same.winner is trick.winner and _throws_in(pair, pair.bad, same, margin):
        return None
    text = phrase(
        "After {card}, {victim} wins trick {number} and has to lead. That gives {side} {taken} "
        "of the last {left} tricks, against {otherwise} if {leader} had to lead.",
        card=good.card,
        victim=trick.winner,
        number=trick.number,
        side=pair.side,
        taken=pair.rest(good, trick, trick.winner),
        left=len(good.after(trick)),
        otherwise=pair.rest(good, trick, trick.leader),
        leader=trick.leader,
    )
    return found(Theme.THROW_IN, text, good.after(trick)[0])


def escape(pair: Contrast) -> Finding | None:
    """Kept, the high card wins a trick, and it would be better to have an opponent on lead."""
    bad, card = pair.bad, pair.good.card
    trick = bad.won_with(card)
    if trick is None or trick.leader in pair.us or pair.good.first.winner is pair.player:
        return None
    if not 2 <= len(bad.after(trick)) <= LONGEST_THROW_IN or pair.is_lead:
        return None
    taken = pair.rest(bad, trick, pair.player)
    if any(pair.rest(bad, trick, seat) <= taken for seat in pair.them):
        return None
    text = phrase(
        "After {other}, {victim} is thrown in with {card} at trick {number}. That gives {side} "
        "{taken} of the last {left} tricks, against {otherwise} if {leader} had to lead.",
        other=bad.card,
        victim=pair.player,
        card=card,
        number=trick.number,
        side=pair.side,
        taken=taken,
        left=len(bad.after(trick)),
        otherwise=pair.rest(bad, trick, trick.leader),
        leader=trick.leader,
    )
    return found(Theme.ESCAPE, text, bad.after(trick)[0])


def keep_exit(pair: Contrast) -> Finding | None:
    """Kept, the card later gives the lead away. The other card in its place would cost."""
    good, card, me = pair.good, pair.bad.card, pair.player
    used = next((trick for trick in good.later if trick.lead == card), None)
    if used is None or used.winner in pair.us or (pair.is_lead and not pair.in_one_suit):
        return None
    is_spel = pair.position.mode is Mode.SPEL
    if is_spel and any(trick.number > used.number for trick in good.won(pair.us, card.suit)):
        return None  # That lead sets up the suit.
    change = pair.change_with(good, used, card, good.card)
    if (change if is_spel else -change) >= 0:
        return None
    text = phrase(
        "{card} keeps {other}, which gets {seat} off lead at trick {number}. With {card} left in "
        "its place, {side} would do worse.",
        card=good.card,
        other=card,
        seat=me,
        number=used.number,
        side=pair.side,
    )
    return found(Theme.ESCAPE if is_spel else Theme.EXIT_CARD, text, used)


def _throws_in(pair: Contrast, line: BestLine, trick: LineTrick, margin: int) -> bool:
    """It gains over the leader's going on, and at least `margin` over a lead by partner."""
    rest = line.after(trick)
    if trick.leader in pair.them or not 2 <= len(rest) <= LONGEST_THROW_IN:
        return False
    if rest[0].winner in pair.them:
        return False
    taken = pair.rest(line, trick, trick.winner)
    gains = {seat: taken - pair.rest(line, trick, seat) for seat in pair.us}
    return gains[trick.leader] > 0 and min(gains.values()) >= margin


def _squeeze_in(
    pair: Contrast, line: BestLine, ahead: int
) -> tuple[LineTrick, Seat, list[Suit], LineTrick] | None:
    for trick in line.tricks[: ahead + 1]:
        if trick.winner in pair.them:
            continue
        hands = dict(trick.hands)
        for seat, card in trick.plays.items():
            discards = card.suit is not trick.suit and card not in pair.position.played
            if seat in pair.them and discards and (suits := _all_guards(pair, hands, seat)):
                sure = _top_tricks(hands, card.suit, pair.us, pair.them)
                won = [t for t in line.won(pair.us, card.suit) if t.number > trick.number]
                scored = min(won, key=lambda each: each.card.rank, default=None)
                if scored and len(won) > sure and trick.higher(scored.card, [seat]):
                    return trick, seat, suits, scored
            hands[seat] = hands[seat].without(card)
    return None


def _all_guards(pair: Contrast, hands: Mapping[Seat, Hand], seat: Seat) -> list[Suit]:
    """The suits of that hand, if they are several and a discard in any gives us a top trick."""
    suits = [suit for suit in Suit if hands[seat].in_suit(suit)]
    if len(suits) < 2 or pair.position.trump in suits:
        return []
    for suit in suits:
        *_, lowest = hands[seat].in_suit(suit)
        after = {**hands, seat: hands[seat].without(lowest)}
        tops = [_top_tricks(each, suit, pair.us, pair.them) for each in (hands, after)]
        if tops[0] == tops[1]:
            return []
    return suits


def _top_tricks(
    hands: Mapping[Seat, Hand], suit: Suit, us: Iterable[Seat], them: Iterable[Seat]
) -> int:
    """How many rounds of the suit we win from the top, given all the entries that we need."""
    ours, theirs = (
        [[card.rank for card in hands[seat].in_suit(suit)] for seat in seats]
        for seats in (us, them)
    )
    ranks = sorted((rank for held in ours for rank in held), reverse=True)
    longest = max(map(len, ours))
    for turn, rank in enumerate(ranks[:longest]):
        if any(len(held) > turn and held[0] > rank for held in theirs):
            return turn
    return longest
