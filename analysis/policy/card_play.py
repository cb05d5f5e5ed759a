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
from whistsolver.search.engine_rules import Terms

PASSED, BID = 1, 2
_ANY_CARD = np.array([-1], np.int8)


def terms_of(contract: Contract) -> Terms:
    return Terms.of(contract.tricks()[0], contract.mode)


def scene_of(contract: Contract, played: Iterable[Card] = ()) -> engine.Scene:
    calls = [0] * 4
    for seat, _ in contract.calls:
        calls[seat.value] = BID if seat is contract.bidder else PASSED
    terms = terms_of(contract)
    return engine.Scene(
        engine.policy(terms.kind),
        terms,
        calls,
        contract.tricks_bid or 0,
        [card.index for card in played],
    )


def policy_scores(view: SeatView, scene: engine.Scene) -> dict[Hand, float]:
    """Each run of touching legal cards, and what the policy thinks of it, in points."""
    return {Hand(run): score for run, score in scene.scores(view.hand_in_turn.bits)}


def played_out(contract: Contract, deals: Deals) -> NDArray[np.int16]:
    """Each deal's row in `Stakes` when the policy plays all four hands, seeing one at a time."""
    tricks = np.empty((len(deals), 1), np.int16)
    scene_of(contract).play_out(np.ascontiguousarray(deals), _ANY_CARD, tricks)
    return tricks[:, 0]
