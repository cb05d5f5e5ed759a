"""Telling the engine what is public in a hand."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from whistsolver import engine
from whistsolver.analysis.deals.arrays import Deals
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import Card, Hand
from whistsolver.games import Contract
from whistsolver.search.engine_rules import EngineRules

PASSED, BID = 1, 2
_ANY_CARD = np.array([-1], np.int8)


def engine_rules_of(contract: Contract) -> EngineRules:
    return EngineRules.of(contract.tricks()[0], contract.mode)


def public_play_of(contract: Contract, played: Iterable[Card] = ()) -> engine.PublicPlay:
    calls = [0] * 4
    for seat, _ in contract.calls:
        calls[seat.value] = BID if seat is contract.bidder else PASSED
    engine_rules = engine_rules_of(contract)
    return engine.PublicPlay(
        engine.policy(engine_rules.kind),
        engine_rules,
        calls,
        contract.tricks_bid or 0,
        [card.index for card in played],
    )


def policy_scores(view: SeatView, public_play: engine.PublicPlay) -> dict[Hand, float]:
    """Each run of touching legal cards, and what the policy thinks of it, in points."""
    return {Hand(run): score for run, score in public_play.scores(view.hand_in_turn.bits)}


def played_out(contract: Contract, deals: Deals) -> NDArray[np.int16]:
    """Each deal's row in `Payoffs` when the policy plays all four hands, seeing one at a time."""
    tricks = np.empty((len(deals), 1), np.int16)
    public_play_of(contract).play_out(np.ascontiguousarray(deals), _ANY_CARD, tricks)
    return tricks[:, 0]
