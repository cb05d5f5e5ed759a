"""The yardstick that cheats. It is made from the deal, so only a match can seat it."""

from __future__ import annotations

from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.players.players import PolicyPlayer
from whistsolver.analysis.policy.card_play import habitual_cards_of, policy_scores, public_play_in
from whistsolver.cards import Card
from whistsolver.deal import Deal
from whistsolver.search.solver import Solver


class AllSeeingPlayer(PolicyPlayer):
    """Of the cards that are best with all hands seen, it plays the policy's favourite.

    It bids on its own hand alone.
    """

    def __init__(self, deal: Deal) -> None:
        self._deal, self._solver = deal, Solver(threads=1)

    def play(self, view: SeatView) -> Card:
        public_play = public_play_in(view)
        scores = policy_scores(view, public_play)
        *liked, last = sorted(habitual_cards_of(view, public_play), key=lambda n: -scores[n.run])
        position, tricks = view.contract.position(self._deal, view.played), self._solver.tricks
        best = (each for each in liked if tricks(position.play(each.card)) == tricks(position))
        return next(best, last).card
