"""What the worse card is needed for, if it is kept.

Two endings that differ in that one card are played with the same cards for as long as possible.
The opponents hold their result where it is gone, and we hold ours where it is kept, without
playing it. Since the results differ, there comes a turn at which only that card will do.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from whistsolver import Card, Position
from whistsolver.search.habits import habitual_cards_in

from .best_play import BestPlay, distance
from .contrast import Contrast
from .line import BestLine, LineTrick


class Parting(NamedTuple):
    """The trick in which the card is `used`, and the same trick where it is `missed`.

    The lines that are `shown` have those tricks, unless that takes an error. Where the better card
    leaves this trick to the same hand, `would_be` is a line after it that has the first of them.
    """

    shown: Contrast
    used: LineTrick
    missed: LineTrick
    would_be: BestLine | None


def parting(pair: Contrast, best_play: BestPlay) -> Parting | None:
    """None if the card makes no difference, with the rest of this trick as in either line."""
    for now in (pair.bad.first, pair.good.first):
        tricks = (
            replace(now, plays={**now.plays, pair.player: way.card})
            for way in (pair.good, pair.bad)
        )
        keeping, without = (pair.bad.ending(each, now.winner) for each in tricks)
        if _worth(pair, keeping) > _worth(pair, without):
            return _parted(pair, best_play, now, keeping, without)
    return None


def _parted(
    pair: Contrast, best_play: BestPlay, now: LineTrick, keeping: Position, without: Position
) -> Parting:
    ours, theirs = _worth(pair, keeping), _worth(pair, without)
    while card := _in_step(pair, keeping, without, ours, theirs):
        keeping, without = keeping.play(card), without.play(card)
    at = len(keeping.finished_tricks)
    lacking = _played_out(pair, without, pair.bad)
    having = _played_out(pair, keeping, lacking)
    used, missed = (
        replace(line.tricks[at], number=now.number + 1 + at) for line in (having, lacking)
    )
    rest = now.trick.cards[len(pair.position.trick.cards) + 1 :]

    def line(card: Card, ending: BestLine) -> BestLine | None:
        """None where that card would send this trick to another hand."""
        cards = (card, *rest)
        winner = replace(now.trick, cards=(*pair.position.trick.cards, *cards)).winner
        return BestLine.of(pair.position, (*cards, *ending.cards)) if winner is now.winner else None

    good, bad = line(pair.good.card, having), line(pair.bad.card, lacking)
    shown = replace(
        pair,
        good=best_play.following(good.cards) if good else pair.good,
        bad=best_play.following(bad.cards) if bad else pair.bad,
    )
    return Parting(shown, used, missed, good)


def _worth(pair: Contrast, position: Position) -> int:
    return pair.worth(pair.what_if.real_tricks(position))


def _in_step(
    pair: Contrast, keeping: Position, without: Position, ours: int, theirs: int
) -> Card | None:
    """If possible, a card that is as good in the other ending, so that both are best play."""
    endings = [(keeping, ours), (without, theirs)]
    (own, wanted), (other, same) = endings if keeping.to_play in pair.us else endings[::-1]
    sign = 1 if own is keeping else -1
    natural = [each.card for each in habitual_cards_in(without)]
    shared = keeping.legal_cards & without.legal_cards
    second_best = None
    for card in sorted(shared, key=lambda c: (distance(pair.bad, without, c), c not in natural)):
        if sign * _worth(pair, own.play(card)) >= sign * wanted:
            if _worth(pair, other.play(card)) == same:
                return card
            second_best = second_best or card
    return second_best


def _played_out(pair: Contrast, position: Position, model: BestLine) -> BestLine:
    def prefer(turn: Position, cards: list[Card]) -> list[Card]:
        return sorted(cards, key=partial(distance, model, turn))

    cards = [*position.played, *pair.what_if.real_line(position, prefer)]
    return BestLine.of(position.start, cards)
