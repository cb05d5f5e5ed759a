"""What a question's function is given, and how it asks for a search. No door is known here."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Generic, Literal, TypeVar

from whistsolver import Solver, WhistError
from whistsolver.analysis.documents.document import (
    Document,
    always,
)
from whistsolver.language import Reader
from whistsolver.search.deadline import Deadline

if TYPE_CHECKING:
    from .lan import Lan

T = TypeVar("T")
Tell = Callable[[T], None]


@dataclass(frozen=True)
class Asker:
    """`folder` is where games are kept. `is_local` says that the asker is at this computer."""

    reader: Reader
    folder: Path
    lan: Lan | None = None
    is_local: bool = False


@dataclass(eq=False)
class Slot:
    """Room for one search. `memory_mb` is for hints, and is apart from the solver's tables."""

    solver: Solver
    threads: int
    memory_mb: int
    timeout: float
    deadline: Deadline = field(default_factory=lambda: Deadline(0))
    topic: Hashable = None

    @classmethod
    def within(cls, memory_mb: int, threads: int, timeout: float) -> Slot:
        # A solver keeps its tables while a hint is worked out, so the two split the memory.
        # What is left over is for the arrays in which a hint adds up its results.
        return cls(Solver(threads, max(memory_mb * 9 // 16, 1)), threads, memory_mb // 4, timeout)

    def check(self) -> None:
        """Raise SearchTimeout if the asker has gone or the time limit has passed."""
        self.deadline.check()


@dataclass(frozen=True)
class Searched(Generic[T]):
    """An answer that needs a slot. Work on the same `topic` can use the same proofs."""

    work: Callable[[Slot], T]
    topic: Hashable = None


class ErrorEvent(Document):
    """The search failed after the status had been sent."""

    event: Literal["error"] = always("error")
    error: str


class StoppedEvent(Document):
    """The time ran out."""

    event: Literal["stopped"] = always("stopped")


@dataclass(frozen=True)
class Streamed(Generic[T]):
    """A search whose findings are told as they come, from any thread."""

    work: Callable[[Slot, Tell[T]], None]
    topic: Hashable = None

    def perform(self, slot: Slot, reader: Reader, tell: Tell[T | ErrorEvent]) -> None:
        try:
            self.work(slot, tell)
        except WhistError as error:
            tell(ErrorEvent(error=reader.write(error)))
