"""Answers one question for each deal of a source, and prints the answers as they come."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Generic, Protocol, TypeVar

import click

from whistsolver import Mode, SearchTimeout, WhistError
from whistsolver.analysis.documents.board import AssumedJson
from whistsolver.analysis.documents.shared import stopped_json
from whistsolver.analysis.solving.picking import Faulty
from whistsolver.analysis.solving.reading_notes import small_card_warning
from whistsolver.analysis.solving.start import Dealt, Step
from whistsolver.errors import printable, quoted
from whistsolver.language import Message, phrase
from whistsolver.search.deadline import Deadline

from . import status
from .progress import Progress
from .screen import Terminal, complain, echo_json, plain_reader

# Enough to give a club's file a total in the progress bar, while a huge one is still a stream.
_READ_AHEAD = 1000


class Result(Protocol):
    @property
    def stop(self) -> BaseException | None:
        """The timeout or Ctrl-C that cut the search short, if one did."""

    @property
    def modes(self) -> set[Mode]:
        """Those that the answer is about."""


_Board = TypeVar("_Board")
_Result = TypeVar("_Result", bound=Result)


@dataclass(frozen=True)
class BoardTask(Generic[_Result]):
    """How a command finds its result, calling `Step` as it goes, and the result's two views.

    What is to be said of all the boards together comes last, even after a stop.
    """

    answer: Callable[[Dealt, Step], _Result]
    steps: Callable[[Dealt], int]
    step_name: Message
    as_text: Callable[[_Result, Terminal], list[str]]
    as_json: Callable[[_Result], dict[str, object]]
    closing_text: Callable[[Terminal], list[str]] = lambda _: []
    closing_json: Callable[[], dict[str, object]] = dict

    def warn(self, dealt: Dealt, result: _Result) -> None:
        if warning := small_card_warning(dealt.record, result.modes):
            complain(warning)


def answer_all(
    task: BoardTask[_Result],
    source: Iterable[Dealt | Faulty],
    deadline: Deadline,
    as_json: bool,
    *,
    always_boards: bool = False,
) -> int:
    """Print every answer, and return the exit status.

    In JSON, a lone answer stands by itself unless `always_boards` asks for a list of one.
    """
    rest = iter(source)
    first_two = list(islice(rest, 2))
    if len(first_two) == 1:
        return _answer_one(task, first_two[0], as_json, always_boards)
    boards, progress = board_progress(chain(first_two, rest))
    with progress:
        return _answer_many(task, boards, deadline, as_json, progress)


def answer_in_file(
    task: BoardTask[_Result],
    source: Iterable[Dealt | Faulty],
    pieces: Callable[[Iterator[tuple[Dealt, _Result]]], Iterable[str]],
    write: Callable[[Iterable[str], Callable[[], int]], None],
) -> int:
    """Write the `pieces` that the answers make, if there is any, and return the exit status.

    `write` can ask for the status so far.
    """
    boards, progress = board_progress(iter(source))
    exit_status = 0

    def answers() -> Iterator[tuple[Dealt, _Result]]:
        nonlocal exit_status
        for board in boards:
            outcome = _attempt(task, board)
            progress.advance()
            with progress.hidden():
                if isinstance(outcome, Faulty):
                    exit_status = status.BAD_INPUT
                    complain(phrase("Error: {error}", error=outcome.message))
                    continue
                task.warn(*outcome)
                if stop := outcome[1].stop:
                    exit_status = status.status_after(stop)
                    complain(stop_note(stop))
            yield outcome
            if stop:
                return

    with progress:
        found = answers()
        if first := next(found, None):
            write(pieces(chain([first], found)), lambda: exit_status)
    return exit_status


def stop_note(stop: BaseException) -> Message:
    if isinstance(stop, KeyboardInterrupt):
        return phrase("Stopped by Ctrl-C. What is shown has been proved.")
    return phrase("Stopped at the time limit. What is shown has been proved.")


def board_progress(boards: Iterator[_Board]) -> tuple[Iterator[_Board], Progress]:
    """The same boards, and a bar that knows how many they are unless they are very many."""
    ahead = list(islice(boards, _READ_AHEAD))
    total = len(ahead) if len(ahead) < _READ_AHEAD else None
    return chain(ahead, boards), Progress(phrase("Solving"), total, phrase("board"))


def _answer_one(
    task: BoardTask[_Result], dealt: Dealt | Faulty, as_json: bool, in_list: bool
) -> int:
    if isinstance(dealt, Faulty):
        raise WhistError(dealt.message)
    with Progress(phrase("Solving"), task.steps(dealt), task.step_name) as progress:
        result = task.answer(dealt, progress.advance)
    task.warn(dealt, result)
    if as_json:
        document = _document(task, dealt, result)
        echo_json({"boards": [document], **task.closing_json()} if in_list else document)
    else:
        _print_text(task, dealt, result)
        _print_closing(task, "")
    return 0 if result.stop is None else status.status_after(result.stop)


def _answer_many(
    task: BoardTask[_Result],
    boards: Iterator[Dealt | Faulty],
    deadline: Deadline,
    as_json: bool,
    progress: Progress,
) -> int:
    document = _BoardsDocument(enabled=as_json)
    stop: BaseException | None = None
    any_faulty = False
    try:
        for dealt in boards:
            if deadline.has_passed:
                stop = SearchTimeout()
            elif isinstance(outcome := _attempt(task, dealt), Faulty):
                any_faulty = True
                with progress.hidden():
                    complain(phrase("Error: {error}", error=outcome.message))
                    document.add(
                        {"board": outcome.board, "error": plain_reader().write(outcome.message)}
                    )
            else:
                dealt, result = outcome
                stop = result.stop
                with progress.hidden():
                    task.warn(dealt, result)
                    if as_json:
                        document.add(_document(task, dealt, result))
                    else:
                        _print_text(task, dealt, result, gap=True)
            if stop is not None:
                break
            progress.advance()
    except (KeyboardInterrupt, SearchTimeout) as interrupt:
        stop = interrupt
    finally:
        with progress.hidden():
            document.close(task.closing_json() | stopped_json(stop))
            if not as_json:
                _print_closing(task)
    if stop is None:
        return status.BAD_INPUT if any_faulty else 0
    with progress.hidden():
        complain(phrase("Stopped before every board was solved."))
    return status.status_after(stop)


def _attempt(task: BoardTask[_Result], dealt: Dealt | Faulty) -> tuple[Dealt, _Result] | Faulty:
    """Options that do not fit one board, such as bids, must not stop the others."""
    if isinstance(dealt, Faulty):
        return dealt
    try:
        return dealt, task.answer(dealt, lambda: None)
    except WhistError as error:
        if dealt.board is None:
            return Faulty("", error)
        return Faulty(
            dealt.board,
            phrase("board {number}: {error}", number=quoted(dealt.board), error=error),
        )


class _BoardsDocument:
    """Writes {"boards": [...]} a board at a time, so that memory does not grow with the file."""

    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._held: str | None = None
        self._write('{"boards": [')

    def add(self, board: dict[str, object]) -> None:
        # A board is held until its comma is known: a progress bar would erase half a line.
        if self._held is not None:
            self._write(self._held + ",")
        self._held = json.dumps(board)

    def close(self, more: dict[str, object]) -> None:
        if self._held is not None:
            self._write(self._held)
        self._write("], " + json.dumps(more)[1:] if more else "]}")

    def _write(self, line: str) -> None:
        if self._enabled:
            click.echo(line)


def _document(task: BoardTask[_Result], dealt: Dealt, result: _Result) -> dict[str, object]:
    board = {} if dealt.board is None else {"board": dealt.board}
    board |= {} if dealt.file is None else {"file": dealt.file}
    assumed = AssumedJson(dealt.record, plain_reader()) if dealt.record else {}
    stopped = stopped_json(result.stop)
    return {**board, "deal": str(dealt.deal), **assumed, **task.as_json(result), **stopped}


def _print_closing(task: BoardTask[_Result], *before: str) -> None:
    terminal = Terminal.detect()
    if lines := task.closing_text(terminal):
        terminal.echo(*before, *lines)


def _print_text(task: BoardTask[_Result], dealt: Dealt, result: _Result, gap: bool = False) -> None:
    terminal = Terminal.detect()
    if dealt.board is not None:
        title = terminal.say(
            "Board {number}, dealt by {seat}", number=printable(dealt.board)[:40], seat=dealt.dealer
        )
        terminal.echo(terminal.bold(f"{printable(dealt.file)}: {title}" if dealt.file else title))
    terminal.echo(*task.as_text(result, terminal))
    if result.stop is not None:
        terminal.echo("", terminal.write(stop_note(result.stop)))
    if gap:
        terminal.echo("")
