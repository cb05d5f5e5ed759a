"""How the play of a hand starts, whatever the cards."""

from __future__ import annotations

from typing import NamedTuple

from whistsolver.cards import Suit
from whistsolver.play_rules import PARTNERSHIPS, PlayRules
from whistsolver.position import Mode, Position
from whistsolver.seats import Seat
from whistsolver.trick import Trick

from .engine_rules import EngineRules


class Opening(NamedTuple):
    leader: Seat
    mode: Mode = Mode.SPEL
    trump: Suit | None = None
    rules: PlayRules = PARTNERSHIPS

    @classmethod
    def of(cls, position: Position) -> Opening:
        return cls(position.leader, position.mode, position.trump, position.rules)

    @property
    def engine_rules(self) -> EngineRules:
        return EngineRules.of(Trick(self.leader, (), self.trump, self.rules), self.mode)
