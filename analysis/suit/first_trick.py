"""The likeliest plans from the first trick, by branch and bound.

Plans from the second trick on are few, but their combinations run to millions. Only the best is
wanted here, so they are never listed.
"""

from __future__ import annotations

from functools import lru_cache, reduce
from operator import getitem, or_
from typing import NamedTuple

from whistsolver.seats import Seat

from .plans import Ahead, Choice, Layouts, SuitPlans


class Counterplay(NamedTuple):
    """One way to meet a defender's card: the most that it can win, and what it leaves to decide."""

    at_most: Layouts
    decisions: tuple[list[Counterplay], ...] = ()


class FirstTrick:
    def __init__(self, plans: SuitPlans) -> None:
        self._plans = plans
        ways = plans.ways(plans.start)
        self.possible = sum(bit for bit, count in ways.items() if count)
        self.all_ways = sum(ways.values())
        # A set is weighed a byte at a time.
        self._weights = []
        for first in range(0, len(ways), 8):
            weights = [0]
            for place in range(first, first + 8):
                weights += [weight + ways.get(1 << place, 0) for weight in weights]
            self._weights.append(weights)
        self._to_beat, self._found = 0, 0
        self.weight = lru_cache(maxsize=2048)(self._weigh)

    def _weigh(self, layouts: Layouts) -> int:
        return sum(map(getitem, self._weights, layouts.to_bytes(len(self._weights), "little")))

    def likeliest(self, ahead: Ahead) -> list[Layouts]:
        """The layouts that the best plan wins, for each lead that is as good as any."""
        splits = self._plans.splits(ahead.left)
        best: dict[Layouts, int] = {}
        for leader, lead in ahead.leads():
            hand = ahead.south if leader is Seat.SOUTH else ahead.north
            if best and lead != hand[0] and self._plans.in_haste:
                self._plans.is_exact = False
                continue
            decisions = [
                [_third(may, after) for after in self._plans.thirds(ahead, leader, lead, second)]
                for second, may in splits.around(leader)[0].items()
            ]
            self._to_beat, self._found = max(best.values(), default=1) - 1, 0
            self._decide(self.possible, decisions)
            if self._found:
                best[self._found] = self._to_beat
            if self._found == self.possible:
                break
        return [layouts for layouts, weight in best.items() if weight == max(best.values())]

    def _decide(self, layouts: Layouts, decisions: list[list[Counterplay]]) -> None:
        """Find the answers that keep most of the layouts, if that beats the best so far."""
        self._plans.spend(0)
        weight, undecided = self.weight, []
        for answers in decisions:
            if not (good := self._worth_trying(answers, layouts)):
                return
            if good[0] != (layouts, ()):
                layouts &= reduce(or_, [answer.at_most for answer in good])
                undecided.append(good)
        # The dearest decision goes first, since it lowers the bound most.
        undecided.sort(key=lambda answers: (weight(answers[0].at_most), len(answers)))
        if (bound := self._bound(layouts, undecided)) <= self._to_beat:
            return
        if not undecided:
            self._to_beat, self._found = bound, layouts
            return
        for tried, answer in enumerate(undecided[0]):
            if bound <= self._to_beat or weight(layouts & answer.at_most) <= self._to_beat:
                continue
            if tried and self._plans.in_haste:
                self._plans.is_exact = False
                return
            self._decide(layouts & answer.at_most, [*answer.decisions, *undecided[1:]])

    def _bound(self, layouts: Layouts, decisions: list[list[Counterplay]]) -> int:
        """Decisions that put different layouts at stake add their costs."""
        bound = self.weight(layouts)
        for answers in decisions:
            losses = [layouts & ~answer.at_most for answer in answers]
            if all(losses):
                bound -= min(map(self.weight, losses))
                layouts &= ~reduce(or_, losses)
        return bound

    def _worth_trying(self, answers: list[Counterplay], layouts: Layouts) -> list[Counterplay]:
        """From the most promising, without those that are too poor or that another outdoes."""
        good: list[Counterplay] = []
        # A set comes before those that it contains, since it is the larger number.
        for kept, more in sorted([(layouts & each, more) for each, more in answers], reverse=True):
            for larger, undecided in good:
                if kept & larger == kept and not undecided:
                    break
            else:
                if self.weight(kept) > self._to_beat:
                    good.append(Counterplay(kept, more))
        return sorted(good, key=lambda answer: -self.weight(answer.at_most))


def _third(may: Layouts, fourths: list[Choice]) -> Counterplay:
    """Third hand's card, after one that second hand `may` play."""
    at_most = may
    for choice in fourths:
        at_most &= reduce(or_, choice.plans) | ~choice.may
    open_choices = (choice for choice in fourths if len(choice.plans) > 1)
    decisions = ([Counterplay(plan | ~each.may) for plan in each.plans] for each in open_choices)
    return Counterplay(at_most | ~may, tuple(decisions))
