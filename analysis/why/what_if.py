"""Solves positions that differ a little from the real one, within a limit on the work."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

from whistsolver import (
    Card,
    Deal,
    Hand,
    IllegalPlayError,
    Position,
    SearchTimeout,
    Seat,
    Solver,
    Tricks,
)
from whistsolver.search.deadline import Deadline

WHAT_IF_MB = 16
# A limit in nodes, and not in seconds, gives a card the same explanation on every machine.
MOST_NODES = 15_000_000
# A running search does not tell its nodes, but it checks its deadline about this often.
_NODES_A_CHECK = 1 << 17


class OutOfWork(Exception):
    """The work or the time that an explanation may take is spent."""


class WhatIf:
    """It has a table of its own, since another deal would wipe the real one's proofs."""

    def __init__(self, real: Solver, deadline: Deadline, memory_mb: int = WHAT_IF_MB) -> None:
        self._real, self._real_deadline = real, deadline
        self.ran_out = False
        self._memory_mb = min(memory_mb, WHAT_IF_MB)
        self._deadline = Deadline(deadline, self._count)
        self._checks = 0
        self.steered: dict[object, bool] = {}
        self._known: dict[Position, Tricks] = {}

    def tricks(self, position: Position) -> Tricks:
        if position not in self._known:
            if self.ran_out:
                raise OutOfWork
            self._checks = 0
            with self._working():
                self._known[position] = self._solver.tricks(position, timeout=self._deadline)
        return self._known[position]

    def real_tricks(self, position: Position) -> Tricks:
        """With no card moved, so that the solver's proofs serve. The caller limits the work."""
        if position not in self._known:
            with self._working():
                self._known[position] = self._real.tricks(position, timeout=self._real_deadline)
        return self._known[position]

    def real_line(
        self, position: Position, prefer: Callable[[Position, list[Card]], list[Card]] | None = None
    ) -> list[Card]:
        with self._working():
            return self._real.best_line(position, timeout=self._real_deadline, prefer=prefer)

    @contextmanager
    def _working(self) -> Iterator[None]:
        try:
            yield
        except SearchTimeout:
            self.ran_out = True
            raise OutOfWork from None

    @cached_property
    def _solver(self) -> Solver:
        return Solver(1, self._memory_mb)

    def _count(self) -> None:
        self._checks += 1
        if self._solver.nodes + self._checks * _NODES_A_CHECK > MOST_NODES:
            raise SearchTimeout


def spare_memory(memory_mb: int) -> int:
    """The part of a limit that is set aside for these searches."""
    return max(min(memory_mb // 4, WHAT_IF_MB), 1)


def reranked(position: Position, card: Card, rank_of: Card) -> dict[Card, Card]:
    """What each live card of the suit becomes if one takes another's place in their order."""
    held = (each for seat in Seat for each in position.hand(seat))
    live = list(Hand.of([*position.trick.cards, *held]).in_suit(card.suit))
    order = [each for each in live if each != card]
    order.insert(live.index(rank_of), card)
    return dict(zip(order, live, strict=True))


def exchanged(position: Position, one: Card, other: Card) -> Position | None:
    """With two cards in each other's hands, unless the play so far then breaks a rule."""
    both = Hand.of([one, other])
    hands = (Hand(hand.bits ^ both.bits) if hand & both else hand for hand in position.deal)
    try:
        return replace(position, deal=Deal(*hands))
    except IllegalPlayError:
        return None
