"""The dialogue of `whist puzzle`: show the ending, take a card, and answer it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from whistsolver import Card, Position, Solver, WhistError
from whistsolver.analysis.puzzles.attempt import PuzzleAttempt, attempt_puzzle
from whistsolver.analysis.puzzles.mistakes import Mistake
from whistsolver.analysis.puzzles.puzzle import Puzzle
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.prompt import Quit, read_line, typed_card
from whistsolver.cli.terminal.screen import Terminal, columns, complain
from whistsolver.cli.text.diagram import compass
from whistsolver.cli.text.tricks import trick_cells, trick_headings
from whistsolver.cli.text.views.why import paragraphs
from whistsolver.errors import printable
from whistsolver.language import phrase, phrase_in

_COMMANDS = {
    "answer": phrase_in("command", "answer"),
    "next": phrase_in("command", "next"),
    "quit": phrase_in("command", "quit"),
    "help": phrase_in("command", "help"),
}
_HELP = phrase(
    "Type a card, or nothing when only one may be played. Or type {answer}, {next} or {quit}.",
    **_COMMANDS,
)


class Posed(NamedTuple):
    """A puzzle, and for one from a record its mistake and board."""

    puzzle: Puzzle
    mistake: Mistake | None = None
    board: str | None = None


def practise(puzzles: Iterator[Posed], solver: Solver) -> None:
    """Until the puzzles or the input end, or the player quits."""
    terminal, results = Terminal.detect(), list[bool]()
    with suppress(Quit):
        while posed := _next(puzzles):
            terminal.echo(*([""] if results else []), *_opening(posed, terminal))
            if not results:
                terminal.echo("", terminal.write(_HELP))
            results.append(_play_out(posed.puzzle, solver, terminal))
    if len(results) > 1:
        tally = {"solved": sum(results), "count": len(results)}
        terminal.echo("", terminal.say("Solved at the first try: {solved} of {count}.", **tally))


def _next(puzzles: Iterator[Posed]) -> Posed | None:
    with Progress(phrase("Searching")):
        return next(puzzles, None)


def _opening(posed: Posed, terminal: Terminal) -> list[str]:
    puzzle, say = posed.puzzle, terminal.say
    title = say("{mode!c}, level {level}.", mode=puzzle.position.mode, level=puzzle.level)
    lines = [terminal.bold(f"{title} {terminal.write(puzzle.aim)}")]
    if posed.mistake:
        board = [say("Board {board}", board=printable(posed.board)[:40])] if posed.board else []
        lines.append(". ".join([*board, terminal.write(posed.mistake)]))
    return [*lines, say("To share it:") + f' whist puzzle --position "{puzzle.position}"']


def _play_out(puzzle: Puzzle, solver: Solver, terminal: Terminal) -> bool:
    """Whether it was solved with no wrong card and no help."""
    attempt, cards, is_clean = PuzzleAttempt(puzzle, puzzle.position), list[Card](), True
    english = {terminal.write(word): name for name, word in _COMMANDS.items()}
    terminal.echo(*_table(attempt.position, 0, terminal))
    while not attempt.is_solved:
        before, since = attempt.position, len(attempt.position.finished_tricks)
        try:
            line = read_line(terminal.seat(before.to_play), terminal)
            match english.get(line.lower(), line.lower()):
                case "quit" | "exit":
                    raise Quit
                case "next":
                    return False
                case "help" | "?":
                    terminal.echo(terminal.write(_HELP))
                    continue
                case "answer":
                    card, is_clean = attempt.right_card(solver), False
                    terminal.echo(terminal.say("{card} is right.", card=card))
                case _:
                    card = typed_card(line, before.legal_cards)
            after = attempt_puzzle(puzzle, [*cards, card], solver=solver)
        except WhistError as error:
            complain(phrase("{error!c}", error=error))
            continue
        if after.refutation:
            is_clean = False
            terminal.echo(*_refutation(after, terminal), *_table(before, since, terminal))
            terminal.echo(terminal.say("Try again."))
        else:
            attempt, cards = after, [*cards, card]
            terminal.echo(*_news(after, since, terminal))
    return is_clean


def _news(attempt: PuzzleAttempt, since: int, terminal: Terminal) -> list[str]:
    verdict, position = terminal.write(attempt.verdict), attempt.position
    if not attempt.is_solved:
        return [*_table(position, since, terminal), verdict]
    reasons = map(terminal.write, attempt.reasons)
    return ["", *_tricks(position, since, terminal), "", terminal.good(verdict), *reasons]


def _refutation(attempt: PuzzleAttempt, terminal: Terminal) -> list[str]:
    since = len(attempt.position.finished_tricks)
    return [
        "",
        terminal.bold(terminal.write(attempt.verdict)),
        "",
        *_tricks(attempt.end, since, terminal),
        "",
        *paragraphs(attempt.reasons, terminal),
    ]


def _table(position: Position, since: int, terminal: Terminal) -> list[str]:
    tricks = _tricks(position, since, terminal)
    return ["", *compass(position.hand, terminal), *(["", *tricks] if tricks else []), ""]


def _tricks(position: Position, since: int, terminal: Terminal) -> list[str]:
    """Those after the first `since`, with the one in progress."""
    tricks = list(enumerate([*position.finished_tricks, position.trick], 1))[since:]
    rows = [trick_cells(number, trick, terminal) for number, trick in tricks if trick.cards]
    return columns([trick_headings(terminal.say("Cards"), terminal), *rows], "><<<") if rows else []
