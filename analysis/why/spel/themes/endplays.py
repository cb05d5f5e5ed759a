"""Themes of spel in which a player has to give something up: guards, squeezes and throw-ins."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise, product

from whistsolver import Card, Seat, Suit
from whistsolver.analysis.why.advantage import Advantage
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, fate, found, winners
from whistsolver.analysis.why.line import BestLine, LineTrick
from whistsolver.analysis.why.suits import TEN, top_tricks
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
    after = {**now.hands, pair.player: now.hands[pair.player].without(card)}
    if (
        top_tricks(now.hands, suit, pair.us, pair.them)
        == len(held)
        > top_tricks(after, suit, pair.us, pair.them)
    ):
        return None  # So is a small card of a suit that runs.

    def is_unguarded(trick: LineTrick) -> bool:
        rounds = len(now.higher(trick.card, pair.them))
        could_beat = held[0].rank > trick.card.rank and (len(held) > rounds or held[0].rank >= TEN)
        is_partners_suit = len(now.higher(trick.card, pair.partners)) > 1
        is_ours_to_run = is_partners_suit and pair.more(pair.us, suit) > 0
        return could_beat and not is_ours_to_run and not trick.higher(trick.card, [pair.player])

    freed = list(filter(is_unguarded, pair.only_bad(pair.them, suit)))
    if not freed:
        return None
    rounds = [t for t in pair.bad.tricks if t.suit is suit and t.number < freed[0].number]
    is_our_suit = len(rounds) > 1 and all(
        t.winner in pair.us and t.leader in pair.us for t in rounds
    )
    if pair.more(pair.us, suit) > 0 and (is_our_suit or all(t.leader in pair.us for t in freed)):
        return None  # It is we who play on the suit, so there is nothing to guard against.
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


def bare_honour(pair: Contrast) -> Finding | None:
    """The discard leaves a high card too few small ones to outlast those above it."""
    card, now, me = pair.bad.card, pair.bad.first, pair.player
    held, scored = now.held(me, card.suit), pair.only_good(pair.us, card.suit)
    if not now.is_discard(me) or pair.in_one_suit or not scored:
        return None
    if any(_is_guarded(pair, seat, card.suit, held[0]) for seat in pair.partners):
        return None
    for place, honour in enumerate(held[: held.index(card)]):
        fall, above = pair.bad.played(honour), now.higher(honour, pair.them)
        is_felled = fall.suit is card.suit and fall.winner in pair.them and fall.leader is not me
        is_felled = (
            is_felled and not fall.kept(me, card.suit) and len(held) - place > min(len(above), 2)
        )
        if pair.bad.won_with(honour) or (not is_felled and now.higher(honour, pair.partners)):
            continue
        if not is_felled and (place or len(held) != len(above) + 1):
            continue
        fields = {"other": card, "honour": honour}
        if is_felled:
            harm = phrase(
                "{other} unguards {honour}, and {fate}", fate=fate(pair.bad, honour), **fields
            )
        else:
            harm = phrase("{other} unguards {honour}", **fields)
        text = counted(
            "{harm}. After {card} it is guarded, and {cards} scores.",
            "{harm}. After {card} it is guarded, and {cards} score.",
            len(scored),
            harm=harm,
            card=pair.good.card,
            cards=winners(scored),
        )
        return found(Theme.GUARD, text, fall, *scored, suit=card.suit)
    return None


def _is_guarded(pair: Contrast, seat: Seat, suit: Suit, than: Card) -> bool:
    """Whether that hand has a card as good as this one, which outlasts those above it."""
    now = pair.good.first
    held = now.held(seat, suit)
    above = len(now.higher(held[0], pair.them)) if held else 0
    return 0 < above < len(held) and above <= len(now.higher(than, pair.them))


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


def plain_throw_in(pair: Contrast) -> Finding | None:
    """It may be that partner, if reached, could lead as well."""
    return _throw_in(pair, 0) if pair.is_lead else None


def _throw_in(pair: Contrast, margin: int) -> Finding | None:
    good = pair.good
    trick = next((each for each in good.tricks if each.winner in pair.them), None)
    if trick is None or trick.number - good.first.number > MOST_TRICKS_AHEAD:
        return None
    if not _throws_in(pair, good, trick, margin) or Advantage(pair, good).can_be_ducked(trick):
        return None
    same = next(each for each in pair.bad.tricks if each.winner in pair.them)
    if same.winner is trick.winner and _throws_in(pair, pair.bad, same, margin):
        return None
    if any(
        (t.hands, t.leader) == (good.after(trick)[0].hands, trick.winner) for t in pair.bad.later
    ):
        return None  # Both lines come to that ending, so the trick has gone before it.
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


def left_to_open(pair: Contrast) -> Finding | None:
    """An opponent ends up on lead, and has to open a suit that we otherwise open ourselves."""
    good, bad = pair.good, pair.bad
    for last, trick in pairwise(good.tricks[-LONGEST_THROW_IN - 1 : -1]):
        scored = [t for t in pair.only_good(pair.us, trick.suit) if t.number >= trick.number]
        ours = next((t for t in bad.tricks if t.suit is trick.suit), None)
        if trick.number - good.first.number > LONGEST_THROW_IN:
            break
        if trick.leader in pair.us or not scored or not ours or ours.leader in pair.them:
            continue
        if any(t.suit is trick.suit for t in good.tricks if t.number < trick.number):
            continue
        taken = pair.rest(good, last, trick.leader)
        is_stuck = all(card.suit is trick.suit for card in trick.hands[trick.leader])
        rivals = [ours.leader] if is_stuck else pair.us
        if all(taken > pair.rest(good, last, seat) for seat in rivals):
            text = phrase(
                "After {card}, {victim} is left on lead at trick {number} and opens the {suit}, so "
                "{cards} scores. After {other}, it is {leader} who opens them.",
                card=good.card,
                victim=trick.leader,
                number=trick.number,
                suit=trick.suit,
                cards=winners(scored[:1]),
                other=bad.card,
                leader=ours.leader,
            )
            return found(Theme.THROW_IN, text, scored[0], ours, suit=trick.suit)
    return None


def stepping_stone(pair: Contrast) -> Finding | None:
    """An opponent is left on lead, and has to play to winners that we cannot reach."""
    good = pair.good
    for trick in pair.extra(good, pair.us) if pair.is_lead else ():
        seat, gone = trick.leader, pair.bad.played(trick.card)
        if seat in pair.us or trick is good.first or not gone.is_discard(trick.winner):
            continue
        if len(good.after(trick)) > 1 or any(c.suit is not trick.suit for c in trick.hands[seat]):
            continue
        if trick.winner in Advantage(pair, good).first_winners():
            continue  # That hand can be reached at once.
        if good.first.higher(trick.card, pair.them) or trick.winner is pair.player:
            continue
        text = phrase(
            "After {card}, {victim} is on lead at trick {number} with nothing but {suit}, and has "
            "to play to {cards}. After {other}, that card is out of reach.",
            card=good.card,
            victim=seat,
            number=trick.number,
            suit=trick.suit,
            cards=winners([trick]),
            other=pair.bad.card,
        )
        return found(Theme.THROW_IN, text, trick, suit=trick.suit)
    return None


def escape(pair: Contrast) -> Finding | None:
    """Kept, the high card wins a trick, and it would be better to have an opponent on lead."""
    bad, card = pair.bad, pair.good.card
    trick = bad.won_with(card)
    if trick is None or trick.leader in pair.us or pair.good.first.winner is pair.player:
        return None
    if pair.good.tricks[trick.number - bad.first.number].winner is pair.player:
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
    ours = Advantage(replace(pair, good=line), line)
    for trick, seat in product(line.tricks[: ahead + 1], pair.them):
        card = trick.plays[seat]
        if trick.winner in pair.them or card.suit is trick.suit or card in pair.position.played:
            continue
        suits = ours.guarded_suits(trick, seat)
        won = [t for t in line.won(pair.us, card.suit) if t.number > trick.number]
        if len(suits) < 2 or len(won) <= top_tricks(trick.hands, card.suit, pair.us, pair.them):
            continue
        scored = min(won, key=lambda each: each.card.rank)
        if trick.higher(scored.card, [seat]) and ours.needs_more_than_cashing(trick):
            return trick, seat, suits, scored
    return None
