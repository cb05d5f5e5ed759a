"""What a file says about one deal."""

from __future__ import annotations

from dataclasses import dataclass

from whistsolver import Deal, Seat, WhistError


class FormatError(WhistError):
    """Text in a file that cannot be read. The message starts with the line's number."""

    @classmethod
    def at(cls, line: int, cause: object) -> FormatError:
        return cls(f"line {line}: {cause}")


@dataclass(frozen=True, slots=True, kw_only=True)
class Board:
    """One deal of a file.

    `number` is the file's own label, else the board's place in the file, from "1". `deal` is
    None where hands are hidden, or where the board is faulty, and then `error` says how.
    """

    number: str
    line: int
    deal: Deal | None = None
    dealer: Seat | None = None
    error: FormatError | None = None
