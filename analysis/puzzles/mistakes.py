"""Puzzles from the cards that cost tricks in a hand that was played."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from whistsolver import Card, Position, Seat, Solver
from whistsolver.games import Contract
from whistsolver.language import Reader
from whistsolver.search.deadline import Timeout

from .choices import Referee
from .puzzle import Puzzle, can_be_puzzle, has_one_solution, puzzle_at


@dataclass(frozen=True, slots=True)
class Mistake:
    """A puzzle that `seat` met at that `trick`, and got wrong with `card`."""

    puzzle: Puzzle
    trick: int
    seat: Seat
    card: Card

    def in_words(self, reader: Reader, form: str = "") -> str:
        return reader.say(
            "At the table, {seat} went wrong here in trick {number}.",
            seat=self.seat,
            number=self.trick,
        )


def find_mistakes(
    end: Position,
    contract: Contract | None = None,
    *,
    seat: Seat | str | None = None,
    solver: Solver | None = None,
    timeout: Timeout = None,
) -> Iterator[Mistake]:
    """Those among the cards played in `end` that make puzzles: by anyone, or by `seat`.

    With a `contract`, dummy's cards are the declarer's.
    """
    referee, position = Referee(solver, timeout), end.start
    wanted = None if seat is None else Seat.parse(seat)
    for place, card in enumerate(end.played):
        player = contract.player_of(position.to_play) if contract else position.to_play
        if (
            wanted in (None, player)
            and can_be_puzzle(position)
            and has_one_solution(position, referee)
            and not referee.choices(position).allows(card)
        ):
            puzzle = puzzle_at(position, solver=referee.solver, timeout=referee.deadline)
            yield Mistake(puzzle, place // 4 + 1, player, card)
        position = position.play(card)
