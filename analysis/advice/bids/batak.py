"""How high to bid in Batak, and which trump to name: play out layouts after each call."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.advice.belief import STANDARD_ERRORS, Belief, mean_and_error
from whistsolver.analysis.advice.cards.adviser import MAX_SAMPLES, check_request
from whistsolver.analysis.advice.payoffs import POINTS, TRICKS, Payoffs
from whistsolver.analysis.advice.reason import Reason
from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.analysis.knowledge.bid_view import BidView
from whistsolver.analysis.knowledge.layouts import Holding, Layouts
from whistsolver.analysis.policy.batak_bidding import (
    Ends,
    bid_on,
    chance_of_calls,
    model as bidding_model,
)
from whistsolver.analysis.policy.card_play import played_out
from whistsolver.analysis.policy.model import OUR_MODEL, PlayerModel
from whistsolver.analysis.printing import and_reasons, printed_figures
from whistsolver.cards import Hand, Suit
from whistsolver.games import BiddingError, Contract, Game
from whistsolver.games.batak.auction import BASE, HIGHEST_BID, PASS
from whistsolver.games.batak.rules import Batak, auction_of
from whistsolver.language import phrase
from whistsolver.search.limits import thread_count, whole_number
from whistsolver.seats import Seat

from .telling_cards import TellingCards

DEFAULT_SAMPLES = 4000
_FEWEST_SAMPLES = 20
_WEIGHED_PER_SAMPLE = 10


@dataclass(frozen=True, slots=True)
class CallOutlook:
    """Estimates for one call: the asker's own tricks, and own points less the others' mean."""

    tricks: float
    points: float
    error: float


@dataclass(frozen=True, slots=True)
class CallAdvice:
    """`call` is the best of `calls`: "pass" and the bids, or at the end the four suits.

    `close` holds the calls that cannot be told apart from it. `trump` is the suit to name, and
    `trumps` the outlook of each as declarer at the lowest bid still open. `chances` has, with
    that suit, the chance of taking at least so many tricks. `limit` is the highest bid that
    beats a pass, if any does. `reasons`, if they were asked for, name the cards that take tricks.
    """

    call: str
    calls: Mapping[str, CallOutlook]
    close: tuple[str, ...]
    trump: Suit
    trumps: Mapping[Suit, CallOutlook]
    chances: Mapping[int, float]
    limit: int | None
    samples: int
    reasons: tuple[Reason, ...] = ()

    def __repr__(self) -> str:
        headline = f"CallAdvice: {self.call}, for trump {self.trump}"
        table = printed_figures(headline, "call", self.calls, "tricks points error")
        return and_reasons(table, self.reasons)


def advise_call(
    view: BidView,
    *,
    samples: int = DEFAULT_SAMPLES,
    seed: int = 0,
    reasons: bool = False,
    threads: int | None = None,
    on_progress: Callable[[], object] | None = None,
    model: PlayerModel = OUR_MODEL,
) -> CallAdvice:
    """Advise a seat whose turn it is in a Batak auction. The arguments are `advise_bid`'s."""
    check_request(None, whole_number("samples", samples, MAX_SAMPLES), seed)
    if not isinstance(view.game, Batak):
        raise BiddingError(
            phrase("advise_call is for Batak. For {game}, use advise_bid.", game=view.game)
        )
    auction, team = (
        auction_of(view.dealer, view.bids),
        ThreadTeam(thread_count(threads), on_progress),
    )
    samples = max(samples, _FEWEST_SAMPLES)
    belief = _layouts(view, samples, seed)
    deals, weights = belief.deals[:samples], belief.first(samples).weights

    def outlook(found: Floats) -> CallOutlook:
        tricks, _ = mean_and_error(found[:, TRICKS], weights)
        return CallOutlook(tricks, *mean_and_error(found[:, POINTS], weights))

    lowest = auction.bid + (auction.to_call is not None)

    def declaring(suit: Suit, deals: Deals) -> Floats:
        ends = Ends(*(np.full(len(deals), n) for n in (lowest, view.seat.value, suit.value)))
        return results(view.game, view.seat, deals, ends, team, model)

    as_declarer = {suit: declaring(suit, deals) for suit in Suit}
    trumps = {suit: outlook(found) for suit, found in as_declarer.items()}
    trump = max(Suit, key=lambda suit: trumps[suit].points)
    after = {str(suit): found for suit, found in as_declarer.items()}
    if auction.to_call:
        after, tricks, margin = {}, bidding_model().tricks(deals), bidding_model().margin
        for call in auction.legal_calls:
            ends = bid_on(auction_of(view.dealer, (*view.bids, call)), tricks, margin)
            ends.trumps[ends.declarers == view.seat.value] = trump.value
            after[call] = results(view.game, view.seat, deals, ends, team, model)

    calls = {call: outlook(found) for call, found in after.items()}
    # Bids that end in the same contracts are equal, and the lowest comes first.
    best = max(calls, key=lambda call: calls[call].points)
    gaps = {c: mean_and_error((after[best] - after[c])[:, POINTS], weights) for c in calls}
    bids = [c for c in calls if c.isdigit() and calls[c].points > calls[PASS].points]
    taken = as_declarer[trump][:, TRICKS]
    why: tuple[Reason, ...] = ()
    if reasons:
        cards = TellingCards(view.hand, belief, samples)
        why = (cards.with_trumps(trump, lambda deals: declaring(trump, deals)),)
    return CallAdvice(
        best,
        calls,
        tuple(
            c for c, (gap, error) in gaps.items() if c != best and gap <= STANDARD_ERRORS * error
        ),
        trump,
        trumps,
        {n: round(float(weights[taken >= n].sum()), 4) for n in range(BASE, HIGHEST_BID + 1)},
        max(map(int, bids), default=None),
        len(deals),
        why,
    )


def results(
    game: Game,
    seat: Seat,
    deals: Deals,
    ends: Ends,
    team: ThreadTeam,
    model: PlayerModel = OUR_MODEL,
) -> Floats:
    """The measures of each deal for `seat`, when the policy plays it in its own contract."""
    found = np.empty((len(deals), 2))
    kinds = 16 * ends.bids + 4 * ends.declarers + ends.trumps
    for kind in np.unique(kinds).tolist():
        bid, declarer, trump = kind // 16, Seat(kind // 4 % 4), Suit(kind % 4)
        contract = game.contract(contract=f"{bid}{trump}", bidder=declarer)
        outcomes = _played_out(contract, deals[kinds == kind], team, model)
        found[kinds == kind] = Payoffs(contract, seat, None).table[outcomes, :2]
    return found


def _played_out(
    contract: Contract, deals: Deals, team: ThreadTeam, model: PlayerModel
) -> NDArray[np.int16]:
    outcomes = np.empty(len(deals), np.int16)
    team.fill(
        lambda part: np.copyto(outcomes[part], played_out(contract, deals[part], model)), len(deals)
    )
    return outcomes


def _layouts(view: BidView, count: int, seed: int) -> Belief:
    bits = np.random.PCG64(seed)
    layouts = Layouts({seat: Holding(view.hand if seat is view.seat else Hand()) for seat in Seat})
    deals = layouts.numbered(layouts.draw(count * _WEIGHED_PER_SAMPLE, bits))
    calls = view.game.calls(view.dealer, view.bids)
    return Belief.ranked(deals, chance_of_calls(calls, deals, view.seat), bits)
