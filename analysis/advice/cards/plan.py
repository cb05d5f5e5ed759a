"""How the asker goes on after the advised card: a tree of the cards that all will see."""

from __future__ import annotations

from dataclasses import dataclass

from whistsolver.cards import Card
from whistsolver.seats import Seat


@dataclass(frozen=True, slots=True)
class Step:
    """`seat` plays `card`. The root of a plan is the advised card.

    Where the asker is next to choose, `then` has one step. Where another is, it has one for each
    card of theirs, the likeliest first. It is empty where the result is settled or `is_cut`.
    """

    seat: Seat
    card: Card
    chance: float
    """That the seat can play the card, once play has come this far. For the asker's it is 1."""
    win: float
    """The plan's chance in the layouts where play can come this far."""
    then: tuple[Step, ...] = ()
    alike: tuple[Card, ...] = ()
    """Cards that touch `card`, which `chance` includes. After one, the two change places."""
    is_cut: bool = False
    """Whether the plan goes on, but is not written out."""
