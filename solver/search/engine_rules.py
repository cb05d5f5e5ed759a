"""The rules of a hand, in the engine's terms."""

from __future__ import annotations

from dataclasses import dataclass

from whistsolver import engine
from whistsolver.play_rules import Duty, SoloRules
from whistsolver.position import Mode
from whistsolver.seats import Seat
from whistsolver.trick import Trick

_DUTY_BITS = {Duty.HEAD: 1, Duty.TRUMP: 2, Duty.SPARE_TRUMPS: 4}


@dataclass(frozen=True, slots=True)
class EngineRules:
    """The engine numbers the `seats` in playing order, from one of the first side."""

    kind: engine.Kind
    trump: int | None
    seats: tuple[Seat, ...]
    leader: int
    duties: int

    @classmethod
    def of(cls, trick: Trick, mode: Mode) -> EngineRules:
        rules = trick.rules
        if isinstance(rules, SoloRules):
            kind = engine.Kind.SOLO
        else:
            kind = engine.Kind(2 * (mode is Mode.NOLLSPEL) + (trick.trump is not None))
        seats = tuple(rules.after(rules.first_seat, turns) for turns in range(4))
        duties = rules.duties - {Duty.SPARE_TRUMPS} if trick.trumps_broken else rules.duties
        return cls(
            kind,
            trick.trump.value if trick.trump else None,
            seats,
            seats.index(trick.leader),
            sum(_DUTY_BITS.get(duty, 0) for duty in duties),
        )
