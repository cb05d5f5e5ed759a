"""Was a bid a mistake, on the hand that its player held?"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import partial
from math import hypot

from whistsolver.analysis.advice.bids.batak import advise_call
from whistsolver.analysis.advice.bids.swedish import advise_bid
from whistsolver.analysis.knowledge.bid_view import BidView
from whistsolver.deal import Deal
from whistsolver.games import Contract
from whistsolver.search.deadline import Deadline
from whistsolver.seats import Seat

from .verdict import CallVerdict

# A first look settles a bid that is this many standard errors from being a close one. Any other
# gets just the advice of `whist bid`, which therefore is never called a mistake.
FIRST_SAMPLES, _CLEAR = 800, 3.5


def judge_calls(
    deal: Deal, contract: Contract, seats: Collection[Seat], threads: int | None, deadline: Deadline
) -> Iterator[CallVerdict]:
    """Each call by one of `seats`, in the games that have advice on bidding."""
    game, dealer = contract.game, contract.dealer
    if not (game.has_players and contract.calls):
        return
    if game.bids_are_cards:
        for seat, call in contract.calls:
            if seat in seats:
                yield _colour(BidView(seat, deal[seat], dealer, game), call, threads, deadline)
        return
    words = tuple(contract.bids_text.split())
    for place, call in enumerate(words):
        caller = game.to_bid(dealer, words[:place])
        # A record may spell out the passes after a bid that cannot be beaten.
        if caller is not None and caller in seats:
            view = BidView(caller, deal[caller], dealer, game, bids=words[:place])
            if call in view.legal_bids:
                yield _call(view, call, threads, deadline)


def _colour(view: BidView, call: str, threads: int | None, deadline: Deadline) -> CallVerdict:
    if len(view.legal_bids) == 1:
        return CallVerdict(view.seat, call, call, is_forced=True)
    advise = partial(advise_bid, view, threads=threads, on_progress=deadline.check)
    advice = advise(samples=FIRST_SAMPLES, seed=1)
    if advice.margin < _CLEAR * advice.margin_error:
        advice = advise()
    if advice.call == call:
        return CallVerdict(view.seat, call, call)
    return CallVerdict(view.seat, call, advice.call, advice.margin, advice.margin_error)


def _call(view: BidView, call: str, threads: int | None, deadline: Deadline) -> CallVerdict:
    """There are many calls, so the advised one is compared with it on other layouts."""
    advise = partial(advise_call, view, threads=threads, on_progress=deadline.check)
    first = advise(samples=FIRST_SAMPLES, seed=1)
    if first.call == call or (advised := advise().call) == call:
        return CallVerdict(view.seat, call, call)
    calls = advise(seed=2).calls
    best, made = calls[advised], calls[call]
    cost, error = round(best.points - made.points, 9), hypot(best.error, made.error)
    return CallVerdict(view.seat, call, advised, cost, round(error, 9))
