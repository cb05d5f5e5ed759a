"""Plain Monte Carlo over the bridge solver DDS. Only the dealing of layouts is ours."""

from __future__ import annotations

from collections import Counter
from time import perf_counter

import numpy as np
from endplay import types as dds
from endplay.dds.solve import solve_board

from whistsolver import Card, Deal, Hand, Side, Tricks
from whistsolver.analysis import SeatView
from whistsolver.analysis.deals.arrays import deal_of
from whistsolver.analysis.players.players import PolicyPlayer, Thinking, has_choice


class DdsPlayer(PolicyPlayer):
    """Plays spel without trumps. It solves one layout however long that takes."""

    def __init__(self, thinking: Thinking) -> None:
        self._thinking = thinking

    def play(self, view: SeatView) -> Card:
        started = perf_counter()
        lowest_first = sorted(view.legal_cards, key=lambda card: card.rank)
        if not has_choice(view):
            return lowest_first[0]
        layouts, points = view.layouts, Counter[Card]()
        bits = np.random.PCG64(self._thinking.seed_for(view))
        for solved, row in enumerate(layouts.numbered(layouts.draw(2000, bits)), 1):
            points.update(points_after(view, deal_of(row)))
            # Stopping half a layout early makes the mean time come out as asked.
            if (perf_counter() - started) * (1 + 0.5 / solved) > self._thinking.seconds:
                break
        return max(lowest_first, key=points.__getitem__)


def points_after(view: SeatView, deal: Deal) -> dict[Card, int]:
    """The asker's net points after each legal card, double dummy."""
    *finished, trick = view.tricks
    gone, side = Hand.of(view.played[: 4 * len(finished)]), view.seat.side
    ending = Deal(*(hand - gone for hand in deal))
    board = dds.Deal(str(ending), first=dds.Player.find(str(trick.leader)), trump=dds.Denom.nt)
    for card in trick.cards:
        board.play(str(card))
    won = sum(earlier.winner.side is side for earlier in finished)
    points = {}
    for card, to_come in solve_board(board):
        ns = won + to_come if side is Side.NS else 13 - won - to_come
        ours = Card.parse("SHDC"[card.suit] + card.rank.abbr)
        points[ours] = view.contract.score(Tricks(ns, 13 - ns)).net(side)
    return points
