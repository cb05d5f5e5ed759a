"""Which of several equally good cards a player would pick. It looks at no other hand."""

from __future__ import annotations

from whistsolver.cards import Card
from whistsolver.position import Mode
from whistsolver.trick import Trick


def unusualness(card: Card, trick: Trick, mode: Mode) -> int:
    """A sort key that puts the most natural card first."""
    after = trick.add(card)
    winning = after.winner is trick.to_play
    if mode is Mode.NOLLSPEL:
        # Duck or discard high; else play low in hope of being beaten; else win high.
        if not winning:
            return -card.rank
        return 15 - card.rank if after.is_complete else card.rank
    # Take the trick from an opponent as cheaply as can be; else play low, and spare the trumps.
    side_of = trick.rules.side_of
    if trick.cards and winning and side_of(trick.winner) is not side_of(trick.to_play):
        return card.rank - 15
    return card.rank + (15 if card.suit is trick.trump else 0)
