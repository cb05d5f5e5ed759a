"""Turning the engine's yes-or-no answers into values, on one thread or several."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Lock, Thread

from .bounds import Bounds
from .cards import Card, Hand
from .engine import Searcher
from .position import Mode, Position
from .seats import Side, Tricks
from .workspace import Workspace

# Below this many tricks, a search is over before a second thread has started.
_FEWEST_TRICKS_FOR_THREADS = 8


class Question:
    """The value of a position, or of one card in it, narrowed down by null-window searches.

    `low` and `high` bound the tricks left that the side which led to the current trick gains:
    those it wins in spel, and those it loses in nollspel.
    """

    def __init__(self, position: Position, card: Card | None = None) -> None:
        self.position = position
        self.card = card
        self.low = 0
        self.high = position.tricks_left
        trick = position.trick
        self.on_table = [played.index for played in trick.cards] + ([card.index] if card else [])
        leaders_are_ns = trick.leader.side is Side.NS
        self._gains_are_ns_tricks = leaders_are_ns == (position.mode is Mode.SPEL)

    def gains(self, value: Tricks) -> int:
        """The gains that would give the hand this value."""
        side = Side.NS if self._gains_are_ns_tricks else Side.EW
        return value.of(side) - self.position.tricks_won.of(side)

    @property
    def bounds(self) -> Bounds:
        won, left = self.position.tricks_won, self.position.tricks_left
        low, high = self.low, self.high
        if not self._gains_are_ns_tricks:
            low, high = left - high, left - low
        return Bounds(
            Tricks(won.ns + low, won.ew + left - high), Tricks(won.ns + high, won.ew + left - low)
        )

    @property
    def value(self) -> Tricks:
        """The answer, once `low` and `high` have met."""
        return self.bounds.at_least


def hands_before_lead(position: Position) -> list[int]:
    """The four hands as the engine takes them: from the leader, with the trick taken back."""
    trick = position.trick
    hands = [position.hand(trick.leader.after(place)).bits for place in range(4)]
    for place, card in enumerate(trick.cards):
        hands[place] |= 1 << card.index
    return hands


def first_guess(position: Position) -> int:
    """A rough count of the leading side's gains, from high cards. It affects only speed."""
    hands, left = hands_before_lead(position), position.tricks_left
    ours = Hand(hands[0] | hands[2])
    theirs = Hand(hands[1] | hands[3])
    if position.mode is Mode.NOLLSPEL:
        return (left + 1) // 2
    points = [sum(max(card.rank - 10, 0) for card in side) for side in (ours, theirs)]
    lead = (points[0] - points[1]) / 4.5
    if position.trump:
        lead += (len(ours.in_suit(position.trump)) - len(theirs.in_suit(position.trump))) / 2.5
    return round(left / 2 + lead + 0.25)


class Inquiry:
    """One call's searches: they share a table, a way to be stopped, and a count of nodes."""

    def __init__(self, workspace: Workspace, threads: int, check: Callable[[], None]) -> None:
        self._workspace = workspace
        self._nodes_before = self._nodes_so_far()
        self._threads = threads
        self._check = check
        self._lock = Lock()
        self._failure: BaseException | None = None

    @property
    def nodes(self) -> int:
        return self._nodes_so_far() - self._nodes_before

    def answer(
        self, questions: Sequence[Question], on_answer: Callable[[Question], None] | None = None
    ) -> None:
        """Narrow every question down to its value."""
        waiting = list(reversed(questions))

        def work(searcher: Searcher) -> None:
            try:
                while question := self._next(waiting):
                    if self._narrow(searcher, question) and on_answer:
                        with self._lock:
                            on_answer(question)
            except BaseException as error:
                self._fail(error)

        worthwhile = questions[0].position.tricks_left >= _FEWEST_TRICKS_FOR_THREADS
        count = min(self._threads, len(questions)) if worthwhile else 1
        own, *others = self._workspace.ready(questions[0].position, count)
        helpers = [Thread(target=work, args=[other], daemon=True) for other in others]
        try:
            for helper in helpers:
                helper.start()
            work(own)
            _join(helpers)
        except BaseException as error:
            self._fail(error)
            # The table must not go back to the pool while a thread still writes to it.
            while any(helper.is_alive() for helper in helpers):
                with suppress(KeyboardInterrupt):
                    _join(helpers)
        if self._failure:
            raise self._failure

    def reaches(self, question: Question, need: int) -> bool:
        """Answer one yes-or-no question on this thread."""
        self._check()
        (searcher,) = self._workspace.ready(question.position, 1)
        self._start(searcher, question.position)
        return bool(searcher.reaches(question.on_table, need))

    def _next(self, waiting: list[Question]) -> Question | None:
        with self._lock:
            return waiting.pop() if waiting and not self._failure else None

    def _narrow(self, searcher: Searcher, question: Question) -> bool:
        """Step from the last value found, since neighbouring questions have similar answers."""
        self._start(searcher, question.position)
        last = self._workspace.last_value
        guess = question.gains(last) if last else first_guess(question.position)
        while question.low < question.high:
            self._check()
            need = min(max(guess, question.low + 1), question.high)
            reached = searcher.reaches(question.on_table, need)
            if reached is None:
                return False
            if reached:
                question.low = need
            else:
                question.high = need - 1
        self._workspace.last_value = question.value
        return True

    def _start(self, searcher: Searcher, position: Position) -> None:
        with self._lock:
            searcher.start(hands_before_lead(position), position.trick.leader.value, self._check)
            if self._failure:
                searcher.cancel()

    def _nodes_so_far(self) -> int:
        return sum(searcher.nodes for searcher in self._workspace.searchers)

    def _fail(self, error: BaseException) -> None:
        with self._lock:
            self._failure = self._failure or error
            for searcher in self._workspace.searchers:
                searcher.cancel()


def _join(threads: Sequence[Thread]) -> None:
    for thread in threads:
        # A wait without a timeout cannot be interrupted on Windows.
        while thread.is_alive():
            thread.join(0.1)
