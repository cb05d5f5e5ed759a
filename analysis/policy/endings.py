"""Telling the engine of an ending. It is told nothing of how the earlier tricks went."""

from __future__ import annotations

from whistsolver import engine
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.search.engine_rules import EngineRules


def take_up_ending(view: SeatView, public_play: engine.PublicPlay) -> None:
    """If the view is of an ending, start `public_play` there, and play the cards since."""
    if ending := view.ending:
        rules = EngineRules.of(view.tricks[0], view.contract.mode)
        first, second = (ending.won.of(seat.side) for seat in rules.seats[:2])
        in_play, played = ending.cards(view.seen).bits, [card.index for card in view.played]
        engine.start_from_ending(public_play, in_play, rules.leader, (first, second), played)
