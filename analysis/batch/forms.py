"""A batch's rows as JSON Lines and as CSV. In both, a row is exactly one line."""

from __future__ import annotations

import csv
import io
import json
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress

from whistsolver.analysis.jobs.journal import LONGEST_LINE
from whistsolver.cards import DECK

from .rows import IDENTITY, Batch, Row

# A spreadsheet that splits at semicolons would start a cell after one.
_FORMULA = re.compile(r"""(^|[;,])(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])""")
_KEPT_AS_WRITTEN = re.compile(r"[1-9][0-9]{0,14}|[^\W\d_].*")


class Form(ABC):
    """`opening` is how the first line of a file starts."""

    header = b""
    opening: bytes

    def __init__(self, batch: Batch) -> None:
        self.batch = batch

    @abstractmethod
    def write(self, rows: Iterable[Row]) -> bytes: ...

    @abstractmethod
    def read(self, line: bytes) -> Row:
        """A row, with its values `as_read`. Raises ValueError for a line that is none."""

    def as_read(self, key: str, value: object) -> object:
        return value

    def is_header(self, line: bytes) -> bool:
        """A spreadsheet may have put the names in quotes."""
        return line.replace(b'"', b"") == self.header.strip()


class JsonLines(Form):
    opening = b'{"index": 0, '

    def write(self, rows: Iterable[Row]) -> bytes:
        return "".join(json.dumps(row) + "\n" for row in rows).encode()

    def read(self, line: bytes) -> Row:
        row = json.loads(line.decode())
        if not isinstance(row, dict) or not row.keys() & {
            "error",
            "tricks",
            "leaders",
            "declarers",
        }:
            raise ValueError
        return row


class Csv(Form):
    def __init__(self, batch: Batch) -> None:
        super().__init__(batch)
        unused = {"strains"} if batch.values != "table" else {"mode", "trump", "leader"}
        is_solo = batch.game.is_solo
        unused |= set() if is_solo and batch.values != "table" else {"declarer"}
        # The count of tricks may not share a name with the declarer's seat.
        self._sides = ("declarer_tricks", "defence_tricks") if is_solo else ("ns", "ew")
        if batch.values == "table":
            self._answers = [f"{strain}_{seat}" for strain, seat in batch.cells]
        else:
            self._answers = [*self._sides, *(map(str, DECK) if batch.values == "cards" else ())]
        self._columns = [key for key in IDENTITY if key not in unused]
        self._columns += [*self._answers, "error", "timeout", "format"]
        self.header = self.opening = ",".join(self._columns).encode() + b"\n"

    def write(self, rows: Iterable[Row]) -> bytes:
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(
            [self.as_read(key, flat.get(key)) for key in self._columns]
            for flat in map(self._flat, rows)
        )
        return text.getvalue().encode()

    def read(self, line: bytes) -> Row:
        try:
            (cells,) = csv.reader([line.decode()], strict=True)
        except csv.Error:
            raise ValueError from None
        row: Row = {key: cell for key, cell in zip(self._columns, cells, strict=True) if cell}
        if not row.keys() & {"error", self._answers[0]}:
            raise ValueError
        return row

    def as_read(self, key: str, value: object) -> object:
        if value is None or value == "":
            return None
        return _as_text(str(value)) if key in ("board", "error") else str(value)

    def _flat(self, row: Row) -> Row:
        """Where a cell of the JSON names both sides, its column has the first."""
        flat = dict(row)
        if "tricks" in row:
            flat.update(zip(self._sides, row["tricks"].values(), strict=True))
            flat.update((card, _first(both)) for card, both in row.get("cards", {}).items())
        else:
            for strain, cells in row.get(self.batch.answer_key, {}).items():
                flat.update((f"{strain}_{seat}", _first(cell)) for seat, cell in cells.items())
        return flat


def game_begun(path: str) -> tuple[object, object] | None:
    """The game and the house rules in the first row of a batch's file, if it has one."""
    with suppress(OSError, ValueError, RecursionError, csv.Error):
        if os.path.isfile(path):
            with open(path, encoding="utf-8-sig") as file:
                lines = [file.readline(LONGEST_LINE) for _ in range(2)]
            is_json = lines[0].startswith("{")
            row = json.loads(lines[0]) if is_json else next(csv.DictReader(lines), {})
            return row.get("game"), row.get("rules") or ""
    return None


def _first(cell: dict[str, int] | int) -> int:
    return cell if isinstance(cell, int) else next(iter(cell.values()))


def _as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from taking it for a formula, a date or another number."""
    text = "".join(character if character.isprintable() else " " for character in text)
    text = _FORMULA.sub(r"\1'", text)
    return text if text.startswith("'") or _KEPT_AS_WRITTEN.fullmatch(text) else "'" + text
