"""Running an outside nollspel solver, as an oracle and as a peer.

The program speaks the protocol of `whist bench --against`. With --cards, a line has the hands still
held, the seat that led to the current trick and the cards on the table, and the answer is
"S4=3 ...": North-South's tricks from there after each legal card.
"""

from __future__ import annotations

from collections.abc import Sequence
from time import clock_gettime

from tests.oracles import with_tricks_won
from whistsolver import Card, Position, Seat, Tricks
from whistsolver.analysis.bench.rival import Rival


def tricks(program: str, position: Position) -> tuple[Tricks | None, float]:
    """The value before the first lead, and the CPU seconds that the search took. Needs Linux."""
    with Rival([program]) as rival:
        rival.warm_up(position)
        assert rival.process
        clock = ~rival.process.pid << 3 | 2  # What clock_getcpuclockid gives, which Python lacks.
        started = clock_gettime(clock)
        return rival.tricks(position)[0], clock_gettime(clock) - started


def card_values(program: str, positions: Sequence[Position]) -> list[dict[Card, Tricks]]:
    def values(p: Position) -> dict[Card, Tricks]:
        line = " ".join(map(str, [*map(p.hand, Seat), p.trick.leader, *p.trick.cards]))
        words = (rival.ask(f"N:{line}") or "").split()
        return {Card.parse(word[:2]): with_tricks_won(p, int(word[3:])) for word in words}

    with Rival([program, "--cards"]) as rival:
        return list(map(values, positions))
