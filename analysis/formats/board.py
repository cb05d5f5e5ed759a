"""What a file says about one deal."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from whistsolver import Card, Deal, Mode, Seat, Suit, Tricks, WhistError
from whistsolver.games import Contract, Game
from whistsolver.language import Message, phrase
from whistsolver.play_rules import PARTNERSHIPS, PlayRules


class FormatError(WhistError):
    """Text in a file that cannot be read. The message starts with the line's number."""

    line: int = 0
    cause: object = ""

    @classmethod
    def at(cls, line: int, cause: object) -> FormatError:
        error = cls(phrase("line {line}: {cause}", line=line, cause=cause))
        error.line, error.cause = line, cause
        return error


class PlayError(FormatError):
    """A fault in the auction, the play or the result, which leaves the deal fit to solve."""


class Irregularity(PlayError):
    """A revoke or a lead out of turn that the record itself marks: true, but not replayable."""


class Section(NamedTuple):
    """The rows that follow a PBN tag, and the values of the Note tags after them."""

    rows: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Board:
    """One deal of a file.

    `number` is the file's own label, else the board's place in the file, from "1". `deal` is
    None where hands are hidden or cannot be read. `error` says what is faulty: if that is not
    the deal, the deal is kept, and so is the play up to the fault.

    `played` is in playing order, from `leader`, with `trump` as trumps, under `rules`. `game` and
    `contract` are None where the record does not say, and a deal that was passed out has a
    contract but no leader. `calls` is the auction of bridge or Batak, finished or not, and
    `result` the declarer's tricks in those games, from a claim, the Result tag or a complete play.
    `tags` has the first value of each PBN tag, and `sections` what follows it.

    `notes` say what was assumed or passed over in reading it, and `small_cards` which cards were
    chosen for its x's. `left_out` is the seat whose hand was not given. `double_dummy` is a table
    that has been solved, never one that was read.

    `said` names what the file states outright, such as "leader", as against what follows from a
    contract. Only such a statement fills `mode` and `declarer`. `without_columns` is a row as it
    would be read with its other cells ignored.
    """

    number: str
    line: int
    deal: Deal | None = None
    dealer: Seat | None = None
    error: FormatError | None = None
    tags: Mapping[str, str] = field(default_factory=dict)
    sections: Mapping[str, Section] = field(default_factory=dict)
    played: tuple[Card, ...] = ()
    leader: Seat | None = None
    trump: Suit | None = None
    mode: Mode | None = None
    game: Game | None = None
    is_game_inferred: bool = False
    contract: Contract | None = None
    calls: tuple[tuple[Seat, str], ...] = ()
    result: int | None = None
    notes: tuple[Message, ...] = ()
    small_cards: tuple[Card, ...] = ()
    left_out: Seat | None = None
    declarer: Seat | None = None
    said: frozenset[str] = frozenset()
    without_columns: Board | None = field(default=None, compare=False, repr=False)
    double_dummy: Mapping[str, Mapping[Seat, Tricks]] | None = None

    @property
    def names_game(self) -> bool:
        """Whether our own tags name `game`. A file without them is only inferred to be bridge."""
        return self.game is not None and not self.is_game_inferred

    @property
    def is_typed(self) -> bool:
        """Whether it is a typed deal or a row of a list, and no game record."""
        return "Deal" not in self.tags

    @property
    def rules(self) -> PlayRules:
        return self.contract.rules if self.contract else PARTNERSHIPS
