"""Pairs of best lines that differ as little as they can, so that what differs is no accident."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain
from random import Random

from whistsolver import Card, Hand, Mode, Position, Seat, Solver, Suit
from whistsolver.search.deadline import Deadline

from .line import BestLine
from .suits import Hands, top_tricks

# With more tricks to go, lines are slow, and fewer are played.
LONGEST_ENDING = 10
# The first way to play keeps to the habits. The others favour the suits in one of these orders.
_S, _H, _D, _C = Suit
_ORDERS = (None, (_S, _H, _D, _C), (_C, _D, _H, _S), (_H, _C, _S, _D))
PLANNED_WAYS = range(len(_ORDERS))
# These pick among equally good cards by a seed.
RANDOM_WAYS = range(len(_ORDERS), len(_ORDERS) + 4)


@dataclass(frozen=True)
class BestPlay:
    position: Position
    solver: Solver
    deadline: Deadline
    declarer: Seat | None

    def line(
        self,
        card: Card,
        way: int = 0,
        ours: BestLine | None = None,
        theirs: BestLine | None = None,
    ) -> BestLine:
        """Each side plays as in its model, `ours` or `theirs`, wherever that costs nothing."""
        side_of = self.position.rules.side_of
        side = side_of(self.position.to_play)
        models = {seat: ours if side_of(seat) is side else theirs for seat in Seat}
        if way in PLANNED_WAYS:
            return self._after(card, partial(_in_order, _ORDERS[way], models))
        return self._after(card, partial(_at_random, Random(way), models))

    def following(self, script: Sequence[Card]) -> BestLine:
        """Those cards, of which the first is the choice, for as long as they are best play."""
        model, so_far = BestLine.of(self.position, script), len(self.position.played)

        def prefer(position: Position, cards: list[Card]) -> list[Card]:
            played = position.played[so_far:]
            if played == model.cards[: len(played)]:
                return [script[len(played)], *cards]
            return sorted(cards, key=partial(distance, model, position))

        return self._after(script[0], prefer)

    def _after(self, card: Card, prefer: Callable[[Position, list[Card]], list[Card]]) -> BestLine:
        cards = self.solver.best_line(
            self.position.play(card), timeout=self.deadline, declarer=self.declarer, prefer=prefer
        )
        return BestLine.of(self.position, [card, *cards])

    def pair(self, good: Card, bad: Card, way: int) -> tuple[BestLine, BestLine]:
        """Each side tries, in the line where it fails, what succeeds in the other."""
        plan = self.line(good, way)
        refutation = self.line(bad, way, ours=plan)
        if self.position.tricks_left > LONGEST_ENDING or way in RANDOM_WAYS:
            return plan, refutation
        return self.line(good, way, ours=plan, theirs=refutation), refutation


def _in_order(
    suits: tuple[Suit, ...] | None,
    models: dict[Seat, BestLine | None],
    position: Position,
    cards: list[Card],
) -> list[Card]:
    trick, model = position.trick, models[position.to_play]
    is_following = cards[0].suit is trick.led
    if suits and not is_following:
        cards = sorted(cards, key=lambda card: suits.index(card.suit))
    if model:
        cards = sorted(cards, key=partial(distance, model, position))
    if position.mode is Mode.NOLLSPEL and is_following:
        # An exit that is taken where it could be ducked would look like a sure one.
        return sorted(cards, key=lambda card: trick.add(card).winner is position.to_play)
    if position.mode is Mode.NOLLSPEL:
        return cards
    if is_following:
        return _without_waste(position, cards)
    if trick.cards:
        return sorted(cards, key=partial(_price_of_discard, position))
    return sorted(cards, key=lambda card: not _goes_on_cashing(position, card))


def _at_random(
    random: Random, models: dict[Seat, BestLine | None], position: Position, cards: list[Card]
) -> list[Card]:
    cards = random.sample(cards, len(cards))
    if model := models[position.to_play]:
        cards.sort(key=partial(distance, model, position))
    if position.trick.led not in (None, cards[0].suit):
        cards.sort(key=partial(_price_of_discard, position))
    return _without_waste(position, cards) if position.trick.led is cards[0].suit else cards


def _without_waste(position: Position, cards: list[Card]) -> list[Card]:
    """A high card that is given away for nothing would look like one that was forced out."""
    trick = position.trick

    def heads(card: Card) -> bool:
        return trick.add(card).winner is position.to_play

    def is_wasted(card: Card) -> bool:
        lower = [each for each in cards if each.rank < card.rank]
        if not heads(card):
            return bool(lower)
        return len(trick.cards) == 3 and any(map(heads, lower))

    return sorted(cards, key=is_wasted)


def distance(model: BestLine, position: Position, card: Card) -> int:
    """How soon the model makes this play: the same lead, discard, or card to that round."""
    seat, led = position.to_play, position.trick.led
    hand, side_of = position.hand(seat), position.rules.side_of

    def is_like(other: Card) -> bool:
        low, high = sorted((card.rank, other.rank))
        rest = (position.hand(each).in_suit(card.suit) for each in Seat if each is not seat)
        live = chain(*rest, Hand.of(position.trick.cards).in_suit(card.suit))
        return not any(low < each.rank < high for each in live)

    for place, trick in enumerate(model.tricks):
        own = trick.plays[seat]
        if own not in hand or own.suit is not card.suit:
            continue
        if led is None:
            is_same = side_of(trick.leader) is side_of(seat) and trick.suit is card.suit
        else:
            is_same = (trick.suit is own.suit) == (led is own.suit)
        if is_same:
            return 2 * place + (own != card and not is_like(own))
    return 2 * len(model.tricks)


def _price_of_discard(position: Position, card: Card) -> int:
    """A player who is lost anyway still keeps winners and guards for as long as possible."""
    if card.suit is position.trump:
        return 0
    holdings = tuple(position.hand(seat).in_suit(card.suit) for seat in Seat)
    return _price(holdings, position.to_play, card, *_sides(position))


@lru_cache(1 << 12)
def _price(
    holdings: tuple[Hand, ...], seat: Seat, card: Card, us: tuple[Seat, ...], them: tuple[Seat, ...]
) -> int:
    def worth(hands: Hands) -> int:
        return top_tricks(hands, card.suit, us, them) - top_tricks(hands, card.suit, them, us)

    hands = dict(zip(Seat, holdings, strict=True))
    lowest = min(each.rank for each in hands[seat])
    others = (each for other in Seat if other is not seat for each in hands[other])
    is_high = any(lowest < each.rank < card.rank for each in others)
    return 2 * is_high + (worth(hands) > worth({**hands, seat: hands[seat].without(card)}))


def _goes_on_cashing(position: Position, card: Card) -> bool:
    """A search may leave winners for the end, where nobody sees that they were the point."""
    last, (us, them) = position.finished_tricks[-1], _sides(position)
    if card.suit is not last.led:
        return False
    hands = {seat: position.hand(seat) for seat in Seat}
    to_beat = max(
        (each.rank for seat in them for each in hands[seat].in_suit(card.suit)), default=0
    )
    partners = (hands[seat].in_suit(card.suit) for seat in us if seat is not position.to_play)
    return any(each.rank > to_beat for each in [card, *(c for hand in partners for c in hand)])


def _sides(position: Position) -> tuple[tuple[Seat, ...], tuple[Seat, ...]]:
    side_of, player = position.rules.side_of, position.to_play
    us = tuple(seat for seat in Seat if side_of(seat) is side_of(player))
    return us, tuple(seat for seat in Seat if seat not in us)
