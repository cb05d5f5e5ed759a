"""A yardstick that plays as club players do. The policy has never trained with it."""

from __future__ import annotations

from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.card_play import club_card, public_play_in
from whistsolver.cards import Card

from .rule_of_thumb import RuleOfThumbPlayer


class ClubPlayer(RuleOfThumbPlayer):
    """The habits and the maxims. It bids, and plays without a partner, by rule of thumb."""

    def play(self, view: SeatView) -> Card:
        if view.contract.game.is_solo:
            return super().play(view)
        return club_card(view, public_play_in(view))
