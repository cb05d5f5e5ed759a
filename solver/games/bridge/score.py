"""Duplicate scoring, and the par of a deal."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from whistsolver.cards import Suit
from whistsolver.seats import Seat, Side

from .auction import BIDS, DOUBLE, REDOUBLE, Bid

_FACTORS = {"": 1, DOUBLE: 2, REDOUBLE: 4}
_MINORS = (Suit.CLUBS, Suit.DIAMONDS)
_SLAM_BONUSES = {6: (500, 750), 7: (1000, 1500)}

Declared = tuple[Bid, Seat]


def declarers_points(bid: Bid, tricks: int, vulnerable: bool) -> int:
    """What the declarer's side scores, or as a negative number what it gives away."""
    factor, over = _FACTORS[bid.doubling], tricks - bid.tricks
    if over < 0:
        return -_penalty(-over, factor, vulnerable)
    a_trick = 20 if bid.trump in _MINORS else 30
    for_bid = factor * (a_trick * bid.level + (10 if bid.trump is None else 0))
    bonus = (500 if vulnerable else 300) if for_bid >= 100 else 50
    bonus += _SLAM_BONUSES.get(bid.level, (0, 0))[vulnerable]
    if factor == 1:
        return for_bid + bonus + over * a_trick
    return for_bid + bonus + factor * (25 + over * (100 if vulnerable else 50))


def _penalty(down: int, factor: int, vulnerable: bool) -> int:
    if factor == 1:
        return down * (100 if vulnerable else 50)
    doubled = 300 * down - 100 if vulnerable else 200 * down - 100 + 100 * max(down - 3, 0)
    return doubled * factor // 2


def find_par(
    dealer: Seat, tricks_of: Callable[[Suit | None, Seat], int], vulnerable: Callable[[Side], bool]
) -> tuple[int, list[Declared]]:
    """North-South's score if all bid with every card seen, and the contracts that reach it.

    A contract that fails is doubled. Of a side's contracts in one strain, the one listed is the
    lowest that the other side gains nothing by outbidding.
    """

    def played(bid: Bid, seat: Seat) -> tuple[int, Bid]:
        tricks = tricks_of(bid.trump, seat)
        bid = bid if tricks >= bid.tricks else bid._replace(doubling=DOUBLE)
        return declarers_points(bid, tricks, vulnerable(seat.side)), bid

    def if_it_stands(height: int, side: Side) -> int:
        return max(played(BIDS[height], seat)[0] for seat in Seat if seat.side is side)

    @cache
    def worth(height: int, side: Side) -> int:
        """What a bid brings its side, when the other side may go higher."""
        outbid = (-worth(higher, side.other) for higher in range(height + 1, len(BIDS)))
        return min([if_it_stands(height, side), *outbid])

    def as_opening(height: int, seat: Seat) -> int:
        return min(worth(height, seat.side), played(BIDS[height], seat)[0])

    # The turn matters only where both sides can make the same contract: the first to bid it has it.
    par = 0
    for seat in (dealer.after(turn) for turn in (3, 2, 1, 0)):
        opening = max(as_opening(height, seat) for height in range(len(BIDS)))
        par = max(par, opening) if seat.side is Side.NS else min(par, -opening)

    found: dict[tuple[Suit | None, Seat], Bid] = {}
    for height, bid in enumerate(BIDS):
        for seat in Seat:
            own = par if seat.side is Side.NS else -par
            points, final = played(bid, seat)
            outbid = (if_it_stands(h, seat.side.other) for h in range(height + 1, len(BIDS)))
            if points == own == worth(height, seat.side) and all(-own >= each for each in outbid):
                found.setdefault((bid.trump, seat), final)
    return par, [(bid, seat) for (_, seat), bid in found.items()]
