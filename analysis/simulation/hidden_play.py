"""What opening leads bring when the policy plays on, and everyone sees only their own hand."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from whistsolver import engine
from whistsolver.analysis.deals.arrays import Deals
from whistsolver.analysis.policy.card_play import public_play_of
from whistsolver.analysis.policy.model import OUR_MODEL, PlayerModel
from whistsolver.cards import ALL_CARDS, Hand
from whistsolver.games import Contract
from whistsolver.search.opening import Opening

_POLICYS_OWN_LEAD = -1


def hidden_tricks(
    deals: Deals, contract: Contract, opening: Opening, leads: Hand, model: PlayerModel = OUR_MODEL
) -> NDArray[np.int8]:
    """The first side's tricks in each deal: after the policy's own lead, and then after each."""
    public_play = public_play_of(contract, model=model)
    # The leader need not be the contract's.
    engine.start_from_ending(public_play, ALL_CARDS.bits, opening.engine_rules.leader, (0, 0), [])
    cards = np.array([_POLICYS_OWN_LEAD, *(card.index for card in leads)], np.int8)
    ends = np.empty((len(deals), len(cards)), np.int16)
    public_play.play_out(np.ascontiguousarray(deals), cards, ends)
    # A solo game ends in three seats' tricks, as digits in base 14 from the declarer's.
    return (ends // 14**2 if contract.game.is_solo else ends).astype(np.int8)
