"""Writing a declarer's plan out as steps, the likeliest lines first."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

import numpy as np

from whistsolver.analysis.advice.cards.plan import Step
from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import Card, Hand
from whistsolver.seats import Seat

from .declarer import QUICK, QUICK_APART
from .plans import Allowance, Mask, PlanSearch, Standing, TooManyPlans

_MOST_STEPS = 300
_MOST_WORK = 40_000_000
# A line in which a defender might have followed suit, but shows out, can wait.
_AFTER_SHOWING_OUT = 0.2


@dataclass
class _PlanLine:
    """Play up to `card`, with the layouts that allow it, and those that the plan has `made`."""

    seat: Seat
    card: Card
    now: Standing
    deals: Deals
    weights: Floats
    made: Mask
    interest: float
    chance: float = 1
    alike: tuple[Card, ...] = ()
    then: list[_PlanLine] = field(default_factory=list)
    is_lost: bool = False

    @property
    def is_settled(self) -> bool:
        now = self.now
        return not 0 < now.need <= now.left

    def step(self) -> Step:
        then = sorted((line.step() for line in self.then), key=lambda step: -step.chance)
        win = round(float(self.weights[self.made].sum() / self.weights.sum()), 9)
        win = float(self.now.need <= 0) if self.is_settled else win
        is_cut = not (then or self.is_settled or self.is_lost)
        return Step(self.seat, self.card, self.chance, win, tuple(then), self.alike, is_cut)


class PlanWriter:
    """Once `check` raises TooManyPlans, the rest of the plan is cut off."""

    def __init__(self, view: SeatView, memory: int, check: Callable[[], object]) -> None:
        self._view, allowance = view, Allowance(memory // 2, _MOST_WORK, check)
        self._check = check
        self._searches = [PlanSearch(view, allowance, each) for each in (QUICK, QUICK_APART)]

    def write(self, card: Card, deals: Deals, weights: Floats, made: Mask) -> Step:
        """The plan that starts with `card`, and makes the contract in the deals that are `made`."""
        now, numbers, steps = Standing.of(self._view), count(), 0
        root = _PlanLine(now.trick.to_play, card, now.after(card), deals, weights + 1e-300, made, 1)
        waiting = [(0.0, next(numbers), root)]
        with suppress(TooManyPlans):
            while waiting and steps < _MOST_STEPS:
                self._check()
                line = heappop(waiting)[2]
                if line.is_settled:
                    continue
                if line.now.trick.to_play.side is self._view.seat.side:
                    self._add_own_card(line)
                elif line.made.any():
                    line.then = self._defences(line)
                else:
                    line.is_lost = True
                steps += len(line.then)
                for each in line.then:
                    heappush(waiting, (-each.interest, -next(numbers), each))
        return root.step()

    def _add_own_card(self, line: _PlanLine) -> None:
        """The first card that keeps what the plan makes, and makes most besides."""
        now, best = line.now, -1.0
        if line.then or line.is_lost:
            return
        for search in self._searches:
            for card in _in_plain_order(now):
                if not len((plans := search.plans(now, card, line.deals, line.made)).wins):
                    continue
                made = plans.best(line.deals, line.weights)
                if (chance := line.weights[made].sum() / line.weights.sum()) > best + 1e-9:
                    after = (now.after(card), line.deals, line.weights, made, line.interest)
                    best, line.then = chance, [_PlanLine(now.trick.to_play, card, *after)]
                if made.all():
                    break
            if line.then:
                line.made, line.is_lost = line.then[0].made, not best
                line.then = line.then if best else []
                return
        raise TooManyPlans

    def _defences(self, line: _PlanLine) -> list[_PlanLine]:
        now, lines = line.now, []
        cards = now.cards[2] - Hand.of(now.trick.cards)
        for card in sorted(cards, key=lambda each: each.rank):
            if card not in cards or not now.could_play(line.deals, card).any():
                continue
            others = sorted(now.touching(card) & cards.without(card), key=lambda each: each.rank)
            alike = tuple(each for each in others if _are_alike(line, card, each))
            branch = _branch(line, card, alike)
            if alike and len(now.trick.cards) < 2:
                # Until it is beaten, its rank may settle which defender wins the trick.
                self._add_own_card(branch)
                if branch.then and branch.then[0].now.trick.winner is branch.seat:
                    branch = _branch(line, card, ())
            cards -= Hand.of(branch.alike)
            lines.append(branch)
        likeliest = max(each.chance for each in lines)
        for each in lines:
            is_rare = each.chance < likeliest and now.trick.led not in (None, each.card.suit)
            each.interest *= each.chance / likeliest * (_AFTER_SHOWING_OUT if is_rare else 1)
            for own in each.then:
                own.interest = each.interest
        return lines


def _branch(line: _PlanLine, card: Card, alike: tuple[Card, ...]) -> _PlanLine:
    now, run = line.now, Hand.of((card, *alike))
    fits = now.could_play(line.deals, card)
    # It stands for the others too, so a layout with several of them must not count for more.
    weights = (line.weights / now.count_held(line.deals, run))[fits]
    any_fits = np.any([now.could_play(line.deals, each) for each in run], axis=0)
    chance = round(float(line.weights[any_fits].sum() / line.weights.sum()), 9)
    after = (now.after(card), line.deals[fits], weights, line.made[fits], line.interest)
    return _PlanLine(now.trick.to_play, card, *after, chance, alike)


def _are_alike(line: _PlanLine, card: Card, other: Card) -> bool:
    """Whether the plan makes the same layouts after either, once the two have changed places."""
    now, both = line.now, np.uint64(Hand.of((card, other)).bits)
    held = now.held(line.deals, now.trick.to_play)
    after_card = held[line.made & now.could_play(line.deals, card)]
    after_other = held[line.made & now.could_play(line.deals, other)]
    exchanged = np.where(after_other & both == both, after_other, after_other ^ both)
    return np.array_equal(np.sort(after_card), np.sort(exchanged))


def _in_plain_order(now: Standing) -> list[Card]:
    """Winners first for a lead, and otherwise the lowest."""
    trick, (hand, dummy, unseen) = now.trick, now.cards
    legal = trick.legal_cards(hand if trick.to_play is now.declarer else dummy)

    def place(card: Card) -> tuple[int, int, int]:
        wins = all(each.rank < card.rank for each in unseen.in_suit(card.suit))
        if wins and not trick.cards:
            return 0, card.suit.value, card.rank
        return 1 + (card.suit is trick.trump) + 2 * wins, card.rank, card.suit.value

    return sorted(legal, key=place)
