"""Another solver's program, which is asked a line and answers a line.

The question is a deal and its leader, and in spel the trumps too. The answer is North-South's
tricks. See docs/reference/commands.md.
"""

from __future__ import annotations

import os
import re
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from queue import Empty, SimpleQueue
from threading import Thread
from time import perf_counter
from typing import IO, TypeVar

from whistsolver import Deal, Mode, Position, Tricks, WhistError
from whistsolver.errors import quoted
from whistsolver.language import phrase
from whistsolver.language.system import cause_of
from whistsolver.play_rules import PARTNERSHIPS

Ours = TypeVar("Ours")
Theirs = TypeVar("Theirs")

_LONGEST_LINE = 1000
# A full deal, as some solvers take no other, that needs next to no search.
_WARM_UP = Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")


def in_turns(
    turn: int, ours: Callable[[], Ours], theirs: Callable[[], Theirs]
) -> tuple[Ours, Theirs]:
    """Call both. Who goes first alternates, so that a drift in the machine's speed cancels."""
    if turn % 2:
        first = theirs()
        return ours(), first
    return ours(), theirs()


def can_ask(position: Position) -> bool:
    """The protocol has no words for other rules of play, or for trumps in nollspel."""
    return position.rules == PARTNERSHIPS and (position.mode is Mode.SPEL or not position.trump)


class Rival:
    """The program starts when it is first asked, and again after it has run out of time."""

    def __init__(self, words: Sequence[str], timeout: float | None = None) -> None:
        self.command = shlex.join(words)
        self.process: subprocess.Popen[bytes] | None = None
        self._words, self._timeout, self._name = words, timeout, quoted(self.command, 200)
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._wanted: SimpleQueue[bool] = SimpleQueue()

    @classmethod
    def parse(cls, command: str, timeout: float | None = None) -> Rival:
        """Words are parted and quoted as in a shell, but no shell runs them."""
        with suppress(ValueError):
            # Windows writes its paths with backslashes.
            if words := shlex.split(command.replace(os.sep, "/")):
                return cls(words, timeout)
        raise WhistError(
            phrase(
                "{text} is not a command: it is empty, or a quotation is not closed.",
                text=quoted(command, 200),
            )
        )

    def __enter__(self) -> Rival:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def warm_up(self, like: Position) -> None:
        """Start the program if need be, so that no deal pays for that."""
        if self.process is None and self.tricks(replace(like, deal=_WARM_UP))[0] is None:
            raise WhistError(
                phrase(
                    "{name} did not answer its first, easy deal within {seconds:g} s. "
                    "It must print a line for each line that it reads, and flush its output.",
                    name=self._name,
                    seconds=self._timeout,
                )
            )

    def tricks(self, position: Position) -> tuple[Tricks | None, float]:
        """The value before the first lead, or None if the time ran out, and the seconds passed."""
        question, total = f"{position.deal} {position.leader}", position.tricks_left
        if position.mode is Mode.SPEL:
            question += f" {position.trump or 'NT'}"
        started = perf_counter()
        answer = self.ask(question)
        seconds = perf_counter() - started
        if answer is None:
            return None, seconds
        if not re.fullmatch("[0-9]+", answer) or int(answer) > total:
            raise WhistError(
                phrase(
                    "{name} answered {answer} to {question}. "
                    "It must print only North-South's tricks, from 0 to {most}. "
                    "If it knows only one mode, give {@mode}.",
                    name=self._name,
                    answer=quoted(answer),
                    question=quoted(question, 200),
                    most=total,
                )
            )
        return Tricks(int(answer), total - int(answer)), seconds

    def ask(self, question: str) -> str | None:
        """The line that the program answers, or None if the time runs out."""
        process = self.process or self._start()
        assert process.stdin
        # A line that nobody asked for would be taken for this answer, and shift all the rest.
        if not self._lines.empty():
            if extra := self._lines.get():
                raise WhistError(
                    phrase(
                        "{name} printed {text} unasked. It must print one line for each deal.",
                        name=self._name,
                        text=quoted(_text(extra)),
                    )
                )
            raise self._ended(process, question)
        # A program that has ended shows in the end of its output.
        with suppress(OSError):
            process.stdin.write(f"{question}\n".encode())
        try:
            line = self._lines.get(timeout=self._timeout)
        except Empty:
            self._stop()
            return None
        if not line:
            raise self._ended(process, question)
        self._wanted.put(True)
        return _text(line)

    def _start(self) -> subprocess.Popen[bytes]:
        pipe = subprocess.PIPE
        try:
            # In a session of its own, it is spared our Ctrl-C and can be ended with its children.
            process = subprocess.Popen(
                self._words, bufsize=0, stdin=pipe, stdout=pipe, start_new_session=True
            )
        except OSError as error:
            raise WhistError(
                phrase("Cannot run {name}: {cause}.", name=self._name, cause=cause_of(error))
            ) from None
        self.process, self._lines, self._wanted = process, SimpleQueue(), SimpleQueue()
        # Only the reader may close the pipe. Closed under it, the pipe's number could pass to
        # the next program, and the reader would take a digit of that one's answer.
        output, process.stdout = process.stdout, None
        Thread(target=_read_lines, args=(output, self._lines, self._wanted), daemon=True).start()
        return process

    def _ended(self, process: subprocess.Popen[bytes], question: str) -> WhistError:
        with suppress(subprocess.TimeoutExpired):
            process.wait(1)
        self._stop()
        return WhistError(
            phrase(
                "{name} ended with status {status} before it answered {question}.",
                name=self._name,
                status=process.returncode,
                question=quoted(question, 200),
            )
        )

    def _stop(self) -> None:
        process, self.process = self.process, None
        if process is None:
            return
        self._wanted.put(False)
        with process, suppress(OSError):
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)


def _read_lines(output: IO[bytes], lines: SimpleQueue[bytes], wanted: SimpleQueue[bool]) -> None:
    """Keep one line ahead, on a thread, since a pipe cannot be read with a timeout everywhere."""
    with output:
        lines.put(output.readline(_LONGEST_LINE))
        while wanted.get():
            lines.put(output.readline(_LONGEST_LINE))


def _text(line: bytes) -> str:
    return line.decode(errors="replace").strip()
