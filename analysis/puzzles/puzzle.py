"""A puzzle: an ending in which just one card, or one run of touching cards, reaches the aim."""

from __future__ import annotations

from dataclasses import dataclass

from whistsolver import Card, Deal, Hand, Mode, Position, Seat, Side, Solver, WhistError
from whistsolver.analysis.why.explain import explain_card
from whistsolver.analysis.why.finding import Theme
from whistsolver.language import Message, joined, phrase, phrase_in
from whistsolver.language.message import Joined
from whistsolver.play_rules import PARTNERSHIPS
from whistsolver.search.deadline import Timeout

from .choices import Referee
from .level import level_of

TRICKS = range(3, 9)
_NUMBERS = (
    phrase_in("tricks", "one"),
    phrase_in("tricks", "two"),
    phrase_in("tricks", "three"),
    phrase_in("tricks", "four"),
    phrase_in("tricks", "five"),
    phrase_in("tricks", "six"),
    phrase_in("tricks", "seven"),
    phrase_in("tricks", "eight"),
)


@dataclass(frozen=True, slots=True)
class Puzzle:
    """The side to play in `position` is to take `target` tricks, or in nollspel no more.

    `themes` are those of the solution beside the next best card, and there may be none.
    """

    position: Position
    solution: tuple[Card, ...]
    target: int
    level: int
    themes: tuple[Theme, ...]

    @property
    def side(self) -> Side:
        return self.position.to_play.side

    @property
    def aim(self) -> Joined:
        """Such as "South to lead. Take no more than one of the last five."."""
        position = self.position
        if position.played:
            turn = phrase("{seat} to play.", seat=position.to_play)
        else:
            turn = phrase("{seat} to lead.", seat=position.to_play)
        trumps = [phrase("{suit!c} are trumps.", suit=position.trump)] if position.trump else []
        return joined([*trumps, turn, self.task], " ")

    @property
    def task(self) -> Message:
        size = self.position.tricks_left
        left = _NUMBERS[size - 1]
        if self.target == 0:
            return phrase("Take none of the last {left}.", left=left)
        if self.target == size:
            return phrase("Take all of the last {left}.", left=left)
        some = _NUMBERS[self.target - 1]
        if self.position.mode is Mode.NOLLSPEL:
            return phrase("Take no more than {some} of the last {left}.", some=some, left=left)
        return phrase("Take {some} of the last {left}.", some=some, left=left)


def puzzle_at(
    position: Position | str, *, solver: Solver | None = None, timeout: Timeout = None
) -> Puzzle:
    """The puzzle of a position, or of its text. Tricks that are over are left out."""
    position = Position.parse(position) if isinstance(position, str) else position
    if not can_be_puzzle(position):
        raise WhistError(
            phrase(
                "A puzzle is an ending of {fewest} to {most} tricks for two pairs, in spel, "
                "in nollspel or with trumps.",
                fewest=TRICKS[0],
                most=TRICKS[-1],
            )
        )
    ending, referee = ending_of(position), Referee(solver, timeout)
    if not has_one_solution(ending, referee):
        raise WhistError(
            phrase("This is no puzzle: it needs one right card or run, and at least one wrong.")
        )
    return made_of(ending, referee, level_of(ending, referee), themes_of(ending, referee))


def can_be_puzzle(position: Position) -> bool:
    is_played_so = not (position.trump and position.mode is Mode.NOLLSPEL)
    return position.rules == PARTNERSHIPS and position.tricks_left in TRICKS and is_played_so


def has_one_solution(position: Position, referee: Referee) -> bool:
    """Cards with one on the table between them may be equals, but do not look it."""
    choices = referee.choices(position)
    if not choices.is_only_move:
        return False
    run = list(choices.right[0].run)
    return not any(run[-1].index < card.index < run[0].index for card in position.trick.cards)


def ending_of(position: Position, turn: int = 0) -> Position:
    """From the start of the trick in progress, with every hand moved `turn` seats clockwise."""
    trick = position.trick
    on_table = Hand.of(trick.cards)
    seats = (seat.after(-turn) for seat in Seat)
    deal = Deal(*(position.hand(seat) | (position.deal[seat] & on_table) for seat in seats))
    return Position(deal, trick.leader.after(turn), position.mode, position.trump, trick.cards)


def themes_of(ending: Position, referee: Referee) -> tuple[Theme, ...]:
    card = referee.choices(ending).right[0].card
    why = explain_card(ending, card, swaps=False, solver=referee.solver, timeout=referee.deadline)
    # An explanation that has run out of time leaves themes out, and says nothing of it.
    referee.deadline.check()
    return tuple(dict.fromkeys(why.themes))


def made_of(ending: Position, referee: Referee, level: int, themes: tuple[Theme, ...]) -> Puzzle:
    best = referee.solver.tricks(ending, timeout=referee.deadline)
    solution = tuple(referee.choices(ending).right[0].run)
    return Puzzle(ending, solution, best.of(ending.to_play.side), level, themes)
