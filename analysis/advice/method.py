"""The ingredients of a hint."""

from __future__ import annotations

from dataclasses import dataclass, replace

from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.games import Contract


@dataclass(frozen=True, slots=True)
class Method:
    reads_bids: bool = True
    reads_play: bool = True
    plays_out: bool = True
    plans: bool = True  # the asker's later cards, in an ending
    guesses: bool = False  # bridge's way to play out and to plan, against others who see all
    searches: bool = True  # with all hands seen. Beside playouts, that gives only `win_seeing`.
    estimates: bool = True  # where an exact search is too slow
    asks_policy: bool = True  # about cards that the layouts cannot tell apart

    def for_contract(self, contract: Contract) -> Method:
        """The ingredients that make sense in its game."""
        if contract.dummy:
            # No policy has learned to play with a dummy, or for a bridge score.
            guesses = self.guesses or self.plays_out
            return replace(
                PLAIN, guesses=guesses, estimates=self.estimates, reads_play=self.reads_play
            )
        if contract.game.is_solo and self.plays_out:
            # The search takes three players for a team, and cannot tell their tricks apart.
            return replace(self, searches=False, plans=False)
        return self

    def for_view(self, view: SeatView) -> Method:
        method = self.for_contract(view.contract)
        # The bids were made on 13 cards, and the layouts of an ending have fewer.
        return replace(method, reads_bids=False) if view.ending else method


OURS = Method()
PLAIN = Method(
    reads_bids=False, reads_play=False, plays_out=False, estimates=False, asks_policy=False
)
