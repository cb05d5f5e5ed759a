"""A declarer's plans in an ending, against defenders who see every card and know the plan."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whistsolver import engine
from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.card_play import engine_rules_of
from whistsolver.cards import Card, Hand
from whistsolver.seats import Seat
from whistsolver.trick import Trick

Mask = NDArray[np.bool_]

MOST_TRICKS = 8
_TABLE_BYTES = 8 << 20


class TooManyPlans(Exception):
    """The time, the work or the memory ran out."""


class Allowance(NamedTuple):
    """For one search. What `check` raises ends it."""

    memory: int
    work: int
    check: Callable[[], object]


class Breadth(NamedTuple):
    """Whether touching unseen cards count as one, and what is done with more plans than `most`."""

    merges: bool
    most: int
    thins: bool


class Plans(NamedTuple):
    """`wins` has a row for each plan. `seeing` marks what can be won with all the cards seen."""

    wins: Mask
    seeing: Mask

    def best(self, deals: Deals, weights: Floats) -> Mask:
        """A tie is broken the same way in whatever order the deals come."""
        chances = np.einsum("pd,d->p", self.wins, weights / weights.sum())
        order = np.lexsort(deals.T)
        tied = self.wins[chances >= chances.max() - 1e-10]
        best: Mask = max(tied, key=lambda wins: wins[order].tobytes())
        return best


@dataclass(frozen=True, slots=True)
class Standing:
    """The trick in progress, the cards held when it began, and the tricks needed from then on."""

    declarer: Seat
    trick: Trick
    cards: tuple[Hand, Hand, Hand]
    """The declarer's, dummy's and the defenders'."""
    need: int

    @classmethod
    def of(cls, view: SeatView) -> Standing:
        assert view.dummy is not None
        assert view.contract.tricks_bid is not None
        on_table = Hand.of(view.trick.cards)
        gone = Hand.of(view.played) - on_table
        unseen = view.cards_out | (on_table - view.hand - view.dummy)
        need = view.contract.tricks_bid - view.tricks_won.of(view.seat.side)
        return cls(view.seat, view.trick, (view.hand - gone, view.dummy - gone, unseen), need)

    @property
    def left(self) -> int:
        return len(self.cards[0])

    def after(self, card: Card) -> Standing:
        trick = self.trick.add(card)
        if not trick.is_complete:
            return Standing(self.declarer, trick, self.cards, self.need)
        hand, dummy, unseen = (cards - Hand.of(trick.cards) for cards in self.cards)
        need = self.need - (trick.winner.side is self.declarer.side)
        return Standing(self.declarer, trick.following(), (hand, dummy, unseen), need)

    def held(self, deals: Deals, seat: Seat) -> NDArray[np.uint64]:
        """A defender's cards in each deal, when the trick began."""
        return deals[:, seat.value] & np.uint64(self.cards[2].bits)

    def could_play(self, deals: Deals, card: Card) -> Mask:
        """For the defender in turn."""
        held, led = self.held(deals, self.trick.to_play), self.trick.led
        duty = self.cards[2].in_suit(led) if led and card.suit is not led else Hand()
        could: Mask = held & np.uint64(duty.bits | 1 << card.index) == 1 << card.index
        return could

    def count_held(self, deals: Deals, cards: Hand) -> NDArray[np.uint64]:
        """How many of these the defender in turn holds in each deal, but at least one."""
        held = self.held(deals, self.trick.to_play)
        counts = np.sum([held >> np.uint64(card.index) & np.uint64(1) for card in cards], axis=0)
        at_least_one: NDArray[np.uint64] = np.maximum(counts, 1)
        return at_least_one

    def touching(self, card: Card) -> Hand:
        """The defenders' cards that nothing parts from this one of theirs, with it."""
        hand, dummy, unseen = self.cards
        walls = [
            each.rank for each in (hand | dummy | Hand.of(self.trick.cards)).in_suit(card.suit)
        ]
        low = max((rank for rank in walls if rank < card.rank), default=0)
        high = min((rank for rank in walls if rank > card.rank), default=15)
        return Hand.of(each for each in unseen.in_suit(card.suit) if low < each.rank < high)


