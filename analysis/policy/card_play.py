"""Telling the engine what is public in a hand, and asking it how people would play."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from whistsolver import engine
from whistsolver.analysis.deals.arrays import Deals
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import CARD_AT, Card, Hand
from whistsolver.games import Contract
from whistsolver.search.engine_rules import EngineRules
from whistsolver.search.habits import HabitualCard, Signals, habitual_cards

from .model import OUR_MODEL, PlayerModel

PASSED, BID = 1, 2
_ANY_CARD = np.array([-1], np.int8)


def engine_rules_of(contract: Contract) -> EngineRules:
    return EngineRules.of(contract.tricks()[0], contract.mode)


def public_play_of(
    contract: Contract,
    played: Iterable[Card] = (),
    signals: Signals = Signals.NONE,
    model: PlayerModel = OUR_MODEL,
) -> engine.PublicPlay:
    calls, shown = [0] * 4, [0] * 4
    for seat, _ in contract.calls:
        calls[seat.value] = BID if seat is contract.bidder else PASSED
    for each in contract.shown:
        shown[each.seat.value] |= 1 << each.card.index if each.card else 0
    engine_rules = engine_rules_of(contract)
    return engine.PublicPlay(
        model.weights(engine_rules.kind).policy,
        engine_rules,
        calls,
        contract.tricks_bid or 0,
        shown,
        signals.code,
        [card.index for card in played],
    )


def public_play_in(
    view: SeatView, model: PlayerModel = OUR_MODEL, *later: Card
) -> engine.PublicPlay:
    """All that is public in a view, after any `later` cards. An ending's earlier tricks are not."""
    ending, contract, cards = view.ending, view.contract, (*view.played, *later)
    public_play = public_play_of(contract, () if ending else cards, view.signals, model)
    if ending:
        rules = EngineRules.of(view.tricks[0], contract.mode)
        first, second = (ending.won.of(seat.side) for seat in rules.seats[:2])
        in_play, played = ending.cards(view.seen).bits, [card.index for card in cards]
        engine.start_from_ending(public_play, in_play, rules.leader, (first, second), played)
    return public_play


def habitual_cards_of(view: SeatView, public_play: engine.PublicPlay) -> list[HabitualCard]:
    """The habitual card of each run of touching legal cards, the most natural first."""
    contract = view.contract
    declarer = contract.dummy.partner if contract.dummy else None
    return habitual_cards(public_play, view.hand_in_turn, view.trick, contract.mode, declarer)


def policy_scores(view: SeatView, public_play: engine.PublicPlay) -> dict[Hand, float]:
    """Each run of touching legal cards, and what the policy thinks of it, in points."""
    return {Hand(run): score for run, score in public_play.scores(view.hand_in_turn.bits)}


def policy_card(view: SeatView, public_play: engine.PublicPlay) -> Card:
    scores = policy_scores(view, public_play)
    return max(habitual_cards_of(view, public_play), key=lambda each: scores[each.run]).card


def club_card(view: SeatView, public_play: engine.PublicPlay) -> Card:
    """The card of a player who goes by the habits and the maxims, in a game with partners."""
    return CARD_AT[public_play.club_card(view.hand_in_turn.bits)]


def played_out(
    contract: Contract, deals: Deals, model: PlayerModel = OUR_MODEL
) -> NDArray[np.int16]:
    """Each deal's row in `Payoffs` when the policy plays all four hands, seeing one at a time."""
    tricks = np.empty((len(deals), 1), np.int16)
    public_play_of(contract, model=model).play_out(np.ascontiguousarray(deals), _ANY_CARD, tricks)
    return tricks[:, 0]
