"""Running an outside nollspel solver, as an oracle and as a peer.

The program reads a line for each position: the four hands still held, the seat that led to the
current trick, and the cards on the table. It prints North-South's tricks from there, or with
--cards "S4=3 ..." for each legal card, and ends with "N deals, T CPU seconds" on standard error.
"""

from __future__ import annotations

import subprocess
from collections.abc import Sequence

from tests.oracles import with_tricks_won
from whistsolver import Card, Position, Seat, Tricks


def _run(command: list[str], positions: Sequence[Position]) -> tuple[list[str], float]:
    lines = [
        " ".join(map(str, [*map(p.hand, Seat), p.trick.leader, *p.trick.cards])) for p in positions
    ]
    text = "".join(f"N:{line}\n" for line in lines)
    done = subprocess.run(command, input=text, text=True, capture_output=True, check=True)
    return done.stdout.splitlines(), float(done.stderr.split()[2])


def tricks(program: str, position: Position) -> tuple[Tricks, float]:
    """The value at the start of a trick, and the CPU seconds that the search took."""
    lines, seconds = _run([program], [position])
    return with_tricks_won(position, int(lines[0])), seconds


def card_values(program: str, positions: Sequence[Position]) -> list[dict[Card, Tricks]]:
    lines, _ = _run([program, "--cards"], positions)
    return [
        {Card.parse(word[:2]): with_tricks_won(position, int(word[3:])) for word in line.split()}
        for position, line in zip(positions, lines, strict=True)
    ]
