"""Playing a puzzle out, for both hands of one side, against exact defence."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from whistsolver import Card, Mode, Position, Solver, WhistError
from whistsolver.analysis.why.explain import Why, explain_card
from whistsolver.language import counted, joined, phrase
from whistsolver.search.deadline import Timeout

from .choices import Referee
from .puzzle import Puzzle


@dataclass(frozen=True, slots=True)
class PuzzleAttempt:
    """The player's turn, or the end. After a wrong card, `position` is the one before it.

    The `line` of the `refutation` starts with that card, and is best play to the end.
    """

    puzzle: Puzzle
    position: Position
    refutation: Why | None = None

    @property
    def is_solved(self) -> bool:
        """As soon as no play at all could miss the aim."""
        position, target = self.position, self.puzzle.target
        won = position.tricks_won.of(self.puzzle.side)
        if position.mode is Mode.NOLLSPEL:
            return won + position.tricks_left <= target
        return won >= target

    @property
    def end(self) -> Position:
        """The position, with any refutation played out."""
        line = self.refutation.line.cards if self.refutation else ()
        return replace(self.position, played=(*self.position.played, *line))

    def right_card(self, solver: Solver | None = None) -> Card:
        """The most natural of those that keep the aim within reach."""
        return Referee(solver).choices(self.position).right[0].card

    @property
    def verdict(self) -> object:
        """A sentence on how it has gone. Of a wrong card it does not say what was right."""
        if why := self.refutation:
            return counted(
                "{card} fails. With best play after it you take {count} trick, and the aim is "
                "{target}.",
                "{card} fails. With best play after it you take {count} tricks, and the aim is "
                "{target}.",
                why.line.result.of(self.puzzle.side),
                card=why.card,
                target=self.puzzle.target,
            )
        if self.is_solved:
            return phrase("Solved.")
        return counted(
            "{seat} to play. You have taken {count} trick.",
            "{seat} to play. You have taken {count} tricks.",
            self.position.tricks_won.of(self.puzzle.side),
            seat=self.position.to_play,
        )

    @property
    def reasons(self) -> list[object]:
        """Why a wrong card fails, and the puzzle's themes if that has not named them."""
        why, themes = self.refutation, self.puzzle.themes
        reasons: list[object] = [*why.reasons] if why else []
        is_first_card = self.position == self.puzzle.position
        if themes and (self.is_solved or (why and is_first_card and not why.themes)):
            reasons.append(phrase("The puzzle's theme: {themes}.", themes=joined(themes, "; ")))
        return reasons


def attempt_puzzle(
    puzzle: Puzzle,
    cards: Iterable[Card | str] = (),
    *,
    solver: Solver | None = None,
    timeout: Timeout = None,
) -> PuzzleAttempt:
    """Play the player's `cards`, each with the defence's answer. The last trick plays itself."""
    referee, attempt = Referee(solver, timeout), PuzzleAttempt(puzzle, puzzle.position)
    for card in map(Card.parse, cards):
        if attempt.is_solved or attempt.refutation:
            raise WhistError(phrase("{card} cannot be played: the attempt is over.", card=card))
        attempt = _after(attempt, card, referee)
    return attempt


def _after(attempt: PuzzleAttempt, card: Card, referee: Referee) -> PuzzleAttempt:
    before, side = attempt.position, attempt.puzzle.side
    position = before.play(card)
    if not referee.choices(before).allows(card):
        why = explain_card(before, card, solver=referee.solver, timeout=referee.deadline)
        return replace(attempt, refutation=why)
    while not (attempt := replace(attempt, position=position)).is_solved:
        if position.to_play.side is side and position.tricks_left > 1:
            break
        position = position.play(referee.defence(position))
    return attempt
