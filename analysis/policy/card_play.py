"""Telling the engine what is public in a hand, and asking it how people would play."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from whistsolver import engine
from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import CARD_AT, Card, Hand
from whistsolver.games import Contract
from whistsolver.search.engine_rules import EngineRules
from whistsolver.search.natural_card import NaturalCard, Signals, natural_cards
from whistsolver.seats import Seat

PASSED, BID = 1, 2
# A card that the policy thinks this many points worse is played about a third as often,
_SPREAD = 0.12
# and this share of anyone's cards follow no rule, so that no play rules a layout out.
_SLIPS = 0.06
# A player's quirks repeat, so their cards are not independent evidence.
_POWER = 0.75
# A card that breaks the habits is less likely than one that fits by this share.
_TRUST = 0.95
# These shares of players know no habits at all, so their second odd card is no surprise.
_UNSCHOOLED_PARTNERS, _UNSCHOOLED_OTHERS = 0.01, 0.12
_ANY_CARD = np.array([-1], np.int8)


def engine_rules_of(contract: Contract) -> EngineRules:
    return EngineRules.of(contract.tricks()[0], contract.mode)


def public_play_of(
    contract: Contract,
    played: Iterable[Card] = (),
    signals: Signals = Signals.NONE,
    policy: engine.Policy | None = None,
) -> engine.PublicPlay:
    """With the package's own policy, unless another is given."""
    calls, shown = [0] * 4, [0] * 4
    for seat, _ in contract.calls:
        calls[seat.value] = BID if seat is contract.bidder else PASSED
    for each in contract.shown:
        shown[each.seat.value] |= 1 << each.card.index if each.card else 0
    engine_rules = engine_rules_of(contract)
    return engine.PublicPlay(
        policy or engine.policy(engine_rules.kind),
        engine_rules,
        calls,
        contract.tricks_bid or 0,
        shown,
        signals.code,
        [card.index for card in played],
    )


def public_play_in(view: SeatView, policy: engine.Policy | None = None) -> engine.PublicPlay:
    """All that is public in a view. Of an ending's earlier tricks, only the count is."""
    ending, contract = view.ending, view.contract
    public_play = public_play_of(contract, () if ending else view.played, view.signals, policy)
    if ending:
        rules = EngineRules.of(view.tricks[0], contract.mode)
        first, second = (ending.won.of(seat.side) for seat in rules.seats[:2])
        in_play, played = ending.cards(view.seen).bits, [card.index for card in view.played]
        engine.start_from_ending(public_play, in_play, rules.leader, (first, second), played)
    return public_play


def natural_cards_of(view: SeatView, public_play: engine.PublicPlay) -> list[NaturalCard]:
    """The habitual card of each run of touching legal cards, the most natural first."""
    contract = view.contract
    declarer = contract.dummy.partner if contract.dummy else None
    return natural_cards(public_play, view.hand_in_turn, view.trick, contract.mode, declarer)


def policy_scores(view: SeatView, public_play: engine.PublicPlay) -> dict[Hand, float]:
    """Each run of touching legal cards, and what the policy thinks of it, in points."""
    return {Hand(run): score for run, score in public_play.scores(view.hand_in_turn.bits)}


def policy_card(view: SeatView, public_play: engine.PublicPlay) -> Card:
    scores = policy_scores(view, public_play)
    return max(natural_cards_of(view, public_play), key=lambda each: scores[each.run]).card


def club_card(view: SeatView, public_play: engine.PublicPlay) -> Card:
    """The card of a player who goes by the habits and the maxims, in a game with partners."""
    return CARD_AT[public_play.club_card(view.hand_in_turn.bits)]


def chances_of_play(
    view: SeatView, public_play: engine.PublicPlay, deals: Deals
) -> dict[Seat, Floats]:
    """For each deal, how likely each other seat was to play as it did, but for a factor."""
    dummy, by_seat = view.contract.dummy, {}
    # A dummy's side tells nobody anything, and no policy has learned to play with one.
    silent = (view.seat, dummy, dummy.partner) if dummy else (view.seat,)
    for seat in (seat for seat in Seat if seat not in silent):
        chances, fits = np.ones(len(deals)), np.ones((2, len(deals)))
        asked = None if dummy else chances
        public_play.weigh(deals, seat.value, _TRUST, _SPREAD, _SLIPS, asked, fits)
        unschooled = _UNSCHOOLED_PARTNERS if seat is view.seat.partner else _UNSCHOOLED_OTHERS
        by_seat[seat] = chances**_POWER * (fits[0] + unschooled * (fits[1] - fits[0]))
    return by_seat


def played_out(contract: Contract, deals: Deals) -> NDArray[np.int16]:
    """Each deal's row in `Payoffs` when the policy plays all four hands, seeing one at a time."""
    tricks = np.empty((len(deals), 1), np.int16)
    public_play_of(contract).play_out(np.ascontiguousarray(deals), _ANY_CARD, tricks)
    return tricks[:, 0]