class PlanSearch:
    """One search, for one thread. It keeps what it has solved. Its calls raise TooManyPlans."""

    def __init__(self, view: SeatView, allowance: Allowance, breadth: Breadth) -> None:
        rules, for_proofs = engine_rules_of(view.contract), min(_TABLE_BYTES, allowance.memory // 4)
        memory = min(allowance.memory - for_proofs, 1 << 30)
        try:
            table = engine.ProofTable(for_proofs)
            self._searcher = engine.PlanSearcher(table, engine.move_order(rules.kind), rules.trump)
            self._searcher.prepare(memory, allowance.work, *breadth, allowance.check)
        except MemoryError:
            raise TooManyPlans from None

    @property
    def has_thinned(self) -> bool:
        return self._searcher.has_thinned

    def plans(self, now: Standing, card: Card, deals: Deals, musts: Mask | None = None) -> Plans:
        """To make the contract after `card`: only those that do so in all the `musts`."""
        musts = np.zeros(len(deals), bool) if musts is None else musts
        if not 0 < now.need <= now.left:
            wins = np.full((1, len(deals)), now.need <= 0)
            return Plans(wins[wins[:, musts].all(axis=1)], wins[0])
        return self._reaching(now, card, deals, np.full(len(deals), now.need), musts)

    def can_win(self, now: Standing, card: Card, deals: Deals) -> bool:
        """Whether one plan makes the contract in them all. That is far quicker to tell."""
        return len(self.plans(now, card, deals, np.ones(len(deals), bool)).wins) > 0

    def tricks(
        self, now: Standing, card: Card, deals: Deals, made: Mask, worths: Floats
    ) -> NDArray[np.int16] | None:
        """Those still to come in each deal, by a plan that makes the contract in just the `made`.

        `worths[deal, tricks]` chooses among such plans. None if there is none of this breadth.
        """
        goals = np.arange(1, now.left + 1)
        rows, columns = np.nonzero((goals >= now.need) == made[:, None])
        needs = goals[columns]
        plans = self._reaching(now, card, deals[rows], needs, needs == now.need).wins
        if not len(plans):
            return None
        taken = np.zeros((len(plans), len(deals)), np.int16)
        for tricks, reached in zip(taken, plans, strict=True):
            np.maximum.at(tricks, rows[reached], needs[reached])
        best: NDArray[np.int16] = taken[worths[np.arange(len(deals)), taken].sum(axis=1).argmax()]
        return best

    def _reaching(
        self, now: Standing, card: Card, deals: Deals, needs: NDArray[np.int_], musts: Mask
    ) -> Plans:
        if not len(deals):
            return Plans(np.zeros((1, 0), bool), np.zeros(0, bool))
        hand, dummy, unseen = (cards.bits for cards in now.cards)
        seeing = np.zeros(len(deals), np.uint8)
        found = self._searcher.plans(
            (hand, dummy, unseen),
            (now.trick.leader.value - now.declarer.value) % 4,
            [each.index for each in (*now.trick.cards, card)],
            now.held(deals, now.declarer.after(1)),
            needs.astype(np.int8),
            musts.astype(np.uint8),
            seeing,
        )
        if found is None:
            raise TooManyPlans
        words = np.frombuffer(found, np.uint64).astype("<u8").reshape(-1, (len(deals) + 63) // 64)
        wins = np.unpackbits(words.view(np.uint8), axis=1, count=len(deals), bitorder="little")
        return Plans(wins.astype(bool), seeing.astype(bool))


def as_results(view: SeatView, tricks: NDArray[np.int16]) -> NDArray[np.int16]:
    """Turn the asker's side's tricks into rows of `Payoffs`, or back again."""
    return tricks if view.seat.side is view.contract.rules.first_seat.side else 13 - tricks
