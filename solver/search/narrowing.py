"""Turning the engine's yes-or-no answers into values, on one thread or several."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from threading import Lock
from time import monotonic
from typing import NamedTuple

from whistsolver.engine import Searcher
from whistsolver.position import Mode

from .bounds import SearchTimeout
from .deadline import Deadline
from .question import Question
from .threads import together
from .workspace import Workspace

# Below this many tricks, a search is over before a second thread has started.
_FEWEST_TRICKS_FOR_THREADS = 8
_MOST_SECONDS_AFTER_A_STOP = 0.3
# A nollspel search this long may never end, so the value is then closed in on from both sides.
_NODES_OF_A_HARD_SEARCH = 20_000_000


class _Task(NamedTuple):
    """One search: can the leading side gain `need` tricks?"""

    question: Question
    need: int
    likely: bool = True
    most_nodes: int = 0

    def run(self, searcher: Searcher) -> bool | None:
        return searcher.reaches(self.question.on_table, self.need, self.likely, self.most_nodes)


class Narrowing:
    """One call's searches: they share a table, a way to be stopped, and a count of nodes."""

    def __init__(self, workspace: Workspace, threads: int, deadline: Deadline) -> None:
        self._workspace = workspace
        self._nodes_before = self._nodes_so_far()
        self._threads = threads
        self._deadline = Deadline(deadline)
        self._check = self._deadline.check
        self._lock = Lock()
        self._tasks: dict[Searcher, _Task] = {}
        self._is_hard = False

    @property
    def nodes(self) -> int:
        return self._nodes_so_far() - self._nodes_before

    def answer(
        self, questions: Sequence[Question], on_answer: Callable[[Question], None] | None = None
    ) -> None:
        """Narrow every question down to its value."""
        unanswered = [question for question in questions if question.low < question.high]

        def work(searcher: Searcher) -> None:
            try:
                while task := self._assign(searcher, unanswered):
                    self._check()
                    reached = task.run(searcher)
                    with self._lock:
                        self._is_hard |= reached is None and _is_open(task)
                        if reached is not None and self._note(task, reached):
                            unanswered.remove(task.question)
                            if on_answer:
                                on_answer(task.question)
                        self._cancel_settled_tasks()
            finally:
                at_work.remove(searcher)

        worthwhile = questions[0].position.tricks_left >= _FEWEST_TRICKS_FOR_THREADS
        count = self._threads if worthwhile else 1
        started = monotonic()
        searchers = self._workspace.ready(questions[0].engine_rules, count)
        at_work = self._workspace.at_work = set(searchers)
        try:
            together([partial(work, searcher) for searcher in searchers], self._stop)
        except (SearchTimeout, KeyboardInterrupt):
            self._prove_easy_bounds(searchers[0], unanswered, (monotonic() - started) / 10)
            raise

    def reaches(self, question: Question, need: int) -> bool:
        """Answer one yes-or-no question on this thread."""
        self._check()
        (searcher,) = self._workspace.ready(question.engine_rules, 1)
        question.put_to(searcher, self._check)
        return bool(_Task(question, need).run(searcher))

    def _prove_easy_bounds(
        self, searcher: Searcher, questions: Sequence[Question], seconds: float
    ) -> None:
        """A stopped search was busy with the hardest question, so ask the easy ones quickly."""
        deadline = Deadline(min(seconds, _MOST_SECONDS_AFTER_A_STOP))
        with suppress(SearchTimeout, KeyboardInterrupt):
            while questions := [other for other in questions if other.low < other.high]:
                deadline.check()
                question = max(questions, key=lambda other: other.high - other.low)
                question.put_to(searcher, deadline.check)
                task = _easiest(question, self._guess(question, searcher))
                self._note(task, bool(task.run(searcher)))

    def _assign(self, searcher: Searcher, unanswered: list[Question]) -> _Task | None:
        """Carry on with the same question, else take a free one, else help another thread."""
        with self._lock:
            last = self._tasks.pop(searcher, None)
            if not unanswered:
                return None
            taken = [task.question for task in self._tasks.values()]
            own = last.question if last else None
            question = min(unanswered, key=lambda other: (other is not own, taken.count(other)))
            question.put_to(searcher, self._check)
            guess = self._guess(question, searcher)
            task = _easiest(question, guess) if self._is_hard else _nearest(question, guess)
            for other, shared in self._tasks.items():
                is_given_up = self._is_hard and shared.most_nodes
                if shared.question is question and _is_open(shared) and not is_given_up:
                    task = shared
                    other.share()
                    searcher.share()
            self._tasks[searcher] = task
            return task

    def _guess(self, question: Question, searcher: Searcher) -> int:
        """Step from the last value found, since neighbouring questions have similar answers."""
        last = self._workspace.last_value
        return question.gains(last) if last else searcher.first_guess

    def _note(self, task: _Task, reached: bool) -> bool:
        """Take in an answer. Return whether it was the last that its question needed."""
        question = task.question
        if not _is_open(task):
            return False
        if reached:
            question.low = task.need
        else:
            question.high = task.need - 1
        if question.low < question.high:
            return False
        self._workspace.last_value = question.value
        return True

    def _cancel_settled_tasks(self) -> None:
        for searcher, task in self._tasks.items():
            if not _is_open(task):
                searcher.cancel()

    def _nodes_so_far(self) -> int:
        return sum(searcher.nodes for searcher in self._workspace.searchers)

    def _stop(self) -> None:
        # Before the lock is taken, which a second Ctrl-C could cut short.
        self._deadline.expire()
        with self._lock:
            for searcher in self._workspace.searchers:
                searcher.cancel()


def _nearest(question: Question, guess: int) -> _Task:
    """Ask about the guess itself, or the open need that is next to it."""
    need = min(max(guess, question.low + 1), question.high)
    patience = _NODES_OF_A_HARD_SEARCH * (question.position.mode is Mode.NOLLSPEL)
    return _Task(question, need, need <= guess, patience)


def _easiest(question: Question, guess: int) -> _Task:
    """Move the bound that is further from the guess."""
    from_below = guess - question.low > question.high - guess
    return _Task(question, question.low + 1 if from_below else question.high, from_below)


def _is_open(task: _Task) -> bool:
    return task.question.low < task.need <= task.question.high
