"""The other players as one seat sees them, with what their earlier hands have shown."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whistsolver import engine
from whistsolver.analysis.deals.arrays import Deals, Floats
from whistsolver.analysis.knowledge.earlier import MOST_EARLIER_HANDS, EarlierHand
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import Card
from whistsolver.games import Contract
from whistsolver.seats import Seat

from .card_play import engine_rules_of, public_play_in, public_play_of
from .model import OUR_MODEL, PARTS, STYLES, PlayerModel
from .traits import Trait

# No style is quite anyone's own, so an earlier hand counts for less than it would if one were,
_EARLIER_POWER = 0.7
# and this share of people play this hand unlike those before.
_CHANGE = 0.02
# Batak has one style for everyone, whose quirks therefore look like evidence again and again.
_SOLO_POWER = 0.75
# Bridge players see dummy, which no style has learned to use.
_BRIDGE_POWER = 0.9


class StylesShown(NamedTuple):
    """By seat: the logarithm of each part and style's chance of playing a hand as it was played,
    and for each trait how many cards kept to it and how many did not."""

    styles: Floats
    traits: NDArray[np.uint8]


class _Expected(NamedTuple):
    """Before a card is played: each seat's shares of the styles, and its fit with each kind."""

    shares: NDArray[np.float32]
    fit_by_kind: Floats
    kinds: list[float]
    alike: float


def others_in(
    view: SeatView,
    model: PlayerModel = OUR_MODEL,
    public_play: engine.PublicPlay | None = None,
) -> engine.Others:
    """Of a side with a dummy nothing is read, since it has nobody to tell."""
    contract, dummy = view.contract, view.contract.dummy
    silent = (view.seat, dummy, dummy.partner) if dummy else (view.seat,)
    read = [seat for seat in Seat if seat not in silent]
    power = _BRIDGE_POWER if dummy else _SOLO_POWER if contract.game.is_solo else 1
    public_play = public_play or public_play_in(view, model)
    expected = _expected(contract, model, hands_to_learn_from(view))
    return engine.Others(public_play, [seat.value for seat in read], *expected, power)


def hands_to_learn_from(view: SeatView) -> list[EarlierHand]:
    return list(filter(view.can_learn_from, view.earlier))[-MOST_EARLIER_HANDS:]


def card_chances(view: SeatView, model: PlayerModel = OUR_MODEL) -> dict[Card, float]:
    """The chance that the seat to play plays each legal card, by how it has played so far."""
    view.check_turn()
    seat = view.trick.to_play
    hands = np.zeros((1, 4), np.uint64)
    hands[0, seat.value] = view.hand_in_turn.bits
    expected, odds = _expected(view.contract, model, hands_to_learn_from(view)), {}
    for card in view.legal_cards:
        others = engine.Others(public_play_in(view, model, card), [seat.value], *expected, 1)
        others.weigh(hands, chance := np.empty(1))
        odds[card] = float(chance[0])
    return {card: chance / sum(odds.values()) for card, chance in odds.items()}


def traits_shown(others: engine.Others, seat: Seat, hands: Deals) -> NDArray[np.uint8]:
    """Were the seat dealt each hand: for each trait, its cards in keeping and out of keeping."""
    counts = np.zeros((len(hands), len(Trait), 2), np.uint8)
    others.traits_shown(seat.value, hands, counts)
    return counts


@lru_cache(maxsize=4 * MOST_EARLIER_HANDS)
def shown_in(hand: EarlierHand, model: PlayerModel) -> StylesShown:
    public_play = public_play_of(hand.contract, hand.played, hand.signals, model)
    others = engine.Others(public_play, [], *_expected(hand.contract, model, []), 1)
    fits, traits = np.ones((4, PARTS, STYLES), np.float32), np.zeros((4, len(Trait), 2), np.uint8)
    for seat in hand.seats:
        dealt = hand.deal[seat].bits
        others.styles_shown(seat.value, dealt, fits[seat.value])
        traits[seat.value] = traits_shown(others, seat, np.array([dealt], np.uint64))[0]
    return StylesShown(np.log(fits, dtype=float), traits)


def _expected(contract: Contract, model: PlayerModel, earlier: list[EarlierHand]) -> _Expected:
    """Styles are learned for each set of rules by itself. The kind of player goes for them all."""
    common = model.kinds_at_bridge if contract.dummy else model.kinds
    now, kinds = engine_rules_of(contract).kind, np.array(common) / sum(common)
    evidence: dict[engine.Kind, Floats] = {}
    for hand in earlier:
        rules = engine_rules_of(hand.contract).kind
        evidence[rules] = evidence.get(rules, 0) + _EARLIER_POWER * shown_in(hand, model).styles
    shares = np.tile(model.weights(now).shares, (4, 1, 1, 1))
    by_kind = np.ones((4, len(kinds)))
    for rules, logs in evidence.items():
        fits = np.exp(logs - logs.max(axis=2, keepdims=True))
        learned = fits[..., None] * model.weights(rules).shares
        totals = learned.sum(axis=2, keepdims=True)
        by_kind *= totals[:, :, 0].prod(axis=1)
        if rules is now:
            shares += (1 - _CHANGE) * (learned / totals - shares)
    by_kind = (1 - _CHANGE) * by_kind / (by_kind @ kinds)[:, None] + _CHANGE
    return _Expected(shares, by_kind, kinds.tolist(), model.alike)
