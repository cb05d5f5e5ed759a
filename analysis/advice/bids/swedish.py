"""Which colour to show: play out layouts of the other hands under each call."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from whistsolver.analysis.advice.belief import STANDARD_ERRORS, Belief, mean_and_error
from whistsolver.analysis.advice.cards.adviser import MAX_SAMPLES, check_request
from whistsolver.analysis.advice.payoffs import GAME, POINTS, WIN, Payoffs
from whistsolver.analysis.advice.reason import Reason
from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.jobs.thread_team import ThreadTeam
from whistsolver.analysis.knowledge.bid_view import BidView
from whistsolver.analysis.knowledge.layouts import Holding, Layouts
from whistsolver.analysis.policy.card_play import played_out
from whistsolver.analysis.policy.model import OUR_MODEL, PlayerModel
from whistsolver.analysis.policy.swedish_bidding import (
    card_to_show,
    chance_of_bidding,
    place_in_bidding,
)
from whistsolver.analysis.printing import and_reasons, printed_figures
from whistsolver.cards import Card, Hand
from whistsolver.games import BiddingError, Contract
from whistsolver.language import phrase
from whistsolver.search.limits import thread_count, whole_number
from whistsolver.seats import Seat

from .passing import against_passing, risk_reason, waiting_reason
from .telling_cards import TellingCards

DEFAULT_SAMPLES = 20_000
_FEWEST_SAMPLES = 20
# The rest of the layouts make way for those in which the earlier seats would have passed.
_WEIGHED_PER_SAMPLE = 4


@dataclass(frozen=True, slots=True)
class BidOutlook:
    """What the asker's side can expect from one call, once everyone before it has passed.

    The figures are estimates, and mean what they do in `Outlook`. `show` is the card to make the
    call with, or None if the hand has none of that colour.
    """

    points: float
    error: float
    win: float
    game: float | None
    show: Card | None


@dataclass(frozen=True, slots=True)
class BidAdvice:
    """`call` is the better of `calls`, "red" and "black", of those that the hand can show.

    `margin` is its lead, in the chance of game if the score was given, else in points. It can be
    negative when the call is forced.
    `nollspel` is the chance that a pass ends in nollspel, and `nollspel_points` what that brings.
    `reasons`, if they were asked for, start with those that speak for the call.
    """

    call: str
    show: Card
    calls: Mapping[str, BidOutlook]
    margin: float
    margin_error: float
    nollspel: float
    nollspel_points: float
    samples: int
    reasons: tuple[Reason, ...] = ()

    @property
    def is_forced(self) -> bool:
        return any(outlook.show is None for outlook in self.calls.values())

    @property
    def is_close(self) -> bool:
        """Whether the two calls cannot be told apart."""
        return not self.is_forced and self.margin <= STANDARD_ERRORS * self.margin_error

    def __repr__(self) -> str:
        headline = f"BidAdvice: {self.call}, showing {self.show}"
        table = printed_figures(headline, "call", self.calls, "show points error win game")
        return and_reasons(table, self.reasons)


def advise_bid(
    view: BidView,
    *,
    samples: int = DEFAULT_SAMPLES,
    seed: int = 0,
    reasons: bool = False,
    threads: int | None = None,
    on_progress: Callable[[], object] | None = None,
    model: PlayerModel = OUR_MODEL,
) -> BidAdvice:
    """Advise a seat which card to show. A seed gives the same advice on any number of threads.

    `on_progress` is called often, from any thread, and what it raises ends the work. `model`
    plays the cards.
    """
    check_request(None, whole_number("samples", samples, MAX_SAMPLES), seed)
    if not view.game.bids_are_cards:
        raise BiddingError(phrase("No card is shown in {game}. Use advise_call.", game=view.game))
    # Fewer would not show the spread of the results.
    samples = max(samples, _FEWEST_SAMPLES)
    game, team = view.game, ThreadTeam(thread_count(threads), on_progress)
    place = place_in_bidding(view.seat, view.dealer)
    belief = _layouts_that_reach(view, place, samples, seed)
    deals, weights = belief.deals[:samples], belief.first(samples).weights

    def measures(contract: Contract, deals: Deals = deals) -> Floats:
        payoffs = Payoffs(contract, view.seat.side, view.score)
        tricks = np.empty(len(deals), np.int16)
        team.fill(
            lambda part: np.copyto(tricks[part], played_out(contract, deals[part], model)),
            len(deals),
        )
        return payoffs.table[tricks]

    *spels, nollspel = game.contracts(view.dealer)
    passing = in_nollspel = measures(nollspel)
    all_pass, opposed, against = np.ones(len(deals)), np.zeros(len(deals)), 0 * passing
    for later in range(3, place, -1):
        hands = deals[:, view.dealer.after(later + 1).value]
        bids = chance_of_bidding(game, later, hands)
        theirs, is_opponent = measures(spels[later]), (later - place) % 2
        passing = passing + bids[:, None] * (theirs - passing)
        against += bids[:, None] * (is_opponent * theirs - against)
        opposed += bids * (is_opponent - opposed)
        all_pass *= 1 - bids

    bid_call, pass_call = spels[place].calls[-1][1], nollspel.calls[-1][1]
    results = {pass_call: passing, bid_call: measures(spels[place])}
    possible = game.legal_bids(view.hand)
    calls = {
        call: _outlook(
            view, own, weights, card_to_show(view, call == bid_call) if call in possible else None
        )
        for call, own in results.items()
    }
    call = max(possible, key=lambda call: (calls[call].game or 0, calls[call].points))
    other = bid_call if call == pass_call else pass_call
    aim = POINTS if view.score is None else GAME
    why: tuple[Reason, ...] = ()
    if reasons:
        cards = TellingCards(view.hand, belief, samples, for_game=aim == GAME)
        played, avoided = partial(measures, spels[place]), partial(measures, nollspel)
        why = (cards.for_spel(played), cards.in_nollspel(avoided))
        if call == pass_call:
            for_pass = (
                risk_reason(results[bid_call], passing, weights, aim),
                cards.low_cards(avoided),
                waiting_reason(results[bid_call], against, opposed, weights, aim),
            )
            why = (*filter(None, for_pass), *map(against_passing, why))
    return BidAdvice(
        call,
        card_to_show(view, call == bid_call),
        calls,
        *mean_and_error((results[call] - results[other])[:, aim], weights),
        nollspel=float(np.average(all_pass, weights=weights)),
        nollspel_points=float(
            np.average(in_nollspel[:, POINTS], weights=weights * all_pass + 1e-99)
        ),
        samples=len(deals),
        reasons=why,
    )


def _layouts_that_reach(view: BidView, place: int, count: int, seed: int) -> Belief:
    """Layouts and their weights, given that the seats before this one pass."""
    bits = np.random.PCG64(seed)
    layouts = Layouts({seat: Holding(view.hand if seat is view.seat else Hand()) for seat in Seat})
    deals = layouts.numbered(layouts.draw(count * _WEIGHED_PER_SAMPLE, bits))
    weights = np.ones(len(deals))
    for earlier in range(place):
        hands = deals[:, view.dealer.after(earlier + 1).value]
        weights *= 1 - chance_of_bidding(view.game, earlier, hands)
    return Belief.ranked(deals, weights, bits)


def _outlook(view: BidView, results: Floats, weights: Floats, show: Card | None) -> BidOutlook:
    win, game = (mean_and_error(results[:, measure], weights)[0] for measure in (WIN, GAME))
    points, error = mean_and_error(results[:, POINTS], weights)
    return BidOutlook(points, error, win, None if view.score is None else game, show)
