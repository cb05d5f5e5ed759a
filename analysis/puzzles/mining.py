"""Finding puzzles in hands that the policy bids and plays."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from random import Random
from typing import NamedTuple

from whistsolver import Mode, NotationError, Position, Seat, Solver, WhistError
from whistsolver.analysis.knowledge.bid_view import BidView
from whistsolver.analysis.policy.bid_policies import policy_bid
from whistsolver.analysis.policy.card_play import public_play_of
from whistsolver.analysis.why.finding import Theme
from whistsolver.cards import CARD_AT, Card
from whistsolver.errors import quoted
from whistsolver.language import Message, any_of, joined, phrase
from whistsolver.search.deadline import Deadline, Timeout

from .choices import Referee, small_solver
from .level import LEVELS, game_of, level_of, unnaturalness
from .puzzle import TRICKS, Puzzle, ending_of, has_one_solution, made_of, themes_of

SPEL, NOLLSPEL, TRUMPS = PUZZLE_MODES = ("spel", "nollspel", "trumps")
LEVEL_OF_THE_DAY = 3
# The hands searched for one puzzle. A limit on work, so that a seed ends alike on every machine.
MOST_HANDS = 400
_WITH_TRUMPS = (Theme.DRAW_TRUMPS, Theme.RUFF)
_IN_NOLLSPEL = (
    *(Theme.REMOVE_EXIT, Theme.SAFE_TRICK, Theme.EXIT_CARD, Theme.SHED, Theme.RIGHT_LEADER),
    *(Theme.LOW_CARD, Theme.NO_DISCARD, Theme.STAY_UNDER, Theme.LEAD_LOW),
    *(Theme.EXIT, Theme.STRAND, Theme.RESCUE, Theme.PARTNER_SHEDS),
)


class _Promising(NamedTuple):
    """Where a level is worth looking for: the tricks left, and how unnatural the first card is."""

    tricks: range
    least: float
    most: float


_PROMISING = {
    None: _Promising(TRICKS, 0, 1),
    1: _Promising(range(3, 6), 0, 0.3),
    2: _Promising(range(3, 7), 0.15, 0.75),
    3: _Promising(range(4, 8), 0.2, 0.85),
    4: _Promising(range(5, 9), 0.4, 1),
    5: _Promising(range(6, 9), 0.8, 1),
}


class NoPuzzleError(WhistError):
    """Nothing of the kind asked for was found."""


def find_puzzles(
    *,
    mode: Mode | str | None = None,
    level: int | None = None,
    theme: Theme | str | None = None,
    seed: int | None = None,
    solver: Solver | None = None,
    timeout: Timeout = None,
) -> Iterator[Puzzle]:
    """Different puzzles without end, with South to play. `mode` may also be "trumps".

    A search that is in vain raises `NoPuzzleError`. `timeout` is for all of them together.
    """
    if level is not None and level not in LEVELS:
        raise WhistError(phrase("A puzzle's level is 1 to 5, not {text}.", text=quoted(level)))
    wanted = None if theme is None else parse_theme(theme)
    modes = modes_for(wanted)
    if mode is not None:
        if (name := parse_puzzle_mode(mode)) not in modes:
            raise NoPuzzleError(
                phrase(
                    "The theme {theme} belongs to the mode {modes}.",
                    theme=quoted(wanted),
                    modes=any_of(map(_mode_name, modes)),
                )
            )
        modes = (name,)
    generator = Random(None if seed is None else f"puzzle {seed} {modes} {level} {wanted}")
    return _mine(modes, level, wanted, generator, solver or small_solver(), Deadline(timeout))


def puzzle_of_the_day(
    day: date | None = None, *, solver: Solver | None = None, timeout: Timeout = None
) -> Puzzle:
    """The first puzzle of the middle level whose seed is the date, as in 20260131."""
    seed = int(f"{day or date.today():%Y%m%d}")
    return next(find_puzzles(level=LEVEL_OF_THE_DAY, seed=seed, solver=solver, timeout=timeout))


def parse_puzzle_mode(text: Mode | str) -> str:
    if str(text).strip().lower() in (TRUMPS, "trump", "trumf"):
        return TRUMPS
    try:
        return str(Mode.parse(text))
    except NotationError:
        raise NotationError(
            phrase("{text} is not a mode. Use spel, nollspel or trumps.", text=quoted(text))
        ) from None


def parse_theme(text: Theme | str) -> Theme:
    try:
        return Theme(str(text).strip().lower())
    except ValueError:
        raise NotationError(
            phrase(
                "{text} is not a theme. Use one of: {names}.",
                text=quoted(text),
                names=joined(quoted(theme) for theme in Theme),
            )
        ) from None


def modes_for(theme: Theme | None) -> tuple[str, ...]:
    if theme is None:
        return PUZZLE_MODES
    if theme in _IN_NOLLSPEL:
        return (NOLLSPEL,)
    return (TRUMPS,) if theme in _WITH_TRUMPS else (SPEL, TRUMPS)


def _mode_name(mode: str) -> Message | str:
    return phrase("trumps") if mode == TRUMPS else mode


def _mine(
    modes: tuple[str, ...],
    level: int | None,
    theme: Theme | None,
    generator: Random,
    solver: Solver,
    deadline: Deadline,
) -> Iterator[Puzzle]:
    seen: set[Position] = set()
    while True:
        # Drawn once for each puzzle, or the mode in which a level is commonest would prevail.
        mode = modes[int(generator.random() * len(modes))]
        for _ in range(MOST_HANDS):
            deadline.check()
            turns = _turns_of_a_hand(mode, _PROMISING[level].tricks, generator)
            puzzle = _first_among(turns, level, theme, Referee(solver, deadline))
            if puzzle and puzzle.position not in seen:
                seen.add(puzzle.position)
                yield puzzle
                break
        else:
            raise NoPuzzleError(
                phrase(
                    "No such puzzle turned up in {count} hands. Try another level or theme.",
                    count=MOST_HANDS,
                )
            )


def _first_among(
    turns: list[Position], level: int | None, theme: Theme | None, referee: Referee
) -> Puzzle | None:
    """The cheap tests come first. A hand gives one puzzle at most, so that no two are akin."""
    promising = _PROMISING[level]
    for turn in turns:
        if not has_one_solution(turn, referee):
            continue
        ending = ending_of(turn, Seat.SOUTH.value - turn.to_play.value)
        run = referee.choices(turn).right[0].run
        if not promising.least <= unnaturalness(ending, run) <= promising.most:
            continue
        if theme and theme not in themes_of(ending, referee):
            continue
        found = level_of(ending, referee)
        if level in (None, found):
            return made_of(ending, referee, found, themes_of(ending, referee))
    return None


def _turns_of_a_hand(mode: str, tricks: range, generator: Random) -> list[Position]:
    """The turns with that many tricks left, in a random order."""
    game, dealer = game_of(mode == TRUMPS), Seat.NORTH
    while True:
        deal, turn_up = game.deal(dealer, generator)
        bids: list[Card | str] = [turn_up] if turn_up else []
        while (seat := game.to_bid(dealer, bids)) is not None:
            bids.append(policy_bid(BidView(seat, deal[seat], dealer, game)))
        contract = game.contract(dealer, bids)
        if (contract.mode is Mode.NOLLSPEL) == (mode == NOLLSPEL):
            break
    position, turns = contract.position(deal), []
    while position.tricks_left >= tricks[0]:
        if position.tricks_left in tricks:
            turns.append(position)
        public_play = public_play_of(contract, position.played)
        position = position.play(CARD_AT[public_play.quick_card(deal[position.to_play].bits)])
    # Python promises a stable sequence only for random(), not for shuffle().
    return sorted(turns, key=lambda _: generator.random())
