"""A yardstick that plays as club players do. The policy has never trained with it."""

from __future__ import annotations

from dataclasses import dataclass

from whistsolver.analysis.knowledge.view import BidView, SeatView
from whistsolver.analysis.policy.card_play import club_card, public_play_of
from whistsolver.cards import Card
from whistsolver.search.natural_card import Signals

from .rule_of_thumb import RuleOfThumbPlayer


@dataclass(frozen=True, slots=True)
class ClubPlayer:
    """The habits and the maxims. It bids, and plays without a partner, by rule of thumb."""

    signals: Signals = Signals.NONE

    def bid(self, view: BidView) -> Card | str:
        return RuleOfThumbPlayer().bid(view)

    def play(self, view: SeatView) -> Card:
        if view.contract.game.is_solo:
            return RuleOfThumbPlayer().play(view)
        return club_card(view, public_play_of(view.contract, view.played, self.signals))
