"""Exact values of positions, with every card known."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import Lock
from typing import ClassVar, TypeVar

from whistsolver import engine
from whistsolver.cards import Card, Suit
from whistsolver.deal import Deal
from whistsolver.errors import WhistError, quoted
from whistsolver.language import phrase
from whistsolver.position import Mode, Position
from whistsolver.seats import Seat, Tricks
from whistsolver.spelling import AnySpelling

from .bounds import Bounds, SearchInterrupted, SearchStopped, SearchTimeout, best_of
from .deadline import Deadline, Timeout
from .habits import habitual_cards_in
from .limits import DEFAULT_MEMORY_MB, memory_bytes, thread_count
from .narrowing import Narrowing
from .question import Question, hands_before_lead
from .threads import in_turn
from .workspace import Workspaces

Result = TypeVar("Result")


class Solver:
    """Finds best play, double dummy. One solver may be used from several threads at once.

    `threads` defaults to every core. `memory_mb` limits the transposition tables, which are
    kept from one call to the next while the deal, the trump and the rules stay the same.

    Counts of tricks include those already won in the position. When `timeout` seconds have
    passed, or on Ctrl-C, a method raises SearchTimeout or SearchInterrupted with the bounds
    that it has proved. Those may hold values of which `on_value` has not heard.
    """

    build: ClassVar[str] = engine.BUILD

    def __init__(self, threads: int | None = None, memory_mb: int = DEFAULT_MEMORY_MB) -> None:
        self._threads = thread_count(threads)
        self._workspaces = Workspaces(memory_bytes(memory_mb))
        self._nodes = 0
        self._lock = Lock()

    @property
    def threads(self) -> int:
        return self._threads

    @property
    def nodes(self) -> int:
        """The turns to play that all finished calls have searched."""
        return self._nodes

    def clear(self) -> None:
        """Forget what earlier searches have proved."""
        self._workspaces.clear()

    def tricks(self, position: Position, *, timeout: Timeout = None) -> Tricks:
        """Each side's tricks with best play."""
        with self._narrowing(position, Deadline(timeout)) as narrowing:
            return _tricks(narrowing, position)

    def card_values(
        self,
        position: Position,
        *,
        timeout: Timeout = None,
        on_value: Callable[[Card, Tricks], None] | None = None,
    ) -> AnySpelling[Card, Tricks]:
        """The tricks after each legal card. `on_value` hears of each as it is proved."""
        with self._narrowing(position, Deadline(timeout)) as narrowing:
            return _card_values(narrowing, position, on_value)

    def best_line(
        self,
        position: Position,
        *,
        timeout: Timeout = None,
        declarer: Seat | None = None,
        prefer: Callable[[Position, list[Card]], list[Card]] | None = None,
    ) -> list[Card]:
        """One way to play the rest of the hand in which nobody errs.

        Among equally good cards, partners keep to the habits. A bridge `declarer` and dummy do not.
        `prefer` may put the cards of each turn, one of each run, in another order.
        """
        with self._narrowing(position, Deadline(timeout)) as narrowing:
            value, start = _tricks(narrowing, position), len(position.played)
            with _reporting(lambda stop: stop(Bounds(value, value))):
                while not position.is_over:
                    cards = [habitual.card for habitual in habitual_cards_in(position, declarer)]
                    cards = prefer(position, cards) if prefer and cards[1:] else cards
                    position = position.play(_card_that_keeps(narrowing, position, value, cards))
            return list(position.played[start:])

    def by_leader(
        self,
        deal: Deal | str,
        mode: Mode | str = Mode.SPEL,
        trump: Suit | str | None = None,
        *,
        timeout: Timeout = None,
        on_value: Callable[[Seat, Tricks], None] | None = None,
        lang: str | None = None,
    ) -> AnySpelling[Seat, Tricks]:
        """The tricks with each seat on lead. `on_value` hears of each as it is proved."""
        deal = Deal.parse(deal, lang)
        questions = {seat: Question(Position.from_pbn(deal, seat, mode, trump)) for seat in Seat}

        def tell(question: Question) -> None:
            if on_value:
                on_value(question.position.leader, question.value)

        with (
            self._narrowing(questions[Seat.NORTH].position, Deadline(timeout)) as narrowing,
            _reporting(lambda stop: stop(leaders={s: q.bounds for s, q in questions.items()})),
        ):
            narrowing.answer(list(questions.values()), tell)
        return AnySpelling((seat, question.value) for seat, question in questions.items())

    def many_tricks(
        self, positions: Iterable[Position], *, timeout: Timeout = None
    ) -> Generator[Tricks, None, None]:
        """`tricks` of each position, in order, with one position on each thread."""
        return self._many(_tricks, positions, Deadline(timeout))

    def many_card_values(
        self, positions: Iterable[Position], *, timeout: Timeout = None
    ) -> Generator[AnySpelling[Card, Tricks], None, None]:
        """`card_values` of each position, in order, with one position on each thread."""
        return self._many(_card_values, positions, Deadline(timeout))

    def _many(
        self,
        solve: Callable[[Narrowing, Position], Result],
        positions: Iterable[Position],
        deadline: Deadline,
    ) -> Generator[Result, None, None]:
        def solve_one(position: Position) -> Result:
            with self._narrowing(position, deadline, among=self._threads) as narrowing:
                return solve(narrowing, position)

        with _reporting(lambda stop: stop()):
            works = (partial(solve_one, position) for position in positions)
            yield from in_turn(works, self._threads, deadline.expire)

    @contextmanager
    def _narrowing(
        self, position: Position, deadline: Deadline, *, among: int = 1
    ) -> Iterator[Narrowing]:
        if not isinstance(position, Position):
            raise WhistError(
                phrase(
                    "{given} is not a Position. Use Position.from_pbn().", given=quoted(position)
                )
            )
        with self._workspaces.borrow(position, among=among) as workspace:
            narrowing = Narrowing(workspace, self._threads // among, deadline)
            try:
                yield narrowing
            finally:
                with self._lock:
                    self._nodes += narrowing.nodes


@contextmanager
def _reporting(
    describe: Callable[[type[SearchStopped]], SearchStopped],
) -> Iterator[None]:
    """Replace a timeout or Ctrl-C with one that says what has been proved."""
    try:
        yield
    except SearchTimeout:
        raise describe(SearchTimeout) from None
    except KeyboardInterrupt:
        raise describe(SearchInterrupted) from None


def _tricks(narrowing: Narrowing, position: Position) -> Tricks:
    question = Question(position)
    with _reporting(lambda stop: stop(question.bounds)):
        narrowing.answer([question])
    return question.value


def _card_values(
    narrowing: Narrowing, position: Position, on_value: Callable[[Card, Tricks], None] | None = None
) -> AnySpelling[Card, Tricks]:
    if position.is_over:
        return AnySpelling()
    whole = Question(position)
    runs = {whole.after(run[-1]): run for run in _runs(position)}

    def tell(question: Question) -> None:
        if on_value:
            for card in runs[question]:
                on_value(card, question.value)

    def describe(stop: type[SearchStopped]) -> SearchStopped:
        cards = {card: question.bounds for question, run in runs.items() for card in run}
        return stop(best_of(position, list(cards.values())), cards)

    with _reporting(describe):
        narrowing.answer(list(runs), tell)
    values = {question: question.value for question in runs}
    return AnySpelling((card, values[question]) for question, run in runs.items() for card in run)


def _runs(position: Position) -> list[list[Card]]:
    """The legal cards, grouped so that no live card of another hand ranks inside a group."""
    others = sum(hands_before_lead(position)) & ~position.legal_cards.bits
    runs: list[list[Card]] = []
    for card in position.legal_cards:
        above = runs[-1][-1] if runs and runs[-1][-1].suit is card.suit else None
        if above and not others & ((1 << above.index) - (1 << card.index)):
            runs[-1].append(card)
        else:
            runs.append([card])
    return runs


def _card_that_keeps(
    narrowing: Narrowing, position: Position, value: Tricks, cards: list[Card]
) -> Card:
    """The first of those cards that keeps the value."""
    side_of = position.rules.side_of
    with_leader = side_of(position.to_play) is side_of(position.trick.leader)
    whole = Question(position)
    for card in cards[:-1]:
        question = whole.after(card)
        need = question.gains(value) + (not with_leader)
        if narrowing.reaches(question, need) == with_leader:
            return card
    return cards[-1]
