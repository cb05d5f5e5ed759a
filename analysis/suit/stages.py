"""Where a step leads from one stage of the play, and whether it keeps the plan's promise."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from whistsolver.seats import Seat

from .line import Reply, SuitStep, Verb
from .plans import VOID, Ahead, Layouts, Left, SuitPlans, has_winners, less, without

# From here up, a player names a card sooner than calling it low.
_NAMED_LEAD, _NAMED_THIRD = 9, 7


class SuitStage(NamedTuple):
    """Each hand's ranks from the lowest, and the layouts in which `need` tricks are `owed`."""

    north: tuple[int, ...]
    south: tuple[int, ...]
    left: Left
    need: int
    owed: Layouts

    def around(self, leader: Seat) -> tuple[tuple[int, ...], tuple[int, ...]]:
        return (self.south, self.north) if leader is Seat.SOUTH else (self.north, self.south)


class Sequel(NamedTuple):
    """A trick that leaves something to be said, with the defenders' runs."""

    won: bool
    west: int
    east: int
    stage: SuitStage


class Stages:
    def __init__(self, plans: SuitPlans) -> None:
        self._plans = plans
        self._trick = cache(self._play_trick)
        self.wins_from_top = cache(self._wins_from_top)

    def steps(self, stage: SuitStage) -> Iterator[SuitStep]:
        """The steps that keep the promise, with whatever replies they need."""
        for step in self._plain_steps(stage):
            runs_for: dict[int | None, set[int]] = {}
            hand, other = stage.around(step.leader)
            lead, seconds = step.lead or hand[0], self._seconds(stage, step.leader)
            for second in seconds:
                if self._answered(stage, step, second) is not None:
                    continue
                ranks = [
                    None if rank == other[0] else rank
                    for rank in (other if step.verb is not Verb.DUCK else ())
                    if self._trick(stage, step.leader, lead, second, rank) is not None
                ]
                if not ranks:
                    break
                runs_for.setdefault(min(ranks, key=lambda r: r not in runs_for), set()).add(second)
            else:
                replies = (Reply(frozenset(runs), rank) for rank, runs in runs_for.items())
                yield step._replace(replies=tuple(replies))

    def sequels(self, stage: SuitStage, step: SuitStep) -> list[Sequel] | None:
        """None if the step cannot be taken here, or breaks the promise."""
        hand, other = stage.around(step.leader)
        thirds = {step.third, *(reply.rank for reply in step.replies)} - {None}
        if not hand or step.lead not in (None, *hand) or not thirds <= set(other):
            return None
        if step.verb is Verb.CASH and not self._is_winner(stage, step.lead or hand[0]):
            return None
        sequels = []
        for second in self._seconds(stage, step.leader):
            if (found := self._answered(stage, step, second)) is None:
                return None
            sequels += found
        return sequels

    def _is_winner(self, stage: SuitStage, rank: int) -> bool:
        return not any(stage.left[self._plans.level(rank) :])

    def _plain_steps(self, stage: SuitStage) -> Iterator[SuitStep]:
        level = self._plans.level
        if all(hand[0] <= _NAMED_LEAD for hand in (stage.north, stage.south) if hand):
            yield SuitStep(Verb.DUCK, Seat.SOUTH if stage.south else Seat.NORTH)
        for leader in (Seat.SOUTH, Seat.NORTH):
            hand, other = stage.around(leader)
            # Of touching cards, the highest is named.
            leads, thirds = ({level(rank): rank for rank in h}.values() for h in (hand, other))
            if hand and other and hand[0] < _NAMED_LEAD:
                for third in reversed(thirds):
                    if level(third) > level(hand[0]) and (
                        third >= _NAMED_THIRD or third > other[0]
                    ):
                        yield SuitStep(Verb.LEAD, leader, None, third)
                yield SuitStep(Verb.LEAD, leader)
            for lead in reversed(leads):
                if lead >= _NAMED_LEAD or level(lead) > level(hand[0]):
                    higher = [third for third in thirds if level(third) > level(lead)]
                    verb = Verb.RUN if higher and higher[0] > other[0] else Verb.LEAD
                    yield SuitStep(
                        Verb.CASH if self._is_winner(stage, lead) else verb, leader, lead
                    )
                    yield from (SuitStep(Verb.LEAD, leader, lead, third) for third in higher)

    def _seconds(self, stage: SuitStage, leader: Seat) -> list[int]:
        seconds = self._plans.splits(stage.left).around(leader)[0]
        return [run for run, may in seconds.items() if may & stage.owed]

    def _answered(self, stage: SuitStage, step: SuitStep, second: int) -> list[Sequel] | None:
        """The sequels once third hand has played as the step says."""
        hand, other = stage.around(step.leader)
        lead, level = step.lead or hand[0], self._plans.level
        replies = [reply.rank for reply in step.replies if second in reply.runs]
        if not other:
            thirds = [VOID]
        elif replies or step.verb is Verb.DUCK:
            thirds = [(replies and replies[0]) or other[0]]
        elif second == VOID:
            thirds = list(other)
        elif max(level(lead), level(step.third or other[0])) > second:
            thirds = [step.third or other[0]]
        else:
            thirds = [next((rank for rank in other if level(rank) > second), other[0])]
        found = (self._trick(stage, step.leader, lead, second, third) for third in thirds)
        return next((sequels for sequels in found if sequels is not None), None)

    def _play_trick(
        self, stage: SuitStage, leader: Seat, lead: int, second: int, third: int
    ) -> list[Sequel] | None:
        plans, sequels = self._plans, []
        hand, other = stage.around(leader)
        hands = without(other, third), without(hand, lead)
        north, south = hands if leader is Seat.SOUTH else hands[::-1]
        seconds, fourths = plans.splits(stage.left).around(leader)
        for fourth, may in fourths.items():
            if owed := stage.owed & seconds[second] & may:
                west, east = (second, fourth) if leader is Seat.SOUTH else (fourth, second)
                won = plans.level(max(lead, third)) > max(second, fourth)
                left, need = less(stage.left, west, east), stage.need - won
                ahead = Ahead(plans.levels(north), plans.levels(south), left, need)
                if VOID in (west, east):
                    if not plans.searcher.wins_known(ahead, west == VOID):
                        return None
                elif not has_winners(ahead):
                    owed >>= plans.strides[west]
                    if not plans.searcher.wins(ahead, owed):
                        return None
                    sequels.append(
                        Sequel(won, west, east, SuitStage(north, south, left, need, owed))
                    )
        plans.spend(500 * (1 + len(sequels)))
        return sequels

    def _wins_from_top(self, stage: SuitStage) -> bool:
        """Of equal top cards the shorter hand's goes first, and with equal hands either's."""
        level = self._plans.level
        top = level(max(stage.north + stage.south))
        holders = [
            (len(hand), SuitStep(Verb.LEAD, seat, hand[-1]))
            for seat, hand in ((Seat.SOUTH, stage.south), (Seat.NORTH, stage.north))
            if hand and not any(stage.left[level(hand[-1]) : top])
        ]
        shortest = min(length for length, _ in holders)
        ways = (self.sequels(stage, step) for length, step in holders if length == shortest)
        return all(
            sequels is not None and all(self.wins_from_top(sequel.stage) for sequel in sequels)
            for sequels in ways
        )
