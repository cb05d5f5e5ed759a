"""Luck: what a deal was worth to each seat, beside an average deal.

The computer bids and plays all four hands, seeing one at a time. So nothing that the people at the
table did has any part in it, and over many deals it comes to nothing.
"""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from whistsolver.analysis.advice.bids.batak import results
from whistsolver.analysis.advice.payoffs import POINTS, Payoffs
from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.analysis.policy.batak_bidding import bid_on, model as bidding_model
from whistsolver.analysis.policy.card_play import played_out
from whistsolver.analysis.policy.swedish_bidding import chance_of_bidding
from whistsolver.analysis.solving.deal_table import solve_table
from whistsolver.cards import ALL_CARDS, Hand
from whistsolver.deal import Deal
from whistsolver.games import Contract, Game
from whistsolver.games.batak.rules import auction_of
from whistsolver.search.deadline import Deadline
from whistsolver.search.solver import Solver
from whistsolver.seats import Seat, Side

_DEALS_FOR_AN_AVERAGE = 3000


def luck_of(
    deal: Deal, contract: Contract, solver: Solver, deadline: Deadline
) -> dict[Seat, float]:
    """In points. Where the computer cannot bid, a deal is worth its par."""
    game, dealer = contract.game, contract.dealer
    if not game.has_players:
        table = solve_table(solver, game, deal, dealer, deadline)
        if table.stop:
            raise table.stop
        par = table.par.ns if table.par else 0
        return {seat: float(par if seat.side is Side.NS else -par) for seat in Seat}
    # Without bidding, the contract is part of the deal.
    given = None if game.to_bid(dealer) else game.contract(dealer, contract.bids_text)
    deals = np.array([[hand.bits for hand in deal]], np.uint64)
    luck = _worth(game, dealer, given, deals)[0] - _average(game, dealer, given)
    return {seat: round(float(luck[seat.value]), 3) for seat in Seat}


@lru_cache(maxsize=256)
def _average(game: Game, dealer: Seat, given: Contract | None) -> Floats:
    """Not nothing, since the first to bid, or the holder of a turned-up trump, is better off."""
    shown = {each.card: each.seat for each in (given.shown if given else ()) if each.card}
    known = [Hand.of(card for card in shown if shown[card] is seat) for seat in Seat]
    rest = [1 << card.index for card in ALL_CARDS - Hand.of(shown)]
    packs = np.tile(np.array(rest, np.uint64), (_DEALS_FOR_AN_AVERAGE, 1))
    shuffled = np.random.default_rng(0).permuted(packs, axis=1)
    parts = np.split(shuffled, np.cumsum([13 - len(hand) for hand in known])[:-1], axis=1)
    hands = (part.sum(axis=1) + np.uint64(h.bits) for part, h in zip(parts, known, strict=True))
    deals = np.stack([*hands], axis=1)
    means: Floats = _worth(game, dealer, given, deals).mean(axis=0)
    return means


def _worth(game: Game, dealer: Seat, given: Contract | None, deals: Deals) -> Floats:
    """Each deal's points for each seat."""
    if game.is_solo:
        bidding = bidding_model()
        ends = bid_on(auction_of(dealer, ()), bidding.tricks(deals), bidding.margin)
        own = [results(game, seat, deals, ends, ThreadTeam(1))[:, POINTS] for seat in Seat]
        return np.stack(own, axis=1)

    def points(contract: Contract) -> Floats:
        payoffs = Payoffs(contract, Side.NS, None)
        rows = played_out(contract, deals) + payoffs.first_results(deals)
        found: Floats = payoffs.table[rows, POINTS]
        return found

    *spels, last = [given] if given else game.contracts(dealer)
    worth = points(last)
    for place, spel in reversed(list(enumerate(spels))):
        bids = chance_of_bidding(game, place, deals[:, dealer.after(place + 1).value])
        worth = worth + bids * (points(spel) - worth)
    return np.stack([worth if seat.side is Side.NS else -worth for seat in Seat], axis=1)
