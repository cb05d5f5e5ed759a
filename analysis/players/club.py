"""A player by rules of thumb. It remembers every card and void, but never looks ahead."""

from __future__ import annotations

from whistsolver.analysis.knowledge.bid_view import BidView
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.bid_policies import bidding_of
from whistsolver.analysis.policy.card_play import club_card, public_play_in
from whistsolver.cards import Card

from .solo_rules import solo_card


class ClubPlayer:
    def bid(self, view: BidView) -> Card | str:
        return bidding_of(view.game).by_rule_of_thumb(view)

    def play(self, view: SeatView) -> Card:
        if view.contract.game.is_solo:
            return solo_card(view)
        return club_card(view, public_play_in(view))
